export type { Fog, FogOptions } from './fog/fog.js';
export type { Motes, MotesOptions } from './fog/motes.js';
export { FootprintHelper } from './helpers/footprint-helper.js';
export { ReachHelper } from './helpers/reach-helper.js';
export { ToxinHelper, type ToxinView } from './helpers/toxin-helper.js';
export { Lighting, type LightingOptions, type LightingStats } from './lighting.js';
export { type Quality, suitedQuality } from './quality.js';
