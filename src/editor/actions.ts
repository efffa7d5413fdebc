import type { Object3D } from 'three';
import { isLightKind, kindOfEntity } from '../level/entities.js';
import { wellLitLuxAt } from '../viewer/exposure.js';
import { type AddedKind, addEntity, canDuplicate, duplicateEntity } from './new-entities.js';
import { frameSelection } from './view/framing.js';
import type { GizmoMode } from './view/gizmo.js';
import type { Viewport } from './view/viewport.js';
import type { Tool, Workspace } from './workspace.js';

/** Each takes the place of the others. */
const SOLE_VIEWS = ['lux', 'weights', 'bounce'] as const;

/** What the buttons and the keys do to an open level. */
export class Actions {
  constructor(
    private readonly workspace: Workspace,
    private readonly viewport: Viewport,
  ) {}

  undo(): void {
    const step = this.workspace.draft.history.undo();
    this.workspace.say(step ? `Undid: ${step.label}` : 'Nothing to undo');
    this.workspace.settle();
  }

  redo(): void {
    const step = this.workspace.draft.history.redo();
    this.workspace.say(step ? `Redid: ${step.label}` : 'Nothing to redo');
    this.workspace.settle();
  }

  add(kind: AddedKind): void {
    const { workspace } = this;
    const { level, solids } = workspace;
    if (kind === 'bounce' && level.bounce) {
      workspace.select(level.bounce);
      workspace.say('A level has one bounce, and this is it.');
      return;
    }
    const lux = Math.max(3 * level.safeLux, wellLitLuxAt(workspace.toneMappingExposure) / 2);
    const entity = addEntity(level.scene, kind, this.viewport.placeInView(), solids, lux);
    workspace.shows.toxin ||= kind === 'toxin';
    this.useGizmo('translate');
    workspace.select(entity);
    workspace.commit(`Add ${entity.name}`);
  }

  /** @param isDone False if a move is to follow, as part of the same step. */
  duplicate(isDone = true): void {
    const { workspace } = this;
    const { selected, level } = workspace;
    if (!selected || !canDuplicate(selected)) return;
    workspace.select(duplicateEntity(level.scene, selected));
    if (isDone) workspace.commit(`Duplicate ${selected.name}`);
  }

  remove(): void {
    const entity = this.workspace.selected?.removeFromParent();
    if (entity) this.workspace.commit(`Delete ${entity.name}`);
  }

  mute(entity = this.workspace.selected): void {
    this.flip(this.workspace.draft.muted, entity);
  }

  solo(entity = this.workspace.selected): void {
    if (entity && isLightKind(kindOfEntity(entity))) this.flip(this.workspace.draft.soloed, entity);
  }

  unmuteAll(): void {
    const { muted, soloed } = this.workspace.draft;
    for (const entities of [muted, soloed]) entities.clear();
    this.workspace.settle();
  }

  frame(): void {
    frameSelection(this.workspace, this.viewport.camera);
  }

  toggle(view: keyof Workspace['shows']): void {
    const { shows } = this.workspace;
    shows[view] = !shows[view];
    if (SOLE_VIEWS.some((each) => each === view)) for (const other of SOLE_VIEWS) shows[other] &&= other === view;
    if (view === 'bounce' && shows.bounce && !this.workspace.level.bounce)
      this.workspace.say('This level has no bounced light. Add it from the Add menu.');
    this.workspace.settle();
  }

  toggleReview(): void {
    this.workspace.showsReview = !this.workspace.showsReview;
    this.workspace.touch();
  }

  useTool(tool: Tool): void {
    this.workspace.tool = tool;
    this.workspace.touch();
  }

  useGizmo(mode: GizmoMode): void {
    this.viewport.gizmo.controls.mode = mode;
    this.useTool('lights');
  }

  private flip(entities: Set<Object3D>, entity: Object3D | undefined): void {
    if (entity && !entities.delete(entity)) entities.add(entity);
    this.workspace.settle();
  }
}
