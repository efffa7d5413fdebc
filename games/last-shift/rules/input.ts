/** What the player asks for in one tick. */
export interface Input {
  /** From -1 to 1. */
  readonly forward: number;
  readonly right: number;
  /** Radians: left from −Z, and up. */
  readonly yaw: number;
  readonly pitch: number;
  readonly run: boolean;
  /** These are true only on the tick of the press. */
  readonly jump: boolean;
  readonly grip: boolean;
  readonly retry: boolean;
}

export const NO_INPUT: Input = {
  forward: 0,
  right: 0,
  yaw: 0,
  pitch: 0,
  run: false,
  jump: false,
  grip: false,
  retry: false,
};
