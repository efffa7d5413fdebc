// Anger charges and erupts. Its crust turns the staff until it has burnt itself out.
import type { BlowPlan } from '../blow.js';
import type { DemonKind } from '../demon.js';
import { attack, hound, lieOpen, metresToMonk, stalk } from './moves.js';

const BUTT: BlowPlan = { shape: 'lane', metres: 6, half: 0.7, windTicks: 48, damage: 12, knockMetres: 1.2 };
const FLARE: BlowPlan = { shape: 'circle', metres: 2.3, windTicks: 54, damage: 13, knockMetres: 1.5 };
const CHARGE: BlowPlan = { shape: 'lane', metres: 11, half: 1.3, windTicks: 54, damage: 22, knockMetres: 3 };
const POUND: BlowPlan = { shape: 'circle', metres: 3.6, windTicks: 56, damage: 20, knockMetres: 3 };
const SPOUT: BlowPlan = { shape: 'circle', metres: 1.7, windTicks: 56, damage: 12, isThrown: true };
/** It crosses the whole glade, and only a dash gets through it. */
const ERUPTION: BlowPlan = { shape: 'ring', metres: 21, windTicks: 66, damage: 28, knockMetres: 1.5 };
const CRUST_SHARE = 0.1;

export const EMBER: DemonKind = {
  health: 70,
  radiusMetres: 0.5,
  metresPerSecond: 3,
  *conduct(demon, world) {
    yield* stalk(demon, world, 4.5, world.random(0, 30));
    if (metresToMonk(demon, world) < 2) yield* attack(demon, world, FLARE, ['windHigh', 'slam'], 50);
    else yield* attack(demon, world, BUTT, ['crouch', 'rush'], 55);
  },
};

export const ANGER: DemonKind = {
  health: 520,
  radiusMetres: 1.1,
  metresPerSecond: 2.8,
  isGreat: true,
  thrownShare: 0,
  share: ({ isOpen }) => (isOpen ? 1 : CRUST_SHARE),
  *conduct(demon, world) {
    const isRaging = demon.health < demon.fullHealth / 2;
    for (let i = 0; i < (isRaging ? 3 : 2); i++) {
      yield* stalk(demon, world, 8, 35);
      if (metresToMonk(demon, world) < 3.2) yield* attack(demon, world, POUND, ['windHigh', 'slam'], 30);
      else yield* attack(demon, world, CHARGE, ['crouch', 'rush'], 25);
    }
    if (isRaging) yield* hound(demon, world, SPOUT, 3, 40);
    yield* stalk(demon, world, 5, 50);
    for (let i = 0; i < (isRaging ? 2 : 1); i++) yield* attack(demon, world, ERUPTION, ['roar', 'slam'], 25);
    yield* lieOpen(demon, world, 200);
  },
};
