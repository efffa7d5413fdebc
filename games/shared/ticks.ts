export const TICK_SECONDS = 1 / 60;

/** Such as "24:05". */
export function clockTime(ticks: number): string {
  const seconds = Math.round(ticks * TICK_SECONDS);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Moves toward a goal by at most a step. */
export function moveToward(value: number, goal: number, step: number): number {
  return value + Math.min(Math.max(goal - value, -step), step);
}

/** The shorter turn from one heading to another, from −π to π. */
export function deltaAngle(fromRadians: number, toRadians: number): number {
  const turn = toRadians - fromRadians;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}
