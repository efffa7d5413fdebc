import { type IUniform, Matrix3, Matrix4, type Texture, Vector2, Vector3, Vector4, type WebGLRenderer } from 'three';
import { MAX_FLOAT_NITS, maxNitsOf } from './radiance-limit.js';

/** What the patched shaders read. Each `Lighting` has its own. */
export class FrameValues {
  gloamHasLights = false;
  gloamHasFog = false;
  /** The drawing camera, in the frame's space. */
  readonly gloamEye = new Vector3();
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
  gloamFog: Texture | null = null;
  readonly gloamFogSize = new Vector2();
  /** One step of the output's bytes, or 0 where it has none. */
  gloamDither = 0;

  constructor(private readonly renderer?: WebGLRenderer) {}

  /** It is asked for each material, as three draws what lies behind glass to a target of its own, in the midst of a render. */
  get gloamMaxNits(): number {
    return this.renderer ? maxNitsOf(this.renderer) : MAX_FLOAT_NITS;
  }
}

const IDLE = new FrameValues();
let current = IDLE;
const NAMES = [...Object.keys(IDLE).filter((name) => name.startsWith('gloam')), 'gloamMaxNits'];

/**
 * A material may be shared between scenes, each with its own `Lighting` or with none,
 * so its uniforms read whichever values belong to the scene that is being drawn.
 */
export const SHARED_UNIFORMS: Readonly<Record<string, IUniform>> = Object.fromEntries(
  (NAMES as (keyof FrameValues)[]).map((name) => [
    name,
    {
      get value(): unknown {
        return current[name];
      },
    },
  ]),
);

/** Returns those that were in use. */
export function useValues(values: FrameValues = IDLE): FrameValues {
  const before = current;
  current = values;
  return before;
}
