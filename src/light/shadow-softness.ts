// The angle by which a sun's drawn shadows spread, on their lit side only. It changes no reading.

import { type DirectionalLight, type Light, MathUtils } from 'three';
import { lightTag, MAX_SHADOW_SOFTNESS_DEGREES } from '../scene/tags.js';

const softnessTag = lightTag('shadowSoftness', 0);
/** A shadow is taken to fall this far from its caster, for three's own blur, which is the same everywhere. */
const USUAL_SHADOW_METRES = 1;
const MAX_BLUR_TEXELS = 8;
const wideningBySun = new WeakMap<Light, number>();

export function shadowSoftnessDegreesOf(sun: Light): number {
  return MathUtils.clamp(Number(softnessTag.read(sun)) || 0, 0, MAX_SHADOW_SOFTNESS_DEGREES);
}

/** For `Lighting`, and as near as may be for three's own shadows. */
export function setShadowSoftness(sun: Light, degrees: number): void {
  if (degrees === shadowSoftnessDegreesOf(sun)) return;
  softnessTag.write(sun, degrees || 0);
  const { shadow } = sun as DirectionalLight;
  const texelMetres = (shadow.camera.right - shadow.camera.left) / shadow.mapSize.x || 0.02;
  const widening = Math.min(
    MAX_BLUR_TEXELS,
    (USUAL_SHADOW_METRES * Math.tan(degrees * MathUtils.DEG2RAD)) / texelMetres,
  );
  // A wider blur reaches over a surface's own slope, and speckles it unless the lookup is lifted as far.
  shadow.normalBias = Math.max(0, shadow.normalBias + (widening - (wideningBySun.get(sun) ?? 0)) * texelMetres);
  shadow.radius += widening - (wideningBySun.get(sun) ?? 0);
  wideningBySun.set(sun, widening);
}
