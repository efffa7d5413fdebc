import { Sphere, type Vector3 } from 'three';
import type { Emitter } from '../light/emitter.js';
import { mayReach } from '../light/reach.js';
import { MAX_LIST_WORDS, NONE, type PartLists, UNLISTED_WORDS, writeUnlisted } from '../rays/part-lists.js';
import type { Placements } from '../rays/placements.js';
import { Shaft } from '../rays/shaft.js';
import { ShaftSurvey } from '../rays/shaft-survey.js';
import { surveyLight } from './light-shaft.js';
import type { SceneLights } from './scene-lights.js';

/** A run starts with its count of entries, where its spare room starts and ends, and how often it has been read. */
export const RUN_HEAD_WORDS = 4;
const RUN_READINGS = 3;
/** An entry is a light's id, the placement that hides the whole cell from it or `NONE`, and its list. */
export const [ENTRY_WORDS, ENTRY_COVER] = [3, 1];
/** Where the list starts, or 0 until there is one. */
const ENTRY_LIST = 2;

const CELL_METRES = 4;
const CELL_HEIGHT_METRES = 2;
/** A survey costs about as much as this many rays, so it waits for as many readings: a cell that is read once never pays for one. */
const RAYS_PER_SURVEY = 8;
const [MIN_CELLS, MAX_CELLS] = [1 << 11, 1 << 16];
/** The room that a cell is first given, and how much more for each light that has no range. */
const [WORDS_PER_CELL, WORDS_PER_ENDLESS_LIGHT] = [256, 12];
/** A run is followed by spare room for its lists, as a reading is faster if they lie near: so much for each entry, and at most. */
const [SPARE_WORDS_PER_ENTRY, MAX_SPARE_WORDS] = [10, 240];
/** 32 MB. */
const MAX_WORDS = 1 << 23;

/**
 * Remembers, for each cell of space that has been read in, the settled lights that reach it and what may stand between
 * each of them and the cell. A reading then walks one short run of memory instead of two trees.
 *
 * Its size is fixed between updates. When it is full it keeps what it has, and other cells search the trees. It forgets
 * all only once those have cost more than filling it did.
 */
export class LightGrid implements PartLists {
  /** A cell's run is its head, and then an entry for each light. The first run is for a cell that there is no room for. */
  lists = new Int32Array(0);
  listFloats = new Float32Array(0);

  /** Each light's `casterLayers`, by its id, where a reading need not fetch the emitter for it. */
  casterLayers = new Int32Array(0);

  readonly holdsRecent = false;

  /** An open hash table: the cell's three coordinates, then where its run starts, or 0 for an empty slot. */
  private slots = new Int32Array(0);
  private used = 0;
  /** The lights' own lists of hints lie after the first run, by id. */
  private hintsAt = 0;
  private hintedLightCount = 0;
  private cellCount = 0;
  private entryCount = 0;
  private surveyCount = 0;
  /** The rays that have gone without a list for lack of room, less those that have had one since. */
  private missedRays = 0;
  private hasFilled = false;
  private rebuildCount = -1;
  /** The cell that was last found, and its run. */
  private run = 0;
  private readonly cell = new Int32Array(3);
  private readonly shaft = new Shaft();
  private readonly survey: ShaftSurvey;
  private readonly ball = new Sphere(undefined, Math.hypot(CELL_METRES, CELL_METRES, CELL_HEIGHT_METRES) / 2);

  constructor(
    private readonly lights: SceneLights,
    private readonly placements: Placements,
  ) {
    this.survey = new ShaftSurvey(placements, false);
  }

  /** Call after each update of the lights and blockers. */
  refresh(): void {
    const { emitters, index } = this.lights;
    if (this.casterLayers.length < index.capacity) this.casterLayers = new Int32Array(index.capacity);
    for (let id = 0; id < emitters.length; id++) this.casterLayers[id] = emitters[id]?.casterLayers ?? 0;
    const rebuildCount = index.rebuildCount + this.placements.index.rebuildCount;
    const mayGrow = this.hasFilled && (this.slots.length < MAX_CELLS * 8 || this.lists.length < MAX_WORDS);
    if (rebuildCount === this.rebuildCount && !mayGrow) return;
    this.rebuildCount = rebuildCount;
    this.resize(mayGrow ? 2 : 1);
    this.hasFilled = false;
    this.forget();
  }

  /** Where the run for a point's cell starts in `lists`. */
  find(point: Vector3): number {
    const { slots, cell } = this;
    const x = Math.floor(point.x / CELL_METRES) | 0;
    const y = Math.floor(point.y / CELL_HEIGHT_METRES) | 0;
    const z = Math.floor(point.z / CELL_METRES) | 0;
    cell[0] = x;
    cell[1] = y;
    cell[2] = z;
    if (this.missedRays > this.entryCount + RAYS_PER_SURVEY * this.surveyCount) this.forget();
    const hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(z, 0xc2b2ae35);
    let at = ((hash >>> 12) << 2) & (slots.length - 1);
    for (; slots[at + 3] !== 0; at = (at + 4) & (slots.length - 1)) {
      if (slots[at] !== x || slots[at + 1] !== y || slots[at + 2] !== z) continue;
      if (this.missedRays > 0) this.missedRays -= 1 + this.lists[slots[at + 3]];
      this.run = slots[at + 3];
      if (this.lists[this.run + RUN_READINGS] < 2 * RAYS_PER_SURVEY) this.lists[this.run + RUN_READINGS]++;
      return this.run;
    }
    this.run = this.addCell(at);
    return this.run;
  }

