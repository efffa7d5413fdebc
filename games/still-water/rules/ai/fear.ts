// Fear keeps to the fog, and can be hurt only in light.
import { Vector3 } from 'three';
import type { AttackSpec } from '../attack.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { type Coroutine, hold, metresBetween } from '../fighter.js';
import { barrage, beVulnerable, metresToMonk, performAttack, type Steering, stalk, telegraph, walk } from './moves.js';

const LUNGE: AttackSpec = { shape: 'lane', metres: 4.6, half: 0.85, windupTicks: 42, damage: 14, knockbackMetres: 0.8 };
const RAKE: AttackSpec = { shape: 'cone', metres: 5, half: 0.6, windupTicks: 46, damage: 20, knockbackMetres: 1.6 };
export const HAND: AttackSpec = { shape: 'circle', metres: 1.6, windupTicks: 50, damage: 14, isThrown: true };
/** As it recovers, for one who has stayed for one more stroke. */
const SCREAM: AttackSpec = { shape: 'circle', metres: 3.4, windupTicks: 54, damage: 16, knockbackMetres: 3 };
/** Fear itself keeps this far from every lantern, lit or not, so it must be thrown to one. */
const SHUNNED_METRES = 4;
/** A throw ends this far inside the light, and does not carry it out again. */
const CAUGHT_METRES = 1.6;

/** Round the lanterns that it shuns, and out from among them. */
function shunning(demon: Demon, world: DemonWorld): Steering {
  return (direction) => {
    for (const { position, ticksLeft } of world.lanterns) {
      const depth = SHUNNED_METRES - metresBetween(position, demon.position);
      if (depth < -0.1 || !(demon.kind.isBoss || ticksLeft > 0)) continue;
      const out = demon.position.clone().sub(position).setY(0).normalize();
      direction.addScaledVector(out, Math.max(0, -direction.dot(out)) + Math.min(1.6, 4 * Math.max(0, depth)));
    }
    return direction;
  };
}

function* cower(demon: Demon, world: DemonWorld, ticks: number): Coroutine {
  demon.knockback.clampLength(0, CAUGHT_METRES);
  yield* beVulnerable(demon, ticks);
  demon.isVulnerable = true;
  if (demon.kind.isBoss) {
    demon.emit('roar');
    for (const lantern of world.lanterns) lantern.snuff();
    yield* hold(demon, 'roar', telegraph(demon, world, SCREAM).spec.windupTicks + 10);
    if (demon.health < 0.6 * demon.fullHealth) world.spawn('lurker', demon.position);
  }
  for (let tick = 0; tick < 100 && shunning(demon, world)(new Vector3()).length() > 0.2; tick++) {
    walk(demon, world, shunning(demon, world)(new Vector3()));
    yield;
  }
  demon.isVulnerable = false;
}

function afraidOfLight(cowerTicks: number): Pick<DemonKind, 'risesIn' | 'guard' | 'onTick'> {
  return {
    risesIn: 'dark',
    guard: ({ isLit }) => (isLit ? undefined : 'dark'),
    onTick(demon, world) {
      if (!demon.isVulnerable && demon.action !== 'rush' && demon.isLit)
        demon.interrupt(cower(demon, world, cowerTicks));
    },
  };
}

export const LURKER: DemonKind = {
  health: 50,
  radiusMetres: 0.45,
  metresPerSecond: 3.4,
  ...afraidOfLight(130),
  *behaviour(demon, world) {
    yield* stalk(demon, world, 4.4, world.random(10, 50), Infinity, shunning(demon, world));
    // It comes straight back, unless its lunge has ended in light.
    for (const recoveryTicks of [8, 50]) yield* performAttack(demon, world, LUNGE, ['crouch', 'rush'], recoveryTicks);
  },
};

export const FEAR: DemonKind = {
  health: 540,
  radiusMetres: 0.8,
  metresPerSecond: 3,
  isBoss: true,
  ...afraidOfLight(230),
  // The palm cuts its scream short.
  onThrown: (demon) => demon.dropAttacks(),
  *behaviour(demon, world) {
    const isCornered = demon.health < demon.fullHealth / 2;
    yield* stalk(demon, world, 3.6, 45, 200, shunning(demon, world));
    if (metresToMonk(demon, world) > 4.6 || demon.rounds % 3 === 0)
      yield* barrage(demon, world, HAND, isCornered ? 5 : 3, 38);
    else if (isCornered) {
      yield* performAttack(demon, world, RAKE, ['windRight', 'swingLeft'], 12);
      yield* performAttack(demon, world, RAKE, ['windLeft', 'swingRight'], 70);
    } else yield* performAttack(demon, world, RAKE, ['windRight', 'swingLeft'], 80);
  },
};
