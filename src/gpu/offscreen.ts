import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  type DataTexture,
  type Material,
  Mesh,
  type Object3D,
  type RenderTarget,
  type Texture,
  type Vector2,
} from 'three';

/** What both of three's renderers have. */
export interface AnyRenderer {
  readonly domElement: { readonly width: number; readonly height: number };
  readonly toneMapping: number;
  readonly toneMappingExposure: number;
  getRenderTarget(): RenderTarget | null;
  getDrawingBufferSize(out: Vector2): Vector2;
  initTexture(texture: Texture): void;
}

/** From a first number of a texture's data, up to an end. It lies within one row. */
export type Span = readonly [start: number, end: number];

/** One triangle that covers the picture. */
export function fullScreenTriangle(): BufferGeometry {
  return new BufferGeometry().setAttribute(
    'position',
    new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3),
  );
}

class FlatCamera extends Camera {
  /** three calls this on a camera that is not yet in the renderer's conventions. */
  updateProjectionMatrix(): void {}
}

/**
 * Runs Gloam's own passes on the user's renderer, and leaves it as it found it. Draw only within `borrow`.
 * On either renderer, a target's viewport and scissor count from its bottom.
 */
export abstract class Offscreen {
  abstract readonly renderer: AnyRenderer;
  abstract readonly isDepthReversed: boolean;
  /** Whether clip space has its depths from 0 to 1, as in WebGPU or when they are reversed. If not, they start at -1. */
  abstract readonly isDepthFromZero: boolean;

  private readonly screen = Object.assign(new Mesh(fullScreenTriangle()), { frustumCulled: false });
  private readonly camera = new FlatCamera();

  abstract borrow(work: () => void): void;
  abstract draw(root: Object3D, camera: Camera, target: RenderTarget, layer?: number): void;
  /** As `draw`, after clearing the depth within the scissor. */
  abstract drawAfresh(root: Object3D, camera: Camera, target: RenderTarget): void;
  /** Within its scissor, to a grey with an alpha of 0. */
  abstract clear(target: RenderTarget, grey: number): void;
  /** Sends its numbers now: all of them, or only these spans of a texture that has been sent before. */
  abstract upload(texture: DataTexture, spans?: readonly Span[]): void;

  /** Covers the target's viewport with a material. */
  pass(material: Material, target: RenderTarget, layer = 0): void {
    // The user may have asked the renderer for mediump, which on a phone is a half float.
    material.precision = 'highp';
    this.screen.material = material;
    this.draw(this.screen, this.camera, target, layer);
  }

  dispose(): void {
    this.screen.geometry.dispose();
  }
}
