// Where a spot, sun or rect points, however it is rigged.
import { type Light, MathUtils, Matrix4, type Object3D, Quaternion, type SpotLight, Vector3 } from 'three';
import type { Emitter } from './emitter.js';

/** Where light comes from, as a compass has it. */
export interface Bearing {
  /** Clockwise from north, which is −Z: 90 is +X. */
  readonly headingDegrees: number;
  /** Above the horizon. */
  readonly elevationDegrees: number;
}

/** The unit direction, in world space, that the light travels in. */
export function directionOf(light: Light): Vector3 {
  const place = light.getWorldPosition(new Vector3());
  const { target } = light as Partial<SpotLight>;
  if (target) return target.getWorldPosition(new Vector3()).sub(place).normalize();
  // three's SunLight has no target, and shines toward the origin.
  if ('isSunLight' in light) return place.negate().normalize();
  return new Vector3(0, 0, -1).transformDirection(light.matrixWorld);
}

/** As `directionOf`, for an emitter that has its position. Returns what is wrong, if it has no direction. */
export function describeAim(light: Light, { forward, position }: Emitter): string | undefined {
  const { target } = light as Partial<SpotLight>;
  if (target !== undefined) {
    if (target.parent !== light) target.updateWorldMatrix(true, false);
    forward.setFromMatrixPosition(target.matrixWorld);
  }
  const lengthSquared = forward.sub(position).lengthSq();
  if (!(lengthSquared > 0 && lengthSquared < Infinity)) return 'it has no direction: move its target away from it';
  forward.normalize();
  return undefined;
}

/** Gives an emitter that has its direction a roll, as `Matrix4.lookAt` would. */
export function describeRoll(upward: Vector3, { forward, right, up }: Emitter): void {
  const back = up.copy(forward).negate();
  if (right.crossVectors(upward, back).lengthSq() === 0) {
    back[Math.abs(upward.z) === 1 ? 'x' : 'z'] += 1e-4;
    right.crossVectors(upward, back);
  }
  up.crossVectors(right.normalize(), forward);
}

export function moveInWorld(object: Object3D, place: Vector3): void {
  object.position.copy(object.parent?.worldToLocal(place.clone()) ?? place);
}

export function turnInWorld(object: Object3D, turn: Quaternion): void {
  const parentTurn = object.parent?.getWorldQuaternion(new Quaternion()) ?? new Quaternion();
  object.quaternion.copy(parentTurn.invert().multiply(turn)).normalize();
}

/** A lamp keeps its place. A sun with a target of its own goes round it, as three's shadow camera stays on the target. */
export function aimLight(light: Light, direction: Vector3): void {
  const { target } = light as Partial<SpotLight>;
  const place = light.getWorldPosition(new Vector3());
  if ('isSunLight' in light) {
    moveInWorld(light, direction.clone().setLength(-(place.length() || 1)));
  } else if (target && target.parent !== light) {
    const aimedAt = target.getWorldPosition(new Vector3());
    const reach = direction.clone().setLength(aimedAt.distanceTo(place) || 1);
    if ('isDirectionalLight' in light) moveInWorld(light, aimedAt.sub(reach));
    else moveInWorld(target, place.add(reach));
    // Nothing else updates a target that is outside the scene.
    target.updateWorldMatrix(true, false);
  } else {
    const toParent = new Matrix4().copy(light.parent?.matrixWorld ?? new Matrix4()).invert();
    const [from, to] = [directionOf(light), direction.clone()].map((way) => way.transformDirection(toParent));
    light.quaternion.premultiply(new Quaternion().setFromUnitVectors(from, to)).normalize();
  }
}

/** @param overheadDegrees The heading of light that is straight above or below, and so has none. */
export function bearingOf({ x, y, z }: Vector3, overheadDegrees = 0): Bearing {
  const level = Math.hypot(x, z);
  return {
    headingDegrees:
      level < 1e-6 ? overheadDegrees : MathUtils.euclideanModulo(Math.atan2(-x, z) * MathUtils.RAD2DEG, 360),
    elevationDegrees: Math.atan2(-y, level) * MathUtils.RAD2DEG,
  };
}

export function directionFrom({ headingDegrees, elevationDegrees }: Bearing): Vector3 {
  const [heading, elevation] = [headingDegrees, elevationDegrees].map(MathUtils.degToRad);
  return new Vector3(
    -Math.sin(heading) * Math.cos(elevation),
    -Math.sin(elevation),
    Math.cos(heading) * Math.cos(elevation),
  );
}
