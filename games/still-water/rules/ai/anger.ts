// Anger charges and erupts. It must be led out of the sun.
import { deltaAngle } from '../../../shared/ticks.js';
import type { AttackSpec } from '../attack.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { type Coroutine, headingTo } from '../fighter.js';
import { burning, ignite, seekSun } from './heat.js';
import { barrage, beVulnerable, lob, metresToMonk, performAttack, stalk } from './moves.js';

const RUSH = { shape: 'lane', overrunMetres: 0.8 } as const;
const BUTT: AttackSpec = { ...RUSH, metres: 6, half: 0.7, windupTicks: 58, damage: 9, knockbackMetres: 1.2 };
const FLARE: AttackSpec = { shape: 'circle', metres: 2.3, windupTicks: 64, damage: 10, knockbackMetres: 1.5 };
const BASH: AttackSpec = {
  shape: 'cone',
  metres: 3.4,
  half: 0.95,
  windupTicks: 52,
  damage: 17,
  knockbackMetres: 3,
  isBlind: true,
};
const CHARGE: AttackSpec = { ...RUSH, metres: 12, half: 1.3, windupTicks: 62, damage: 18, knockbackMetres: 3 };
const POUND: AttackSpec = { shape: 'circle', metres: 3.6, windupTicks: 62, damage: 17, knockbackMetres: 3 };
const SPOUT: AttackSpec = { shape: 'circle', metres: 1.7, windupTicks: 56, damage: 12, isThrown: true };
/** It crosses the whole glade, and only a dash gets through it. */
const ERUPTION: AttackSpec = { shape: 'ring', metres: 26, windupTicks: 66, damage: 22, knockbackMetres: 1.5 };
/** Its roar first blows the monk out to here. From nearer, a dash would cross the middle and meet the ring again. */
const BLAST_METRES = 6.5;
const SLAB_HALF_RADIANS = 1.45;

export const EMBER: DemonKind = {
  health: 60,
  radiusMetres: 0.5,
  metresPerSecond: 3,
  ...burning({ coolSeconds: 0.4, heatSeconds: 4 }),
  *behaviour(demon, world) {
    yield* stalk(demon, world, 4.5, world.random(0, 30));
    if (metresToMonk(demon, world) < 2) yield* performAttack(demon, world, FLARE, ['windHigh', 'slam'], 50);
    else yield* performAttack(demon, world, BUTT, ['crouch', 'rush'], 55);
  },
};

/** It went cold long ago, so shade is nothing to it. It holds a slab before it, and is slow to turn. */
export const GRUDGE: DemonKind = {
  health: 60,
  radiusMetres: 0.7,
  metresPerSecond: 1.6,
  turnRadiansPerSecond: 1.7,
  knockbackScale: 0.3,
  guard: ({ heading, position }, { monk }) =>
    Math.abs(deltaAngle(heading, headingTo(position, monk.position))) < SLAB_HALF_RADIANS ? 'slab' : undefined,
  *behaviour(demon, world) {
    yield* stalk(demon, world, 2.8, 50, 200);
    if (metresToMonk(demon, world) > 3.6) yield* lob(demon, world, SPOUT, world.monk.position, 40);
    else yield* performAttack(demon, world, BASH, ['gather', 'palm'], 75);
  },
};

function* erupt(demon: Demon, world: DemonWorld): Coroutine {
  for (let i = demon.health < demon.fullHealth / 2 ? 2 : 1; i > 0; i--) {
    ignite(demon);
    demon.emit('roar');
    world.monk.knockBackFrom(demon.position, Math.max(0, BLAST_METRES - metresToMonk(demon, world)));
    yield* performAttack(demon, world, ERUPTION, ['roar', 'slam'], 25);
  }
  ignite(demon);
}

function* goOutAndFlareUp(demon: Demon, world: DemonWorld): Coroutine {
  yield* beVulnerable(demon, 220);
  yield* erupt(demon, world);
  yield* seekSun(demon, world);
}

export const ANGER: DemonKind = {
  health: 560,
  radiusMetres: 1.1,
  metresPerSecond: 2.8,
  isBoss: true,
  knockbackScale: 0,
  ...burning({ coolSeconds: 2.1, heatSeconds: 45 }, (demon, world) => demon.interrupt(goOutAndFlareUp(demon, world))),
  *behaviour(demon, world) {
    yield* stalk(demon, world, 9, 35);
    if (metresToMonk(demon, world) < 3.2) yield* performAttack(demon, world, POUND, ['windHigh', 'slam'], 30);
    else yield* performAttack(demon, world, CHARGE, ['crouch', 'rush'], 35);
    yield* seekSun(demon, world);
    if (demon.rounds % 3 === 0 && demon.health < demon.fullHealth / 2) yield* barrage(demon, world, SPOUT, 3, 40);
    // Left in the sun, it boils over.
    if (demon.rounds % 4 === 0 && demon.heat === 1) yield* erupt(demon, world);
  },
};
