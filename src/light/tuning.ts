// A light's output and shape, in the units that a lighting artist knows.
import { type DirectionalLight, type Light, MathUtils, type Object3D, type RectAreaLight, type SpotLight } from 'three';
import { kindOf } from './describe.js';
import { luminance } from './photometry.js';

/** A shadow is taken to fall this far from its caster, for three's own blur, which is the same everywhere. */
const USUAL_SHADOW_METRES = 1;
const MOST_BLUR_TEXELS = 8;
const wideningBySun = new WeakMap<Light, number>();

/** Lux, candela or nits, by its kind, as the meter reads it: the intensity times the colour's luminance. */
export function brightnessOf({ color, intensity }: Light): number {
  return intensity * luminance(color.r, color.g, color.b);
}

export function setBrightness(light: Light, brightness: number): void {
  const { r, g, b } = light.color;
  if (luminance(r, g, b) === 0 && brightness > 0) light.color.setRGB(1, 1, 1);
  light.intensity = brightness / (luminance(r, g, b) || 1);
}

/** The flux that leaves a lamp for each candela or nit, before any range or barn doors. 0 for other kinds. */
export function lumensPerBrightness(light: Light): number {
  const kind = kindOf(light);
  if (kind === 'point') return 4 * Math.PI;
  if (kind === 'rect') return Math.PI * (light as RectAreaLight).width * (light as RectAreaLight).height;
  if (kind !== 'spot') return 0;
  const { angle, penumbra } = light as SpotLight;
  // The edge is a smoothstep in the cosine, whose mean is a half.
  return Math.PI * (2 - Math.cos(angle) - Math.cos(angle * (1 - penumbra)));
}

/** Sets one of `userData.gloam`, or removes it. */
export function setTag(object: Object3D, key: string, value: unknown): void {
  const { [key]: _, ...tags } = object.userData.gloam ?? {};
  object.userData.gloam = value === undefined ? tags : { ...tags, [key]: structuredClone(value) };
  if (Object.keys(object.userData.gloam).length === 0) delete object.userData.gloam;
}

/** For `Lighting`, and as near as may be for three's own shadows. */
export function setShadowSoftness(sun: Light, degrees: number): void {
  setTag(sun, 'shadowSoftness', degrees || undefined);
  const { shadow } = sun as DirectionalLight;
  const texelMetres = (shadow.camera.right - shadow.camera.left) / shadow.mapSize.x || 0.02;
  const widening = Math.min(
    MOST_BLUR_TEXELS,
    (USUAL_SHADOW_METRES * Math.tan(degrees * MathUtils.DEG2RAD)) / texelMetres,
  );
  // A wider blur reaches over a surface's own slope, and speckles it unless the lookup is lifted as far.
  shadow.normalBias = Math.max(0, shadow.normalBias + (widening - (wideningBySun.get(sun) ?? 0)) * texelMetres);
  shadow.radius += widening - (wideningBySun.get(sun) ?? 0);
  wideningBySun.set(sun, widening);
}
