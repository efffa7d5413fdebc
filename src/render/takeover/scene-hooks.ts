import {
  type Camera,
  type Object3D,
  type Scene,
  UnsignedByteType,
  Vector3,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import type { View } from '../plan/view.js';
import { Override } from './override.js';
import { type FrameValues, useValues } from './uniforms.js';

/** Makes a `Lighting`'s values the current ones while the user's renderer draws its scene. */
export class SceneHooks {
  /** Drawn with the scene by the update's camera. They are among its children only meanwhile, so nothing else meets them. */
  overlays: readonly Object3D[] = [];
  hasFog = false;
  /** Where the scene was last drawn. */
  lastTarget: WebGLRenderTarget | null = null;
  /** Whether a camera other than the update's has drawn the scene, as for a mirror. */
  hasOtherCameras = false;

  private overrides: Override<Scene, 'onBeforeRender' | 'onAfterRender'>[] = [];
  /** A mirror draws the scene in the midst of drawing it. */
  private readonly undoStack: (() => void)[] = [];

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
    private readonly view: View,
    private readonly values: FrameValues,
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
    const { scene, values, view } = this;
    const { gloamHasFog, gloamDither } = values;
    const [eye, outerValues] = [values.gloamEye.clone(), useValues(values)];
    const isOwnCamera = camera === view.camera;
    // A pass that draws normals or depth with one material for all must not get fog in it.
    const isPicture = isOwnCamera && scene.overrideMaterial === null;
    const overlays = isPicture ? this.overlays : [];
    const target = this.renderer.getRenderTarget();
    if (isPicture) this.lastTarget = target;
    this.hasOtherCameras ||= !isOwnCamera;
    values.gloamEye.subVectors(new Vector3().setFromMatrixPosition(camera.matrixWorld), view.origin);
    values.gloamHasFog = this.hasFog && isOwnCamera;
    values.gloamDither = target === null || target.texture.type === UnsignedByteType ? 1 / 255 : 0;
    scene.children.push(...overlays);
    this.undoStack.push(() => {
      for (const overlay of overlays) scene.children.splice(scene.children.lastIndexOf(overlay), 1);
      Object.assign(values, { gloamHasFog, gloamDither }).gloamEye.copy(eye);
      useValues(outerValues);
    });
  }

  private unwind(): void {
    while (this.undoStack.length > 0) this.undoStack.pop()?.();
  }
}
