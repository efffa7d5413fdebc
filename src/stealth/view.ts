import { type Light, MathUtils, type Object3D, Vector3, type Vector3Like } from 'three';
import { ignoredIn, type LightMeter, type QueryOptions } from '../meter/light-meter.js';
import { requireAmounts, requireNormal, requirePoint } from '../options/checks.js';
import { requireWatcherRules, type WatcherRules } from './rules.js';

export const EYE_HEIGHT_METRES = 1.6;

/** Where a watcher looks from, and which way, in world space. */
export interface View {
  /** The cone's tip. */
  readonly eye: Vector3Like;
  /** The cone's axis, at any length. */
  readonly forward: Vector3Like;
  /** Whose view it is. Its own meshes do not block it. */
  readonly object?: Object3D;
}

/**
 * The view of an object as it stands now. It faces the way that its `lookAt` turns: +Z, or −Z for a camera.
 * @param eyeHeightMetres Straight up from the object's origin. Give 0 for a head or a camera.
 */
export function viewOf(object: Object3D, eyeHeightMetres = EYE_HEIGHT_METRES): View {
  if (object?.isObject3D !== true) throw new TypeError('viewOf needs a three.js object, such as a guard or its head.');
  requireAmounts({ eyeHeightMetres });
  const eye = object.getWorldPosition(new Vector3());
  eye.y += eyeHeightMetres;
  return { eye: plain(eye), forward: plain(object.getWorldDirection(new Vector3())), object };
}

export function requireMeter(meter: LightMeter): void {
  if (typeof meter?.lux !== 'function') throw new TypeError('The first argument is a LightMeter, such as gloam.meter.');
}

/** A query that also leaves out the watcher's own meshes, and those of the body that it looks at. */
export function queryFrom(view: View, query?: QueryOptions, body?: Object3D): QueryOptions {
  // A light that is listed stops shining, and a searchlight may be the watcher.
  const own = [view.object, body].filter((each) => each !== undefined && !(each as Light).isLight) as Object3D[];
  return { ignore: own.concat(ignoredIn(query) ?? []) };
}

/** A copy that survives JSON, and that the caller's later changes do not reach. */
export function plain({ x, y, z }: Vector3Like): Vector3Like {
  return { x, y, z };
}

/** A view's cone under some rules, whatever stands in it. */
export class ViewCone {
  readonly eye = new Vector3();
  readonly forward = new Vector3();
  private readonly cosEdge: number;

  constructor(
    view: View,
    readonly rules: WatcherRules,
  ) {
    if (!view?.eye || !view.forward) throw new TypeError('A view is { eye, forward }, as viewOf(guard) gives.');
    requirePoint(view.eye);
    requireNormal(view.forward);
    requireWatcherRules(rules);
    this.eye.copy(view.eye);
    this.forward.copy(view.forward).normalize();
    this.cosEdge = Math.cos(rules.halfAngleDegrees * MathUtils.DEG2RAD);
  }

  /** How well a place is seen, from 0 to 1, by its angle and its distance. */
  acuityAt(point: Vector3Like): number {
    const { eye, forward } = this;
    const { rangeMetres, nearMetres, halfAngleDegrees, focusDegrees, peripheralShare } = this.rules;
    const metres = eye.distanceTo(point);
    if (metres >= rangeMetres) return 0;
    const ahead = (point.x - eye.x) * forward.x + (point.y - eye.y) * forward.y + (point.z - eye.z) * forward.z;
    const cosine = metres > 0 ? MathUtils.clamp(ahead / metres, -1, 1) : 1;
    if (cosine < this.cosEdge) return 0;
    const degrees = Math.min(Math.acos(cosine) * MathUtils.RAD2DEG, halfAngleDegrees);
    const aside = degrees > focusDegrees ? (degrees - focusDegrees) / (halfAngleDegrees - focusDegrees) : 0;
    const nearness = metres > nearMetres ? (rangeMetres - metres) / (rangeMetres - nearMetres) : 1;
    return MathUtils.lerp(1, peripheralShare, aside) * nearness;
  }
}

/** From 0 at `low` to 1 at `high`, by ratio, as the eye judges light. */
export function logShare(value: number, low: number, high: number): number {
  return value > low ? Math.min(1, Math.log(value / low) / Math.log(high / low)) : 0;
}
