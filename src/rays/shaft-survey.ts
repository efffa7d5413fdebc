import { type Bvh, skipSubtree } from './bvh.js';
import { EFFORT_PER_TEST, rayEffort } from './effort.js';
import type { MeshBvh } from './mesh-bvh.js';
import {
  BOXED_NODE_WORDS,
  MAX_LIST_WORDS,
  MAX_PARTS,
  NONE,
  type PartLists,
  UNLISTED,
  UNLISTED_WORDS,
  writeUnlisted,
} from './part-lists.js';
import type { Placements } from './placements.js';
import { Shaft } from './shaft.js';
import { Overlap, TriangleShadow } from './triangle-shadow.js';

/** The shape of a shaft's far end: a point, the near end moved toward a sun, or a box around a panel. */
export type Source = 'punctual' | 'distant' | 'area';

/** A mesh with more nodes than this is too large to stay in the processor's cache. */
const MAX_CACHED_NODES = 4096;
/** A subtree is cut into parts until it is this short along its diagonal, or has this few nodes. */
const [MAX_PART_METRES, FEW_NODES] = [4.5, 15];
/** How far down a part of many nodes is looked into, to narrow it or leave it out. */
const DENSE_DEPTH = 3;
/** A survey gives up after this many tests. */
const MAX_TESTS = 4000;
/** Judging a triangle against a whole box costs about as much as this many tests. */
const TESTS_PER_TRIANGLE = 3;

/**
 * Finds what may stand between a box and one light. It lists parts: a part is a placement
 * and a node of its tree, so a level that is one mesh lists much the same as one of many. It allocates nothing.
 */
export class ShaftSurvey implements PartLists {
  /** Aim it from the box to the light before a survey. */
  readonly shaft = new Shaft();
  /** The one list, which starts at 0, and how many words it takes. */
  readonly lists = new Int32Array(MAX_LIST_WORDS);
  readonly listFloats = new Float32Array(this.lists.buffer);
  wordCount = 0;
  /** A plain placement that stops every ray from the box, or `NONE`. If there is one, the list is unfinished. */
  cover = NONE;

  private readonly local = new Shaft();
  private readonly shadow = new TriangleShadow(this.shaft);
  /** The squared length in the world of each of the mesh's axes. */
  private readonly scales = new Float64Array(3);
  private isArea = false;
  private wantsCover = false;
  private tests = 0;

  /** @param holdsRecent Whether it takes in what has changed of late too. Its lists then hold only until the next update. */
  constructor(
    private readonly placements: Placements,
    readonly holdsRecent: boolean,
  ) {}

  /**
   * @param source A panel's beam finds its own way through a mesh, so it gets whole placements and no cover.
   * @param wantsCover Whether to stop at a cover.
   */
  run(source: Source, wantsCover: boolean): void {
    const { lists: list } = this;
    const { settled, recent } = this.placements.index;
    list[0] = 0;
    this.cover = NONE;
    this.tests = 0;
    this.isArea = source === 'area';
    this.wantsCover = wantsCover && !this.isArea;
    this.shadow.isParallel = source === 'distant';
    this.search(settled);
    if (this.holdsRecent) this.search(recent);
    if (this.tests >= MAX_TESTS) list[0] = UNLISTED;
    if (list[0] === UNLISTED) writeUnlisted(list, 0);
    this.wordCount = list[0] === UNLISTED ? UNLISTED_WORDS : 1 + 2 * list[0];
    this.boxNodes();
    rayEffort[0] += this.tests * EFFORT_PER_TEST;
  }

  private search(tree: Bvh): void {
    const { bounds, links, order } = tree;
    const { index, poses, bvhs } = this.placements;
    for (let at = 0; at < links.length && this.goesOn(); ) {
      this.tests++;
      if (!this.shaft.touches(bounds, at)) {
        at = skipSubtree(links, at);
        continue;
      }
      const id = links[at + 7] > 0 ? order[links[at + 6]] : NONE;
      at += 8;
      if (id === NONE || (tree === index.settled && index.isSettled[id] !== 1)) continue;
      if (this.isArea || poses[id] !== undefined || bvhs[id]?.slivers) this.add(id, 0);
      else this.addPartsOf(id);
    }
  }

