import { Box3, Color, Vector3 } from 'three';
import { type BounceField, NORMAL_OFFSET_METRES } from '../diffuse/bounce-field.js';
import type { RayHit } from '../rays/segment-caster.js';
import { PATTERNS, RAYS_PER_PROBE } from './directions.js';
import type { Finish } from './finish.js';
import type { Coat, Finishes } from './finishes.js';
import { Ids, withRoom } from './ids.js';

/** Ids under this are the sky in each direction. This one is black: what lies beyond the bounds, or in no part. */
export const NOTHING = PATTERNS * RAYS_PER_PROBE;
/** Along a patch's side. */
export const SAMPLES_ACROSS = 4;
const SAMPLE_COUNT = SAMPLES_ACROSS ** 2;
/** Where in its square a sample aims to lie. No two share a row or a column, so a straight shadow is not rounded to whole squares. */
const ROOK_PLACES = [0.125, 0.375, 0.625, 0.875];
/** Six ways to face, each with a patch of its own for what glows. */
const KINDS = 12;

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
  zone = 0;

  constructor(
    readonly id: number,
    /** 0 once its cell has been cut again. */
    public part: number,
    readonly kind: number,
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

/** While rays are still finding a patch: for each of its squares, the hit nearest to its aim. */
class Draft {
  readonly hits: (RayHit | undefined)[] = new Array(SAMPLE_COUNT).fill(undefined);
  /** The point, the normal, and how far the point is from its aim. */
  readonly numbers = new Float64Array(7 * SAMPLE_COUNT);
}

/** Every patch that a ray has met. */
export class Patches {
  /** Red, green and blue nits, by id. */
  nits = new Float32Array(3 * (NOTHING + 1));
  /** How many rays meet each. */
  linkCounts = new Int32Array(NOTHING + 1);
  /** The id of each one's zone. */
  zoneIds = new Int32Array(NOTHING + 1);
  /** 1 once it has been detached. */
  isGone = new Uint8Array(NOTHING + 1);
  readonly byId: (Patch | undefined)[] = [];
  /** By the index of their cell in the field. */
  readonly byCell = new Map<number, Patch[]>();
  private readonly ids = new Ids(NOTHING + 1);
  private readonly drafts = new Map<Patch, Draft>();
  private readonly normal = new Vector3();
  private readonly offset = new Vector3();

  constructor(
    private readonly field: BounceField,
    private readonly finishes: Finishes,
  ) {}

  get draftCount(): number {
    return this.drafts.size;
  }

  /** The patch at a ray's hit. With `mayAdd`, it is made if need be, and the hit may become one of its samples. */
  at(hit: RayHit, point: Vector3, travel: Vector3, mayAdd: boolean): Patch | undefined {
    const { field, normal } = this;
    normal.copy(hit.faceNormal).normalize();
    if (normal.dot(travel) > 0) normal.negate();
    const part = field.locate(this.offset.copy(point).addScaledVector(normal, NORMAL_OFFSET_METRES));
    const { cellAt } = field;
    if (part === 0 || cellAt < 0) return undefined;
    const [x, y, z] = [Math.abs(normal.x), Math.abs(normal.y), Math.abs(normal.z)];
    // A wall at just 45° must not flip between two axes by rounding.
    const axis = y >= 1.001 * x && y >= 1.001 * z ? 1 : x >= 1.001 * z ? 0 : 2;
    const kind =
      2 * axis + (normal.getComponent(axis) < 0 ? 1 : 0) + (this.finishes.glowsAt(hit, point) ? KINDS / 2 : 0);
    const list = this.byCell.get(cellAt);
    let patch: Patch | undefined;
    for (let n = 0; list !== undefined && n < list.length; n++)
      if (list[n].part === part && list[n].kind === kind) patch = list[n];
    if (!mayAdd) return patch;
    patch ??= this.add(cellAt, part, kind);
    if (patch.samples.length === 0) this.offer(patch, axis, hit, point);
    return patch;
  }

  /** Ends the finding of one patch, and returns it. Undefined if none is being found. */
  finishDraft(): Patch | undefined {
    for (const [patch, draft] of this.drafts) {
      this.drafts.delete(patch);
      this.describe(patch, draft);
      return patch;
    }
    return undefined;
  }

  /** Takes a cell's patches out of it. They keep their light for the rays that still meet them, until they are retired. */
  detach(cellAt: number): Patch[] {
    const patches = this.byCell.get(cellAt) ?? [];
    this.byCell.delete(cellAt);
    for (const patch of patches) {
      patch.part = 0;
      this.isGone[patch.id] = 1;
      for (const { patches: users } of [...patch.beams, ...patch.finishes]) users.delete(patch);
    }
    return patches;
  }

  /** Makes a detached patch black. Its id is free once no ray meets it. */
  retire({ id }: Patch): void {
    this.nits.fill(0, 3 * id, 3 * id + 3);
    this.byId[id] = undefined;
    this.zoneIds[id] = 0;
    if (this.linkCounts[id] === 0) this.ids.release(id);
  }

  /** After a ray has stopped meeting this id. */
  unlink(id: number): void {
    if (--this.linkCounts[id] === 0 && id > NOTHING && this.byId[id] === undefined) this.ids.release(id);
  }

  private add(cellAt: number, part: number, kind: number): Patch {
    const patch = new Patch(this.ids.take(), part, kind);
    this.nits = withRoom(this.nits, 3 * this.ids.end);
    this.linkCounts = withRoom(this.linkCounts, this.ids.end);
    this.zoneIds = withRoom(this.zoneIds, this.ids.end);
    this.isGone = withRoom(this.isGone, this.ids.end);
    this.isGone[patch.id] = 0;
    this.byId[patch.id] = patch;
    this.byCell.set(cellAt, [...(this.byCell.get(cellAt) ?? []), patch]);
    this.drafts.set(patch, new Draft());
    return patch;
  }

  private offer(patch: Patch, axis: number, hit: RayHit, point: Vector3): void {
    const { u, v, w } = this.field;
    const { hits, numbers } = this.drafts.get(patch) as Draft;
    const across = SAMPLES_ACROSS * (axis === 0 ? v : u);
    const along = SAMPLES_ACROSS * (axis === 2 ? v : w);
    const square = (across | 0) + SAMPLES_ACROSS * (along | 0);
    const offCentre = ((across % 1) - ROOK_PLACES[along | 0]) ** 2 + ((along % 1) - 1 + ROOK_PLACES[across | 0]) ** 2;
    patch.box.expandByPoint(point);
    if (hits[square] !== undefined && offCentre >= numbers[7 * square + 6]) return;
    hits[square] = hit;
    point.toArray(numbers, 7 * square);
    this.normal.toArray(numbers, 7 * square + 3);
    numbers[7 * square + 6] = offCentre;
  }

  private describe(patch: Patch, { hits, numbers }: Draft): void {
    const { field } = this;
    const { box } = patch;
    const coats: Coat[] = [];
    const squares = [...hits.keys()].filter((square) => hits[square] !== undefined);
    const [point, normal, middle] = [new Vector3(), new Vector3(), new Vector3()];
    const axis = (patch.kind % 6) >> 1;
    let slant = 0;
    patch.samples = new Float32Array(6 * squares.length);
    for (const [n, square] of squares.entries()) {
      const hit = hits[square] as RayHit;
      middle.addScaledVector(point.fromArray(numbers, 7 * square), 1 / squares.length);
      patch.normal.add(normal.fromArray(numbers, 7 * square + 3));
      slant += 1 / Math.abs(normal.getComponent(axis)) / squares.length;
      coats.push(...this.finishes.coatsAt(hit, point));
      point.sub(box.min).toArray(patch.samples, 6 * n);
      normal.toArray(patch.samples, 6 * n + 3);
    }
    patch.normal.normalize();
    patch.setCoats(coats);
    const sides = box
      .getSize(point)
      .toArray()
      .filter((_, other) => other !== axis);
    const squareArea = (field.cellMetres / SAMPLES_ACROSS) ** 2;
    patch.areaSquareMetres =
      slant * Math.max(squareArea / 2, Math.min(squares.length * squareArea, sides[0] * sides[1]));
    middle.addScaledVector(patch.normal, NORMAL_OFFSET_METRES);
    const cell = point
      .fromArray(numbers, 7 * squares[0])
      .addScaledVector(normal.fromArray(numbers, 7 * squares[0] + 3), NORMAL_OFFSET_METRES);
    cell.sub(field.origin).divideScalar(field.cellMetres).floor();
    patch.place.subVectors(middle, field.origin).divideScalar(field.cellMetres).sub(cell).clampScalar(0, 1);
  }
}
