import type { Color, Light, Vector3Like } from 'three';
import type { DiffuseLight } from '../diffuse/diffuse-light.js';
import type { DiffuseSink, MapSource } from '../diffuse/sources.js';
import type { Emitter } from '../light/emitter.js';
import { applyLeak, applyPattern } from '../light/filters.js';
import { LUMINANCES, luminance } from '../light/photometry.js';
import {
  evaluatePunctualLight,
  PUNCTUAL_BRIGHTNESS,
  PUNCTUAL_FILTERED,
  PUNCTUAL_ROW,
  PUNCTUAL_SHADOWED,
} from '../light/punctual.js';
import { Sensor } from '../light/sensor.js';
import type { BlockerIndex } from '../rays/blocker-index.js';
import { NONE } from '../rays/part-lists.js';
import { Shaft } from '../rays/shaft.js';
import { UNSET_DOUBLE } from '../scene/double.js';
import { isAmong, type Objects } from '../scene/walk.js';
import { ENTRY_COVER, ENTRY_WORDS, LightGrid, RUN_HEAD_WORDS } from './light-grid.js';
import { LightQueue } from './light-queue.js';
import type { Sample, Sampler, Tally } from './sampler.js';
import type { SceneLights } from './scene-lights.js';
import { COVERED, NO_LIST, Shadows } from './shadows.js';

/** In place of a light's entry in the grid: it has none, or its shadow is to be left out. */
const [NO_ENTRY, UNSHADOWED] = [-1, -2];
/** Sums that are taken in another order differ by far less than this share. */
const ROUNDING = 1e-9;

/** Adds up the light at a sensor. */
export class Gatherer implements Sampler, DiffuseSink {
  readonly lightGrid: LightGrid;
  lux = UNSET_DOUBLE;
  /** Gathering stops once `lux` reaches this. */
  enoughLux = Infinity;
  /** Set to get the details too. */
  tally: Tally | undefined = undefined;
  /** Set to leave lights out of the reading. */
  excludedLights: Objects | undefined = undefined;

  private readonly sensor: Sensor;
  private readonly shadows: Shadows;
  private readonly here = new Shaft();
  private readonly queue = new LightQueue();
  private ignore: Objects | undefined = undefined;

  constructor(
    private readonly lights: SceneLights,
    private readonly diffuse: DiffuseLight,
    blockers: BlockerIndex,
    shadowSamples: number,
  ) {
    this.lightGrid = new LightGrid(lights, blockers.placements);
    this.sensor = new Sensor(shadowSamples);
    this.shadows = new Shadows(blockers, this.lightGrid, this.sensor);
  }

  sample(point: Vector3Like, target: Sample, ignore?: Objects): void {
    target.color.r = target.color.g = target.color.b = 0;
    target.luxByLight?.clear();
    target.luxByMap?.clear();
    this.begin(point, undefined, ignore).tally = target;
    this.gatherAll();
    target.lux = this.lux;
    target.rayCount = this.shadows.rayCount;
  }

  luxFrom(light: Light, point: Vector3Like, ignore?: Objects): number {
    this.begin(point, undefined, ignore).gatherOne(light);
    return this.lux;
  }

  /**
   * Starts a reading. The point must be finite, and the normal, if there is one, finite and not zero.
   * @param ignore These cast no shadow. A light among them still shines.
   */
  begin(point: Vector3Like, normal: Vector3Like | null | undefined, ignore: Objects | undefined): this {
    const { sensor } = this;
    sensor.position.copy(point);
    sensor.hasNormal = Boolean(normal);
    if (normal) sensor.normal.copy(normal).normalize();
    else sensor.normal.set(0, 0, 0);
    this.shadows.begin(ignore);
    this.ignore = ignore;
    this.lux = 0;
    this.enoughLux = Infinity;
    this.tally = undefined;
    this.excludedLights = undefined;
    return this;
  }

  gatherAll(): void {
    const { isSettled, found } = this.lights.index;
    const { lists } = this.lightGrid;
    if (this.diffuse.isPresent) this.diffuse.gather(this.sensor, this.ignore, this.excludedLights, this);
    const run = this.lightGrid.find(this.sensor.position);
    // A tally counts the ray to a hidden light too, so that its count is the same whatever the grid remembers.
    const skipsHidden = this.tally === undefined;
    for (
      let at = run + RUN_HEAD_WORDS, left = lists[run];
      left > 0 && this.lux < this.enoughLux;
      left--, at += ENTRY_WORDS
    )
      if (isSettled[lists[at]] === 1 && !(skipsHidden && this.isHidden(at))) this.gather(lists[at], at);
    for (let i = 0, count = this.findRecent(); i < count && this.lux < this.enoughLux; i++)
      this.gather(found[i], NO_ENTRY);
  }

  /** Whether `gatherAll` would reach `enoughLux`. It casts rays to the brightest lights first, until the answer is certain. */
  isEnough(): boolean {
    const { queue, enoughLux } = this;
    if (this.diffuse.isPresent) this.diffuse.gather(this.sensor, this.ignore, this.excludedLights, this);
    if (this.lux >= enoughLux) return true;
    const diffuseLux = this.lux;
    this.queueLights();
    let leftLux = 0;
    for (let i = 0; i < queue.count; i++) leftLux += queue.luxes[i];
    const doubtLux = ROUNDING * (diffuseLux + leftLux);
    this.lux = diffuseLux;
    for (;;) {
      if (this.lux - doubtLux >= enoughLux) return true;
      if (this.lux + leftLux + doubtLux < enoughLux) return false;
      if (queue.count === 0) break;
      leftLux -= queue.luxes[0];
      this.gather(queue.ids[0], queue.entries[0]);
      queue.dropFirst();
    }
    // Too close to call: only the sum in its usual order is sure to agree with a reading.
    this.lux = 0;
    this.gatherAll();
    return this.lux >= enoughLux;
  }

