import {
  type Camera,
  type Light,
  type Mesh,
  type Object3D,
  type RenderTarget,
  type Scene,
  type Vector2,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { WebGLOffscreen } from '../gpu/webgl-offscreen.js';
import { isPainted } from '../paint/description.js';
import type { PaintedMaterial } from '../paint/painted-material.js';
import type { Backend, Features } from '../picture/backend.js';
import type { FrameValues } from '../picture/frame-values.js';
import { Readback } from '../picture/readback/readback.js';
import { WebGLDepthMaterials } from './depth-materials.js';
import { WebGLShaders } from './shaders.js';
import { limitBackground } from './takeover/background.js';
import { mute } from './takeover/mute.js';
import { Takeover } from './takeover/takeover.js';
import { useValues, WebGLValues } from './takeover/uniforms.js';
import { WebGLTextureReader } from './texture-reader.js';

export class WebGLBackend implements Backend {
  readonly offscreen: WebGLOffscreen;
  readonly shaders = new WebGLShaders();
  readonly depthMaterials: WebGLDepthMaterials;
  readonly features: Features;
  readonly readback: Readback;
  onLost = (): void => {};

  private readonly takeover: Takeover;
  private values: WebGLValues | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
    warn: (message: string) => void,
  ) {
    this.offscreen = new WebGLOffscreen(renderer);
    this.depthMaterials = new WebGLDepthMaterials(renderer);
    this.takeover = new Takeover(warn);
    this.features = this.takeover.materials;
    this.readback = new Readback(renderer, new WebGLTextureReader(this.offscreen), scene);
    renderer.domElement.addEventListener('webglcontextlost', this.tellOfLoss);
  }

  get isLost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  visit(object: Object3D): void {
    this.takeover.visit(object);
  }

  finishWalk(): void {
    this.takeover.finish();
  }

  adopt(object: Object3D): void {
    this.takeover.adopt(object);
  }

  createValues(): FrameValues {
    return new WebGLValues(this.renderer);
  }

  useValues(values?: FrameValues): FrameValues {
    this.values = values as WebGLValues | undefined;
    return useValues(this.values);
  }

  viewportSize(out: Vector2): Vector2 {
    const { width, height } = this.renderer.getCurrentViewport(new Vector4());
    return out.set(width, height);
  }

  enterScene(): () => void {
    const { background } = this.scene;
    const values = this.values as WebGLValues;
    const { gloamDither } = values;
    values.chooseDither();
    const limiting = background && 'isTexture' in background ? limitBackground(this.renderer) : undefined;
    return () => {
      limiting?.undo();
      values.gloamDither = gloamDither;
    };
  }

  compile(roots: readonly Object3D[], camera: Camera, target: RenderTarget | null): Promise<unknown> {
    const { renderer } = this;
    const mutings: { undo(): void }[] = [];
    roots[0].traverse((object) => {
      if ((object as Light).isLight) mutings.push(mute(object as Light));
      for (const material of [(object as Mesh).material ?? []].flat())
        if (isPainted(material)) (material as PaintedMaterial).pack(renderer);
    });
    // A program depends on whether it draws to the screen or to a target.
    renderer.setRenderTarget(target as WebGLRenderTarget | null);
    const compiled = Promise.all(roots.map((root) => renderer.compileAsync(root, camera, this.scene)));
    for (const muting of mutings) muting.undo();
    return compiled;
  }

  forgetGpu(): void {
    this.shaders.dispose();
    this.depthMaterials.dispose();
    this.readback.forgetGpu();
  }

  dispose(): void {
    this.renderer.domElement.removeEventListener('webglcontextlost', this.tellOfLoss);
    for (const part of [this.shaders, this.depthMaterials, this.readback, this.takeover]) part.dispose();
  }

  private readonly tellOfLoss = (): void => this.onLost();
}
