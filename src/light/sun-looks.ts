import { MathUtils } from 'three';
import type { SunLook } from '../scene/tags.js';

type Sunlight = [
  headingDegrees: number,
  elevationDegrees: number,
  lux: number,
  color: number[],
  softnessDegrees: number,
];

function look(sunlight: Sunlight, skyLux: number, skyColor: number[], exposure: number): SunLook {
  const [headingDegrees, elevationDegrees, lux, color, softnessDegrees] = sunlight;
  const unlit = { ambientColor: [1, 1, 1], ambientLux: 0, groundColor: [0.2, 0.17, 0.14] };
  return { headingDegrees, elevationDegrees, color, lux, softnessDegrees, ...unlit, skyColor, skyLux, exposure };
}

/**
 * Dawn, Noon, Overcast, Golden hour, Dusk and Moonlight. They are far dimmer than the real sky, so that lamps still
 * count: by day shade is safe at 10 lx, and at dusk it is not.
 */
export const SUN_PRESETS: Readonly<Record<string, SunLook>> = {
  Dawn: look([80, 9, 60, [1, 0.5, 0.3], 2], 7, [0.6, 0.6, 1], 0.11),
  Noon: look([170, 64, 400, [1, 0.94, 0.86], 0.5], 70, [0.55, 0.72, 1], 0.009),
  Overcast: look([200, 50, 40, [0.92, 0.95, 1], 10], 90, [0.85, 0.9, 1], 0.022),
  'Golden hour': look([255, 17, 160, [1, 0.6, 0.26], 1], 14, [0.5, 0.62, 1], 0.045),
  Dusk: look([285, 5, 22, [1, 0.26, 0.12], 3], 4, [0.42, 0.4, 1], 0.2),
  Moonlight: look([130, 42, 4, [0.55, 0.7, 1], 1], 0.7, [0.3, 0.42, 1], 0.25),
};

/**
 * Interpolates two looks by `amount`, from 0 to 1. The sun turns the short way round. Exposure is interpolated in stops,
 * and lux so that the picture brightens evenly, with no flash between night and day.
 */
export function blendSunLooks(from: SunLook, to: SunLook, amount: number): SunLook {
  const isWhole = (each: SunLook): boolean =>
    Object.keys(SUN_PRESETS.Noon).every((key) => each?.[key as keyof SunLook] !== undefined);
  if (!isWhole(from) || !isWhole(to) || !(amount >= 0 && amount <= 1))
    throw new RangeError('blendSunLooks needs two whole looks, such as presets, and then an amount from 0 to 1.');
  if (amount === 0 || amount === 1) return amount === 0 ? from : to;
  const mix = (a: number, b: number): number => MathUtils.lerp(a, b, amount);
  const exposure = from.exposure * (to.exposure / from.exposure) ** amount;
  const lux = (key: 'lux' | 'ambientLux' | 'skyLux'): number =>
    mix(from[key] * from.exposure, to[key] * to.exposure) / exposure;
  const color = (key: 'color' | 'ambientColor' | 'skyColor' | 'groundColor'): number[] =>
    from[key].map((part, i) => mix(part, to[key][i]));
  const turnDegrees = MathUtils.euclideanModulo(to.headingDegrees - from.headingDegrees + 180, 360) - 180;
  return {
    headingDegrees: MathUtils.euclideanModulo(from.headingDegrees + turnDegrees * amount, 360),
    elevationDegrees: mix(from.elevationDegrees, to.elevationDegrees),
    color: color('color'),
    lux: lux('lux'),
    softnessDegrees: mix(from.softnessDegrees, to.softnessDegrees),
    ambientColor: color('ambientColor'),
    ambientLux: lux('ambientLux'),
    skyColor: color('skyColor'),
    groundColor: color('groundColor'),
    skyLux: lux('skyLux'),
    exposure,
  };
}
