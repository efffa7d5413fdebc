import {
  ColorManagement,
  type IUniform,
  Matrix4,
  NoToneMapping,
  SRGBTransfer,
  UnsignedByteType,
  type WebGLRenderer,
} from 'three';
import { FrameValues } from '../../picture/frame-values.js';

const unproject = new Matrix4();

/** What the patched shaders read. */
export class WebGLValues extends FrameValues {
  gloamDither = 0;

  private readonly isCanvasMultisampled: boolean;

  constructor(protected readonly renderer: WebGLRenderer | undefined) {
    super();
    this.isCanvasMultisampled = renderer?.getContextAttributes()?.antialias !== false;
  }

  get gloamIsMultisampled(): boolean {
    const target = this.renderer?.getRenderTarget();
    return target ? target.samples > 0 : this.isCanvasMultisampled;
  }

  get gloamUnproject(): Matrix4 {
    return this.camera ? unproject.copy(this.camera.projectionMatrix).invert() : unproject.identity();
  }

  /** three tone maps and encodes only what it draws to the screen. */
  get gloamToneMapping(): number {
    return this.renderer?.getRenderTarget() === null ? this.renderer.toneMapping : NoToneMapping;
  }

  get gloamIsSrgb(): boolean {
    const { renderer } = this;
    return (
      renderer?.getRenderTarget() === null && ColorManagement.getTransfer(renderer.outputColorSpace) === SRGBTransfer
    );
  }

  /** Call as a render starts. Glass has three draw to a target of its own in the midst of one, which must not change this. */
  chooseDither(): void {
    const target = this.renderer?.getRenderTarget();
    this.gloamDither = !target || target.texture.type === UnsignedByteType ? 1 / 255 : 0;
  }
}

const IDLE = new WebGLValues(undefined);
let current = IDLE;
const NAMES = [IDLE, WebGLValues.prototype, FrameValues.prototype]
  .flatMap(Object.getOwnPropertyNames)
  .filter((name) => name.startsWith('gloam'));

/** Uniforms whose values are asked for each time that three sends them. */
export function liveUniforms(getters: Readonly<Record<string, () => unknown>>): Record<string, IUniform> {
  return Object.fromEntries(
    Object.entries(getters).map(([name, get]) => [
      name,
      Object.defineProperty({} as IUniform, 'value', { get, enumerable: true }),
    ]),
  );
}

/**
 * A material may be shared between scenes, each with its own `Lighting` or with none,
 * so its uniforms read whichever values belong to the scene that is being drawn.
 */
export const SHARED_UNIFORMS: Readonly<Record<string, IUniform>> = liveUniforms(
  Object.fromEntries((NAMES as (keyof WebGLValues)[]).map((name) => [name, () => current[name]])),
);

/** Returns those that were in use. */
export function useValues(values: WebGLValues = IDLE): WebGLValues {
  const before = current;
  current = values;
  return before;
}
