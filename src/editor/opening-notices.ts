// What the artist is told as a level opens. Each notice lasts only while it is true.

import { EDITS_SUFFIX } from '../level/edits/edits-file.js';
import type { Level } from '../level/level.js';
import type { NoticeText } from '../page/notices.js';
import { tagsOf } from '../scene/tags.js';
import type { DraftLevel } from './draft-level.js';

const MAX_NAMED = 8;

/** @param saveVerb The word on the button that saves. */
export function openingNoticesOf(draft: DraftLevel, saveVerb: string): NoticeText[] {
  const { level, reapplied } = draft;
  const holds = (warning: string): boolean => draft.warningHolds(warning);
  const listed = (title: string, lines: readonly string[]): string =>
    lines.length > 0 ? [title, ...lines].join('\n') : '';
  const untilSaved = (text: string) => (): string => (draft.hasBeenSaved ? '' : text);
  const { restored, orphaned, clashes } = reapplied;
  // Paint comes last, and is the first thing that an artist looks for.
  const named =
    restored.length > MAX_NAMED
      ? [...restored.slice(0, 4), `${restored.length - 7} more`, ...restored.slice(-3)]
      : restored;
  return [
    ...level.warnings.map((warning) => () => (holds(warning) ? warning : '')),
    draft.hasLostEdits
      ? `${level.name}${EDITS_SUFFIX} is missing or older than the level, so some of its tuning would not outlast a new export.`
      : '',
    () => listed('These edits found no home. They are kept for a later export:', orphaned.filter(holds)),
    untilSaved(listed('The export changed these too. Your edits are on top:', clashes)),
    untilSaved(
      named.length > 0 ? `Put back on the new export: ${named.join(', ')}. ${saveVerb} to have them in the level.` : '',
    ),
  ];
}

/** For a level that comes with no edits file: which of the open level's edits it does not get. */
export function leftBehindNoticeOf(open: DraftLevel, next: Level, isSameLevel: boolean): string {
  const { name } = open.level;
  if (!isSameLevel)
    return open.hasEdits ? `${next.name} is opened as another level, without the edits of ${name}.` : '';
  return open.hasLostEdits && !tagsOf(next.scene).edits
    ? `The tuning that was saved into ${name} is not on this export. It is in the ${EDITS_SUFFIX} that was saved with it.`
    : '';
}
