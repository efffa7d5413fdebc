import { make } from '../../page/dom.js';

type Keymap = 'Blender' | 'Unreal';

export interface KeyHelp {
  /** Such as "Ctrl+Shift+Z". ⌘ counts as Ctrl. */
  readonly keys: readonly string[];
  readonly does: string;
  /** Where the two programs disagree. */
  readonly only?: Keymap;
}

const POINTER_HELP: readonly KeyHelp[] = [
  { keys: ['Drag', 'Alt+drag', 'middle'], does: 'Orbit' },
  { keys: ['Shift+drag', 'Alt+middle'], does: 'Pan' },
  { keys: ['Wheel', 'Alt+right'], does: 'Zoom' },
  { keys: ['Right button'], does: 'Look, and fly with W A S D Q E' },
  { keys: ['Ctrl on a gizmo'], does: 'Snap' },
  { keys: ['Alt on a gizmo'], does: 'Drag a copy' },
];

/** A cookie holds for every port, and `gloam edit` takes a new one each time. */
const UNREAL_COOKIE = 'gloam-keys=Unreal';

/** Such as "Numpad 7, 1, 3". */
function textOf(keys: readonly string[]): string {
  const text = keys.join(', ');
  return text
    .replace('Numpad', 'Numpad ')
    .replace(/Numpad(?! )/g, '')
    .replace('Decimal', '.');
}

/** The list of shortcuts, and the choice of what R does. */
export class KeysDialog {
  readonly element = make('dialog');
  keymap: Keymap = document.cookie.includes(UNREAL_COOKIE) ? 'Unreal' : 'Blender';

  constructor(private readonly shortcuts: readonly KeyHelp[]) {}

  show(): void {
    const choice = make(
      'select',
      {},
      ...['Blender', 'Unreal'].map((name) => new Option(name, name, false, name === this.keymap)),
    );
    choice.onchange = () => {
      this.keymap = choice.value as Keymap;
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure page.
      document.cookie = `gloam-keys=${this.keymap}; path=/; max-age=31536000; samesite=strict`;
      this.show();
    };
    const rows = [...POINTER_HELP, ...this.shortcuts]
      .filter(({ only }) => (only ?? this.keymap) === this.keymap)
      .map(({ keys, does }) => make('div', {}, make('dt', {}, textOf(keys)), make('dd', {}, does)));
    this.element.replaceChildren(
      make('h2', {}, 'Keys'),
      make('label', {}, "Blender's and Unreal's keys both work. R is as in ", choice),
      make('dl', {}, ...rows),
      make('button', { onclick: () => this.element.close(), autofocus: true }, 'Close'),
    );
    if (!this.element.open) this.element.showModal();
  }
}
