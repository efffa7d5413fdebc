// What any demon can do.
import { Vector3 } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import { Attack, type AttackSpec, RUSH_METRES_PER_SECOND } from '../attack.js';
import type { Demon, DemonWorld } from '../demon.js';
import { type Action, type Coroutine, forwardOf, headingTo, hold, metresBetween } from '../fighter.js';

const TURN_RADIANS_PER_SECOND = 7;
/** Lesser demons wait while this many telegraphs are on the ground. */
const MAX_TELEGRAPHS = 3;
/** A demon circles the monk at this fraction of its speed. */
const STRAFE_SCALE = 0.4;
/** After this long in range, or nearly, it attacks over whatever stands between. Else it could be led round a post for ever. */
const [BAFFLED_TICKS, BAFFLED_METRES] = [150, 0.6];
const HEMMED_IN_TICKS = 16;
const NOWHERE = new Vector3();
const [MIN_LANE_METRES, LEAD_METRES] = [3, 3.6];
/** What the gentler setting multiplies each attack's figures by. */
export const GENTLE = { windup: 1.35, damage: 0.5 };

/** Changes the way that a demon would take. */
export type Steering = (direction: Vector3) => Vector3;

export function metresToMonk(demon: Demon, { monk }: DemonWorld): number {
  return metresBetween(demon.position, monk.position);
}

/** Where a monk who keeps going will be, as something thrown lands. */
export function aheadOfMonk({ monk, ground }: DemonWorld): Vector3 {
  const place = monk.position.clone();
  if (monk.action === 'walk') ground.slide(place, forwardOf(monk.heading).multiplyScalar(LEAD_METRES));
  return place;
}

export function* beVulnerable(demon: Demon, ticks: number): Coroutine {
  demon.isVulnerable = true;
  demon.emit('open');
  yield* hold(demon, 'spent', ticks);
  demon.isVulnerable = false;
}

export function face(demon: Demon, place: Vector3): void {
  demon.turnTo(headingTo(demon.position, place), demon.kind.turnRadiansPerSecond ?? TURN_RADIANS_PER_SECOND);
}

export function walk(demon: Demon, world: DemonWorld, direction: Vector3, faced = world.monk.position): void {
  demon.act(direction.lengthSq() > 0.01 ? 'walk' : 'idle');
  face(demon, faced);
  if (demon.action === 'walk')
    world.ground.slide(demon.position, direction.multiplyScalar(demon.kind.metresPerSecond * TICK_SECONDS));
}

/** Walks round obstacles, facing the way that it goes, for as long as it `persists`. */
export function* walkTo(
  demon: Demon,
  world: DemonWorld,
  goal: Vector3,
  persists = (): boolean => true,
  paceScale = 1,
): Coroutine {
  const { position, kind } = demon;
  for (const corner of world.ground.findPath(position, goal).points.slice(1)) {
    // Another body may stand in the way.
    let ticksLeft = (1.5 * metresBetween(position, corner)) / (kind.metresPerSecond * TICK_SECONDS);
    while (ticksLeft-- > 0 && metresBetween(position, corner) > 0.15 && persists()) {
      walk(demon, world, new Vector3().subVectors(corner, position).setY(0).setLength(paceScale), corner);
      yield;
    }
  }
}

/** Closes to a distance, and circles there until its turn comes, or for as long as its patience lasts. */
export function* stalk(
  demon: Demon,
  world: DemonWorld,
  metres: number,
  minTicks: number,
  maxTicks = Infinity,
  steer?: Steering,
): Coroutine {
  for (let [tick, ticksInRange] = [0, 0]; tick < maxTicks; tick++) {
    const gap = metresToMonk(demon, world) - metres;
    if (gap < BAFFLED_METRES) ticksInRange++;
    const isNear =
      ticksInRange > BAFFLED_TICKS
        ? gap < BAFFLED_METRES
        : gap < 0 && world.ground.isClear(demon.position, world.monk.position);
    if (isNear && tick >= minTicks && (demon.kind.isBoss || world.attacks.length < MAX_TELEGRAPHS)) return;
    const direction = world.crowd.wayFrom(demon.position);
    const strafe = demon.id % 2 ? STRAFE_SCALE : -STRAFE_SCALE;
    if (isNear) direction.set(-direction.z * strafe, 0, direction.x * strafe);
    const from = demon.position.clone();
    walk(demon, world, steer?.(direction) ?? direction);
    const step = demon.position.clone().sub(from);
    yield;
    // One that has been pushed back by half its step waits, or the back of a crowd would crush the front.
    const isHemmedIn = !demon.kind.isBoss && from.subVectors(demon.position, from).dot(step) < step.lengthSq() / 2;
    for (const until = tick + (isHemmedIn ? HEMMED_IN_TICKS : 0); tick < until; tick++)
      yield walk(demon, world, NOWHERE);
  }
}

/** Lays a telegraph at a place, or before the demon. */
export function telegraph(demon: Demon, world: DemonWorld, spec: AttackSpec, place = demon.position): Attack {
  const { windup, damage } = world.isGentle ? GENTLE : { windup: 1, damage: 1 };
  const lane = Math.max(MIN_LANE_METRES, metresToMonk(demon, world) + (spec.overrunMetres ?? Infinity));
  const attack = new Attack(
    {
      ...spec,
      metres: Math.min(spec.metres, lane),
      windupTicks: Math.round(windup * spec.windupTicks),
      damage: damage * spec.damage,
    },
    demon,
    place.clone(),
    spec.isBlind ? demon.heading : headingTo(demon.position, world.monk.position),
  );
  world.attacks.push(attack);
  world.emit('telegraph', place, { attack, demon: demon.name });
  return attack;
}

export function* performAttack(
  demon: Demon,
  world: DemonWorld,
  spec: AttackSpec,
  [windup, strike]: readonly [Action, Action],
  recoveryTicks: number,
): Coroutine {
  const attack = telegraph(demon, world, spec);
  demon.act(windup, attack.spec.windupTicks - 1);
  for (let tick = 1; tick < attack.spec.windupTicks; tick++) {
    demon.turnTo(attack.heading, 2 * TURN_RADIANS_PER_SECOND);
    yield;
  }
  if (spec.shape === 'lane') demon.act(strike, Math.ceil(attack.spec.metres / (RUSH_METRES_PER_SECOND * TICK_SECONDS)));
  while (spec.shape === 'lane' && !attack.isOver) {
    world.ground.slide(demon.position, forwardOf(attack.heading).multiplyScalar(RUSH_METRES_PER_SECOND * TICK_SECONDS));
    yield;
  }
  yield* hold(demon, spec.shape === 'lane' ? 'skid' : strike, recoveryTicks);
}

/** Throws something at a place. The demon is free again before it lands. */
export function* lob(demon: Demon, world: DemonWorld, spec: AttackSpec, place: Vector3, restTicks: number): Coroutine {
  telegraph(demon, world, spec, place);
  yield* hold(demon, 'windHigh', 24);
  yield* hold(demon, 'slam', restTicks);
}

/** Lays telegraphs under the monk and ahead, by turns, so that neither standing nor running straight will do. */
export function* barrage(
  demon: Demon,
  world: DemonWorld,
  spec: AttackSpec,
  count: number,
  gapTicks: number,
): Coroutine {
  for (let i = 0; i < count; i++) {
    telegraph(demon, world, spec, i % 2 ? aheadOfMonk(world) : world.monk.position);
    yield* hold(demon, 'roar', gapTicks);
  }
}
