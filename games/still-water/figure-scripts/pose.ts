// Poses are written as an animator's controls, in the figure's own proportions, and turned into bone rotations by IK.
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Triple } from '../../shared/art/kit.js';
import { type Limb, reach, turnInWorld } from '../view/characters/ik.js';
import { ARM_DROOP_DEGREES, type Armature, SIDES } from './armature.js';
import { turnOf } from './sculpture.js';

/** Angles are pitch forward, yaw to the left and roll to the right, in degrees. */
export const NEUTRAL = {
  /** Left, up and forward, in heights of the hips. */
  hips: [0, 0, 0],
  pelvis: [0, 0, 0],
  /** From the pelvis. */
  chest: [0, 0, 0],
  /** From the figure's heading, however the body is turned. */
  head: [0, 0, 0],
  /** Out, up and forward from the shoulder, in arm lengths. */
  handL: [0.3, -0.85, 0.15],
  handR: [0.3, -0.85, 0.15],
  /** The palm's turn downward, and the hand's bend backward. */
  wristL: [0, 0, 0],
  wristR: [0, 0, 0],
  /** Out, up and forward from rest, in heights of the hips. */
  footL: [0, 0, 0],
  footR: [0, 0, 0],
  /** Each foot's pitch, and how far both point out. */
  toes: [0, 0, 12],
  /** How far the legs are crossed, and 1 if they bend backward, as a bird's do. */
  knees: [0, 0, 0],
  /** The yaw and the elevation of its tip, and how far it has slid forward through the right hand. */
  staff: [0, 85, 0],
  /** How firmly the left hand holds the staff, and how far ahead of the right. */
  grip: [0, 0, 0],
  /** How firmly the canopy on the staff is kept over the figure's middle, and at what height. */
  poise: [0, 0, 0],
  /** What is carried: its tilt, and its offset from between the hands. */
  load: [0, 0, 0],
  loadAt: [0, 0, 0],
  /** The whole figure's yaw, how much its head swells, and how far it is under the ground, in its own heights. */
  whole: [0, 0, 0],
} satisfies Record<string, Triple>;

export type Control = keyof typeof NEUTRAL;
export type Pose = Readonly<Record<Control, Triple>>;
/** From 0 to 1 through a clip, and the controls that differ from the figure's stance. */
type Key = readonly [progress: number, pose: Partial<Pose>];
export type Clip = readonly Key[];

/** A key adds these to the stance. It replaces the rest. */
const ADDED: readonly Control[] = ['hips', 'pelvis', 'chest', 'head'];
const FORWARD = new Vector3(0, 0, 1);
const BACK = new Vector3(0, 0, -1);

/** A monotone cubic, which flows through its keys and never overshoots them. */
function interpolate(times: readonly number[], values: readonly number[], time: number): number {
  const i = MathUtils.clamp(
    times.findLastIndex((each) => each <= time),
    0,
    times.length - 2,
  );
  const slope = (k: number): number => (values[k + 1] - values[k]) / (times[k + 1] - times[k]) || 0;
  const tangent = (k: number): number => (slope(k - 1) * slope(k) > 0 ? 2 / (1 / slope(k - 1) + 1 / slope(k)) : 0);
  const span = times[i + 1] - times[i];
  const t = MathUtils.clamp((time - times[i]) / span, 0, 1);
  return (
    MathUtils.lerp(values[i], values[i + 1], t * t * (3 - 2 * t)) +
    span * t * (1 - t) * ((1 - t) * tangent(i) - t * tangent(i + 1))
  );
}

export function poseAt(clip: Clip, stance: Partial<Pose>, progress: number): Pose {
  const times = clip.map(([time]) => time);
  const entries = (Object.keys(NEUTRAL) as Control[]).map((control) => {
    const base = stance[control] ?? NEUTRAL[control];
    const keys = clip.map(([, pose]) => new Vector3(...(pose[control] ?? base)));
    if (ADDED.includes(control))
      for (const [i, key] of keys.entries()) if (clip[i][1][control]) key.add(new Vector3(...base));
    const curve = (read: (key: Vector3) => number): number => interpolate(times, keys.map(read), progress);
    const value = new Vector3(
      curve(({ x }) => x),
      curve(({ y }) => y),
      curve(({ z }) => z),
    );
    // Hands go round in arcs.
    if (control.startsWith('hand')) value.setLength(curve((key) => key.length()));
    return [control, value.toArray()];
  });
  return Object.fromEntries(entries);
}

/** Left for right. It does not suit a figure with a staff. */
export function mirrored(clip: Clip): Clip {
  return clip.map(([time, pose]) => {
    const entries = Object.entries(pose).map(([control, [x, y, z]]) => {
      if (/[LR]$/.test(control)) return [control.slice(0, -1) + (control.endsWith('L') ? 'R' : 'L'), [x, y, z]];
      return [
        control,
        control === 'hips'
          ? [-x, y, z]
          : control === 'toes'
            ? [y, x, z]
            : ADDED.includes(control as Control)
              ? [x, -y, -z]
              : [x, y, z],
      ];
    });
    return [time, Object.fromEntries(entries)];
  });
}

function limbOf(armature: Armature, names: readonly string[], side: string): Limb {
  return names.map((name) => armature.bone(name + side)) as unknown as Limb;
}

