// Grief floods the ground. Striking it earns focus and nothing else: it gives way only to stillness.
import { Vector3 } from 'three';
import type { AttackSpec } from '../attack.js';
import type { DemonKind } from '../demon.js';
import { hold } from '../fighter.js';
import { barrage, beVulnerable, performAttack, stalk, telegraph } from './moves.js';

const TEAR: AttackSpec = { shape: 'circle', metres: 1.5, windupTicks: 72, damage: 10, isThrown: true, floods: true };
const SOB: AttackSpec = { shape: 'circle', metres: 4.2, windupTicks: 96, damage: 24, knockbackMetres: 2, floods: true };
const POUR: AttackSpec = {
  shape: 'cone',
  metres: 7,
  half: 0.42,
  windupTicks: 70,
  damage: 18,
  knockbackMetres: 1.5,
  floods: true,
};

const sorrowing: Pick<DemonKind, 'yieldsToStillness' | 'damageScale' | 'onTick'> = {
  yieldsToStillness: true,
  damageScale: (_demon, _world, type) => Number(type === 'stillness'),
  onTick({ action, ageTicks, position, radiusMetres }, { terrain }) {
    if (action === 'walk' && ageTicks % 12 === 0) terrain.flood(position, radiusMetres + 0.5, 0.4);
  },
};

export const MOURNER: DemonKind = {
  health: 44,
  radiusMetres: 0.5,
  metresPerSecond: 2,
  ...sorrowing,
  *behaviour(demon, world) {
    yield* stalk(demon, world, 2.6, world.random(60, 140));
    telegraph(demon, world, TEAR, world.monk.position);
    yield* hold(demon, 'windHigh', 40);
    yield* hold(demon, 'slam', 110);
  },
};

export const GRIEF: DemonKind = {
  health: 520,
  radiusMetres: 1.2,
  metresPerSecond: 1.7,
  isBoss: true,
  knockbackScale: 0,
  ...sorrowing,
  damageScale: ({ isVulnerable }, _world, type) => (type !== 'stillness' ? 0 : isVulnerable ? 1 : 0.4),
  *behaviour(demon, world) {
    const isDrowning = demon.health < demon.fullHealth / 2;
    for (let i = 0; i < 5; i++) {
      const place = new Vector3()
        .setFromCylindricalCoords(world.random(3, 7), world.random(0, 7), 0)
        .add(demon.position);
      telegraph(demon, world, { ...TEAR, metres: 2 }, world.ground.nearest(place) ?? place);
    }
    yield* barrage(demon, world, TEAR, isDrowning ? 4 : 2, 55);
    for (let i = 0; i < (isDrowning ? 2 : 1); i++) {
      yield* stalk(demon, world, 4, 70, 240);
      yield* performAttack(demon, world, POUR, ['gather', 'palm'], 70);
    }
    yield* stalk(demon, world, 3, 40, 160);
    yield* performAttack(demon, world, SOB, ['roar', 'slam'], 15);
    yield* beVulnerable(demon, world, 270);
  },
};
