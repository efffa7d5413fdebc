import { type Camera, MathUtils, Object3D } from 'three';
import { TransformControls, type TransformControlsMode } from 'three/addons/controls/TransformControls.js';
import { canDuplicate, duplicateEntity, hasPlace } from '../new-entities.js';
import type { Workspace } from '../workspace.js';
import { canSize, canTurn, Handling } from './handling.js';

export type GizmoMode = TransformControlsMode;
export const GIZMO_VERBS: Readonly<Record<GizmoMode, string>> = { translate: 'Move', rotate: 'Aim', scale: 'Size' };
export const SNAP = { metres: 0.25, radians: MathUtils.degToRad(15), factor: 0.1 };

/** The handles on the selected light or volume. */
export class Gizmo {
  readonly controls: TransformControls;
  /** The handles move this, which is in world space and never scaled, and the selection follows. */
  private readonly handle = new Object3D();
  private handling: Handling | undefined;

  /** @param modifiers The last pointer event. */
  constructor(
    private readonly workspace: Workspace,
    camera: Camera,
    canvas: HTMLCanvasElement,
    overlay: Object3D,
    private readonly modifiers: () => Pick<MouseEvent, 'altKey' | 'ctrlKey'>,
    redraw: () => void,
  ) {
    const controls = new TransformControls(camera, canvas);
    this.controls = controls;
    overlay.add(this.handle, controls.getHelper());
    controls.addEventListener('change', redraw);
    controls.addEventListener('mouseDown', () => this.begin());
    controls.addEventListener('objectChange', () => this.follow());
    controls.addEventListener('mouseUp', () => this.end());
  }

  get isDragging(): boolean {
    return this.handling !== undefined;
  }

  /** Call before each picture. */
  update(isWanted: boolean): void {
    const { controls, handle } = this;
    const { selected } = this.workspace;
    if (this.handling) return;
    const isShown = isWanted && selected !== undefined && hasPlace(selected) && this.suits(selected);
    controls.enabled = isShown;
    if (!isShown) return void controls.detach();
    selected.getWorldPosition(handle.position);
    selected.getWorldQuaternion(handle.quaternion);
    handle.scale.setScalar(1);
    controls.attach(handle);
  }

  snap(isOn: boolean): void {
    const snaps = { translationSnap: SNAP.metres, rotationSnap: SNAP.radians, scaleSnap: SNAP.factor };
    for (const [key, step] of Object.entries(snaps)) Object.assign(this.controls, { [key]: isOn ? step : null });
  }

  /** The controls wait for the left button's `pointerup`, but with two held a browser sends only the last one's. */
  release(): void {
    this.controls.pointerUp(null);
  }

  cancel(): void {
    this.handling?.cancel();
    this.release();
  }

  dispose(): void {
    this.controls.dispose();
  }

  private suits(entity: Object3D): boolean {
    const { mode } = this.controls;
    return mode === 'translate' || (mode === 'rotate' ? canTurn(entity) : canSize(entity));
  }

  private begin(): void {
    const { workspace } = this;
    if (this.modifiers().altKey && workspace.selected && canDuplicate(workspace.selected))
      workspace.select(duplicateEntity(workspace.level.scene, workspace.selected));
    this.handling = workspace.selected && new Handling(workspace.selected, workspace.level.safeLux);
  }

  private follow(): void {
    const { handle, handling, controls } = this;
    if (controls.mode === 'translate') handling?.moveTo(handle.position);
    else if (controls.mode === 'rotate') handling?.turnTo(handle.quaternion);
    else handling?.sizeBy(handle.scale);
    this.workspace.touch();
  }

  private end(): void {
    const name = this.handling?.entity.name ?? '';
    this.handling = undefined;
    this.workspace.commit(`${GIZMO_VERBS[this.controls.mode]} ${name}`);
  }
}
