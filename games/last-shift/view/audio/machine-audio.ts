import { type Camera, MathUtils, type Object3D, Vector3 } from 'three';
import type { LoopOptions, Loops } from '../../../shared/sound/loops.js';
import { locate } from '../../../shared/sound/spatialize.js';
import type { Tone } from '../../../shared/sound/tone.js';
import type { Chamber } from '../../rules/chamber.js';
import type { Photocell } from '../../rules/circuit.js';
import { partsIn } from '../../rules/parts.js';
import { MAINS_HZ } from './shapes.js';

export const MACHINE_LOOPS = {
  lampHum: [
    { wave: 'sawtooth', hz: MAINS_HZ, gain: 0.012, lowpassHz: 900 },
    { wave: 'sine', hz: 4 * MAINS_HZ, gain: 0.005, tremolo: { hz: 0.7, depth: 0.5 } },
  ],
  /** A lamp that fails sputters even while it holds. */
  lampSputter: [
    { wave: 'sawtooth', hz: 2 * MAINS_HZ, gain: 0.03, lowpassHz: 1600, tremolo: { hz: 2.3, depth: 0.6 } },
    { wave: 'crackle', hz: 1400, q: 4, gain: 0.08, tremolo: { hz: 1.1, depth: 1 } },
  ],
  lampWarning: [
    { wave: 'sawtooth', hz: 4 * MAINS_HZ, gain: 0.17, lowpassHz: 3000, tremolo: { hz: 13, depth: 0.8 } },
    { wave: 'sawtooth', hz: 4.24 * MAINS_HZ, gain: 0.1, lowpassHz: 2400, tremolo: { hz: 8.3, depth: 0.8 } },
    { wave: 'crackle', hz: 2000, q: 1.2, gain: 0.3 },
  ],
  hood: [
    { wave: 'sawtooth', hz: 247, gain: 0.07, lowpassHz: 1400, tremolo: { hz: 30, depth: 0.4 } },
    { wave: 'crackle', hz: 900, q: 5, gain: 0.25 },
  ],
  /** It sings while its light changes, and is up an octave at the level that it wants. */
  photocell: [
    { wave: 'triangle', hz: 440, gain: 0.06, tremolo: { hz: 8, depth: 0.3 } },
    { wave: 'sine', hz: 1320, gain: 0.012 },
  ],
  /** Wheels on a rope, one of which squeaks. */
  bucket: [
    { wave: 'noise', hz: 420, q: 5, gain: 0.7, tremolo: { hz: 3.1, depth: 0.7 } },
    { wave: 'crackle', hz: 1600, q: 5, gain: 0.6, tremolo: { hz: 3.1, depth: 0.8 } },
    { wave: 'triangle', hz: 1480, gain: 0.07, vibrato: { hz: 1.55, cents: 90 }, tremolo: { hz: 1.55, depth: 1 } },
  ],
  crane: [
    { wave: 'sawtooth', hz: 146.8, gain: 0.07, lowpassHz: 1500, tremolo: { hz: 17, depth: 0.35 } },
    { wave: 'triangle', hz: 587.3, gain: 0.03, vibrato: { hz: 0.9, cents: 14 } },
    { wave: 'crackle', hz: 1650, q: 4, gain: 0.36, tremolo: { hz: 2.2, depth: 0.9 } },
  ],
  /** Its tremolo is 1 Hz, so that `rate` is the blades that pass in a second. */
  fan: [
    { wave: 'noise', hz: 430, q: 1.6, gain: 0.55, tremolo: { hz: 1, depth: 0.8 }, vibrato: { hz: 1, cents: 350 } },
    { wave: 'noise', hz: 1500, q: 2, gain: 0.3, lowpassHz: 4000, tremolo: { hz: 1, depth: 0.9 } },
    { wave: 'sawtooth', hz: 73.4, gain: 0.03, lowpassHz: 600 },
  ],
} satisfies Record<string, readonly Tone[]>;

type Kind = keyof typeof MACHINE_LOOPS;

