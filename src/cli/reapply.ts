import { EditKeeper, standingOf } from '../level/edits/edit-keeper.js';
import { editsFromText, saveWithEdits } from '../level/edits/edits-file.js';
import { loadLevel } from '../level/node.js';
import { Palette } from '../level/palette.js';
import { tagsOf } from '../scene/tags.js';
import { InputError } from './input-error.js';
import { LevelOnDisk } from './level-on-disk.js';
import { printable, warn } from './terminal.js';

export interface ReapplyOptions {
  readonly dryRun?: boolean;
  readonly strict?: boolean;
  readonly forget?: boolean;
}

/** Puts a level's edits back on a new export of it. */
export async function reapply(path: string, { dryRun, strict, forget }: ReapplyOptions): Promise<void> {
  const disk = new LevelOnDisk(path);
  if (!dryRun) await disk.settle();
  const revision = await disk.revision();
  const level = await loadLevel(await disk.pathToLoad(), { onWarning: warn, loadsUnusedMaterials: true });
  const text = await disk.readEdits();
  if (text === undefined) {
    if (!tagsOf(level.scene).edits && !strict)
      return console.log(`${printable(disk.editsPath)} is not there, so there is nothing to put back.`);
    throw new InputError(
      `${disk.editsPath} is not there. "gloam edit" writes it when it saves: keep it beside the level.`,
    );
  }
  const edits = await editsFromText(disk.editsPath, text);
  const keeper = new EditKeeper(level, new Palette(level));
  if (keeper.isAheadOf(edits))
    throw new InputError(
      `${path} was saved with other edits than ${disk.editsPath} has, and is left as it is. Put the edits file that was saved with it here too.`,
    );
  if (standingOf(level, edits) === 'current' && !forget)
    return console.log(`${printable(path)} has its edits already.`);

  const { restored, orphaned, clashes } = await keeper.reapply(edits);
  if (forget) keeper.forgetOrphaned();
  if (!dryRun) await disk.write(await saveWithEdits(level, keeper.record()), revision);
  const sections = {
    [dryRun ? 'Would be put back' : 'Put back']: restored,
    [`Found no home, and are ${forget ? 'forgotten' : 'kept for a later export'}`]: orphaned,
    'The export changed these too, and the edit is on top': clashes,
  };
  const lines = Object.entries(sections).flatMap(([title, items]) =>
    items.length > 0 ? [`${title}:`, ...items.map((item) => `  ${printable(item)}`)] : [],
  );
  console.log(lines.join('\n') || 'There was nothing to put back.');
  if (strict && orphaned.length + clashes.length > 0) process.exitCode = 2;
}
