// The past self, who has the monk's own skills: first the staff and the dash, then the palm and stillness. At last they
// only strike, and each blow must be met.
import type { BlowPlan } from '../blow.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { type Conduct, hold } from '../fighter.js';
import { attack, lieOpen, metresToMonk, stalk } from './moves.js';

const CUT: BlowPlan = { shape: 'cone', metres: 3, half: 1.1, windTicks: 42, damage: 11, knockMetres: 0.5 };
const CRUSH: BlowPlan = { shape: 'circle', metres: 3.1, windTicks: 48, damage: 18, knockMetres: 2.5 };
const DASH: BlowPlan = { shape: 'lane', metres: 7.5, half: 0.9, windTicks: 44, damage: 15, knockMetres: 1.5 };
const PALM: BlowPlan = { shape: 'cone', metres: 6.5, half: 0.6, windTicks: 50, damage: 13, knockMetres: 5 };
const LAST_BLOW: BlowPlan = { shape: 'cone', metres: 4, half: 1.3, windTicks: 0, damage: 14, knockMetres: 1 };
const BLOWS_TO_MEET = 8;
const HEALED_PER_TICK = 0.3;

function* combination(demon: Demon, world: DemonWorld): Conduct {
  yield* attack(demon, world, CUT, ['windRight', 'swingLeft'], 8);
  if (metresToMonk(demon, world) > 4.5) yield* attack(demon, world, DASH, ['crouch', 'rush'], 8);
  else yield* attack(demon, world, CUT, ['windLeft', 'swingRight'], 8);
  yield* attack(demon, world, CRUSH, ['windHigh', 'slam'], 12);
  yield* lieOpen(demon, world, 110);
}

function* fight(demon: Demon, world: DemonWorld): Conduct {
  yield* stalk(demon, world, demon.rounds % 2 ? 6 : 2.6, 40);
  if (metresToMonk(demon, world) > 3) yield* attack(demon, world, DASH, ['crouch', 'rush'], 15);
  yield* stalk(demon, world, 2.6, 0, 120);
  yield* combination(demon, world);
}

const WARRIOR = { radiusMetres: 0.5, metresPerSecond: 3.9, isGreat: true, isHuman: true, thrownShare: 0.5 };
const guarded: DemonKind['share'] = ({ isOpen }) => (isOpen ? 1 : 0);

export const SOLDIER: DemonKind = { ...WARRIOR, health: 240, share: guarded, conduct: fight };

export const CAPTAIN: DemonKind = {
  ...WARRIOR,
  health: 280,
  share: guarded,
  watch(demon, world) {
    if (demon.act === 'still' && demon.shove.length() > 1) demon.interrupt(lieOpen(demon, world, 130));
  },
  *conduct(demon, world) {
    yield* stalk(demon, world, 5, 25);
    yield* attack(demon, world, PALM, ['gather', 'palm'], 20);
    if (demon.rounds % 2 === 0 && demon.health < demon.fullHealth) {
      world.tell('stillness', demon.position);
      for (let tick = 0; tick < 240; tick++) {
        demon.lose(-HEALED_PER_TICK);
        yield* hold(demon, 'still', 1);
      }
    } else yield* fight(demon, world);
  },
};

export const YOUTH: DemonKind = {
  ...WARRIOR,
  health: BLOWS_TO_MEET,
  share: () => 0,
  met(demon) {
    demon.lose(1);
    demon.interrupt(hold(demon, 'hurt', 50));
  },
  *conduct(demon, world) {
    yield* stalk(demon, world, 2.4, world.random(20, 60));
    const acts = (
      [
        ['windRight', 'swingLeft'],
        ['windHigh', 'slam'],
        ['windLeft', 'swingRight'],
      ] as const
    )[demon.rounds % 3];
    yield* attack(demon, world, { ...LAST_BLOW, windTicks: Math.round(world.random(48, 96)) }, acts, 40);
  },
};
