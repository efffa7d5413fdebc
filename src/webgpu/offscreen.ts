import { context, uniform, vec4 } from 'three/tsl';
import {
  AlwaysDepth,
  type Camera,
  type DataTexture,
  Lighting,
  type Material,
  Mesh,
  NoBlending,
  type Object3D,
  type RenderTarget,
  WebGPUCoordinateSystem,
  type WebGPURenderer,
} from 'three/webgpu';
import { fullScreenTriangle, Offscreen, type Span } from '../gpu/offscreen.js';
import { coveringMaterial } from './bare-material.js';
import { RowUploader } from './row-uploader.js';

/** WebGPU clears a whole target or none of it, so this clears by drawing. */
export class WebGPUOffscreen extends Offscreen {
  private readonly settings = {
    autoClear: false,
    sortObjects: false,
    opaque: true,
    transparent: true,
    contextNode: context(),
    lighting: new Lighting(),
  };
  private readonly grey = uniform(0);
  private readonly greyWipe = Object.assign(coveringMaterial(vec4(this.grey, this.grey, this.grey, 0)), {
    blending: NoBlending,
    depthTest: false,
  });
  private readonly depthWipe: Mesh;
  private readonly uploader: RowUploader;

  constructor(readonly renderer: WebGPURenderer) {
    super();
    const wipe = coveringMaterial(vec4(0), this.isDepthReversed);
    this.depthWipe = new Mesh(fullScreenTriangle(), Object.assign(wipe, { depthFunc: AlwaysDepth, colorWrite: false }));
    this.depthWipe.frustumCulled = false;
    this.depthWipe.layers.enableAll();
    this.uploader = new RowUploader(renderer);
  }

  get isDepthReversed(): boolean {
    return this.renderer.reversedDepthBuffer;
  }

  get isDepthFromZero(): boolean {
    return this.isDepthReversed || this.renderer.coordinateSystem === WebGPUCoordinateSystem;
  }

  borrow(work: () => void): void {
    const { renderer } = this;
    const { autoClear, sortObjects, opaque, transparent, contextNode, lighting } = renderer;
    const [target, face, mipmap, mrt, renderObject, usesXr] = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
      renderer.getMRT(),
      renderer.getRenderObjectFunction(),
      renderer.xr.enabled,
    ];
    Object.assign(renderer, this.settings).setMRT(null);
    renderer.setRenderObjectFunction(null);
    renderer.xr.enabled = false;
    try {
      work();
    } finally {
      Object.assign(renderer, { autoClear, sortObjects, opaque, transparent, contextNode, lighting }).setMRT(mrt);
      renderer.setRenderObjectFunction(renderObject);
      renderer.xr.enabled = usesXr;
      renderer.setRenderTarget(target, face, mipmap);
    }
  }

  draw(root: Object3D, camera: Camera, target: RenderTarget, layer = 0): void {
    // This renderer counts rows from the top.
    const turnOver = (): void => {
      for (const rect of [target.viewport, target.scissor]) rect.y = target.height - rect.y - rect.height;
    };
    turnOver();
    try {
      this.renderer.setRenderTarget(target, layer);
      this.renderer.render(root, camera);
    } finally {
      turnOver();
    }
  }

  drawAfresh(root: Object3D, camera: Camera, target: RenderTarget): void {
    const { children } = root;
    root.children = [this.depthWipe, ...children];
    try {
      this.draw(root, camera, target);
    } finally {
      root.children = children;
    }
  }

  clear(target: RenderTarget, grey: number): void {
    this.grey.value = grey;
    this.pass(this.greyWipe, target);
  }

  upload(texture: DataTexture, spans?: readonly Span[]): void {
    if (spans && this.uploader.send(texture, spans)) return;
    texture.needsUpdate = true;
    this.renderer.initTexture(texture);
  }

  override dispose(): void {
    super.dispose();
    const { geometry, material } = this.depthWipe;
    for (const part of [this.greyWipe, geometry, material as Material, this.uploader]) part.dispose();
  }
}
