import { Box3, Color, type Light, Sphere, Vector3 } from 'three';
import { Emitter } from '../light/emitter.js';
import { luminance } from '../light/photometry.js';
import { mayReach, reachBox } from '../light/reach.js';
import type { SceneLights } from '../meter/scene-lights.js';
import type { Work } from '../scene/work.js';
import type { Lamp, LampLight } from './lamp-light.js';
import { GONE_SHARE } from './loss.js';
import type { Zones } from './zones.js';

/** A colour that has changed by less than this factor is taken for a flicker, and followed only once it has held still. */
const FLICKER = { factor: 1.12, restUpdates: 8 };
/** A light that jumps this far in an update has gone from where it was. */
const JUMP = { metres: 2, cosine: Math.cos(0.8) };
/** A sun is followed in steps of this angle, or once it has held still. */
const SUN_STEP_COSINE = Math.cos(0.005);
/** A blocker that hides less than this share of a lamp's cone, or this area from a sun, changes its bounce too little to follow. */
const SLIGHT = { coneShare: 0.04, squareMetres: 2.5 };
/** A hidden light keeps its shares for this many updates. */
const HIDDEN_UPDATES = 600;

interface Followed extends Lamp {
  /** The update in which the light last changed. */
  changedAt: number;
  /** What is waiting to be read again: all of it, or what a box may shadow. */
  isMoved: boolean;
  readonly shadowed: Box3;
}

/** Follows the scene's lamps and suns. */
export class Lamps {
  /** Whether any has gone since this was last cleared. Its shares are already dark. */
  hasLost = false;
  /** Whether any of those has only gone elsewhere. */
  hasJumped = false;
  private readonly lamps = new Map<Light, Followed>();
  private readonly unsettled = new Set<Light>();
  private readonly waiting = new Set<Followed>();
  private readonly hidden = new Set<Followed>();
  private updates = 0;
  private readonly ball = new Sphere();
  private readonly box = new Box3();

  constructor(
    private readonly lights: SceneLights,
    private readonly light: LampLight,
    private readonly zones: Zones,
    private readonly bounds: Box3,
  ) {
    for (const { light } of lights.list()) this.noteLight(light);
  }

  get isCurrent(): boolean {
    return this.waiting.size + this.unsettled.size === 0;
  }

  noteLight(light: Light): void {
    const lamp = this.lamps.get(light);
    if (lamp) lamp.changedAt = this.updates;
    this.unsettled.add(light);
  }

  /** After something that casts a shadow has left or entered a box. */
  noteBlocker(box: Box3): void {
    const ball = box.getBoundingSphere(this.ball);
    const [, middle, longest] = box
      .getSize(new Vector3())
      .toArray()
      .sort((a, b) => a - b);
    for (const lamp of [...this.lights.near(box).map(({ light }) => this.lamps.get(light)), ...this.hidden]) {
      if (!lamp?.emitter.castsShadow) continue;
      const { kind, position, cosOuter } = lamp.emitter;
      const cone = 2 * Math.PI * (1 - Math.max(-1, cosOuter));
      const slightArea =
        kind.source === 'distant' ? SLIGHT.squareMetres : SLIGHT.coneShare * cone * box.distanceToPoint(position) ** 2;
      if (
        middle * longest < Math.min(slightArea, SLIGHT.squareMetres) ||
        (kind.source === 'punctual' && !mayReach(lamp.emitter, ball))
      )
        continue;
      lamp.shadowed.union(box);
      if (!this.hidden.has(lamp)) this.waiting.add(lamp);
    }
  }

  /** Takes in the lights that have changed. With `isExact`, no flicker and no creep is left out. */
  apply(isExact: boolean): void {
    for (const light of this.unsettled) {
      const now = this.lights.emitterOf(light) as Emitter | undefined;
      const lamp = this.lamps.get(light) ?? (now && now.kind.source !== 'fill' ? this.add(now) : undefined);
      const isAtRest = isExact || lamp === undefined || this.updates - lamp.changedAt >= FLICKER.restUpdates;
      if (lamp === undefined || this.follow(lamp, now, isAtRest)) this.unsettled.delete(light);
    }
    for (const lamp of this.hidden) {
      if (this.updates - lamp.changedAt < HIDDEN_UPDATES) break;
      this.light.forget(lamp);
      this.hidden.delete(lamp);
      this.lamps.delete(lamp.emitter.light);
    }
    this.updates++;
  }