  /** Where the list for an entry of the last cell that was found starts. Until it has one, it shares its light's hints. */
  listOf(entry: number): number {
    const list = this.lists[entry + ENTRY_LIST];
    if (list > 0) return list;
    // Staggered, so that no one reading pays for all of a cell's surveys.
    const isDue = this.lists[this.run + RUN_READINGS] >= RAYS_PER_SURVEY / 2 + (this.lists[entry] % RAYS_PER_SURVEY);
    return isDue ? this.addList(entry) : this.hintsOf(entry);
  }

  private hintsOf(entry: number): number {
    return this.hintsAt + this.lists[entry] * UNLISTED_WORDS;
  }

  private resize(growth: number): void {
    const { emitters, index } = this.lights;
    const endlessCount = emitters.filter((emitter) => emitter?.rangeMetres === Infinity).length;
    const cells = Math.min(MAX_CELLS, Math.max(MIN_CELLS, 8 * index.capacity, (growth * this.slots.length) / 8));
    const wanted = Math.max(
      cells * (WORDS_PER_CELL + WORDS_PER_ENDLESS_LIGHT * endlessCount),
      growth * this.lists.length,
    );
    const words = Math.max(Math.min(MAX_WORDS, wanted), 4 * (this.longestRun() + index.capacity * UNLISTED_WORDS));
    this.hintedLightCount = index.capacity;
    if (this.slots.length < cells * 8) this.slots = new Int32Array(cells * 8);
    if (this.lists.length >= words) return;
    this.lists = new Int32Array(words);
    this.listFloats = new Float32Array(this.lists.buffer);
  }

  private longestRun(): number {
    return RUN_HEAD_WORDS + this.lights.index.settled.order.length * ENTRY_WORDS + MAX_SPARE_WORDS;
  }

  private forget(): void {
    this.slots.fill(0);
    this.used = this.hintsAt = this.longestRun();
    for (let id = 0; id < this.hintedLightCount; id++, this.used += UNLISTED_WORDS)
      writeUnlisted(this.lists, this.used);
    this.cellCount = this.entryCount = this.surveyCount = this.missedRays = 0;
  }

  private addCell(slot: number): number {
    const { slots, lists, used, cell } = this;
    // Entries get at most half of the room, so that some is left for their lists.
    const hasRoom = used + this.longestRun() <= lists.length && 2 * ENTRY_WORDS * this.entryCount < lists.length;
    if (!hasRoom || this.cellCount * 8 >= slots.length) {
      this.hasFilled = true;
      this.missedRays += 1 + this.listLights(0);
      return 0;
    }
    const count = this.listLights(used);
    for (let k = 0; k < 3; k++) slots[slot + k] = cell[k];
    slots[slot + 3] = used;
    lists[used + 1] = used + RUN_HEAD_WORDS + ENTRY_WORDS * count;
    lists[used + 2] = this.used = lists[used + 1] + Math.min(MAX_SPARE_WORDS, SPARE_WORDS_PER_ENTRY * count);
    this.entryCount += 1 + count;
    this.cellCount++;
    return used;
  }

  /** Writes the cell's run, and returns its count of entries. */
  private listLights(runAt: number): number {
    const { lists, ball } = this;
    const { index, emitters } = this.lights;
    const { from } = this.fitToCell(this.shaft);
    ball.center.x = (from[0] + from[3]) / 2;
    ball.center.y = (from[1] + from[4]) / 2;
    ball.center.z = (from[2] + from[5]) / 2;
    lists[runAt] = lists[runAt + RUN_READINGS] = 0;
    for (let i = 0, count = index.search(index.settled, this.shaft.stayPut(), 0); i < count; i++) {
      if (!mayReach(emitters[index.found[i]] as Emitter, ball)) continue;
      const entry = runAt + RUN_HEAD_WORDS + ENTRY_WORDS * lists[runAt]++;
      lists[entry] = index.found[i];
      lists[entry + ENTRY_COVER] = NONE;
      lists[entry + ENTRY_LIST] = 0;
    }
    return lists[runAt];
  }

  private addList(entry: number): number {
    const { lists, survey, used, run, placements } = this;
    if (used + MAX_LIST_WORDS > lists.length) {
      this.hasFilled = true;
      // One of these takes back the hit that `find` has counted.
      this.missedRays += 2;
      return this.hintsOf(entry);
    }
    // With a cover that still holds, this is a query that leaves it out, and needs a list.
    const cover = lists[entry + ENTRY_COVER];
    const hasCover = cover !== NONE && placements.index.isSettled[cover] === 1 && placements.isPlain[cover] === 1;
    this.surveyCount++;
    this.fitToCell(survey.shaft);
    surveyLight(survey, this.lights.emitters[lists[entry]] as Emitter, !hasCover);
    if (!hasCover) lists[entry + ENTRY_COVER] = survey.cover;
    if (survey.cover !== NONE) return this.hintsOf(entry);
    const { wordCount } = survey;
    const isNear = lists[run + 1] + wordCount <= lists[run + 2];
    const list = isNear ? lists[run + 1] : used;
    if (isNear) lists[run + 1] += wordCount;
    else this.used += wordCount;
    for (let i = 0; i < wordCount; i++) lists[list + i] = survey.lists[i];
    lists[entry + ENTRY_LIST] = list;
    return list;
  }

  private fitToCell(shaft: Shaft): Shaft {
    for (let k = 0; k < 3; k++) {
      const metres = k === 1 ? CELL_HEIGHT_METRES : CELL_METRES;
      shaft.from[k] = this.cell[k] * metres;
      shaft.from[k + 3] = (this.cell[k] + 1) * metres;
    }
    return shaft;
  }
}
