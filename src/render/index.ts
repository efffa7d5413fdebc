export type { Fog, FogOptions } from './fog/fog.js';
export type { Haze, HazeOptions } from './fog/haze.js';
export type { Motes, MotesOptions } from './fog/motes.js';
export { FootprintHelper } from './helpers/footprint-helper.js';
export { ReachHelper } from './helpers/reach-helper.js';
export { ToxinHelper, type ToxinView } from './helpers/toxin-helper.js';
export { Lighting, type LightingOptions } from './lighting.js';
export type { LightingStats } from './plan/frame-planner.js';
export { type Quality, suitedQuality } from './quality.js';
