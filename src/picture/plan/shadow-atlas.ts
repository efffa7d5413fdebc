import { Box3, type Light, type Object3D } from 'three';
import type { Emitter } from '../../light/emitter.js';
import { isUnder } from '../../scene/walk.js';
import type { Tier } from '../quality.js';
import { shareAtlas } from './atlas-sharing.js';
import type { CasterChange, Casters } from './casters.js';
import { LightShadow } from './light-shadow.js';
import { prominenceOf, reachesView } from './lights-in-view.js';
import { type ShadowPass, takePass } from './shadow-pass.js';
import { fitCascades } from './sun-cascades.js';
import { Tiles } from './tiles.js';
import type { View } from './view.js';

/** Past this many changes in a frame, they are taken as one box. */
const MAX_CHANGES = 2000;
/** A light that has gone out keeps its share of the atlas for this many frames, so that blinking moves no tile. */
const BLINK_FRAMES = 180;

/** Lays out every light's shadow in one depth texture. Of a view, only what is out of date is drawn again, and only once it may show. */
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
    if (switched !== 0 && this.shadows.size > 0) this.markStale(this.casters.onLayers(switched));
    const wanted = inView
      .filter(({ castsShadow }) => castsShadow)
      .map((emitter) => {
        const shadow = this.shadows.get(emitter.light) ?? new LightShadow(emitter, this.tiles, this.tier.sunCascades);
        this.shadows.set(emitter.light, shadow);
        shadow.follow(emitter);
        shadow.lastSeenFrame = this.frame;
        return shadow;
      });
    const idle = this.idleShadows(scene);
    const blinking = new Set(
      idle.filter(
        ({ lastSeenFrame, emitter }) =>
          this.frame - lastSeenFrame <= BLINK_FRAMES && emitter.light.parent !== null && reachesView(emitter, view),
      ),
    );
    const claims = [...wanted, ...blinking].map((shadow) => ({
      shadow,
      prominence: prominenceOf(shadow.emitter, view),
    }));
    shareAtlas(
      claims,
      idle.filter((shadow) => !blinking.has(shadow)),
      this.tier,
    );
    const passes: ShadowPass[] = [];
    for (const shadow of wanted) {
      if (shadow.sideTexels === 0) continue;
      if (shadow.layout === 'cascades') fitCascades(shadow, view, this.casters.bounds(view.origin), hasOtherViews);
      for (const each of shadow.views) {
        if (each.isInUse && !each.stale.isEmpty && (hasOtherViews || shadow.mayShowStale(each, view)))
          passes.push(takePass(shadow, each, this.casters, shadow.emitter.casterLayers || this.cameraLayers));
      }
    }
    return passes;
  }

  private markStale(changes: CasterChange[]): void {
    if (changes.length === 0) return;
    const all = changes.reduce((union, { box }) => union.union(box), new Box3());
    const taken: CasterChange[] = changes.length > MAX_CHANGES ? [{ box: all }] : changes;
    for (const shadow of this.shadows.values()) {
      if (!shadow.reaches(all)) continue;
      for (const { box, mesh } of taken)
        if (shadow.reaches(box)) for (const view of shadow.views) view.noteChange(box, mesh);
    }
  }

  /** A light that is switched off or out of view keeps its shadow until the room is needed. */
  private idleShadows(scene: Object3D): LightShadow[] {
    const idle: LightShadow[] = [];
    for (const [light, shadow] of this.shadows) {
      if (shadow.lastSeenFrame === this.frame) continue;
      if (this.frame - shadow.lastSeenFrame > BLINK_FRAMES && !isUnder(light, scene)) shadow.release();
      if (shadow.sideTexels > 0) idle.push(shadow);
      else this.shadows.delete(light);
    }
    return idle.sort((a, b) => b.lastSeenFrame - a.lastSeenFrame);
  }
}
