import { Box3, type Light } from 'three';
import { isLive, readCookie } from '../light/cookie.js';
import { describeLight, kindOf } from '../light/describe.js';
import { Emitter } from '../light/emitter.js';
import type { LightKind } from '../light/light-kind.js';
import { isMeasured } from '../light/measured.js';
import { PUNCTUAL_ROW, packPunctualLight } from '../light/punctual.js';
import { reachBox } from '../light/reach.js';
import { DynamicBvh, enlarged } from '../rays/dynamic-bvh.js';
import { ObjectTracker } from '../scene/object-tracker.js';
import type { Unmeasured } from './unmeasured.js';

interface Followed {
  readonly kind: LightKind | undefined;
  readonly emitter: Emitter;
  /** -1 while the light cannot be modelled. */
  id: number;
  /** The update in which it was last found hidden or gone. */
  hiddenAt: number;
}

/** Told when a light comes, changes or goes. Neither emitter stays as it is after the call. */
export type LightListener = (before: Readonly<Emitter> | undefined, after: Readonly<Emitter> | undefined) => void;

/** A scene's lights, for those who only look. */
export type LightQueries = Pick<SceneLights, 'list' | 'near' | 'emitterOf' | 'subscribe'>;

/** Ten seconds of ticks: longer than a flare burns, a guard pauses, or a faulty lamp stays off. */
const REST_UPDATES = 600;

const reach = new Box3();

/** The scene's lights as emitters, indexed by where they reach. */
export class SceneLights {
  readonly index = new DynamicBvh(REST_UPDATES);
  /** By id in the index. A light that has just been hidden is still here, and dark. */
  readonly emitters: (Emitter | undefined)[] = [];
  punctualRows = new Float64Array(0);
  private readonly listeners = new Set<LightListener>();
  private readonly now = new Emitter();
  private readonly followed = new ObjectTracker<Light, Followed>(
    (light) => this.hidden.get(light) ?? { kind: kindOf(light), emitter: new Emitter(), id: -1, hiddenAt: -1 },
    (record) => this.hide(record),
  );
  /** These keep their places in the index for a while, so that a light that blinks changes only its colour. Oldest first. */
  private readonly hidden = new Map<Light, Followed>();
  private updates = 0;

  /** @param unmeasured A meter's. With none, the lights are those that are drawn, and no cookie is read. */
  constructor(private readonly unmeasured?: Unmeasured) {}

  visit(light: Light): void {
    const { now, index } = this;
    if (this.unmeasured && !isMeasured(light)) return;
    const record = this.followed.markSeen(light);
    const { kind, emitter } = record;
    const wasHidden = record.hiddenAt >= 0;
    if (wasHidden) this.hidden.delete(light);
    record.hiddenAt = -1;
    let problem = kind ? describeLight(light, kind, now) : `Gloam has no law for a ${light.type}`;
    if (this.unmeasured) problem ??= readCookie(now);
    if (problem !== undefined) {
      this.unmeasured?.light(light, problem);
      if (record.id >= 0 && !wasHidden) this.tell(emitter, undefined);
      this.drop(record);
      return;
    }
    this.unmeasured?.settings(light, record.id < 0);
    if (now.cookie && !now.cookieTexels && !isLive(now.cookie)) this.unmeasured?.unreadable('map', light, now.cookie);
    const reshaped = record.id < 0 || !emitter.hasShapeOf(now);
    if (!reshaped && !wasHidden && emitter.hasColorOf(now)) return;
    this.tell(record.id >= 0 && !wasHidden ? emitter : undefined, now);
    emitter.copy(now);
    if (record.id < 0) record.id = index.add();
    if (record.id * PUNCTUAL_ROW >= this.punctualRows.length)
      this.punctualRows = enlarged(this.punctualRows, index.capacity * PUNCTUAL_ROW);
    packPunctualLight(this.punctualRows, record.id * PUNCTUAL_ROW, emitter);
    this.emitters[record.id] = emitter;
    if (reshaped) index.move(record.id, reachBox(emitter, reach));
  }

  /** Ends an update: lights that were not visited are gone. */
  finish(): void {
    this.followed.finish();
    for (const record of this.hidden.values()) {
      if (this.updates - record.hiddenAt < REST_UPDATES) break;
      this.hidden.delete(record.emitter.light);
      this.drop(record);
    }
    this.updates++;
    this.index.commit();
  }

  /** Every light that counts now. */
  list(): Readonly<Emitter>[] {
    return this.emitters.filter((emitter) => this.counts(emitter));
  }

  /** Those whose reach, as a box, touches this one. */
  near(box: Box3): Readonly<Emitter>[] {
    return this.index
      .idsNear(box)
      .map((id) => this.emitters[id])
      .filter((emitter) => this.counts(emitter));
  }

  /** Undefined for a light that does not count. */
  emitterOf(light: Light): Readonly<Emitter> | undefined {
    return this.emitters[this.idOf(light)];
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: LightListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** -1 for a light that is hidden, outside the scene or not modelled. */
  idOf(light: Light): number {
    return this.followed.recordOf(light)?.id ?? -1;
  }

  private counts(emitter: Emitter | undefined): emitter is Emitter {
    return emitter !== undefined && !(emitter.isDark && this.hidden.has(emitter.light));
  }

  private tell(before: Emitter | undefined, after: Emitter | undefined): void {
    for (const listener of this.listeners) listener(before, after);
  }

  private hide(record: Followed): void {
    const { emitter, id } = record;
    if (id < 0) return;
    this.tell(emitter, undefined);
    if (emitter.light.parent === null) {
      this.drop(record);
      return;
    }
    emitter.color.setScalar(0);
    emitter.groundColor.setScalar(0);
    packPunctualLight(this.punctualRows, id * PUNCTUAL_ROW, emitter);
    record.hiddenAt = this.updates;
    this.hidden.set(emitter.light, record);
  }

  private drop(record: Followed): void {
    if (record.id < 0) return;
    this.index.remove(record.id);
    this.emitters[record.id] = undefined;
    record.id = -1;
  }
}
