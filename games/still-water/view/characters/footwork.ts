// Plants a figure's feet in the world, and steps them. The clips say only where it would like to stand.
import { Euler, MathUtils, Object3D, Quaternion, Vector3 } from 'three';
import type { Traits } from './figure.js';
import { type Limb, reach, turnInWorld } from './ik.js';
import type { Motion } from './motion.js';

/** The height of the floor near a place, if there is one. */
export type FloorFinder = (place: Vector3) => number | undefined;
/** In `stride` the distance travelled times the steps. In `stand` and `lunge` a foot steps when the clip has left it behind. */
export type Stance = 'stride' | 'stand' | 'lunge' | 'free';

/** A foot comes down. */
export interface Footfall {
  /** On the floor. */
  readonly place: Vector3;
  /** It only shifts the stance, and is no part of a walk. */
  readonly isShuffle: boolean;
}

interface Foot {
  readonly limb: Limb;
  /** Of the ankle, in the world. */
  readonly place: Vector3;
  readonly turn: Quaternion;
  /** Where the clip has it, and had it before. */
  readonly posed: Vector3;
  readonly wasPosed: Vector3;
  state: 'planted' | 'swinging' | 'free';
  /** From 0 to 1, through a swing. */
  progress: number;
  lift: number;
  /** The stride in which it last lifted, and the phase at which it is to land. */
  stride: number;
  landingPhase: number;
}

/** In leg lengths. */
const LEGS = {
  contact: 0.85,
  overreach: 0.52,
  maxSpan: 0.85,
  misplaced: 0.12,
  stranded: 0.4,
  airborne: 0.07,
  shuffle: 0.12,
  maxSquat: 0.4,
};
/** The most of a stride that a foot spends on the ground. */
const MAX_DUTY = 0.6;
const STEP_SECONDS = { stand: 0.16, lunge: 0.06 };
const STRAIGHTEN_SECONDS = 0.13;
const MAX_TWIST_RADIANS = 0.7;
/** A floor that is further than this above or below the figure is a wall or a drop. */
const MAX_RISE_METRES = 0.6;
const [UP, FORWARD] = [Object3D.DEFAULT_UP, new Vector3(0, 0, 1)];
const [goal, hip, pole, scratch] = Array.from({ length: 4 }, () => new Vector3());
const [posedTurn, turn, euler] = [new Quaternion(), new Quaternion(), new Euler()];

const levelMetres = (a: Vector3, b: Vector3): number => Math.hypot(a.x - b.x, a.z - b.z);
const eased = (progress: number): number => MathUtils.smoothstep(progress, 0, 1);

export class Footwork {
  /** In strides of two steps. The left foot lifts at each whole number. */
  phase = 0;
  readonly feet: Foot[];
  /** In the character's last step. */
  readonly footfalls: Footfall[] = [];
  private readonly hips: Object3D;
  private readonly legMetres: number;
  private readonly ankleMetres: number;
  private wasStriding = false;
  private squatMetres = 0;
  private strideMetres = 1;
  private duty = MAX_DUTY;

  /** The figure must be at rest. One with no legs has only a `phase`. */
  constructor(
    private readonly root: Object3D,
    private readonly gait: Traits['gait'],
    private readonly motion: Motion,
  ) {
    this.hips = root.getObjectByName('hips') as Object3D;
    this.feet = (root.getObjectByName('footL') ? ['L', 'R'] : []).map((side) => ({
      limb: ['thigh', 'shin', 'foot'].map((name) => root.getObjectByName(name + side)) as unknown as Limb,
      place: new Vector3(),
      turn: new Quaternion(),
      posed: new Vector3(),
      wasPosed: new Vector3(),
      state: 'planted',
      progress: 0,
      lift: 0,
      stride: 0,
      landingPhase: 0,
    }));
    const [, shin, foot] = this.feet[0]?.limb ?? [root, root, root];
    this.legMetres = shin.position.length() + foot.position.length();
    this.ankleMetres = foot.getWorldPosition(scratch).y;
  }

  /** Runs the gait on by the distance travelled. Call it before the clips are sampled. */
  advance(isStriding: boolean): void {
    const { gait, motion, feet } = this;
    const { velocity } = motion;
    this.strideMetres =
      2 * gait.stepMetres * MathUtils.clamp(Math.sqrt(velocity.length() / gait.metresPerSecond), 0.4, 1.4);
    this.duty = Math.min(MAX_DUTY, (LEGS.contact * this.legMetres) / this.strideMetres);
    if (isStriding && !this.wasStriding && feet.length > 0) {
      // It sets off as from the middle of a step, with the foot that is behind.
      const first = Number(feet[0].place.dot(velocity) > feet[1].place.dot(velocity));
      this.phase = (1 - this.duty) / 2 + first / 2;
      for (const [i, foot] of feet.entries()) {
        foot.stride = Math.floor(this.phase - i / 2) - Number(i === first);
        if (foot.state !== 'planted') this.lift(foot, i, true);
      }
    }
    this.wasStriding = isStriding;
    if (isStriding) this.phase += motion.metres / this.strideMetres;
  }