  private goesOn(): boolean {
    return this.cover === NONE && this.tests < MAX_TESTS && (this.wantsCover || this.lists[0] !== UNLISTED);
  }

  private addPartsOf(id: number): void {
    const { local, scales } = this;
    const { toLocal, bvhs } = this.placements;
    const tree = bvhs[id] as MeshBvh;
    const { bounds, links } = tree;
    local.transform(this.shaft, toLocal, id * 12);
    this.shadow.enter(toLocal, id * 12);
    for (let k = 0, row = id * 12; k < 3; k++, row += 4)
      scales[k] = 1 / (toLocal[row] ** 2 + toLocal[row + 1] ** 2 + toLocal[row + 2] ** 2);
    for (let at = 0; at < links.length && this.goesOn(); ) {
      const end = skipSubtree(links, at);
      const isSimple = end - at <= 8 * FEW_NODES;
      if (isSimple || this.isSmall(bounds, at)) {
        const node = this.narrow(id, tree, at, isSimple ? FEW_NODES : DENSE_DEPTH);
        if (node !== NONE) this.add(id, node);
        at = end;
      } else {
        this.tests++;
        at = local.touches(bounds, at) ? at + 8 : end;
      }
    }
  }

  private isSmall(bounds: Float32Array, at: number): boolean {
    let squared = 0;
    for (let k = 0; k < 3; k++) squared += (bounds[at + k + 3] - bounds[at + k]) ** 2 * this.scales[k];
    return squared <= MAX_PART_METRES ** 2;
  }

  /** The lowest node that holds all under this one that may be in the way, or `NONE`. */
  private narrow(id: number, tree: MeshBvh, at: number, depth: number): number {
    const { bounds, links, corners } = tree;
    this.tests++;
    if (this.cover !== NONE || !this.local.touches(bounds, at)) return NONE;
    if (depth === 0) return at;
    if (links[at + 7] === 0) {
      const first = this.narrow(id, tree, at + 8, depth - 1);
      const second = this.narrow(id, tree, skipSubtree(links, at + 8), depth - 1);
      return first === NONE ? second : second === NONE ? first : at;
    }
    let node = NONE;
    for (let slot = links[at + 6], end = slot + links[at + 7]; slot < end; slot++) {
      this.tests += TESTS_PER_TRIANGLE;
      const overlap = this.shadow.overlapOf(corners, slot);
      if (overlap !== Overlap.NONE) node = at;
      if (overlap === Overlap.WHOLE && this.wantsCover && this.placements.isPlain[id] === 1) this.cover = id;
    }
    return node;
  }

  /** Copies in the boxes of large meshes' parts. Most rays miss them, and then need not fetch the mesh's own nodes. */
  private boxNodes(): void {
    const { lists: list, listFloats } = this;
    for (let at = 1; at < 2 * list[0]; at += 2) {
      const node = list[at + 1];
      const { bounds } = this.placements.bvhs[list[at]] as MeshBvh;
      if (node === 0 || bounds.length <= 8 * MAX_CACHED_NODES) continue;
      list[at + 1] = -this.wordCount;
      for (let k = 0; k < 6; k++) listFloats[this.wordCount + k] = bounds[node + k];
      list[this.wordCount + 6] = node;
      this.wordCount += BOXED_NODE_WORDS;
    }
  }

  private add(id: number, node: number): void {
    const { lists: list } = this;
    if (list[0] === MAX_PARTS) list[0] = UNLISTED;
    if (list[0] === UNLISTED) return;
    list[1 + 2 * list[0]] = id;
    list[2 + 2 * list[0]++] = node;
  }
}
