import type { Color, Light, Vector3Like } from 'three';
import type { DiffuseLight } from '../diffuse/diffuse-light.js';
import type { DiffuseSink, MapSource } from '../diffuse/sources.js';
import type { Emitter } from '../light/emitter.js';
import { applyLeak, applyPattern } from '../light/filters.js';
import { luminance } from '../light/photometry.js';
import {
  evaluatePunctualLight,
  PUNCTUAL_BRIGHTNESS,
  PUNCTUAL_FILTERED,
  PUNCTUAL_ROW,
  PUNCTUAL_SHADOWED,
} from '../light/punctual.js';
import { Sensor } from '../light/sensor.js';
import type { BlockerIndex } from '../rays/blocker-index.js';
import { Shaft } from '../rays/shaft.js';
import { UNSET_DOUBLE } from '../scene/double.js';
import { isAmong, type Objects } from '../scene/walk.js';
import { LightGrid } from './light-grid.js';
import type { Sample, Sampler, Tally } from './sampler.js';
import type { SceneLights } from './scene-lights.js';
import { NO_LIST, Shadows } from './shadows.js';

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
  private ignore: Objects | undefined = undefined;

  constructor(
    private readonly lights: SceneLights,
    private readonly diffuse: DiffuseLight,
    blockers: BlockerIndex,
    shadowSamples: number,
  ) {
    this.lightGrid = new LightGrid(lights, blockers.placements.index);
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
    const { index } = this.lights;
    const { isSettled } = index;
    const { position } = this.sensor;
    const { lists } = this.lightGrid;
    if (this.diffuse.isPresent) this.diffuse.gather(this.sensor, this.ignore, this.excludedLights, this);
    let at = this.lightGrid.find(position);
    for (let left = lists[at++]; left > 0 && this.lux < this.enoughLux; left--) {
      const id = lists[at];
      if (isSettled[id] === 1) this.gather(id, at + 1);
      at += 2 + Math.max(0, lists[at + 1]);
    }
    if (index.recent.order.length === 0) return;
    const { from } = this.here;
    from[0] = from[3] = position.x;
    from[1] = from[4] = position.y;
    from[2] = from[5] = position.z;
    const count = index.search(index.recent, this.here.stayPut(), 0);
    for (let i = 0; i < count && this.lux < this.enoughLux; i++) this.gather(index.found[i], NO_LIST);
  }

  gatherOne(light: Light): void {
    const id = this.lights.idOf(light);
    if (id >= 0) this.gather(id, NO_LIST);
    else this.diffuse.probes.gatherOne(light, this.sensor, this);
  }

  addDiffuse(source: MapSource | Light, color: Color): void {
    const { tally } = this;
    const lux = luminance(color.r, color.g, color.b);
    this.lux += lux;
    if (tally === undefined || lux === 0) return;
    tally.color.add(color);
    const shares: Map<MapSource | Light, number> | undefined = 'isLight' in source ? tally.luxByLight : tally.luxByMap;
    shares?.set(source, (shares.get(source) ?? 0) + lux);
  }

  private gather(id: number, listAt: number): void {
    const { sensor, excludedLights } = this;
    const { emitters, punctualRows } = this.lights;
    if (excludedLights !== undefined && isAmong((emitters[id] as Emitter).light, excludedLights)) return;
    const row = id * PUNCTUAL_ROW;
    sensor.isTinted = false;
    this.shadows.chooseCasters(id);
    if (punctualRows[row + PUNCTUAL_BRIGHTNESS] < 0) this.gatherOther(emitters[id] as Emitter, listAt);
    if (punctualRows[row + PUNCTUAL_BRIGHTNESS] <= 0) return;
    evaluatePunctualLight(sensor, punctualRows, row);
    sensor.unshadowed = sensor.attenuation;
    if (sensor.attenuation > 0 && punctualRows[row + PUNCTUAL_SHADOWED] === 1)
      this.shadows.fromPunctual(punctualRows, row, listAt);
    if (punctualRows[row + PUNCTUAL_FILTERED] === 1 && sensor.unshadowed > 0) {
      applyLeak(sensor, emitters[id] as Emitter);
      applyPattern(sensor, emitters[id] as Emitter);
    }
    if (sensor.isTinted || this.tally !== undefined)
      this.add((emitters[id] as Emitter).light, (emitters[id] as Emitter).color);
    else this.lux += sensor.attenuation * punctualRows[row + PUNCTUAL_BRIGHTNESS];
  }

  private gatherOther(emitter: Emitter, listAt: number): void {
    const { sensor } = this;
    const { kind } = emitter;
    if (kind.source === 'punctual') return;
    const color = kind.evaluate(sensor, emitter);
    if (sensor.attenuation > 0 && emitter.castsShadow) {
      sensor.unshadowed = sensor.attenuation;
      if (kind.source === 'area') this.shadows.fromPanel(listAt);
      else this.shadows.fromSun(emitter, listAt);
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
