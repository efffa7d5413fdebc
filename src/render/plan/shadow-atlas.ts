import { Box3, type Light, type Mesh, type Object3D } from 'three';
import type { Emitter } from '../../light/emitter.js';
import { type Blocking, blockingOf } from '../../scene/blocking.js';
import { isUnder } from '../../scene/walk.js';
import type { Tier } from '../quality.js';
import { shareAtlas } from './atlas-sharing.js';
import type { Casters } from './casters.js';
import { LightShadow } from './light-shadow.js';
import { prominenceOf } from './lights-in-view.js';
import type { ShadowView } from './shadow-view.js';
import { fitCascades } from './sun-cascades.js';
import { cornerOf, Tiles } from './tiles.js';
import type { View } from './view.js';

/** Past this many changes in a frame, they are taken as one box. */
const MAX_CHANGES = 2000;

/** One view to draw into its tile of the atlas. */
export interface ShadowPass {
  readonly view: ShadowView;
  readonly corner: readonly [x: number, y: number];
  readonly sideTexels: number;
  /** Those with an opaque part. The rest are in the view's `layers`. */
  readonly casters: Mesh[];
}

/** Lays out every light's shadow in one depth texture. A view is drawn again only when it is both out of date and wanted. */
export class ShadowAtlas {
  private readonly tiles: Tiles;
  private readonly shadows = new Map<Light, LightShadow>();
  private frame = 0;
  private cameraLayers = 0;

  constructor(
    private readonly casters: Casters,
    readonly tier: Tier,
  ) {
    this.tiles = new Tiles(tier.atlasTexels);
  }

  /** The light's shadow, if it casts one and that is up to date. */
  readonly shadowOf = (emitter: Emitter): LightShadow | undefined => {
    const shadow = emitter.castsShadow ? this.shadows.get(emitter.light) : undefined;
    return shadow?.isCurrentFor(emitter) ? shadow : undefined;
  };

  /** @param hasOtherViews Whether other cameras share it, which may look anywhere. */
  update(inView: readonly Emitter[], view: View, scene: Object3D, hasOtherViews: boolean): ShadowPass[] {
    this.frame++;
    this.markStale(this.casters.takeChanges());
    const switched = this.cameraLayers ^ view.camera.layers.mask;
    this.cameraLayers ^= switched;
    if (switched !== 0 && this.shadows.size > 0) this.markStale(this.casters.boxesOnLayers(switched));
    const claims = inView
      .filter(({ castsShadow }) => castsShadow)
      .map((emitter) => {
        const shadow = this.shadows.get(emitter.light) ?? new LightShadow(emitter, this.tiles, this.tier.sunCascades);
        this.shadows.set(emitter.light, shadow);
        shadow.follow(emitter);
        shadow.lastSeenFrame = this.frame;
        return { shadow, prominence: prominenceOf(emitter, view) };
      });
    shareAtlas(claims, this.idleShadows(scene), this.tier);
    return claims.flatMap(({ shadow }) => {
      if (shadow.sideTexels === 0) return [];
      if (shadow.layout === 'cascades') fitCascades(shadow, view, this.casters.bounds(view.origin), hasOtherViews);
      return this.takePasses(shadow);
    });
  }

  private markStale(changes: Box3[]): void {
    if (changes.length === 0) return;
    const all = changes.reduce((union, box) => union.union(box), new Box3());
    for (const shadow of this.shadows.values()) {
      if (!shadow.reaches(all)) continue;
      for (const box of changes.length > MAX_CHANGES ? [all] : changes) {
        if (shadow.reaches(box)) for (const view of shadow.views) view.isStale ||= view.touches(box);
      }
    }
  }

  /** A light that is switched off or out of view keeps its shadow until the room is needed. */
  private idleShadows(scene: Object3D): LightShadow[] {
    const idle: LightShadow[] = [];
    for (const [light, shadow] of this.shadows) {
      if (shadow.lastSeenFrame === this.frame) continue;
      if (!isUnder(light, scene)) shadow.release();
      if (shadow.sideTexels > 0) idle.push(shadow);
      else this.shadows.delete(light);
    }
    return idle.sort((a, b) => b.lastSeenFrame - a.lastSeenFrame);
  }

  private takePasses(shadow: LightShadow): ShadowPass[] {
    const stale = shadow.views.filter(({ isStale, isInUse }) => isStale && isInUse);
    if (stale.length === 0) return [];
    const layerMask = shadow.emitter.casterLayers || this.cameraLayers;
    const nearby = this.casters
      .within(shadow.reach)
      .filter(({ mesh, box }) => (mesh.layers.mask & layerMask) !== 0 && shadow.reaches(box));
    return stale.map((view) => {
      const seen = nearby.filter(({ box }) => view.touches(box));
      view.isStale = false;
      view.layers = (['cutout', 'tinted'] as const).flatMap((kind) => {
        const placed = seen.filter(({ mesh }) => hasPart(mesh, kind));
        const startMetres = placed.reduce((least, { box }) => Math.min(least, view.depthTo(box)), Infinity);
        return placed.length > 0 ? { kind, view, casters: meshesOf(placed), startMetres } : [];
      });
      const casters = meshesOf(seen.filter(({ mesh }) => hasPart(mesh, 'opaque')));
      return { view, corner: cornerOf(view.tile), sideTexels: shadow.sideTexels, casters };
    });
  }
}

function hasPart(mesh: Mesh, blocking: Blocking): boolean {
  const { material } = mesh;
  if (Array.isArray(material)) return material.some((each) => blockingOf(mesh, each) === blocking);
  return blockingOf(mesh, material) === blocking;
}

function meshesOf(placed: readonly { mesh: Mesh }[]): Mesh[] {
  return [...new Set(placed.map(({ mesh }) => mesh))];
}
