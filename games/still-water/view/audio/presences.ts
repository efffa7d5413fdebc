// What sounds for as long as it lasts: attacks on their way, fire, stares, mirrors and stillness.
import type { Vector3 } from 'three';
import { air, patter } from '../../../shared/sound/beds.js';
import type { LoopOptions, Loops } from '../../../shared/sound/loops.js';
import { hzOf } from '../../../shared/sound/notes.js';
import type { Tone } from '../../../shared/sound/tone.js';
import type { Attack } from '../../rules/attack.js';
import { metresBetween } from '../../rules/fighter.js';
import type { Realm } from '../../rules/realm.js';
import { HALF_GAIN_METRES, type Hear } from './hearing.js';
import { HARMLESS_GAIN, swellAt, TELEGRAPHS, threatens } from './telegraphs.js';

/** Pairs of sines that beat, as a rubbed bowl's do. */
const singing = (names: string, gain: number, beatHz: number): Tone[] =>
  names
    .split(' ')
    .flatMap((name, i) =>
      [0, beatHz].map((off): Tone => ({ wave: 'sine', hz: hzOf(name) + off, gain: gain / (1 + i) / (off ? 2 : 1) })),
    );

export const PRESENCE_LOOPS = {
  burning: [{ ...air(420, 0.24), tremolo: { hz: 8.3, depth: 0.5 } }, patter(1250, 1.4, 0.08)],
  lantern: [{ ...air(520, 0.2), tremolo: { hz: 5.7, depth: 0.5 } }, patter(1300, 5, 0.05)],
  stare: [
    { wave: 'triangle', hz: hzOf('Ab5'), gain: 0.11, lowpassHz: 3000, tremolo: { hz: 3, depth: 0.7 } },
    { wave: 'sine', hz: hzOf('D6'), gain: 0.07, vibrato: { hz: 4, cents: 35 } },
    { wave: 'noise', hz: 1250, q: 9, gain: 0.55, lowpassHz: 3000, tremolo: { hz: 3, depth: 0.7 } },
  ],
  mirror: singing('A5 D6 A6', 0.02, 3.1),
  stillness: singing('D4 A4 D5', 0.028, 1.1),
  /** The captain's, which heals him. */
  falseStillness: singing('Ab4 D5 Eb5', 0.05, 6),
} satisfies Record<string, readonly Tone[]>;

/** Of each kind, only so many are heard. */
const MAX_HEARD = 3;

/** Of its gain, from a watcher that suspects nothing. */
const UNAWARE_GAIN = 0.2;
const DANGER = { bus: 'danger', echo: 0.3, smoothingSeconds: 0.025 } as const;

export class Presences {
  constructor(
    private readonly loops: Loops,
    private readonly hear: Hear,
  ) {}

  /** Returns whether an attack is on its way to the monk. */
  update(realm: Realm): boolean {
    const { monk, enemies, lanterns, mirrors, safeLux } = realm;
    const nearest = <Each extends { position: Vector3 }>(
      all: readonly Each[],
      isHeard: (each: Each) => unknown,
    ): Each[] =>
      all
        .filter(isHeard)
        .sort((a, b) => metresBetween(a.position, monk.position) - metresBetween(b.position, monk.position))
        .slice(0, MAX_HEARD);
    const burning = nearest(enemies, ({ isAlight }) => isAlight);
    for (const demon of burning)
      this.hold('burning', demon, (demon.risen * (0.35 + 0.65 * demon.heat)) / Math.sqrt(burning.length), {
        pitch: (0.6 / demon.radiusMetres) ** 0.4,
      });
    for (const demon of nearest(enemies, ({ gaze }) => gaze?.shutTicks === 0)) {
      const awareness = demon.gaze?.watcher.awareness ?? 0;
      const gain = demon.risen * UNAWARE_GAIN ** (1 - awareness);
      const options = { ...DANGER, pitch: 1 + 0.26 * awareness, rate: 1 + 3 * awareness };
      this.hold('stare', demon, gain, options, HALF_GAIN_METRES.stare);
    }
    for (const demon of nearest(enemies, ({ action }) => action === 'still'))
      this.hold('falseStillness', demon, 1, {}, HALF_GAIN_METRES.event);
    for (const lantern of nearest(lanterns, ({ glow }) => glow > 0))
      this.hold('lantern', lantern, lantern.glow, { rate: lantern.wantsStrike ? 2 : 1 });
    for (const mirror of nearest(mirrors, ({ beam }) => beam.intensity >= safeLux))
      this.hold('mirror', mirror, mirror.clearness, {}, HALF_GAIN_METRES.stare);
    if (monk.action === 'still' && monk.focus > 0) this.loops.hold(PRESENCE_LOOPS.stillness, { smoothingSeconds: 0.2 });
    return this.swell(realm);
  }

  private hold(
    name: keyof typeof PRESENCE_LOOPS,
    owner: { position: Vector3 },
    gain: number,
    options: LoopOptions,
    halfGainMetres = HALF_GAIN_METRES.loop,
  ): void {
    const heard = this.hear(owner.position, halfGainMetres);
    this.loops.hold(PRESENCE_LOOPS[name], { ...heard, echo: 0.6, ...options, gain: gain * heard.gain }, owner);
  }

  /** A swell follows its attack's own ticks, so it waits out a hit stop, and ends if the attack is broken off. */
  private swell({ attacks, monk }: Realm): boolean {
    const gapOf = ({ place, travelledMetres }: Attack): number => metresBetween(place, monk.position) - travelledMetres;
    const isThreat = (attack: Attack): boolean => threatens(attack, monk.position);
    const coming = attacks
      .filter((attack) => attack.ticksLeft > 0 || (attack.spec.shape === 'ring' && gapOf(attack) > 0))
      .sort((a, b) => Number(isThreat(b)) - Number(isThreat(a)) || a.ticksLeft - b.ticksLeft)
      .slice(0, MAX_HEARD);
    for (const [rank, attack] of coming.entries()) {
      const telegraph = TELEGRAPHS[attack.spec.shape];
      const swell = swellAt(telegraph, Math.min(1, attack.ticks / attack.spec.windupTicks));
      // A ring is heard from the nearest point of its front.
      const front = monk.position.clone().sub(attack.place).setLength(attack.travelledMetres).add(attack.place);
      const heard = this.hear(front, attack.ticksLeft > 0 ? HALF_GAIN_METRES.event : HALF_GAIN_METRES.loop);
      const gain = (swell.gain * heard.gain * (isThreat(attack) ? 1 : HARMLESS_GAIN)) / Math.sqrt(1 + rank);
      this.loops.hold(telegraph.swell, { ...heard, ...swell, ...DANGER, gain }, attack);
    }
    return coming.some(isThreat);
  }
}
