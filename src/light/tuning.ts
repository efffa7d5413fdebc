// A light's output and shape, in the units that a lighting artist knows.
import type { Light } from 'three';
import { Beam, isPatterned } from './beam.js';
import { describeLight, kindOf } from './describe.js';
import { Emitter } from './emitter.js';
import { isLampKind } from './light-kind.js';
import { luminance } from './photometry.js';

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
  if (!isLampKind(kind)) return 0;
  const emitter = new Emitter();
  light.updateWorldMatrix(true, true);
  const isBeam = describeLight(light, kind, emitter) === undefined && isPatterned(emitter);
  return isBeam ? new Beam(emitter).survey().lumensPerCandela : kind.lumensPerBrightness(light);
}
