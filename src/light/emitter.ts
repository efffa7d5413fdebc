import { Color, type Light, type LightShadow, type Texture, Vector3 } from 'three';
import type { Texels } from '../scene/texels.js';
import type { LightKind } from './light-kind.js';
import { luminance } from './photometry.js';
import type { Profile } from './profile.js';

/** In place of a cone's cosine. No cosine is as low, so every direction lies inside. */
export const NO_CONE = -2;

/**
 * Every number of a light's shape, with its value for a kind that has no use for it. A number that is listed here is
 * reset, copied and compared, so fog and shadows follow it.
 */
const SHAPE_DEFAULTS = {
  rangeMetres: Infinity,
  decay: 0,
  /** Of the cone that holds all its light. */
  cosOuter: NO_CONE,
  cosInner: NO_CONE,
  /** Of the source, along `right` and `up`. */
  halfWidthMetres: 0,
  halfHeightMetres: 0,
  /** How far ahead the barn doors' mouth lies, or 0 with no doors. */
  doorDepthMetres: 0,
  /** How much larger than the panel the mouth is, on each side. */
  doorFlareMetres: 0,
  /** The frustum that its cookie fills: the tangents along `right` and `up`, and its depths. */
  cookieTangentX: 0,
  cookieTangentY: 0,
  cookieNearMetres: 0,
  cookieFarMetres: 0,
  /** The share of the light that its shadows let through: 1 − `shadow.intensity`. */
  shadowLeak: 0,
  /** The layers whose meshes shadow it, as a mask, or 0 for those of the camera or the meter. */
  casterLayers: 0,
};

const DEFAULT_SHAPE = Float64Array.from(Object.values(SHAPE_DEFAULTS));

/** The numbers lie in one array, so that a frame's comparisons are a plain loop. Each also has its name. */
class PackedShape {
  readonly shape = DEFAULT_SHAPE.slice();

  static {
    for (const [index, name] of Object.keys(SHAPE_DEFAULTS).entries()) {
      Object.defineProperty(PackedShape.prototype, name, {
        get(this: PackedShape): number {
          return this.shape[index];
        },
        set(this: PackedShape, value: number): void {
          this.shape[index] = value;
        },
      });
    }
  }
}

/** A light in world space, as the meter and the picture both understand it. `describeLight` or `copy` fills it. */
export class Emitter extends (PackedShape as new () => PackedShape & typeof SHAPE_DEFAULTS) {
  light!: Light;
  kind!: LightKind;
  castsShadow = false;
  cookie: Texture | undefined = undefined;
  /** Only after `readCookie`. A cookie with none is black. */
  cookieTexels: Texels | undefined = undefined;
  profile: Profile | undefined = undefined;
  readonly position = new Vector3();
  /** The unit direction that the light travels in, or zero. A hemisphere's runs from sky to ground. */
  readonly forward = new Vector3();
  /** Unit directions across `forward`, or zero for a light that has no roll. */
  readonly right = new Vector3();
  readonly up = new Vector3();
  /** Linear colour times intensity. */
  readonly color = new Color();
  readonly groundColor = new Color();

  /** The luminance of `color`, in its kind's unit. */
  get brightness(): number {
    const { r, g, b } = this.color;
    return luminance(r, g, b);
  }

  /** Whether it gives no light at all. */
  get isDark(): boolean {
    const { r, g, b } = this.groundColor;
    return this.brightness === 0 && luminance(r, g, b) === 0;
  }

  /** Leaves only `color` and `position` as they were. */
  reset(light: Light, kind: LightKind): void {
    const { shape } = this;
    this.light = light;
    this.kind = kind;
    this.castsShadow = light.castShadow && kind.source !== 'fill';
    this.cookie = this.cookieTexels = this.profile = undefined;
    for (let i = 0; i < shape.length; i++) shape[i] = DEFAULT_SHAPE[i];
    // three takes a shadow camera's own layers once they are more than the default.
    const { shadow } = light as { shadow?: LightShadow };
    const mask = shadow?.camera.layers.mask ?? 0;
    if ((mask & ~1) !== 0) this.casterLayers = mask;
    if (this.castsShadow && shadow && shadow.intensity < 1) this.shadowLeak = 1 - Math.max(0, shadow.intensity);
    this.forward.set(0, 0, 0);
    this.right.set(0, 0, 0);
    this.up.set(0, 0, 0);
    this.groundColor.r = this.groundColor.g = this.groundColor.b = 0;
  }

  /** Whether both light the same places in the same proportions, whatever their colours. */
  hasShapeOf(other: Emitter): boolean {
    const { shape } = this;
    for (let i = 0; i < shape.length; i++) if (shape[i] !== other.shape[i]) return false;
    return (
      this.kind === other.kind &&
      this.castsShadow === other.castsShadow &&
      this.cookie === other.cookie &&
      this.cookieTexels === other.cookieTexels &&
      this.profile === other.profile &&
      this.position.equals(other.position) &&
      this.forward.equals(other.forward) &&
      this.right.equals(other.right)
    );
  }

  hasColorOf(other: Emitter): boolean {
    return this.color.equals(other.color) && this.groundColor.equals(other.groundColor);
  }

  copy(other: Emitter): this {
    this.light = other.light;
    this.kind = other.kind;
    this.castsShadow = other.castsShadow;
    this.cookie = other.cookie;
    this.cookieTexels = other.cookieTexels;
    this.profile = other.profile;
    for (let i = 0; i < this.shape.length; i++) this.shape[i] = other.shape[i];
    this.position.copy(other.position);
    this.forward.copy(other.forward);
    this.right.copy(other.right);
    this.up.copy(other.up);
    this.color.copy(other.color);
    this.groundColor.copy(other.groundColor);
    return this;
  }

  clone(): Emitter {
    return new Emitter().copy(this);
  }
}
