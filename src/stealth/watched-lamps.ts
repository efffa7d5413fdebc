import { type Light, type Object3D, Vector3, type Vector3Like } from 'three';
import { kindOf } from '../light/describe.js';
import type { Emitter } from '../light/emitter.js';
import { isLampKind } from '../light/light-kind.js';
import type { LightMeter, QueryOptions } from '../meter/light-meter.js';
import { requireAmounts } from '../options/checks.js';
import type { Objects } from '../scene/walk.js';
import { DEFAULT_WATCHER_RULES, type WatcherRules } from './rules.js';
import { acuityOfSpot, fanOf, type LightSpot, poolOf, salienceOf, spotAt } from './spots.js';
import { queryFrom, requireMeter, type View, ViewCone } from './view.js';
import { type LampSighting, requireWatcher, type Watcher } from './watcher.js';

interface Lamp {
  readonly id: string;
  readonly light: Light;
  /** Of its four numbers in `spheres`. */
  readonly at: number;
  /** 0 until it has been lit. */
  usualBrightness: number;
  /** As it was when its pool was found. */
  surveyed: Emitter | undefined;
  /** At its usual brightness. */
  pool: LightSpot[];
}

/** Lamps take turns to be glanced at. The count is prime, so that no steady blink keeps in step with it. */
const [TURNS, TURNS_PER_SECOND] = [13, 60];
/** A lamp that has moved or turned more than this has its pool found again. */
const [MAX_SHIFT_METRES, MAX_TURN_RADIANS] = [0.5, 0.3];
const MAX_FITTING_METRES = 0.5;

/**
 * The lamps that watchers expect to stay lit, with each one's usual brightness and its pool. One serves every watcher.
 * Make it while they are lit: after loading the level, and before a saved game puts any out.
 *
 * ```ts
 * const lamps = new WatchedLamps(meter, level.scene);
 * const seen = lamps.seenBy(watcher, viewOf(guard), seconds, rules, { ignore: guard });
 * ```
 */
export class WatchedLamps {
  /** The ids of those that were lit when it was made, for a watcher who knows the place: `freshWatcher(lamps.litIds)`. */
  readonly litIds: readonly string[];
  private readonly lamps: Lamp[] = [];
  private readonly byId = new Map<string, Lamp>();
  /** Where each lamp was last, and how far its pool reaches. Packed, as most of a level's lamps are only passed over. */
  private readonly spheres: Float64Array;
  private readonly unsubscribe: () => void;

  /** @param roots Point, spot and rect lights, or objects that hold them. Lights that are added later are not watched. */
  constructor(
    private readonly meter: LightMeter,
    roots: Objects,
  ) {
    requireMeter(meter);
    const lights = new Set<Light>();
    for (const root of [roots].flat() as Object3D[]) {
      if (root?.isObject3D !== true)
        throw new TypeError(
          'WatchedLamps needs a meter, and then lights or an object that holds them, such as level.scene.',
        );
      root.traverse((object) => {
        if ((object as Light).isLight && isLampKind(kindOf(object))) lights.add(object as Light);
      });
    }
    this.spheres = new Float64Array(4 * lights.size).fill(Infinity);
    for (const light of lights) {
      const at = 4 * this.lamps.length;
      const lamp: Lamp = { id: this.freeId(light), light, at, usualBrightness: 0, surveyed: undefined, pool: [] };
      light.getWorldPosition(new Vector3()).toArray(this.spheres, at);
      this.lamps.push(lamp);
      this.byId.set(lamp.id, lamp);
      this.survey(lamp, meter.lights.emitterOf(light));
    }
    const byLight = new Map(this.lamps.map((lamp) => [lamp.light, lamp]));
    this.unsubscribe = meter.lights.subscribe((_, emitter) => {
      const lamp = emitter && byLight.get(emitter.light);
      if (lamp) emitter.position.toArray(this.spheres, lamp.at);
    });
    this.litIds = this.lamps.filter((lamp) => lamp.usualBrightness > 0).map(({ id }) => id);
  }

  /** The light that an event's `lamp` names. An id is the light's name, numbered if that is taken: `Torch`, `Torch#2`. */
  lightOf(id: string): Light | undefined {
    return this.byId.get(id)?.light;
  }

