import { AnimationMixer, Euler, MathUtils, Vector3 } from 'three';
import { BODY } from '../floor/body.js';
import { Solids } from '../floor/solids.js';
import type { Level, Spawn } from '../level/level.js';
import { type DarkRules, darkRules, freshVitals, type Vitals } from '../meter/dark-damage.js';
import { type LightMeter, SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { Walker } from '../nav/walker.js';
import { Gloam } from '../runtime/gloam.js';
import type { Toxin } from '../toxin/toxin.js';
import { Hands, isCarriable } from './hands.js';
import { boundsWithoutSky, findStart, overlook } from './start.js';
import { standInVolumes } from './volumes.js';

/** What the player asks for in one tick. Each axis runs from -1 to 1. */
export interface Intent {
  readonly forward: number;
  readonly right: number;
  readonly up: number;
  readonly turn: number;
  readonly run: boolean;
}

const WALK_METRES_PER_SECOND = 3.2;
const RUN_METRES_PER_SECOND = 5.8;
const TURN_RADIANS_PER_SECOND = 2.2;
const SECONDS_DEAD = 2.5;
const FALL_LIMIT_METRES = 15;

/** One player in one level: the viewer's rules, with no DOM and no GPU. */
export class Visit {
  readonly meter: LightMeter;
  readonly solids = new Solids(isCarriable);
  readonly walker = new Walker(this.solids);
  readonly rules: DarkRules;
  readonly look = new Euler(0, 0, 0, 'YXZ');
  readonly hands: Hands;
  readonly hasFloor: boolean;
  vitals: Vitals;
  /** A flier passes through walls, and the dark does not hurt. */
  isFlying: boolean;

  private readonly gloam: Gloam;
  private readonly start: Spawn;
  private readonly lowestMetres: number;
  private readonly mixer: AnimationMixer;
  private readonly lastFeet = new Vector3();
  /** How far the eye trails the feet after a step up or down. */
  private eyeLagMetres = 0;
  private deadSeconds = 0;

  constructor(
    readonly level: Level,
    onWarning: (message: string) => void,
    from?: Spawn,
  ) {
    this.gloam = new Gloam(level.scene, { onWarning });
    this.meter = this.gloam.meter;
    this.solids.updateWithoutSky(level.scene);
    this.rules = darkRules({ safeLux: level.safeLux });
    this.vitals = freshVitals(this.rules);
    const start = from ?? findStart(level, this.solids, this.meter);
    this.hasFloor = start !== undefined;
    this.isFlying = !this.hasFloor || this.meter.lights.list().length === 0;
    this.start = start ?? overlook(boundsWithoutSky(level.scene));
    this.mixer = new AnimationMixer(level.scene);
    for (const clip of level.animations) this.mixer.clipAction(clip).play();
    this.mixer.update(0);
    this.hands = new Hands(level.scene, this.solids);
    const bounds = this.solids.extent('all');
    this.lowestMetres = bounds.min.y;
    for (const volume of standInVolumes(level, bounds, this.isFlying ? undefined : start?.position))
      this.gloam.addToxin(volume);
    this.gloam.settle();
    this.restart();
  }

  get toxins(): readonly Toxin[] {
    return this.gloam.toxins;
  }

  /** Where safety is judged: just above the feet. */
  get sensorPoint(): Vector3 {
    return this.walker.feet.clone().setY(this.walker.feet.y + SAFETY_HEIGHT_METRES);
  }

  /** @param blend How far to go from the tick before to the last one. */
  eye(blend = 1): Vector3 {
    const eye = this.lastFeet.clone().lerp(this.walker.feet, blend);
    const slump = Math.min(1, this.deadSeconds * 2) ** 2 * (BODY.eyeMetres - 0.4);
    return eye.setY(eye.y + BODY.eyeMetres - this.eyeLagMetres - slump);
  }

  restart(): void {
    const { position, forward } = this.start;
    this.lastFeet.copy(this.walker.feet.copy(position));
    this.walker.velocity.set(0, 0, 0);
    this.hands.reset();
    this.look.set(0, Math.atan2(-forward.x, -forward.z), 0);
    this.vitals = freshVitals(this.rules);
    this.deadSeconds = this.eyeLagMetres = 0;
  }

  turn(leftRadians: number, upRadians: number): void {
    this.look.y += leftRadians;
    this.look.x = MathUtils.clamp(this.look.x + upRadians, -1.55, 1.55);
  }

  tick(intent: Intent, seconds: number): void {
    this.mixer.update(seconds);
    this.hands.follow(this.eye(), this.look);
    this.gloam.update(seconds);
    this.solids.update(this.level.scene);
    this.lastFeet.copy(this.walker.feet);
    if (this.vitals.health === 0) {
      this.deadSeconds += seconds;
      if (this.deadSeconds > SECONDS_DEAD) this.restart();
      return;
    }
    this.turn(intent.turn * TURN_RADIANS_PER_SECOND * seconds, 0);
    const wish = new Vector3(intent.right, 0, -intent.forward).clampLength(0, 1);
    const speed = intent.run ? RUN_METRES_PER_SECOND : WALK_METRES_PER_SECOND;
    wish.applyEuler(this.isFlying ? this.look : new Euler(0, this.look.y, 0));
    if (this.isFlying) this.fly(wish.setY(wish.y + intent.up).multiplyScalar(speed * 1.5), seconds);
    else this.walk(wish.multiplyScalar(speed), intent.up > 0, seconds);
  }

  /** Leaves the level as it was found. */
  dispose(): void {
    this.mixer.stopAllAction();
    this.hands.reset();
    this.gloam.dispose();
  }

  private fly(velocity: Vector3, seconds: number): void {
    this.walker.feet.addScaledVector(velocity, seconds);
    this.walker.velocity.set(0, 0, 0);
    this.vitals = freshVitals(this.rules);
  }

  private walk(wish: Vector3, jump: boolean, seconds: number): void {
    const { walker } = this;
    const wasOnGround = walker.isOnGround;
    walker.step(wish, jump, seconds);
    const rise = walker.feet.y - this.lastFeet.y;
    if (wasOnGround && walker.isOnGround && Math.abs(rise) > 0.08) {
      this.eyeLagMetres += rise;
      this.lastFeet.y += rise;
    }
    this.eyeLagMetres *= Math.exp(-12 * seconds);
    this.vitals = this.gloam.stepDark(this.vitals, walker.feet, seconds).vitals;
    if (!(walker.feet.y >= this.lowestMetres - FALL_LIMIT_METRES)) this.restart();
  }
}
