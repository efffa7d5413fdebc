// Where a light can fall at all, whatever stands in its way.
import type { Box3, Vector3Like } from 'three';
import { WORLD_LIMIT_METRES } from '../options/checks.js';
import type { Emitter } from './emitter.js';

/**
 * How fast the light spreads beyond barn doors, in metres sideways for each metre ahead.
 * Each of the four bounding planes runs from the far edge of the panel through the near edge of the mouth.
 */
export function doorSlope(emitter: Emitter, halfSizeMetres: number): number {
  return (2 * halfSizeMetres + emitter.doorFlareMetres) / emitter.doorDepthMetres;
}

/** A box around all that the light can reach, and around the light itself: so it holds every shadow ray too. */
export function reachBox(emitter: Emitter, target: Box3): Box3 {
  const { kind, position, forward, rangeMetres, cosOuter } = emitter;
  const sinOuter = Math.sqrt(1 - cosOuter * cosOuter);
  // A rect lights a half ball, which is a cone of 90 degrees: its cosOuter is 0.
  const isCone = kind === 'spot' || kind === 'rect';
  const extent = (cosToAxis: number): number => {
    if (!isCone || cosToAxis >= cosOuter) return rangeMetres;
    const share = cosToAxis * cosOuter + Math.sqrt(Math.max(0, 1 - cosToAxis * cosToAxis)) * sinOuter;
    return share > 0 ? share * rangeMetres : 0;
  };
  target.min.set(position.x - extent(-forward.x), position.y - extent(-forward.y), position.z - extent(-forward.z));
  target.max.set(position.x + extent(forward.x), position.y + extent(forward.y), position.z + extent(forward.z));
  target.expandByScalar(Math.hypot(emitter.halfWidthMetres, emitter.halfHeightMetres));
  target.min.clampScalar(-WORLD_LIMIT_METRES, WORLD_LIMIT_METRES);
  target.max.clampScalar(-WORLD_LIMIT_METRES, WORLD_LIMIT_METRES);
  return target;
}

export interface Ball {
  readonly center: Vector3Like;
  readonly radius: number;
}

/** False only if no part of the ball can be lit. */
export function mayReach(emitter: Emitter, { center, radius }: Ball): boolean {
  const { kind, position, forward, right, up, cosOuter } = emitter;
  if (kind !== 'point' && kind !== 'spot' && kind !== 'rect') return true;
  const x = center.x - position.x;
  const y = center.y - position.y;
  const z = center.z - position.z;
  const distanceSquared = x * x + y * y + z * z;
  if (Math.sqrt(distanceSquared) - radius > emitter.rangeMetres) return false;
  if (kind === 'point') return true;
  const ahead = x * forward.x + y * forward.y + z * forward.z;
  const aside = Math.sqrt(Math.max(0, distanceSquared - ahead * ahead));
  if (aside * cosOuter - ahead * Math.sqrt(1 - cosOuter * cosOuter) > radius) return false;
  if (emitter.doorDepthMetres === 0 || ahead - radius < emitter.doorDepthMetres) return true;
  for (let axis = 0; axis < 2; axis++) {
    const direction = axis === 0 ? right : up;
    const halfSize = axis === 0 ? emitter.halfWidthMetres : emitter.halfHeightMetres;
    const slope = doorSlope(emitter, halfSize);
    const outside = Math.abs(x * direction.x + y * direction.y + z * direction.z) + halfSize - slope * ahead;
    if (outside > radius * Math.sqrt(1 + slope * slope)) return false;
  }
  return true;
}
