// Samples a figure's clips, one after another, into a track for each bone.
import type { Action } from '../rules/fighter.js';
import { CLIP_PITCH_SECONDS } from '../view/characters/figure.js';
import { CONTACT, FOLLOWED, TIMINGS, type Timing } from '../view/characters/timing.js';
import type { Design } from './design.js';
import { applyPose, poseAt } from './pose.js';

export interface Track {
  readonly bone: string;
  readonly path: 'translation' | 'rotation' | 'scale';
  readonly values: number[];
}

const evenly = (count: number, from = 0, to = 1): number[] =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / count);

const FRAMES: Readonly<Record<Timing['clock'], readonly number[]>> = {
  loop: [...evenly(8), 1],
  stride: [...evenly(8), 1],
  span: [...evenly(10), 1],
  blow: [...evenly(3, 0, CONTACT), ...evenly(5, CONTACT, FOLLOWED), ...evenly(5, FOLLOWED), 1],
};

/** Leaves out the tracks that never leave rest. */
export function bakeClips(
  { sculpture: { armature }, clips, stance, scale }: Design,
  height: number,
): { times: number[]; tracks: Track[] } {
  const read = (): Track[] =>
    [...armature.bones].flatMap(([bone, { position, quaternion, scale: size }]): Track[] => [
      { bone, path: 'translation', values: position.clone().multiplyScalar(scale).toArray() },
      { bone, path: 'rotation', values: quaternion.toArray() },
      { bone, path: 'scale', values: size.toArray() },
    ]);
  const rest = read();
  const times: number[] = [];
  const frames = Object.entries(clips).flatMap(([action, clip], i) =>
    FRAMES[TIMINGS[action as Action].clock].map((progress) => {
      times.push(i * CLIP_PITCH_SECONDS + progress);
      applyPose(armature, poseAt(clip, stance, progress), height);
      return read();
    }),
  );
  const tracks = rest
    .map((track, i) => ({ ...track, values: frames.flatMap((frame) => frame[i].values) }))
    .filter(({ values }, i) =>
      values.some((value, k) => Math.abs(value - rest[i].values[k % rest[i].values.length]) > 1e-5),
    );
  return { times, tracks };
}
