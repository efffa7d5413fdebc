// Where the camera and the ship are, in each shot of the ending.
import { MathUtils, Vector3 } from 'three';
import { CAMP } from '../planet/terrain.js';
import { BEATS } from './timeline.js';

const { lerp, smoothstep, smootherstep } = MathUtils;
const at = (x: number, y: number, z: number): Vector3 => new Vector3(x, y, z);

export interface Framing {
  readonly eye: Vector3;
  readonly target: Vector3;
  /** From top to bottom of a 16:9 screen. */
  readonly fovDegrees: number;
}

export interface Shot {
  readonly from: number;
  readonly set: 'indoors' | 'hall' | 'works' | 'ridge';
  /** With reduced motion, the camera stays where it would be at this second. */
  readonly stillAt: number;
  /** In the hall it is in the ship's own axes, as it stands on its pad. */
  frame(seconds: number): Framing;
  /** Where its feet are. */
  ship(seconds: number): Vector3;
}

const overRoof = (seconds: number): Vector3 => at(0, 0.5 + 0.85 * Math.max(0, seconds - BEATS.roof) ** 1.95, 0);
const climbing = (seconds: number): Vector3 => at(0, 110 * 48 ** (1 - (1 - (seconds - BEATS.climb) / 7.5) ** 1.6), 0);
const APEX = at(0, 1500, 0);
const descending = (seconds: number): Vector3 =>
  at(0, 0.36 * Math.max(0, BEATS.touchdown - seconds) ** 2.1, 0).add(CAMP);

export const SHOTS: readonly Shot[] = [
  {
    from: 0,
    set: 'indoors',
    stillAt: 2,
    frame: (seconds) => ({
      eye: at(-0.16 + 0.03 * seconds, 0.08, 1.42 - 0.05 * seconds),
      target: at(0.07, -0.015, 0.1),
      fovDegrees: 36,
    }),
    ship: () => at(0, -500, 0),
  },
  {
    from: BEATS.hall,
    set: 'hall',
    stillAt: 7,
    frame: (seconds) => ({
      eye: at(2.5, 1.7, 12 + 0.3 * (seconds - BEATS.hall)),
      target: at(0, 4.4 + 0.25 * (seconds - BEATS.hall), 0),
      fovDegrees: 58,
    }),
    ship: (seconds) => at(0, 0.3 * Math.max(0, seconds - BEATS.liftOff) ** 2, 0),
  },
  {
    from: BEATS.roof,
    set: 'works',
    stillAt: 13,
    frame: (seconds) => ({
      eye: at(-27 + 0.3 * (seconds - BEATS.roof), 18.5, -6),
      target: at(1.5, 19 + 0.72 * Math.max(0, overRoof(seconds).y - 9) * smoothstep(seconds, 12, 15), 5),
      fovDegrees: 52,
    }),
    ship: overRoof,
  },
  {
    from: BEATS.climb,
    set: 'works',
    stillAt: 20,
    frame: (seconds) => ({
      eye: climbing(seconds).add(at(-9, 27, 9)),
      target: climbing(seconds).add(at(-7, 0, 4.4)),
      fovDegrees: 62,
    }),
    ship: climbing,
  },
  {
    from: BEATS.apex,
    set: 'works',
    stillAt: 26,
    frame: (seconds) => {
      const turned = smootherstep(seconds, BEATS.cutOff, BEATS.relight + 2);
      return {
        eye: at(lerp(-20, -8, turned), lerp(0, 9, turned), lerp(22, 27, turned)).add(APEX),
        target: at(-3 * turned, lerp(9, 6, turned), -14 * turned).add(APEX),
        fovDegrees: 50,
      };
    },
    ship: (seconds) => {
      const away = 9 * Math.max(0, seconds - BEATS.relight) ** 2.9;
      return at(-0.2 * away, -9 * Math.exp(1.3 * (BEATS.apex - seconds)) - 0.05 * away, -away).add(APEX);
    },
  },
  {
    from: BEATS.lanterns,
    set: 'ridge',
    stillAt: 33,
    frame: (seconds) => {
      const past = seconds - BEATS.lanterns;
      return {
        eye: at(-1 - 0.9 * past, 17 - 1.1 * past, 27 - 0.3 * past).add(CAMP),
        target: at(0, 3.2 + 0.7 * past, 0).add(CAMP),
        fovDegrees: 50,
      };
    },
    ship: descending,
  },
  {
    from: BEATS.landing,
    set: 'ridge',
    stillAt: 42,
    frame: (seconds) => {
      const settled = 1 - Math.exp((BEATS.landing - seconds) / 4);
      return {
        eye: at(lerp(-4, -6.5, settled), lerp(1.5, 4.6, settled), lerp(20, 25, settled)).add(CAMP),
        target: at(lerp(0, -5.4, settled), lerp(7.5, 4.6, settled), 0).add(CAMP),
        fovDegrees: 48,
      };
    },
    ship: descending,
  },
];

/** How far the nose has come down from orbit toward the north. */
export function pitchRadiansAt(seconds: number): number {
  return seconds < BEATS.lanterns ? -1.6 * smoothstep(seconds, BEATS.turnStarts, BEATS.relight) : 0;
}

/** From 0 to 1. */
export function thrustAt(seconds: number): number {
  const burn = (from: number, to: number): number =>
    smoothstep(seconds, from, from + 0.6) - smoothstep(seconds, to - 0.3, to + 0.3);
  const throttle = seconds < BEATS.lanterns ? 1 : 0.6;
  return throttle * (burn(BEATS.ignition, BEATS.cutOff) + burn(BEATS.relight, BEATS.engineOff));
}
