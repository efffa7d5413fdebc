// Lamps whose light follows an IES table.
import { type Object3D, PointLight, Vector3 } from 'three';
import { placed, shadowless } from '../../../scripts/authoring/nodes.js';
import { setIesProfile } from '../../../src/light/set-ies-profile.js';
import { setBrightness } from '../../../src/light/tuning.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import type { Parts } from '../rules/parts.js';
import { COLD } from './lamps.js';
import { M } from './materials.js';
import { asPart, type Works } from './works.js';

const STEP_DEGREES = 4;
const lobe = (degrees: number, peak: number, width: number): number => Math.exp(-(((degrees - peak) / width) ** 2));

/** Shares of the peak, by the angle from the aim. */
const DISTRIBUTIONS = {
  /** Hung 0.4 m from a wall and aimed up or down, it draws scallops on it. */
  scallop: (degrees: number): number =>
    lobe(degrees, 0, 17) + 0.42 * lobe(degrees, 30, 5) + 0.16 * lobe(degrees, 48, 4) + 0.03 * lobe(degrees, 64, 5),
  /** An even, wide pool with a quick edge, at about the lamp's height from its middle. */
  batwing: (degrees: number): number =>
    degrees <= 44 ? 0.5 / Math.cos((degrees * Math.PI) / 180) ** 2 : 0.97 * lobe(degrees, 44, 4),
  /** A hot core and rings, as from a ribbed glass. */
  prismatic: (degrees: number): number => lobe(degrees, 0, 38) * (0.75 + 0.25 * Math.cos((degrees * Math.PI) / 8)),
};

function tableOf(kind: keyof typeof DISTRIBUTIONS): string {
  const angles = Array.from({ length: 88 / STEP_DEGREES + 1 }, (_, i) => i * STEP_DEGREES).concat(90);
  const candelas = angles.map((degrees) => (1000 * DISTRIBUTIONS[kind](degrees)).toFixed(1));
  return [
    'IESNA:LM-63-2002',
    '[MANUFAC] Meridian Ore',
    `[LUMINAIRE] ${kind}`,
    'TILT=NONE',
    `1 -1 1 ${angles.length} 1 1 2 0 0 0`,
    '1 1 40',
    angles.join(' '),
    '0',
    candelas.join(' '),
    '',
  ].join('\n');
}

export interface FittingOptions extends Partial<Parts['lamp']> {
  /** In its brightest direction. */
  readonly candela: number;
  readonly rangeMetres: number;
  readonly color?: number;
  /** Straight down, unless given. */
  readonly aim?: Triple;
  /** A wash on a wall needs none, and is cheaper so. It must not reach through the wall to any floor. */
  readonly castsShadow?: boolean;
}

/** Its name must be its own. One that makes no floor safe is named "Accent …". */
export function fitting(
  w: Works,
  name: string,
  kind: keyof typeof DISTRIBUTIONS,
  place: Triple,
  options: FittingOptions,
): Object3D {
  const { candela, rangeMetres, color = COLD, aim = [0, -1, 0], castsShadow = true, ...settings } = options;
  const light = asPart(placed(new PointLight(color, 1, rangeMetres), name, place), 'lamp', settings);
  light.quaternion.setFromUnitVectors(new Vector3(0, 0, -1), new Vector3(...aim).normalize());
  setIesProfile(light, tableOf(kind));
  setBrightness(light, candela);
  // Its can is part of the trim, so that a fitting costs one draw call.
  const behind = (metres: number): Triple =>
    new Vector3(...aim)
      .setLength(-metres)
      .add(new Vector3(...place))
      .toArray();
  w.trim.rod(M.steel, behind(0.03), behind(0.3), 0.14, 10);
  light.add(shadowless(new Kit().rod(M.glass, [0, 0, -0.01], [0, 0, 0.03], 0.11, 10).build(`${name} glass`)));
  return w.add(castsShadow ? light : shadowless(light));
}
