import { type Camera, Matrix3, Matrix4, type Texture, Vector2, Vector3, Vector4 } from 'three';
import type { AnyRenderer } from '../gpu/offscreen.js';
import { NO_BOUNCE } from './lights/bounce-texture.js';
import { MAX_FLOAT_NITS, maxNitsOf } from './radiance-limit.js';

const toView = new Matrix3();

/** The uniforms that the shading reads. Each view of each `Lighting` has its own. */
export abstract class FrameValues {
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

  protected abstract readonly renderer: AnyRenderer | undefined;
  abstract get gloamIsMultisampled(): boolean;
  /** One step of the bytes that the picture ends up in, or 0 where it has none. */
  abstract readonly gloamDither: number;

  get gloamToView(): Matrix3 {
    return this.camera ? toView.setFromMatrix4(this.camera.matrixWorldInverse) : toView.identity();
  }

  get gloamExposure(): number {
    return this.renderer?.toneMappingExposure ?? 1;
  }

  /** It is asked for each material, as three draws what lies behind glass to a target of its own, in the midst of a render. */
  get gloamMaxNits(): number {
    return this.renderer ? maxNitsOf(this.renderer) : MAX_FLOAT_NITS;
  }
}
