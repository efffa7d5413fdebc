import { Color, Vector3 } from 'three';
import type { Emitter } from '../light/emitter.js';
import type { Sensor } from '../light/sensor.js';
import { BeamCaster } from '../rays/beam-caster.js';
import type { BlockerIndex } from '../rays/blocker-index.js';
import type { Bvh } from '../rays/bvh.js';
import type { DynamicBvh } from '../rays/dynamic-bvh.js';
import type { MeshBvh } from '../rays/mesh-bvh.js';
import { NONE, type PartLists, promotePart, UNLISTED, UNLISTED_WORDS } from '../rays/part-lists.js';
import { SegmentCaster } from '../rays/segment-caster.js';
import { UNSET_DOUBLE } from '../scene/double.js';
import type { Objects } from '../scene/walk.js';
import { SUN_DISTANCE_METRES } from './light-shaft.js';

/** In place of where a blocker list starts: there is none, so search the tree. */
export const NO_LIST = -1;
/** In the same place: a cover is known to stop every ray. */
export const COVERED = -2;
const RAYS_PER_BEAM = 4;
/** A mesh of so few triangles is remembered whole, and of a larger one only a leaf. */
const MAX_WHOLE_HINT_TRIANGLES = 32;

/** Takes from a sensor's `attenuation` what blockers stop, and tints what they pass. */
export class Shadows {
  /** Since `begin`. */
  rayCount = 0;
  private ignore: Objects | undefined = undefined;
  private readonly rays: SegmentCaster;
  private readonly beams: BeamCaster;
  private readonly index: DynamicBvh;
  private readonly source = new Vector3();
  private readonly tint = new Color(UNSET_DOUBLE, UNSET_DOUBLE, UNSET_DOUBLE);

  constructor(
    private readonly blockers: BlockerIndex,
    private readonly surveys: PartLists,
    private readonly sensor: Sensor,
  ) {
    this.rays = new SegmentCaster(blockers.placements);
    this.index = blockers.placements.index;
    this.beams = new BeamCaster(blockers.placements, this.rays, sensor.panel);
  }

  /** Starts a reading, in which `ignore` casts no shadow. */
  begin(ignore: Objects | undefined): void {
    this.ignore = ignore;
    this.rayCount = 0;
  }

  /** Call before each light's shadow, with its `casterLayers`. */
  chooseCasters(layers: number): void {
    this.rays.passage.layers = layers || this.blockers.layers;
  }

  /** Whether a placement is still where it was surveyed, and stops all of the chosen light that meets it in this reading. */
  isSolid(id: number): boolean {
    const isInPlace = this.index.isSettled[id] === 1 || this.surveys.holdsRecent;
    return isInPlace && this.blockers.placements.isPlain[id] === 1 && this.rays.heeds(id, this.ignore);
  }

  /** `listAt` is where the light's list of parts starts. */
  fromPunctual(rows: Float64Array, row: number, listAt: number): void {
    // Not by fromArray, which allocates once a program has given it many kinds of array.
    this.source.x = rows[row];
    this.source.y = rows[row + 1];
    this.source.z = rows[row + 2];
    this.castRay(listAt);
  }

  fromSun(emitter: Emitter, listAt: number): void {
    this.source.copy(this.sensor.position).addScaledVector(emitter.forward, -SUN_DISTANCE_METRES);
    this.castRay(listAt);
  }

  /** For the rect light that the panel view has just faced. */
  fromPanel(listAt: number): void {
    const { beams, index } = this;
    const { weights } = this.sensor.panel;
    this.rayCount += RAYS_PER_BEAM;
    beams.begin();
    const dark = this.isListed(listAt) ? this.beamEndsInListed(listAt) : this.beamEndsIn(index.settled);
    if (!dark && this.needsRecent(listAt)) this.beamEndsIn(index.recent);
    if (beams.filterCount > 0 && beams.openCount > 0) {
      beams.filter();
      this.filterBy(beams.passed);
      return;
    }
    if (beams.openCount === weights.length) return;
    let openShare = 0;
    for (let i = 0; i < beams.openCount; i++) openShare += weights[beams.open[i]];
    this.sensor.attenuation *= openShare;
  }

