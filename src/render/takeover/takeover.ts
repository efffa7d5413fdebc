import type { Light, Material, Mesh, Object3D } from 'three';
import { isBounce } from '../../diffuse/bounce-field.js';
import { kindOf } from '../../light/describe.js';
import { hasTriangles } from '../../scene/meshes.js';
import { ObjectTracker } from '../../scene/object-tracker.js';
import { hidesAll, hidesInItsOwnWay } from '../../scene/occluder.js';
import type { SceneVisitor } from '../../scene/walk.js';
import { casterVariantOf, variantOf } from '../shadows/depth-drawer.js';
import { Variants } from '../variants.js';
import { Materials } from './materials.js';
import { mute } from './mute.js';

/** Takes over from three.js each light and material that it is shown. */
export class Takeover implements SceneVisitor {
  readonly materials: Materials;
  readonly casterVariants = new Variants(casterVariantOf);
  /** Of what the fog draws for its depth. */
  readonly occluderVariants = new Variants(
    (mesh) =>
      `${[mesh.material].flat().map((each) => each && (hidesInItsOwnWay(mesh, each) ? each.uuid : hidesAll(each) && each.side))} ${variantOf(mesh)}`,
  );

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
    else if (isBounce(object)) this.materials.addBounce();
    this.adopt(object);
    // The walk goes into only one of an LOD's levels, and any of them may be drawn.
    if ('isLOD' in object) object.traverse((part) => this.adopt(part));
  }

  /** Patches an object's materials, and notes a new kind of mesh. */
  adopt(object: Object3D): void {
    const { material } = object as Partial<Mesh>;
    if (material === undefined) return;
    if (material !== this.lastMaterial) {
      this.lastMaterial = material;
      if (!Array.isArray(material)) this.materials.adopt(material);
      else for (const each of material) if (each) this.materials.adopt(each);
    }
    if (!hasTriangles(object)) return;
    if (object.castShadow) this.casterVariants.meet(object);
    if (this.materials.needFog) this.occluderVariants.meet(object);
  }

  /** After the GPU has lost its programs. */
  forgetVariants(): void {
    this.casterVariants.forget();
    this.occluderVariants.forget();
  }

  dispose(): void {
    this.muted.finish();
    this.materials.dispose();
  }
}
