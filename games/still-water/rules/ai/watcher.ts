// Fear watches. One stroke ends a watcher, if it has not seen the monk coming.
import type { Vector3 } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { type Coroutine, hold, metresBetween } from '../fighter.js';
import { Gaze } from '../light/gaze.js';
import { HAND } from './fear.js';
import { aheadOfMonk, face, lob, walkTo } from './moves.js';

const PEER = { ticks: 170, radians: 0.8 };
const [STARE_TICKS, THROWS] = [40, 3];
const FLIGHT = { ticks: 150, paceScale: 2.6 };

const gazeOf = (demon: Demon): Gaze => demon.gaze as Gaze;
const levelOf = (demon: Demon): string => gazeOf(demon).watcher.level;

function* patrol(demon: Demon, world: DemonWorld): Coroutine {
  const isUnaware = (): boolean => levelOf(demon) === 'unaware';
  const { beat } = demon;
  const far = world.arena?.spots.filter((spot) => metresBetween(spot, demon.position) > 5) ?? [];
  const goal = beat ? beat[demon.rounds % beat.length] : far[Math.floor(world.random(0, far.length))];
  yield* walkTo(demon, world, goal ?? demon.position, isUnaware);
  demon.act('peer', PEER.ticks);
  const radiansPerTick = (2 * Math.PI) / PEER.ticks;
  for (let tick = 0; tick < PEER.ticks && isUnaware(); tick++) {
    demon.heading += PEER.radians * radiansPerTick * Math.cos(radiansPerTick * tick);
    yield;
  }
}

function* stare(demon: Demon, ticks: number): Coroutine {
  demon.act('peer');
  for (let tick = 0; tick < ticks; tick++) {
    const { lead } = gazeOf(demon).watcher;
    if (lead) face(demon, lead.place as Vector3);
    yield;
  }
}

/** It throws until it loses the monk or its nerve. Then it shuts its eye, and scuttles off. */
function* panic(demon: Demon, world: DemonWorld): Coroutine {
  const { monk } = world;
  const gaze = gazeOf(demon);
  for (let i = 0; i < THROWS; i++) {
    if (metresBetween(gaze.watcher.lastSeen ?? demon.position, monk.position) < 1)
      yield* lob(demon, world, HAND, aheadOfMonk(world), 16);
    yield* stare(demon, STARE_TICKS);
    if (levelOf(demon) !== 'alerted') return;
  }
  gaze.shutTicks = FLIGHT.ticks;
  const away = (demon.beat ?? world.arena?.spots ?? [demon.position]).reduce((best, spot) =>
    metresBetween(spot, monk.position) > metresBetween(best, monk.position) ? spot : best,
  );
  yield* walkTo(demon, world, away, () => gaze.shutTicks > 0, FLIGHT.paceScale);
  yield* hold(demon, 'spent', gaze.shutTicks);
}

export const WATCHER: DemonKind = {
  health: 1,
  radiusMetres: 0.5,
  metresPerSecond: 1.5,
  turnRadiansPerSecond: 2.4,
  knockbackScale: 0.6,
  guard: (demon, _world, type) =>
    type === 'staff' && ['unaware', 'suspicious'].includes(levelOf(demon)) ? undefined : 'seen',
  onRise(demon, { scene }) {
    demon.gaze = new Gaze(scene);
    demon.gaze.place(demon.position, demon.heading, 0);
  },
  onTick(demon, { meter, monk }) {
    for (const level of gazeOf(demon).look(meter, monk.position)) {
      if (level === 'suspicious') demon.emit('notice');
      if (level !== 'alerted') continue;
      demon.emit('alarm');
      demon.interrupt(hold(demon, 'roar', 0.4 / TICK_SECONDS));
    }
  },
  *behaviour(demon, world) {
    const level = levelOf(demon);
    yield* level === 'unaware' ? patrol(demon, world) : level === 'alerted' ? panic(demon, world) : stare(demon, 10);
  },
};
