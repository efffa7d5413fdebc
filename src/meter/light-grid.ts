import { Sphere, type Vector3 } from 'three';
import type { Emitter } from '../light/emitter.js';
import { mayReach } from '../light/reach.js';
import type { DynamicBvh } from '../rays/dynamic-bvh.js';
import { Shaft } from '../rays/shaft.js';
import { aimShaft } from './light-shaft.js';
import type { SceneLights } from './scene-lights.js';

/** In place of a list's length: too many blockers to list, so search the tree. */
export const UNLISTED = -1;

const CELL_METRES = 4;
const CELL_HEIGHT_METRES = 2;
const MAX_LISTED_BLOCKERS = 32;
const WORDS_PER_CELL = 128;

/**
 * Remembers, for each cell of space that has been read in, the settled lights that reach it and the settled blockers
 * that may stand between each of them and the cell. A reading then walks one short run of memory instead of two trees.
 * Its size is fixed between updates; when it is full it forgets all and starts again.
 */
export class LightGrid {
  /** A cell's run is its light count, then for each light: its id, its blocker count, and the blockers' ids. */
  lists = new Int32Array(0);

  /** Each light's `casterLayers`, by its id, where a reading need not fetch the emitter for it. */
  casterLayers = new Int32Array(0);

  /** An open hash table: the cell's three coordinates, then where its run starts, or 0 for an empty slot. */
  private slots = new Int32Array(0);
  private used = 1;
  private cellCount = 0;
  private rebuildCount = -1;
  private readonly shaft = new Shaft();
  private readonly ball = new Sphere(undefined, Math.hypot(CELL_METRES, CELL_METRES, CELL_HEIGHT_METRES) / 2);

  constructor(
    private readonly lights: SceneLights,
    private readonly blockers: DynamicBvh,
  ) {}

  /** Call after each update of the lights and blockers. */
  refresh(): void {
    const { emitters, index } = this.lights;
    if (this.casterLayers.length < index.capacity) this.casterLayers = new Int32Array(index.capacity);
    for (let id = 0; id < emitters.length; id++) this.casterLayers[id] = emitters[id]?.casterLayers ?? 0;
    const rebuildCount = this.lights.index.rebuildCount + this.blockers.rebuildCount;
    if (rebuildCount === this.rebuildCount && this.lists.length > 0) return;
    this.rebuildCount = rebuildCount;
    const wanted = Math.min(1 << 15, Math.max(1 << 9, 8 * this.lights.index.capacity));
    if (this.slots.length < wanted * 8) this.slots = new Int32Array(wanted * 8);
    const words = wanted * WORDS_PER_CELL + this.longestRun();
    if (this.lists.length < words) this.lists = new Int32Array(words);
    this.forget();
  }

  /** Where the run for a point's cell starts in `lists`. */
  find(point: Vector3): number {
    const { slots } = this;
    const x = Math.floor(point.x / CELL_METRES) | 0;
    const y = Math.floor(point.y / CELL_HEIGHT_METRES) | 0;
    const z = Math.floor(point.z / CELL_METRES) | 0;
    const hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(z, 0xc2b2ae35);
    let at = ((hash >>> 12) << 2) & (slots.length - 1);
    for (; slots[at + 3] !== 0; at = (at + 4) & (slots.length - 1)) {
      if (slots[at] === x && slots[at + 1] === y && slots[at + 2] === z) return slots[at + 3];
    }
    if (this.cellCount * 8 >= slots.length || this.used + this.longestRun() > this.lists.length) {
      this.forget();
      return this.find(point);
    }
    this.cellCount++;
    slots[at] = x;
    slots[at + 1] = y;
    slots[at + 2] = z;
    slots[at + 3] = this.used;
    this.survey(x, y, z);
    return slots[at + 3];
  }

  private longestRun(): number {
    return 1 + this.lights.index.settled.order.length * (2 + MAX_LISTED_BLOCKERS);
  }

  private forget(): void {
    this.slots.fill(0);
    this.used = 1;
    this.cellCount = 0;
  }

  private survey(x: number, y: number, z: number): void {
    const { shaft, lists, ball } = this;
    const { index, emitters } = this.lights;
    const { from } = shaft;
    from[0] = x * CELL_METRES;
    from[1] = y * CELL_HEIGHT_METRES;
    from[2] = z * CELL_METRES;
    from[3] = from[0] + CELL_METRES;
    from[4] = from[1] + CELL_HEIGHT_METRES;
    from[5] = from[2] + CELL_METRES;
    ball.center.x = (from[0] + from[3]) / 2;
    ball.center.y = (from[1] + from[4]) / 2;
    ball.center.z = (from[2] + from[5]) / 2;
    const countAt = this.used++;
    lists[countAt] = 0;
    for (let i = 0, count = index.search(index.settled, shaft.stayPut(), 0); i < count; i++) {
      const emitter = emitters[index.found[i]] as Emitter;
      if (!mayReach(emitter, ball)) continue;
      lists[countAt]++;
      lists[this.used++] = index.found[i];
      this.listBlockers(emitter);
    }
  }

  private listBlockers(emitter: Emitter): void {
    const { blockers, lists } = this;
    const count = emitter.castsShadow
      ? blockers.search(blockers.settled, aimShaft(this.shaft, emitter), 0, MAX_LISTED_BLOCKERS)
      : 0;
    lists[this.used++] = count > MAX_LISTED_BLOCKERS ? UNLISTED : count;
    if (count <= MAX_LISTED_BLOCKERS) for (let i = 0; i < count; i++) lists[this.used++] = blockers.found[i];
  }
}
