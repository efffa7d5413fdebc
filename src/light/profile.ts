import { Vector3 } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import { type CandelaTable, damaged, Photometry, parseIes } from './ies-file.js';

const DEGREES = 180 / Math.PI;
/** A direction on the table's last angle must not fall off it by rounding. */
const EDGE_DEGREES = 1e-6;

/** A direction along an emitter's right, up and forward, and the share of the light's intensity that goes that way. */
export class ProfileProbe {
  readonly direction = new Vector3();
  share = UNSET_DOUBLE;
}

const probe = new ProfileProbe();

/** How a light's intensity varies with direction, as an IES file gives it. It never changes. */
export class Profile {
  /** The table's candelas at a share of 1. */
  readonly unitCandela: number;
  /** No light leaves further than this from `forward`. */
  readonly halfAngleRadians: number;
  /** Whether it is the same all round `forward`. */
  readonly isRound: boolean;
  private readonly photometry: number;
  private readonly vertical: Float64Array;
  private readonly horizontal: Float64Array;
  private readonly shares: Float64Array;

  /**
   * Throws what is wrong with a damaged file.
   * @param unitCandela Default: the table's peak.
   */
  constructor(
    readonly text: string,
    unitCandela?: number,
  ) {
    const table = parseIes(text);
    const isTypeC = table.photometry === Photometry.C;
    const { photometry, vertical, horizontal, candelas } = isTypeC ? unfoldedPlanes(table) : unfoldedSides(table);
    if (vertical.length < 2) throw damaged('expected at least 2 vertical angles, and found 1');
    const all = candelas.flat();
    this.unitCandela = unitCandela ?? all.reduce((a, b) => Math.max(a, b));
    this.photometry = photometry;
    this.isRound = isTypeC && table.horizontal.length === 1;
    this.vertical = Float64Array.from(vertical);
    this.horizontal = Float64Array.from(horizontal);
    this.shares = Float64Array.from(all, (candela) => candela / this.unitCandela);
    const lastLit = all.reduce((last, candela, i) => (candela > 0 ? Math.max(last, i % vertical.length) : last), 0);
    const widest = (angles: readonly number[]): number => Math.max(-angles[0], angles[angles.length - 1]);
    const degrees = isTypeC
      ? (vertical[lastLit + 1] ?? vertical[lastLit])
      : Math.min(widest(vertical) + widest(horizontal), Math.max(90, widest(vertical), widest(horizontal)));
    this.halfAngleRadians = degrees / DEGREES;
  }

  /**
   * The share of the light's intensity that it sends one way.
   * @param polarRadians From the emitter's `forward`.
   * @param azimuthRadians From its `right`, toward its `up`.
   */
  shareAt(polarRadians: number, azimuthRadians: number): number {
    const aside = Math.sin(polarRadians);
    probe.direction.set(aside * Math.cos(azimuthRadians), aside * Math.sin(azimuthRadians), Math.cos(polarRadians));
    this.evaluate(probe);
    return probe.share;
  }

  /** Sets the probe's share, by bilinear interpolation in the table's own angles. Allocates nothing. */
  evaluate(probe: ProfileProbe): void {
    const { vertical, horizontal, shares, photometry } = this;
    const { x, y, z } = probe.direction;
    let v: number;
    let h: number;
    if (photometry === Photometry.C) {
      v = DEGREES * Math.atan2(Math.sqrt(x * x + y * y), z);
      h = this.isRound ? horizontal[0] : ((DEGREES * Math.atan2(y, x) - horizontal[0] + 720) % 360) + horizontal[0];
    } else if (photometry === Photometry.B) {
      v = DEGREES * Math.atan2(y, z);
      h = DEGREES * Math.atan2(x, Math.sqrt(y * y + z * z));
    } else {
      v = DEGREES * Math.atan2(y, Math.sqrt(x * x + z * z));
      h = DEGREES * Math.atan2(x, z);
    }
    const columns = vertical.length;
    probe.share = 0;
    if (v < vertical[0] - EDGE_DEGREES || v > vertical[columns - 1] + EDGE_DEGREES) return;
    if (h < horizontal[0] - EDGE_DEGREES || h > horizontal[horizontal.length - 1] + EDGE_DEGREES) return;
    let column = 0;
    let row = 0;
    for (let step = 1 << (31 - Math.clz32(columns | horizontal.length)); step > 0; step >>= 1) {
      if (column + step < columns - 1 && vertical[column + step] <= v) column += step;
      if (row + step < horizontal.length - 1 && horizontal[row + step] <= h) row += step;
    }
    const alongV = Math.min(1, Math.max(0, (v - vertical[column]) / (vertical[column + 1] - vertical[column] || 1)));
    const alongH = Math.min(1, Math.max(0, (h - horizontal[row]) / (horizontal[row + 1] - horizontal[row] || 1)));
    const at = row * columns + column;
    probe.share =
      (shares[at] * (1 - alongV) + shares[at + 1] * alongV) * (1 - alongH) +
      (shares[at + columns] * (1 - alongV) + shares[at + columns + 1] * alongV) * alongH;
  }
}

/** A type C table lists only the planes that its symmetry does not give. This one has a whole turn. */
function unfoldedPlanes(table: CandelaTable): CandelaTable {
  const { horizontal, candelas } = table;
  const [first, last] = [horizontal[0], horizontal[horizontal.length - 1]];
  const span = last - first;
  if (span >= 360) return table;
  if (span === 0 || span > 180)
    return { ...table, horizontal: [...horizontal, first + 360], candelas: [...candelas, candelas[0]] };
  if (span !== 90 && span !== 180)
    throw damaged(`its horizontal angles run from ${first} to ${last}, which is no quarter, half or whole turn`);
  return unfoldedPlanes({
    ...table,
    horizontal: [...horizontal, ...backFromEnd(horizontal).map((degrees) => 2 * last - degrees)],
    candelas: [...candelas, ...backFromEnd(candelas)],
  });
}

/** In a table of type A or B, angles that start at 0 stand for both sides. */
function unfoldedSides({ photometry, vertical, horizontal, candelas }: CandelaTable): CandelaTable {
  if (horizontal.length < 2) throw damaged('expected at least 2 horizontal angles in type A or B, and found 1');
  const bothSides = <Item>(angles: readonly number[], items: readonly Item[], mirror = (item: Item) => item) =>
    angles[0] === 0 ? [...items.slice(1).reverse().map(mirror), ...items] : items;
  return {
    photometry,
    vertical: bothSides(vertical, vertical, (degrees) => -degrees),
    horizontal: bothSides(horizontal, horizontal, (degrees) => -degrees),
    candelas: bothSides(horizontal, candelas).map((row) => bothSides(vertical, row)),
  };
}

function backFromEnd<Item>(items: readonly Item[]): Item[] {
  return items.slice(0, -1).reverse();
}
