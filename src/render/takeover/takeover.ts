import type { Light, Material, Mesh, Object3D } from 'three';
import { kindOf } from '../../light/describe.js';
import { ObjectTracker } from '../../scene/object-tracker.js';
import { Materials } from './materials.js';
import { mute } from './mute.js';

/** Takes over from three.js each light and material that it is shown. */
export class Takeover {
  readonly materials: Materials;

  private lastMaterial: Material | Material[] | undefined;
  private readonly muted = new ObjectTracker<Light, { undo(): void } | undefined>(
    (light) => kindOf(light) && mute(light),
    (muting) => muting?.undo(),
  );

  constructor(warn: (message: string) => void) {
    this.materials = new Materials(warn);
  }

  /** Ends a walk of the scene: lights that were not visited are given back. */
  finish(): void {
    this.lastMaterial = undefined;
    this.muted.finish();
  }

  visit(object: Object3D): void {
    if ((object as Light).isLight) this.muted.markSeen(object as Light);
  }

  /** Patches an object's materials. */
  adopt(object: Object3D): void {
    const { material } = object as Partial<Mesh>;
    if (material === undefined || material === this.lastMaterial) return;
    this.lastMaterial = material;
    if (!Array.isArray(material)) this.materials.adopt(material);
    else for (const each of material) if (each) this.materials.adopt(each);
  }

  dispose(): void {
    this.muted.finish();
    this.materials.dispose();
  }
}
