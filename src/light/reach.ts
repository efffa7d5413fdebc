// Where a light can fall at all, whatever stands in its way.
import { type Box3, type Sphere, Vector3 } from 'three';
import { WORLD_LIMIT_METRES } from '../options/checks.js';
import { Beam, isPatterned } from './beam.js';
import { type Emitter, NO_CONE } from './emitter.js';
import { type Ball, isLampKind } from './light-kind.js';
import { cookieOutline, profileOutline } from './pattern-outline.js';

const MAX_OUTLINE_METRES = 200;

/** A light's right, up and forward, with any that it lacks made up. */
export function axesOf({ forward, right, up }: Emitter): [Vector3, Vector3, Vector3] {
  if (right.lengthSq() > 0) return [right.clone(), up.clone(), forward.clone()];
  const ahead = forward.lengthSq() > 0 ? forward.clone() : new Vector3(0, 0, -1);
  const across = ahead
    .clone()
    .cross(Math.abs(ahead.y) < 0.999 ? new Vector3(0, 1, 0) : new Vector3(0, 0, -1))
    .normalize();
  return [across, across.clone().cross(ahead), ahead];
}

/** Where a lamp is meant to shine: its aim, a far brighter part of its pattern, or else straight down. */
export function mainDirectionOf(emitter: Emitter): Vector3 {
  if (isPatterned(emitter)) return new Beam(emitter).survey().mainDirection;
  return emitter.forward.lengthSq() > 0 ? emitter.forward : new Vector3(0, -1, 0);
}

/** A box around all that the light can reach, and around the light itself: so it holds every shadow ray too. */
export function reachBox(emitter: Emitter, target: Box3): Box3 {
  const { position, forward, rangeMetres, cosOuter } = emitter;
  const extent = (cosToAxis: number): number => {
    if (cosToAxis >= cosOuter) return rangeMetres;
    const sinOuter = Math.sqrt(1 - cosOuter * cosOuter);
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

/** A sphere around all that the light can reach. Its radius is Infinity for a light with no range. */
export function reachSphere({ position, forward, rangeMetres, cosOuter }: Emitter, target: Sphere): Sphere {
  target.set(position, rangeMetres);
  if (rangeMetres === Infinity || cosOuter <= 0) return target;
  const isNarrow = cosOuter > Math.SQRT1_2;
  target.radius = isNarrow ? rangeMetres / (2 * cosOuter) : rangeMetres * Math.sqrt(1 - cosOuter * cosOuter);
  target.center.addScaledVector(forward, isNarrow ? target.radius : rangeMetres * cosOuter);
  return target;
}

/** False only if no part of the ball can be lit. */
export function mayReach(emitter: Emitter, ball: Ball): boolean {
  const { kind, position, forward, cosOuter } = emitter;
  const { center, radius } = ball;
  const x = center.x - position.x;
  const y = center.y - position.y;
  const z = center.z - position.z;
  const distanceSquared = x * x + y * y + z * z;
  if (Math.sqrt(distanceSquared) - radius > emitter.rangeMetres) return false;
  if (cosOuter === NO_CONE) return true;
  const ahead = x * forward.x + y * forward.y + z * forward.z;
  const aside = Math.sqrt(Math.max(0, distanceSquared - ahead * ahead));
  if (aside * cosOuter - ahead * Math.sqrt(1 - cosOuter * cosOuter) > radius) return false;
  return kind.source !== 'area' || !kind.excludes(emitter, ball);
}

/** How far aside the light spreads for each metre ahead, along its right and its up. */
export function spreadOf(emitter: Emitter): [number, number] {
  const { kind, cosOuter } = emitter;
  if (kind.source === 'area') return kind.spread(emitter);
  const tangent = kind.source === 'distant' ? 0 : cosOuter > 0 ? Math.sqrt(1 - cosOuter ** 2) / cosOuter : Infinity;
  return [tangent, tangent];
}

/** Paths that outline where a lamp reaches. One with a profile or no range is drawn out to where it alone falls to `faintLux`. */
export function reachOutline(emitter: Emitter, faintLux: number): Vector3[][] {
  const { kind, brightness, rangeMetres, halfWidthMetres, halfHeightMetres, decay } = emitter;
  if (!isLampKind(kind)) return [];
  const candela = kind.source === 'area' ? brightness * 4 * halfWidthMetres * halfHeightMetres : brightness;
  const faintMetres = Math.min(MAX_OUTLINE_METRES, (candela / faintLux) ** (1 / (decay || 2)));
  const radiusMetres = Number.isFinite(rangeMetres) ? rangeMetres : faintMetres;
  return [
    ...(emitter.profile ? profileOutline(emitter, faintLux, MAX_OUTLINE_METRES) : kind.outline(emitter, radiusMetres)),
    ...(emitter.cookie ? cookieOutline(emitter, Math.min(radiusMetres, faintMetres)) : []),
  ];
}