  private castRay(listAt: number): void {
    const { rays, sensor, index, ignore } = this;
    this.rayCount++;
    if (listAt === COVERED) {
      sensor.attenuation = 0;
      return;
    }
    const { lists } = this.surveys;
    const hasRecent = this.needsRecent(listAt);
    if (listAt !== NO_LIST && lists[listAt] === 0 && !hasRecent) return;
    rays.segment.between(sensor.position, this.source);
    rays.passage.begin();
    const blocked = this.isListed(listAt) ? rays.hitsListed(this.surveys, listAt, ignore) : this.rayHitsSettled(listAt);
    if (blocked || (hasRecent && rays.hitsIn(index.recent, ignore))) sensor.attenuation = 0;
    else if (rays.passage.crossingCount > 0) this.filterBy(rays.passage.passed);
  }

  private filterBy(passed: Float64Array): void {
    const { sensor, tint } = this;
    if (passed[0] === passed[1] && passed[1] === passed[2]) {
      sensor.attenuation *= passed[0];
      return;
    }
    tint.r = passed[0];
    tint.g = passed[1];
    tint.b = passed[2];
    sensor.filter(tint);
  }

  private isListed(listAt: number): boolean {
    return listAt !== NO_LIST && this.surveys.lists[listAt] !== UNLISTED;
  }

  private needsRecent(listAt: number): boolean {
    return this.index.recent.order.length > 0 && !(this.surveys.holdsRecent && this.isListed(listAt));
  }

  /** Tries the list's hints before the tree. Only solid parts are tried, as the tree would meet glass a second time. */
  private rayHitsSettled(listAt: number): boolean {
    const { rays, index, ignore } = this;
    if (listAt === NO_LIST) return rays.hitsIn(index.settled, ignore);
    const { lists } = this.surveys;
    const end = listAt + UNLISTED_WORDS;
    let at = listAt + 1;
    for (; at < end && lists[at] !== NONE; at += 2) {
      const id = lists[at];
      if (
        !rays.segment.touches(index.boxes, id * 6) ||
        !this.isSolid(id) ||
        !rays.hitsPlacement(id, ignore, lists[at + 1])
      )
        continue;
      promotePart(lists, listAt, at);
      return true;
    }
    if (!rays.hitsIn(index.settled, ignore)) return false;
    const { slivers, order } = this.blockers.placements.bvhs[rays.lastId] as MeshBvh;
    if (slivers !== undefined) return true;
    // A new hint comes last until it stops a second ray, so that small props do not push out the walls.
    at = Math.min(at, end - 2);
    lists[at] = rays.lastId;
    lists[at + 1] = order.length <= MAX_WHOLE_HINT_TRIANGLES ? 0 : rays.lastNode;
    return true;
  }

  private beamEndsInListed(listAt: number): boolean {
    const { beams } = this;
    const { lists, holdsRecent } = this.surveys;
    const { boxes, isSettled } = this.index;
    for (let at = listAt + 1, end = at + 2 * lists[listAt]; at < end; at += 2) {
      const id = lists[at];
      if (isSettled[id] !== 1 && !holdsRecent) continue;
      if (!beams.shaft.touches(boxes, id * 6) || !beams.shadeBy(id, this.ignore)) continue;
      promotePart(lists, listAt, at);
      return true;
    }
    return false;
  }

  private beamEndsIn(tree: Bvh): boolean {
    const { beams, index } = this;
    for (let i = 0, count = index.search(tree, beams.shaft, 0); i < count; i++)
      if (beams.shadeBy(index.found[i], this.ignore)) return true;
    return false;
  }
}
