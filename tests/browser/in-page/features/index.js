import { BLOCKERS } from './blockers.js';
import { DIFFUSE } from './diffuse.js';
import { LAMPS } from './lights.js';
import { SHADERS } from './shaders.js';

/**
 * Each row builds what stands over a white floor 8 m square, and may be async. It is given `{ scene, floor, camera,
 * renderer }`, and returns:
 * - `objects`, for the scene;
 * - `stock: false`, where stock three.js is no reference;
 * - `beforeMeasuring(meter)`, where the meter needs to be told something.
 */
export const FEATURES = { ...BLOCKERS, ...LAMPS, ...DIFFUSE, ...SHADERS };

/** A seeded scene has one row from each of these lists. */
export const MIXERS = [BLOCKERS, BLOCKERS, LAMPS, DIFFUSE].map(Object.keys);

/** WebGPURenderer takes no GLSL. The tests of node materials hold what it has in their place. */
export const isOnlyForWebGL = (name) => /^a (?:raw )?shader|custom depth|derives its own|probe grid/.test(name);
