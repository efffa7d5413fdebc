import { Vector3 } from 'three';
import type { Loops } from '../../../shared/sound/loops.js';
import { hzOf } from '../../../shared/sound/notes.js';
import type { Sound } from '../../../shared/sound/sound.js';
import type { Tone } from '../../../shared/sound/tone.js';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import type { Chamber } from '../../rules/chamber.js';
import type { Action } from '../../rules/grip.js';
import type { Load } from '../../rules/load.js';
import { CUES } from '../cues.js';

export const GRIP_LOOPS = {
  charge: [
    { wave: 'triangle', hz: hzOf('D4'), gain: 0.022, tremolo: { hz: 5.5, depth: 0.5 } },
    { wave: 'sine', hz: hzOf('A4'), gain: 0.018, vibrato: { hz: 6.3, cents: 12 } },
    { wave: 'crackle', hz: 2600, q: 3, gain: 0.025, tremolo: { hz: 1.7, depth: 1 } },
  ],
  field: [
    { wave: 'sawtooth', hz: hzOf('D3'), gain: 0.03, lowpassHz: 900, tremolo: { hz: 9, depth: 0.4 } },
    { wave: 'triangle', hz: hzOf('A4'), gain: 0.014, tremolo: { hz: 4.5, depth: 0.6 } },
  ],
  ratchet: [{ wave: 'noise', hz: 1000, q: 7, gain: 0.4, lowpassHz: 2000, tremolo: { hz: 16, depth: 1 } }],
  strain: [
    {
      wave: 'sawtooth',
      hz: 330,
      gain: 0.05,
      lowpassHz: 1300,
      vibrato: { hz: 3, cents: 50 },
      tremolo: { hz: 24, depth: 0.8 },
    },
  ],
} satisfies Record<string, readonly Tone[]>;

const USEFUL: readonly (Action | undefined)[] = ['draw', 'place', 'lift', 'turn', 'pull', 'read'];
const MIN_AIM_GAP_SECONDS = 0.25;
/** The Grip is on the right arm. */
const AT_HAND = { bearing: { right: 0.25, behind: 0 }, echo: 0.5 };
/** The speeds at which a load and a swivel are loudest. */
const [FULL_METRES_PER_SECOND, FULL_RADIANS_PER_SECOND] = [4, 0.8];
/** A cable creaks from this fraction of its length. */
const TAUT = 0.9;

/** The Grip between presses: it sings with a charge, labours with a load, and ticks as its sight finds something. */
export class GripAudio {
  private aimedAt: object | undefined;
  private aimSeconds = 0;
  private swivel = { radians: 0, ticks: 0, effort: 0 };

  constructor(
    private readonly sound: Sound,
    private readonly loops: Loops,
  ) {}

  update({ grip, ticks }: Chamber, seconds: number): void {
    const { held, chargeFrom, target, action } = grip;
    const aimedAt = held || USEFUL.includes(action) ? target : undefined;
    this.aimSeconds += seconds;
    if (aimedAt && aimedAt !== this.aimedAt && this.aimSeconds > MIN_AIM_GAP_SECONDS) {
      this.sound.play(CUES.aim, AT_HAND);
      this.aimSeconds = 0;
    }
    this.aimedAt = aimedAt;
    if (chargeFrom) this.loops.hold(GRIP_LOOPS.charge, AT_HAND);
    if (held?.kind === 'load') this.holdLoad(held.entity);
    else if (held) this.holdSwivel(held.entity.node.rotation.y, ticks);
  }

  private holdLoad({ body, reel, tautness, isHeavy, settings }: Load): void {
    const { loops } = this;
    const effort = Math.min(1, new Vector3().copy(body.linvel()).length() / FULL_METRES_PER_SECOND);
    loops.hold(GRIP_LOOPS.field, {
      ...AT_HAND,
      gain: 0.7 + 0.6 * effort,
      pitch: (isHeavy && !settings.sheet ? 0.75 : 1) + 0.12 * effort,
    });
    if (!reel) return;
    loops.hold(GRIP_LOOPS.ratchet, { gain: 0.5 * effort, rate: 0.5 + effort, bearing: { right: 0, behind: 1 } });
    loops.hold(GRIP_LOOPS.strain, { ...AT_HAND, gain: Math.min(1, (tautness - TAUT) / (1 - TAUT)) });
  }

  private holdSwivel(radians: number, ticks: number): void {
    const { swivel, loops } = this;
    // On a fast screen most frames have no tick, and the lamp has not stopped in those.
    if (ticks !== swivel.ticks) {
      const speed = Math.abs((radians - swivel.radians) / ((ticks - swivel.ticks) * TICK_SECONDS));
      this.swivel = { radians, ticks, effort: Math.min(1, speed / FULL_RADIANS_PER_SECOND) };
    }
    const { effort } = this.swivel;
    loops.hold(GRIP_LOOPS.field, { ...AT_HAND, gain: 0.6 + 0.6 * effort, pitch: 1 + 0.12 * effort });
    loops.hold(GRIP_LOOPS.ratchet, { ...AT_HAND, gain: effort, rate: 0.4 + 0.6 * effort, pitch: 0.7 });
  }
}
