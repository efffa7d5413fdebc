import { Vector3 } from 'three';
import { type BounceField, NORMAL_OFFSET_METRES } from '../diffuse/bounce-field.js';
import type { RayHit } from '../rays/segment-caster.js';
import { PATTERNS, RAYS_PER_PROBE } from './directions.js';
import type { Finishes } from './finishes.js';
import { Ids, withRoom } from './ids.js';
import { Patch } from './patch.js';
import { PatchDraft } from './patch-draft.js';

/** Ids under this are the sky in each direction. This one is black: what lies beyond the bounds, or in no part. */
export const NOTHING = PATTERNS * RAYS_PER_PROBE;
/** Six ways to face, each with a patch of its own for what glows. */
const KINDS = 12;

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
  readonly byId: (Patch | undefined)[] = new Array(NOTHING + 1).fill(undefined);
  /** By the index of a cell in the field, its first patch or 0. */
  private firstIds = new Int32Array(0);
  private readonly ids = new Ids(NOTHING + 1);
  /** By id: its part and kind as one number, the next in its cell or 0, and its draft. Every ray asks, so they are flat. */
  private keys = new Int32Array(0);
  private nextIds = new Int32Array(0);
  private readonly drafts: (PatchDraft | undefined)[] = new Array(NOTHING + 1).fill(undefined);
  private readonly draftIds: number[] = [];
  private readonly normal = new Vector3();
  private readonly offset = new Vector3();

  constructor(
    private readonly field: BounceField,
    private readonly finishes: Finishes,
  ) {}

  get draftCount(): number {
    return this.draftIds.length;
  }

  inCell(cellAt: number): Patch[] {
    const patches: Patch[] = [];
    for (let id = this.firstIds[cellAt]; id > 0; id = this.nextIds[id]) patches.push(this.byId[id] as Patch);
    return patches;
  }

  /** The id of the patch at a ray's hit, or `NOTHING`. With `mayAdd`, it is made if need be, and the hit may become one of its samples. */
  idAt(hit: RayHit, point: Vector3, travel: Vector3, mayAdd: boolean): number {
    const { field, normal } = this;
    normal.copy(hit.faceNormal).normalize();
    if (normal.dot(travel) > 0) normal.negate();
    const part = field.locate(this.offset.copy(point).addScaledVector(normal, NORMAL_OFFSET_METRES));
    const { cellAt } = field;
    if (part === 0 || cellAt < 0) return NOTHING;
    const x = Math.abs(normal.x);
    const y = Math.abs(normal.y);
    const z = Math.abs(normal.z);
    // A wall at just 45° must not flip between two axes by rounding.
    const axis = y >= 1.001 * x && y >= 1.001 * z ? 1 : x >= 1.001 * z ? 0 : 2;
    const isNegative = normal.getComponent(axis) < 0;
    const key = KINDS * part + 2 * axis + Number(isNegative) + (this.finishes.glowsAt(hit, point) ? KINDS / 2 : 0);
    let id = cellAt < this.firstIds.length ? this.firstIds[cellAt] : 0;
    while (id > 0 && this.keys[id] !== key) id = this.nextIds[id];
    if (!mayAdd) return id || NOTHING;
    if (id === 0) {
      const corner = new Vector3(field.u, field.v, field.w).multiplyScalar(-field.cellMetres).add(this.offset);
      id = this.add(cellAt, part, key);
      this.drafts[id] = new PatchDraft(this.byId[id] as Patch, corner, axis, isNegative ? -1 : 1);
    }
    this.drafts[id]?.offer(hit, field);
    return id;
  }

  /** Ends the finding of one patch, and returns it. Undefined if none is being found. */
  finishDraft(): Patch | undefined {
    const id = this.draftIds.pop();
    if (id === undefined) return undefined;
    const draft = this.drafts[id] as PatchDraft;
    this.drafts[id] = undefined;
    return draft.finish(this.field.cellMetres, this.finishes);
  }

  /** Takes a cell's patches out of it. They keep their light for the rays that still meet them, until they are retired. */
  detach(cellAt: number): Patch[] {
    const patches = this.inCell(cellAt);
    if (patches.length > 0) this.firstIds[cellAt] = 0;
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

  private add(cellAt: number, part: number, key: number): number {
    const id = this.ids.take();
    const count = this.ids.end;
    this.nits = withRoom(this.nits, 3 * count);
    this.linkCounts = withRoom(this.linkCounts, count);
    this.zoneIds = withRoom(this.zoneIds, count);
    this.isGone = withRoom(this.isGone, count);
    this.keys = withRoom(this.keys, count);
    this.nextIds = withRoom(this.nextIds, count);
    this.firstIds = withRoom(this.firstIds, this.field.cells.length);
    this.isGone[id] = 0;
    this.keys[id] = key;
    this.nextIds[id] = this.firstIds[cellAt];
    this.firstIds[cellAt] = id;
    this.byId[id] = new Patch(id, part);
    this.draftIds.push(id);
    return id;
  }
}
