import { type Camera, MathUtils, type Vector3 } from 'three';
import type { Loops } from '../../../shared/sound/loops.js';
import { hzOf } from '../../../shared/sound/notes.js';
import { bearingOf } from '../../../shared/sound/spatialize.js';
import type { Tone } from '../../../shared/sound/tone.js';
import type { Chamber } from '../../rules/chamber.js';
import { DARK_REACH_METRES, EdgeFinder } from './edge-finder.js';

const PULSE = { hz: 6, depth: 0.85 };

export const TOXIN_LOOPS = {
  /** The fog, burning off at the edge of the light. Its treble is above the band that tires the ear most. */
  toxinEdge: [
    {
      wave: 'noise',
      hz: 1150,
      q: 2.5,
      gain: 0.32,
      vibrato: { hz: 0.31, cents: 260 },
      tremolo: { hz: 0.47, depth: 0.3 },
    },
    { wave: 'crackle', hz: 1400, q: 2, gain: 0.16 },
    { wave: 'noise', hz: 6300, q: 3, gain: 0.05, lowpassHz: 8000, tremolo: { hz: 0.83, depth: 0.4 } },
  ],
  /** The fog from inside. It keeps under the light's call. */
  toxinWithin: [
    { wave: 'noise', hz: 330, q: 2.5, gain: 0.55, lowpassHz: 600, tremolo: { hz: 11, depth: 0.6 } },
    { wave: 'crackle', hz: 520, q: 3, gain: 0.3, lowpassHz: 900 },
  ],
  /** The Grip's meter, calling from the nearest safe floor. */
  lightCall: [
    { wave: 'triangle', hz: hzOf('A5'), gain: 0.15, tremolo: PULSE },
    { wave: 'sine', hz: hzOf('D6'), gain: 0.11, tremolo: PULSE },
    { wave: 'sine', hz: hzOf('A6'), gain: 0.09, tremolo: PULSE },
    { wave: 'sine', hz: hzOf('D7'), gain: 0.04, tremolo: PULSE },
    { wave: 'noise', hz: 6000, q: 4, gain: 0.06, tremolo: PULSE },
  ],
} satisfies Record<string, readonly Tone[]>;

const HALF_GAIN_METRES = 0.9;
const DANGER = { bus: 'danger', echo: 0.25 } as const;

/** In the light, the dark hisses from where it is. In the dark, the light calls. */
export class ToxinAudio {
  private readonly edges = new EdgeFinder();

  constructor(
    private readonly loops: Loops,
    private readonly camera: Camera,
  ) {}

  update(chamber: Chamber): void {
    if (chamber.vitals.health === 0) return;
    this.edges.update(chamber);
    if (this.edges.isInDark) this.holdDark(1 - chamber.vitals.health / 100);
    else this.holdEdges();
  }

  /** A voice for each side of the head, so that a narrow path hisses on both. */
  private holdEdges(): void {
    const { edges, loops, camera } = this;
    const rightOf = (direction: Vector3): number => bearingOf(direction, camera).right;
    // A spoke that is nearly ahead or behind counts for both sides, so that the hiss does not lean.
    const sides = [-1, 1].map((side) => edges.nearest((direction) => side * rightOf(direction) > -0.2));
    const gains = sides.map((edge) => (edge ? edgeGainAt(edge.metres) : 0));
    for (const [side, edge] of sides.entries()) {
      if (!edge || gains[side] === 0) continue;
      // The farther side gives way to the nearer.
      const gain = gains[side] ** 2 / Math.hypot(...gains);
      const bearing = bearingOf(edge.direction, camera);
      loops.hold(TOXIN_LOOPS.toxinEdge, { ...DANGER, gain, bearing, smoothingSeconds: 0.08 }, side);
    }
  }

  private holdDark(hurt: number): void {
    const { edges, loops, camera } = this;
    loops.hold(TOXIN_LOOPS.toxinWithin, { ...DANGER, gain: 0.6 + 0.4 * hurt, pitch: 1 + 0.3 * hurt });
    const light = edges.nearest();
    if (!light) return;
    const bearing = bearingOf(light.direction, camera);
    // It has well under a second to be heard in.
    loops.hold(TOXIN_LOOPS.lightCall, {
      ...DANGER,
      bearing,
      rate: 1 + 1 / (1 + light.metres),
      smoothingSeconds: 0.025,
    });
  }
}

export function edgeGainAt(metres: number): number {
  const fade = 1 - MathUtils.smoothstep(metres, DARK_REACH_METRES - 0.6, DARK_REACH_METRES);
  return fade / (1 + (metres / HALF_GAIN_METRES) ** 2);
}