  /** Bends the posed legs to the feet. */
  step(stance: Stance, seconds: number, floorAt: FloorFinder, isCut: boolean): void {
    for (const [i, foot] of this.feet.entries()) {
      const { place, posed, wasPosed, limb } = foot;
      wasPosed.copy(posed);
      limb[2].getWorldPosition(posed);
      limb[2].getWorldQuaternion(posedTurn);
      const isAirborne = posed.y - this.root.position.y > this.ankleMetres + LEGS.airborne * this.legMetres;
      const isFree = stance === 'free' || (isAirborne && stance !== 'stride');
      if (isCut) {
        Object.assign(foot, { state: isFree ? 'free' : 'planted', lift: 0 }).turn.copy(posedTurn);
        place.copy(posed);
        if (!isFree) this.ground(place, floorAt);
      } else if (isFree) {
        place.add(posed).sub(wasPosed).lerp(posed, 0.45).y += foot.lift;
        Object.assign(foot, { state: 'free', lift: 0 }).turn.slerp(posedTurn, 0.6);
      } else if (stance === 'stride') this.stride(foot, i, floorAt);
      else this.stand(foot, this.feet[1 - i], seconds / STEP_SECONDS[stance], floorAt);
    }
    this.squat(isCut ? 0 : this.squatMetres * Math.exp(-seconds / STRAIGHTEN_SECONDS));
    for (const { limb, place, lift, turn: footTurn } of this.feet) {
      pole.copy(FORWARD).applyQuaternion(limb[0].getWorldQuaternion(turn));
      pole.add(scratch.copy(FORWARD).applyQuaternion(limb[1].getWorldQuaternion(turn)));
      reach(limb, goal.copy(place).setY(place.y + lift), pole, FORWARD);
      turnInWorld(limb[2], footTurn);
    }
  }

  private ground(ankle: Vector3, floorAt: FloorFinder): Vector3 {
    const { y } = this.root.position;
    const floor = floorAt(ankle.setY(y + MAX_RISE_METRES)) ?? y;
    return ankle.setY((y - floor < MAX_RISE_METRES ? floor : y) + this.ankleMetres);
  }

  private lift(foot: Foot, index: number, isEarly: boolean): void {
    const own = this.phase - index / 2;
    foot.stride = Math.floor(own) + Number(isEarly && own - Math.floor(own) > 0.9 - this.duty);
    foot.landingPhase = foot.stride + index / 2 + 1 - this.duty;
    if (foot.state !== 'swinging') foot.progress = 0;
    foot.state = 'swinging';
  }

  private stride(foot: Foot, index: number, floorAt: FloorFinder): void {
    const { motion, strideMetres, duty, gait } = this;
    if (foot.state !== 'swinging') {
      const isDue = Math.floor(this.phase - index / 2) > foot.stride;
      const isStretched = levelMetres(foot.place, foot.limb[0].getWorldPosition(hip)) > LEGS.overreach * this.legMetres;
      if (!isDue && !isStretched && foot.state === 'planted') return;
      this.lift(foot, index, !isDue);
    }
    const metresLeft = Math.max(0, foot.landingPhase - this.phase) * strideMetres;
    // It lands as far ahead of its hip as it will leave behind it.
    foot.limb[0]
      .getWorldPosition(goal)
      .add(scratch.copy(motion.velocity).setLength(metresLeft + (duty * strideMetres) / 2));
    const progress = MathUtils.lerp(foot.progress, 1, motion.metres / (metresLeft + motion.metres || 1));
    this.swing(foot, progress, (gait.liftMetres * strideMetres) / (2 * gait.stepMetres), floorAt);
    const pitch = Math.sin(Math.PI * progress) * (1.3 - 1.9 * progress) * Math.cos(motion.driftRadians);
    foot.turn.slerp(turn.setFromEuler(euler.set(pitch, motion.heading, 0, 'YXZ')), progress === 1 ? 1 : 0.6);
  }

  private stand(foot: Foot, other: Foot, stepFraction: number, floorAt: FloorFinder): void {
    if (foot.state === 'planted') {
      const legs = levelMetres(foot.place, foot.posed) / this.legMetres;
      const isMisplaced = legs > LEGS.misplaced || foot.turn.angleTo(posedTurn) > MAX_TWIST_RADIANS;
      if (!isMisplaced || (other.state === 'swinging' && legs < LEGS.stranded)) return;
    }
    if (foot.state !== 'swinging') foot.progress = foot.state === 'free' ? 0.7 : 0;
    foot.state = 'swinging';
    goal.copy(foot.posed);
    this.swing(foot, Math.min(1, foot.progress + stepFraction), LEGS.shuffle * this.legMetres, floorAt);
    foot.turn.slerp(posedTurn, foot.progress);
  }

  /** Toward `goal`, which may move meanwhile. */
  private swing(foot: Foot, progress: number, liftMetres: number, floorAt: FloorFinder): void {
    const left = 1 - eased(foot.progress);
    foot.place.lerp(this.ground(goal, floorAt), left > 0 ? (eased(progress) - eased(foot.progress)) / left : 1);
    foot.lift = progress === 1 ? 0 : MathUtils.lerp(foot.lift, liftMetres * Math.sin(Math.PI * progress ** 0.75), 0.7);
    foot.progress = progress;
    if (progress < 1) return;
    foot.state = 'planted';
    const place = foot.place.clone().addScaledVector(UP, -this.ankleMetres);
    this.footfalls.push({ place, isShuffle: !this.wasStriding });
  }

  /** Lowers the hips until the legs reach. */
  private squat(minMetres: number): void {
    const { legMetres } = this;
    let metres = minMetres;
    for (const { limb, place, lift, state, progress } of this.feet) {
      if (state === 'free') continue;
      const across = Math.min(levelMetres(place, limb[0].getWorldPosition(hip)), LEGS.maxSpan * legMetres);
      const shortfall = hip.y - place.y - lift - Math.sqrt((0.995 * legMetres) ** 2 - across ** 2);
      // A foot in the air needs to be reached only as it comes down.
      metres = Math.max(metres, shortfall * (state === 'planted' ? 1 : MathUtils.smoothstep(progress, 0.5, 1)));
    }
    this.squatMetres = Math.min(metres, LEGS.maxSquat * legMetres);
    this.hips.position.addScaledVector(UP, -this.squatMetres);
  }
}
