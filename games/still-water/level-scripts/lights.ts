// The lights that the rules work. Their stone and bronze are handed in.
import { Group, type Object3D, PointLight, type SpotLight, Vector3 } from 'three';
import { markPart, type PartMarker, placed, shadowless } from '../../../scripts/authoring/nodes.js';
import { NodeSpotLight } from '../../../src/light/node-lights.js';
import { setBrightness } from '../../../src/light/tuning.js';
import type { Triple } from '../../shared/art/kit.js';
import { BEAM_METRES } from '../rules/light/mirror.js';
import type { Parts } from '../rules/parts.js';

export const asPart: PartMarker<Parts> = markPart;

export const FLAME_METRES = 1.3;
const LANTERN = { safeMetres: 3.3, rangeMetres: 4.3 };
/** A mirror's disc is centred at `faceMetres`. Nothing of it may stand above `topMetres`, where its light is read. */
export const MIRROR = { faceMetres: 2.6, topMetres: 3.3 };
const SHAFT = { heightMetres: 16, halfRadians: 0.085, lux: 130, color: 0xfff4dc };

export function flame(name: string, place: Triple, candela: number, rangeMetres: number): PointLight {
  const light = shadowless(placed(new PointLight(0xffb866, 1, rangeMetres), name, place));
  light.userData.gloam.decay = 1;
  setBrightness(light, candela);
  return light;
}

/**
 * @param model Its origin is the flame.
 * @param edgeLux What it must add to the sky, for its pool to reach the level's safe lux.
 */
export function lantern(name: string, [x, y, z]: Triple, model: Object3D, edgeLux = 5.4): PointLight {
  const { safeMetres, rangeMetres } = LANTERN;
  const metres = Math.hypot(safeMetres, FLAME_METRES - 0.25);
  const candela = (edgeLux * metres) / (1 - (metres / rangeMetres) ** 4) ** 2;
  const light = flame(name, [x, y + FLAME_METRES, z], candela, rangeMetres);
  return asPart(light, 'lantern', { flameMetres: FLAME_METRES }).add(model);
}

/** It has no falloff. */
function beam(name: string, from: Triple, to: Triple, halfRadians: number, rangeMetres: number): SpotLight {
  const light = placed(new NodeSpotLight(SHAFT.color, 1, rangeMetres, halfRadians, 0.2, 0), name, from);
  if (from[2] === to[2]) light.up.set(0, 0, -1);
  light.lookAt(new Vector3(...to));
  setBrightness(light, SHAFT.lux);
  light.userData.gloam = { decay: 0 };
  return light;
}

/**
 * The mirror, and the shaft of light that falls on it. Its beam lights the ground to about 13 m off, and the spill below that lights what is near.
 * Neither casts a shadow, as the one who strikes it stands in their way.
 * @param model Its origin is its foot, which is round and at most 0.5 m in radius, and it faces +Z. It keeps within 0.5 m of that way.
 */
export function mirror(name: string, foot: Triple, heading: number, model: Object3D, opensInWave?: number): Object3D[] {
  const [x, y, z] = foot;
  const shaft = beam(`${name} shaft`, [x, y + SHAFT.heightMetres, z], foot, SHAFT.halfRadians, 40);
  const node = placed(new Group(), name, foot).add(
    model,
    shadowless(beam(`${name} beam`, [0, MIRROR.faceMetres, 0.55], [0, 0.25, 6.4], 0.25, BEAM_METRES + 3)),
    shadowless(beam(`${name} spill`, [0, MIRROR.faceMetres, 0.55], [0, 0.25, 2.5], 0.4, 8)),
  );
  node.rotation.y = heading;
  return [asPart(node, 'mirror', { shaft: shaft.name, topMetres: MIRROR.topMetres, opensInWave }), shaft];
}
