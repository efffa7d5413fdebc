import { Color, type ColorRepresentation } from 'three';
import { requireAmounts, requireNoOthers } from '../../options/checks.js';
import type { Toxin } from '../../toxin/toxin.js';

export const DEFAULT_FOG_COLOR = 0x62b287;
const DEFAULT_EDGE_COLOR = 0xc4eb69;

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
    this.color = new Color(color ?? DEFAULT_FOG_COLOR);
    const brighter = color === undefined ? DEFAULT_EDGE_COLOR : this.color.clone().offsetHSL(0, 0.3, 0.12);
    this.edgeColor = new Color(edgeColor ?? brighter);
    [this.opacity, this.glow, this.edgeGlow] = [opacity, glow, edgeGlow];
    [this.swirl, this.speed, this.beams] = [swirl, speed, beams];
  }

  /** @internal */
  check(): void {
    const { opacity, glow, edgeGlow, swirl, speed, beams } = this;
    requireAmounts({ opacity, glow, edgeGlow, swirl, speed, beams });
  }
}
