import {
  Box3,
  type DepthTexture,
  type Light,
  type Mesh,
  type Object3D,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import type { Emitter } from '../../light/emitter.js';
import { isUnder } from '../../scene/walk.js';
import { type DepthDrawer, depthTarget } from '../depth-drawer.js';
import { prominenceOf } from '../lights/lights-in-view.js';
import type { Tier } from '../quality.js';
import type { View } from '../view.js';
import type { Casters } from './casters.js';
import { LightShadow } from './light-shadow.js';
import { shareAtlas } from './shadow-plan.js';
import { ShadowCamera } from './shadow-view.js';
import { fitCascades } from './sun-cascades.js';
import { cornerOf, Tiles } from './tiles.js';

/** Past this many changes in a frame, they are taken as one box. */
const MOST_CHANGES = 2000;

/** Every light's shadow, in one depth texture. A view is drawn again only when it is both out of date and wanted. */
export class ShadowAtlas {
  /** By the last update. */
  viewsDrawn = 0;

  private readonly target: WebGLRenderTarget;
  private readonly tiles: Tiles;
  private readonly shadows = new Map<Light, LightShadow>();
  private readonly camera = new ShadowCamera();
  private frame = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly drawer: DepthDrawer,
    private readonly casters: Casters,
    private readonly tier: Tier,
  ) {
    this.target = depthTarget(tier.atlasTexels, tier.atlasTexels);
    this.target.scissorTest = true;
    this.tiles = new Tiles(tier.atlasTexels);
  }

  get texture(): DepthTexture | null {
    return this.target.depthTexture;
  }

  /** The light's shadow, if it casts one and that is up to date. */
  readonly shadowOf = (emitter: Emitter): LightShadow | undefined => {
    const shadow = emitter.castsShadow ? this.shadows.get(emitter.light) : undefined;
    return shadow?.isCurrentFor(emitter) ? shadow : undefined;
  };

  update(inView: readonly Emitter[], view: View, scene: Object3D): void {
    this.frame++;
    this.viewsDrawn = 0;
    this.markStale(this.casters.takeChanges());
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
    for (const { shadow } of claims) {
      if (shadow.sideTexels === 0) continue;
      if (shadow.layout === 'cascades') fitCascades(shadow, view, this.casters.bounds());
      this.draw(shadow);
    }
  }

  /** Has the shader that draws this mesh's shadow compiled now, rather than when a light first reaches it. */
  warm(casters: Mesh[], occluders: Mesh[]): void {
    if (casters.length + occluders.length === 0) return;
    this.drawInto(0, 0, 0);
    this.drawer.drawCasters(casters, this.camera);
    this.drawer.drawOccluders(occluders, this.camera, true);
  }

  dispose(): void {
    this.target.dispose();
  }

  private markStale(changes: Box3[]): void {
    if (changes.length === 0) return;
    const all = changes.reduce((union, box) => union.union(box), new Box3());
    for (const shadow of this.shadows.values()) {
      if (!shadow.reaches(all)) continue;
      for (const box of changes.length > MOST_CHANGES ? [all] : changes) {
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

  private draw(shadow: LightShadow): void {
    const stale = shadow.views.filter(({ isStale, isInUse }) => isStale && isInUse);
    if (stale.length === 0) return;
    const nearby = this.casters.within(shadow.reach).filter(({ box }) => shadow.reaches(box));
    for (const view of stale) {
      const meshes = new Set(nearby.filter(({ box }) => view.touches(box)).map(({ mesh }) => mesh));
      this.drawInto(...cornerOf(view.tile), shadow.sideTexels);
      this.drawer.drawCasters(
        [...meshes],
        this.camera.lookThrough(view, this.renderer.state.buffers.depth.getReversed()),
      );
      view.isStale = false;
      this.viewsDrawn++;
    }
  }

  private drawInto(x: number, y: number, sideTexels: number): void {
    this.target.scissor.copy(this.target.viewport.set(x, y, sideTexels, sideTexels));
    this.drawer.begin(this.target);
  }
}
