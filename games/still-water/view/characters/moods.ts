// What a demon's state does to its looks, apart from its moves.
import { MathUtils, type Object3D } from 'three';
import type { Shading } from './materials.js';

/** Each is from 0 to 1, though `flame` and `glow` go over in a wind-up. */
export interface Mood {
  /** Anger's kin: how high the flames stand, and how far it has gone to ash. */
  flame: number;
  ash: number;
  /** Grief's kin, in light. */
  radiance: number;
  /** The youth's face is hidden, out of the light. */
  veil: number;
  /** The captain shines as he heals. */
  mending: number;
  /** A watcher's eye, or a shroud's parasol. */
  shut: number;
  /** Its eyes go dull when it is spent. */
  glow: number;
}

export const PLAIN_MOOD: Readonly<Mood> = { flame: 1, ash: 0, radiance: 0, veil: 0, mending: 0, shut: 0, glow: 1 };
const SHADED = ['glow', 'ash', 'radiance', 'veil', 'mending'] as const;
const EASING_PER_SECOND = 11;
const LID_RADIANS = 2.3;
/** Of the open parasol's width and depth. */
const FURLED = { width: 0.11, depth: 3 };

export class Moods {
  private readonly shown = { ...PLAIN_MOOD };
  private readonly flames: Object3D[];
  private readonly lid: Object3D | undefined;
  private readonly canopy: Object3D | undefined;
  private seconds = 0;

  constructor(
    bones: readonly Object3D[],
    private readonly shading: Shading,
  ) {
    this.flames = bones.filter(({ name }) => /^flame.*0$/.test(name));
    [this.lid, this.canopy] = ['lid', 'canopy'].map((name) => bones.find((bone) => bone.name === name));
  }

  /** With `Infinity` for seconds, it changes at once. */
  step(mood: Mood, seconds: number): void {
    const { shown, shading } = this;
    for (const key of Object.keys(shown) as (keyof Mood)[])
      shown[key] = MathUtils.damp(shown[key], mood[key], EASING_PER_SECOND, seconds);
    this.seconds += Math.min(seconds, 1);
    for (const key of SHADED) shading[key].value = shown[key];
    for (const [i, { scale }] of this.flames.entries())
      scale.setScalar(Math.max(0.01, shown.flame * (1 + 0.1 * Math.sin(9 * this.seconds + 2.4 * i))));
    this.lid?.rotation.set(LID_RADIANS * shown.shut, 0, 0);
    const width = MathUtils.lerp(1, FURLED.width, shown.shut);
    this.canopy?.scale.set(width, width, MathUtils.lerp(1, FURLED.depth, shown.shut));
  }
}
