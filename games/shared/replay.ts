export const IDLE_SECONDS = 60;

/** What `npm run replay` prints. */
export interface ReplayResult {
  readonly won: boolean;
  readonly ticks: number;
  readonly deaths: number;
  /** Those that were won. */
  readonly stages: { readonly name: string; readonly ticks: number }[];
}
