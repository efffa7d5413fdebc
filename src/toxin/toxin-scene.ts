import type { Mesh, Object3D } from 'three';
import type { LightMeter } from '../meter/light-meter.js';
import type { MeterParts } from '../meter/meter-parts.js';
import { SceneIndex } from '../rays/scene-index.js';
import { firstMaterial, isEffect, isRigid } from '../scene/meshes.js';

function displacesToxin(object: Object3D | null): boolean {
  return object !== null && (object.userData.gloam?.displacesToxin ?? displacesToxin(object.parent));
}

/** A floor need not cast a shadow, but smoke, sparks and decals are no floor, and nor is a sky that follows the camera. */
function isGround(mesh: Mesh): boolean {
  if (!isRigid(mesh) || displacesToxin(mesh)) return false;
  const material = firstMaterial(mesh);
  if (mesh.castShadow || material === undefined) return mesh.castShadow;
  return !material.transparent && material.depthWrite && !isEffect(mesh);
}

const byMeter = new WeakMap<LightMeter, ToxinScene>();

/** What toxins need of a scene beyond its light. All the volumes on one meter share it, and it shares the meter's walk. */
export class ToxinScene {
  readonly ground = new SceneIndex(isGround);
  readonly displacers = new SceneIndex(displacesToxin);
  readonly parts: MeterParts;
  private users = 0;

  static join(meter: LightMeter): ToxinScene {
    const scene = byMeter.get(meter) ?? new ToxinScene(meter);
    byMeter.set(meter, scene);
    scene.users++;
    return scene;
  }

  private constructor(private readonly meter: LightMeter) {
    this.parts = meter.live();
    this.parts.guests.push(this.ground, this.displacers);
    meter.update();
  }

  leave(): void {
    if (--this.users > 0) return;
    byMeter.delete(this.meter);
    this.parts.guests.splice(this.parts.guests.indexOf(this.ground), 2);
  }
}
