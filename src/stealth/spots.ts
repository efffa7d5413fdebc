// Where one light shows: its pool on surfaces, found by a fixed fan of rays.
import type { Light, Vector3, Vector3Like } from 'three';
import type { Emitter } from '../light/emitter.js';
import { axesOf } from '../light/reach.js';
import type { LightMeter, QueryOptions } from '../meter/light-meter.js';
import type { CastHit } from '../rays/cast-hit.js';
import { isUnlit } from '../scene/sky.js';
import type { WatcherRules } from './rules.js';
import { logShare, plain, type ViewCone } from './view.js';

/** A place where one light shows. */
export interface LightSpot {
  /** In world space. */
  readonly point: Vector3Like;
  /** Out of the lit side of the surface, or null in the air. */
  readonly normal: Vector3Like | null;
  /** What the light gives it. In the air, what a white surface would need to look as bright as the beam. */
  readonly lux: number;
  /** What all other light gives it. */
  readonly otherLux: number;
}

/** A ray of the fan, as far as it gets. */
export interface FanRay {
  readonly end: Vector3;
  /** The surfaces that it lights on its way, and at its end. */
  readonly hits: readonly CastHit[];
}

const FAN_RAYS = 32;
const MAX_THROW_METRES = 60;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** At this many times the least contrast, a spot is in plain sight. */
const PLAIN_CONTRAST_RATIO = 6;

/** Rays that share a lamp's cone evenly, in a spiral outward from its axis. */
export function fanOf(meter: LightMeter, emitter: Emitter, query?: QueryOptions): FanRay[] {
  const [right, up, forward] = axesOf(emitter);
  const cosEdge = Math.max(emitter.cosOuter, -1);
  const metres = Math.min(emitter.rangeMetres, MAX_THROW_METRES);
  return Array.from({ length: FAN_RAYS }, (_, i) => {
    const cosine = 1 - ((1 - cosEdge) * i) / FAN_RAYS;
    const sine = Math.sqrt(1 - cosine * cosine);
    const end = emitter.position
      .clone()
      .addScaledVector(forward, metres * cosine)
      .addScaledVector(right, metres * sine * Math.cos(i * GOLDEN_ANGLE))
      .addScaledVector(up, metres * sine * Math.sin(i * GOLDEN_ANGLE));
    const { passed, stop } = meter.sight.followLight(emitter.position, end, query?.ignore);
    const hits = passed.filter(({ object }) => !isUnlit(object));
    return { end: stop?.point ?? end, hits: stop ? [...hits, stop] : hits };
  });
}

export function spotAt(
  meter: LightMeter,
  light: Light,
  point: Vector3Like,
  normal: Vector3Like | null,
  query?: QueryOptions,
): LightSpot {
  const reading = meter.read(point, normal, query);
  const lux = reading.lights.find((each) => each.light === light)?.lux ?? 0;
  return { point: plain(point), normal: normal ? plain(normal) : null, lux, otherLux: Math.max(0, reading.lux - lux) };
}

export function poolOf(meter: LightMeter, light: Light, fan: readonly FanRay[], query?: QueryOptions): LightSpot[] {
  return fan
    .flatMap(({ hits }) => hits.map(({ point, normal }) => spotAt(meter, light, point, normal, query)))
    .filter(({ lux }) => lux > 0);
}

/** How well some light stands out from the rest, from 0 to 1. The eye's own floor keeps a glimmer in the black from counting. */
export function salienceOf(lux: number, otherLux: number, { darkLux, minContrast }: WatcherRules): number {
  return logShare(lux / (otherLux + darkLux), minContrast, minContrast * PLAIN_CONTRAST_RATIO);
}

/** As the cone's acuity, but 0 from behind the surface: a pool does not show through a thin wall. */
export function acuityOfSpot(cone: ViewCone, { point, normal }: LightSpot): number {
  const { eye } = cone;
  const isBehind =
    normal && (eye.x - point.x) * normal.x + (eye.y - point.y) * normal.y + (eye.z - point.z) * normal.z <= 0;
  return isBehind ? 0 : cone.acuityAt(point);
}
