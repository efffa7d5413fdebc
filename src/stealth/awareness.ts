import type { WatcherRules } from './rules.js';
import { AWARENESS_LEVELS, type Watcher, type WatcherEvent } from './watcher.js';

/** Rounding in many small steps must not put off what one large step would bring. */
export const ROUNDING_SECONDS = 1e-9;

/** A watcher's awareness on its way through one step. It moves in straight lines, so each change of level has an exact time. */
export class Awareness {
  value: number;
  holdSeconds: number;
  nowSeconds = 0;
  readonly events: WatcherEvent[] = [];
  private rank: number;
  /** The awareness at which each level starts. */
  private readonly thresholds: number[];

  constructor(
    { awareness, holdSeconds, level }: Watcher,
    private readonly rules: WatcherRules,
  ) {
    this.value = awareness;
    this.holdSeconds = holdSeconds;
    this.rank = AWARENESS_LEVELS.indexOf(level);
    this.thresholds = [0, rules.suspiciousAt, rules.searchingAt, 1];
  }

  get level(): Watcher['level'] {
    return AWARENESS_LEVELS[this.rank];
  }

  report(type: WatcherEvent['type'], details?: { lamp: string }): void {
    this.events.push({ type, level: this.level, atSeconds: this.nowSeconds, ...details });
  }

  /** Goes on to a time in the step, with a body and a beam steadily this visible. */
  advance(untilSeconds: number, body: number, beam: number): void {
    const { noticeSeconds, beamSeconds, fadeSeconds, holdSeconds, searchingAt } = this.rules;
    const byBody = body / noticeSeconds;
    if (beam > 0 && this.value <= searchingAt)
      this.slide(searchingAt, byBody + (beam * searchingAt) / beamSeconds, untilSeconds);
    if (body > 0) this.slide(1, byBody, untilSeconds);
    else if (beam === 0 || this.value > searchingAt) {
      const heldSeconds = Math.min(this.holdSeconds, untilSeconds - this.nowSeconds);
      this.holdSeconds -= heldSeconds;
      this.nowSeconds += heldSeconds;
      if (this.holdSeconds === 0) this.slide(beam > 0 ? searchingAt : 0, 1 / fadeSeconds, untilSeconds);
    }
    if (body > 0 || (beam > 0 && this.value <= searchingAt)) this.holdSeconds = holdSeconds;
    this.nowSeconds = untilSeconds;
  }

  /** Starts a search at once, unless one is under way. */
  startle(): void {
    this.holdSeconds = this.rules.holdSeconds;
    if (this.value <= this.rules.searchingAt) this.slide(this.rules.searchingAt, Infinity, this.nowSeconds);
  }

  /** Moves toward a goal until it is there or the time is up, through the levels on the way. */
  private slide(goal: number, perSecond: number, untilSeconds: number): void {
    const way = goal >= this.value && goal > 0 ? 1 : -1;
    for (;;) {
      const threshold = this.thresholds[this.rank + way];
      const changesLevel = (goal - threshold) * way >= 0;
      const stop = changesLevel ? threshold : goal;
      const gap = Math.max(0, (stop - this.value) * way);
      if (this.nowSeconds + gap / perSecond > untilSeconds + ROUNDING_SECONDS) {
        this.value += way * perSecond * (untilSeconds - this.nowSeconds);
        this.nowSeconds = untilSeconds;
        return;
      }
      if (gap > 0) this.value = stop;
      this.nowSeconds = Math.min(this.nowSeconds + gap / perSecond, untilSeconds);
      if (!changesLevel) return;
      this.rank += way;
      this.report(way > 0 ? 'roused' : 'calmed');
    }
  }
}
