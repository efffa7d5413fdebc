import type { Object3D } from 'three';
import { kindOfThing, type ThingKind, thingsIn } from '../../level/things.js';
import { make, revertOnEscape } from '../../page/dom.js';
import type { Actions } from '../actions.js';
import { labelOf } from '../panel/thing-fields.js';
import { ICON_PATHS } from '../view/icons.js';
import { tintOf } from '../view/markers.js';
import type { Workspace } from '../workspace.js';

const MAX_ROWS = 400;

/** The level's lights and volumes, each with solo and mute. */
export class ThingList {
  private readonly filter = make('input', { type: 'search', placeholder: 'Find a light', ariaLabel: 'Find a light' });
  private readonly rows = make('ul');
  private readonly footer = make('p');
  readonly element = make(
    'nav',
    { className: 'list', ariaLabel: 'Lights and volumes' },
    this.filter,
    this.rows,
    this.footer,
  );
  private readonly rowsByThing = new Map<Object3D, HTMLElement>();
  private listed = '';
  private selected: Object3D | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly actions: Actions,
  ) {
    this.filter.oninput = this.filter.onblur = () => this.refresh();
    revertOnEscape(this.filter);
  }

  refresh(): void {
    const { level, selected, draft } = this.workspace;
    this.element.hidden = this.workspace.showsReview;
    const wanted = this.filter.value.trim().toLowerCase();
    const all = [...thingsIn(level.scene).keys()];
    const found = all.filter((thing) =>
      `${thing.name} ${labelOf(kindOfThing(thing) as ThingKind)}`.toLowerCase().includes(wanted),
    );
    const shown = found.filter((thing, i) => i < MAX_ROWS || thing === selected);
    const listed = shown.map(({ id }) => id).join();
    if (listed !== this.listed) {
      this.listed = listed;
      this.rowsByThing.clear();
      for (const thing of shown) this.rowsByThing.set(thing, this.rowOf(thing));
      this.rows.replaceChildren(...this.rowsByThing.values());
    }
    for (const [thing, row] of this.rowsByThing) {
      const [icon, name, solo, mute] = row.children as unknown as HTMLElement[];
      icon.style.color = tintOf(thing).getStyle();
      if (name.title !== thing.name) name.textContent = name.title = thing.name;
      solo.ariaPressed = String(draft.soloed.has(thing));
      mute.ariaPressed = String(draft.muted.has(thing));
      row.ariaCurrent = String(thing === selected);
      row.classList.toggle('off', !thing.visible || draft.isSilenced(thing));
    }
    if (selected && selected !== this.selected) this.rowsByThing.get(selected)?.scrollIntoView({ block: 'nearest' });
    this.selected = selected;
    const none = all.length === 0 ? 'No lights yet. Use Add.' : 'None has that name.';
    const more = found.length > shown.length ? `and ${found.length - shown.length} more` : '';
    this.footer.textContent = found.length === 0 ? none : more;
  }

  private rowOf(thing: Object3D): HTMLElement {
    const { workspace, actions } = this;
    const kind = kindOfThing(thing) as ThingKind;
    const row = make('li', {
      innerHTML: `<svg viewBox="0 0 24 24" role="img" aria-label="${labelOf(kind)}"><path d="${ICON_PATHS[kind]}"/></svg>`,
    });
    row.append(
      make('button', { className: 'name', onclick: () => workspace.select(thing), ondblclick: () => actions.frame() }),
      make(
        'button',
        { title: 'Solo', ariaLabel: 'Solo', disabled: kind === 'toxin', onclick: () => actions.solo(thing) },
        'S',
      ),
      make('button', { title: 'Mute', ariaLabel: 'Mute', onclick: () => actions.mute(thing) }, 'M'),
    );
    return row;
  }
}
