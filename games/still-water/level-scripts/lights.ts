// The lights that the rules work. Their stone and bronze are handed in.
import { Group, type Object3D, PointLight, type SpotLight } from 'three';
import { markPart, type PartMarker, placed, shadowless } from '../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../scripts/authoring/spot-light.js';
import { setBrightness } from '../../../src/light/tuning.js';
import type { Triple } from '../../shared/art/kit.js';
import { BEAM_METRES } from '../rules/light/mirror.js';
import type { Parts } from '../rules/parts.js';

export const asPart: PartMarker<Parts> = markPart;

export const FLAME_METRES = 1.3;
/** `edgeLux` is what it must add to the night, for its pool to reach the level's safe lux. */
const LANTERN = { safeMetres: 3.3, rangeMetres: 4.3, edgeLux: 5.4 };
/** Nothing of a mirror may stand above `topMetres`, where its light is read. */
const MIRROR = { beamMetres: 2.6, topMetres: 3.3 };
/** It has `lux` at a mirror's top, and has all but faded at the ground, where a bright patch would outshine the beam. */
const SHAFT = { heightMetres: 16, rangeMetres: 16.3, halfRadians: 0.085, lux: 130, color: 0xfff4dc };

/** The part of a light that is left so far off, as it fades toward its range. */
const rangeAttenuation = (metres: number, rangeMetres: number): number => (1 - (metres / rangeMetres) ** 4) ** 2;

export function flame(name: string, place: Triple, candela: number, rangeMetres: number): PointLight {
  const light = shadowless(placed(new PointLight(0xffb866, 1, rangeMetres), name, place));
  light.userData.gloam.decay = 1;
  setBrightness(light, candela);
  return light;
}

/** It hangs before a keepsake, and falls short of the ground, so that it lights no one's feet. */
export function keepsakeLight(lux: number): PointLight {
  const [metres, rangeMetres] = [1.7, 2.3];
  const light = flame(
    'Keepsake light',
    [0, 2.35, 0.8],
    (lux * metres) / rangeAttenuation(metres, rangeMetres),
    rangeMetres,
  );
  light.color.set(SHAFT.color);
  return light;
}

/** @param model Its origin is the flame. */
export function lantern(name: string, [x, y, z]: Triple, model: Object3D): PointLight {
  const { safeMetres, rangeMetres, edgeLux } = LANTERN;
  const metres = Math.hypot(safeMetres, FLAME_METRES - 0.25);
  const candela = (edgeLux * metres) / rangeAttenuation(metres, rangeMetres);
  const light = flame(name, [x, y + FLAME_METRES, z], candela, rangeMetres);
  return asPart(light, 'lantern', { flameMetres: FLAME_METRES }).add(model);
}

/**
 * The mirror, and the shaft of light that falls on it. Its beam lights the ground to about 13 m off, and the spill below that lights what is near.
 * Neither casts a shadow, as the one who strikes it stands in their way.
 * @param model Its origin is its foot, and it faces +Z.
 */
export function mirror(name: string, foot: Triple, heading: number, model: Object3D, opensInWave?: number): Object3D[] {
  const [x, y, z] = foot;
  const { heightMetres, rangeMetres, halfRadians, lux, color } = SHAFT;
  const fullLux = lux / rangeAttenuation(heightMetres - MIRROR.topMetres, rangeMetres);
  const shaft = spotAt(
    `${name} shaft`,
    [x, y + heightMetres, z],
    foot,
    color,
    fullLux,
    halfRadians,
    0.2,
    rangeMetres,
    0,
  );
  const thrown = (what: string, aheadMetres: number, radians: number, metres: number): SpotLight =>
    shadowless(
      spotAt(
        `${name} ${what}`,
        [0, MIRROR.beamMetres, 0.55],
        [0, 0.25, aheadMetres],
        color,
        lux,
        radians,
        0.2,
        metres,
        0,
      ),
    );
  const node = placed(new Group(), name, foot).add(
    model,
    thrown('beam', 6.4, 0.25, BEAM_METRES + 3),
    thrown('spill', 2.2, 0.56, 8),
  );
  node.rotation.y = heading;
  return [asPart(node, 'mirror', { shaft: shaft.name, topMetres: MIRROR.topMetres, opensInWave }), shaft];
}
