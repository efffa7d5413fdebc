import type { WebGLRenderer } from 'three';
import { isTyping } from '../page/dom.js';
import type { Stage } from '../viewer/stage.js';
import { Actions } from './actions.js';
import type { Host } from './host.js';
import { Painter } from './painter.js';
import { keyNameOf, SHORTCUTS } from './shortcuts.js';
import { EntityList } from './ui/entity-list.js';
import { KeysDialog } from './ui/keys-dialog.js';
import type { Readouts } from './ui/readouts.js';
import { ReviewList } from './ui/review-list.js';
import { SidePanel } from './ui/side-panel.js';
import { Toolbar } from './ui/toolbar.js';
import { FlyCamera } from './view/fly-camera.js';
import { showWholeOrStart } from './view/framing.js';
import { Pointing } from './view/pointing.js';
import { Viewport } from './view/viewport.js';
import type { Workspace } from './workspace.js';

/** All of the editor's tools and panels, for one open level. */
export class Desk {
  readonly painter: Painter;
  readonly viewport: Viewport;
  readonly actions: Actions;
  readonly pointing: Pointing;
  readonly toolbar: Toolbar;
  readonly side: SidePanel;
  private readonly list: EntityList;
  private readonly review: ReviewList;
  readonly keys = new KeysDialog(SHORTCUTS);
  private readonly listening = new AbortController();
  private shownVersion = -1;

  /** @param earlier The same level before a new export, whose view and tools this one goes on with. */
  constructor(
    readonly host: Host,
    readonly workspace: Workspace,
    private readonly root: HTMLElement,
    stage: Stage<WebGLRenderer>,
    private readonly readouts: Readouts,
    earlier?: Desk,
  ) {
    const { signal } = this.listening;
    this.painter = new Painter(workspace);
    this.viewport = new Viewport(workspace, this.painter, stage, earlier?.viewport.camera ?? new FlyCamera());
    this.actions = new Actions(workspace, this.viewport);
    this.pointing = new Pointing(workspace, this.painter, this.viewport, signal);
    this.toolbar = new Toolbar(workspace, this.viewport, this.actions, host, this.keys);
    this.list = new EntityList(workspace, this.actions);
    this.review = new ReviewList(workspace, this.viewport);
    this.side = new SidePanel(workspace, this.painter, this.actions);
    root.prepend(this.toolbar.element, this.list.element, this.review.element, this.side.element, this.keys.element);
    addEventListener('keydown', (event) => this.press(event), { signal, capture: true });
    addEventListener('keyup', (event) => this.release(event), { signal });
    stage.canvas.addEventListener('webglcontextrestored', this.viewport.redraw, { signal });
    this.viewport.camera.aspect = stage.aspect;
    if (earlier) this.goOnFrom(earlier);
    else showWholeOrStart(workspace, this.viewport.camera);
    workspace.settle();
  }

  /** While the level is walked, the pointer and the keys are the walker's. */
  set isPaused(isPaused: boolean) {
    this.pointing.isPaused = isPaused;
    this.viewport.gizmo.update(!isPaused);
    this.workspace.settle();
  }

  frame(seconds: number): void {
    const { workspace, viewport } = this;
    viewport.frame(seconds);
    this.readouts.refresh(workspace, this.painter, viewport, this.pointing.grab?.hint);
    if (workspace.version === this.shownVersion) return;
    this.shownVersion = workspace.version;
    for (const part of [this.toolbar, this.list, this.review, this.side]) part.refresh();
    this.host.levelChanged();
  }

  dispose(): void {
    this.listening.abort();
    for (const { element } of [this.toolbar, this.list, this.keys]) element.remove();
    for (const part of [this.review, this.side, this.viewport, this.workspace]) part.dispose();
  }

  private goOnFrom({ workspace: earlier, painter }: Desk): void {
    const { workspace } = this;
    Object.assign(workspace, { tool: earlier.tool, showsReview: earlier.showsReview });
    Object.assign(this.painter.brush, painter.brush);
    if (workspace.draft.palette.meshesOf(painter.ground ?? '').length > 0) this.painter.ground = painter.ground;
  }

  private release(event: KeyboardEvent): void {
    this.viewport.camera.heldKeys.delete(event.code);
    // Firefox would open its menu bar after an Alt+drag, and take the keys.
    if (event.key === 'Alt' && this.viewport.hasPointer) event.preventDefault();
  }

  private press(event: KeyboardEvent): void {
    const { pointing, viewport, keys } = this;
    const name = keyNameOf(event);
    const isInMenu =
      event.target instanceof HTMLSelectElement &&
      !name.startsWith('Ctrl+') &&
      // :is() passes over :open in a browser that lacks it.
      event.target.matches(':is(:open, :focus-visible)');
    const pressesControl =
      name === 'Space' &&
      event.target instanceof HTMLElement &&
      event.target.matches(':is(button, input):focus-visible');
    if (this.root.inert || this.root.querySelector('dialog[open]')) return;
    if (isInMenu || pressesControl || (isTyping(event) && name !== 'Ctrl+S')) return;
    if (pointing.isPaused && !['P', 'Alt+P', 'Escape', 'Ctrl+S'].includes(name)) return;
    // What has been typed takes effect when its field is left.
    if (isTyping(event)) viewport.stage.canvas.focus();
    const shortcut = SHORTCUTS.find((each) => each.keys.includes(name) && (each.only ?? keys.keymap) === keys.keymap);
    const isTaken = shortcut !== undefined || pointing.isBusy || pointing.isFlying;
    if (isTaken) event.preventDefault();

    if (pointing.isPaused && name === 'Escape') this.host.toggleWalk();
    else if (pointing.isFlying) viewport.camera.heldKeys.add(event.code);
    else if (pointing.isBusy) pointing.pressWhileBusy(name);
    else if (!event.repeat || /^Ctrl\+.*[YZ]$|^[[\]]$/.test(name)) shortcut?.run(this, name);
  }
}
