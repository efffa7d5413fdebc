import { Color, type ColorRepresentation } from 'three';
import { requireAmounts, requireNoOthers } from '../../options/checks.js';
import type { Toxin } from '../../toxin/toxin.js';

export const DEFAULT_FOG_COLOR = 0x62b287;
const DEFAULT_EDGE_COLOR = 0xc4eb69;

type FogColors = Record<'color' | 'edgeColor', Color>;

function colorsFor(color: ColorRepresentation | undefined): FogColors {
  const edgeColor = color === undefined ? new Color(DEFAULT_EDGE_COLOR) : new Color(color).offsetHSL(0, 0.3, 0.12);
  return { color: new Color(color ?? DEFAULT_FOG_COLOR), edgeColor };
}

/** A `Fog`'s first settings. */
export interface FogOptions extends Partial<Pick<Fog, 'opacity' | 'glow' | 'edgeGlow' | 'swirl' | 'speed' | 'beams'>> {
  /** Default: the toxin's `color`, or a sick green. */
  readonly color?: ColorRepresentation;
  /** Default: a brighter `color`. */
  readonly edgeColor?: ColorRepresentation;
}

/** A toxin drawn as fog, from `Lighting.addFog`. Its settings may be changed at any time. */
export class Fog {
  /** The colour of its own glow. It also tints the light that falls on it. */
  color!: Color;
  /** The colour of its glow where light eats into it. */
  edgeColor!: Color;
  /** Extinction at full density: one metre lets `e^-opacity` through. Default 1.8. */
  opacity!: number;
  /** How brightly it shines by itself in the dark. Default 1, which suits an exposure that shows `safeLux` as lit. */
  glow!: number;
  /** How brightly its edge burns. Default 1. */
  edgeGlow!: number;
  /** From 0, a still and even layer, to 1, the default. */
  swirl!: number;
  /** How fast it rolls. Default 1. */
  speed!: number;
  /** How strongly beams show in the air of the volume, at medium and high quality. Default 1. */
  beams!: number;
  /** Hiding it changes no rule. */
  visible = true;
  private ofToxin!: FogColors;

  /** @internal */
  constructor(
    /** What it draws. */
    readonly toxin: Toxin,
    options: FogOptions,
    /** Takes the fog out of the picture. The toxin itself goes on. */
    readonly dispose: () => void,
  ) {
    this.reset(options);
  }

  /** Replaces every setting but `visible`. Those left out go back to their defaults. */
  reset(options: FogOptions = {}): void {
    const { color = this.toxin.color, edgeColor, opacity = 1.8, glow = 1, edgeGlow = 1, ...rest } = options;
    const { swirl = 1, speed = 1, beams = 1, ...others } = rest;
    requireNoOthers(others, 'color, edgeColor, opacity, glow, edgeGlow, swirl, speed, beams');
    requireAmounts({ opacity, glow, edgeGlow, swirl, speed, beams });
    this.ofToxin = colorsFor(this.toxin.color);
    const own = colorsFor(color);
    [this.color, this.edgeColor] = [own.color, new Color(edgeColor ?? own.edgeColor)];
    [this.opacity, this.glow, this.edgeGlow] = [opacity, glow, edgeGlow];
    [this.swirl, this.speed, this.beams] = [swirl, speed, beams];
  }

  /** @internal Colours that are still the toxin's change with it. */
  followToxin(): void {
    const [before, now] = [this.ofToxin, colorsFor(this.toxin.color)];
    if (now.color.equals(before.color)) return;
    for (const name of ['color', 'edgeColor'] as const)
      if (before[name].equals(new Color(this[name]))) this[name] = now[name].clone();
    this.ofToxin = now;
  }

  /** @internal */
  check(): void {
    const { opacity, glow, edgeGlow, swirl, speed, beams } = this;
    requireAmounts({ opacity, glow, edgeGlow, swirl, speed, beams });
  }
}
