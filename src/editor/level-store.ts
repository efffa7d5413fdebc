import type { SavedFiles } from '../level/edits/edits-file.js';
import type { FileData } from '../level/level-files.js';

export interface StoredLevel {
  readonly name: string;
  readonly bytes: FileData;
  /** By path from the level's folder. */
  readonly files: ReadonlyMap<string, FileData>;
  /** The text of its edits file. */
  readonly edits: string | undefined;
  /** It changes whenever any of those files does. */
  readonly revision: string;
}

/** Where the editor reads and writes a level. */
export interface LevelStore {
  /** The word on the button. */
  readonly saveVerb: string;
  read(): Promise<StoredLevel>;
  /** Refuses if the level is no longer at that revision. Returns the new one. */
  write(files: SavedFiles, revision: string): Promise<string>;
  revision?(): Promise<string>;
}
