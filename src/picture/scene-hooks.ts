import type { Camera, Scene } from 'three';
import { Override } from '../gpu/override.js';
import type { Backend } from './backend.js';
import type { DrawnView } from './drawn-view.js';

export interface ViewSource {
  /** Makes a camera's view ready, unless there is nothing to draw it from yet. `outer` are those that it is drawn within. */
  viewFor(camera: Camera, outer: readonly (DrawnView | undefined)[]): DrawnView | undefined;
  /** A render that was inside no other is over. */
  noteRendered(camera: Camera): void;
  /** Points the overlays at the view that is drawn next. */
  aimOverlays(view: DrawnView): void;
}

/** Makes a `Lighting`'s values the current ones while the user's renderer draws its scene. */
export class SceneHooks {
  private overrides: Override<Scene, 'onBeforeRender' | 'onAfterRender'>[] = [];
  /** A mirror draws the scene in the midst of drawing it. */
  private readonly undoStack: (() => void)[] = [];
  private readonly views: (DrawnView | undefined)[] = [];

  constructor(
    private readonly backend: Backend,
    private readonly scene: Scene,
    private readonly source: ViewSource,
  ) {}

  /** Call on each update: the user may have set hooks of their own, or a draw may have thrown. */
  renew(): void {
    this.unwind();
    if (this.overrides.length > 0 && this.overrides.every(({ holds }) => holds)) return;
    this.dispose();
    this.overrides = (['onBeforeRender', 'onAfterRender'] as const).map(
      (name) =>
        new Override(this.scene, name, (inner) => (...args: Parameters<Scene['onBeforeRender']>) => {
          const isOurs = args[0] === this.backend.offscreen.renderer;
          if (isOurs && name === 'onAfterRender') this.end(args[2]);
          inner.apply(this.scene, args);
          if (isOurs && name === 'onBeforeRender') this.begin(args[2]);
        }),
    );
  }

  dispose(): void {
    this.unwind();
    for (const override of this.overrides) override.undo();
    this.overrides = [];
  }

  private begin(camera: Camera): void {
    const { source, views } = this;
    const outer = views.at(-1);
    // WebGPURenderer's compileAsync calls the first hook, and never the second.
    if (views.length === 0) queueMicrotask(() => this.unwind());
    const view = source.viewFor(camera, views);
    const leave = view && this.enter(view, camera);
    views.push(view);
    this.undoStack.push(() => {
      views.pop();
      leave?.();
      if (outer) source.aimOverlays(outer);
    });
  }

  private end(camera: Camera): void {
    this.undoStack.pop()?.();
    if (this.views.length === 0) this.source.noteRendered(camera);
  }

  /** Returns the way back. */
  private enter(view: DrawnView, camera: Camera): () => void {
    const { scene, backend } = this;
    const { values } = view;
    const { gloamHasFog } = values;
    const [eye, outerValues] = [values.gloamEye.clone(), backend.useValues(values)];
    // A pass that draws normals or depth with one material for all must not get fog in it.
    const isPicture = scene.overrideMaterial === null;
    const overlays = view.overlays.filter((overlay) => isPicture && !scene.children.includes(overlay));
    values.gloamEye.setFromMatrixPosition(camera.matrixWorld).sub(values.gloamOrigin);
    values.gloamHasFog = view.hasFog && isPicture;
    scene.children.push(...overlays);
    this.source.aimOverlays(view);
    const leaveScene = backend.enterScene(overlays);
    return () => {
      leaveScene();
      for (const overlay of overlays) scene.children.splice(scene.children.lastIndexOf(overlay), 1);
      Object.assign(values, { gloamHasFog }).gloamEye.copy(eye);
      backend.useValues(outerValues);
    };
  }

  private unwind(): void {
    while (this.undoStack.length > 0) this.undoStack.pop()?.();
  }
}
