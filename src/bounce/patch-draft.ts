import { Vector3 } from 'three';
import { type BounceField, NORMAL_OFFSET_METRES } from '../diffuse/bounce-field.js';
import type { RayHit } from '../rays/segment-caster.js';
import type { Coat, Finishes } from './finishes.js';
import type { Patch } from './patch.js';

/** Along a patch's side. */
export const SAMPLES_ACROSS = 4;
const SQUARES = SAMPLES_ACROSS ** 2;
/** Where in its square a sample aims to lie. No two share a row or a column, so a straight shadow is not rounded to whole squares. */
const ROOK_PLACES = [0.125, 0.375, 0.625, 0.875];
/** A draft's numbers: for each square how far its hit is from its aim, then their places in the cell, then the box of all the hits. */
const [PLACES_AT, BOX_AT] = [SQUARES, 4 * SQUARES];

/** A patch while rays are still finding it: for each of its squares, the hit nearest to its aim. */
export class PatchDraft {
  private readonly hits: (RayHit | undefined)[] = new Array(SQUARES).fill(undefined);
  private readonly numbers = new Float32Array(BOX_AT + 6).fill(Infinity).fill(-Infinity, BOX_AT + 3);

  /**
   * @param corner Its cell's, in world space.
   * @param axis The one that it faces most nearly along.
   */
  constructor(
    readonly patch: Patch,
    private readonly corner: Vector3,
    private readonly axis: number,
    private readonly sign: number,
  ) {}

  /** @param field It has just located the hit, a little off its surface. */
  offer(hit: RayHit, { u, v, w }: BounceField): void {
    const { hits, numbers, axis } = this;
    const across = SAMPLES_ACROSS * (axis === 0 ? v : u);
    const along = SAMPLES_ACROSS * (axis === 2 ? v : w);
    const square = (across | 0) + SAMPLES_ACROSS * (along | 0);
    const offAcross = across - (across | 0) - ROOK_PLACES[along | 0];
    const offAlong = along - (along | 0) - 1 + ROOK_PLACES[across | 0];
    const offAim = offAcross * offAcross + offAlong * offAlong;
    const isBest = offAim < numbers[square];
    for (let k = 0; k < 3; k++) {
      const place = k === 0 ? u : k === 1 ? v : w;
      numbers[BOX_AT + k] = Math.min(numbers[BOX_AT + k], place);
      numbers[BOX_AT + 3 + k] = Math.max(numbers[BOX_AT + 3 + k], place);
      if (isBest) numbers[PLACES_AT + 3 * square + k] = place;
    }
    if (!isBest) return;
    hits[square] = hit;
    numbers[square] = offAim;
  }

  /** Gives the patch its samples, shape and coats. */
  finish(cellMetres: number, finishes: Finishes): Patch {
    const { patch, hits, numbers, corner, axis } = this;
    const { box, place } = patch;
    const squares = [...hits.keys()].filter((square) => hits[square] !== undefined);
    const [point, normal, coats] = [new Vector3(), new Vector3(), [] as Coat[]];
    const size = point.fromArray(numbers, BOX_AT + 3).sub(normal.fromArray(numbers, BOX_AT));
    const spanned = size.getComponent((axis + 1) % 3) * size.getComponent((axis + 2) % 3);
    box.min.fromArray(numbers, BOX_AT).multiplyScalar(cellMetres).add(corner);
    box.max
      .fromArray(numbers, BOX_AT + 3)
      .multiplyScalar(cellMetres)
      .add(corner);
    box.expandByScalar(NORMAL_OFFSET_METRES);
    let slant = 0;
    patch.samples = new Float32Array(6 * squares.length);
    for (const [n, square] of squares.entries()) {
      const hit = hits[square] as RayHit;
      normal.copy(hit.faceNormal).normalize();
      if (normal.getComponent(axis) * this.sign < 0) normal.negate();
      place.addScaledVector(point.fromArray(numbers, PLACES_AT + 3 * square), 1 / squares.length);
      point.multiplyScalar(cellMetres).add(corner).addScaledVector(normal, -NORMAL_OFFSET_METRES);
      patch.normal.add(normal);
      slant += 1 / Math.abs(normal.getComponent(axis)) / squares.length;
      coats.push(...finishes.coatsAt(hit, point));
      // Rounding must not sink it under its own surface.
      point
        .addScaledVector(normal, 1e-4)
        .sub(box.min)
        .toArray(patch.samples, 6 * n);
      normal.toArray(patch.samples, 6 * n + 3);
    }
    patch.normal.normalize();
    patch.setCoats(coats);
    patch.areaSquareMetres =
      slant * cellMetres ** 2 * Math.max(0.5 / SQUARES, Math.min(squares.length / SQUARES, spanned));
    return patch;
  }
}
