import { TICK_SECONDS } from './ticks.js';

const IDLE_SECONDS = 60;

/** What `npm run replay` prints. */
export interface ReplayResult {
  readonly won: boolean;
  readonly ticks: number;
  readonly deaths: number;
  /** Those that were won. */
  readonly stages: { readonly name: string; readonly ticks: number }[];
}

interface Played<Input> {
  readonly progress: { readonly stage: number; readonly ticks: number; readonly deaths: number };
  readonly isWon: boolean;
  step(input: Input): unknown;
}

export function* idling<Input>(noInput: Input): Generator<Input> {
  for (let tick = 0; tick < IDLE_SECONDS / TICK_SECONDS; tick++) yield noInput;
}

/** Plays each stage by its script, and stops at the first that is not won. */
export function playThrough<Input>(
  campaign: Played<Input>,
  names: readonly string[],
  script: () => Iterable<Input>,
): ReplayResult {
  const stages: ReplayResult['stages'] = [];
  for (const [index, name] of names.entries()) {
    const { ticks } = campaign.progress;
    for (const input of script()) campaign.step(input);
    if (campaign.progress.stage === index && !campaign.isWon) break;
    stages.push({ name, ticks: campaign.progress.ticks - ticks });
  }
  const { ticks, deaths } = campaign.progress;
  return { won: campaign.isWon, ticks, deaths, stages };
}
