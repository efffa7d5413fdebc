import type { Object3D } from 'three';
import type { DiffuseQueries } from '../diffuse/diffuse-light.js';
import { Solids } from '../floor/solids.js';
import type { LightMeter } from '../meter/light-meter.js';
import type { Sampler } from '../meter/sampler.js';
import type { LightQueries } from '../meter/scene-lights.js';
import type { ShareSampler } from '../meter/share-sampler.js';
import type { BlockerQueries } from '../rays/blocker-index.js';
import { SceneIndex } from '../rays/scene-index.js';
import { tagsOf } from '../scene/tags.js';

function displacesToxin(object: Object3D | null): boolean {
  return object !== null && (tagsOf(object).displacesToxin ?? displacesToxin(object.parent));
}

const byMeter = new WeakMap<LightMeter, ToxinScene>();

/** What toxins need of a scene. All the volumes on one meter share it, and it shares the meter's walk. */
export class ToxinScene {
  readonly ground = new Solids(displacesToxin);
  readonly displacers = new SceneIndex(displacesToxin);
  readonly lights: LightQueries;
  readonly blockers: BlockerQueries;
  readonly sampler: Sampler;
  readonly shares: ShareSampler;
  readonly diffuse: DiffuseQueries;
  private readonly unsubscribes: (() => void)[];
  private users = 0;

  static join(meter: LightMeter): ToxinScene {
    const scene = byMeter.get(meter) ?? new ToxinScene(meter);
    byMeter.set(meter, scene);
    scene.users++;
    // A new volume may come with a new level, and so a new sky.
    scene.ground.updateWithoutSky(meter.scene);
    return scene;
  }

  private constructor(readonly meter: LightMeter) {
    [this.lights, this.blockers, this.sampler] = [meter.lights, meter.blockers, meter.sampler];
    [this.shares, this.diffuse] = [meter.shares, meter.diffuse];
    this.unsubscribes = [meter.subscribe(this.ground), meter.subscribe(this.displacers)];
    meter.update();
  }

  leave(): void {
    if (--this.users > 0) return;
    byMeter.delete(this.meter);
    for (const unsubscribe of this.unsubscribes) unsubscribe();
  }
}
