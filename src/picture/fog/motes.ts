import { Box3, Color, type ColorRepresentation, Vector3 } from 'three';
import { requireAmounts, requireNoOthers } from '../../options/checks.js';
import type { Toxin } from '../../toxin/toxin.js';

const MAX_MOTES = 4_000_000;
const DEFAULT_COLOR = 0xa8f08a;

function usualCountIn(bounds: Box3): number {
  const { x, z } = bounds.getSize(new Vector3());
  return Math.min(Math.round(12 * x * z), 500_000);
}

/** The first settings of `Motes`. */
export interface MotesOptions extends Partial<Pick<Motes, 'bounds' | 'sizeMetres' | 'glow'>> {
  /** From 0 to 4,000,000. Default: 12 for each square metre of `bounds`, up to 500,000. */
  readonly count?: number;
  /** Default: the toxin's `color`, or a pale green. */
  readonly color?: ColorRepresentation;
  /** Default: orange. */
  readonly emberColor?: ColorRepresentation;
}

/** A toxin drawn as drifting specks in one draw call, from `Lighting.addMotes`. Its settings may be changed at any time. */
export class Motes {
  /** Where they are, in world space. Default: the toxin's bounds. */
  readonly bounds = new Box3();
  /** The colour of a mote in the dark. */
  color!: Color;
  /** The colour of a mote as it burns. */
  emberColor!: Color;
  /** A mote's width. Default 0.02. */
  sizeMetres!: number;
  /** How brightly they shine. Default 1, which suits an exposure that shows `safeLux` as lit. */
  glow!: number;
  /** Hiding them changes no rule. */
  visible = true;
  private moteCount = 0;
  private ofToxin!: { readonly color: Color; readonly bounds: Box3 };

  /** @internal */
  constructor(
    /** What they draw. */
    readonly toxin: Toxin,
    options: MotesOptions,
    /** Takes the motes out of the picture. The toxin itself goes on. */
    readonly dispose: () => void,
  ) {
    this.reset(options);
  }

  /** Replaces every setting but `visible`. Those left out go back to their defaults. */
  reset(options: MotesOptions = {}): void {
    const { toxin } = this;
    const { bounds = toxin.bounds, count, sizeMetres = 0.02, glow = 1, ...rest } = options;
    const { color = toxin.color ?? DEFAULT_COLOR, emberColor = 0xffb347, ...others } = rest;
    requireNoOthers(others, 'count, bounds, sizeMetres, color, emberColor, glow');
    requireAmounts({ sizeMetres, glow });
    if (bounds?.isBox3 !== true) throw new TypeError("The motes' bounds must be a Box3.");
    this.count = count ?? usualCountIn(bounds);
    this.bounds.copy(bounds);
    [this.color, this.emberColor] = [new Color(color), new Color(emberColor)];
    [this.sizeMetres, this.glow] = [sizeMetres, glow];
    this.ofToxin = { color: new Color(toxin.color ?? DEFAULT_COLOR), bounds: toxin.bounds };
  }

  /** @internal Settings that are still the toxin's change with it. */
  followToxin(): void {
    const [before, color, { bounds }] = [this.ofToxin, new Color(this.toxin.color ?? DEFAULT_COLOR), this.toxin];
    if (!color.equals(before.color) && before.color.equals(new Color(this.color))) this.color = color.clone();
    if (bounds !== before.bounds && this.bounds.equals(before.bounds)) {
      if (this.count === usualCountIn(this.bounds)) this.count = usualCountIn(bounds);
      this.bounds.copy(bounds);
    }
    this.ofToxin = { color, bounds };
  }

  /** From 0 to 4,000,000. Default: 12 for each square metre of `bounds`, up to 500,000. */
  get count(): number {
    return this.moteCount;
  }

  set count(count: number) {
    if (!(Number.isInteger(count) && count >= 0 && count <= MAX_MOTES))
      throw new RangeError(`count must be a whole number from 0 to ${MAX_MOTES.toLocaleString('en')}, not ${count}.`);
    this.moteCount = count;
  }
}
