import { Color, Plane, Quaternion, Scene, Vector2, Vector3, type WebGLRenderer } from 'three';
import { Picker, type PickHit } from '../../pick/picker.js';
import { LineBatch } from '../../picture/helpers/line-batch.js';
import type { Stage } from '../../viewer/stage.js';
import type { Painter } from '../painter.js';
import type { Workspace } from '../workspace.js';
import type { FlyCamera } from './fly-camera.js';
import { framePlace } from './framing.js';
import { Gizmo } from './gizmo.js';
import { LuxView } from './lux-view.js';
import { Markers, SELECTED } from './markers.js';
import { LAYER_COLORS, WeightsView } from './weights-view.js';

const UP = new Vector3(0, 1, 0);
const RING_STEPS = 48;
const FRAMED_METRES = 0.5;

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

  private readonly cut = { clippingPlanes: [] as Plane[], localClippingEnabled: false };
  private readonly overlay = new Scene();
  private readonly lux: LuxView;
  private readonly weights = new WeightsView();
  private readonly ring = new LineBatch(false);
  private marked: Vector3 | undefined;
  private drawn = '';
  private picked = '';

  constructor(
    private readonly workspace: Workspace,
    private readonly painter: Painter,
    readonly stage: Stage<WebGLRenderer>,
    readonly camera: FlyCamera,
  ) {
    this.picker = new Picker(workspace.level.scene, camera, stage.canvas, { renderer: this.cut });
    this.markers = new Markers(workspace);
    this.lux = new LuxView(workspace, this.picker);
    this.overlay.add(this.weights, this.lux, this.markers, this.ring);
    this.gizmo = new Gizmo(workspace, camera, stage.canvas, this.overlay, () => this.modifiers, this.redraw);
  }

  /** Whether the picture shows all that has changed. */
  get isCurrent(): boolean {
    return this.drawn === this.stateKey() && !this.lux.isRefining && !this.camera.isGliding && !this.isBouncing;
  }

  private get isBouncing(): boolean {
    return this.workspace.bounce?.isCurrent === false;
  }

  readonly redraw = (): void => {
    this.drawn = '';
  };

  /** Marks a place, and goes to it. */
  flyTo(place: Vector3): void {
    this.marked = place;
    framePlace(this.workspace, this.camera, place);
  }

  pick(): PickHit | null {
    return this.picker.pick(this.pointer.x, this.pointer.y);
  }

  /** Where a new light goes: under the pointer, or else in the middle of the view. */
  placeInView(): Vector3 {
    const { left, top, width, height } = this.stage.canvas.getBoundingClientRect();
    const [middle, lower] = [0.5, 0.6].map((down) => this.picker.pick(left + width / 2, top + height * down));
    // From eye level the middle is a far wall, unless the camera has been sent to look at just that place.
    const isFramed = middle !== null && middle.point.distanceTo(this.camera.orbitCentre) < FRAMED_METRES;
    const hit = (this.hasPointer ? this.pick() : null) ?? (isFramed ? middle : lower);
    const place =
      hit?.point.clone().addScaledVector(hit.normal, hit.normal.y > 0.5 ? 0 : 0.6) ?? this.camera.orbitCentre;
    const floor = this.workspace.solids.firstHit(place.clone().setY(place.y + 0.01), place.clone().setY(place.y - 50));
    return floor?.point ?? place;
  }

  frame(seconds: number): void {
    const { workspace, camera, stage, lux } = this;
    const { shows, meter, draft } = workspace;
    camera.fly(seconds);
    camera.aspect = stage.aspect;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.cut.clippingPlanes = shows.cut ? [new Plane(new Vector3(0, -1, 0), workspace.cutMetres)] : [];
    const stateKey = this.stateKey();
    const pickKey = `${stateKey} ${this.pointer.toArray()} ${this.hasPointer}`;
    if (pickKey !== this.picked) this.hit = this.hasPointer ? this.pick() : null;
    this.picked = pickKey;

    const hasFog = workspace.toxins.length > 0 && !shows.lux && !shows.weights && !shows.bounce;
    const isStale = this.drawn !== stateKey;
    lux.visible = shows.lux;
    if (!isStale && !hasFog && !lux.isRefining && !this.isBouncing) return;
    if (isStale) this.updateOverlay();
    this.drawn = stateKey;
    let isShown = false;
    draft.withMutes(() => {
      const { bounceVersion } = workspace;
      meter.update();
      workspace.advanceBounce();
      for (const toxin of workspace.toxins) toxin.update(Math.min(seconds, 0.25));
      // On a slow GPU, rolling fog would leave a first solve almost no time.
      const isRolling = hasFog && (workspace.bounce?.progress ?? 1) === 1;
      isShown = (shows.lux && lux.update()) || isStale || isRolling || workspace.bounceVersion !== bounceVersion;
      stage.renderer.clippingPlanes = this.cut.clippingPlanes;
      if (isShown) stage.draw(workspace, camera, workspace.toneMappingExposure, hasFog, shows.bounce);
      stage.renderer.clippingPlanes = [];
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
    const size = [stage.canvas.clientWidth, stage.canvas.clientHeight, devicePixelRatio];
    return [workspace.version, ...camera.position, ...camera.quaternion, size, stage.quality, brush].join();
  }

  private updateOverlay(): void {
    const { workspace, painter, hit, ring } = this;
    const isPainting = workspace.tool === 'paint';
    this.markers.visible = !isPainting;
    this.markers.update(this.stage.renderer.getPixelRatio());
    this.gizmo.update(!isPainting && !this.isGrabbing);
    this.weights.update(workspace.shows.weights ? painter.meshes : []);
    const { marked } = this;
    if (marked && workspace.showsReview)
      for (const radiusMetres of [0.1, 0.48, 0.5, 0.52]) ring.path(circleAround(marked, UP, radiusMetres), SELECTED, 1);
    if (isPainting && hit) {
      const { radiusMetres, falloff, layer } = painter.brush;
      const circle = (share: number): Vector3[] => circleAround(hit.point, hit.normal, share * radiusMetres);
      const opacity = painter.isOnGround(hit) || painter.isPainting ? 1 : 0.3;
      ring.path(circle(1), new Color(1, 1, 1), opacity);
      ring.path(circle(0.985), new Color(0, 0, 0), opacity);
      ring.path(circle(Math.max(0.03, 1 - falloff)), new Color(LAYER_COLORS[layer]), opacity);
    }
    ring.flush();
  }
}

function circleAround(centre: Vector3, normal: Vector3, radiusMetres: number): Vector3[] {
  const tilt = new Quaternion().setFromUnitVectors(UP, normal);
  return Array.from({ length: RING_STEPS + 1 }, (_, i) =>
    new Vector3()
      .setFromCylindricalCoords(radiusMetres, (2 * Math.PI * i) / RING_STEPS, 0)
      .applyQuaternion(tilt)
      .add(centre),
  );
}
