import { TICK_SECONDS } from '../ticks.js';
import { Caption } from './caption.js';
import { byId } from './element.js';
import type { Keys } from './keys.js';

const PROMPT_TICKS = 3 / TICK_SECONDS;

/** R asks, and Enter confirms. R is beside E, which is both tapped and held, so no use of R alone may lose anything. */
export class RetryPrompt {
  private readonly caption: Caption;
  private ticksLeft = 0;

  constructor(
    private readonly keys: Keys,
    private readonly checkpointName: string,
  ) {
    this.caption = new Caption(byId('retry'), keys);
  }

  /**
   * Call it once a tick. Returns whether to retry now.
   * @param isLost With nothing left to lose, R is enough.
   */
  step(isLost: boolean): boolean {
    const { keys } = this;
    this.ticksLeft = keys.wasPressed('KeyR') ? PROMPT_TICKS : this.ticksLeft - 1;
    const retries =
      (isLost && keys.wasPressed('KeyR')) || (this.ticksLeft > 0 && keys.wasPressed('Enter', 'NumpadEnter'));
    if (retries || this.ticksLeft <= 0) this.dismiss();
    else this.caption.show(`[Enter] to retry from ${this.checkpointName}`);
    return retries;
  }

  dismiss(): void {
    this.ticksLeft = 0;
    this.caption.show();
  }
}
