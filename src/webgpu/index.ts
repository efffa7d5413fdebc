export * from '../picture/index.js';
export { Lighting, suitedQuality } from './lighting.js';
