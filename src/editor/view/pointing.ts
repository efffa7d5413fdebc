import { Vector2, Vector3 } from 'three';
import { hasPlace } from '../new-entities.js';
import type { Painter } from '../painter.js';
import type { Workspace } from '../workspace.js';
import { Grab, type GrabMode } from './grab.js';
import { canSize, canTurn, Handling } from './handling.js';
import type { Viewport } from './viewport.js';

type Drag = 'orbit' | 'pan' | 'zoom' | 'look' | 'paint' | 'gizmo';

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 4;
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

/** What the pointer does in the picture. */
export class Pointing {
  grab: Grab | undefined;
  isPaused = false;
  private drag: Drag | undefined;
  private readonly pressedAt = new Vector2();
  /** Since the last event. */
  private readonly step = new Vector2();
  private hasMoved = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly painter: Painter,
    private readonly viewport: Viewport,
    signal: AbortSignal,
  ) {
    const { canvas } = viewport.stage;
    // Before the gizmo's own listeners, which need the keys that are held.
    for (const type of ['pointerdown', 'pointermove'] as const)
      canvas.addEventListener(type, (event) => this.note(event), { signal, capture: true });
    canvas.addEventListener('pointerdown', (event) => this.press(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.move(event), { signal });
    canvas.addEventListener('pointerup', (event) => this.release(event), { signal });
    addEventListener('pointerdown', ({ target }) => target !== canvas && this.cancel(), { signal, capture: true });
    canvas.addEventListener('pointercancel', () => this.cancel(), { signal });
    canvas.addEventListener('pointerleave', () => Object.assign(viewport, { hasPointer: false }), { signal });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    canvas.addEventListener('wheel', (event) => this.roll(event), { signal, passive: false });
  }

  /** In the midst of a change, when undo and save must wait. */
  get isBusy(): boolean {
    return this.grab !== undefined || this.drag === 'paint' || this.drag === 'gizmo';
  }

  get isFlying(): boolean {
    return this.drag === 'look';
  }

  startGrab(mode: GrabMode): void {
    const { selected, level } = this.workspace;
    if (!selected || !hasPlace(selected) || this.isBusy) return;
    if (mode !== 'Move' && !(mode === 'Size' ? canSize : canTurn)(selected)) {
      this.workspace.say(`${selected.name} has nothing to ${mode.toLowerCase()}.`);
      return;
    }
    const { viewport } = this;
    this.grab = new Grab(mode, new Handling(selected, level.safeLux), viewport.picker, viewport.pointer.clone());
    viewport.isGrabbing = true;
    viewport.gizmo.update(false);
    this.workspace.touch();
  }

  /** @param key As `keyNameOf` gives it. */
  pressWhileBusy(key: string): void {
    if (key === 'Escape') this.cancel();
    if (key === 'Enter' || key === 'Space') this.endGrab();
    const [, shift, axis] = /(Shift\+)?([XYZ])$/.exec(key) ?? [];
    if (axis) this.grab?.constrain(axis.toLowerCase(), Boolean(shift));
    this.grab?.type(key);
    this.followGrab();
  }

  private followGrab(): void {
    this.grab?.follow(this.viewport.pointer, this.viewport.modifiers.ctrlKey);
    this.workspace.touch();
  }

  private endGrab(): void {
    const { grab } = this;
    this.grab = undefined;
    this.viewport.isGrabbing = false;
    if (grab) this.workspace.commit(`${grab.mode} ${grab.handling.entity.name}`);
  }

  /** Takes back the change that is under way. */
  cancel(): void {
    this.grab?.handling.cancel();
    this.endGrab();
    if (this.drag === 'paint') this.painter.cancel();
    if (this.drag === 'gizmo') this.viewport.gizmo.cancel();
    this.viewport.camera.heldKeys.clear();
    this.drag = undefined;
  }

  private note({ clientX, clientY, altKey, ctrlKey }: PointerEvent): void {
    const { viewport } = this;
    this.step.set(clientX, clientY).sub(viewport.pointer);
    viewport.pointer.set(clientX, clientY);
    Object.assign(viewport, { hasPointer: true, modifiers: { altKey, ctrlKey } });
    viewport.gizmo.snap(ctrlKey);
  }

  private press(event: PointerEvent): void {
    const { viewport } = this;
    const { canvas } = viewport.stage;
    canvas.focus();
    if (this.isPaused) return;
    if (this.grab) {
      if (event.button === LEFT) this.endGrab();
      else this.cancel();
      return;
    }
    event.preventDefault();
    canvas.setPointerCapture(event.pointerId);
    this.pressedAt.copy(viewport.pointer);
    this.hasMoved = false;
    this.drag = this.dragFor(event);
    if (this.drag === 'paint') this.painter.begin(viewport.pick(), event.ctrlKey || event.shiftKey);
    if (this.drag !== 'orbit' && this.drag !== 'pan') return;
    // The view turns about what is in its middle, and pans as fast as what was pressed on.
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const hit = this.drag === 'pan' ? viewport.pick() : viewport.picker.pick(left + width / 2, top + height / 2);
    if (hit) viewport.camera.focusMetres = hit.distance;
  }

  private dragFor({ button, altKey, shiftKey, ctrlKey }: PointerEvent): Drag {
    if (this.viewport.gizmo.isDragging) return 'gizmo';
    if (button === RIGHT) return altKey ? 'zoom' : 'look';
    if (button === LEFT && !altKey && this.workspace.tool === 'paint') return 'paint';
    if (shiftKey || (button === MIDDLE && altKey)) return 'pan';
    return ctrlKey ? 'zoom' : 'orbit';
  }

  private move(event: PointerEvent): void {
    const { viewport, drag, step, painter } = this;
    const { camera, stage, picker } = viewport;
    if (this.grab) this.followGrab();
    this.hasMoved ||= viewport.pointer.distanceTo(this.pressedAt) > CLICK_PIXELS;
    if (drag === 'look') camera.look(step.x * 0.6, step.y * 0.6);
    if (drag === 'orbit' && this.hasMoved) camera.orbit(step.x, step.y);
    if (drag === 'pan') camera.pan(step.x / stage.canvas.clientHeight, step.y / stage.canvas.clientHeight);
    if (drag === 'zoom') camera.dolly(camera.getWorldDirection(new Vector3()), (step.x - step.y) / 200);
    if (drag !== 'paint') return;
    // A slow frame gets many moves as one, and the stroke should follow them all.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of moves.length > 0 ? moves : [event])
      painter.drag(picker.pick(clientX, clientY, (hit) => painter.isOnGround(hit)));
  }

  private release({ button }: PointerEvent): void {
    const { viewport, drag, workspace } = this;
    const { picker, pointer, camera, markers, stage } = viewport;
    this.drag = undefined;
    camera.heldKeys.clear();
    if (drag === 'paint') this.painter.end();
    if (drag === 'gizmo') viewport.gizmo.release();
    // An icon can lie under the gizmo of the one before it.
    const isClick =
      button === LEFT && !this.hasMoved && (drag === 'orbit' || drag === 'gizmo') && workspace.tool === 'lights';
    if (!isClick) return;
    const place = picker.deviceCoordinates(pointer.x, pointer.y);
    const entity = markers.entityAt(place, camera, stage.canvas.getBoundingClientRect());
    if (entity || drag === 'orbit') workspace.select(entity);
  }

  private roll(event: WheelEvent): void {
    event.preventDefault();
    if (this.isPaused) return;
    const { picker, camera } = this.viewport;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    camera.focusMetres = picker.pick(event.clientX, event.clientY)?.distance ?? camera.focusMetres;
    camera.dolly(picker.ray(event.clientX, event.clientY).direction, -pixels / 800);
  }
}
