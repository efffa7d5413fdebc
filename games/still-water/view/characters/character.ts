import { type Bone, Group, MathUtils, MeshStandardMaterial, Skeleton, SkinnedMesh, Sphere, Vector3 } from 'three';
import { deltaAngle } from '../../../shared/ticks.js';
import type { Action } from '../../rules/fighter.js';
import type { Body } from './bodies.js';
import { OUTLINE } from './outline.js';
import { poseOf } from './poses.js';
import { JOINTS } from './rig.js';

/** How fast it eases into a pose, a second. A wind-up is slow enough to read, and an attack snaps. */
const EASING: Partial<Record<Action, number>> = {
  swingLeft: 42,
  swingRight: 42,
  slam: 42,
  palm: 42,
  hurt: 42,
  rush: 30,
  walk: 24,
  fall: 7,
  spent: 9,
  idle: 10,
};
const RADIANS_PER_METRE = 2.33;

/** One jointed, animated body. Colours over 1 shine. */
export class Character {
  readonly root = new Group();
  readonly outline: SkinnedMesh;
  /** In the picture's own units. `flash` is from 0 to 1. */
  readonly shading = { white: { value: 1 }, flash: { value: 0 }, embers: { value: 1 } };
  private readonly bones: Bone[];
  private stride = 0;
  private seconds = 0;

  constructor(readonly body: Body) {
    const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.75 });
    material.onBeforeCompile = (shader): void => {
      Object.assign(shader.uniforms, this.shading);
      shader.fragmentShader = `uniform float white, flash, embers;\n${shader.fragmentShader}`.replace(
        '#include <emissivemap_fragment>',
        /* glsl */ `
        float shines = step(1.5, max(vColor.r, max(vColor.g, vColor.b)));
        float rim = pow(1.0 - saturate(normal.z), 3.0);
        totalEmissiveRadiance = white * (vColor.rgb * mix(0.09 + 0.3 * rim, 0.6 * embers, shines) + 0.03 * rim + flash);
        diffuseColor.rgb *= 1.0 - shines;`,
      );
    };
    this.bones = body.rig.bones();
    for (const bone of this.bones) bone.rotation.order = 'YXZ';
    this.root.add(this.bones[0]).updateMatrixWorld(true);
    const skeleton = new Skeleton(this.bones);
    const [mesh, outline] = [material, OUTLINE].map((each) => {
      const skinned = Object.assign(new SkinnedMesh(body.rig.geometry, each), {
        boundingSphere: new Sphere(new Vector3(0, 1, 0), 2.6),
      });
      skinned.bind(skeleton, skinned.matrixWorld);
      return skinned;
    });
    mesh.castShadow = true;
    this.outline = outline;
    this.root.add(mesh, outline);
  }

  /** @param isNew Whether to take up the pose at once. */
  step(action: Action, place: Vector3, heading: number, seconds: number, isNew = false): void {
    const { root, bones, body } = this;
    const ease = isNew ? 1 : 1 - Math.exp(-(EASING[action] ?? 16) * seconds);
    this.stride +=
      (RADIANS_PER_METRE * Math.hypot(place.x - root.position.x, place.z - root.position.z)) /
      Math.sqrt(body.scale / 1.2);
    this.seconds += seconds;
    root.position.copy(place);
    const facing = 2 * Math.atan2(root.quaternion.y, root.quaternion.w);
    root.rotation.set(0, facing + deltaAngle(facing, heading) * (isNew ? 1 : 0.5), 0);
    const pose = poseOf(action, this.stride, this.seconds);
    for (const [i, { rotation }] of bones.entries()) {
      const [x, y = 0, z = 0] = pose[JOINTS[i]] ?? [0];
      const stoop = JOINTS[i] === 'chest' ? body.stoop : JOINTS[i] === 'head' ? -body.stoop - 0.2 : 0;
      rotation.set(
        MathUtils.lerp(rotation.x, x + stoop, ease),
        MathUtils.lerp(rotation.y, y, ease),
        MathUtils.lerp(rotation.z, z, ease),
      );
    }
    bones[0].position.y = MathUtils.lerp(
      bones[0].position.y,
      2 * body.rig.proportions.leg * (1 - (pose.sink ?? 0)),
      ease,
    );
  }

  /** All that `step` moves. */
  get moved(): (Group | Bone)[] {
    return [this.root, ...this.bones];
  }
}
