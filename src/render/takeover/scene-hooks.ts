import { type Camera, type Scene, UnsignedByteType, type WebGLRenderer } from 'three';
import type { DrawnView } from '../drawn-view.js';
import { limitBackground } from './background.js';
import { Override } from './override.js';
import { useValues } from './uniforms.js';

export interface ViewSource {
  /** Makes a camera's view ready, unless there is nothing to draw it from yet. `outer` are those that it is drawn within. */
  viewFor(camera: Camera, outer: readonly (DrawnView | undefined)[]): DrawnView | undefined;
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
    private readonly renderer: WebGLRenderer,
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
          const isOurs = args[0] === this.renderer;
          if (isOurs && name === 'onAfterRender') this.undoStack.pop()?.();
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
    const view = source.viewFor(camera, views);
    const leave = view && this.enter(view, camera);
    views.push(view);
    this.undoStack.push(() => {
      views.pop();
      leave?.();
      if (outer) source.aimOverlays(outer);
    });
  }

  /** Returns the way back. */
  private enter(view: DrawnView, camera: Camera): () => void {
    const { scene } = this;
    const { values } = view;
    const { gloamHasFog, gloamDither } = values;
    const [eye, outerValues] = [values.gloamEye.clone(), useValues(values)];
    // A pass that draws normals or depth with one material for all must not get fog in it.
    const isPicture = scene.overrideMaterial === null;
    const overlays = view.overlays.filter((overlay) => isPicture && !scene.children.includes(overlay));
    const target = this.renderer.getRenderTarget();
    values.gloamEye.setFromMatrixPosition(camera.matrixWorld).sub(values.gloamOrigin);
    values.gloamHasFog = view.hasFog && isPicture;
    values.gloamDither = target === null || target.texture.type === UnsignedByteType ? 1 / 255 : 0;
    scene.children.push(...overlays);
    this.source.aimOverlays(view);
    const limiting = scene.background && 'isTexture' in scene.background ? limitBackground(this.renderer) : undefined;
    return () => {
      limiting?.undo();
      for (const overlay of overlays) scene.children.splice(scene.children.lastIndexOf(overlay), 1);
      Object.assign(values, { gloamHasFog, gloamDither }).gloamEye.copy(eye);
      useValues(outerValues);
    };
  }

  private unwind(): void {
    while (this.undoStack.length > 0) this.undoStack.pop()?.();
  }
}
