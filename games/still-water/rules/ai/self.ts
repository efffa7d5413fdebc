// The past self, who has the monk's own skills: first the staff and the dash, then the palm and stillness. At last they
// only strike, and each attack must be parried.
import type { AttackSpec } from '../attack.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { type Coroutine, hold } from '../fighter.js';
import { beVulnerable, metresToMonk, performAttack, stalk } from './moves.js';

const CUT: AttackSpec = { shape: 'cone', metres: 3, half: 1.1, windupTicks: 42, damage: 11, knockbackMetres: 0.5 };
const CRUSH: AttackSpec = { shape: 'circle', metres: 3.1, windupTicks: 48, damage: 18, knockbackMetres: 2.5 };
const DASH: AttackSpec = { shape: 'lane', metres: 7.5, half: 0.9, windupTicks: 44, damage: 15, knockbackMetres: 1.5 };
const PALM: AttackSpec = { shape: 'cone', metres: 6.5, half: 0.6, windupTicks: 50, damage: 13, knockbackMetres: 5 };
const LAST_ATTACK: AttackSpec = { shape: 'cone', metres: 4, half: 1.3, windupTicks: 0, damage: 14, knockbackMetres: 1 };
const PARRIES_TO_WIN = 8;
const HEALED_PER_TICK = 0.3;

function* combo(demon: Demon, world: DemonWorld): Coroutine {
  yield* performAttack(demon, world, CUT, ['windRight', 'swingLeft'], 8);
  if (metresToMonk(demon, world) > 4.5) yield* performAttack(demon, world, DASH, ['crouch', 'rush'], 8);
  else yield* performAttack(demon, world, CUT, ['windLeft', 'swingRight'], 8);
  yield* performAttack(demon, world, CRUSH, ['windHigh', 'slam'], 12);
  yield* beVulnerable(demon, world, 110);
}

function* fight(demon: Demon, world: DemonWorld): Coroutine {
  yield* stalk(demon, world, demon.rounds % 2 ? 6 : 2.6, 40);
  if (metresToMonk(demon, world) > 3) yield* performAttack(demon, world, DASH, ['crouch', 'rush'], 15);
  yield* stalk(demon, world, 2.6, 0, 120);
  yield* combo(demon, world);
}

const WARRIOR = { radiusMetres: 0.5, metresPerSecond: 3.9, isBoss: true, isHuman: true, knockbackScale: 0.5 };
const guarded: DemonKind['damageScale'] = ({ isVulnerable }) => (isVulnerable ? 1 : 0);

export const SOLDIER: DemonKind = { ...WARRIOR, health: 240, damageScale: guarded, behaviour: fight };

export const CAPTAIN: DemonKind = {
  ...WARRIOR,
  health: 280,
  damageScale: guarded,
  onTick(demon, world) {
    if (demon.action === 'still' && demon.knockback.length() > 1) demon.interrupt(beVulnerable(demon, world, 130));
  },
  *behaviour(demon, world) {
    yield* stalk(demon, world, 5, 25);
    yield* performAttack(demon, world, PALM, ['gather', 'palm'], 20);
    if (demon.rounds % 2 === 0 && demon.health < demon.fullHealth) {
      world.emit('stillness', demon.position);
      for (let tick = 0; tick < 240; tick++) {
        demon.loseHealth(-HEALED_PER_TICK);
        yield* hold(demon, 'still', 1);
      }
    } else yield* fight(demon, world);
  },
};

export const YOUTH: DemonKind = {
  ...WARRIOR,
  health: PARRIES_TO_WIN,
  damageScale: () => 0,
  onParried(demon) {
    demon.loseHealth(1);
    demon.interrupt(hold(demon, 'hurt', 50));
  },
  *behaviour(demon, world) {
    yield* stalk(demon, world, 2.4, world.random(20, 60));
    const actions = (
      [
        ['windRight', 'swingLeft'],
        ['windHigh', 'slam'],
        ['windLeft', 'swingRight'],
      ] as const
    )[demon.rounds % 3];
    yield* performAttack(demon, world, { ...LAST_ATTACK, windupTicks: Math.round(world.random(48, 96)) }, actions, 40);
  },
};
