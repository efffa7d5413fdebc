import { Vector3 } from 'three';
import { seededRandom } from '../games/shared/random.js';
import type { Toxin } from '../src/index.js';
import { THINNEST_UNSAFE } from '../src/toxin/drift.js';

export const TICK = 1 / 60;
export const HALF_A_SECOND = 30;

export interface Audit {
  /** The longest run in which a node had any fog though safe, or less than unsafe floor has though unsafe. */
  readonly longestWrongTicks: number;
  /** How often a node's safety changed, by the meter. */
  readonly changeCount: number;
  /** Ticks that ended with work waiting. */
  readonly lateTicks: number;
}

/** Plays a scene, and in every tick holds the toxin's density against the meter at randomly chosen nodes. */
export function playAudited(
  toxin: Toxin,
  step: (tick: number) => void,
  { ticks, nodeCount, seed }: Record<'ticks' | 'nodeCount' | 'seed', number>,
): Audit {
  const { meter, field } = toxin;
  const { grid } = field;
  const random = seededRandom(seed);
  const watched = Array.from({ length: nodeCount }, () => {
    const [i, j] = [grid.columns, grid.rows].map((count) => Math.floor(random(0, count)));
    return { node: j * grid.columns + i, feet: new Vector3(grid.x(i), 0, grid.z(j)), wasSafe: false, wrongTicks: 0 };
  });
  let [longestWrongTicks, changeCount, lateTicks] = [0, 0, 0];
  for (let tick = 0; tick < ticks; tick++) {
    step(tick);
    meter.update();
    toxin.update(TICK);
    if (!toxin.isCurrent) lateTicks++;
    for (const place of watched) {
      const { density, floorMetres } = field.read(place.node);
      const isSafe = meter.safetyLux(place.feet.setY(floorMetres)) >= toxin.safeLux;
      const isWrong = isSafe ? density > 0 : density < THINNEST_UNSAFE - 1e-6;
      if (isSafe !== place.wasSafe) [place.wrongTicks, changeCount] = [0, changeCount + Number(tick > 0)];
      place.wasSafe = isSafe;
      place.wrongTicks = isWrong ? place.wrongTicks + 1 : 0;
      longestWrongTicks = Math.max(longestWrongTicks, place.wrongTicks);
    }
  }
  return { longestWrongTicks, changeCount, lateTicks };
}
