import { Layers, type Light, type Object3D, Vector3, type Vector3Like } from 'three';
import type { DiffuseQueries } from '../diffuse/diffuse-light.js';
import { requireAmounts, requireNormal, requirePoint } from '../options/checks.js';
import { warnOnConsole } from '../options/warn.js';
import type { BlockerQueries } from '../rays/blocker-index.js';
import type { CastHit } from '../rays/cast-hit.js';
import type { SceneIndex } from '../rays/scene-index.js';
import type { Sight } from '../rays/sight.js';
import type { Objects } from '../scene/walk.js';
import type { Gatherer } from './gatherer.js';
import { MeterParts } from './meter-parts.js';
import { newTally, type Reading, readingOf } from './reading.js';
import type { Sampler, Tally } from './sampler.js';
import type { LightQueries } from './scene-lights.js';
import type { ShareSampler } from './share-sampler.js';
import { countTick } from './ticks.js';

/** 0.25. Safety is judged this far above the floor, by damage, toxin, editor and review alike. */
export const SAFETY_HEIGHT_METRES = 0.25;
const DEFAULT_SHADOW_SAMPLES = 128;
export const MAX_SHADOW_SAMPLES = 16384;

/** The second argument of `new LightMeter`. */
export interface LightMeterOptions {
  /** How many points on each rect light are tested for its soft shadow, from 1 to 16,384. Default 128. */
  readonly shadowSamples?: number;
  /** Called once for each light or image that is drawn but not measured. Default `console.warn`. */
  readonly onWarning?: (message: string) => void;
}

/** The last argument of every query. */
export interface QueryOptions {
  /** These objects and their descendants block nothing. A light stops shining only if it is itself listed. */
  readonly ignore?: Objects;
}

/** The mean over a body's sample points, and the range among them. */
export interface BodyReading extends Reading {
  /** At the darkest point. */
  readonly minLux: number;
  /** At the brightest point. */
  readonly maxLux: number;
}

/**
 * Measures the light in a three.js scene, with no GPU.
 *
 * ```ts
 * const meter = new LightMeter(scene);
 * meter.update(); // once a tick
 * const lux = meter.lux(guard.position, undefined, { ignore: guard });
 * ```
 */
export class LightMeter {
  /** As a camera's: it counts only the lights and the casters that are on one of these. Default: layer 0. */
  readonly layers = new Layers();
  private parts: MeterParts | undefined;
  private readonly raised = new Vector3();

  constructor(
    /** The root of the lights and meshes that are measured. */
    readonly scene: Object3D,
    { shadowSamples = DEFAULT_SHADOW_SAMPLES, onWarning = warnOnConsole }: LightMeterOptions = {},
  ) {
    if (scene?.isObject3D !== true)
      throw new TypeError('LightMeter needs a three.js scene or object, such as level.scene.');
    if (!Number.isInteger(shadowSamples) || shadowSamples < 1 || shadowSamples > MAX_SHADOW_SAMPLES) {
      throw new RangeError(
        `shadowSamples must be a whole number from 1 to ${MAX_SHADOW_SAMPLES}, not ${shadowSamples}.`,
      );
    }
    this.parts = new MeterParts(this.layers, shadowSamples, onWarning);
    this.update();
  }

  /** Takes a snapshot of the scene, which readings use until the next call. Call it once a tick, after moving things. */
  update(): void {
    this.live().update(this.scene);
    countTick(this.scene);
  }

  /**
   * Illuminance on a plane with this normal or, with none, the light from every direction. Allocates nothing.
   * @throws RangeError if the point is not finite, or the normal is zero.
   */
  lux(point: Vector3Like, normal?: Vector3Like | null, options?: QueryOptions): number {
    const gatherer = this.aim(point, normal, options);
    gatherer.gatherAll();
    return gatherer.lux;
  }

  /** As `lux`, with the colour and each source's share. */
  read(point: Vector3Like, normal?: Vector3Like | null, options?: QueryOptions): Reading {
    const tally = newTally();
    return readingOf(tally, this.gatherInto(tally, point, normal, options), 1);
  }

  /** The reading that decides whether a spot on the floor is safe: 0.25 m above it, with no normal. */
  safetyLux(floorPoint: Vector3Like, options?: QueryOptions): number {
    this.raised.copy(floorPoint).y += SAFETY_HEIGHT_METRES;
    return this.lux(this.raised, undefined, options);
  }

  /** One reading for several points in world space, such as feet, chest and head. */
  readBody(points: readonly Vector3Like[], options?: QueryOptions): BodyReading {
    if (points.length === 0) throw new RangeError('readBody needs at least one point.');
    const tally = newTally();
    let [totalLux, minLux, maxLux] = [0, Infinity, 0];
    for (const point of points) {
      const lux = this.gatherInto(tally, point, undefined, options);
      totalLux += lux;
      minLux = Math.min(minLux, lux);
      maxLux = Math.max(maxLux, lux);
    }
    return { ...readingOf(tally, totalLux, points.length), minLux, maxLux };
  }

