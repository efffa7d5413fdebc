import type { Hints } from '../../shared/shell/game.js';
import { TICK_SECONDS } from '../../shared/ticks.js';

/** A hint stays for as long as a slow reader needs, and then some. */
const [BASE_SECONDS, SECONDS_PER_LETTER] = [5, 0.07];
/** After this long in one leg with no hint, the player is told for a while that there is one. */
const [OFFER_SECONDS, OFFER_END_SECONDS] = [120, 128];
const NO_STEPS: readonly string[] = [];

/** The hints that the player has asked for. It remembers each leg's through deaths and retries. */
export class HintBook implements Hints {
  private readonly counts = new Map<readonly string[], number>();
  private steps = NO_STEPS;
  private ticksLeft = 0;
  private legSeconds = 0;

  get given(): readonly string[] {
    return this.steps.slice(0, this.counts.get(this.steps) ?? 0);
  }

  get total(): number {
    return this.steps.length;
  }

  /** What the HUD says, if anything. */
  get caption(): string {
    const { given, total } = this;
    if (this.ticksLeft <= 0) return '';
    if (total === 0) return 'There is no hint for this part.';
    return `Hint ${given.length} of ${total} · ${given.at(-1)}${given.length < total ? ' [hint] tells more.' : ''}`;
  }

  get offer(): string {
    const isDue = this.legSeconds > OFFER_SECONDS && this.legSeconds < OFFER_END_SECONDS;
    return isDue && this.total > 0 && this.given.length === 0 ? 'Stuck? [hint] gives a nudge.' : '';
  }

  ask(): void {
    this.counts.set(this.steps, Math.min(this.given.length + 1, this.total));
    this.showLatest();
  }

  /** @param steps Those of the leg that the player is in. */
  turnTo(steps = NO_STEPS): void {
    if (steps !== this.steps) this.ticksLeft = this.legSeconds = 0;
    this.steps = steps;
  }

  /** Call it once a tick. A press shows the latest hint again, and only one while it shows gives away more. */
  step(isPressed: boolean): void {
    this.ticksLeft--;
    this.legSeconds += TICK_SECONDS;
    if (!isPressed) return;
    const isShown = this.ticksLeft > 0;
    if (isShown && this.given.length === this.total) this.ticksLeft = 0;
    else if (isShown || this.given.length === 0) this.ask();
    else this.showLatest();
  }

  private showLatest(): void {
    this.ticksLeft = (BASE_SECONDS + SECONDS_PER_LETTER * (this.given.at(-1)?.length ?? 0)) / TICK_SECONDS;
  }
}
