// What point and spot lights share: their falloff, and the packed rows that the meter's hot loop reads.
import type { PointLight, SpotLight } from 'three';
import { type Emitter, NO_CONE } from './emitter.js';
import { rangeWindow } from './photometry.js';
import type { Sensor } from './sensor.js';

/** The cosines of an outer and an inner cone that, in the shaders, let all light through. */
export const OPEN_CONE = [NO_CONE - 1, NO_CONE] as const;

/** An emitter's numbers lie all over the heap, and in a level of thousands of lights, fetching them took longer than the sums. */
export const PUNCTUAL_ROW = 13;

// Rows start with the position and the direction, three numbers each.
const [RANGE, DECAY, COS_OUTER, COS_INNER] = [6, 7, 8, 9];
export const PUNCTUAL_BRIGHTNESS = 10;
export const PUNCTUAL_SHADOWED = 11;
/** 1 for a light with a cookie, a profile or a shadow that leaks. */
export const PUNCTUAL_FILTERED = 12;

export function describeFalloff(light: PointLight | SpotLight, out: Emitter): string | undefined {
  out.decay = light.decay;
  if (light.distance > 0) out.rangeMetres = light.distance;
  return light.distance >= 0 && Number.isFinite(light.decay)
    ? undefined
    : 'its distance or decay is negative or not a number';
}

export function packCone({ cosOuter, cosInner, decay }: Emitter): [number, number, number, number] {
  return cosOuter === NO_CONE ? [...OPEN_CONE, decay, 0] : [cosOuter, cosInner, decay, 0];
}

/** A light that is not punctual gets a brightness of -1, or 0 if it is dark: asking the emitter in a reading would allocate. */
export function packPunctualLight(rows: Float64Array, at: number, emitter: Emitter): void {
  emitter.position.toArray(rows, at);
  emitter.forward.toArray(rows, at + 3);
  rows[at + RANGE] = emitter.rangeMetres;
  rows[at + DECAY] = emitter.decay;
  rows[at + COS_OUTER] = emitter.cosOuter;
  rows[at + COS_INNER] = emitter.cosInner;
  rows[at + PUNCTUAL_BRIGHTNESS] = emitter.kind.source === 'punctual' ? emitter.brightness : emitter.isDark ? 0 : -1;
  rows[at + PUNCTUAL_SHADOWED] = Number(emitter.castsShadow);
  rows[at + PUNCTUAL_FILTERED] = emitter.cookie || emitter.profile || emitter.shadowLeak > 0 ? 1 : 0;
}

/** Sets the sensor's `attenuation` to the lux for each candela of an unshadowed point or spot light: 0.25 at 2 m, 100 at most. */
export function evaluatePunctualLight(sensor: Sensor, rows: Float64Array, at: number): void {
  const { position, normal, hasNormal } = sensor;
  const x = rows[at] - position.x;
  const y = rows[at + 1] - position.y;
  const z = rows[at + 2] - position.z;
  const distanceSquared = x * x + y * y + z * z;
  let attenuation = rangeWindow(distanceSquared, rows[at + RANGE]);
  // At the very light there is no direction, and it is taken head on.
  if (attenuation > 0 && distanceSquared > 0 && (hasNormal || rows[at + COS_OUTER] !== NO_CONE)) {
    const inverseDistance = 1 / Math.sqrt(distanceSquared);
    if (hasNormal) attenuation *= Math.max(0, (x * normal.x + y * normal.y + z * normal.z) * inverseDistance);
    const cosAngle = -(x * rows[at + 3] + y * rows[at + 4] + z * rows[at + 5]) * inverseDistance;
    // A smoothstep from the outer cone to the inner. Equal cones give a hard edge.
    if (cosAngle < rows[at + COS_INNER]) {
      const t =
        Math.max(0, cosAngle - rows[at + COS_OUTER]) / Math.max(rows[at + COS_INNER] - rows[at + COS_OUTER], 1e-300);
      attenuation *= t * t * (3 - 2 * t);
    }
  }
  const decay = rows[at + DECAY];
  sensor.attenuation = attenuation / Math.max(decay === 2 ? distanceSquared : distanceSquared ** (decay / 2), 0.01);
}
