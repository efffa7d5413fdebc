import { homeLink, make, setText } from '../../page/dom.js';
import type { Actions } from '../actions.js';
import type { Host } from '../host.js';
import type { AddedKind } from '../new-entities.js';
import { GIZMO_VERBS, type GizmoMode } from '../view/gizmo.js';
import type { Viewport } from '../view/viewport.js';
import type { Workspace } from '../workspace.js';
import type { KeysDialog } from './keys-dialog.js';

const ADDED_WORDS: Readonly<Record<AddedKind, string>> = {
  point: 'Point light',
  spot: 'Spot light',
  rect: 'Rect light',
  directional: 'Sun',
  toxin: 'Toxin volume',
  bounce: 'Bounced light',
};

/** What a button shows of the editor's state. */
type Look = Partial<HTMLButtonElement>;

export class Toolbar {
  readonly element: HTMLElement;
  private readonly refreshers: (() => void)[] = [];
  private readonly addMenu: HTMLSelectElement;

  constructor(workspace: Workspace, viewport: Viewport, actions: Actions, host: Host, keys: KeysDialog) {
    const { draft, shows, level } = workspace;
    const { history } = draft;
    const button = (text: string, title: string, onclick: () => void, look?: () => Look): HTMLElement => {
      const made = make('button', { title, onclick }, text);
      if (look) this.refreshers.push(() => Object.assign(made, look()));
      return made;
    };
    const pressed = (isOn: () => boolean) => (): Look => ({ ariaPressed: String(isOn()) });
    const stepButton = (text: string, key: string, press: () => void, next: 'nextUndo' | 'nextRedo'): HTMLElement =>
      button(text, '', press, () => ({
        disabled: !history[next],
        title: `${text} ${history[next]?.label ?? ''} (${key})`,
      }));
    const gizmo = (mode: GizmoMode, key: string): HTMLElement => {
      const look = pressed(() => workspace.tool === 'lights' && viewport.gizmo.controls.mode === mode);
      return button(GIZMO_VERBS[mode], key, () => actions.useGizmo(mode), look);
    };
    const view = (text: string, title: string, name: keyof typeof shows): HTMLElement => {
      const look = pressed(() => shows[name]);
      return button(text, title, () => actions.toggle(name), look);
    };
    const paintLook = pressed(() => workspace.tool === 'paint');
    const reviewLook = pressed(() => workspace.showsReview);
    const saveLook = (): Look => ({ className: draft.isDirty ? 'urgent' : '' });

    this.addMenu = make(
      'select',
      { ariaLabel: 'Add', title: 'Shift+A' },
      Object.assign(new Option('Add', ''), { hidden: true }),
      ...Object.entries(ADDED_WORDS).map(([kind, words]) => new Option(words, kind)),
    );
    this.addMenu.onchange = () => {
      actions.add(this.addMenu.value as AddedKind);
      this.addMenu.value = '';
      viewport.stage.canvas.focus();
    };
    const name = make('b', { title: level.name });
    this.refreshers.push(() => setText(name, `${draft.isDirty ? '• ' : ''}${level.name}`));
    const group = (...buttons: (HTMLElement | '')[]): HTMLElement => make('div', {}, ...buttons);
    this.element = make(
      'header',
      { className: 'bar' },
      host.homeUrl === undefined ? '' : homeLink(host.homeUrl),
      name,
      group(
        host.openFiles ? button('Open', 'Or drop a level on the page', host.openFiles) : '',
        button(host.saveVerb, 'Ctrl+S', () => host.save(), saveLook),
      ),
      group(
        stepButton('Undo', 'Ctrl+Z', () => actions.undo(), 'nextUndo'),
        stepButton('Redo', 'Ctrl+Shift+Z', () => actions.redo(), 'nextRedo'),
      ),
      group(this.addMenu),
      group(
        gizmo('translate', 'W'),
        gizmo('rotate', 'E'),
        gizmo('scale', "R with Unreal's keys, or Space"),
        button('Paint', 'B', () => actions.useTool('paint'), paintLook),
      ),
      group(
        view('Lux', 'False colour (L)', 'lux'),
        view('Weights', 'The raw paint (V)', 'weights'),
        view('Bounce', 'The bounced light alone (N)', 'bounce'),
        view('Toxin', 'T', 'toxin'),
        view('Cut', 'Take the roof off (C)', 'cut'),
      ),
      group(
        button('Review', 'What gloam review finds (I)', () => actions.toggleReview(), reviewLook),
        button('Walk', 'P', () => host.toggleWalk()),
        button('Keys', 'F1', () => keys.show()),
      ),
    );
  }

  refresh(): void {
    for (const refresh of this.refreshers) refresh();
  }

  openAddMenu(): void {
    this.addMenu.focus();
    this.addMenu.showPicker?.();
  }
}