/** How far off each is at half its gain, and how many of the nearest are heard at once. */
export const HEARING: Readonly<Record<Kind, { halfGainMetres: number; voices: number; isDanger?: boolean }>> = {
  lampHum: { halfGainMetres: 4, voices: 2 },
  lampSputter: { halfGainMetres: 6, voices: 2 },
  lampWarning: { halfGainMetres: 8, voices: 2, isDanger: true },
  hood: { halfGainMetres: 9, voices: 1 },
  photocell: { halfGainMetres: 10, voices: 1 },
  bucket: { halfGainMetres: 4.5, voices: 3, isDanger: true },
  crane: { halfGainMetres: 10, voices: 2, isDanger: true },
  fan: { halfGainMetres: 8, voices: 2, isDanger: true },
};
const FAN_BLADES = 4;
/** A fan that is only scenery keeps under those that cast shadows. */
const SPINNER_GAIN = 0.25;
/** A photocell is at full gain when it is this far, as a fraction of its level, from what it has been reading lately. */
const CELL = { fullChange: 0.15, settleSeconds: 0.5, maxFraction: 1.25 };

type Source = LoopOptions & { readonly node: Object3D };

/** Lamps, and whatever moves, heard from where they are. */
export class MachineAudio {
  private readonly settledFractions = new WeakMap<Photocell, number>();
  private readonly spinners = new WeakMap<Object3D, Source[]>();

  constructor(
    private readonly loops: Loops,
    private readonly camera: Camera,
  ) {}

  /** @param gain Of all of them. */
  update(chamber: Chamber, seconds: number, gain: number): void {
    for (const [kind, sources] of Object.entries(this.sourcesIn(chamber, seconds)) as [Kind, Source[]][]) {
      const { halfGainMetres, voices, isDanger } = HEARING[kind];
      const heard = sources.map((source) => {
        const located = locate(source.node.getWorldPosition(new Vector3()), this.camera, halfGainMetres);
        return { ...source, ...located, gain: gain * located.gain * (source.gain ?? 1) };
      });
      for (const each of heard.sort((a, b) => b.gain - a.gain).slice(0, voices))
        this.loops.hold(
          MACHINE_LOOPS[kind],
          // Echo would blur the direction of a danger.
          isDanger ? { ...each, bus: 'danger', echo: 0.4 * (each.echo ?? 1) } : { ...each, bus: 'ambience' },
          each.node,
        );
    }
  }

  private sourcesIn(
    { lamps, movers, rotors, circuit, level, ticks }: Chamber,
    seconds: number,
  ): Record<Kind, Source[]> {
    const lit = lamps.filter(({ isOn }) => isOn);
    const moving = (loops: boolean): Source[] =>
      movers
        .filter(({ settings }) => Boolean(settings.loops) === loops)
        .map(({ node, speedScale }) => ({ node, ...runningAt(speedScale) }));
    return {
      lampHum: lit.map(({ light, glow }) => ({ node: light, gain: glow })),
      lampSputter: lit.filter(({ settings }) => settings.fails).map(({ light }) => ({ node: light })),
      lampWarning: lit
        .filter(({ isWavering }) => isWavering)
        .map(({ light }) => ({ node: light, smoothingSeconds: 0.02 })),
      hood: lamps
        .filter(({ doors, notch, settings }) => settings.hoodDegrees && doors?.angle !== settings.hoodDegrees[notch])
        .map(({ light }) => ({ node: light })),
      // A cell has no reading before the first tick.
      photocell: ticks === 0 ? [] : circuit.photocells.map((cell) => this.singing(cell, seconds)),
      bucket: moving(true),
      crane: moving(false),
      fan: [
        ...rotors.map(({ node, speedScale, settings }) => ({
          node,
          ...runningAt(speedScale),
          rate: FAN_BLADES * Math.abs(settings.turnsPerSecond) * speedScale,
        })),
        ...this.spinnersIn(level.scene),
      ],
    };
  }

  private singing(cell: Photocell, seconds: number): Source {
    const fraction = MathUtils.clamp(cell.lux / cell.settings.lux, 0, CELL.maxFraction);
    const change = fraction - (this.settledFractions.get(cell) ?? fraction);
    this.settledFractions.set(cell, fraction - change * Math.exp(-seconds / CELL.settleSeconds));
    return { node: cell.node, gain: Math.min(1, Math.abs(change) / CELL.fullChange), pitch: 2 ** fraction };
  }

  private spinnersIn(scene: Object3D): Source[] {
    const sources =
      this.spinners.get(scene) ??
      partsIn(scene, 'spinner').map(({ node, settings }) => ({
        node,
        gain: SPINNER_GAIN,
        rate: FAN_BLADES * Math.abs(settings.turnsPerSecond),
      }));
    this.spinners.set(scene, sources);
    return sources;
  }
}

/** A machine winds up to its pitch. */
function runningAt(speedScale: number): { gain: number; pitch: number } {
  return { gain: Math.abs(speedScale), pitch: 0.6 + 0.4 * Math.abs(speedScale) };
}