  /**
   * The lamps that the watcher sees to be other than it remembers, for {@link stepWatcher}. Each is glanced at about
   * five times a second, and one that looks out is then watched in every tick.
   * @param seconds The length of the step that follows.
   */
  seenBy(
    watcher: Watcher,
    view: View,
    seconds: number,
    rules: WatcherRules = DEFAULT_WATCHER_RULES,
    query?: QueryOptions,
  ): LampSighting[] {
    requireWatcher(watcher);
    requireAmounts({ seconds });
    const cone = new ViewCone(view, rules);
    const due = new Set(watcher.doubtedLamps.flatMap(({ id }) => this.byId.get(id) ?? []));
    const [first, end] = [watcher.ageSeconds, watcher.ageSeconds + seconds].map((age) =>
      Math.round(age * TURNS_PER_SECOND),
    );
    for (let turn = first; turn < Math.min(end, first + TURNS); turn++)
      for (let i = turn % TURNS; i < this.lamps.length; i += TURNS)
        if (this.mayBeInRange(4 * i, cone)) due.add(this.lamps[i]);

    const known = knownLampsOf(watcher);
    const sightings: LampSighting[] = [];
    for (const lamp of due) {
      const emitter = this.meter.lights.emitterOf(lamp.light);
      const isLit =
        emitter !== undefined && !emitter.isDark && emitter.brightness >= rules.lampOutShare * lamp.usualBrightness;
      if (isLit) this.survey(lamp, emitter);
      if (isLit === known.has(lamp.id) || !this.shows(lamp, cone, queryFrom(view, query))) continue;
      sightings.push({ id: lamp.id, isLit, place: this.placeOf(lamp) });
    }
    return sightings;
  }

  /** Stops following the meter's lights. */
  dispose(): void {
    this.unsubscribe();
  }

  private placeOf({ at }: Lamp): Vector3Like {
    return { x: this.spheres[at], y: this.spheres[at + 1], z: this.spheres[at + 2] };
  }

  private mayBeInRange(at: number, { eye, rules }: ViewCone): boolean {
    const { spheres } = this;
    const x = spheres[at] - eye.x;
    const y = spheres[at + 1] - eye.y;
    const z = spheres[at + 2] - eye.z;
    const metres = rules.rangeMetres + spheres[at + 3];
    return x * x + y * y + z * z < metres * metres;
  }

  private freeId({ name }: Light): string {
    const stem = name || 'lamp';
    let id = stem;
    for (let number = 2; this.byId.has(id); number++) id = `${stem}#${number}`;
    return id;
  }

  private survey(lamp: Lamp, emitter: Readonly<Emitter> | undefined): void {
    if (emitter === undefined || emitter.isDark) return;
    const { surveyed, light } = lamp;
    lamp.usualBrightness ||= emitter.brightness;
    const isWhereItWas =
      surveyed !== undefined &&
      surveyed.position.distanceTo(emitter.position) <= MAX_SHIFT_METRES &&
      surveyed.forward.distanceTo(emitter.forward) <= MAX_TURN_RADIANS;
    if (isWhereItWas) return;
    lamp.surveyed = emitter.clone();
    const scale = lamp.usualBrightness / emitter.brightness;
    const pool = poolOf(this.meter, light, fanOf(this.meter, lamp.surveyed));
    lamp.pool = pool.map((spot) => ({ ...spot, lux: spot.lux * scale })).sort((a, b) => b.lux - a.lux);
    this.spheres[lamp.at + 3] = Math.max(0, ...pool.map(({ point }) => emitter.position.distanceTo(point)));
  }

  /** A bulb or a shade that casts no shadow is a part of the lamp, and does not hide it. */
  private isInSight(position: Vector3Like, { eye }: ViewCone, query: QueryOptions): boolean {
    if (this.meter.blocked(eye, position, query)) return false;
    const cover = this.meter.raycast(eye, position, query);
    return cover === null || cover.point.distanceTo(position) < MAX_FITTING_METRES;
  }

  /** Whether the lamp is in sight, or a part of its pool where its light would make a difference now. */
  private shows(lamp: Lamp, cone: ViewCone, query: QueryOptions): boolean {
    const { meter } = this;
    const { light, pool } = lamp;
    const position = this.placeOf(lamp);
    if (cone.acuityAt(position) > 0 && this.isInSight(position, cone, query)) return true;
    for (const spot of pool) {
      const { point, normal, lux } = spot;
      if (lux <= cone.rules.darkLux * cone.rules.minContrast) return false;
      if (acuityOfSpot(cone, spot) === 0 || meter.sight.blocked(cone.eye, point, query.ignore)) continue;
      if (salienceOf(lux, spotAt(meter, light, point, normal, query).otherLux, cone.rules) > 0) return true;
    }
    return false;
  }
}

/** A step keeps the same list until it changes, so its set is seldom made again. */
const knownLamps = new WeakMap<readonly string[], Set<string>>();

function knownLampsOf({ litLamps }: Watcher): Set<string> {
  const known = knownLamps.get(litLamps) ?? new Set(litLamps);
  knownLamps.set(litLamps, known);
  return known;
}
