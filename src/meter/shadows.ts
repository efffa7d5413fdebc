import { Color, Vector3 } from 'three';
import type { Emitter } from '../light/emitter.js';
import type { Sensor } from '../light/sensor.js';
import { BeamCaster } from '../rays/beam-caster.js';
import type { BlockerIndex } from '../rays/blocker-index.js';
import type { Bvh } from '../rays/bvh.js';
import type { DynamicBvh } from '../rays/dynamic-bvh.js';
import { SegmentCaster } from '../rays/segment-caster.js';
import { UNSET_DOUBLE } from '../scene/double.js';
import type { Objects } from '../scene/walk.js';
import { type LightGrid, UNLISTED } from './light-grid.js';
import { SUN_DISTANCE_METRES } from './light-shaft.js';

/** In place of where a blocker list starts: there is none, so search the tree. */
export const NO_LIST = -1;
const RAYS_PER_BEAM = 4;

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
    private readonly lightGrid: LightGrid,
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

  /** Call before each light's shadow. */
  chooseCasters(lightId: number): void {
    this.rays.passage.layers = this.lightGrid.casterLayers[lightId] || this.blockers.layers;
  }

  /** `listAt` is where the light's blocker count lies in the light grid's lists. */
  fromPunctual(rows: Float64Array, row: number, listAt: number): void {
    this.source.fromArray(rows, row);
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
    if (!dark) this.beamEndsIn(index.recent);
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
    rays.segment.between(sensor.position, this.source);
    rays.passage.begin();
    const blocked = this.isListed(listAt) ? this.rayHitsListed(listAt) : rays.hitsIn(index.settled, ignore);
    if (blocked || (index.recent.order.length > 0 && rays.hitsIn(index.recent, ignore))) sensor.attenuation = 0;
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
    return listAt !== NO_LIST && this.lightGrid.lists[listAt] !== UNLISTED;
  }

  private rayHitsListed(listAt: number): boolean {
    const { rays } = this;
    const { lists } = this.lightGrid;
    const { boxes, isSettled } = this.index;
    for (let at = listAt + 1, last = listAt + lists[listAt]; at <= last; at++) {
      const id = lists[at];
      if (rays.segment.touches(boxes, id * 6) && isSettled[id] === 1 && rays.hitsPlacement(id, this.ignore))
        return promote(lists, listAt, at);
    }
    return false;
  }

  private beamEndsInListed(listAt: number): boolean {
    const { beams } = this;
    const { lists } = this.lightGrid;
    const { boxes, isSettled } = this.index;
    for (let at = listAt + 1, last = listAt + lists[listAt]; at <= last; at++) {
      const id = lists[at];
      if (beams.shaft.touches(boxes, id * 6) && isSettled[id] === 1 && beams.shadeBy(id, this.ignore))
        return promote(lists, listAt, at);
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

/** Moves the blocker that has just stopped a light to the front of its list, as it will likely stop it again. */
function promote(lists: Int32Array, listAt: number, at: number): true {
  const id = lists[at];
  for (let to = at; to > listAt + 1; to--) lists[to] = lists[to - 1];
  lists[listAt + 1] = id;
  return true;
}
