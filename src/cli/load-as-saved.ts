import { standingOf } from '../level/edits/edit-keeper.js';
import { isEmpty } from '../level/edits/edits.js';
import { editsFromText } from '../level/edits/edits-file.js';
import type { Level } from '../level/level.js';
import { messageOf } from '../level/level-error.js';
import { loadLevel } from '../level/node.js';
import { LevelOnDisk } from './level-on-disk.js';
import { warn } from './terminal.js';

/** Loads a level as a game would, and warns if it lacks the edits that lie beside it. */
export async function loadAsSaved(path: string): Promise<Level> {
  const disk = new LevelOnDisk(path);
  const level = await loadLevel(await disk.pathToLoad(), { onWarning: warn });
  try {
    if (await lacksEdits(level, disk))
      warn(`${path} lacks the edits in ${disk.editsPath}, and is read without them. Run "gloam reapply" on it first.`);
  } catch (error) {
    warn(`${path} may lack its edits, which "gloam reapply" cannot read: ${messageOf(error)}`);
  }
  return level;
}

async function lacksEdits(level: Level, disk: LevelOnDisk): Promise<boolean> {
  const text = await disk.readEdits();
  if (text === undefined) return false;
  const edits = await editsFromText(disk.editsPath, text);
  const standing = standingOf(level, edits);
  return standing === 'behind' || (standing === 'exported' && !isEmpty(edits));
}
