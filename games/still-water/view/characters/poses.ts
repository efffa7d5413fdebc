// Each action as joint angles, which a character eases toward. A negative x swings a limb forward, and a positive y turns left.
import type { Action } from '../../rules/fighter.js';
import type { Joint } from './rig.js';

/** `sink` is the fraction of their height that the hips go down by. */
export type Pose = Partial<Record<Joint, readonly [x: number, y?: number, z?: number]>> & { readonly sink?: number };

const arms = (x: number, out: number, elbow: number): Pose => ({
  armLeft: [x, 0, out],
  armRight: [x, 0, -out],
  foreLeft: [elbow],
  foreRight: [elbow],
});
const LUNGE: Pose = { sink: 0.14, legLeft: [-0.75], shinLeft: [0.7], legRight: [0.45], shinRight: [0.35] };
const SQUAT: Pose = { sink: 0.25, legLeft: [-0.85, 0.4], shinLeft: [1.4], legRight: [-0.85, -0.4], shinRight: [1.4] };
const IDLE: Pose = { ...arms(0, 0.18, -0.35), armRight: [-0.2, 0, -0.25], foreRight: [-1.2], hand: [-1.7] };

const sweep = (turn: number, elbow: number, lean: number): Pose => ({
  ...LUNGE,
  hips: [0, 0.35 * turn],
  chest: [lean, 0.6 * turn],
  head: [0, -0.6 * turn],
  armRight: [-1.5, 0.75 * turn - 0.2],
  foreRight: [elbow],
  armLeft: [-0.5, 0, 0.7],
  foreLeft: [-0.9],
});

const STILL_POSES: Readonly<Record<Exclude<Action, 'walk'>, Pose>> = {
  idle: IDLE,
  peer: IDLE,
  spin: SQUAT,
  drawBack: SQUAT,
  thrust: LUNGE,
  skid: SQUAT,
  rise: { ...arms(-2.6, 0.5, -0.3), head: [-0.4] },
  windRight: sweep(-1.4, -0.5, -0.1),
  swingLeft: sweep(1.1, -0.1, 0.3),
  windLeft: sweep(1.4, -0.5, -0.1),
  swingRight: sweep(-1.1, -0.1, 0.3),
  windHigh: { ...arms(-2.9, 0.1, -0.7), chest: [-0.5], sink: -0.12, legLeft: [-0.9], shinLeft: [1.3] },
  slam: { ...SQUAT, ...arms(-1.5, -0.15, -0.1), chest: [0.6], head: [-0.4] },
  crouch: { ...SQUAT, ...arms(0.7, 0.5, -0.6), chest: [0.5], head: [-0.6] },
  rush: {
    ...LUNGE,
    ...arms(1.1, 0.35, -0.2),
    hips: [0.55],
    chest: [0.25],
    head: [-0.6],
    legRight: [0.5],
    shinRight: [0.9],
  },
  gather: { ...LUNGE, ...IDLE, chest: [-0.15, 0.8], armLeft: [0.7], foreLeft: [-2] },
  palm: { ...LUNGE, chest: [0.25, -0.7], head: [0, 0.6], armLeft: [-1.7, 0.7], armRight: [0.6, 0, -0.6] },
  roar: { ...arms(-2.2, 1.1, -0.7), chest: [-0.65], head: [-0.5], legLeft: [0, 0, 0.25], legRight: [0, 0, -0.25] },
  hurt: { ...arms(-0.8, 0.8, -0.9), hips: [-0.25], chest: [-0.45], head: [-0.4], legLeft: [-0.3], shinLeft: [0.5] },
  spent: {
    ...arms(-0.9, 0.25, -0.2),
    sink: 0.48,
    chest: [0.6],
    head: [0.5],
    hand: [-0.9],
    legLeft: [-1.5],
    shinLeft: [1.5],
    legRight: [0],
    shinRight: [1.6],
  },
  still: {
    sink: 0.8,
    head: [0.15],
    armLeft: [-0.4, -0.5, 0.3],
    foreLeft: [-1.5],
    armRight: [-0.4, 0.5, -0.3],
    foreRight: [-1.2],
    hand: [0, 0, 1.3],
    legLeft: [-1.45, 0.8],
    shinLeft: [0, 0, -2.4],
    legRight: [-1.45, -0.8],
    shinRight: [0, 0, 2.4],
  },
  fall: { ...arms(-0.4, 1.2, -0.3), sink: 0.82, hips: [-1.45], head: [0.2, 0.5], legLeft: [-0.5], shinLeft: [0.9] },
};

/** @param stride Radians of the walk's cycle. */
export function poseOf(action: Action, stride: number, seconds: number): Pose {
  const breath = Math.sin(2.2 * seconds);
  if (action === 'idle')
    return { ...IDLE, chest: [0.035 * breath], head: [0, 0.25 * Math.sin(0.6 * seconds)], sink: 0.012 * breath };
  if (action === 'spent') return { ...STILL_POSES.spent, chest: [0.6 + 0.1 * Math.sin(6 * seconds)] };
  if (action !== 'walk') return STILL_POSES[action];
  const [swing, lift] = [Math.sin(stride), Math.cos(stride)];
  return {
    sink: 0.02 + 0.05 * swing ** 2,
    hips: [0.1, 0.14 * swing],
    chest: [0.1, -0.3 * swing],
    head: [-0.15, 0.16 * swing],
    legLeft: [-0.2 + 0.9 * swing],
    shinLeft: [0.2 + 1.1 * Math.max(0, -lift)],
    legRight: [-0.2 - 0.9 * swing],
    shinRight: [0.2 + 1.1 * Math.max(0, lift)],
    armLeft: [-0.9 * swing, 0, 0.2],
    foreLeft: [-0.9],
    armRight: [0.25 + 0.25 * swing, 0, -0.35],
    foreRight: [-0.5],
    hand: [1.9],
  };
}
