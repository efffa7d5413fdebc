import { Sphere } from 'three';
import type { Emitter } from '../light/emitter.js';
import { mayReach } from '../light/reach.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { aimShaft } from '../meter/light-shaft.js';
import { Shaft } from '../rays/shaft.js';
import type { Work } from '../scene/work.js';
import type { Field } from './field.js';
import { type NodeList, overlapOf, type Patch, TILE, TILE_NODES } from './grid.js';
import { type Budget, Cost } from './scheduler.js';
import type { Source } from './shares.js';

/** Patches this small are tried node by node. */
const LEAF_NODES = 9;
/** Nodes along the side of the squares that are tried against a light's reach. */
const BLOCK = 4;

/** Nodes to read again, by tile: a bit for each slot. */
export type Marks = Map<number, Int32Array>;

export function listMarked(bits: Int32Array, nodes: NodeList): NodeList {
  for (let word = 0; word < bits.length; word++)
    for (let left = bits[word]; left !== 0; left &= left - 1) nodes.add(word * 32 + 31 - Math.clz32(left & -left));
  return nodes;
}

/** Finds the nodes that a source can reach, or can reach by way of a box, by halving the grid. */
export class Marker {
  private readonly shaft = new Shaft();
  private readonly ball = new Sphere();

  constructor(
    private readonly field: Field,
    private readonly budget: Budget,
  ) {}

  /** False only if the source can light none of a tile's nodes. */
  mayLight({ origin }: Source, tile: number): boolean {
    this.frame(this.field.grid.tilePatch(tile), tile);
    return this.mayAffect(origin, undefined);
  }

  /** Lists those of a tile's nodes that the source may light, or has a share at. */
  listLit({ origin, shares }: Source, tile: number, nodes: NodeList): NodeList {
    const { grid } = this.field;
    const old = shares.get(tile);
    const { i0, j0, i1, j1 } = grid.tilePatch(tile);
    nodes.begin(tile);
    for (let top = j0; top < j1; top += BLOCK) {
      for (let left = i0; left < i1; left += BLOCK) {
        const block = grid.patch(left, top, left + BLOCK, top + BLOCK);
        this.frame(block, tile);
        const mayLight = this.mayAffect(origin, undefined);
        for (let j = top; j < block.j1 && (mayLight || old); j++)
          for (let slot = grid.slotAt(left, j), end = slot + block.i1 - left; slot < end; slot++)
            if (mayLight || old?.holds(slot)) nodes.add(slot);
      }
    }
    return nodes;
  }

  /** Marks the nodes of a patch that lie in the box's shadow or, for diffuse light, in the box. */
  *markBehind(box: Float32Array, { origin }: Source, patch: Patch, marks: Marks): Work<void> {
    const { grid } = this.field;
    const left = [patch];
    for (let part = left.pop(); part !== undefined; part = left.pop()) {
      const { i0, j0, i1, j1 } = part;
      if (i1 <= i0 || j1 <= j0) continue;
      const tile = grid.tileAt(i0, j0);
      if (tile === grid.tileAt(i1 - 1, j1 - 1)) {
        this.markInTile(box, origin, tile, i0, j0, i1, j1, marks);
        yield;
        continue;
      }
      this.frame(part);
      if (!this.mayAffect(origin, box)) continue;
      const across = Math.ceil(i1 / TILE) - Math.floor(i0 / TILE);
      const along = Math.ceil(j1 / TILE) - Math.floor(j0 / TILE);
      const i = (Math.floor(i0 / TILE) + (across >> 1)) * TILE;
      const j = (Math.floor(j0 / TILE) + (along >> 1)) * TILE;
      if (across > along) left.push({ i0, j0, i1: i, j1 }, { i0: i, j0, i1, j1 });
      else left.push({ i0, j0, i1, j1: j }, { i0, j0: j, i1, j1 });
    }
  }

