import { type Box3, MathUtils } from 'three';
import type { Field } from './field.js';
import { NodeList, TILE_NODES, TileQueue } from './grid.js';

/** The density just short of safe. Light thins the toxin down to this, and the step to nothing marks the edge. */
export const THINNEST_UNSAFE = 0.45;

const CLEAR_PER_SECOND = 6;
/** Up to `THINNEST_UNSAFE`, which takes half the default grace period, even far from any other fog. */
const WARN_PER_SECOND = 1.8;
const THICKEN_PER_SECOND = 1.1;
/** Added beside thicker fog, so that it creeps in from the edges. */
const CREEP_PER_SECOND = 3;
const STIR_METRES = 0.6;
const CALM_PER_SECOND = 0.6;
/** Past this many in one update, tiles take turns, in longer steps. */
const MAX_EASED_NODES = 200_000;
const WORDS_PER_TILE = TILE_NODES / 32;

/** The toxin's density at each node, easing toward what the light allows. Only nodes that are changing cost anything. */
export class Drift {
  readonly density: Float32Array;
  /** 0 where the node is safe. */
  readonly targets: Float32Array;
  /** How churned each node is by a passing displacer, from 0 to 1. It changes only the look. */
  readonly stir: Float32Array;
  /** Counts up when anything in a tile changes, and `version` when any tile does. */
  readonly tileVersions: Uint32Array;
  version = 0;
  /** Counts up when the light in a tile changes. */
  readonly lightVersions: Uint32Array;

  private readonly changing: TileQueue;
  /** A bit for each slot of each tile. */
  private readonly awake: Int32Array;
  /** The time that a waiting tile has missed. */
  private readonly owedSeconds: Float32Array;
  private readonly nodes: NodeList;

  constructor(private readonly field: Field) {
    const { nodeCount, tileCount } = field.grid;
    this.density = new Float32Array(nodeCount).fill(1);
    this.targets = new Float32Array(nodeCount).fill(1);
    this.stir = new Float32Array(nodeCount);
    this.tileVersions = new Uint32Array(tileCount);
    this.lightVersions = new Uint32Array(tileCount);
    this.changing = new TileQueue(tileCount);
    this.awake = new Int32Array(tileCount * WORDS_PER_TILE);
    this.owedSeconds = new Float32Array(tileCount);
    this.nodes = new NodeList(field.grid);
  }

  /** Counts a tile as changed. */
  touch(tile: number): void {
    this.tileVersions[tile]++;
    this.version++;
  }

  /** Counts the light in a tile as changed. */
  touchLight(tile: number): void {
    this.lightVersions[tile]++;
    this.touch(tile);
  }

  /** Sets the density that a node of this list's tile eases toward. */
  aim(nodes: NodeList, slot: number, target: number): void {
    const node = nodes.node(slot);
    if (this.targets[node] === Math.fround(target)) return;
    this.targets[node] = target;
    this.wakeSlot(nodes.tile, slot);
  }

  /** Stirs those of a tile's nodes that are near the box. */
  stirAround(box: Box3, tile: number): void {
    const { grid, floorMetres } = this.field;
    grid.each(grid.tilePatch(tile), (node, i, j) => {
      const [x, z] = [grid.x(i), grid.z(j)];
      const asideX = x - MathUtils.clamp(x, box.min.x, box.max.x);
      const asideZ = z - MathUtils.clamp(z, box.min.z, box.max.z);
      const stir = 1 - Math.sqrt(asideX * asideX + asideZ * asideZ) / STIR_METRES;
      if (stir <= this.stir[node] || box.min.y > floorMetres[node] + 2) return;
      this.stir[node] = stir;
      this.wakeSlot(tile, grid.slotAt(i, j));
    });
  }

  tilesStirredBy(box: Box3): number[] {
    const { grid } = this.field;
    return grid.tilesOf(grid.patchUnder(box, STIR_METRES));
  }

  /** @param seconds Infinity jumps to the steady state. */
  advance(seconds: number): void {
    const { changing, owedSeconds } = this;
    let nodesLeft = seconds === Infinity ? Infinity : MAX_EASED_NODES;
    const eased: number[] = [];
    while (changing.size > 0 && nodesLeft > 0) {
      const tile = changing.take();
      if (this.advanceTile(tile, seconds + owedSeconds[tile])) eased.push(tile);
      owedSeconds[tile] = 0;
      nodesLeft -= this.nodes.count;
    }
    for (let left = changing.size; left > 0; left--) {
      owedSeconds[changing.first] += seconds;
      changing.add(changing.take());
    }
    for (const tile of eased) changing.add(tile);
  }

  private wakeSlot(tile: number, slot: number): void {
    this.awake[tile * WORDS_PER_TILE + (slot >> 5)] |= 1 << slot;
    this.changing.add(tile);
  }

  /** Returns whether it has further to go. */
  private advanceTile(tile: number, seconds: number): boolean {
    const { density, targets, stir, awake } = this;
    const { columns, rows } = this.field.grid;
    const nodes = this.nodes.begin(tile);
    let stillAwake = 0;
    for (let word = 0; word < WORDS_PER_TILE; word++) {
      let kept = 0;
      for (let bits = awake[tile * WORDS_PER_TILE + word]; bits !== 0; bits &= bits - 1) {
        const slot = word * 32 + 31 - Math.clz32(bits & -bits);
        const i = nodes.column(slot);
        const j = nodes.row(slot);
        const node = j * columns + i;
        const now = density[node];
        const target = targets[node];
        if (now > target) density[node] = Math.max(target, now - CLEAR_PER_SECOND * seconds);
        if (now < target) {
          const besideX = Math.max(density[i > 0 ? node - 1 : node], density[i + 1 < columns ? node + 1 : node]);
          const besideZ = Math.max(
            density[j > 0 ? node - columns : node],
            density[j + 1 < rows ? node + columns : node],
          );
          const own = now < THINNEST_UNSAFE ? WARN_PER_SECOND : THICKEN_PER_SECOND;
          const rate = own + CREEP_PER_SECOND * Math.max(0, besideX - now, besideZ - now);
          density[node] = Math.min(target, now + rate * seconds);
        }
        if (stir[node] > 0) stir[node] = Math.max(0, stir[node] - CALM_PER_SECOND * seconds);
        if (density[node] !== target || stir[node] > 0) kept |= 1 << slot;
        nodes.count++;
      }
      awake[tile * WORDS_PER_TILE + word] = kept;
      stillAwake |= kept;
    }
    this.touch(tile);
    return stillAwake !== 0;
  }
}
