// Light for walls and vaults.
import { MathUtils, type SpotLight, Vector3 } from 'three';
import { shadowless } from '../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../scripts/authoring/spot-light.js';
import type { Triple } from '../../shared/art/kit.js';
import type { Works } from './works.js';

export interface WashOptions {
  readonly color: number;
  /** At its target, head on. */
  readonly lux: number;
  readonly halfDegrees: number;
  readonly rangeMetres: number;
  /** Default 0.6. */
  readonly penumbra?: number;
  readonly castsShadow?: boolean;
}

/** A wide accent that fades only as 1 / distance, so that one covers a wall. Keep its cone off the floor. */
export function wash(w: Works, name: string, place: Triple, target: Triple, options: WashOptions): SpotLight {
  const { color, lux, halfDegrees, rangeMetres, penumbra = 0.6, castsShadow = false } = options;
  const candela = lux * new Vector3(...place).distanceTo(new Vector3(...target));
  const radians = MathUtils.degToRad(halfDegrees);
  const light = spotAt(`Accent ${name}`, place, target, color, candela, radians, penumbra, rangeMetres, 1);
  return w.add(castsShadow ? light : shadowless(light));
}
