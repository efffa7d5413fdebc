// Grief floods the ground. Striking it earns focus and nothing else: it gives way only to stillness.
import { Vector3 } from 'three';
import type { BlowPlan } from '../blow.js';
import type { DemonKind } from '../demon.js';
import { hold } from '../fighter.js';
import { attack, hound, lieOpen, stalk, threaten } from './moves.js';

const TEAR: BlowPlan = { shape: 'circle', metres: 1.5, windTicks: 72, damage: 10, isThrown: true, floods: true };
const SOB: BlowPlan = { shape: 'circle', metres: 4.2, windTicks: 96, damage: 24, knockMetres: 2, floods: true };
const POUR: BlowPlan = {
  shape: 'cone',
  metres: 7,
  half: 0.42,
  windTicks: 70,
  damage: 18,
  knockMetres: 1.5,
  floods: true,
};

const sorrowing: Pick<DemonKind, 'yieldsToStillness' | 'share' | 'watch'> = {
  yieldsToStillness: true,
  share: (_demon, _world, harm) => Number(harm === 'stillness'),
  watch({ act, ageTicks, position, radiusMetres }, { terrain }) {
    if (act === 'walk' && ageTicks % 12 === 0) terrain.flood(position, radiusMetres + 0.5, 0.4);
  },
};

export const MOURNER: DemonKind = {
  health: 44,
  radiusMetres: 0.5,
  metresPerSecond: 2,
  ...sorrowing,
  *conduct(demon, world) {
    yield* stalk(demon, world, 2.6, world.random(60, 140));
    threaten(demon, world, TEAR, world.monk.position);
    yield* hold(demon, 'windHigh', 40);
    yield* hold(demon, 'slam', 110);
  },
};

export const GRIEF: DemonKind = {
  health: 520,
  radiusMetres: 1.2,
  metresPerSecond: 1.7,
  isGreat: true,
  thrownShare: 0,
  ...sorrowing,
  share: ({ isOpen }, _world, harm) => (harm !== 'stillness' ? 0 : isOpen ? 1 : 0.4),
  *conduct(demon, world) {
    const isDrowning = demon.health < demon.fullHealth / 2;
    for (let i = 0; i < 5; i++) {
      const place = new Vector3()
        .setFromCylindricalCoords(world.random(3, 7), world.random(0, 7), 0)
        .add(demon.position);
      threaten(demon, world, { ...TEAR, metres: 2 }, world.ground.nearest(place) ?? place);
    }
    yield* hound(demon, world, TEAR, isDrowning ? 4 : 2, 55);
    for (let i = 0; i < (isDrowning ? 2 : 1); i++) {
      yield* stalk(demon, world, 4, 70, 240);
      yield* attack(demon, world, POUR, ['gather', 'palm'], 70);
    }
    yield* stalk(demon, world, 3, 40, 160);
    yield* attack(demon, world, SOB, ['roar', 'slam'], 15);
    yield* lieOpen(demon, world, 270);
  },
};
