import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  Mesh,
  type ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';

export const FULL_SCREEN_VERTEX_GLSL = 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }';

/** One triangle that covers the picture. */
export function fullScreenTriangle(): BufferGeometry {
  return new BufferGeometry().setAttribute(
    'position',
    new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3),
  );
}

class FlatCamera extends Camera {
  /** three calls this on a camera when the renderer's depth is reversed. */
  updateProjectionMatrix(): void {}
}

/** Runs Gloam's own passes on the user's renderer, and leaves it as it found it. */
export class Offscreen {
  private readonly screen = Object.assign(new Mesh(fullScreenTriangle()), { frustumCulled: false });
  private readonly camera = new FlatCamera();

  constructor(readonly renderer: WebGLRenderer) {}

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

  /** Call within `borrow`. */
  pass(material: ShaderMaterial, target: WebGLRenderTarget, layer = 0): void {
    // The user may have asked the renderer for mediump, which on a phone is a half float.
    material.precision = 'highp';
    this.screen.material = material;
    this.renderer.setRenderTarget(target, layer);
    this.renderer.render(this.screen, this.camera);
  }

  /** Within its scissor, to a grey with an alpha of 0. Call within `borrow`. */
  clear(target: WebGLRenderTarget, grey: number): void {
    const { renderer } = this;
    const { color } = renderer.state.buffers;
    renderer.setRenderTarget(target);
    color.setClear(grey, grey, grey, 0, false);
    color.setMask(true);
    renderer.clearColor();
    // This has three send its own clear colour again.
    renderer.setClearAlpha(renderer.getClearAlpha());
  }

  dispose(): void {
    this.screen.geometry.dispose();
  }
}
