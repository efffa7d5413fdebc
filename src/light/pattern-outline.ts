// What helpers draw of a profile and of a cookie.
import type { Vector3 } from 'three';
import { Beam } from './beam.js';
import type { Emitter } from './emitter.js';
import { rangeWindow } from './photometry.js';

const MERIDIANS = 12;
const RINGS = 4;
const PATH_STEPS = 60;
const COOKIE_CELLS = 48;

/** The surface on which a lamp with a profile alone falls to `lux`, as meridians and rings. */
export function profileOutline(emitter: Emitter, lux: number, maxMetres: number): Vector3[][] {
  const { position, brightness, rangeMetres, decay } = emitter;
  const beam = new Beam(Object.assign(emitter.clone(), { cookie: undefined }));
  const pointAt = (shareOfAngle: number, shareOfTurn: number): Vector3 => {
    const direction = beam.directionAt(shareOfAngle * beam.halfAngleRadians, 2 * Math.PI * shareOfTurn);
    const candela = brightness * beam.shareToward(direction);
    let [lit, dark] = [0, Math.min(rangeMetres, maxMetres)];
    for (let halving = 0; halving < 16; halving++) {
      const metres = (lit + dark) / 2;
      if (candela * rangeWindow(metres ** 2, rangeMetres) >= lux * metres ** decay) lit = metres;
      else dark = metres;
    }
    return direction.multiplyScalar(lit).add(position);
  };
  const path = (at: (along: number) => Vector3): Vector3[] =>
    Array.from({ length: PATH_STEPS + 1 }, (_, i) => at(i / PATH_STEPS));
  return [
    ...Array.from({ length: MERIDIANS }, (_, i) => path((along) => pointAt(along, i / MERIDIANS))),
    ...Array.from({ length: RINGS }, (_, i) => path((along) => pointAt((i + 1) / (RINGS + 1), along))),
  ];
}

/** The contour at which a cookie's beam has half of its peak, by marching squares, on a sphere about the light. */
export function cookieOutline(emitter: Emitter, radiusMetres: number): Vector3[][] {
  const { position, right, up, forward, cookieTangentX, cookieTangentY } = emitter;
  const beam = new Beam(emitter);
  const nodes = Array.from({ length: COOKIE_CELLS ** 2 }, (_, i) => {
    const [x, y] = [i % COOKIE_CELLS, Math.floor(i / COOKIE_CELLS)].map((at) => (2 * at + 1) / COOKIE_CELLS - 1);
    const direction = forward
      .clone()
      .addScaledVector(right, x * cookieTangentX)
      .addScaledVector(up, y * cookieTangentY)
      .normalize();
    return { direction, share: beam.shareToward(direction) };
  });
  const level = Math.max(...nodes.map(({ share }) => share)) / 2;
  return nodes.flatMap((_, i) => {
    if (i % COOKIE_CELLS === 0 || i < COOKIE_CELLS) return [];
    const corners = [i, i - 1, i - 1 - COOKIE_CELLS, i - COOKIE_CELLS].map((at) => nodes[at]);
    const crossings = corners.flatMap((from, side) => {
      const to = corners[(side + 1) % 4];
      if (from.share > level === to.share > level) return [];
      const direction = from.direction.clone().lerp(to.direction, (level - from.share) / (to.share - from.share));
      return direction.setLength(radiusMetres).add(position);
    });
    return [crossings.slice(0, 2), crossings.slice(2)].filter(({ length }) => length > 0);
  });
}
