import { Box3, type Mesh } from 'three';
import { type Blocking, drawnBlockingOf } from '../../scene/blocking.js';
import type { Casters } from './casters.js';
import type { ShadowLayer } from './filter-atlas.js';
import type { LightShadow } from './light-shadow.js';
import type { ShadowView } from './shadow-view.js';
import { cornerOf } from './tiles.js';
import { type TexelRect, ViewPatch } from './view-patch.js';

/** One view to draw into its tile of the atlas. */
export interface ShadowPass {
  readonly view: ShadowView;
  readonly corner: readonly [x: number, y: number];
  readonly sideTexels: number;
  /** The part of the tile to clear and draw. The rest is still right. */
  readonly scissor: TexelRect;
  /** Those with an opaque part there. The rest are in the view's `layers`. */
  readonly casters: Mesh[];
}

const covered = new ViewPatch();
const searched = new Box3();

/** Plans the drawing of what is out of date in a view, which then counts as up to date. */
export function takePass(shadow: LightShadow, view: ShadowView, casters: Casters, layerMask: number): ShadowPass {
  const { stale, staleInLayers } = view;
  const { sideTexels } = shadow;
  const scissor = stale.snap(sideTexels);
  /** The meshes in that part, each with its least depth. */
  const depths = new Map<Mesh, number>();
  const note = (mesh: Mesh, metres: number): void => {
    if ((mesh.layers.mask & layerMask) !== 0) depths.set(mesh, Math.min(depths.get(mesh) ?? Infinity, metres));
  };
  casters.forEachIn(stale.enclose(view, shadow.reachMetres, searched).intersect(shadow.reach), (mesh, box) => {
    if (covered.cover(view, box).overlaps(stale) && shadow.reaches(box) && view.touches(box))
      note(mesh, covered.nearMetres);
  });
  const meshes = [...depths.keys()];
  // A layer holds only what is in front of the opaque depth, so it changes with that.
  if (staleInLayers || stale.isWhole || meshes.some((mesh) => hasPart(mesh, 'cutout') || hasPart(mesh, 'tinted'))) {
    // A changed mesh that is still in the view has just been found, unless it has other instances.
    const stays = (mesh: Mesh): boolean =>
      !staleInLayers?.has(mesh) ||
      (('isInstancedMesh' in mesh || 'isBatchedMesh' in mesh) && casters.index.holds(mesh));
    for (const layer of stale.isWhole ? [] : view.layers)
      for (const mesh of layer.casters) if (stays(mesh)) note(mesh, layer.startMetres);
    view.layers = layersOf(view, depths);
  }
  stale.clear();
  view.staleInLayers = undefined;
  const opaque = meshes.filter((mesh) => hasPart(mesh, 'opaque'));
  return { view, corner: cornerOf(view.tile), sideTexels, scissor, casters: opaque };
}

function layersOf(view: ShadowView, depths: Map<Mesh, number>): ShadowLayer[] {
  return (['cutout', 'tinted'] as const).flatMap((kind) => {
    const casters = [...depths.keys()].filter((mesh) => hasPart(mesh, kind));
    const startMetres = casters.reduce((least, mesh) => Math.min(least, depths.get(mesh) as number), Infinity);
    return casters.length > 0 ? { kind, view, casters, startMetres } : [];
  });
}

function hasPart(mesh: Mesh, blocking: Blocking): boolean {
  const { material } = mesh;
  if (Array.isArray(material)) return material.some((each) => drawnBlockingOf(mesh, each) === blocking);
  return drawnBlockingOf(mesh, material) === blocking;
}
