import { EDITS_SUFFIX, type SavedFiles } from '../level/edits/edits-file.js';
import { download } from '../page/files.js';
import { levelAmong } from '../viewer/dropped-files.js';
import type { LevelStore } from './level-store.js';

/** Safari drops a download when another starts at once. */
const DOWNLOAD_GAP_MILLISECONDS = 400;

export async function downloadLevel(name: string, { level, edits, hasEdits }: SavedFiles): Promise<void> {
  download(name, level);
  if (!hasEdits) return;
  await new Promise((resume) => setTimeout(resume, DOWNLOAD_GAP_MILLISECONDS));
  download(name + EDITS_SUFFIX, edits);
}

/** A level among some files, which is saved by downloading it. */
export function droppedStore(dropped: ReadonlyMap<string, File>): LevelStore {
  const { level, files } = levelAmong(dropped);
  const { name } = level;
  // A browser numbers what it downloads twice, so the two names need not agree.
  const editsFiles = [...files.values()].filter((file) => /\.edits(?: ?\(\d+\)|-\d+)?\.json$/.test(file.name));
  const edits = files.get(name + EDITS_SUFFIX) ?? (editsFiles.length === 1 ? editsFiles[0] : undefined);
  return {
    saveVerb: 'Download',
    read: async () => ({ name, bytes: level, files, edits: await edits?.text(), revision: '' }),
    async write(saved) {
      await downloadLevel(name, saved);
      return '';
    },
  };
}
