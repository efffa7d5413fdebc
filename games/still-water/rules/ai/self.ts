// The past self has the monk's own skills, and each realm's way with light. The soldier burns at sunset, and the captain hides in
// the night. At first light the boy only strikes, and each blow must be parried where his face can be seen.
import type { AttackSpec } from '../attack.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { type Coroutine, hold } from '../fighter.js';
import { burning, ignite, seekSun } from './heat.js';
import { beVulnerable, face, metresToMonk, performAttack, stalk, walkTo } from './moves.js';

const CUT: AttackSpec = { shape: 'cone', metres: 3, half: 1.1, windupTicks: 42, damage: 11, knockbackMetres: 0.5 };
const CRUSH: AttackSpec = { shape: 'circle', metres: 3.1, windupTicks: 48, damage: 18, knockbackMetres: 2.5 };
const DASH: AttackSpec = {
  shape: 'lane',
  metres: 8,
  overrunMetres: 0.8,
  half: 0.9,
  windupTicks: 44,
  damage: 15,
  knockbackMetres: 1.5,
};
const PALM: AttackSpec = { shape: 'cone', metres: 6.5, half: 0.6, windupTicks: 50, damage: 13, knockbackMetres: 5 };
const LAST_ATTACK: AttackSpec = { shape: 'cone', metres: 4, half: 1.3, windupTicks: 0, damage: 14, knockbackMetres: 1 };
const LAST_ACTIONS = [
  ['windRight', 'swingLeft'],
  ['windHigh', 'slam'],
  ['windLeft', 'swingRight'],
] as const;
const PARRIES_TO_WIN = 8;
const HEALING = { ticks: 240, perTick: 0.18 };
/** The boy keeps to the middle, where no lantern reaches, and strikes at whoever comes this near. */
const YOUTH_REACH_METRES = 3.6;

function* combo(demon: Demon, world: DemonWorld): Coroutine {
  yield* stalk(demon, world, demon.rounds % 2 ? 6 : 2.6, 40);
  if (metresToMonk(demon, world) > 3) yield* performAttack(demon, world, DASH, ['crouch', 'rush'], 15);
  yield* stalk(demon, world, 2.6, 0, 120);
  yield* performAttack(demon, world, CUT, ['windRight', 'swingLeft'], 8);
  if (metresToMonk(demon, world) > 4.5) yield* performAttack(demon, world, DASH, ['crouch', 'rush'], 8);
  else yield* performAttack(demon, world, CUT, ['windLeft', 'swingRight'], 8);
  yield* performAttack(demon, world, CRUSH, ['windHigh', 'slam'], 12);
}

const WARRIOR = { radiusMetres: 0.5, metresPerSecond: 3.9, isBoss: true, isHuman: true, knockbackScale: 0.5 };

function* kneelAndRise(demon: Demon, world: DemonWorld): Coroutine {
  yield* beVulnerable(demon, 150);
  ignite(demon);
  yield* performAttack(demon, world, CRUSH, ['windHigh', 'slam'], 12);
  ignite(demon);
  yield* seekSun(demon, world);
}

export const SOLDIER: DemonKind = {
  ...WARRIOR,
  health: 240,
  ...burning({ coolSeconds: 3, heatSeconds: 20 }, (demon, world) => demon.interrupt(kneelAndRise(demon, world))),
  *behaviour(demon, world) {
    yield* combo(demon, world);
    yield* seekSun(demon, world);
  },
};

export const CAPTAIN: DemonKind = {
  ...WARRIOR,
  health: 240,
  guard: ({ action, isLit, isVulnerable }) =>
    action === 'still' ? 'healing' : !isLit ? 'dark' : isVulnerable ? undefined : 'guard',
  onThrown(demon) {
    if (demon.action === 'still') demon.interrupt(beVulnerable(demon, 150));
  },
  *behaviour(demon, world) {
    yield* stalk(demon, world, 5, 25);
    yield* performAttack(demon, world, PALM, ['gather', 'palm'], 20);
    if (demon.rounds % 2 === 0 && demon.health < demon.fullHealth) {
      demon.emit('stillness');
      for (const _ of hold(demon, 'still', HEALING.ticks)) yield demon.loseHealth(-HEALING.perTick);
    } else {
      yield* combo(demon, world);
      yield* beVulnerable(demon, 140);
    }
  },
};

export const YOUTH: DemonKind = {
  ...WARRIOR,
  health: PARRIES_TO_WIN,
  grieves: true,
  knockbackScale: 0,
  guard: () => 'unmet',
  onParried(demon, { emit }) {
    if (demon.isLit) demon.loseHealth(1);
    else emit('glance', demon.position, { guard: 'gloom', demon: demon.name });
    demon.interrupt(hold(demon, 'hurt', 50));
  },
  *behaviour(demon, world) {
    yield* walkTo(demon, world, world.arena?.centre ?? demon.position);
    for (let ticks = world.random(20, 60); ticks > 0 || metresToMonk(demon, world) > YOUTH_REACH_METRES; ticks--) {
      demon.act('idle');
      yield face(demon, world.monk.position);
    }
    const attack = { ...LAST_ATTACK, windupTicks: Math.round(world.random(48, 96)) };
    yield* performAttack(demon, world, attack, LAST_ACTIONS[demon.rounds % 3], 40);
  },
};
