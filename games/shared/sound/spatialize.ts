import type { Camera, Vector3 } from 'three';
import type { PlayOptions } from './sound.js';

/** How a sound at a place reaches the listener. It is at half its gain `halfGainMetres` away. */
export function spatialize(place: Vector3, listener: Vector3, camera: Camera, halfGainMetres: number): PlayOptions {
  const direction = place.clone().sub(listener).applyQuaternion(camera.quaternion.clone().invert());
  return {
    gain: 1 / (1 + (direction.length() / halfGainMetres) ** 2),
    pan: (0.85 * direction.x) / (direction.length() + 1),
  };
}
