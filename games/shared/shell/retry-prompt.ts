import type { PlayerInput } from '../input/input.js';
import { TICK_SECONDS } from '../ticks.js';
import { Caption } from './caption.js';
import { byId } from './element.js';

const PROMPT_TICKS = 3 / TICK_SECONDS;

/** One action asks, and another confirms. R is beside E, which is both tapped and held, so no use of R alone may lose anything. */
export class RetryPrompt {
  private readonly caption: Caption;
  private ticksLeft = 0;

  constructor(
    private readonly input: PlayerInput,
    private readonly checkpointName: string,
  ) {
    this.caption = new Caption(byId('retry'), input.prompts);
  }

  /**
   * Call it once a tick. Returns whether to retry now.
   * @param isLost With nothing left to lose, asking is enough.
   */
  step(isLost: boolean): boolean {
    const { actions } = this.input;
    this.ticksLeft = actions.wasPressed('retry') ? PROMPT_TICKS : this.ticksLeft - 1;
    const retries = (isLost && actions.wasPressed('retry')) || (this.ticksLeft > 0 && actions.wasPressed('confirm'));
    if (retries || this.ticksLeft <= 0) this.dismiss();
    else this.caption.show(`[confirm] to retry from ${this.checkpointName}`);
    return retries;
  }

  dismiss(): void {
    this.ticksLeft = 0;
    this.caption.show();
  }
}
