/** It aims for 60 frames a second, or for the display's rate if that is less. A faster display is no reason to look worse. */
const TARGET_SECONDS = 1 / 60;
const SLOWEST_DISPLAY_SECONDS = 1 / 23;
/** Frames are judged in windows of at least this long and this many. */
const [WINDOW_SECONDS, WINDOW_FRAMES] = [0.5, 10];
/** The longest of a window's frames are hitches, which no resolution would mend. */
const HITCH_FRACTION = 0.15;
/** A frame this long was a hidden tab. */
const MAX_FRAME_SECONDS = 1;
/** These follow a change, while buffers and shadows are made again. */
const SETTLING_FRAMES = 3;
/** As multiples of the budget. Between the first two nothing changes. */
const [GOOD_LOAD, SLOW_LOAD, VERY_SLOW_LOAD, LIGHT_LOAD] = [1.05, 1.18, 2.4, 0.5];
const SLOW_WINDOWS = 2;
/** How long it must go well before a better level is tried. Each try that fails doubles it. */
const [MIN_WAIT_SECONDS, MAX_WAIT_SECONDS] = [4, 128];
/** A try has failed if it is slow within this long. */
const TRIAL_SECONDS = 6;
/** Two rates that are this close are the same. */
const SAME_RATE = 0.04;

/**
 * Chooses how much to give up for a steady frame rate, from the times between frames alone. Level 0 is the best picture.
 * A display hides how much time is to spare, so the way back up is found by trying.
 */
export class Governor {
  level = 0;
  private budgetSeconds = TARGET_SECONDS;
  private frames: number[] = [];
  private framesToSkip = 0;
  private slowWindows = 0;
  private goodSeconds = 0;
  private waitSeconds = MIN_WAIT_SECONDS;
  private trialSecondsLeft = 0;
  /** Where a run of steps down began, while none of them has changed the rate. */
  private descent: { readonly level: number; readonly meanSeconds: number } | undefined;

  constructor(private readonly levelCount: number) {}

  /** The time between frames when nothing is drawn, if that is known. Otherwise a slow display is found by trying. */
  set displaySeconds(seconds: number) {
    this.budgetSeconds = seconds > SLOWEST_DISPLAY_SECONDS ? TARGET_SECONDS : Math.max(seconds, TARGET_SECONDS);
  }

  /**
   * Takes the time since the last frame, and returns the level for the next.
   * @param isBusy Other work, which will end, is slowing the frames. Only a very slow window then counts.
   */
  update(frameSeconds: number, isBusy = false): number {
    if (!(frameSeconds > 0 && frameSeconds < MAX_FRAME_SECONDS) || this.framesToSkip-- > 0) return this.level;
    const { frames } = this;
    frames.push(frameSeconds);
    const seconds = sum(frames);
    if (frames.length < WINDOW_FRAMES || seconds < WINDOW_SECONDS) return this.level;
    const usual = frames.sort((a, b) => a - b).slice(0, -Math.ceil(HITCH_FRACTION * frames.length));
    this.frames = [];
    const meanSeconds = sum(usual) / usual.length;
    if (!isBusy || meanSeconds > VERY_SLOW_LOAD * this.budgetSeconds) this.judge(meanSeconds, seconds);
    return this.level;
  }

  private judge(meanSeconds: number, windowSeconds: number): void {
    // The display is faster than was thought: a laptop has been plugged in, say.
    if (meanSeconds * SLOW_LOAD < this.budgetSeconds) this.budgetSeconds = TARGET_SECONDS;
    const load = meanSeconds / this.budgetSeconds;
    this.slowWindows = load > SLOW_LOAD ? this.slowWindows + 1 : 0;
    this.goodSeconds = load < GOOD_LOAD ? this.goodSeconds + windowSeconds : 0;
    if (this.slowWindows >= (this.trialSecondsLeft > 0 ? 1 : SLOW_WINDOWS)) {
      this.stepDown(meanSeconds, load);
      return;
    }
    if (this.slowWindows === 0) this.descent = undefined;
    if (this.trialSecondsLeft > 0 && this.trialSecondsLeft <= windowSeconds) this.waitSeconds = MIN_WAIT_SECONDS;
    this.trialSecondsLeft -= windowSeconds;
    if (this.level === 0 || this.goodSeconds < (load < LIGHT_LOAD ? MIN_WAIT_SECONDS : this.waitSeconds)) return;
    // The last try has lasted until this one.
    if (this.trialSecondsLeft > 0) this.waitSeconds = MIN_WAIT_SECONDS;
    this.trialSecondsLeft = TRIAL_SECONDS;
    this.moveTo(this.level - 1);
  }

  private stepDown(meanSeconds: number, load: number): void {
    const last = this.levelCount - 1;
    if (this.trialSecondsLeft > 0) {
      [this.trialSecondsLeft, this.slowWindows] = [0, 0];
      this.waitSeconds = Math.min(2 * this.waitSeconds, MAX_WAIT_SECONDS);
      this.moveTo(this.level + 1);
      return;
    }
    if (!this.descent || Math.abs(meanSeconds / this.descent.meanSeconds - 1) > SAME_RATE)
      this.descent = { level: this.level, meanSeconds };
    if (this.level < last) this.moveTo(Math.min(last, this.level + (load > VERY_SLOW_LOAD ? 2 : 1)));
    else if (this.descent.level < last && meanSeconds < SLOWEST_DISPLAY_SECONDS) {
      // All that was given up bought nothing, so this is the display's own rate.
      this.budgetSeconds = meanSeconds;
      this.moveTo(this.descent.level);
    }
  }

  private moveTo(level: number): void {
    [this.level, this.goodSeconds, this.framesToSkip] = [level, 0, SETTLING_FRAMES];
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