  /** Whether any light reaches the point, ambient and diffuse light included. It stops at the first that does. */
  isLit(point: Vector3Like, options?: QueryOptions): boolean {
    const gatherer = this.aim(point, undefined, options);
    gatherer.enoughLux = Number.MIN_VALUE;
    gatherer.gatherAll();
    return gatherer.lux > 0;
  }

  /**
   * Whether the reading with no normal is `lux` or more. It stops once the answer is certain, and allocates nothing.
   * @throws RangeError if the point is not finite, or `lux` is not a number.
   */
  isAtLeast(point: Vector3Like, lux: number, options?: QueryOptions): boolean {
    if (typeof lux !== 'number' || Number.isNaN(lux))
      throw new RangeError('isAtLeast needs a point and then a number of lux.');
    const gatherer = this.aim(point, undefined, options);
    gatherer.enoughLux = lux;
    return gatherer.isEnough();
  }

  /** Whether this one light reaches the point. */
  isLitBy(point: Vector3Like, light: Light, options?: QueryOptions): boolean {
    if (light?.isLight !== true) throw new TypeError('isLitBy needs a point and then a three.js light.');
    const gatherer = this.aim(point, undefined, options);
    gatherer.gatherOne(light);
    return gatherer.lux > 0;
  }

  /** Line of sight: whether what casts shadows stops over half of the view between two points. Glass does not. */
  blocked(from: Vector3Like, to: Vector3Like, options?: QueryOptions): boolean {
    requirePoint(from);
    requirePoint(to);
    return this.live().blockers.blocked(from, to, ignoredIn(options));
  }

  /** The surface that stops the view from one point to another. Unlike {@link blocked}, it counts solid meshes that cast no shadow. */
  raycast(from: Vector3Like, to: Vector3Like, options?: QueryOptions): CastHit | null {
    requirePoint(from);
    requirePoint(to);
    return this.live().sight.raycast(from, to, ignoredIn(options));
  }

  /**
   * The first surface that a ball touches on its way, as for a chase camera. `distance` is how far its centre gets.
   * Glass and cut-outs stop it, and figures do not. A ball that starts against a surface may move along it or away.
   */
  sphereCast(from: Vector3Like, to: Vector3Like, radiusMetres: number, options?: QueryOptions): CastHit | null {
    requirePoint(from);
    requirePoint(to);
    requireAmounts({ radiusMetres });
    return this.live().sight.sphereCast(from, to, radiusMetres, ignoredIn(options));
  }

  /** Indexes a room's meshes and their cut-outs a few milliseconds at a time, so that adding it to the scene later stalls no frame. */
  prepare(room: Object3D): Promise<void> {
    return this.live().prepare(room);
  }

  /** Frees the spatial index. Any later query throws. */
  dispose(): void {
    this.parts?.diffuse.bounce.release();
    this.parts = undefined;
  }

  /** @internal The lights that it counts. */
  get lights(): LightQueries {
    return this.live().lights;
  }

  /** @internal The meshes that block them. */
  get blockers(): BlockerQueries {
    return this.live().blockers;
  }

  /** @internal All that stops a view. */
  get sight(): Sight {
    return this.live().sight;
  }

  /** @internal The environment, light maps and probes. */
  get diffuse(): DiffuseQueries {
    return this.live().diffuse;
  }

  /** @internal Readings in bulk. */
  get sampler(): Sampler {
    return this.live().gatherer;
  }

  /** @internal One light's shares, in bulk. */
  get shares(): ShareSampler {
    return this.live().shares;
  }

  /** @internal Keeps another index up to date in this meter's walk of the scene. Returns the function that unsubscribes. */
  subscribe(index: SceneIndex): () => void {
    const { subscribers } = this.live();
    subscribers.push(index);
    return () => subscribers.splice(subscribers.indexOf(index), 1);
  }

  /** @internal Shows its owner each object that has tags, in this meter's walk of the scene. */
  watchTags(watcher: MeterParts['tagWatcher']): void {
    this.live().tagWatcher = watcher;
  }

  private live(): MeterParts {
    if (this.parts === undefined) throw new Error('This LightMeter has been disposed.');
    return this.parts;
  }

  private gatherInto(tally: Tally, point: Vector3Like, normal?: Vector3Like | null, options?: QueryOptions): number {
    const gatherer = this.aim(point, normal, options);
    gatherer.tally = tally;
    gatherer.gatherAll();
    return gatherer.lux;
  }

  private aim(point: Vector3Like, normal?: Vector3Like | null, options?: QueryOptions): Gatherer {
    requirePoint(point);
    if (normal) requireNormal(normal);
    const ignore = ignoredIn(options);
    const gatherer = this.live().gatherer.begin(point, normal, ignore);
    gatherer.excludedLights = ignore;
    return gatherer;
  }
}

export function ignoredIn(options: QueryOptions | undefined): Objects | undefined {
  if (options && (Array.isArray(options) || 'isObject3D' in options))
    throw new TypeError('What a query leaves out goes in its options: { ignore: object }.');
  return options?.ignore;
}
