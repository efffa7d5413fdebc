import { Vector3 } from 'three';
import type { Emitter } from '../../light/emitter.js';

/** A light's right, up and forward. Only a rect has all three of its own. */
export function axesOf({ kind, forward, right, up }: Emitter): [Vector3, Vector3, Vector3] {
  if (kind === 'rect') return [right.clone(), up.clone(), forward.clone()];
  const ahead = kind === 'point' ? new Vector3(0, 0, -1) : forward.clone();
  const across = ahead
    .clone()
    .cross(Math.abs(ahead.y) < 0.999 ? new Vector3(0, 1, 0) : new Vector3(0, 0, -1))
    .normalize();
  return [across, across.clone().cross(ahead), ahead];
}
