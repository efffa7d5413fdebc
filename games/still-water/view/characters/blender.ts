import {
  type Interpolant,
  LinearInterpolant,
  type Object3D,
  Quaternion,
  QuaternionLinearInterpolant,
  Vector3,
} from 'three';
import type { Action } from '../../rules/fighter.js';
import { CLIP_PITCH_SECONDS, type Figure } from './figure.js';

interface Channel<Value> {
  readonly interpolant: Interpolant;
  /** The bone's own. */
  readonly target: Value;
  /** What the clips last gave, and what a cross-fade starts from. */
  readonly value: Value;
  readonly held: Value;
}

const [turn, vector] = [new Quaternion(), new Vector3()];

/**
 * Samples and blends a figure's clips. Unlike `AnimationMixer` it writes every bone each time, so IK can work on the result,
 * and it fades from the pose that was showing, so a clip can interrupt a fade, or itself.
 */
export class ClipBlender {
  private readonly turns: Channel<Quaternion>[] = [];
  private readonly vectors: Channel<Vector3>[] = [];

  constructor(
    private readonly figure: Figure,
    skeleton: Object3D,
  ) {
    for (const { name, times, values } of figure.animation.tracks) {
      const [bone, property] = name.split('.') as [string, 'position' | 'quaternion' | 'scale'];
      const target = (skeleton.getObjectByName(bone) as Object3D)[property];
      if (target instanceof Quaternion) {
        const interpolant = new QuaternionLinearInterpolant(times, values, 4);
        this.turns.push({ interpolant, target, value: target.clone(), held: target.clone() });
      } else {
        const interpolant = new LinearInterpolant(times, values, 3);
        this.vectors.push({ interpolant, target, value: target.clone(), held: target.clone() });
      }
    }
  }

  /** Starts a cross-fade. */
  hold(): void {
    for (const { held, value } of this.turns) held.copy(value);
    for (const { held, value } of this.vectors) held.copy(value);
  }

  /** Mixes a clip into the pose. A figure that lacks it idles. */
  sample(action: Action, progress: number, weight = 1): void {
    const { clips } = this.figure;
    const seconds = CLIP_PITCH_SECONDS * clips.indexOf(clips.includes(action) ? action : 'idle') + progress;
    for (const { value, interpolant } of this.turns)
      value.slerp(turn.fromArray(interpolant.evaluate(seconds)).normalize(), weight);
    for (const { value, interpolant } of this.vectors)
      value.lerp(vector.fromArray(interpolant.evaluate(seconds)), weight);
  }

  /** @param faded From 0, the pose that was held, to 1. */
  apply(faded: number): void {
    for (const { target, value, held } of this.turns) target.copy(value.slerp(held, 1 - faded));
    for (const { target, value, held } of this.vectors) target.copy(value.lerp(held, 1 - faded));
  }
}
