import type { Camera, Material, Mesh, Object3D, RenderTarget, Scene, Vector2, WebGPURenderer } from 'three/webgpu';
import { Vector4 } from 'three/webgpu';
import { isPainted } from '../paint/description.js';
import type { Backend } from '../picture/backend.js';
import type { FrameValues } from '../picture/frame-values.js';
import { Readback } from '../picture/readback/readback.js';
import { bitmapFlippers } from '../scene/texels.js';
import { compile, type RenderState } from './compile.js';
import { WebGPUDepthMaterials } from './depth-materials.js';
import { GloamLightsNode, InterimLightsNode } from './lights/lights-node.js';
import { giveSceneBack, isSceneTaken, lightScene } from './lights/scene-lighting.js';
import { DeviceWatch } from './loss/device-watch.js';
import { WebGPUOffscreen } from './offscreen.js';
import { drawInPictureAlone } from './overlays.js';
import { Painter } from './paint/painter.js';
import { Bundles } from './refresh.js';
import { SceneContext } from './scene-context.js';
import { WebGPUShaders } from './shaders.js';
import { Shading } from './shading.js';
import { TextureLimit } from './texture-limit.js';
import { WebGPUTextureReader } from './texture-reader.js';
import type { WebGPUValues } from './values.js';

export class WebGPUBackend implements Backend {
  readonly offscreen: WebGPUOffscreen;
  readonly shaders: WebGPUShaders;
  readonly depthMaterials: WebGPUDepthMaterials;
  readonly features = {
    needFog: false,
    needBounce: false,
    addBounce(): void {
      this.needBounce = true;
    },
  };
  readonly readback: Readback;
  readonly context: SceneContext;
  onLost = (): void => {};

  private readonly shading: Shading;
  private readonly device: DeviceWatch;
  private readonly bundles: Bundles;
  private readonly painter: Painter;
  private readonly lights: GloamLightsNode;
  private readonly interimLights = new InterimLightsNode();
  /** What the scene was last rendered with. A shader depends on it. */
  private lastRender: Omit<RenderState, 'target'>;
  private lighting: WebGPURenderer['lighting'];

  constructor(
    private readonly renderer: WebGPURenderer,
    private readonly scene: Scene,
    readonly warn: (message: string) => void,
  ) {
    this.shading = new Shading(renderer);
    this.offscreen = new WebGPUOffscreen(renderer);
    this.shaders = new WebGPUShaders(this.shading);
    this.depthMaterials = new WebGPUDepthMaterials(this.shading);
    this.context = new SceneContext(
      scene,
      this.shading,
      this.features,
      new TextureLimit(renderer, this.features, warn),
    );
    this.bundles = new Bundles(scene, this.shading);
    this.lights = new GloamLightsNode(this.shading, this.features);
    this.readback = new Readback(renderer, new WebGPUTextureReader(this.offscreen), scene);
    this.painter = Painter.of(renderer);
    this.lastRender = { contextNode: renderer.contextNode, mrt: renderer.getMRT() };
    this.awaitUpdate();
    this.lighting = renderer.lighting;
    this.device = DeviceWatch.of(renderer);
    this.device.add(this);
    bitmapFlippers.add(this);
  }

  get isLost(): boolean {
    return this.device.isLost;
  }

  visit(object: Object3D): void {
    this.bundles.visit(object);
  }

  finishWalk(): void {
    this.bundles.finishWalk();
    lightScene(this.renderer, this.scene, this.lights);
    this.lighting = this.renderer.lighting;
  }

  adopt(object: Object3D): void {
    const { material } = object as Partial<Mesh>;
    if (Array.isArray(material)) for (const each of material) each && this.adoptMaterial(object, each);
    else if (material) this.adoptMaterial(object, material);
  }

  createValues(): FrameValues {
    return this.shading.createValues();
  }

  useValues(values?: FrameValues): FrameValues | undefined {
    const before = this.shading.inUse;
    this.shading.inUse = values as WebGPUValues | undefined;
    return before;
  }

  viewportSize(out: Vector2): Vector2 {
    const { renderer } = this;
    const { width, height } =
      renderer.getRenderTarget()?.viewport ??
      renderer.getViewport(new Vector4()).multiplyScalar(renderer.getPixelRatio());
    return out.set(width, height);
  }

  enterScene(overlays: readonly Object3D[]): () => void {
    const { renderer } = this;
    for (const overlay of overlays) drawInPictureAlone(overlay, renderer);
    const { contextNode } = renderer;
    const ours = this.context.around(contextNode);
    if (ours !== contextNode) this.lastRender = { contextNode, mrt: renderer.getMRT() };
    renderer.contextNode = ours;
    this.bundles.follow(`${ours.id} ${this.features.needBounce} ${this.painter.renewals}`);
    return () => {
      if (renderer.contextNode === ours) renderer.contextNode = contextNode;
    };
  }

  compile(roots: readonly Object3D[], camera: Camera, target: RenderTarget | null): Promise<unknown> {
    const { renderer, lastRender, lighting } = this;
    renderer.lighting = lighting;
    const contextNode = this.context.around(lastRender.contextNode);
    return compile(renderer, { contextNode, mrt: lastRender.mrt, target }, roots, camera, this.scene);
  }

  forgetGpu(): void {
    giveSceneBack(this.renderer, this.scene, this.lights);
    for (const part of [this.shaders, this.depthMaterials, this.shading, this.lights, this.bundles]) part.dispose();
    this.readback.forgetGpu();
    this.awaitUpdate();
  }

  dispose(): void {
    this.forgetGpu();
    giveSceneBack(this.renderer, this.scene, this.interimLights);
    this.interimLights.dispose();
    this.readback.dispose();
    this.device.remove(this);
    bitmapFlippers.delete(this);
  }

  /** React's strict mode makes a second Lighting for a scene, which must not take it from the first. */
  private awaitUpdate(): void {
    if (!isSceneTaken(this.renderer, this.scene)) lightScene(this.renderer, this.scene, this.interimLights);
  }

  private adoptMaterial(object: Object3D, material: Material): void {
    this.context.adopt(material);
    if (isPainted(material)) this.painter.adopt(object as Mesh, material);
  }
}
