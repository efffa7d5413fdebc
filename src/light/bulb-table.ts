import type { Emitter } from './emitter.js';
import { rangeWindow } from './photometry.js';
import type { Sensor } from './sensor.js';

/**
 * Point and spot lights as rows of numbers. An emitter's numbers lie all over the heap,
 * and in a level of thousands of lights, fetching them took longer than the sums.
 */
export const BULB_ROW = 12;

// Rows start with the position and the direction, three numbers each.
const [RANGE, DECAY, COS_OUTER, COS_INNER] = [6, 7, 8, 9];
export const BULB_BRIGHTNESS = 10;
export const BULB_SHADOWED = 11;
/** No cosine is as low, so all directions lie inside this cone. */
const NO_CONE = -2;

/** Any other kind of light gets a row with a brightness of -1. */
export function writeBulb(rows: Float64Array, at: number, emitter: Emitter): void {
  const { kind } = emitter;
  emitter.position.toArray(rows, at);
  emitter.forward.toArray(rows, at + 3);
  rows[at + RANGE] = emitter.rangeMetres;
  rows[at + DECAY] = emitter.decay;
  rows[at + COS_OUTER] = kind === 'spot' ? emitter.cosOuter : NO_CONE;
  rows[at + COS_INNER] = kind === 'spot' ? emitter.cosInner : NO_CONE;
  rows[at + BULB_BRIGHTNESS] = kind === 'point' || kind === 'spot' ? emitter.brightness : -1;
  rows[at + BULB_SHADOWED] = Number(emitter.castsShadow);
}

/** Sets the sensor's `share` to the lux for each candela of an unshadowed point or spot light: 0.25 at 2 m, 100 at most. */
export function faceBulb(sensor: Sensor, rows: Float64Array, at: number): void {
  const { position, normal, hasNormal } = sensor;
  const x = rows[at] - position.x;
  const y = rows[at + 1] - position.y;
  const z = rows[at + 2] - position.z;
  const distanceSquared = x * x + y * y + z * z;
  let share = rangeWindow(distanceSquared, rows[at + RANGE]);
  // At the very light there is no direction, and it is taken head on.
  if (share > 0 && distanceSquared > 0 && (hasNormal || rows[at + COS_OUTER] !== NO_CONE)) {
    const inverseDistance = 1 / Math.sqrt(distanceSquared);
    if (hasNormal) share *= Math.max(0, (x * normal.x + y * normal.y + z * normal.z) * inverseDistance);
    const cosAngle = -(x * rows[at + 3] + y * rows[at + 4] + z * rows[at + 5]) * inverseDistance;
    // A smoothstep from the outer cone to the inner. Equal cones give a hard edge.
    if (cosAngle < rows[at + COS_INNER]) {
      const t =
        Math.max(0, cosAngle - rows[at + COS_OUTER]) / Math.max(rows[at + COS_INNER] - rows[at + COS_OUTER], 1e-300);
      share *= t * t * (3 - 2 * t);
    }
  }
  const decay = rows[at + DECAY];
  sensor.share = share / Math.max(decay === 2 ? distanceSquared : distanceSquared ** (decay / 2), 0.01);
}
