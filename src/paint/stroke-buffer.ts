import { Box3, type BufferAttribute, type BufferGeometry, Line3, MathUtils, type Mesh, Vector3 } from 'three';
import { forEachNear } from '../rays/bvh.js';
import { Shaft } from '../rays/shaft.js';
import { vertexBvhOf } from '../rays/vertex-bvh.js';
import { type Colors, isInverted, paintableColors, setColors } from './colors.js';
import { paintWeights } from './weights.js';

interface Bristles {
  readonly layer: number;
  readonly radiusMetres: number;
  readonly strength: number;
  readonly falloff: number;
  readonly erase: boolean;
}

/** Vertices nearer than this in the buffer go to the GPU in one piece. */
const UPLOAD_GAP_VERTICES = 64;

/** What one stroke has laid on one geometry. */
export class StrokeBuffer {
  /** By vertex: where its four numbers start in `laid`. */
  private readonly slots = new Map<number, number>();
  /** A vertex's red, green and blue before the stroke, and how far the stroke has taken it. */
  private readonly laid: number[] = [];
  private colors: BufferAttribute | undefined;
  private earlierColors: Colors | undefined;
  private invert = false;

  constructor(
    private readonly geometry: BufferGeometry,
    private readonly brush: Bristles,
  ) {}

  get vertexCount(): number {
    return this.slots.size;
  }

  sweep(mesh: Mesh, from: Vector3, to: Vector3): void {
    const { radiusMetres, falloff } = this.brush;
    mesh.updateWorldMatrix(true, false);
    const toLocal = mesh.matrixWorld.clone().invert();
    const shaft = new Shaft();
    for (const [point, end] of [
      [from, shaft.from],
      [to, shaft.to],
    ] as const) {
      const { min, max } = new Box3().expandByPoint(point).expandByScalar(radiusMetres).applyMatrix4(toLocal);
      end.set([...min, ...max]);
    }
    const tree = vertexBvhOf(this.geometry);
    const [path, place, nearest] = [new Line3(from, to), new Vector3(), from.clone()];
    const isDab = from.equals(to);
    const changed: number[] = [];
    forEachNear(tree, shaft.prepare(), (at) => {
      const vertex = tree.order[at];
      place.fromBufferAttribute(this.geometry.attributes.position, vertex).applyMatrix4(mesh.matrixWorld);
      const reach = place.distanceTo(isDab ? from : path.closestPointToPoint(place, true, nearest)) / radiusMetres;
      if (reach < 1 && this.lay(mesh, vertex, 1 - MathUtils.smoothstep(reach, 1 - falloff, 1))) changed.push(vertex);
    });
    this.upload(changed);
  }

  fill(mesh: Mesh): void {
    for (let vertex = 0; vertex < this.geometry.attributes.position.count; vertex++) this.lay(mesh, vertex, 1);
    this.upload(this.slots.keys());
  }

  undo(): void {
    if (!this.colors) return;
    for (const [vertex, slot] of this.slots)
      this.colors.setXYZ(vertex, this.laid[slot], this.laid[slot + 1], this.laid[slot + 2]);
    this.upload(this.slots.keys());
    setColors(this.geometry, this.earlierColors);
  }

  redo(): void {
    if (!this.colors) return;
    setColors(this.geometry, this.colors);
    for (const [vertex, slot] of this.slots) this.write(vertex, slot);
    this.upload(this.slots.keys());
  }

  /** A vertex takes the most that any part of the stroke gives it, so the pointer's speed does not matter. */
  private lay(mesh: Mesh, vertex: number, cover: number): boolean {
    const { laid, slots } = this;
    if (!this.colors) {
      this.earlierColors = this.geometry.attributes.color;
      this.invert = isInverted(mesh);
      this.colors = paintableColors(mesh);
    }
    const { colors } = this;
    const slot = slots.get(vertex) ?? laid.push(colors.getX(vertex), colors.getY(vertex), colors.getZ(vertex), 0) - 4;
    slots.set(vertex, slot);
    const amount = cover * this.brush.strength;
    if (amount <= laid[slot + 3]) return false;
    laid[slot + 3] = amount;
    this.write(vertex, slot);
    return true;
  }

  private write(vertex: number, slot: number): void {
    const flip = (part: number): number => (this.invert ? 1 - part : part);
    const { laid } = this;
    const [red, green, blue] = brushed(
      [flip(laid[slot]), flip(laid[slot + 1]), flip(laid[slot + 2])],
      this.brush,
      laid[slot + 3],
    );
    this.colors?.setXYZ(vertex, flip(red), flip(green), flip(blue));
  }

  private upload(vertices: Iterable<number>): void {
    const { colors } = this;
    const sorted = Int32Array.from(vertices).sort();
    if (!colors || sorted.length === 0) return;
    // With no renderer to take them, as on a server, the ranges would pile up.
    const isPiledUp = colors.updateRanges.length > colors.count / UPLOAD_GAP_VERTICES;
    if (isPiledUp) colors.updateRanges = [{ start: 0, count: colors.array.length }];
    for (let [first, i] = [0, 1]; i <= sorted.length; i++) {
      if (i < sorted.length && sorted[i] - sorted[i - 1] < UPLOAD_GAP_VERTICES) continue;
      colors.addUpdateRange(sorted[first] * colors.itemSize, (sorted[i - 1] - sorted[first] + 1) * colors.itemSize);
      first = i;
    }
    colors.needsUpdate = true;
  }
}

/** Painting moves the weights straight toward the layer, whichever lies over which. */
function brushed(paint: number[], { layer, erase }: Bristles, amount: number): number[] {
  if (erase) return paint.map((part, i) => (layer === 0 || layer === i + 1 ? part * (1 - amount) : part));
  const weights = paintWeights(paint[0], paint[1], paint[2]).map((weight) => weight * (1 - amount));
  weights[layer] += amount;
  let under = weights[0];
  return paint.map((part, i) => {
    under += weights[i + 1];
    // Paint that is wholly covered stays, for an eraser to find.
    return under > 0 ? weights[i + 1] / under : part;
  });
}
