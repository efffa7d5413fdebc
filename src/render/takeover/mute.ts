import type { Layers, Light } from 'three';
import { Override } from '../../gpu/override.js';

/**
 * Hides a light from three's renderer, which collects those that pass its camera's layer test.
 * No property of the light changes, so the meter, `clone()` and exporters see it as it was.
 */
export function mute(light: Light): Override<Layers, 'test'> {
  return new Override(light.layers, 'test', () => () => false);
}
