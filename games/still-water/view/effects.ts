import { Color, Vector3 } from 'three';
import type { Glows } from '../../shared/graphics/glows.js';
import { type Burst, Sparks } from '../../shared/graphics/sparks.js';
import type { GameEvent } from '../rules/events.js';
import { forwardOf } from '../rules/fighter.js';
import type { Realm } from '../rules/realm.js';
import type { Decals } from './decals.js';
import { above, CALM, FIRE, GOLD, STEAM, WHITE } from './marks/palette.js';

/** A ripple that goes further is a thin line, or it would hide the fight. */
const WIDE_METRES = 6.9;
const RAIN = new Color(0.3, 0.6, 1.3);
const burst = (
  count: number,
  color: Color,
  metresPerSecond: number,
  seconds: number,
  radius: number,
  gravity = 9,
): Burst => ({
  count,
  color: color.clone().multiplyScalar(3),
  metresPerSecond,
  seconds,
  radius,
  gravity,
});

const BURSTS: Partial<Record<GameEvent['type'], Burst>> = {
  hit: burst(12, GOLD, 7, 0.35, 0.13),
  heavyHit: burst(30, GOLD, 10, 0.5, 0.17),
  glance: burst(5, WHITE, 4, 0.2, 0.08),
  hurt: burst(20, FIRE, 6, 0.5, 0.16),
  parry: burst(50, CALM, 8, 0.9, 0.16, -1),
  splash: burst(26, RAIN, 6, 0.6, 0.15, 14),
  dissolve: burst(40, WHITE, 2.6, 1.4, 0.11, -3),
  kindle: burst(22, GOLD, 3, 0.9, 0.1, -3),
  quench: burst(36, STEAM.clone().multiplyScalar(0.14), 2.4, 1.3, 0.5, -3),
  ignite: burst(26, FIRE, 5, 0.6, 0.26, -6),
  furl: burst(24, RAIN, 7, 0.6, 0.13),
  gleam: burst(22, WHITE, 3, 0.7, 0.1, -2),
  boon: burst(36, GOLD, 3, 1.1, 0.11, -3),
  keepsake: burst(70, GOLD, 4, 1.8, 0.12, -2),
  learn: burst(70, GOLD, 4, 1.8, 0.12, -2),
  mastery: burst(160, GOLD, 16, 3, 0.16, -1),
};

/** Something drawn for a moment. `fraction` runs from 0 to 1. */
interface TimedEffect {
  readonly seconds: number;
  draw(decals: Decals, fraction: number): void;
}

/** The sparks and sweeps that events set off. */
export class Effects {
  private readonly sparks = new Sparks();
  private timedEffects: { effect: TimedEffect; age: number }[] = [];
  private order = { place: new Vector3(), age: Infinity };

  onEvent({ type, place, attack }: GameEvent, realm: Realm): void {
    const { heading, action, techniques } = realm.monk;
    const { staff, palm } = techniques;
    const chest = above(place, 1.1);
    const add = (seconds: number, draw: TimedEffect['draw']): void =>
      void this.timedEffects.push({ effect: { seconds, draw }, age: 0 });
    const ripple = (
      metres: number,
      color: Color,
      seconds: number,
      facing = 0,
      half = Math.PI,
      isInward = false,
    ): void =>
      add(seconds, (decals, fraction) => {
        const radius = metres * (isInward ? (1 - fraction) ** 2 : 1 - (1 - fraction) ** 3);
        decals.sector(
          place,
          radius - Math.min(0.45 * radius, metres > WIDE_METRES ? 0.45 : 1.5),
          radius,
          color,
          [0, 0.85 * (1 - fraction)],
          facing,
          half,
        );
      });
    const sparks = BURSTS[type];
    if (sparks) this.sparks.burst(chest, sparks);
    if (type === 'order') this.order = { place, age: 0 };
    if (type === 'swing' && action === 'thrust')
      add(0.22, (decals, fraction) => {
        const [tail, tip] = [0.8 + 2 * fraction, staff.metres + 0.3];
        const spearhead = [
          [tail, 0],
          [tip - 0.6, 0.3 * (1 - fraction)],
          [tip, 0],
        ] as const;
        decals.ribbon(place, heading, spearhead, WHITE, [0.9, 0.1]);
      });
    else if (type === 'swing') {
      const direction = action === 'swingLeft' ? 1 : -1;
      add(0.2, (decals, fraction) => {
        decals.followsGround = false;
        decals.sector(
          chest,
          1,
          staff.metres + 0.15,
          WHITE,
          [0, 0.85 * (1 - fraction)],
          heading + direction * (action === 'spin' ? 4 : 1.1) * fraction,
          (action === 'spin' ? Math.PI : 1.25) * (1 - 0.8 * fraction),
        );
        decals.followsGround = true;
      });
    }
    if (type === 'slam') ripple(staff.metres + 0.5, GOLD, 0.35, heading, staff.combo.at(-1)?.halfRadians);
    if (type === 'quench') ripple(2.6, WHITE, 0.6);
    if (type === 'alarm') ripple(9, CALM, 0.8);
    if (type === 'palm')
      for (const seconds of [0.25, 0.45])
        ripple(palm.metres, CALM, seconds, heading, palm.halfRadians, palm.throwMetres < 0);
    if (type === 'parry') ripple(3, CALM, 0.35);
    if (type === 'roar' || type === 'gladeWon' || type === 'phase')
      ripple(type === 'roar' ? 7 : 16, type === 'roar' ? WHITE : GOLD, 1.4);
    if (attack && (type === 'burst' || type === 'claw' || type === 'splash')) {
      ripple(attack.spec.metres, type === 'splash' ? RAIN : FIRE, 0.4, attack.heading, attack.spec.half);
      if (type === 'burst')
        this.sparks.burst(place, {
          ...burst(30, FIRE, 3 * attack.spec.metres, 0.6, 0.24),
          velocity: new Vector3(0, 6, 0),
        });
    }
  }

  step(seconds: number, { monk, demons }: Realm): void {
    for (const fighter of [monk, ...demons])
      if (fighter.action === 'rush')
        this.sparks.burst(above(fighter.position, 0.7), {
          ...burst(3, fighter === monk ? CALM : FIRE, 1.4, 0.35, 0.5 * fighter.radiusMetres, 0),
          velocity: forwardOf(fighter.heading),
        });
    this.sparks.step(seconds);
    this.order.age += seconds;
    for (const each of this.timedEffects) each.age += seconds;
    this.timedEffects = this.timedEffects.filter(({ effect, age }) => age < effect.seconds);
  }

  draw(decals: Decals, glows: Glows): void {
    for (const { effect, age } of this.timedEffects) effect.draw(decals, age / effect.seconds);
    const { place, age } = this.order;
    if (age < 0.35) decals.sector(place, 0.55 - age, 0.62 - age, WHITE, 1 - age / 0.35);
    this.sparks.draw(glows);
  }

  clear(): void {
    this.sparks.clear();
    this.timedEffects = [];
  }
}