  /** Reads the lights that are waiting now, each in its turn. */
  *refreshWaiting(): Work<void> {
    for (const lamp of [...this.waiting]) {
      const through = lamp.isMoved ? undefined : lamp.shadowed.clone();
      this.waiting.delete(lamp);
      lamp.isMoved = false;
      lamp.shadowed.makeEmpty();
      if (this.lamps.get(lamp.emitter.light) === lamp) yield* this.light.refresh(lamp, through);
    }
  }

  get hasWaiting(): boolean {
    return this.waiting.size > 0;
  }

  /** Lights the patches that are new in a box, or with none, all there are. */
  *lightNew(box: Box3 | undefined, onProgress?: (share: number) => void): Work<void> {
    const lamps = [...this.lamps.values()].filter(
      ({ emitter }) => !box || reachBox(emitter, this.box).intersectsBox(box),
    );
    for (const [n, lamp] of lamps.entries()) {
      if (!box) {
        this.waiting.delete(lamp);
        lamp.isMoved = false;
        lamp.shadowed.makeEmpty();
      }
      if (this.lamps.get(lamp.emitter.light) === lamp) yield* this.light.refresh(lamp, box);
      onProgress?.(n / lamps.length);
    }
  }

  private add(now: Emitter): Followed | undefined {
    if (!reachBox(now, this.box).intersectsBox(this.bounds)) return undefined;
    const color = new Color(0, 0, 0);
    const [sampled, shot] = [0, 1].map(() => ({ color, patches: new Set<never>() }));
    const emitter = new Emitter().copy(now);
    const lamp = {
      emitter,
      color,
      sampled,
      shot,
      changedAt: this.updates,
      isMoved: true,
      shadowed: new Box3(),
    };
    this.lamps.set(now.light, lamp);
    this.waiting.add(lamp);
    return lamp;
  }

  /** Returns whether nothing is left to follow. */
  private follow(lamp: Followed, now: Emitter | undefined, isAtRest: boolean): boolean {
    const { emitter } = lamp;
    this.hidden.delete(lamp);
    if (now === undefined) {
      this.hidden.add(lamp);
      this.setColor(lamp, new Color(0, 0, 0));
      return true;
    }
    const isCreeping = now.kind.source === 'distant' && now.forward.dot(emitter.forward) > SUN_STEP_COSINE;
    if (!emitter.hasShapeOf(now) && (isAtRest || !isCreeping)) {
      const hasTurned = now.forward.lengthSq() > 0 && now.forward.dot(emitter.forward) < JUMP.cosine;
      if (hasTurned || now.position.distanceTo(emitter.position) > JUMP.metres) {
        this.light.forget(lamp);
        this.hasLost = this.hasJumped = true;
      }
      emitter.copy(now);
      lamp.isMoved = true;
    }
    if (lamp.isMoved || !lamp.shadowed.isEmpty()) this.waiting.add(lamp);
    if (isAtRest || !isFlicker(lamp.color, now.color)) this.setColor(lamp, now.color);
    return emitter.hasShapeOf(now) && lamp.color.equals(now.color);
  }

  private setColor({ color, sampled, shot }: Followed, now: Color): void {
    if (color.equals(now)) return;
    if (luminance(now.r, now.g, now.b) < GONE_SHARE * luminance(color.r, color.g, color.b)) this.hasLost = true;
    color.copy(now);
    for (const { patches } of [sampled, shot])
      for (const { zone } of patches) this.light.changed.add(this.zones.get(zone));
  }
}

function isFlicker(before: Color, now: Color): boolean {
  const isNear = (a: number, b: number): boolean => a <= FLICKER.factor * b && b <= FLICKER.factor * a;
  return isNear(before.r, now.r) && isNear(before.g, now.g) && isNear(before.b, now.b);
}
