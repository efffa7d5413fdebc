// A closed hood on a rect light. Four planes bound the beam. Each joins an edge of the panel to the opposite edge of the
// mouth, as docs/images/barn-doors.svg shows. Planes along the flaps would cut off real light.

import type { Vector3 } from 'three';
import { WORLD_LIMIT_METRES } from '../options/checks.js';
import type { BarnDoors } from '../scene/tags.js';
import type { Emitter } from './emitter.js';
import type { Ball } from './light-kind.js';
import type { OutlinePen } from './outline-pen.js';

/** Returns what is wrong with them, if anything is. */
export function describeDoors({ angle, length }: BarnDoors, out: Emitter): string | undefined {
  if (!(angle >= 0 && angle <= 90 && length >= 0 && length <= WORLD_LIMIT_METRES))
    return 'its barn doors need an angle from 0 to 90 degrees and a length of 0 or more';
  if (angle < 90) {
    out.doorDepthMetres = length * Math.cos((angle * Math.PI) / 180);
    out.doorFlareMetres = length * Math.sin((angle * Math.PI) / 180);
  }
  return undefined;
}

/** Of a pair of the bounding planes, in metres sideways for each metre ahead. */
export function doorSlope(emitter: Emitter, halfSizeMetres: number): number {
  return (2 * halfSizeMetres + emitter.doorFlareMetres) / emitter.doorDepthMetres;
}

export function doorSpread(emitter: Emitter): [number, number] {
  if (emitter.doorDepthMetres === 0) return [Infinity, Infinity];
  return [doorSlope(emitter, emitter.halfWidthMetres), doorSlope(emitter, emitter.halfHeightMetres)];
}

/** Whether a ball lies wholly beyond the mouth, and outside one of the planes. */
export function isBesideDoors(emitter: Emitter, { center, radius }: Ball): boolean {
  const { position, forward, right, up } = emitter;
  const x = center.x - position.x;
  const y = center.y - position.y;
  const z = center.z - position.z;
  const ahead = x * forward.x + y * forward.y + z * forward.z;
  if (emitter.doorDepthMetres === 0 || ahead - radius < emitter.doorDepthMetres) return false;
  for (let axis = 0; axis < 2; axis++) {
    const direction = axis === 0 ? right : up;
    const halfSize = axis === 0 ? emitter.halfWidthMetres : emitter.halfHeightMetres;
    const slope = doorSlope(emitter, halfSize);
    const outside = Math.abs(x * direction.x + y * direction.y + z * direction.z) + halfSize - slope * ahead;
    if (outside > radius * Math.sqrt(1 + slope * slope)) return true;
  }
  return false;
}

/** The mouth and the planes, which are drawn until the farthest corner between them is out of reach. */
export function doorOutline(emitter: Emitter, pen: OutlinePen, panel: readonly Vector3[]): Vector3[][] {
  const { halfWidthMetres, halfHeightMetres, doorDepthMetres, doorFlareMetres } = emitter;
  const [slopeX, slopeY] = doorSpread(emitter);
  const planesAt = (z: number): Vector3[] => pen.frame(slopeX * z - halfWidthMetres, slopeY * z - halfHeightMetres, z);
  const mouth = pen.frame(halfWidthMetres + doorFlareMetres, halfHeightMetres + doorFlareMetres, doorDepthMetres);
  const farZ = Math.max(2 * doorDepthMetres, pen.radiusMetres / Math.hypot(1, slopeX, slopeY));
  const far = planesAt(farZ);
  return [mouth, planesAt((doorDepthMetres + farZ) / 2), far, ...panel.map((corner, i) => [corner, mouth[i], far[i]])];
}
