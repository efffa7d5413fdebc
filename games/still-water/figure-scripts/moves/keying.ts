// Ways to make a clip, and to fit one to another figure. A blow connects at CONTACT, and has followed through at FOLLOWED.
import type { Triple } from '../../../shared/art/kit.js';
import { CONTACT, FOLLOWED } from '../../view/characters/timing.js';
import type { Clip, Control, Pose } from '../pose.js';

export type Keyed = Partial<Pose>;
/** A sine of the cycle, some turns late, and perhaps faster. */
export type Wave = (lag?: number, harmonic?: number) => number;

export function cycle(poseOf: (wave: Wave) => Keyed): Clip {
  return Array.from({ length: 9 }, (_, i) => [
    i / 8,
    poseOf((lag = 0, harmonic = 1) => Math.sin(2 * Math.PI * harmonic * (i / 8 - lag))),
  ]);
}

export const hands = (place: Triple): Keyed => ({ handL: place, handR: place });
export const wrists = (turn: Triple): Keyed => ({ wristL: turn, wristR: turn });

/** Leaves some controls to the stance. */
export function without(clip: Clip, ...controls: Control[]): Clip {
  return clip.map(([time, pose]) => [
    time,
    Object.fromEntries(Object.entries(pose).filter(([control]) => !controls.includes(control as Control))),
  ]);
}

/** For one who is near the ground already. */
export function shallow(clip: Clip): Clip {
  return clip.map(([time, pose]) => [
    time,
    pose.hips ? { ...pose, hips: [pose.hips[0], 0.4 * pose.hips[1], pose.hips[2]] } : pose,
  ]);
}

/** The same controls at every key. */
export function throughout(clip: Clip, pose: Keyed): Clip {
  return clip.map(([time, own]) => [time, { ...own, ...pose }]);
}

/** It gives way a little the other way, draws back fast, and strains to its peak as the blow is due. */
export function windUp(dip: Keyed, drawn: Keyed, peak: Keyed): Clip {
  return [
    [0, {}],
    [0.16, dip],
    [0.56, drawn],
    [1, { ...drawn, ...peak }],
  ];
}

/** From the peak of its wind-up. It hangs in the follow-through, and then settles. */
export function blow(from: Clip, passing: Keyed, contact: Keyed, followed: Keyed): Clip {
  const through = { ...contact, ...followed };
  const peak = from[from.length - 1][1];
  return [
    [0, peak],
    [CONTACT / 2, { ...contact, ...passing }],
    [CONTACT, contact],
    [FOLLOWED - 0.1, through],
    [0.62, { ...through, hips: contact.hips ?? [0, 0, 0] }],
    [1, {}],
  ];
}

/** A whole turn to the left, from a wind-up. */
export function spinning(from: Clip, out: Keyed): Clip {
  const turned = (degrees: number, pose: Keyed): Keyed => ({ ...pose, whole: [degrees, 0, 0] });
  const hop: Keyed = { ...out, hips: [0, 0.04, 0], footL: [0, 0.14, 0], footR: [0.1, 0.3, -0.1] };
  return [
    [0, from[from.length - 1][1]],
    [CONTACT, turned(110, hop)],
    [0.38, turned(300, hop)],
    [FOLLOWED, turned(360, { ...out, hips: [0, -0.2, 0], pelvis: [10, 20, 0], chest: [8, 35, 0] })],
    [1, turned(360, {})],
  ];
}
