// How the Grip moves when it acts. Each gesture winds up, strikes and settles.
import { MathUtils } from 'three';
import type { GameEvent } from '../../rules/events.js';

/** How long a charge takes to cross between a socket and the Grip. */
export const FLIGHT_SECONDS = 0.22;

/** What a gesture adds to the Grip's pose: metres back and up, radians, and the jaws' spread. */
export type Pose = Record<'back' | 'up' | 'pitch' | 'yaw' | 'roll' | 'spread', number>;
/** For each channel: seconds, value, seconds, value… It starts from 0. */
export type Gesture = Partial<Record<keyof Pose, readonly number[]>>;

const JAB: Gesture = { back: [0.05, 0.01, 0.13, -0.035, 0.36, 0], spread: [0.06, 0.4, 0.14, -0.3, 0.36, 0] };

export const GESTURES: Partial<Record<GameEvent['type'], Gesture>> = {
  // It reaches out while the charge flies, and is knocked back as that arrives.
  draw: {
    back: [0.12, -0.04, FLIGHT_SECONDS, -0.045, 0.28, 0.055, 0.46, -0.008, 0.62, 0],
    pitch: [FLIGHT_SECONDS, -0.03, 0.29, 0.17, 0.48, -0.02, 0.62, 0],
    roll: [FLIGHT_SECONDS, 0.08, 0.3, -0.1, 0.6, 0],
    spread: [0.08, 0.9, FLIGHT_SECONDS, 1, 0.27, -0.25, 0.5, 0],
  },
  place: {
    back: [0.04, 0.02, 0.11, -0.06, 0.24, 0.025, 0.5, 0],
    pitch: [0.04, 0.04, 0.11, -0.04, 0.24, 0.1, 0.5, 0],
    spread: [0.04, -0.2, 0.1, 1, 0.24, 0.8, 0.5, 0],
  },
  lift: {
    back: [0.08, -0.04, 0.26, 0.025, 0.55, 0],
    up: [0.08, 0, 0.2, -0.03, 0.42, 0.008, 0.6, 0],
    pitch: [0.08, 0, 0.2, -0.13, 0.42, 0.05, 0.6, 0],
  },
  drop: { up: [0.1, 0.016, 0.4, 0], pitch: [0.1, 0.1, 0.28, -0.02, 0.45, 0], spread: [0.06, 0.35, 0.3, 0] },
  tug: { back: [0.06, -0.07, 0.2, 0.03, 0.45, 0], roll: [0.06, 0.2, 0.2, -0.1, 0.45, 0] },
  refusal: {
    back: [0.05, -0.012, 0.14, 0.01, 0.4, 0],
    yaw: [0.08, 0.06, 0.17, -0.06, 0.26, 0.035, 0.4, 0],
    spread: [0.04, 0.3, 0.09, -0.2, 0.15, 0.25, 0.2, -0.2, 0.36, 0],
  },
  lever: { ...JAB, pitch: [0.13, 0.03, 0.24, -0.12, 0.5, 0] },
  log: JAB,
};

export function poseAt(gesture: Gesture, seconds: number): Pose {
  const sample = (keys: readonly number[] = []): number => {
    const next = keys.findIndex((time, i) => i % 2 === 0 && time > seconds);
    if (next < 0) return 0;
    return MathUtils.lerp(
      keys[next - 1] ?? 0,
      keys[next + 1],
      MathUtils.smoothstep(seconds, keys[next - 2] ?? 0, keys[next]),
    );
  };
  const { back, up, pitch, yaw, roll, spread } = gesture;
  return {
    back: sample(back),
    up: sample(up),
    pitch: sample(pitch),
    yaw: sample(yaw),
    roll: sample(roll),
    spread: sample(spread),
  };
}
