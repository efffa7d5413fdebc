const DEFAULT_SMOOTHING_SECONDS = 0.07;

const goals = new WeakMap<AudioParam, number>();

/**
 * Glides a parameter toward a goal, with this time constant. It may be called each frame, as a goal within `tolerance` of the
 * last, as a fraction, is ignored.
 */
export function ease(
  context: BaseAudioContext,
  param: AudioParam,
  goal: number,
  seconds = DEFAULT_SMOOTHING_SECONDS,
  tolerance = 0.02,
): void {
  if (Math.abs(goal - (goals.get(param) ?? Infinity)) <= tolerance * goal) return;
  goals.set(param, goal);
  param.cancelScheduledValues(context.currentTime).setTargetAtTime(goal, context.currentTime, seconds);
}
