// What any demon can do.
import type { Vector3 } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import { Attack, type AttackSpec, RUSH_METRES_PER_SECOND } from '../attack.js';
import type { Demon, DemonWorld } from '../demon.js';
import { type Action, type Coroutine, forwardOf, headingTo, hold, metresBetween } from '../fighter.js';

const TURN_RADIANS_PER_SECOND = 7;
/** Lesser demons wait while this many telegraphs are on the ground. */
const MAX_TELEGRAPHS = 3;
/** A demon circles the monk at this fraction of its speed. */
const STRAFE_SCALE = 0.4;

/** Changes the way that a demon would take. */
export type Steering = (direction: Vector3) => Vector3;

export function metresToMonk(demon: Demon, { monk }: DemonWorld): number {
  return metresBetween(demon.position, monk.position);
}

export function* beVulnerable(demon: Demon, world: DemonWorld, ticks: number): Coroutine {
  demon.isVulnerable = true;
  world.emit('open', demon.position);
  yield* hold(demon, 'spent', ticks);
  demon.isVulnerable = false;
}

export function walk(demon: Demon, world: DemonWorld, direction: Vector3): void {
  demon.action = direction.lengthSq() > 0.01 ? 'walk' : 'idle';
  demon.turnTo(headingTo(demon.position, world.monk.position), TURN_RADIANS_PER_SECOND);
  if (demon.action === 'walk')
    world.ground.slide(demon.position, direction.multiplyScalar(demon.kind.metresPerSecond * TICK_SECONDS));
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
  for (let tick = 0; tick < maxTicks; tick++) {
    const gap = metresToMonk(demon, world) - metres;
    const isNear = gap < 0 && world.ground.isClear(demon.position, world.monk.position);
    if (isNear && tick >= minTicks && (demon.kind.isBoss || world.attacks.length < MAX_TELEGRAPHS)) return;
    const direction = world.crowd.wayFrom(demon.position);
    const strafe = demon.id % 2 ? STRAFE_SCALE : -STRAFE_SCALE;
    if (isNear) direction.set(-direction.z * strafe, 0, direction.x * strafe);
    walk(demon, world, steer?.(direction) ?? direction);
    yield;
  }
}

/** Lays a telegraph at a place, or before the demon. */
export function telegraph(demon: Demon, world: DemonWorld, spec: AttackSpec, place = demon.position): Attack {
  const attack = new Attack(spec, demon, place.clone(), headingTo(demon.position, world.monk.position));
  world.attacks.push(attack);
  world.emit('telegraph', place, attack);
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
  demon.action = windup;
  for (let tick = 1; tick < spec.windupTicks; tick++) {
    demon.turnTo(attack.heading, 2 * TURN_RADIANS_PER_SECOND);
    yield;
  }
  demon.action = strike;
  while (spec.shape === 'lane' && !attack.isOver) {
    world.ground.slide(demon.position, forwardOf(attack.heading).multiplyScalar(RUSH_METRES_PER_SECOND * TICK_SECONDS));
    yield;
  }
  yield* hold(demon, spec.shape === 'lane' ? 'crouch' : strike, recoveryTicks);
}

/** Lays telegraphs under the monk, one after another, so that they must keep moving. */
export function* barrage(
  demon: Demon,
  world: DemonWorld,
  spec: AttackSpec,
  count: number,
  gapTicks: number,
): Coroutine {
  for (let i = 0; i < count; i++) {
    telegraph(demon, world, spec, world.monk.position);
    yield* hold(demon, 'roar', gapTicks);
  }
}
