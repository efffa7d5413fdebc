import { Box3, Color, Vector3 } from 'three';
import type { Finish } from './finish.js';
import type { Coat } from './finishes.js';

/** What lights patches, in a colour that may change with no ray. */
export interface Beam {
  readonly color: Color;
  readonly patches: Set<Patch>;
}

/** The surfaces in one part of a cell that face about the same way. It is one colour to the rays that meet it. */
export class Patch {
  /** Where its direct light is read: a point and a normal each, with the points from `box.min`. */
  samples = new Float32Array(0);
  readonly box = new Box3();
  readonly normal = new Vector3();
  areaSquareMetres = 0;
  /** Its middle's place in its cell. */
  readonly place = new Vector3();
  readonly finishes: Finish[] = [];
  /** For each finish: its tint, and the share of its glow. */
  readonly coats: number[] = [];
  readonly beams: Beam[] = [];
  /** For each beam, the red, green and blue lux for a colour of 1. */
  readonly shares: number[] = [];
  readonly bouncedLux = new Color(0, 0, 0);
  /** The share of it that can see its part's probes. The rest lies on the wrong side of a cut, and must pass none of their light on. */
  openShare = 1;
  zone = 0;

  constructor(
    readonly id: number,
    /** 0 once its cell has been cut again. */
    public part: number,
  ) {}

  /** Takes the coats of all its samples together. */
  setCoats(found: readonly Coat[]): void {
    const { finishes, coats } = this;
    for (const { patches } of finishes) patches.delete(this);
    finishes.length = coats.length = 0;
    for (const [finish, { r, g, b }, glowShare] of found) {
      if (!finishes.includes(finish)) {
        finishes.push(finish);
        coats.push(0, 0, 0, 0);
        finish.patches.add(this);
      }
      for (const [k, part] of [r, g, b, glowShare].entries())
        coats[4 * finishes.indexOf(finish) + k] += (6 * part) / this.samples.length;
    }
  }

  /** Returns whether that is a change. */
  setShare(beam: Beam, r: number, g: number, b: number): boolean {
    const { beams, shares } = this;
    const n = beams.indexOf(beam);
    if (!(r > 0 || g > 0 || b > 0)) {
      if (n < 0) return false;
      beams.splice(n, 1);
      shares.splice(3 * n, 3);
      return beam.patches.delete(this);
    }
    if (n < 0) {
      beams.push(beam);
      shares.push(r, g, b);
      beam.patches.add(this);
    } else if (shares[3 * n] === r && shares[3 * n + 1] === g && shares[3 * n + 2] === b) return false;
    else shares.splice(3 * n, 3, r, g, b);
    return true;
  }
}
