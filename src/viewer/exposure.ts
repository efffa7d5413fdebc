import type { Vector3 } from 'three';
import { maxExposureFor } from '../level/exposure.js';
import { isLampKind } from '../light/light-kind.js';
import { mainDirectionOf } from '../light/reach.js';
import type { LightMeter } from '../meter/light-meter.js';
import { evenDirections } from '../rays/directions.js';
import type { SceneIndex } from '../rays/scene-index.js';

const RAYS_FROM_THE_EYE = 400;
const MAX_LIGHTS_TRIED = 200;
const FAR_METRES = 1000;
/** A well-lit white surface is drawn at this, which leaves the middle greys to the level's own colours. */
const WELL_LIT_VALUE = 2;

/**
 * An exposure for a level that has none of its own. It shows the level's light well, unless that is too faint to be
 * safe: white under deadly light is never drawn over middle grey.
 */
export function guessedExposure(wellLitLux: number, safeLux: number): number {
  return Math.min((Math.PI * WELL_LIT_VALUE) / wellLitLux, maxExposureFor(safeLux));
}

export function wellLitLuxAt(exposure: number): number {
  return (WELL_LIT_VALUE * Math.PI) / exposure;
}

/**
 * The lux of a well-lit surface in this level, or 0 if nothing is lit: between the brighter surfaces that the eye sees
 * and the usual one that a light points at. It is found once, as an exposure that adapted would make the dark look safe.
 */
export function wellLitLux(meter: LightMeter, solids: SceneIndex, eye: Vector3): number {
  const luxAlong = (from: Vector3, direction: Vector3): number => {
    const hit = solids.firstHit(from, from.clone().addScaledVector(direction, FAR_METRES));
    return hit ? meter.lux(hit.point, hit.normal) : 0;
  };
  const seen = evenDirections(RAYS_FROM_THE_EYE).map((direction) => luxAlong(eye, direction));
  const emitters = meter.lights.list().slice(0, MAX_LIGHTS_TRIED);
  const aimedAt = emitters.map((emitter) =>
    isLampKind(emitter.kind) ? luxAlong(emitter.position, mainDirectionOf(emitter)) : emitter.brightness,
  );
  const estimates = [litQuantile(seen, 0.75), litQuantile(aimedAt, 0.4)].filter((lux) => lux > 0);
  return estimates.length === 2 ? Math.sqrt(estimates[0] * estimates[1]) : (estimates[0] ?? 0);
}

function litQuantile(readings: readonly number[], share: number): number {
  const lit = readings.filter((lux) => lux > 0).sort((a, b) => a - b);
  return lit[Math.floor(lit.length * share)] ?? 0;
}
