import type { Vector3 } from 'three';

/** A member of a crowd, as a circle seen from above. */
export interface CrowdBody {
  /** The feet. `spread` moves it. */
  readonly position: Vector3;
  /** Above 0. It keeps others away, and not walls. */
  readonly radiusMetres: number;
  /** Of two that overlap, the lighter gives more way. Default 1. */
  readonly mass?: number;
}

/** Bodies in the very same place part in directions that never repeat. */
const GOLDEN_RADIANS = 2.399963;
/** One push travels this many bodies deep in a tick, which keeps a crowd that presses inward from being squashed. */
const PASSES = 4;
/** Bodies this many times their touching distance apart may come to touch within those passes. */
const NEAR = 1.25;

/** The bodies that touch or nearly do, as two indices a pair. Each is held only against those in the squares around it. */
function nearPairs(bodies: readonly CrowdBody[], heightMetres: number): number[] {
  const squareMetres = 2 * NEAR * bodies.reduce((most, { radiusMetres }) => Math.max(most, radiusMetres), 0);
  const keyOf = (column: number, row: number): number => (column & 0x7fff) * 0x8000 + (row & 0x7fff);
  const lastInSquare = new Map<number, number>();
  const earlierInSquare = new Int32Array(bodies.length);
  const pairs: number[] = [];
  for (let i = 0; i < bodies.length; i++) {
    const { position, radiusMetres } = bodies[i];
    const column = Math.floor(position.x / squareMetres);
    const row = Math.floor(position.z / squareMetres);
    for (let near = 0; near < 9; near++) {
      const key = keyOf(column + (near % 3) - 1, row + Math.floor(near / 3) - 1);
      for (let k = lastInSquare.get(key) ?? -1; k >= 0; k = earlierInSquare[k]) {
        const { x, y, z } = bodies[k].position;
        const reach = NEAR * (radiusMetres + bodies[k].radiusMetres);
        if ((x - position.x) ** 2 + (z - position.z) ** 2 < reach ** 2 && Math.abs(y - position.y) < heightMetres)
          pairs.push(i, k);
      }
    }
    earlierInSquare[i] = lastInSquare.get(keyOf(column, row)) ?? -1;
    lastInSquare.set(keyOf(column, row), i);
  }
  return pairs;
}

/** How far each body must move along x and z to be clear of the others, with no regard to walls. */
export function pushesApart(bodies: readonly CrowdBody[], heightMetres: number): Float64Array {
  const pairs = nearPairs(bodies, heightMetres);
  const pushes = new Float64Array(2 * bodies.length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let at = 0; at < pairs.length; at += 2) {
      const i = pairs[at];
      const k = pairs[at + 1];
      const a = bodies[i];
      const b = bodies[k];
      const x = a.position.x - b.position.x + pushes[2 * i] - pushes[2 * k];
      const z = a.position.z - b.position.z + pushes[2 * i + 1] - pushes[2 * k + 1];
      const apart = Math.sqrt(x * x + z * z);
      const overlap = a.radiusMetres + b.radiusMetres - apart;
      if (overlap <= 0) continue;
      const alongX = overlap * (apart > 0 ? x / apart : Math.sin(i * GOLDEN_RADIANS));
      const alongZ = overlap * (apart > 0 ? z / apart : Math.cos(i * GOLDEN_RADIANS));
      const share = (b.mass ?? 1) / ((a.mass ?? 1) + (b.mass ?? 1));
      pushes[2 * i] += alongX * share;
      pushes[2 * i + 1] += alongZ * share;
      pushes[2 * k] += alongX * (share - 1);
      pushes[2 * k + 1] += alongZ * (share - 1);
    }
  }
  return pushes;
}
