export * from './functions.js';
export * from './materials.js';
export * from './passes.js';
