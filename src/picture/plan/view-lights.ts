import type { Camera } from 'three';
import type { Emitter } from '../../light/emitter.js';
import { Clusters } from './clusters.js';
import type { FilterAtlas } from './filter-atlas.js';
import { LightTable } from './light-table.js';
import { lightsIn, MAX_DRAWN_LIGHTS, prominenceOf } from './lights-in-view.js';
import type { ShadowAtlas } from './shadow-atlas.js';
import { View } from './view.js';

/** The lights that one camera sees, in its own frame's space. All views share the atlases. */
export class ViewLights {
  readonly view = new View();
  readonly lights = new LightTable();
  readonly clusters = new Clusters();
  /** How many reach the view. */
  reachingCount = 0;
  /** As many of them as a table holds. */
  wanted: Emitter[] = [];
  /** Those that have their shadows and filters too. A light is left out rather than drawn without. */
  shown: Emitter[] = [];

  lookThrough(camera: Camera, emitters: readonly Emitter[]): void {
    const { view } = this;
    view.lookThrough(camera);
    const reaching = lightsIn(view, emitters);
    if (reaching.length > MAX_DRAWN_LIGHTS) reaching.sort((a, b) => prominenceOf(b, view) - prominenceOf(a, view));
    this.reachingCount = reaching.length;
    this.wanted = reaching.slice(0, MAX_DRAWN_LIGHTS);
  }

  /** Call again whenever either atlas is rearranged. */
  fill({ shadowOf }: ShadowAtlas, filters: FilterAtlas): void {
    this.shown = this.wanted.filter((emitter) => {
      const shadow = shadowOf(emitter);
      return (!emitter.castsShadow || shadow !== undefined) && filters.holds(emitter, shadow);
    });
    this.lights.fill(this.shown, shadowOf, filters, this.view.origin);
    this.clusters.fill(this.shown, this.view);
  }
}
