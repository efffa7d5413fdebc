import {
  type Camera,
  ColorManagement,
  type IUniform,
  Matrix3,
  Matrix4,
  NoToneMapping,
  SRGBTransfer,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { NO_BOUNCE } from '../lights/bounce-texture.js';
import { MAX_FLOAT_NITS, maxNitsOf } from './radiance-limit.js';

const toView = new Matrix3();
const unproject = new Matrix4();

/** What the patched shaders read. Each view of each `Lighting` has its own. */
export class FrameValues {
  /** The one that is drawing. */
  camera: Camera | undefined;
  gloamHasLights = false;
  gloamHasFog = false;
  /** The drawing camera, in the frame's space. */
  readonly gloamEye = new Vector3();
  /** Where the frame's space lies in the world. */
  readonly gloamOrigin = new Vector3();
  readonly gloamToClip = new Matrix4();
  /** Dotted with a point and 1, it gives the depth beyond the near plane. */
  readonly gloamDepthPlane = new Vector4();
  gloamSlicesPerOctave = 1;
  readonly gloamFour = 4;
  gloamLights: Texture | null = null;
  /** The texel of that table where the clusters' lists start. */
  gloamListsAt = 0;
  gloamFilters: Texture | null = null;
  gloamAtlas: Texture | null = null;
  /** Ambient and hemisphere lights together give `gloamFill + gloamFillSlope * normal`. */
  readonly gloamFill = new Vector3();
  readonly gloamFillSlope = new Matrix3();
  /** The ambient lights' part of `gloamFill`. */
  readonly gloamAmbient = new Vector3();
  /** What is left of the fill within the bounce's bounds. */
  readonly gloamShelteredFill = new Vector3();
  readonly gloamShelteredFillSlope = new Matrix3();
  /** BOUNCE_GLSL says what these hold. */
  gloamHasBounce = false;
  gloamBounceTable: Texture = NO_BOUNCE;
  readonly gloamBounceStarts = new Vector4();
  readonly gloamBounceBricks = new Vector3();
  readonly gloamBounceGrid = new Vector4();
  readonly gloamBounceMin = new Vector3();
  readonly gloamBounceMax = new Vector3();
  gloamIsBounceAlone = false;
  gloamIsEnvironmentMeasured = true;
  gloamFog: Texture | null = null;
  readonly gloamFogSize = new Vector2();
  /** One step of the output's bytes, or 0 where it has none. */
  gloamDither = 0;

  private readonly isCanvasMultisampled: boolean;

  constructor(private readonly renderer?: WebGLRenderer) {
    this.isCanvasMultisampled = renderer?.getContextAttributes()?.antialias !== false;
  }

  get gloamIsMultisampled(): boolean {
    const target = this.renderer?.getRenderTarget();
    return target ? target.samples > 0 : this.isCanvasMultisampled;
  }

  get gloamToView(): Matrix3 {
    return this.camera ? toView.setFromMatrix4(this.camera.matrixWorldInverse) : toView.identity();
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

  get gloamExposure(): number {
    return this.renderer?.toneMappingExposure ?? 1;
  }

  /** It is asked for each material, as three draws what lies behind glass to a target of its own, in the midst of a render. */
  get gloamMaxNits(): number {
    return this.renderer ? maxNitsOf(this.renderer) : MAX_FLOAT_NITS;
  }
}

const IDLE = new FrameValues();
let current = IDLE;
const NAMES = [IDLE, FrameValues.prototype]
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
  Object.fromEntries((NAMES as (keyof FrameValues)[]).map((name) => [name, () => current[name]])),
);

/** Returns those that were in use. */
export function useValues(values: FrameValues = IDLE): FrameValues {
  const before = current;
  current = values;
  return before;
}
