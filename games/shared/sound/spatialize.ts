import { type Camera, MathUtils, Vector3 } from 'three';
import type { Bearing } from './head-panner.js';
import type { PlayOptions } from './sound.js';

/** A sound this near, or overhead, has little direction. */
const [NEAR_METRES, HEIGHT_WEIGHT] = [0.15, 0.4];

/** The bearing of an offset from a listener who faces as the camera does. Looking up or down does not change it. */
export function bearingOf({ x, y, z }: Vector3, camera: Camera): Bearing {
  const side = new Vector3(1, 0, 0).applyQuaternion(camera.quaternion).setY(0).normalize();
  const metres = Math.hypot(x, z, HEIGHT_WEIGHT * y, NEAR_METRES);
  return {
    right: (x * side.x + z * side.z) / metres,
    behind: MathUtils.smoothstep((z * side.x - x * side.z) / metres, -0.2, 0.8),
  };
}

/**
 * How a sound at a place reaches the listener. It is at half its gain `halfGainMetres` away. What is far away is mostly echo,
 * which falls off more slowly.
 */
export function locate(
  place: Vector3,
  camera: Camera,
  halfGainMetres: number,
  listener = camera.position,
): PlayOptions & { gain: number } {
  const offset = place.clone().sub(listener);
  const gain = 1 / (1 + offset.lengthSq() / halfGainMetres ** 2);
  return { gain, bearing: bearingOf(offset, camera), echo: Math.min(3, gain ** -0.5) };
}
