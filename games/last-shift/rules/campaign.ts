import { TICK_SECONDS } from '../../shared/ticks.js';
import { Chamber, type Start } from './chamber.js';
import type { ChamberAssets } from './chamber-assets.js';
import type { Emit, GameEvent } from './events.js';
import type { Input } from './input.js';
import { CHAMBER_NAMES, NEW_GAME, type Progress } from './progress.js';

export const DYING_SECONDS = 1.5;

/** The whole game: the chambers in turn, with death and retry. */
export class Campaign {
  chamber: Chamber;
  progress: Progress;
  isWon = false;
  deadSeconds = 0;
  /** At 2, the dark takes twice as long to kill. */
  darkTimeScale = 1;

  /** @param chambers By stage. Only the one that is played need be there yet: an airlock waits for the next. */
  constructor(
    readonly chambers: readonly (ChamberAssets | undefined)[],
    progress = NEW_GAME,
  ) {
    this.progress = progress;
    this.chamber = this.enter({});
  }

  /** The player is shut in an airlock whose far side has not arrived. */
  get isWaiting(): boolean {
    return this.chamber.isWon && !this.isWon;
  }

  step(input: Input): GameEvent[] {
    const events: GameEvent[] = [];
    const emit: Emit = (type, node) => void events.push({ type, node });
    if (this.isWon) return events;
    const { chamber } = this;
    chamber.darkTimeScale = this.darkTimeScale;
    chamber.step(input, emit);
    const { ticks, deaths, logs, stage } = this.progress;
    const found = events.flatMap(({ type, node }) => (type === 'log' ? [node?.userData.part.id as string] : []));
    const died = events.some(({ type }) => type === 'death');
    this.progress = {
      ...this.progress,
      ticks: ticks + 1,
      deaths: deaths + Number(died),
      logs: found.length > 0 ? [...new Set([...logs, ...found])] : logs,
    };

    const isDead = chamber.vitals.health === 0;
    if (isDead) this.deadSeconds += TICK_SECONDS;
    // Only the living go back past a checkpoint, so whoever reached it with too little can always start again.
    if (input.retry || this.deadSeconds >= DYING_SECONDS)
      this.begin(stage, { checkpoint: isDead ? chamber.checkpoint : undefined }, emit);
    else if (chamber.isWon && stage === CHAMBER_NAMES.length - 1) {
      this.isWon = true;
      emit('ending');
    } else if (chamber.isWon && this.chambers[stage + 1]) this.begin(stage + 1, { arrival: chamber.departure }, emit);
    return events;
  }

  dispose(): void {
    this.chamber.dispose();
  }

  private begin(stage: number, start: Start, emit: Emit): void {
    this.chamber.dispose();
    this.progress = { ...this.progress, stage, furthest: Math.max(stage, this.progress.furthest) };
    this.deadSeconds = 0;
    this.chamber = this.enter(start);
    emit('start');
  }

  private enter(start: Start): Chamber {
    const assets = this.chambers[this.progress.stage];
    if (!assets) throw new Error(`${CHAMBER_NAMES[this.progress.stage]} has not been loaded.`);
    const { level, meter } = assets;
    const chamber = new Chamber(level, meter, start);
    if (level.bounce?.isReady === false) level.bounce.settle();
    return chamber;
  }
}
