import { Box3, Color, Quaternion, Scene, Vector2, Vector3 } from 'three';
import { boundsOfVolume } from '../../level/level.js';
import { BODY } from '../../nav/walker.js';
import { Picker, type PickHit } from '../../pick/picker.js';
import { LineBatch } from '../../render/helpers/line-batch.js';
import type { Stage } from '../../viewer/stage.js';
import { hasPlace } from '../new-things.js';
import type { Painter } from '../painter.js';
import type { Workspace } from '../workspace.js';
import type { FlyCamera } from './fly-camera.js';
import { Gizmo } from './gizmo.js';
import { LuxView } from './lux-view.js';
import { Markers } from './markers.js';
import { LAYER_COLORS, WeightsView } from './weights-view.js';

const RING_STEPS = 48;

/** The editor's picture. It is drawn only when something has changed, or fog is rolling. */
export class Viewport {
  readonly picker: Picker;
  readonly markers: Markers;
  readonly gizmo: Gizmo;
  /** In the page. */
  readonly pointer = new Vector2();
  modifiers = { altKey: false, ctrlKey: false };
  hasPointer = false;
  /** Whether the selection is following the bare pointer, which hides its handles. */
  isGrabbing = false;
  /** What was under the pointer at the last frame. */
  hit: PickHit | null = null;

  private readonly overlay = new Scene();
  private readonly lux: LuxView;
  private readonly weights = new WeightsView();
  private readonly ring = new LineBatch(false);
  private drawn = '';
  private picked = '';

  constructor(
    private readonly workspace: Workspace,
    private readonly painter: Painter,
    readonly stage: Stage,
    readonly camera: FlyCamera,
  ) {
    this.picker = new Picker(workspace.level.scene, camera, stage.canvas);
    this.markers = new Markers(workspace);
    this.lux = new LuxView(workspace, this.picker);
    this.overlay.add(this.weights, this.lux, this.markers, this.ring);
    this.gizmo = new Gizmo(workspace, camera, stage.canvas, this.overlay, () => this.modifiers, this.redraw);
  }

  /** Whether the picture shows all that has changed. */
  get isCurrent(): boolean {
    return this.drawn === this.stateKey() && !this.lux.isRefining;
  }

  readonly redraw = (): void => {
    this.drawn = '';
  };

  /** From above if the level is open to the sky, and otherwise from where a player starts. */
  showWholeOrStart(): void {
    const { camera, workspace } = this;
    const { start, solids, bounds } = workspace;
    camera.aspect = this.stage.aspect;
    const eye = start?.position.clone().setY(start.position.y + BODY.eyeMetres);
    if (start && eye && solids.blocked(eye, eye.clone().setY(bounds.max.y + 1))) {
      camera.position.copy(eye);
      camera.rotation.set(-0.1, Math.atan2(-start.forward.x, -start.forward.z), 0);
      camera.focusMetres = 6;
    } else {
      camera.face(0.75, 0.45);
      camera.frame(bounds);
    }
  }

  frameSelection(): void {
    const { selected, bounds } = this.workspace;
    if (!selected || !hasPlace(selected)) this.camera.frame(bounds);
    else if (selected.userData.gloam?.toxin) this.camera.frame(boundsOfVolume(selected));
    else this.camera.frame(new Box3().expandByPoint(selected.getWorldPosition(new Vector3())));
  }

  pick(): PickHit | null {
    return this.picker.pick(this.pointer.x, this.pointer.y);
  }

  /** Where a new light goes: under the pointer, or else in the middle of the view. */
  placeInView(): Vector3 {
    const { left, top, width, height } = this.stage.canvas.getBoundingClientRect();
    const hit = (this.hasPointer ? this.pick() : null) ?? this.picker.pick(left + width / 2, top + height * 0.6);
    const place =
      hit?.point.clone().addScaledVector(hit.normal, hit.normal.y > 0.5 ? 0 : 0.6) ?? this.camera.orbitCentre;
    return (
      this.workspace.solids.firstHit(place.clone().setY(place.y + 0.01), place.clone().setY(place.y - 50))?.point ??
      place
    );
  }

  frame(seconds: number): void {
    const { workspace, camera, stage, lux } = this;
    const { shows, meter, draft } = workspace;
    camera.fly(seconds);
    camera.aspect = stage.aspect;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    const pickKey = `${this.stateKey()} ${this.pointer.toArray()} ${this.hasPointer}`;
    if (pickKey !== this.picked) this.hit = this.hasPointer ? this.pick() : null;
    this.picked = pickKey;

    const hasFog = workspace.toxins.length > 0 && !shows.lux && !shows.weights;
    const isStale = this.drawn !== this.stateKey();
    lux.visible = shows.lux;
    if (!isStale && !hasFog && !lux.isRefining) return;
    if (isStale) this.updateOverlay();
    this.drawn = this.stateKey();
    let isShown = false;
    draft.withMutes(() => {
      meter.update();
      for (const { toxin } of workspace.toxins) toxin.update(Math.min(seconds, 0.25));
      isShown = (shows.lux && lux.update()) || isStale || hasFog;
      if (isShown) stage.draw(workspace, camera, workspace.toneMappingExposure, hasFog);
    });
    if (!isShown) return;
    stage.renderer.autoClear = false;
    stage.renderer.render(this.overlay, camera);
    stage.renderer.autoClear = true;
  }

  dispose(): void {
    for (const part of [this.picker, this.markers, this.gizmo, this.lux, this.weights, this.ring]) part.dispose();
  }

  private stateKey(): string {
    const { workspace, camera, stage, painter } = this;
    const brush = workspace.tool === 'paint' && [this.hasPointer, ...this.pointer, ...Object.values(painter.brush)];
    const { clientWidth, clientHeight } = stage.canvas;
    return [
      workspace.version,
      ...camera.position,
      ...camera.quaternion,
      clientWidth,
      clientHeight,
      stage.quality,
      brush,
    ].join();
  }

  private updateOverlay(): void {
    const { workspace, painter, hit, ring } = this;
    const isPainting = workspace.tool === 'paint';
    this.markers.visible = !isPainting;
    this.markers.update(this.stage.renderer.getPixelRatio());
    this.gizmo.update(!isPainting && !this.isGrabbing);
    this.weights.update(workspace.shows.weights ? painter.meshes : []);
    if (isPainting && hit) {
      const { radiusMetres, falloff, layer } = painter.brush;
      const tilt = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), hit.normal);
      const circle = (radius: number): Vector3[] =>
        Array.from({ length: RING_STEPS + 1 }, (_, i) =>
          new Vector3()
            .setFromCylindricalCoords(radius, (2 * Math.PI * i) / RING_STEPS, 0)
            .applyQuaternion(tilt)
            .add(hit.point),
        );
      const opacity = painter.isOnGround(hit) || painter.isPainting ? 1 : 0.3;
      ring.path(circle(radiusMetres), new Color(1, 1, 1), opacity);
      ring.path(circle(radiusMetres * 0.985), new Color(0, 0, 0), opacity);
      ring.path(circle(radiusMetres * Math.max(0.03, 1 - falloff)), new Color(LAYER_COLORS[layer]), opacity);
    }
    ring.flush();
  }
}
