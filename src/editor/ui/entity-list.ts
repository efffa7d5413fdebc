import type { Object3D } from 'three';
import { entitiesIn, isLightKind, kindOfEntity } from '../../level/entities.js';
import { isMeasured } from '../../light/measured.js';
import { make, revertOnEscape } from '../../page/dom.js';
import type { Actions } from '../actions.js';
import { labelOf } from '../panel/entity-fields.js';
import { ICON_PATHS } from '../view/icons.js';
import { tintOf } from '../view/markers.js';
import type { Workspace } from '../workspace.js';

const MAX_ROWS = 400;

/** The level's lights and volumes, each with solo and mute. */
export class EntityList {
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
  private readonly rowsByEntity = new Map<Object3D, HTMLElement>();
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
    const all = entitiesIn(level.scene);
    const found = all.filter((entity) => `${entity.name} ${labelOf(entity)}`.toLowerCase().includes(wanted));
    const shown = found.filter((entity, i) => i < MAX_ROWS || entity === selected);
    const listed = shown.map(({ id }) => id).join();
    if (listed !== this.listed) {
      this.listed = listed;
      this.rowsByEntity.clear();
      for (const entity of shown) this.rowsByEntity.set(entity, this.rowOf(entity));
      this.rows.replaceChildren(...this.rowsByEntity.values());
    }
    for (const [entity, row] of this.rowsByEntity) {
      const [icon, name, mark, solo, mute] = row.children as unknown as HTMLElement[];
      icon.style.color = tintOf(entity).getStyle();
      if (name.title !== entity.name) name.textContent = name.title = entity.name;
      mark.hidden = !isLightKind(kindOfEntity(entity)) || isMeasured(entity);
      solo.ariaPressed = String(draft.soloed.has(entity));
      mute.ariaPressed = String(draft.muted.has(entity));
      row.ariaCurrent = String(entity === selected);
      row.classList.toggle('off', !entity.visible || draft.isSilenced(entity));
    }
    if (selected && selected !== this.selected) this.rowsByEntity.get(selected)?.scrollIntoView({ block: 'nearest' });
    this.selected = selected;
    const none = all.length === 0 ? 'No lights yet. Use Add.' : 'None has that name.';
    const more = found.length > shown.length ? `and ${found.length - shown.length} more` : '';
    this.footer.textContent = found.length === 0 ? none : more;
  }

  private rowOf(entity: Object3D): HTMLElement {
    const { workspace, actions } = this;
    const kind = kindOfEntity(entity);
    const row = make('li', {
      innerHTML: `<svg viewBox="0 0 24 24" role="img" aria-label="${labelOf(entity)}"><path d="${ICON_PATHS[kind]}"/></svg>`,
    });
    row.append(
      make('button', { className: 'name', onclick: () => workspace.select(entity), ondblclick: () => actions.frame() }),
      make('small', { title: 'For looks only: it makes nothing safe' }, 'looks'),
      make(
        'button',
        { title: 'Solo', ariaLabel: 'Solo', disabled: !isLightKind(kind), onclick: () => actions.solo(entity) },
        'S',
      ),
      make('button', { title: 'Mute', ariaLabel: 'Mute', onclick: () => actions.mute(entity) }, 'M'),
    );
    return row;
  }
}
