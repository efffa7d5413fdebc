import { type Mesh, Vector3, type Vector3Like } from 'three';
import { requireNoOthers, requirePoint, shown } from '../options/checks.js';
import { hasTriangles } from '../scene/meshes.js';
import { StrokeBuffer } from './stroke-buffer.js';

export interface Brush {
  /** 0 is the base, and 1 to 3 are red, green and blue. */
  readonly layer: number;
  /** Default 1. */
  readonly radiusMetres?: number;
  /** How far one stroke goes toward the layer, from 0 to 1, the default. Crossing itself adds nothing. */
  readonly strength?: number;
  /** The outer share of the radius over which it fades: 0 is a hard edge. Default 0.5. */
  readonly falloff?: number;
  /** Takes the layer away, to show what is under it. With the base, takes all paint away. */
  readonly erase?: boolean;
}

/**
 * One drag of a brush over the vertices of some meshes. Its cost follows the vertices under the brush.
 *
 * ```ts
 * const stroke = new PaintStroke(ground, { layer: 2, radiusMetres: 1.5 });
 * stroke.to(hit.point); // at the press, and at each move
 * ```
 */
export class PaintStroke {
  private readonly brush: Required<Brush>;
  private readonly meshes: readonly Mesh[];
  private readonly buffers = new Map<Mesh['geometry'], StrokeBuffer>();
  private last: Vector3 | undefined;

  constructor(meshes: Mesh | readonly Mesh[], brush: Brush) {
    const { layer, radiusMetres = 1, strength = 1, falloff = 0.5, erase = false, ...unknown } = brush ?? {};
    this.meshes = [meshes].flat();
    if (!this.meshes.every((mesh) => mesh && hasTriangles(mesh)))
      throw new TypeError('PaintStroke needs a mesh or a list of meshes, and then a brush.');
    requireNoOthers(unknown, 'layer, radiusMetres, strength, falloff, erase');
    if (![0, 1, 2, 3].includes(layer)) throw new RangeError(`layer must be 0, 1, 2 or 3, not ${shown(layer)}.`);
    if (!(Number.isFinite(radiusMetres) && radiusMetres > 0))
      throw new RangeError(`radiusMetres must be more than 0, not ${shown(radiusMetres)}.`);
    for (const [name, value] of Object.entries({ strength, falloff }))
      if (!(value >= 0 && value <= 1)) throw new RangeError(`${name} must be from 0 to 1, not ${shown(value)}.`);
    this.brush = { layer, radiusMetres, strength, falloff, erase };
  }

  /** How many vertices it has reached. */
  get vertexCount(): number {
    return [...this.buffers.values()].reduce((count, buffer) => count + buffer.vertexCount, 0);
  }

  /** Paints the whole way from the last point to this one, in world space. */
  to(point: Vector3Like): void {
    requirePoint(point);
    const end = new Vector3().copy(point);
    for (const mesh of this.meshes) this.bufferOf(mesh).sweep(mesh, this.last ?? end, end);
    this.last = end;
  }

  /** The next point starts afresh, as when the pointer has left the ground. */
  lift(): void {
    this.last = undefined;
  }

  /** Paints every vertex. */
  fill(): void {
    for (const mesh of this.meshes) this.bufferOf(mesh).fill(mesh);
  }

  /** Puts the colours back as they were before the stroke. Undo later strokes first. */
  undo(): void {
    for (const buffer of this.buffers.values()) buffer.undo();
  }

  redo(): void {
    for (const buffer of this.buffers.values()) buffer.redo();
  }

  private bufferOf({ geometry }: Mesh): StrokeBuffer {
    const buffer = this.buffers.get(geometry) ?? new StrokeBuffer(geometry, this.brush);
    this.buffers.set(geometry, buffer);
    return buffer;
  }
}
