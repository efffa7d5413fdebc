// Play without a cursor: a stick walks, and the staff and the palm find their own mark.
import { Vector3, type Vector3Like } from 'three';
import { deltaAngle } from '../../shared/ticks.js';
import type { Demon } from '../rules/demon.js';
import { forwardOf, headingTo, metresBetween } from '../rules/fighter.js';
import type { Fixture } from '../rules/fixture.js';
import type { Input } from '../rules/input.js';
import type { Realm } from '../rules/realm.js';

/** The monk closes in on nothing that is further. */
const NOTICE_METRES = 7;
/** While the stick is pushed, only what is within this angle of it can be meant. */
const CONE_HALF_RADIANS = 1;
/** A radian off the way that the monk faces counts as this much further. */
const METRES_PER_RADIAN = 1.2;
/** A boss among its servants counts as this much nearer, for the palm. */
const BOSS_METRES = 2;

export interface Steering {
  readonly move: Vector3Like | undefined;
  /** These are true only on the tick of the press. */
  readonly strike: boolean;
  readonly dash: boolean;
  readonly palm: boolean;
  readonly holdsStrike: boolean;
}

type Mark = Demon | Fixture;

function best<Each extends Mark>(
  { monk }: Realm,
  marks: readonly Each[],
  move: Vector3Like | undefined,
  maxMetres: number,
  bonusMetres = (_: Each): number => 0,
): Each | undefined {
  const heading = move ? Math.atan2(move.x, move.z) : monk.heading;
  let [found, minCost]: [Each | undefined, number] = [undefined, Infinity];
  for (const mark of marks) {
    const metres = metresBetween(monk.position, mark.position) - mark.radiusMetres;
    const radians = Math.abs(deltaAngle(heading, headingTo(monk.position, mark.position)));
    const cost = metres + METRES_PER_RADIAN * radians - bonusMetres(mark);
    if (metres < maxMetres && cost < minCost && (!move || radians < CONE_HALF_RADIANS)) [found, minCost] = [mark, cost];
  }
  return found;
}

/** The input that a stick and buttons mean. Its target is always given, so that it is outlined before it is struck. */
export function steer(realm: Realm, { move, strike, holdsStrike, dash, palm }: Steering): Input {
  const { monk, enemies } = realm;
  const staffMetres = monk.techniques.staff.metres;
  const fixtures = realm.fixtures.filter(
    ({ position, wantsStrike }) =>
      wantsStrike && metresBetween(position, realm.clampToArena(position.clone())) < staffMetres,
  );
  const marks = [...enemies, ...fixtures];
  const mark =
    best(realm, marks, move, NOTICE_METRES) ?? (strike ? best(realm, marks, undefined, staffMetres) : undefined);
  const thrown =
    palm &&
    !dash &&
    best(realm, enemies, move, monk.techniques.palm.metres, ({ kind }) => (kind.isBoss ? BOSS_METRES : 0));
  const ahead = (move ? new Vector3().copy(move).normalize() : forwardOf(monk.heading)).add(monk.position);
  return {
    move,
    point: thrown ? thrown.position : ahead,
    target: mark?.id,
    click: strike && mark !== undefined,
    hold: holdsStrike && enemies.some((enemy) => enemy === mark),
    swing: strike && !mark,
    dash,
    palm,
  };
}
