// How well a sound's direction can be told.
import { butterworth, type Channels, decibels, powerOf } from './filters.js';

/** Below this is the room's air, which has no direction. */
const ABOVE_AIR = butterworth('highpass', 700);
export const TREBLE = butterworth('highpass', 1500);

type Side = 'left' | 'right' | 'ahead' | 'behind';

export interface Heard {
  readonly name: string;
  /** How much louder the left ear is, with the danger on each side. */
  readonly balanceDecibels: Readonly<Record<Side, number>>;
  /** How much less treble it has behind than ahead. */
  readonly dullingDecibels: number;
}

/** @param sides What is heard with the danger on the left, on the right, ahead and behind. */
export function heardOf(name: string, sides: readonly Channels[]): Heard {
  const [left, right, ahead, behind] = sides.map(([l, r]) =>
    decibels(powerOf([l], ABOVE_AIR) / powerOf([r], ABOVE_AIR)),
  );
  const dullingDecibels = decibels(powerOf(sides[2], TREBLE) / powerOf(sides[3], TREBLE));
  return { name, balanceDecibels: { left, right, ahead, behind }, dullingDecibels };
}
