// Fear keeps to the fog, and can be hurt only in light.
import { Vector3 } from 'three';
import type { BlowPlan } from '../blow.js';
import type { Demon, DemonKind, DemonWorld } from '../demon.js';
import { type Conduct, hold, metresBetween } from '../fighter.js';
import { attack, hound, lieOpen, metresToMonk, type Steering, stalk, walk } from './moves.js';

const LUNGE: BlowPlan = { shape: 'lane', metres: 4.6, half: 0.65, windTicks: 46, damage: 11, knockMetres: 0.8 };
const RAKE: BlowPlan = { shape: 'cone', metres: 5, half: 0.6, windTicks: 52, damage: 19, knockMetres: 1.6 };
const HAND: BlowPlan = { shape: 'circle', metres: 1.6, windTicks: 54, damage: 13, isThrown: true };
/** Fear itself keeps this far from every lantern, lit or not, so it must be thrown to one. */
const SHUNNED_METRES = 4;
/** A throw ends this far inside the light, and does not carry it out again. */
const CAUGHT_METRES = 1.6;

/** Round the lanterns that it shuns, and out from among them. */
function shunning(demon: Demon, world: DemonWorld): Steering {
  return (way) => {
    for (const { position, ticksLeft } of world.lanterns) {
      const depth = SHUNNED_METRES - metresBetween(position, demon.position);
      if (depth < -0.1 || !(demon.kind.isGreat || ticksLeft > 0)) continue;
      const out = demon.position.clone().sub(position).setY(0).normalize();
      way.addScaledVector(out, Math.max(0, -way.dot(out)) + Math.min(1.6, 4 * Math.max(0, depth)));
    }
    return way;
  };
}

function* cower(demon: Demon, world: DemonWorld, ticks: number): Conduct {
  demon.shove.clampLength(0, CAUGHT_METRES);
  yield* lieOpen(demon, world, ticks);
  demon.isOpen = true;
  if (demon.kind.isGreat) {
    world.tell('roar', demon.position);
    for (const lantern of world.lanterns) lantern.ticksLeft = Math.min(lantern.ticksLeft, 1);
    yield* hold(demon, 'roar', 40);
  }
  for (let tick = 0; tick < 100 && shunning(demon, world)(new Vector3()).length() > 0.2; tick++) {
    walk(demon, world, shunning(demon, world)(new Vector3()));
    yield;
  }
  demon.isOpen = false;
}

function afraidOfLight(cowerTicks: number): Pick<DemonKind, 'share' | 'watch'> {
  return {
    share: (demon, world) => Number(world.isLit(demon.position)),
    watch(demon, world) {
      if (!demon.isOpen && demon.act !== 'rush' && world.isLit(demon.position))
        demon.interrupt(cower(demon, world, cowerTicks));
    },
  };
}

export const LURKER: DemonKind = {
  health: 40,
  radiusMetres: 0.45,
  metresPerSecond: 3.4,
  ...afraidOfLight(130),
  *conduct(demon, world) {
    yield* stalk(demon, world, 4.4, world.random(40, 110), Infinity, shunning(demon, world));
    yield* attack(demon, world, LUNGE, ['crouch', 'rush'], 45);
  },
};

export const FEAR: DemonKind = {
  health: 440,
  radiusMetres: 0.8,
  metresPerSecond: 3,
  isGreat: true,
  ...afraidOfLight(230),
  *conduct(demon, world) {
    const isCornered = demon.health < demon.fullHealth / 2;
    yield* stalk(demon, world, 3.6, 45, 200, shunning(demon, world));
    if (metresToMonk(demon, world) > 4.6 || demon.rounds % 3 === 0)
      yield* hound(demon, world, HAND, isCornered ? 5 : 3, 38);
    else if (isCornered) {
      yield* attack(demon, world, RAKE, ['windRight', 'swingLeft'], 12);
      yield* attack(demon, world, RAKE, ['windLeft', 'swingRight'], 70);
    } else yield* attack(demon, world, RAKE, ['windRight', 'swingLeft'], 80);
  },
};
