import { type Mesh, Vector3, type Vector3Like } from 'three';
import { requireNoOthers, requirePoint, shown } from '../options/checks.js';
import { hasTriangles } from '../scene/meshes.js';
import { StrokeBuffer } from './stroke-buffer.js';

/** What a {@link PaintStroke} paints, and how widely. */
export interface Brush {
  /** The layer to paint: 0 is the base, and 1 to 3 are red, green and blue. */
  readonly layer: number;
  /** The brush is a sphere of this radius. Default 1. */
  readonly radiusMetres?: number;
  /** How far one stroke blends toward the layer, from 0 to 1. Default 1. Crossing itself adds nothing. */
  readonly strength?: number;
  /** The outer fraction of the radius over which it fades, from 0 (a hard edge) to 1. Default 0.5. */
  readonly falloff?: number;
  /** Removes the layer, to show what is under it. With layer 0, removes all paint. Default false. */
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

  /** Leaves a gap between the last point and the next, as when the pointer has left the ground. */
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

  /** Applies the stroke again, after `undo`. */
  redo(): void {
    for (const buffer of this.buffers.values()) buffer.redo();
  }

  private bufferOf({ geometry }: Mesh): StrokeBuffer {
    const buffer = this.buffers.get(geometry) ?? new StrokeBuffer(geometry, this.brush);
    this.buffers.set(geometry, buffer);
    return buffer;
  }
}
