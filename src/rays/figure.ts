// A figure is the deforming meshes of one body. Nobody stands in their own shadow, or blocks their own sight.
import { emptyBox } from '../scene/affine.js';
import type { PosedBvh } from './posed-bvh.js';
import type { Segment } from './segment.js';

export type Figure = readonly PosedBvh[];

/** A figure blocks nothing that starts or ends within its upright box, widened by this. */
const OWN_MARGIN_METRES = 0.3;

const box = new Float64Array(6);
const [OUTER, INNER, EXACT] = [0, 1, 2];

/** Whether either end of a segment is the figure's own. It poses the figure only for an end near the limit. */
export function ownsAnEnd(figure: Figure, segment: Segment): boolean {
  return holds(figure, segment, OUTER) && (holds(figure, segment, INNER) || holds(figure, segment, EXACT));
}

function holds(figure: Figure, segment: Segment, fit: number): boolean {
  emptyBox(box, 0);
  for (let i = 0; i < figure.length; i++) {
    if (fit === INNER) figure[i].fitInner();
    if (fit === EXACT) figure[i].fitExact();
    const part = fit === OUTER ? figure[i].posed.box : figure[i].ownBox;
    for (let k = 0; k < 3; k++) {
      box[k] = Math.min(box[k], part[k] - OWN_MARGIN_METRES);
      box[k + 3] = Math.max(box[k + 3], part[k + 3] + OWN_MARGIN_METRES);
    }
  }
  for (let end = 0; end < 2; end++) {
    const x = segment.x + end * segment.dx;
    const y = segment.y + end * segment.dy;
    const z = segment.z + end * segment.dz;
    if (x >= box[0] && x <= box[3] && y >= box[1] && y <= box[4] && z >= box[2] && z <= box[5]) return true;
  }
  return false;
}