function placeHand(
  armature: Armature,
  [side, x]: (typeof SIDES)[number],
  target: Vector3,
  [twist, bend]: Triple,
): void {
  const arm = limbOf(armature, ['upperArm', 'forearm', 'hand'], side);
  const chest = armature.bone('chest').getWorldQuaternion(new Quaternion());
  // The elbow is carried round from an easy pose, so that it never flips.
  const easy = new Vector3(0.35 * x, -0.35, 0.87).normalize().applyQuaternion(chest);
  const way = target.clone().sub(arm[0].getWorldPosition(new Vector3())).normalize();
  const pole = new Vector3(0.6 * x, -0.7, -0.5)
    .applyQuaternion(chest)
    .applyQuaternion(new Quaternion().setFromUnitVectors(easy, way));
  reach(arm, target, pole, BACK);
  const droop = turnOf([0, 0, -x * ARM_DROOP_DEGREES]);
  arm[2].quaternion
    .copy(droop)
    .multiply(turnOf([twist, 0, x * bend]))
    .multiply(droop.invert());
}

/** Turns a fist, the least that it can, until what it holds points a way. */
function alignFist(armature: Armature, side: string, way: Vector3, weight: number): void {
  const hand = armature.bone(`hand${side}`);
  const turn = hand.getWorldQuaternion(new Quaternion());
  const aligned = new Quaternion().setFromUnitVectors(FORWARD.clone().applyQuaternion(turn), way).multiply(turn);
  turnInWorld(hand, turn.slerp(aligned, weight));
}

function poseArms(armature: Armature, pose: Pose, yaw: Quaternion): void {
  const worldOf = (name: string): Vector3 => armature.bone(name).getWorldPosition(new Vector3());
  const [left, right] = SIDES.map(([side, x]) => {
    const [out, up, forward] = pose[`hand${side}`];
    return new Vector3(x * out, up, forward)
      .multiplyScalar(2 * armature.proportions.arm)
      .applyQuaternion(yaw)
      .add(worldOf(`upperArm${side}`));
  });
  placeHand(armature, SIDES[1], right, pose.wristR);
  placeHand(armature, SIDES[0], left, pose.wristL);
  const [staff, load] = [armature.bones.get('staff'), armature.bones.get('load')];
  if (staff) {
    const [heading, elevation, slide] = pose.staff;
    const [firmness, ahead] = pose.grip;
    const way = FORWARD.clone()
      .applyQuaternion(turnOf([-elevation, heading, 0]))
      .applyQuaternion(yaw);
    const [steadiness, height] = pose.poise;
    const top = new Vector3(0, height + armature.bone('root').position.y, 0);
    staff.position.z = 0;
    // Turning the fist moves the staff a little, so it is aimed twice.
    for (let pass = 0; pass < 2; pass++)
      alignFist(
        armature,
        'R',
        way
          .clone()
          .lerp(top.clone().sub(worldOf('staff')).normalize(), steadiness)
          .normalize(),
        1,
      );
    const pole = armature.bones.get('canopy')?.position.z ?? 0;
    staff.position.z = MathUtils.lerp(slide, top.distanceTo(worldOf('staff')) - pole, steadiness);
    const held = worldOf('staff').addScaledVector(way, ahead - slide);
    held.add(worldOf('upperArmL').sub(held).setLength(0.06));
    placeHand(armature, SIDES[0], left.lerp(held, firmness), pose.wristL);
    alignFist(armature, 'L', way, firmness);
  }
  if (!load) return;
  const anchor = worldOf('handL')
    .lerp(worldOf('handR'), 0.5)
    .add(new Vector3(...pose.loadAt).applyQuaternion(yaw));
  load.position.copy(armature.bone('chest').worldToLocal(anchor));
  turnInWorld(load, yaw.clone().multiply(turnOf(pose.load)));
}

export function applyPose(armature: Armature, pose: Pose, height: number): void {
  const { hips: size, ankle } = armature.proportions;
  const [degrees, swell, sunk] = pose.whole;
  const yaw = turnOf([0, degrees, 0]);
  const [root, hips, chest, head] = ['root', 'hips', 'chest', 'head'].map((name) => armature.bone(name));
  root.position.y = -sunk * height;
  hips.position
    .set(...pose.hips)
    .multiplyScalar(size)
    .applyQuaternion(yaw).y += size;
  hips.quaternion.copy(yaw).multiply(turnOf(pose.pelvis));
  chest.quaternion.copy(turnOf(pose.chest));
  turnInWorld(head, yaw.clone().multiply(turnOf(pose.head)));
  head.scale.setScalar(1 + swell);
  poseArms(armature, pose, yaw);
  if (!ankle) return;
  for (const [i, [side, x]] of SIDES.entries()) {
    const leg = limbOf(armature, ['thigh', 'shin', 'foot'], side);
    const [out, up, forward] = pose[`foot${side}`].map((value) => value * size);
    const target = new Vector3(x * (ankle[0] + out), ankle[1] + up + root.position.y, forward).applyQuaternion(yaw);
    const splay = x * pose.toes[2] + 0.5 * pose.pelvis[1];
    // The knee bends about a level axis, wherever the foot is.
    const hinge = new Vector3(1, 0, 0).applyQuaternion(turnOf([0, degrees + splay, 0]));
    const way = target.clone().sub(leg[0].getWorldPosition(new Vector3())).normalize();
    const [crossed, backward] = pose.knees;
    const pole = way.cross(hinge).lerp(new Vector3(x, -0.04, 0.4).applyQuaternion(yaw), crossed);
    reach(leg, target, backward ? pole.negate() : pole, FORWARD);
    turnInWorld(leg[2], turnOf([pose.toes[i], degrees + splay - 100 * x * crossed, 0]));
  }
}