  /** A patch that holds the whole of a box's shadow, if the light is above it. */
  narrowToShadow(box: Float32Array, origin: Source['origin'], patch: Patch): Patch {
    const { grid, lowestFloorMetres, highestFloorMetres } = this.field;
    const lowest = lowestFloorMetres + SAFETY_HEIGHT_METRES;
    const span = [box[0], box[3], box[2], box[5]];
    if (typeof origin !== 'string') {
      const { kind, position, forward } = origin;
      const isSun = kind.source === 'distant';
      if (
        kind.source === 'area' ||
        !(isSun ? forward.y < 0 : position.y > Math.max(box[4], highestFloorMetres + SAFETY_HEIGHT_METRES))
      )
        return patch;
      // Of a ray that passes through the box, the rest is at most this many times its way from the light, or its direction.
      const onward = Math.max(0, box[4] - lowest) / (isSun ? -forward.y : position.y - box[4]);
      for (let side = 0; side < 4; side++) {
        const axis = side < 2 ? 'x' : 'z';
        const step = onward * (isSun ? forward[axis] : span[side] - position[axis]);
        span[side] += side % 2 === 0 ? Math.min(0, step) : Math.max(0, step);
      }
    }
    const under = grid.patchUnder({ min: { x: span[0], z: span[2] }, max: { x: span[1], z: span[3] } }, 1e-3);
    return overlapOf(patch, under);
  }

  private markInTile(
    box: Float32Array,
    origin: Source['origin'],
    tile: number,
    i0: number,
    j0: number,
    i1: number,
    j1: number,
    marks: Marks,
  ): void {
    const { field } = this;
    const { grid } = field;
    if ((i1 - i0) * (j1 - j0) > LEAF_NODES) {
      this.frame({ i0, j0, i1, j1 }, tile);
      if (!this.mayAffect(origin, box)) return;
      const isWide = i1 - i0 > j1 - j0;
      const i = (i0 + i1) >> 1;
      const j = (j0 + j1) >> 1;
      this.markInTile(box, origin, tile, i0, j0, isWide ? i : i1, isWide ? j1 : j, marks);
      this.markInTile(box, origin, tile, isWide ? i : i0, isWide ? j0 : j, i1, j1, marks);
      return;
    }
    const { from } = this.shaft;
    let bits = marks.get(tile);
    for (let j = j0; j < j1; j++) {
      for (let i = i0; i < i1; i++) {
        const slot = grid.slotAt(i, j);
        if (bits !== undefined && bits[slot >> 5] & (1 << slot)) continue;
        from[0] = from[3] = grid.x(i);
        from[1] = from[4] = field.floorMetres[j * grid.columns + i] + SAFETY_HEIGHT_METRES;
        from[2] = from[5] = grid.z(j);
        if (!this.mayAffect(origin, box)) continue;
        bits ??= new Int32Array(TILE_NODES / 32);
        marks.set(tile, bits);
        bits[slot >> 5] |= 1 << slot;
      }
    }
  }

  /** Makes the shaft's `from` box hold a patch's sensors. */
  private frame({ i0, j0, i1, j1 }: Patch, tile?: number): void {
    const { grid, tileFloors, lowestFloorMetres, highestFloorMetres } = this.field;
    const { from } = this.shaft;
    from[0] = grid.x(i0);
    from[1] = (tile === undefined ? lowestFloorMetres : tileFloors[2 * tile]) + SAFETY_HEIGHT_METRES;
    from[2] = grid.z(j0);
    from[3] = grid.x(i1 - 1);
    from[4] = (tile === undefined ? highestFloorMetres : tileFloors[2 * tile + 1]) + SAFETY_HEIGHT_METRES;
    from[5] = grid.z(j1 - 1);
  }

  /** Whether the source can reach the shaft's `from` box and, if there is a box, pass through that on its way. */
  private mayAffect(origin: Emitter | string, box: Float32Array | undefined): boolean {
    const { ball, shaft } = this;
    const { from } = shaft;
    this.budget.spent += Cost.CULL;
    // Where no floor is known yet, every light is still to be read.
    if (from[1] > from[4]) return false;
    if (typeof origin === 'string') return box === undefined || shaft.stayPut().touches(box, 0);
    if (box !== undefined && !aimShaft(shaft, origin).touches(box, 0)) return false;
    ball.center.set((from[0] + from[3]) / 2, (from[1] + from[4]) / 2, (from[2] + from[5]) / 2);
    ball.radius = Math.sqrt((from[3] - from[0]) ** 2 + (from[4] - from[1]) ** 2 + (from[5] - from[2]) ** 2) / 2 + 1e-3;
    return mayReach(origin, ball);
  }
}
