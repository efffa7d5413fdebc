export { Bounce, type BouncePrepareOptions } from './bounce/bounce.js';
export type { BounceOptions } from './bounce/bounce-options.js';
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
export type { CastHit } from './rays/cast-hit.js';
export { Gloam, type GloamOptions, type GloamSettings } from './runtime/gloam.js';
export type { AnyLighting, ToxinEffect, ToxinEffects } from './runtime/renderer-port.js';
export type { RectLightSettings, SunLook } from './scene/tags.js';
export { DEFAULT_WATCHER_RULES, type WatcherRules, watcherRules } from './stealth/rules.js';
export { type BeamOptions, type BeamSighting, seeBeam, traceBeam } from './stealth/see-beam.js';
export { type BodySighting, seeBody, type UprightBody } from './stealth/see-body.js';
export type { LightSpot } from './stealth/spots.js';
export { stepWatcher } from './stealth/step-watcher.js';
export { type View, viewOf } from './stealth/view.js';
export { WatchedLamps } from './stealth/watched-lamps.js';
export {
  type AwarenessLevel,
  freshWatcher,
  type LampSighting,
  type Lead,
  type Seen,
  type Sighting,
  type Watcher,
  type WatcherEvent,
} from './stealth/watcher.js';
export { Ticker, type TickerOptions } from './time/ticker.js';
export { Toxin, type ToxinOptions } from './toxin/toxin.js';
