// Anger charges and erupts. Its crust turns the staff until it has burnt itself out.
import type { AttackSpec } from '../attack.js';
import type { DemonKind } from '../demon.js';
import { barrage, beVulnerable, metresToMonk, performAttack, stalk } from './moves.js';

const BUTT: AttackSpec = { shape: 'lane', metres: 6, half: 0.7, windupTicks: 48, damage: 12, knockbackMetres: 1.2 };
const FLARE: AttackSpec = { shape: 'circle', metres: 2.3, windupTicks: 54, damage: 13, knockbackMetres: 1.5 };
const CHARGE: AttackSpec = { shape: 'lane', metres: 11, half: 1.3, windupTicks: 54, damage: 22, knockbackMetres: 3 };
const POUND: AttackSpec = { shape: 'circle', metres: 3.6, windupTicks: 56, damage: 20, knockbackMetres: 3 };
const SPOUT: AttackSpec = { shape: 'circle', metres: 1.7, windupTicks: 56, damage: 12, isThrown: true };
/** It crosses the whole glade, and only a dash gets through it. */
const ERUPTION: AttackSpec = { shape: 'ring', metres: 21, windupTicks: 66, damage: 28, knockbackMetres: 1.5 };
const CRUST_DAMAGE_SCALE = 0.1;

export const EMBER: DemonKind = {
  health: 70,
  radiusMetres: 0.5,
  metresPerSecond: 3,
  *behaviour(demon, world) {
    yield* stalk(demon, world, 4.5, world.random(0, 30));
    if (metresToMonk(demon, world) < 2) yield* performAttack(demon, world, FLARE, ['windHigh', 'slam'], 50);
    else yield* performAttack(demon, world, BUTT, ['crouch', 'rush'], 55);
  },
};

export const ANGER: DemonKind = {
  health: 520,
  radiusMetres: 1.1,
  metresPerSecond: 2.8,
  isBoss: true,
  knockbackScale: 0,
  damageScale: ({ isVulnerable }) => (isVulnerable ? 1 : CRUST_DAMAGE_SCALE),
  *behaviour(demon, world) {
    const isRaging = demon.health < demon.fullHealth / 2;
    for (let i = 0; i < (isRaging ? 3 : 2); i++) {
      yield* stalk(demon, world, 8, 35);
      if (metresToMonk(demon, world) < 3.2) yield* performAttack(demon, world, POUND, ['windHigh', 'slam'], 30);
      else yield* performAttack(demon, world, CHARGE, ['crouch', 'rush'], 25);
    }
    if (isRaging) yield* barrage(demon, world, SPOUT, 3, 40);
    yield* stalk(demon, world, 5, 50);
    for (let i = 0; i < (isRaging ? 2 : 1); i++) yield* performAttack(demon, world, ERUPTION, ['roar', 'slam'], 25);
    yield* beVulnerable(demon, world, 200);
  },
};
