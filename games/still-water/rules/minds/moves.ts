// What any demon can do.
import type { Vector3 } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import { Blow, type BlowPlan, RUSH_METRES_PER_SECOND } from '../blow.js';
import type { Demon, DemonWorld } from '../demon.js';
import { type Act, type Conduct, forwardOf, headingTo, hold, metresBetween } from '../fighter.js';

const TURN_RADIANS_PER_SECOND = 7;
/** Lesser demons wait while this many signs are on the ground. */
const MOST_SIGNS = 3;

/** Changes the way that a demon would take. */
export type Steering = (way: Vector3) => Vector3;

export function metresToMonk(demon: Demon, { monk }: DemonWorld): number {
  return metresBetween(demon.position, monk.position);
}

export function* lieOpen(demon: Demon, world: DemonWorld, ticks: number): Conduct {
  demon.isOpen = true;
  world.tell('open', demon.position);
  yield* hold(demon, 'spent', ticks);
  demon.isOpen = false;
}

export function walk(demon: Demon, world: DemonWorld, way: Vector3): void {
  demon.act = way.lengthSq() > 0.01 ? 'walk' : 'idle';
  demon.turnTo(headingTo(demon.position, world.monk.position), TURN_RADIANS_PER_SECOND);
  if (demon.act === 'walk')
    world.ground.slide(demon.position, way.multiplyScalar(demon.kind.metresPerSecond * TICK_SECONDS));
}

/** Closes to a distance, and circles there until its turn comes, or for as long as its patience lasts. */
export function* stalk(
  demon: Demon,
  world: DemonWorld,
  metres: number,
  leastTicks: number,
  mostTicks = Infinity,
  steer?: Steering,
): Conduct {
  for (let tick = 0; tick < mostTicks; tick++) {
    const gap = metresToMonk(demon, world) - metres;
    const isNear = gap < 0 && world.ground.isClear(demon.position, world.monk.position);
    if (isNear && tick >= leastTicks && (demon.kind.isGreat || world.blows.length < MOST_SIGNS)) return;
    const way = world.crowd.wayFrom(demon.position);
    const round = demon.id % 2 ? 0.4 : -0.4;
    if (isNear) way.set(-way.z * round, 0, way.x * round);
    walk(demon, world, steer?.(way) ?? way);
    yield;
  }
}

/** Lays a sign at a place, or before the demon. */
export function threaten(demon: Demon, world: DemonWorld, plan: BlowPlan, place = demon.position): Blow {
  const blow = new Blow(plan, demon, place.clone(), headingTo(demon.position, world.monk.position));
  world.blows.push(blow);
  world.tell('sign', place, blow);
  return blow;
}

export function* attack(
  demon: Demon,
  world: DemonWorld,
  plan: BlowPlan,
  [wind, strike]: readonly [Act, Act],
  afterTicks: number,
): Conduct {
  const blow = threaten(demon, world, plan);
  demon.act = wind;
  for (let tick = 1; tick < plan.windTicks; tick++) {
    demon.turnTo(blow.heading, 2 * TURN_RADIANS_PER_SECOND);
    yield;
  }
  demon.act = strike;
  while (plan.shape === 'lane' && !blow.isOver) {
    world.ground.slide(demon.position, forwardOf(blow.heading).multiplyScalar(RUSH_METRES_PER_SECOND * TICK_SECONDS));
    yield;
  }
  yield* hold(demon, plan.shape === 'lane' ? 'crouch' : strike, afterTicks);
}

/** Lays signs under the monk, one after another, so that they must keep moving. */
export function* hound(demon: Demon, world: DemonWorld, plan: BlowPlan, count: number, gapTicks: number): Conduct {
  for (let i = 0; i < count; i++) {
    threaten(demon, world, plan, world.monk.position);
    yield* hold(demon, 'roar', gapTicks);
  }
}
