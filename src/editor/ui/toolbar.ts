import { make, setText } from '../../page/dom.js';
import type { Actions } from '../actions.js';
import type { Host } from '../host.js';
import { type AddedKind, NEW_NAMES } from '../new-things.js';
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
};

export class Toolbar {
  readonly element: HTMLElement;
  private readonly refreshers: (() => void)[] = [];
  private readonly addMenu: HTMLSelectElement;

  constructor(
    workspace: Workspace,
    viewport: Viewport,
    actions: Actions,
    host: Host,
    private readonly keys: KeysDialog,
  ) {
    const { draft, shows, level } = workspace;
    const { history } = draft;
    const button = (
      text: string,
      title: string,
      press: () => unknown,
      refresh?: (button: HTMLButtonElement) => unknown,
    ): HTMLButtonElement => {
      const made = make('button', { title, onclick: press }, text);
      if (refresh) this.refreshers.push(() => refresh(made));
      return made;
    };
    const toggle = (text: string, title: string, press: () => void, isOn: () => boolean): HTMLButtonElement =>
      button(text, title, press, (made) => Object.assign(made, { ariaPressed: String(isOn()) }));
    const stepButton = (
      text: string,
      key: string,
      press: () => void,
      step: () => { label: string } | undefined,
    ): HTMLButtonElement =>
      button(text, '', press, (made) =>
        Object.assign(made, { disabled: !step(), title: `${text} ${step()?.label ?? ''} (${key})` }),
      );
    const gizmo = (mode: GizmoMode, key: string): HTMLButtonElement =>
      toggle(
        GIZMO_VERBS[mode],
        key,
        () => actions.useGizmo(mode),
        () => workspace.tool === 'lights' && viewport.gizmo.controls.mode === mode,
      );
    const view = (text: string, title: string, name: keyof typeof shows): HTMLButtonElement =>
      toggle(
        text,
        title,
        () => actions.toggle(name),
        () => shows[name],
      );

    const kinds = Object.keys(NEW_NAMES) as AddedKind[];
    this.addMenu = make(
      'select',
      { ariaLabel: 'Add', title: 'Shift+A' },
      Object.assign(new Option('Add', ''), { hidden: true }),
      ...kinds.map((kind) => new Option(ADDED_WORDS[kind], kind)),
    );
    this.addMenu.onchange = () => {
      actions.add(this.addMenu.value as AddedKind);
      this.addMenu.value = '';
      viewport.stage.canvas.focus();
    };
    const name = make('b', { title: level.name });
    this.refreshers.push(() => setText(name, `${draft.isDirty ? '• ' : ''}${level.name}`));
    const { openFiles } = host;
    this.element = make(
      'header',
      { className: 'bar' },
      name,
      ...[
        [
          ...(openFiles ? [button('Open', 'Or drop a level on the page', openFiles)] : []),
          button(
            host.saveVerb,
            'Ctrl+S',
            () => host.save(),
            (made) => made.classList.toggle('urgent', draft.isDirty),
          ),
        ],
        [
          stepButton(
            'Undo',
            'Ctrl+Z',
            () => actions.undo(),
            () => history.nextUndo,
          ),
          stepButton(
            'Redo',
            'Ctrl+Shift+Z',
            () => actions.redo(),
            () => history.nextRedo,
          ),
        ],
        [this.addMenu],
        [
          gizmo('translate', 'W'),
          gizmo('rotate', 'E'),
          gizmo('scale', "R with Unreal's keys, or Space"),
          toggle(
            'Paint',
            'B',
            () => actions.useTool('paint'),
            () => workspace.tool === 'paint',
          ),
        ],
        [
          view('Lux', 'False colour (L)', 'lux'),
          view('Weights', 'The raw paint (V)', 'weights'),
          view('Toxin', 'T', 'toxin'),
          view('Cut', 'Take the roof off (C)', 'cut'),
        ],
        [
          toggle(
            'Review',
            'What gloam review finds (I)',
            () => actions.toggleReview(),
            () => workspace.showsReview,
          ),
          button('Walk', 'P', () => host.toggleWalk()),
          button('Keys', 'F1', () => this.showKeys()),
        ],
      ].map((group) => make('div', {}, ...group)),
    );
  }

  refresh(): void {
    for (const refresh of this.refreshers) refresh();
  }

  openAddMenu(): void {
    this.addMenu.focus();
    this.addMenu.showPicker?.();
  }

  showKeys(): void {
    this.keys.show();
  }
}
