import { Group, MathUtils, type MeshBasicMaterial, Object3D, Quaternion, SkinnedMesh, Sphere, Vector3 } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import type { Action, Fighter } from '../../rules/fighter.js';
import { ClipBlender } from './blender.js';
import type { Figure } from './figure.js';
import { type FloorFinder, Footwork, type Stance } from './footwork.js';
import { figureMaterial, Shading, silhouetteMaterial } from './materials.js';
import { type Mood, Moods, PLAIN_MOOD } from './moods.js';
import { Motion } from './motion.js';
import { OUTLINE } from './outline.js';
import { Springs } from './springs.js';
import { CONTACT_TICKS, progressOf, TIMINGS } from './timing.js';

/** What a character is to act out. */
export type Cue = Pick<Fighter, 'action' | 'actionTicks' | 'actionLengthTicks' | 'position' | 'heading'> & {
  /** From 0 to 1: a blow rocks it, whatever it is doing. */
  readonly recoil?: number;
  readonly mood?: Mood;
};

/** In metres a second. Slower, it shuffles. Thrown faster, it leaves its feet. */
const [MIN_STRIDE_SPEED, MAX_STAGGER_SPEED] = [0.25, 4];
/** How far the hips turn toward a sidestep, and how far a blow rocks the chest. */
const [SIDESTEP_RADIANS, RECOIL_RADIANS] = [0.9, 0.4];
const [LEAN, BANK_SECONDS] = [{ radiansPerSpeed: 0.09, max: 0.3 }, 0.15];
const FORWARD = new Vector3(0, 0, 1);
const HOVER_METRES = 0.3;
/** Those who grieve look up in the light. */
const LIFTED_HEAD_RADIANS = 0.6;
const turn = new Quaternion();

/** One skinned figure in the world. The clips pose it, then its feet are planted, and then its cloth follows. */
export class Character {
  readonly root = new Group();
  readonly mesh: SkinnedMesh;
  readonly outline: SkinnedMesh;
  readonly silhouette: SkinnedMesh<SkinnedMesh['geometry'], MeshBasicMaterial>;
  readonly shading: Shading;
  readonly footwork: Footwork;
  /** All that `step` moves. */
  readonly moved: readonly Object3D[];
  private readonly motion = new Motion(this.root);
  private readonly blender: ClipBlender;
  private readonly springs: Springs;
  private readonly moods: Moods;
  private readonly hips: Object3D;
  private readonly chest: Object3D;
  private readonly head: Object3D;
  /** Idling and walking count as one. */
  private action: Action | undefined;
  private actionTicks = 0;
  /** Runs on behind the title, and up to a blow's contact in a hit stop. */
  private shownTicks = 0;
  private sidestepRadians = 0;
  private leanRadians = 0;
  private walkWeight = 0;

  constructor(readonly figure: Figure) {
    const { root } = this;
    root.add(clone(figure.scene)).updateMatrixWorld(true);
    this.shading = new Shading(figure.aura);
    const mesh = root.getObjectByProperty('isSkinnedMesh', true) as SkinnedMesh;
    const material = figureMaterial(
      this.shading,
      mesh.skeleton.bones.findIndex(({ name }) => name === 'head'),
    );
    this.mesh = Object.assign(mesh, { material, castShadow: true, renderOrder: 2 });
    this.outline = Object.assign(new SkinnedMesh(mesh.geometry, OUTLINE), { visible: false, renderOrder: 2 });
    this.silhouette = Object.assign(new SkinnedMesh(mesh.geometry, silhouetteMaterial()), { renderOrder: 1 });
    for (const each of [mesh, this.outline, this.silhouette]) {
      each.boundingSphere = new Sphere(new Vector3(0, figure.heightMetres / 2, 0), figure.heightMetres / 2 + 1.6);
      each.bind(mesh.skeleton, mesh.bindMatrix);
      root.add(each);
    }
    [this.hips, this.chest, this.head] = ['hips', 'chest', 'head'].map(
      (name) => root.getObjectByName(name) as Object3D,
    );
    this.moved = [root, ...mesh.skeleton.bones];
    this.moods = new Moods(mesh.skeleton.bones, this.shading);
    this.blender = new ClipBlender(figure, root);
    this.footwork = new Footwork(root, figure.gait, this.motion);
    const legs = this.footwork.feet.map(({ limb }) => limb);
    this.springs = new Springs(root, legs, figure.gait.legRadiusMetres);
  }

  /** It is drawn after all other figures, so that its silhouette shows through them too. */
  showThroughFigures(): void {
    [this.silhouette.renderOrder, this.mesh.renderOrder, this.silhouette.material.opacity] = [3, 4, 0.55];
  }

  /** Its next step takes up the pose at once. */
  reset(): void {
    this.action = undefined;
  }

