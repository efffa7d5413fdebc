import { Vector3 } from 'three';
import type { Random } from '../../shared/random.js';
import type { Fixture } from './fixture.js';
import type { Skill } from './input.js';
import { BOON_NAMES, type Boon, skillOf } from './techniques.js';

/** From where the monk stands at a shrine. */
const PLACES = [new Vector3(-1.9, 0, -1.5), new Vector3(0, 0, -2.1), new Vector3(1.9, 0, -1.5)];

/** A boon that floats before a shrine. */
export interface Offering extends Fixture {
  readonly boon: Boon;
}

/** Three boons that are not held, for as many different skills as can be. */
export function offeredBoons(skills: readonly Skill[], held: readonly Boon[], random: Random): [Boon, Vector3][] {
  const known = ['staff', ...skills];
  const shuffled = BOON_NAMES.map((boon) => ({ boon, order: random() }))
    .filter(({ boon }) => known.includes(skillOf(boon)) && !held.includes(boon))
    .sort((a, b) => a.order - b.order)
    .map(({ boon }) => boon);
  const rank = (boon: Boon): number => shuffled.filter((other) => skillOf(other) === skillOf(boon)).indexOf(boon);
  return shuffled
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, PLACES.length)
    .map((boon, i) => [boon, PLACES[i].clone()]);
}
