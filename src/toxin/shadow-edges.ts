import type { Vector3 } from 'three';
import type { Field } from './field.js';
import { NodeList, TILE, TILE_NODES } from './grid.js';
import type { ShareReader } from './share-reader.js';
import type { Source } from './shares.js';

/**
 * One node in this many is tried in each pass, to find shadows and flecks that have no edge yet. Most are born near others,
 * as a gap opens between two shadows or a thin one slides onto a row of nodes.
 */
const SEED_SPACING = { dappledTile: 5, plainTile: 61 };
const SIDE = TILE + 2;
/** In `lit`, for a place beyond the grid. */
const NOWHERE = 2;

/** Which ways a sun's shadows have slid. All slide the same way, whatever casts them. */
export class ShadowSweep {
  passCount = 0;
  /** Steps in the chart to the neighbours that an edge can come from. */
  upstream: number[] = [];
  /** Where a shadow of unit height ended, at the start of the last three passes. */
  private tips: (readonly [x: number, z: number])[] = [];

  /** Starts a pass. */
  advance({ x, y, z }: Vector3): this {
    this.passCount++;
    this.tips = [...this.tips.slice(-2), [x / -y, z / -y]];
    const slid = (axis: number, sign: number): boolean =>
      this.tips.length < 3 || this.tips.some((tip, i) => i > 0 && !(sign * (tip[axis] - this.tips[i - 1][axis]) <= 0));
    this.upstream = [1, SIDE].flatMap((step, axis) =>
      [1, -1].filter((sign) => slid(axis, sign)).map((sign) => -sign * step),
    );
    return this;
  }
}

/**
 * Follows a turning sun by the edges of its shadows. Its share is the same all over the light and all over the shade, so
 * only nodes just ahead of an edge are tried, and then the neighbours of each that has changed. That costs as the area which changes.
 */
export class ShadowEdges {
  /** Whether each node of the tile, and of a border around it, is lit. */
  private readonly lit = new Uint8Array(SIDE * SIDE);
  private readonly isTried = new Uint8Array(TILE_NODES);
  private readonly all: NodeList;
  private readonly nodes: NodeList;

  constructor(
    private readonly field: Field,
    private readonly reader: ShareReader,
  ) {
    [this.all, this.nodes] = [new NodeList(field.grid), new NodeList(field.grid)];
  }

  /** Returns whether any node changed, in which case the next tile may have an edge that it has not seen. */
  follow(sun: Source, tile: number, { passCount, upstream }: ShadowSweep): boolean {
    const { all, nodes, lit, isTried, reader } = this;
    all.fill(tile);
    this.chart(sun);
    isTried.fill(0);
    const spacing = lit.includes(0) && lit.includes(1) ? SEED_SPACING.dappledTile : SEED_SPACING.plainTile;
    let hasChanged = false;
    for (let isFirst = true; ; isFirst = false) {
      nodes.begin(tile);
      for (let n = 0; n < all.count; n++) {
        const slot = all.slots[n];
        const at = placeOf(slot);
        const other = 1 - lit[at];
        let isWanted = isFirst && (slot + 7 * passCount) % spacing === 0;
        for (let k = 0; k < upstream.length; k++) isWanted ||= lit[at + upstream[k]] === other;
        if (isWanted && isTried[slot] === 0) nodes.add(slot);
      }
      if (nodes.count === 0) return hasChanged;
      reader.refresh(sun, nodes);
      const shares = sun.shares.get(tile);
      let changedCount = 0;
      for (let n = 0; n < nodes.count; n++) {
        const slot = nodes.slots[n];
        const isLit = shares?.isLit(slot) ? 1 : 0;
        isTried[slot] = 1;
        changedCount += isLit ^ lit[placeOf(slot)];
        lit[placeOf(slot)] = isLit;
      }
      if (changedCount === 0) return hasChanged;
      hasChanged = true;
    }
  }

  private chart(sun: Source): void {
    const { lit, all } = this;
    const { grid } = this.field;
    const own = sun.shares.get(all.tile);
    lit.fill(NOWHERE);
    for (let n = 0; n < all.count; n++) lit[placeOf(all.slots[n])] = own?.isLit(all.slots[n]) ? 1 : 0;
    for (let side = 0; side < 4; side++) {
      const isRow = side < 2;
      const across = side % 2 === 0 ? -1 : TILE;
      const [i0, j0] = isRow ? [all.i0, all.j0 + across] : [all.i0 + across, all.j0];
      if (i0 < 0 || j0 < 0 || i0 >= grid.columns || j0 >= grid.rows) continue;
      const shares = sun.shares.get(grid.tileAt(i0, j0));
      for (let k = 0; k < TILE; k++) {
        const i = isRow ? i0 + k : i0;
        const j = isRow ? j0 : j0 + k;
        if (i < grid.columns && j < grid.rows)
          lit[(j - all.j0 + 1) * SIDE + i - all.i0 + 1] = shares?.isLit(grid.slotAt(i, j)) ? 1 : 0;
      }
    }
  }
}

function placeOf(slot: number): number {
  return slot + SIDE + 1 + 2 * ((slot / TILE) | 0);
}
