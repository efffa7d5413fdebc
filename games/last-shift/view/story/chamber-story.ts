export type Log = readonly [heading: string, text: string];

/** The words of one chamber, but for the signs in its level. */
export interface ChamberStory {
  /** By id, in the order that they were written. Saves keep the ids. */
  readonly logs: Readonly<Record<string, Log>>;
  /** By id: what teaches this chamber's new device. */
  readonly prompts: Readonly<Record<string, string>>;
  /** For each leg between checkpoints, the steps of its hint: from a nudge to the answer. */
  readonly hints: readonly (readonly string[])[];
}
