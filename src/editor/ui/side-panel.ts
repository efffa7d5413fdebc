import type { Object3D } from 'three';
import type { FolderApi, Pane } from 'tweakpane';
import { Bounce } from '../../bounce/bounce.js';
import { kindOfEntity } from '../../level/entities.js';
import { Sun } from '../../light/sun.js';
import { make } from '../../page/dom.js';
import { setTag } from '../../scene/tags.js';
import type { Actions } from '../actions.js';
import { canDuplicate, freeName, hasPlace } from '../new-entities.js';
import { BRUSH_RADIUS_METRES, type Painter } from '../painter.js';
import { addBounceFields } from '../panel/bounce-fields.js';
import { addDoorFields } from '../panel/door-fields.js';
import { addEntityFields, labelOf, layoutKeyOf } from '../panel/entity-fields.js';
import { Fields, property } from '../panel/fields.js';
import { newPane } from '../panel/pane.js';
import { SunFields } from '../panel/sun-fields.js';
import type { Workspace } from '../workspace.js';
import { LayerSlots } from './layer-slots.js';

/** The properties of the selection, the sun and the level; or of the ground and the brush. */
export class SidePanel {
  readonly element: HTMLElement;
  private readonly pane: Pane;
  private readonly lights: Record<'entity' | 'level' | 'sun' | 'doors', Fields<FolderApi>>;
  private readonly paint: Record<'ground' | 'brush', Fields<FolderApi>>;
  private readonly sunFields: SunFields;
  private readonly slots: LayerSlots;
  private entity: Object3D | undefined;
  private layoutKey = '';

  constructor(
    private readonly workspace: Workspace,
    private readonly painter: Painter,
    private readonly actions: Actions,
  ) {
    const { pane, element } = newPane();
    [this.pane, this.element] = [pane, make('aside', { className: 'side' }, element)];
    const fieldsOf = (title: string): Fields<FolderApi> =>
      new Fields(pane.addFolder({ title }), (label, isDone) =>
        isDone ? workspace.commit(`Change ${label.replace(/ [m°]$/, '')}`) : workspace.touch(),
      );
    this.lights = {
      entity: fieldsOf(''),
      level: fieldsOf('Level'),
      sun: fieldsOf('Sun and sky'),
      doors: fieldsOf('Doors'),
    };
    this.paint = { ground: fieldsOf('Ground'), brush: fieldsOf('Brush') };
    const { level } = workspace;
    const setSafeLux = (lux: number): unknown => lux > 0 && setTag(level.scene, 'safeLux', lux);
    this.lights.level.number('safe lux', [() => level.safeLux, setSafeLux], { min: 0 }).title =
      'With less, 0.25 m above the floor, a place is deadly';
    const { min, max } = workspace.bounds;
    const cutAt = (cutMetres: number): unknown =>
      Object.assign(workspace, { cutMetres }).shows.cut || actions.toggle('cut');
    this.lights.level.number('cut at m', [() => workspace.cutMetres, cutAt], {
      min: Math.floor(min.y),
      max: Math.ceil(max.y) + 1,
    }).title = 'What is above this height is not drawn, while Cut is on';
    this.sunFields = new SunFields(
      this.lights.sun,
      new Sun(level.scene, workspace),
      true,
      () => workspace.commit('Keep a preset'),
      level,
    );
    this.lights.doors.folder.expanded = false;
    addDoorFields(this.lights.doors, level.scene);
    this.slots = new LayerSlots(workspace, painter);
    this.addPaintFields();
  }

  refresh(): void {
    const { tool, selected } = this.workspace;
    const { entity } = this.lights;
    for (const fields of Object.values(this.lights))
      fields.folder.hidden = tool !== 'lights' || (fields === entity && !selected);
    for (const fields of Object.values(this.paint)) fields.folder.hidden = tool !== 'paint';
    this.slots.element.hidden = tool !== 'paint';
    if (layoutKeyOf(selected) !== this.layoutKey) this.show(selected);
    const shown =
      tool === 'lights'
        ? [entity, this.lights.level, this.sunFields, this.lights.doors]
        : [...Object.values(this.paint), this.slots];
    for (const part of shown) part.refresh();
  }

  startRenaming(): void {
    this.element.querySelector<HTMLInputElement>('[data-field=name] input')?.select();
  }

  dispose(): void {
    this.pane.dispose();
    this.element.remove();
  }

  private show(entity: Object3D | undefined): void {
    const { actions, workspace } = this;
    const fields = this.lights.entity;
    const scrollTop = entity === this.entity ? this.element.scrollTop : 0;
    [this.entity, this.layoutKey] = [entity, layoutKeyOf(entity)];
    fields.clear();
    if (!entity) return;
    const kind = kindOfEntity(entity);
    fields.folder.title =
      kind === 'bounce'
        ? 'Bounced light'
        : kind === 'toxin'
          ? 'Toxin volume'
          : `${labelOf(entity).replace(/^./, (first) => first.toUpperCase())} light`;
    fields.folder.expanded = true;
    const rename = (name: string): unknown =>
      name.trim() && Object.assign(entity, { name: freeName(workspace.level.scene, name.trim(), entity) });
    if (hasPlace(entity)) fields.row('name', [() => entity.name, rename]);
    if (entity instanceof Bounce) addBounceFields(fields, entity, workspace.level.scene);
    else addEntityFields(fields, entity);
    if (canDuplicate(entity)) fields.button('Duplicate', () => actions.duplicate());
    fields.button('Delete', () => actions.remove());
    this.element.scrollTop = scrollTop;
  }

  private addPaintFields(): void {
    const { painter, workspace } = this;
    const { ground, brush } = this.paint;
    const grounds = workspace.draft.palette.allGrounds();
    if (grounds.length === 0) return;
    const row = ground.choice(
      'ground',
      [() => painter.ground ?? '', (name) => Object.assign(painter, { ground: name })],
      grounds,
    );
    row.title = 'Every mesh that has this material is painted together';
    ground.number(
      'height blend',
      [() => painter.choice.heightBlend, (heightBlend) => painter.choose({ heightBlend })],
      { min: 0, max: 1 },
    );
    ground.row('invert', [() => painter.choice.invert, (invert) => painter.choose({ invert })]).title =
      'For a mesh that is painted down from white';
    brush.folder.element.before(this.slots.element);
    brush.amount(
      'radius m',
      [() => painter.brush.radiusMetres, (metres) => painter.resize(metres)],
      BRUSH_RADIUS_METRES.min,
      BRUSH_RADIUS_METRES.max,
    );
    brush.number('strength', property(painter.brush, 'strength'), { min: 0.02, max: 1 });
    brush.number('falloff', property(painter.brush, 'falloff'), { min: 0, max: 1 });
    brush.row('erase', property(painter.brush, 'erase'));
    brush.button('Fill', () => painter.fill());
  }
}
