/** What the editor as a whole does for the level that is open. */
export interface Host {
  readonly saveVerb: string;
  readonly homeUrl?: string;
  /** Absent where the editor serves one level only. */
  readonly openFiles?: () => void;
  save(): void;
  toggleWalk(): void;
  /** Called once a frame, if the level or the view has changed. */
  levelChanged(): void;
}
