import type { Object3D } from 'three';
import { kindOfThing } from '../level/things.js';
import { wellLitLuxAt } from '../viewer/exposure.js';
import { type AddedKind, addThing, duplicateThing, hasPlace } from './new-things.js';
import { frameSelection } from './view/framing.js';
import type { GizmoMode } from './view/gizmo.js';
import type { Viewport } from './view/viewport.js';
import type { Tool, Workspace } from './workspace.js';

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
    const lux = Math.max(3 * level.safeLux, wellLitLuxAt(workspace.toneMappingExposure) / 2);
    const thing = addThing(level.scene, kind, this.viewport.placeInView(), solids, lux);
    workspace.shows.toxin ||= kind === 'toxin';
    this.useGizmo('translate');
    workspace.select(thing);
    workspace.commit(`Add ${thing.name}`);
  }

  /** @param isDone False if a move is to follow, as part of the same step. */
  duplicate(isDone = true): void {
    const { workspace } = this;
    const { selected, level } = workspace;
    if (!selected || !hasPlace(selected)) return;
    workspace.select(duplicateThing(level.scene, selected));
    if (isDone) workspace.commit(`Duplicate ${selected.name}`);
  }

  remove(): void {
    const thing = this.workspace.selected?.removeFromParent();
    if (thing) this.workspace.commit(`Delete ${thing.name}`);
  }

  mute(thing = this.workspace.selected): void {
    this.flip(this.workspace.draft.muted, thing);
  }

  solo(thing = this.workspace.selected): void {
    if (thing && kindOfThing(thing) !== 'toxin') this.flip(this.workspace.draft.soloed, thing);
  }

  unmuteAll(): void {
    const { muted, soloed } = this.workspace.draft;
    for (const things of [muted, soloed]) things.clear();
    this.workspace.settle();
  }

  frame(): void {
    frameSelection(this.workspace, this.viewport.camera);
  }

  toggle(view: keyof Workspace['shows']): void {
    const { shows } = this.workspace;
    shows[view] = !shows[view];
    if (view === 'lux') shows.weights = false;
    if (view === 'weights') shows.lux = false;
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

  private flip(things: Set<Object3D>, thing: Object3D | undefined): void {
    if (thing && !things.delete(thing)) things.add(thing);
    this.workspace.settle();
  }
}
