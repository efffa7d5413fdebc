// `SpotLight.map`, which three projects through the light's shadow camera.
import { type SpotLight, Vector3 } from 'three';
import type { Emitter } from './emitter.js';

const back = new Vector3();

/** For an emitter that has its direction. Outside the projection's frustum the light is as it would be with no map. */
export function describeCookie({ map, shadow, angle, distance }: SpotLight, out: Emitter): void {
  if (!map) return;
  const { camera, focus, aspect, mapSize } = shadow;
  const { forward, right, up } = out;
  out.cookie = map;
  out.cookieVersion = map.version;
  out.cookieTangentY = Math.tan(angle * focus);
  out.cookieTangentX = (out.cookieTangentY * aspect * mapSize.width) / mapSize.height;
  out.cookieNearMetres = camera.near;
  out.cookieFarMetres = distance || camera.far;
  // As Matrix4.lookAt, which nudges a direction that runs along the camera's up.
  back.copy(forward).negate();
  if (right.crossVectors(camera.up, back).lengthSq() === 0) {
    back[Math.abs(camera.up.z) === 1 ? 'x' : 'z'] += 1e-4;
    right.crossVectors(camera.up, back);
  }
  up.crossVectors(right.normalize(), forward);
}
