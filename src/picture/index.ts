// What `gloam/render` and `gloam/webgpu` both export.
export type { BaseLighting, LightingOptions } from './base-lighting.js';
export type { Fog, FogOptions } from './fog/fog.js';
export type { Haze, HazeOptions } from './fog/haze.js';
export type { Motes, MotesOptions } from './fog/motes.js';
export { FootprintHelper } from './helpers/footprint-helper.js';
export { ReachHelper } from './helpers/reach-helper.js';
export { ToxinHelper, type ToxinView } from './helpers/toxin-helper.js';
export { type ShownWatcher, WatcherHelper, type WatcherHelperOptions } from './helpers/watcher-helper.js';
export type { LightingStats } from './plan/frame-planner.js';
export type { Quality } from './quality.js';
