import { type Mesh, Vector3, type Vector3Like } from 'three';
import type { Objects } from '../scene/walk.js';
import type { Placements } from './placements.js';
import type { SegmentCaster } from './segment-caster.js';

/** What a meter's `raycast` or `sphereCast` meets. Points and directions are in world space. */
export interface CastHit {
  /** The mesh. */
  readonly object: Mesh;
  /** Where it is met, on its surface. */
  readonly point: Vector3;
  /** Of unit length. For a ray it is the triangle's, on the side that was hit. For a ball it points to the ball's centre. */
  readonly normal: Vector3;
  /** How far the ray, or the ball's centre, has come, in metres. */
  readonly distance: number;
  /** Which instance, for an instanced or batched mesh. */
  readonly instanceId?: number;
}

export function castHit(
  placements: Placements,
  id: number,
  point: Vector3,
  normal: Vector3,
  distance: number,
): CastHit {
  const [object, instanceId] = [placements.meshes[id] as Mesh, placements.instanceIds[id]];
  return instanceId < 0 ? { object, point, normal, distance } : { object, point, normal, distance, instanceId };
}

/** The nearest surface behind which a segment counts as blocked. */
export function firstInSight(
  rays: SegmentCaster,
  placements: Placements,
  from: Vector3Like,
  to: Vector3Like,
  ignore: Objects | undefined,
): CastHit | null {
  rays.segment.between(from, to);
  const hits = rays.findHits('between', ignore).sort((a, b) => a.t - b.t);
  for (const { t, placement, faceNormal } of hits) {
    // Veils add up. The segment keeps its ends, as they decide which figures count, and only its reach is cut.
    rays.segment.reach = Math.min(1, t + 1e-9);
    if (placements.blockers[placement]?.isSeeThrough && !rays.isBlocked(ignore)) continue;
    const travel = new Vector3().subVectors(to, from);
    const normal = new Vector3().copy(faceNormal).normalize();
    if (normal.dot(travel) > 0) normal.negate();
    const distance = travel.multiplyScalar(t).length();
    return castHit(placements, placement, travel.add(from), normal, distance);
  }
  return null;
}