  gatherOne(light: Light): void {
    const id = this.lights.idOf(light);
    if (id >= 0) this.gather(id, NO_ENTRY);
    else this.diffuse.probes.gatherOne(light, this.sensor, this);
  }

  addDiffuse(source: MapSource | Light, color: Color): void {
    const { tally } = this;
    // Written out, as V8 may have no budget left here to inline a call, and would allocate for its numbers.
    const lux = LUMINANCES[0] * color.r + LUMINANCES[1] * color.g + LUMINANCES[2] * color.b;
    this.lux += lux;
    if (tally === undefined || lux === 0) return;
    tally.color.add(color);
    const shares: Map<MapSource | Light, number> | undefined = 'isLight' in source ? tally.luxByLight : tally.luxByMap;
    shares?.set(source, (shares.get(source) ?? 0) + lux);
  }

  private isHidden(entry: number): boolean {
    const { lists } = this.lightGrid;
    const cover = lists[entry + ENTRY_COVER];
    if (cover === NONE) return false;
    this.shadows.chooseCasters(this.lightGrid.casterLayers[lists[entry]]);
    return this.shadows.isSolid(cover);
  }

  private listOf(entry: number): number {
    return entry === NO_ENTRY ? NO_LIST : this.isHidden(entry) ? COVERED : this.lightGrid.listOf(entry);
  }

  /** Puts the lights that have changed of late, and may reach the sensor, in the index's `found`. Returns their count. */
  private findRecent(): number {
    const { index } = this.lights;
    if (index.recent.order.length === 0) return 0;
    const { position } = this.sensor;
    const { from } = this.here;
    from[0] = from[3] = position.x;
    from[1] = from[4] = position.y;
    from[2] = from[5] = position.z;
    return index.search(index.recent, this.here.stayPut(), 0);
  }

  private queueLights(): void {
    const { isSettled, found, capacity } = this.lights.index;
    const { lists } = this.lightGrid;
    const run = this.lightGrid.find(this.sensor.position);
    this.queue.clear(capacity);
    for (let at = run + RUN_HEAD_WORDS, left = lists[run]; left > 0; left--, at += ENTRY_WORDS)
      if (isSettled[lists[at]] === 1 && !this.isHidden(at)) this.queueLight(lists[at], at);
    for (let i = 0, count = this.findRecent(); i < count; i++) this.queueLight(found[i], NO_ENTRY);
    this.queue.arrange();
  }

  private queueLight(id: number, entry: number): void {
    const { queue } = this;
    this.lux = 0;
    this.gather(id, UNSHADOWED);
    if (this.lux === 0) return;
    queue.luxes[queue.count] = this.lux;
    queue.ids[queue.count] = id;
    queue.entries[queue.count++] = entry;
  }

  private gather(id: number, entry: number): void {
    const { sensor, excludedLights } = this;
    const { emitters, punctualRows } = this.lights;
    if (excludedLights !== undefined && isAmong((emitters[id] as Emitter).light, excludedLights)) return;
    const row = id * PUNCTUAL_ROW;
    sensor.isTinted = false;
    this.shadows.chooseCasters(this.lightGrid.casterLayers[id]);
    if (punctualRows[row + PUNCTUAL_BRIGHTNESS] < 0) this.gatherOther(emitters[id] as Emitter, entry);
    if (punctualRows[row + PUNCTUAL_BRIGHTNESS] <= 0) return;
    evaluatePunctualLight(sensor, punctualRows, row);
    sensor.unshadowed = sensor.attenuation;
    if (sensor.attenuation > 0 && punctualRows[row + PUNCTUAL_SHADOWED] === 1 && entry !== UNSHADOWED)
      this.shadows.fromPunctual(punctualRows, row, this.listOf(entry));
    if (punctualRows[row + PUNCTUAL_FILTERED] === 1 && sensor.unshadowed > 0) {
      applyLeak(sensor, emitters[id] as Emitter);
      applyPattern(sensor, emitters[id] as Emitter);
    }
    if (sensor.isTinted || this.tally !== undefined)
      this.add((emitters[id] as Emitter).light, (emitters[id] as Emitter).color);
    else this.lux += sensor.attenuation * punctualRows[row + PUNCTUAL_BRIGHTNESS];
  }

  private gatherOther(emitter: Emitter, entry: number): void {
    const { sensor } = this;
    const { kind } = emitter;
    if (kind.source === 'punctual') return;
    // There the sky comes only through the bounce, which shadows it.
    if (kind.name === 'hemisphere' && this.diffuse.bounce.covers(sensor.position)) return;
    const color = kind.evaluate(sensor, emitter);
    if (sensor.attenuation > 0 && emitter.castsShadow && entry !== UNSHADOWED) {
      sensor.unshadowed = sensor.attenuation;
      if (kind.source === 'area') this.shadows.fromPanel(this.listOf(entry));
      else this.shadows.fromSun(emitter, this.listOf(entry));
      applyLeak(sensor, emitter);
    }
    this.add(emitter.light, color);
  }

  /** Adds a light whose attenuation and tint are in the sensor. */
  private add(light: Light, color: Color): void {
    const { sensor, tally } = this;
    const { attenuation } = sensor;
    const { r, g, b } = sensor.isTinted ? sensor.tint.multiply(color) : color;
    const lux = attenuation * luminance(r, g, b);
    this.lux += lux;
    if (tally === undefined || lux === 0) return;
    tally.color.r += attenuation * r;
    tally.color.g += attenuation * g;
    tally.color.b += attenuation * b;
    tally.luxByLight?.set(light, (tally.luxByLight.get(light) ?? 0) + lux);
  }
}