  /** @param seconds 0 in a hit stop. */
  step(cue: Cue, seconds: number, floorAt: FloorFinder): void {
    const { motion, footwork } = this;
    footwork.footfalls.length = 0;
    const isNew = this.action === undefined;
    const isCut = motion.follow(cue.position, cue.heading, seconds, isNew);
    const isSnapping = this.advanceClock(cue, seconds);
    this.moods.step(cue.mood ?? PLAIN_MOOD, isNew ? Infinity : seconds);
    if (seconds === 0 && !isSnapping && !isCut) return;
    // A blow that lands in a hit stop still needs time to get there.
    const poseSeconds = isSnapping ? TICK_SECONDS : seconds;
    const stance = this.stanceFor(cue.action);
    footwork.advance(stance === 'stride');
    this.pose(cue, poseSeconds, isNew);
    this.adjust(cue, stance, poseSeconds);
    footwork.step(stance, poseSeconds, floorAt, isCut);
    this.root.updateMatrixWorld();
    const isUnderground = this.mesh.skeleton.bones[0].position.y < -0.02;
    this.springs.step(poseSeconds, isUnderground ? -Infinity : this.root.position.y, isCut);
  }

  /** Returns whether a blow is on its way to contact. */
  private advanceClock({ action: given, actionTicks }: Cue, seconds: number): boolean {
    const action = given === 'idle' ? 'walk' : given;
    const { clock } = TIMINGS[action];
    const isFree = clock === 'loop' || clock === 'stride';
    const isRestarted = action !== this.action || (!isFree && actionTicks < this.actionTicks);
    const isSnapping = clock === 'blow' && (isRestarted || this.shownTicks < CONTACT_TICKS);
    if (isRestarted) this.blender.hold();
    if (isRestarted) this.shownTicks = isFree ? (this.action ? 0 : 60 + actionTicks) : actionTicks;
    else if (isFree) this.shownTicks += seconds / TICK_SECONDS;
    else this.shownTicks = Math.max(actionTicks, this.shownTicks + Number(isSnapping));
    [this.action, this.actionTicks] = [action, actionTicks];
    return isSnapping;
  }

  private stanceFor(action: Action): Stance {
    const { clock, isOffItsFeet } = TIMINGS[action];
    const speed = this.motion.velocity.length();
    if (isOffItsFeet) return 'free';
    if (action === 'walk' && speed > MIN_STRIDE_SPEED && this.motion.metres > 0) return 'stride';
    return speed > MAX_STAGGER_SPEED ? 'free' : clock === 'blow' && this.shownTicks < 6 ? 'lunge' : 'stand';
  }

  private pose({ actionLengthTicks }: Cue, seconds: number, isNew: boolean): void {
    const { blender, motion, shownTicks } = this;
    const action = this.action as Action;
    if (action === 'walk') {
      // The clip leans into a forward walk, so less of it suits any other.
      const forwardness = 0.7 + 0.3 * Math.cos(motion.driftRadians);
      const weight = forwardness * Math.min(1, motion.pace / this.figure.gait.metresPerSecond) ** 0.55;
      this.walkWeight = isNew ? 0 : MathUtils.damp(this.walkWeight, weight, 25, seconds);
      blender.sample('idle', progressOf('idle', shownTicks, Infinity));
      blender.sample('walk', this.footwork.phase % 1, this.walkWeight);
    } else blender.sample(action, progressOf(action, shownTicks, actionLengthTicks));
    const fadeTicks = Math.min(TIMINGS[action].fadeTicks, action === 'walk' ? Infinity : 0.7 * actionLengthTicks);
    if (isNew) {
      blender.apply(1);
      blender.hold();
    } else blender.apply(MathUtils.smoothstep(shownTicks + 1, 0, fadeTicks));
  }

  /** What no clip can know. */
  private adjust({ action, recoil = 0 }: Cue, stance: Stance, seconds: number): void {
    const { hips, chest, motion } = this;
    const drift = motion.driftRadians;
    // Going backward, the hips turn the other way.
    const sidestep = stance === 'stride' ? SIDESTEP_RADIANS * Math.sin(drift) * (Math.cos(drift) < -0.35 ? -1 : 1) : 0;
    this.sidestepRadians = MathUtils.damp(
      this.sidestepRadians,
      this.footwork.feet.length > 0 ? sidestep : 0,
      10,
      seconds,
    );
    turn.setFromAxisAngle(Object3D.DEFAULT_UP, this.sidestepRadians);
    const chestTurn = hips.quaternion.clone().multiply(chest.quaternion);
    chest.quaternion.copy(hips.quaternion.premultiply(turn)).invert().multiply(chestTurn);
    // It leans into a sidestep, and banks in a turn.
    const sideways =
      stance === 'stride' ? motion.pace * Math.sin(drift) + BANK_SECONDS * motion.pace * motion.turnRate : 0;
    this.leanRadians = MathUtils.damp(
      this.leanRadians,
      MathUtils.clamp(LEAN.radiansPerSpeed * sideways, -LEAN.max, LEAN.max),
      12,
      seconds,
    );
    hips.quaternion.premultiply(turn.setFromAxisAngle(FORWARD, -this.leanRadians));
    chest.rotateX(-RECOIL_RADIANS * recoil);
    this.head.rotateX(-LIFTED_HEAD_RADIANS * this.shading.radiance.value);
    if (action === 'still')
      hips.position.y += HOVER_METRES * Math.min(1, motion.pace) * (1 + 0.15 * Math.sin(0.08 * this.shownTicks));
  }
}
