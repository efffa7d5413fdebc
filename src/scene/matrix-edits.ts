import type { BufferAttribute } from 'three';

/** An array with no more numbers than this is always compared whole. */
const MAX_SMALL_LENGTH = 1024;
/** Past this many update ranges between two looks, the whole array is compared. */
const MAX_RANGES = 4096;

/** An attribute, or a texture of data. */
interface Versioned {
  readonly version: number;
}

const bySource = new WeakMap<Versioned, MatrixEdits>();

/**
 * Finds which matrices of an array have changed. All who follow one array share its finder, so it is compared once, and
 * each reads the log of changes from where it last stopped.
 */
export class MatrixEdits {
  /** How many changes have been found in all. */
  revision = 0;

  private array: ArrayLike<number> | undefined = undefined;
  /** The array's bits, and a copy as of the last look. Unlike numbers, bits that are NaN equal themselves. */
  private bits: Int32Array = new Int32Array(0);
  private copy = new Int32Array(0);
  private wordsEach = 16;
  /** A ring of the matrices that changed last. */
  private log = new Int32Array(0);
  private version = -1;
  /** The update ranges since the last look, as starts and ends, and at how many versions they were added. */
  private readonly ranges: number[] = [];
  private rangedVersions = 0;
  private lastRangedVersion = -1;

  /** @param array What the source holds now. */
  static of(source: Versioned, array: Float32Array): MatrixEdits {
    let edits = bySource.get(source);
    if (edits === undefined) {
      edits = new MatrixEdits();
      bySource.set(source, edits);
      if ('addUpdateRange' in source && array.length > MAX_SMALL_LENGTH) edits.listenTo(source as BufferAttribute);
    }
    if (source.version !== edits.version || array !== edits.array) edits.look(source.version, array);
    return edits;
  }

  /** Whether the log still holds every change since a revision. */
  reachesBackTo(revision: number): boolean {
    return this.revision - revision <= this.log.length;
  }

  /** The matrix whose change made the revision rise from this one. */
  changedAt(revision: number): number {
    return this.log[revision % this.log.length];
  }

  /** `updateRanges` itself will not do: a renderer empties it at each upload, and with no renderer it keeps old ranges. */
  private listenTo(attribute: BufferAttribute): void {
    const { addUpdateRange } = attribute;
    const value = (start: number, count: number): void => {
      if (attribute.version !== this.lastRangedVersion) this.rangedVersions++;
      this.lastRangedVersion = attribute.version;
      if (this.ranges.length <= 2 * MAX_RANGES) this.ranges.push(start, start + count);
      addUpdateRange.call(attribute, start, count);
    };
    Object.defineProperty(attribute, 'addUpdateRange', { value, writable: true, configurable: true });
  }

  private look(version: number, array: Float32Array): void {
    const { ranges } = this;
    const count = Math.floor(array.length / 16);
    // A `needsUpdate` that came with no range may stand for a change anywhere.
    const steps = version - this.version;
    const isRanged = steps > 0 && this.rangedVersions >= steps && ranges.length <= 2 * MAX_RANGES;
    if (array !== this.array) this.adopt(array, count);
    else if (!isRanged || !ranges.every(Number.isFinite)) this.compare(0, count);
    else {
      for (let i = 0; i < ranges.length; i += 2) {
        // To WebGL, a count of 0 means all the rest.
        const end = ranges[i + 1] > ranges[i] ? Math.ceil(ranges[i + 1] / 16) : count;
        this.compare(Math.max(0, Math.floor(ranges[i] / 16)), Math.min(count, end));
      }
    }
    this.version = version;
    this.rangedVersions = ranges.length = 0;
    this.lastRangedVersion = -1;
  }

  private adopt(array: Float32Array, count: number): void {
    this.array = array;
    this.wordsEach = 4 * array.BYTES_PER_ELEMENT;
    this.bits = new Int32Array(array.buffer, array.byteOffset, count * this.wordsEach);
    this.copy = this.bits.slice();
    this.log = new Int32Array(count);
    this.revision += count + 1;
  }

  /** Takes in changes to a run of matrices, flagged or not. Whoever reads a run afresh calls it, so that the copy is what was read. */
  compare(first: number, end: number): void {
    const { bits, copy, log, wordsEach } = this;
    for (let matrix = first; matrix < end; matrix++) {
      const start = matrix * wordsEach;
      let differing = 0;
      for (let at = start; at < start + wordsEach; at += 4) {
        differing |= (bits[at] ^ copy[at]) | (bits[at + 1] ^ copy[at + 1]);
        differing |= (bits[at + 2] ^ copy[at + 2]) | (bits[at + 3] ^ copy[at + 3]);
      }
      if (differing === 0) continue;
      for (let at = start; at < start + wordsEach; at++) copy[at] = bits[at];
      log[this.revision++ % log.length] = matrix;
    }
  }
}
