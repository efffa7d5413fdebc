export { colorOfKelvin, kelvinOf } from './light/kelvin.js';
export { setIesProfile } from './light/set-ies-profile.js';
export { Sun } from './light/sun.js';
export { blendSunLooks, SUN_PRESETS } from './light/sun-looks.js';
export {
  type DarkEvent,
  type DarkRules,
  DEFAULT_DARK_RULES,
  darkRules,
  freshVitals,
  stepDark,
  type Vitals,
} from './meter/dark-damage.js';
export {
  type BodyReading,
  LightMeter,
  type LightMeterOptions,
  type QueryOptions,
  SAFETY_HEIGHT_METRES,
} from './meter/light-meter.js';
export type { Reading, ReadingSource } from './meter/reading.js';
export { type Brush, PaintStroke } from './paint/brush.js';
export { PaintedMaterial, type PaintedMaterialParameters } from './paint/painted-material.js';
export { type PaintWeights, paintWeights } from './paint/weights.js';
export { Picker, type PickerOptions, type PickFilter, type PickHit } from './pick/picker.js';
export type { PickCanvas } from './pick/pointer.js';
export type { RectLightSettings, SunLook } from './scene/tags.js';
export { Ticker, type TickerOptions } from './time/ticker.js';
export { Toxin, type ToxinOptions } from './toxin/toxin.js';
