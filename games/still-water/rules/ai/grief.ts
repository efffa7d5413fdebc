// Grief floods the ground. Striking it earns focus and nothing else: it gives way only to stillness, where light is brought to it.
import { Vector3 } from 'three';
import type { AttackSpec } from '../attack.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { hold, metresBetween } from '../fighter.js';
import type { Mirror } from '../light/mirror.js';
import { Parasol } from '../light/parasol.js';
import {
  aheadOfMonk,
  barrage,
  beVulnerable,
  lob,
  performAttack,
  type Steering,
  stalk,
  telegraph,
  walkTo,
} from './moves.js';

const TEAR: AttackSpec = { shape: 'circle', metres: 1.8, windupTicks: 52, damage: 14, isThrown: true, floods: true };
const TWIRL: AttackSpec = {
  shape: 'circle',
  metres: 2.6,
  windupTicks: 48,
  damage: 16,
  knockbackMetres: 2,
  floods: true,
};
const SOB: AttackSpec = { shape: 'circle', metres: 4.2, windupTicks: 80, damage: 26, knockbackMetres: 2, floods: true };
const POUR: AttackSpec = {
  shape: 'cone',
  metres: 7,
  half: 0.42,
  windupTicks: 48,
  damage: 22,
  knockbackMetres: 1.5,
  floods: true,
};
/** Of its pace, while it is in light. */
const LINGER_SCALE = 0.15;
const FURLED_TICKS = 260;
/** What Grief loses when stillness meets its blow, in light. */
const PARRY_DAMAGE = 30;
/** Grief calls a shroud every so many rounds, once it is half gone. */
const SHROUD_ROUNDS = 2;

const sorrowing: Pick<DemonKind, 'yieldsToStillness' | 'grieves' | 'guard' | 'onTick'> = {
  yieldsToStillness: true,
  grieves: true,
  guard: ({ isLit }, _world, type) => (type !== 'stillness' ? 'sorrow' : isLit ? undefined : 'gloom'),
  onTick({ action, ageTicks, position, radiusMetres }, { terrain }) {
    if (action === 'walk' && ageTicks % 12 === 0) terrain.flood(position, radiusMetres + 0.5, 0.4);
  },
};

function lingering(demon: Demon): Steering {
  return (direction) => direction.multiplyScalar(demon.isLit ? LINGER_SCALE : 1);
}

export const MOURNER: DemonKind = {
  health: 54,
  radiusMetres: 0.5,
  metresPerSecond: 2,
  ...sorrowing,
  *behaviour(demon, world) {
    yield* stalk(demon, world, 3.4, world.random(40, 110), 420, lingering(demon));
    yield* lob(demon, world, TEAR, demon.rounds % 2 ? world.monk.position : aheadOfMonk(world), 80);
  },
};

function shiningMirror(demon: Demon, { mirrors, arena }: DemonWorld): Mirror | undefined {
  return mirrors
    .filter(({ ticksLeft, position }) => ticksLeft > 0 && (arena?.contains(position) ?? true))
    .sort((a, b) => metresBetween(a.position, demon.position) - metresBetween(b.position, demon.position))[0];
}

/** It holds its parasol over any mirror that shines. The palm blows that shut, and then the staff can reach it. */
export const SHROUD: DemonKind = {
  health: 46,
  radiusMetres: 0.45,
  metresPerSecond: 3.2,
  knockbackScale: 0.5,
  guard: ({ parasol }) => (parasol?.isOpen ? 'parasol' : undefined),
  onRise(demon, { scene }) {
    demon.parasol = new Parasol(scene);
  },
  onThrown(demon) {
    (demon.parasol as Parasol).furledTicks = FURLED_TICKS;
    demon.emit('furl');
    demon.interrupt(beVulnerable(demon, FURLED_TICKS));
  },
  onTick(demon) {
    const parasol = demon.parasol as Parasol;
    if (!parasol.isOpen && --parasol.furledTicks === 0) demon.emit('unfurl');
  },
  *behaviour(demon, world) {
    const mirror = shiningMirror(demon, world);
    if (mirror && metresBetween(mirror.position, demon.position) > 1.15) {
      const beside = demon.position.clone().sub(mirror.position).setY(0).setLength(0.85).add(mirror.position);
      yield* walkTo(demon, world, beside, () => mirror.ticksLeft > 0);
      yield;
    } else if (!mirror) yield* stalk(demon, world, 2.2, 40, 60);
    const isCrowded = metresBetween(demon.position, world.monk.position) < TWIRL.metres;
    if (isCrowded) yield* performAttack(demon, world, TWIRL, ['windRight', 'spin'], 50);
    else if (mirror) yield* hold(demon, 'peer', 30);
  },
};

export const GRIEF: DemonKind = {
  health: 500,
  radiusMetres: 1.2,
  metresPerSecond: 1.7,
  isBoss: true,
  knockbackScale: 0,
  ...sorrowing,
  damageScale: ({ isVulnerable }) => (isVulnerable ? 1 : 0.5),
  onParried(demon, { emit }) {
    if (demon.isLit) demon.loseHealth(PARRY_DAMAGE);
    emit(demon.isLit ? 'heavyHit' : 'glance', demon.position, {
      demon: demon.name,
      guard: demon.guardAgainst('stillness'),
    });
  },
  *behaviour(demon, world) {
    const isDrowning = demon.health < demon.fullHealth / 2;
    if (isDrowning && demon.rounds % SHROUD_ROUNDS === 0) world.spawn('shroud', demon.position);
    for (let i = 0; i < 5; i++) {
      const place = new Vector3()
        .setFromCylindricalCoords(world.random(3, 7), world.random(0, 7), 0)
        .add(demon.position);
      telegraph(demon, world, { ...TEAR, metres: 2 }, world.ground.nearest(place) ?? place);
    }
    yield* barrage(demon, world, TEAR, isDrowning ? 5 : 3, 46);
    for (let i = 0; i < (isDrowning ? 2 : 1); i++) {
      yield* stalk(demon, world, 4, 70, 240, lingering(demon));
      yield* performAttack(demon, world, POUR, ['gather', 'palm'], 70);
    }
    yield* stalk(demon, world, 3, 40, 160, lingering(demon));
    yield* performAttack(demon, world, SOB, ['roar', 'slam'], 15);
    yield* beVulnerable(demon, 300);
  },
};
