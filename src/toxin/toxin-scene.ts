import type { Mesh, Object3D } from 'three';
import type { LightMeter } from '../meter/light-meter.js';
import type { Sampler } from '../meter/sampler.js';
import type { LightQueries } from '../meter/scene-lights.js';
import { type MeshQueries, SceneIndex } from '../rays/scene-index.js';
import { firstMaterial, isEffect, isRigid } from '../scene/meshes.js';
import { tagsOf } from '../scene/tags.js';

function displacesToxin(object: Object3D | null): boolean {
  return object !== null && (tagsOf(object).displacesToxin ?? displacesToxin(object.parent));
}

/** A floor need not cast a shadow, but smoke, sparks and decals are no floor, and nor is a sky that follows the camera. */
function isGround(mesh: Mesh): boolean {
  if (!isRigid(mesh) || displacesToxin(mesh)) return false;
  const material = firstMaterial(mesh);
  if (mesh.castShadow || material === undefined) return mesh.castShadow;
  return !material.transparent && material.depthWrite && !isEffect(mesh);
}

const byMeter = new WeakMap<LightMeter, ToxinScene>();

/** What toxins need of a scene. All the volumes on one meter share it, and it shares the meter's walk. */
export class ToxinScene {
  readonly ground = new SceneIndex(isGround);
  readonly displacers = new SceneIndex(displacesToxin);
  readonly lights: LightQueries;
  readonly blockers: MeshQueries;
  readonly sampler: Sampler;
  private readonly unsubscribes: (() => void)[];
  private users = 0;

  static join(meter: LightMeter): ToxinScene {
    const scene = byMeter.get(meter) ?? new ToxinScene(meter);
    byMeter.set(meter, scene);
    scene.users++;
    return scene;
  }

  private constructor(private readonly meter: LightMeter) {
    [this.lights, this.blockers, this.sampler] = [meter.lights, meter.blockers, meter.sampler];
    this.unsubscribes = [meter.subscribe(this.ground), meter.subscribe(this.displacers)];
    meter.update();
  }

  leave(): void {
    if (--this.users > 0) return;
    byMeter.delete(this.meter);
    for (const unsubscribe of this.unsubscribes) unsubscribe();
  }
}
