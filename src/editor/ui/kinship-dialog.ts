import type { Level } from '../../level/level.js';
import { make } from '../../page/dom.js';
import type { DraftLevel } from '../draft-level.js';
import { kinshipOf } from '../kinship.js';

type KinshipAnswer = 'same' | 'unrelated' | 'cancel';

/** Asks whether a dropped level is a new export of the open one. Esc cancels. */
function askKinship(root: HTMLElement, openName: string, droppedName: string): Promise<KinshipAnswer> {
  const button = (answer: KinshipAnswer, text: string): HTMLElement =>
    make('button', { onclick: () => dialog.close(answer), autofocus: answer === 'cancel' }, text);
  const dialog = make(
    'dialog',
    { className: 'question' },
    make('h2', {}, `Is ${droppedName} a new export of the level that is open?`),
    make('p', {}, `It is like ${openName} in some ways. If it is the same level, your edits go onto it.`),
    button('same', 'Yes, put my edits on it'),
    button('unrelated', 'No, open it without them'),
    button('cancel', 'Cancel'),
  );
  root.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve((dialog.returnValue || 'cancel') as KinshipAnswer);
    };
  });
}

/** Asks where the contents leave it unsure, and before unsaved work is left behind. A watched file is always the same level. */
export async function settleKinship(
  parent: HTMLElement,
  draft: DraftLevel | undefined,
  level: Level,
  isWatched: boolean,
): Promise<KinshipAnswer> {
  if (!draft) return 'unrelated';
  const judged = isWatched ? 'same' : kinshipOf(draft.level, level);
  if (judged === 'same') return judged;
  const asks = judged === 'unsure' && draft.hasEdits;
  const answer = asks ? await askKinship(parent, draft.level.name, level.name) : 'unrelated';
  const losesWork = answer === 'unrelated' && draft.isDirty;
  return losesWork && !confirm(`Leave ${draft.level.name} with its changes unsaved?`) ? 'cancel' : answer;
}
