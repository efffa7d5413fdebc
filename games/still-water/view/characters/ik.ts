// Two-bone inverse kinematics, for bones that have no rotation at rest.
import { MathUtils, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';

export type Limb = readonly [upper: Object3D, lower: Object3D, end: Object3D];

const [origin, along, bend, hinge, middle, side, third, restHinge, restAlong] = Array.from(
  { length: 9 },
  () => new Vector3(),
);
const [turn, restTurn, parentTurn] = Array.from({ length: 3 }, () => new Quaternion());
const basis = new Matrix4();

export function turnInWorld(bone: Object3D, quaternion: Quaternion): void {
  bone.quaternion.copy((bone.parent as Object3D).getWorldQuaternion(parentTurn).invert().multiply(quaternion));
}

function frameOf(x: Vector3, y: Vector3, target: Quaternion): Quaternion {
  return target.setFromRotationMatrix(basis.makeBasis(x, y, third.crossVectors(x, y)));
}

function aim(bone: Object3D, child: Object3D, direction: Vector3, restPole: Vector3): void {
  restHinge.crossVectors(restAlong.copy(child.position).normalize(), restPole).normalize();
  turnInWorld(bone, frameOf(direction, hinge, turn).multiply(frameOf(restAlong, restHinge, restTurn).invert()));
}

/**
 * Bends a limb so that its end is at a place in the world, or as near as it reaches.
 * @param pole The way that its knee or elbow should point, in the world. `restPole` is that way at rest.
 */
export function reach([upper, lower, end]: Limb, target: Vector3, pole: Vector3, restPole: Vector3): void {
  const [first, second] = [lower.position.length(), end.position.length()];
  along.subVectors(target, upper.getWorldPosition(origin));
  const span = MathUtils.clamp(along.length(), Math.abs(first - second) + 1e-3, first + second - 1e-4);
  hinge.crossVectors(along.normalize(), pole).normalize();
  bend.crossVectors(hinge, along);
  const ahead = (first ** 2 - second ** 2 + span ** 2) / (2 * span);
  middle
    .copy(along)
    .multiplyScalar(ahead)
    .addScaledVector(bend, Math.sqrt(Math.max(0, first ** 2 - ahead ** 2)));
  aim(upper, lower, side.copy(middle).normalize(), restPole);
  aim(lower, end, side.copy(along).multiplyScalar(span).sub(middle).normalize(), restPole);
}
