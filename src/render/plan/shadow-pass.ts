import { Box3, type Mesh } from 'three';
import { type Blocking, blockingOf } from '../../scene/blocking.js';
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

const WHOLE = new ViewPatch().fill();
const covered = new ViewPatch();
const searched = new Box3();

/** Plans the drawing of what is out of date in a view, which then counts as up to date. */
export function takePass(shadow: LightShadow, view: ShadowView, casters: Casters, layerMask: number): ShadowPass {
  const { stale } = view;
  const { sideTexels } = shadow;
  /** The meshes in a part of the view, each with its least depth. */
  const meshesIn = (patch: ViewPatch): Map<Mesh, number> => {
    const depths = new Map<Mesh, number>();
    patch.enclose(view, shadow.reachMetres, searched).intersect(shadow.reach);
    casters.forEachIn(searched, (mesh, box) => {
      if (!covered.cover(view, box).overlaps(patch) || (mesh.layers.mask & layerMask) === 0) return;
      if (!shadow.reaches(box) || !view.touches(box)) return;
      depths.set(mesh, Math.min(depths.get(mesh) ?? Infinity, covered.nearMetres));
    });
    return depths;
  };
  const scissor = stale.snap(sideTexels);
  const depths = meshesIn(stale);
  const meshes = [...depths.keys()];
  // A layer holds only what is in front of the opaque depth, so it changes with that.
  if (view.hasStaleLayers || meshes.some((mesh) => hasPart(mesh, 'cutout') || hasPart(mesh, 'tinted')))
    view.layers = layersOf(view, stale.isWhole ? depths : meshesIn(WHOLE));
  stale.clear();
  view.hasStaleLayers = false;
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
  if (Array.isArray(material)) return material.some((each) => blockingOf(mesh, each) === blocking);
  return blockingOf(mesh, material) === blocking;
}
