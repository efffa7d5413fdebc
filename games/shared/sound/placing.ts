import type { Camera, Vector3 } from 'three';
import type { Placing } from './sound.js';

/** How a sound at a place reaches the listener. It is at half its gain `halfMetres` away. */
export function heardFrom(place: Vector3, listener: Vector3, camera: Camera, halfMetres: number): Placing {
  const way = place.clone().sub(listener).applyQuaternion(camera.quaternion.clone().invert());
  return { gain: 1 / (1 + (way.length() / halfMetres) ** 2), pan: (0.85 * way.x) / (way.length() + 1) };
}
