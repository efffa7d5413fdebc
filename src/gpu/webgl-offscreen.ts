import type { Camera, DataTexture, Object3D, RenderTarget, WebGLRenderer, WebGLRenderTarget } from 'three';
import { Offscreen, type Span } from './offscreen.js';

export const FULL_SCREEN_VERTEX_GLSL = 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }';

export class WebGLOffscreen extends Offscreen {
  constructor(readonly renderer: WebGLRenderer) {
    super();
  }

  get isDepthReversed(): boolean {
    return this.renderer.state.buffers.depth.getReversed();
  }

  get isDepthFromZero(): boolean {
    return this.isDepthReversed;
  }

  borrow(work: () => void): void {
    const { renderer } = this;
    const { autoClear, sortObjects } = renderer;
    const [target, face, mipmap, usesXr] = [
      renderer.getRenderTarget(),
      renderer.getActiveCubeFace(),
      renderer.getActiveMipmapLevel(),
      renderer.xr.enabled,
    ];
    Object.assign(renderer, { autoClear: false, sortObjects: false });
    renderer.xr.enabled = false;
    try {
      work();
    } finally {
      Object.assign(renderer, { autoClear, sortObjects });
      renderer.xr.enabled = usesXr;
      renderer.setRenderTarget(target, face, mipmap);
    }
  }

  draw(root: Object3D, camera: Camera, target: RenderTarget, layer = 0): void {
    this.aimAt(target, layer);
    this.renderer.render(root, camera);
  }

  drawAfresh(root: Object3D, camera: Camera, target: RenderTarget): void {
    const { renderer } = this;
    this.aimAt(target);
    renderer.state.buffers.depth.setMask(true);
    renderer.clearDepth();
    if (root.children.length > 0) renderer.render(root, camera);
  }

  clear(target: RenderTarget, grey: number): void {
    const { renderer } = this;
    const { color } = renderer.state.buffers;
    this.aimAt(target);
    color.setClear(grey, grey, grey, 0, false);
    color.setMask(true);
    renderer.clearColor();
    // This has three send its own clear colour again.
    renderer.setClearAlpha(renderer.getClearAlpha());
  }

  upload(texture: DataTexture, spans?: readonly Span[]): void {
    if (spans?.length === 0) return;
    for (const [start, end] of spans ?? []) texture.addUpdateRange(start, end - start);
    texture.needsUpdate = true;
    this.renderer.initTexture(texture);
  }

  private aimAt(target: RenderTarget, layer = 0): void {
    this.renderer.setRenderTarget(target as WebGLRenderTarget, layer);
  }
}
