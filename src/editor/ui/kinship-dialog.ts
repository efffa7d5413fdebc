import { make } from '../../page/dom.js';

export type KinshipAnswer = 'same' | 'unrelated' | 'cancel';

/** Asks whether a dropped level is a new export of the open one. Esc cancels. */
export function askKinship(root: HTMLElement, openName: string, droppedName: string): Promise<KinshipAnswer> {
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
