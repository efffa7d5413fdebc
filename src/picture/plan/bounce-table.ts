import { type BounceField, MEAN_AT, PAGE_PROBES, PROBE_FLOATS } from '../../diffuse/bounce-field.js';

/** The table is one texture of this width, four 32-bit integers to a texel. */
export const BOUNCE_WIDTH_TEXELS = 2048;
/** A colour is RGB9E5: three mantissas of nine bits, red lowest, and over them an exponent with this bias. So it holds up to a million lux. */
export const LUX_EXPONENT_BIAS = 20;

const ROW_WORDS = 4 * BOUNCE_WIDTH_TEXELS;
const PROBE_WORDS = 8;
/** Where each of a probe's words comes from in the field's `lux`. */
const PROBE_COLORS = [0, 6, 12, MEAN_AT, 3, 9, 15];
const MAX_MANTISSA = 511;
const MAX_LUX = MAX_MANTISSA * 2 ** (31 - LUX_EXPONENT_BIAS);
const STEPS_PER_LUX = Float64Array.from({ length: 32 }, (_, exponent) => 2 ** (LUX_EXPONENT_BIAS - exponent));

/**
 * A bounce's field, packed for the shaders. Its sections follow one another:
 *
 * | Section | Holds |
 * | --- | --- |
 * | Probes | Two texels each: the colours of +x, +y, +z and the mean, and then of −x, −y and −z |
 * | Bricks, cells | The field's own numbers, four to a texel |
 * | Planes | A texel each: x, y, z and w / 2 as signed fractions of 16 bits, and then the references behind and in front |
 * | Corners | Two texels a part: its eight probes |
 */
export class BounceTable {
  /** Whole rows. When it is another array than before, all of it is to be sent. */
  words = new Int32Array(0);
  /** The first texel of each section after the probes. */
  starts = { bricks: 0, cells: 0, planes: 0, corners: 0 };
  /** The words that the last update changed, as a start and an end for each row that has any. */
  readonly changed = new Map<number, [start: number, end: number]>();

  private lengths: readonly number[] = [];
  private version = -1;
  private layoutVersion = -1;

  constructor(readonly field: BounceField) {}

  /** Packs all that has changed. None of it waits, as the solver's own budget bounds it. */
  update(): void {
    const { field } = this;
    this.changed.clear();
    this.makeRoom();
    if (this.layoutVersion !== field.layoutVersion) this.packLayout();
    if (this.version !== field.version) {
      const { pageVersions } = field;
      for (let page = 0; page < pageVersions.length; page++) if (pageVersions[page] > this.version) this.packPage(page);
    }
    [this.version, this.layoutVersion] = [field.version, field.layoutVersion];
  }

  private makeRoom(): void {
    const { lux, bricks, cells, planes, corners } = this.field;
    const probeWords = Math.floor(lux.length / PROBE_FLOATS) * PROBE_WORDS;
    const lengths = [probeWords, bricks.length, cells.length, planes.length, corners.length];
    if (lengths.every((length, section) => length === this.lengths[section])) return;
    let end = 0;
    const ends = lengths.map((length) => (end += Math.ceil(length / 4)));
    const probes = this.words.subarray(0, Math.min(probeWords, 4 * this.starts.bricks));
    this.words = new Int32Array(Math.ceil(end / BOUNCE_WIDTH_TEXELS) * ROW_WORDS);
    this.words.set(probes);
    this.starts = { bricks: ends[0], cells: ends[1], planes: ends[2], corners: ends[3] };
    this.lengths = lengths;
    this.layoutVersion = -1;
  }

  private packLayout(): void {
    const { starts } = this;
    const { bricks, cells, corners, planes, sides } = this.field;
    this.copy(bricks, 4 * starts.bricks);
    this.copy(cells, 4 * starts.cells);
    this.copy(corners, 4 * starts.corners);
    for (let from = 0, at = 4 * starts.planes; from + 4 <= planes.length; from += 4, at += 4) {
      this.put(at, packFractions(planes[from], planes[from + 1]));
      this.put(at + 1, packFractions(planes[from + 2], planes[from + 3] / 2));
      this.put(at + 2, sides[from / 2] ?? 0);
      this.put(at + 3, sides[from / 2 + 1] ?? 0);
    }
  }

  private packPage(page: number): void {
    const { lux } = this.field;
    const end = Math.min((page + 1) * PAGE_PROBES, this.lengths[0] / PROBE_WORDS);
    for (let probe = page * PAGE_PROBES; probe < end; probe++)
      for (let word = 0; word < PROBE_COLORS.length; word++)
        this.put(probe * PROBE_WORDS + word, packLux(lux, probe * PROBE_FLOATS + PROBE_COLORS[word]));
  }

  private copy(numbers: Int32Array, start: number): void {
    const { words } = this;
    for (let n = 0; n < numbers.length; n++) if (words[start + n] !== numbers[n]) this.put(start + n, numbers[n]);
  }

  private put(at: number, word: number): void {
    if (this.words[at] === word) return;
    this.words[at] = word;
    const row = (at / ROW_WORDS) | 0;
    const texelStart = at & ~3;
    const span = this.changed.get(row);
    if (span === undefined) this.changed.set(row, [texelStart, texelStart + 4]);
    else if (at >= span[1]) span[1] = texelStart + 4;
    else if (at < span[0]) span[0] = texelStart;
  }
}

/** As GLSL's `packSnorm2x16`. */
function packFractions(low: number, high: number): number {
  return (Math.round(low * 32767) & 0xffff) | (Math.round(high * 32767) << 16);
}

function packLux(lux: Float32Array, at: number): number {
  const r = Math.min(Math.max(lux[at], 0), MAX_LUX);
  const g = Math.min(Math.max(lux[at + 1], 0), MAX_LUX);
  const b = Math.min(Math.max(lux[at + 2], 0), MAX_LUX);
  const exponent = 32 - Math.clz32(((Math.max(r, g, b) * STEPS_PER_LUX[0]) / (MAX_MANTISSA + 0.5)) >>> 0);
  const steps = STEPS_PER_LUX[exponent];
  return (r * steps + 0.5) | ((g * steps + 0.5) << 9) | ((b * steps + 0.5) << 18) | (exponent << 27);
}
