export * from '../picture/index.js';
export { fogUpTo, illuminance, type LightNodes, lux, nodesFor } from './light-nodes.js';
export { Lighting, suitedQuality } from './lighting.js';
export { toxinDensity } from './toxin-node.js';
