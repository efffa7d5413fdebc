import type { Light, Object3D } from 'three';
import { WORLD_LIMIT_METRES } from '../options/checks.js';
import type { Emitter } from './emitter.js';
import { ambient } from './kinds/ambient.js';
import { directional } from './kinds/directional.js';
import { hemisphere } from './kinds/hemisphere.js';
import { point } from './kinds/point.js';
import { rect } from './kinds/rect.js';
import { spot } from './kinds/spot.js';
import type { LightKind, LightKindName } from './light-kind.js';
import { nodeColorOf } from './light-nodes.js';

export const LIGHT_KINDS: Readonly<Record<LightKindName, LightKind>> = {
  point,
  spot,
  rect,
  directional,
  ambient,
  hemisphere,
};

const MAX_BRIGHTNESS = 1e30;

/** Undefined for what is no light, and for a kind of light that Gloam has no law for. */
export function kindOf(object: Object3D): LightKind | undefined {
  if (!(object as Light).isLight) return undefined;
  return Object.values(LIGHT_KINDS).find(({ flags }) => flags.some((flag) => flag in object));
}

/**
 * Fills an emitter from a light whose world matrix is current.
 * Returns what is wrong with the light, if it cannot be modelled.
 */
export function describeLight(light: Light, kind: LightKind, out: Emitter): string | undefined {
  const world = light.matrixWorld.elements;
  const { color, position } = out;
  out.reset(light, kind);
  color.r = light.color.r * light.intensity;
  color.g = light.color.g * light.intensity;
  color.b = light.color.b * light.intensity;
  if ('colorNode' in light) color.copy(nodeColorOf(light) ?? color);
  const { brightness } = out;
  if (!(brightness >= 0 && brightness < MAX_BRIGHTNESS))
    return 'its intensity or colour is negative, huge or not a number';
  position.x = world[12];
  position.y = world[13];
  position.z = world[14];
  if (!(position.manhattanLength() <= WORLD_LIMIT_METRES)) return 'its position is too far away or not a number';
  return kind.describe(light, out);
}
