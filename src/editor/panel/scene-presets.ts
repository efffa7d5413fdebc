// The built-in sun presets, fitted to a scene.

import type { Light, Object3D } from 'three';
import { entitiesIn } from '../../level/entities.js';
import { maxExposureFor } from '../../level/exposure.js';
import { kindOf } from '../../light/describe.js';
import { SUN_PRESETS } from '../../light/sun-looks.js';
import { brightnessOf } from '../../light/tuning.js';
import type { SunLook } from '../../scene/tags.js';

/** What the presets were made to suit. */
const USUAL_LAMP_CANDELA = 400;
const USUAL_SAFE_LUX = 10;

export function medianLampCandela(scene: Object3D): number {
  const lamps = entitiesIn(scene).filter((entity) => kindOf(entity)?.unit === 'candela');
  const candelas = lamps.map((lamp) => brightnessOf(lamp as Light)).sort((a, b) => a - b);
  return candelas[(candelas.length - 1) >> 1] ?? 0;
}

/**
 * They are brighter among bright lamps, so that night does not burn those out.
 * @param safeLux A level's. They are then brighter for a high one too, and never show deadly light as lit.
 */
export function presetsFor(lampCandela: number, safeLux?: number): Record<string, SunLook> {
  const forLamps = Number(Math.max(1, lampCandela / USUAL_LAMP_CANDELA).toPrecision(1));
  const times = Math.max(forLamps, (safeLux ?? 0) / USUAL_SAFE_LUX);
  const scaled = (look: SunLook): SunLook => ({
    ...look,
    lux: look.lux * times,
    skyLux: look.skyLux * times,
    exposure: Math.min(look.exposure / times, safeLux ? maxExposureFor(safeLux) : Infinity),
  });
  return Object.fromEntries(Object.entries(SUN_PRESETS).map(([name, look]) => [name, scaled(look)]));
}
