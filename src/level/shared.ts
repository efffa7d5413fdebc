// What `gloam/level` exports on every platform.

export type { ToxinVolume } from '../toxin/volume.js';
export { LEVEL_FORMAT_VERSION } from './extras.js';
export type { Level, Spawn } from './level.js';
export { LevelError } from './level-error.js';
export { applyLightSettings, type LightSettings, lightSettingsOf } from './light-settings.js';
export { LEVEL_LIMITS } from './limits.js';
export type { LevelSource, LoadOptions } from './load.js';
export { type SaveOptions, saveLevel } from './save/save.js';
