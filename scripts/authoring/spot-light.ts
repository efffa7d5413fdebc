import { type SpotLight, Vector3 } from 'three';
import type { Triple } from '../../games/shared/art/kit.js';
import { NodeSpotLight } from '../../src/light/node-lights.js';
import { setBrightness } from '../../src/light/tuning.js';
import { placed } from './nodes.js';

/** A spot light that turns with its node, aimed at a target. With a `decay` of 0 it has no falloff, and its candelas are lux. */
export function spotAt(
  name: string,
  place: Triple,
  target: Triple,
  color: number,
  candela: number,
  halfRadians: number,
  penumbra: number,
  rangeMetres: number,
  decay = 2,
): SpotLight {
  const light = placed(new NodeSpotLight(color, 1, rangeMetres, halfRadians, penumbra, decay), name, place);
  if (place[0] === target[0] && place[2] === target[2]) light.up.set(0, 0, -1);
  light.lookAt(new Vector3(...target));
  setBrightness(light, candela);
  if (decay !== 2) light.userData.gloam = { decay };
  return light;
}
