import { type Light, type Object3D, Vector3, type Vector3Like } from 'three';
import { isLampKind } from '../light/light-kind.js';
import type { LightMeter, QueryOptions } from '../meter/light-meter.js';
import { requireAmounts, requirePoint } from '../options/checks.js';
import { DEFAULT_WATCHER_RULES, type WatcherRules } from './rules.js';
import { logShare, plain, queryFrom, requireMeter, type View, ViewCone } from './view.js';

/** An upright body, which is looked at in six places from head to shins. */
export interface UprightBody {
  /** Where it stands: a point in world space, or an object whose origin is there, and whose meshes then do not hide it. */
  readonly feet: Vector3Like | Object3D;
  /** Lower it for a crouch. Default 1.75. */
  readonly heightMetres?: number;
  /** Across the shoulders. Default 0.4. */
  readonly widthMetres?: number;
}

/** What a watcher makes out of a body. */
export interface BodySighting {
  /** From 0, unseen, to 1: all of it in view, bright, near and straight ahead. */
  readonly visibility: number;
  /** The share of its points that are in the cone and not behind cover, lit or not. */
  readonly exposure: number;
  /** The mean light on the watcher's side of those points. */
  readonly lux: number;
  /** Whether it shows more by its outline than by its own light. */
  readonly isSilhouette: boolean;
  /** Where it is: an upright body's feet, or the mean of the points that were given. */
  readonly place: Vector3Like;
  /** The points that are made out. */
  readonly points: readonly Vector3Like[];
}

/** Head, shoulders, hips and shins, as shares of the width and the height. */
const UPRIGHT_POINTS = [
  [0, 0.93],
  [-0.5, 0.78],
  [0.5, 0.78],
  [-0.35, 0.5],
  [0.35, 0.5],
  [0, 0.2],
];

const [toEye, toLight, behind] = [new Vector3(), new Vector3(), new Vector3()];

/**
 * Looks at a body, or at any points in world space. Given as points, a body of rigid meshes must be listed in `ignore`.
 *
 * ```ts
 * const body = seeBody(meter, viewOf(guard), { feet: player }, rules);
 * ```
 */
export function seeBody(
  meter: LightMeter,
  view: View,
  body: UprightBody | readonly Vector3Like[],
  rules: WatcherRules = DEFAULT_WATCHER_RULES,
  options?: QueryOptions,
): BodySighting {
  requireMeter(meter);
  const cone = new ViewCone(view, rules);
  const { darkLux, brightLux, silhouetteShare, closeMetres } = rules;
  const { samples, place, object } = sampleBody(body, cone.eye);
  const query = queryFrom(view, options, object);
  const points: Vector3Like[] = [];
  let [exposed, totalLux, visibility, byOutline] = [0, 0, 0, 0];
  for (const point of samples) {
    const acuity = cone.acuityAt(point);
    if (acuity === 0 || meter.sight.blocked(cone.eye, point, query.ignore)) continue;
    const metres = toEye.subVectors(cone.eye, point).length();
    toEye.normalize();
    const lux = luxToward(meter, point, toEye, query);
    const lit = Math.max(logShare(lux, darkLux, brightLux), metres < closeMetres ? 1 - metres / closeMetres : 0);
    const outline =
      lit < silhouetteShare
        ? silhouetteShare * logShare(backdropLux(meter, point, toEye, rules, query) - lux, darkLux, brightLux)
        : 0;
    exposed++;
    totalLux += lux;
    visibility += acuity * Math.max(lit, outline);
    if (outline > lit) byOutline += acuity * outline;
    if (lit + outline > 0) points.push(plain(point));
  }
  return {
    visibility: visibility / samples.length,
    exposure: exposed / samples.length,
    lux: totalLux / Math.max(exposed, 1),
    isSilhouette: byOutline > visibility / 2,
    place,
    points,
  };
}

function sampleBody(
  body: UprightBody | readonly Vector3Like[],
  eye: Vector3,
): { samples: readonly Vector3Like[]; place: Vector3Like; object?: Object3D } {
  if (Array.isArray(body) && body.length > 0) {
    const sum = new Vector3();
    for (const point of body) {
      requirePoint(point);
      sum.add(point);
    }
    return { samples: body, place: plain(sum.divideScalar(body.length)) };
  }
  const { feet: given, heightMetres = 1.75, widthMetres = 0.4 } = (body ?? {}) as UprightBody;
  if (!given) throw new TypeError('A body is { feet: player }, { feet: point }, or a list of one or more points.');
  const object = 'isObject3D' in Object(given) ? (given as Object3D) : undefined;
  const feet = object?.getWorldPosition(new Vector3()) ?? (given as Vector3Like);
  requirePoint(feet);
  requireAmounts({ heightMetres, widthMetres });
  const across = new Vector3(eye.z - feet.z, 0, feet.x - eye.x).setLength(widthMetres);
  const samples = UPRIGHT_POINTS.map(([aside, up]) => ({
    x: feet.x + across.x * aside,
    y: feet.y + heightMetres * up,
    z: feet.z + across.z * aside,
  }));
  return { samples, place: plain(feet), object };
}

/**
 * The mean illuminance over the disc that a small ball shows to one side. A plane that faced the watcher would be black
 * under a lamp straight overhead, and a body is not.
 */
function luxToward(meter: LightMeter, point: Vector3Like, side: Vector3, query?: QueryOptions): number {
  let total = 0;
  for (const { kind, object, lux } of meter.read(point, null, query).sources) {
    const emitter = kind === 'light' ? meter.lights.emitterOf(object as Light) : undefined;
    if (emitter === undefined || emitter.kind.source === 'fill') {
      total += lux;
      continue;
    }
    if (isLampKind(emitter.kind)) toLight.subVectors(emitter.position, point);
    else toLight.copy(emitter.forward).negate();
    total += lux * lambertPhase(toLight.angleTo(side));
  }
  return total;
}

/** Of a matte ball: 2/3 with the light behind the viewer, 0.21 with it to the side, and 0 against it. */
function lambertPhase(radians: number): number {
  return (2 / (3 * Math.PI)) * (Math.sin(radians) + (Math.PI - radians) * Math.cos(radians));
}

/** The light on the surface that the point is seen against, if there is one within the watcher's range of it. */
function backdropLux(
  meter: LightMeter,
  point: Vector3Like,
  side: Vector3,
  { rangeMetres }: WatcherRules,
  query?: QueryOptions,
): number {
  const hit = meter.raycast(point, behind.copy(point).addScaledVector(side, -rangeMetres), query);
  return hit ? meter.lux(hit.point, hit.normal, query) : 0;
}
