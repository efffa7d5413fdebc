import { type Light, Vector3, type Vector3Like } from 'three';
import { kindOf } from '../light/describe.js';
import type { Emitter } from '../light/emitter.js';
import { isLampKind } from '../light/light-kind.js';
import { ignoredIn, type LightMeter, type QueryOptions } from '../meter/light-meter.js';
import { requireAmounts, requireNoOthers } from '../options/checks.js';
import { DEFAULT_WATCHER_RULES, type WatcherRules } from './rules.js';
import { acuityOfSpot, type FanRay, fanOf, type LightSpot, poolOf, salienceOf, spotAt } from './spots.js';
import { queryFrom, requireMeter, type View, ViewCone } from './view.js';

/** The last argument of `traceBeam`. */
export interface BeamOptions extends QueryOptions {
  /** The share of light that each metre of air scatters, as a haze's `density`. At 0 only the pool shows. Default 0.03. */
  readonly hazeDensity?: number;
}

/** What a watcher makes out of a beam. */
export interface BeamSighting {
  /** From 0 to 1, of the part that shows best. */
  readonly visibility: number;
  /** That part. It never gives away where the bearer is. */
  readonly place: Vector3Like;
  /** Whether it is the beam in the air, and not its pool. */
  readonly isInAir: boolean;
}

/** Near enough that a beam which crosses a doorway has a sample in it. Far out, where the beam is wide, steps grow. */
const [MIN_STEP_METRES, STEP_GROWTH] = [0.5, 0.1];
/** The axis, and three rays around it, which may pass what stops the axis. */
const AIR_RAYS = [0, 14, 15, 16];

/**
 * Finds where a flashlight or lantern shows: its pool, and a spot light's beam in the air. Call it once a tick, and give
 * the result to {@link seeBeam} for every watcher. A light that is off gives an empty list.
 */
export function traceBeam(meter: LightMeter, light: Light, options: BeamOptions = {}): LightSpot[] {
  if (!light?.isLight || !isLampKind(kindOf(light)))
    throw new TypeError('traceBeam needs a meter, and then a spot, point or rect light.');
  requireMeter(meter);
  const query = { ignore: ignoredIn(options) };
  const { hazeDensity = 0.03, ignore: _, ...others } = options;
  requireNoOthers(others, 'ignore, hazeDensity');
  requireAmounts({ hazeDensity });
  const emitter = meter.lights.emitterOf(light) as Emitter | undefined;
  if (emitter === undefined || emitter.isDark) return [];
  const fan = fanOf(meter, emitter, query);
  const pool = poolOf(meter, light, fan, query);
  if (hazeDensity === 0 || emitter.cosOuter <= 0) return pool;

  const widthPerMetre = 2 * Math.sqrt(1 - emitter.cosOuter ** 2);
  const air = pointsInAir(emitter.position, fan).map((point) => {
    const spot = spotAt(meter, light, point, null, query);
    // Scattered evenly over 4π, from a depth of the beam's width. A white surface sends its light over π.
    return { ...spot, lux: (spot.lux * hazeDensity * widthPerMetre * point.distanceTo(emitter.position)) / 4 };
  });
  return [...pool, ...air.filter(({ lux }) => lux > 0)];
}

/** Along the axis, and along the other rays beyond where that ends. */
function pointsInAir(origin: Vector3, fan: readonly FanRay[]): Vector3[] {
  const points: Vector3[] = [];
  const step = (metres: number): number => metres + Math.max(MIN_STEP_METRES, metres * STEP_GROWTH);
  let metres = MIN_STEP_METRES;
  for (const ray of AIR_RAYS) {
    const length = fan[ray].end.distanceTo(origin);
    for (; metres < length; metres = step(metres))
      points.push(new Vector3().lerpVectors(origin, fan[ray].end, metres / length));
  }
  return points;
}

/** Looks for the spots that {@link traceBeam} gave. Join the lists of several lights to look for them all. Null if none shows. */
export function seeBeam(
  meter: LightMeter,
  view: View,
  spots: readonly LightSpot[],
  rules: WatcherRules = DEFAULT_WATCHER_RULES,
  query?: QueryOptions,
): BeamSighting | null {
  requireMeter(meter);
  const cone = new ViewCone(view, rules);
  const { ignore } = queryFrom(view, query);
  if (!Array.isArray(spots)) throw new TypeError('seeBeam needs the list that traceBeam(meter, light) gives.');
  let best: BeamSighting | null = null;
  for (const spot of spots as readonly LightSpot[]) {
    const acuity = acuityOfSpot(cone, spot);
    const visibility = acuity > 0 ? acuity * salienceOf(spot.lux, spot.otherLux, rules) : 0;
    if (visibility <= (best?.visibility ?? 0) || meter.sight.blocked(cone.eye, spot.point, ignore)) continue;
    best = { visibility, place: spot.point, isInAir: spot.normal === null };
  }
  return best;
}
