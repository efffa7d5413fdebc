import { Sphere } from 'three';
import type { Emitter } from '../../light/emitter.js';
import { reachSphere } from '../../light/reach.js';
import type { View } from './view.js';

export const MAX_DRAWN_LIGHTS = 1024;

const ball = new Sphere();

/** Roughly how large the light's pool is in the picture: 1 for one that fills it. */
export function prominenceOf(emitter: Emitter, view: View): number {
  if (emitter.kind.source === 'distant') return 4;
  // A light with no range is taken to matter as far as it gives a lux.
  const radius = Math.min(reachSphere(emitter, ball).radius, Math.sqrt(emitter.brightness) + 1);
  const depth = Math.max(view.nearMetres, emitter.position.distanceTo(view.origin));
  const halfHeight = (view.aside(1, 1, depth) - view.aside(1, -1, depth)) / 2;
  return radius / Math.max(Math.abs(halfHeight), radius / 2);
}

export function reachesView(emitter: Emitter, view: View): boolean {
  // Its own frustum is not that of the cameras that it holds.
  return 'isArrayCamera' in view.camera || view.frustum.intersectsSphere(reachSphere(emitter, ball));
}

/** Those that give any direct light that may show. */
export function lightsIn(view: View, emitters: readonly Emitter[]): Emitter[] {
  return emitters.filter((emitter) => emitter.kind.source !== 'fill' && !emitter.isDark && reachesView(emitter, view));
}
