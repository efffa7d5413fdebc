import { MathUtils, type Object3D, PointLight, Vector3 } from 'three';
import { placed, type Spot, shadowless } from '../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../scripts/authoring/spot-light.js';
import { setBrightness } from '../../../src/light/tuning.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import type { Parts } from '../rules/parts.js';
import { M } from './materials.js';
import { asPart, type Works } from './works.js';

export const [COLD, WARM] = [0xd6e6ff, 0xffbe78];
/** The fill and the bounce give the rest of the safe 10. */
const EDGE_LUX = 7.4;
const SENSOR_METRES = 0.25;

export interface LampOptions extends Partial<Parts['lamp']> {
  readonly isWarm?: boolean;
  readonly color?: number;
  readonly height?: number;
  readonly floor?: number;
  readonly lux?: number;
  /** Turn it off only where the cone meets nothing that could shade a floor. */
  readonly castsShadow?: boolean;
}

/** A shade and its glass, about a light that shines along −Z. It hangs from the light, and so moves with it in the editor. */
export function shadeOn(light: Object3D, radius: number, isWarm = false): void {
  const profile = [
    [radius, -0.12],
    [radius * 1.04, -0.1],
    [radius * 0.75, 0.08],
    [radius * 0.3, 0.2],
    [radius * 0.3, 0.38],
    [0, 0.38],
  ] as const;
  const shade = new Kit().turned(isWarm ? M.rust : M.steel, [0, 0, 0], profile, 14).turned(
    M.glass,
    [0, 0, 0],
    [
      [0, -0.2],
      [radius * 0.6, -0.17],
      [radius * 0.96, -0.11],
    ],
    14,
  );
  light.add(shadowless(shade.build(`${light.name} shade`).rotateX(Math.PI / 2)));
}

/** A hanging lamp whose light is safe out to a radius. Returns where a wire meets it. */
export function pool(w: Works, name: string, [x, z]: Spot, radius: number, options: LampOptions = {}): Triple {
  const {
    isWarm = false,
    color = isWarm ? WARM : COLD,
    floor = 0,
    height = Math.min(w.height - 0.9, floor + 5.5),
    lux = 34,
    castsShadow = true,
    ...settings
  } = options;
  const drop = height - floor - SENSOR_METRES;
  const [edgeMetres, edgeRadians, penumbra] = [Math.hypot(drop, radius), Math.atan2(radius, drop), 0.2];
  const [range, candela] = [2 * edgeMetres, lux * drop ** 2];
  const luxAtEdge = (angle: number): number =>
    (candela / edgeMetres ** 2) *
    (1 - 1 / 16) ** 2 *
    MathUtils.smoothstep(Math.cos(edgeRadians), Math.cos(angle), Math.cos(angle * (1 - penumbra)));
  let angle = edgeRadians;
  while (luxAtEdge(angle) < EDGE_LUX && angle < 1.4) angle += 0.002;
  const light = w.add(
    asPart(spotAt(name, [x, height, z], [x, floor, z], color, candela, angle, penumbra, range), 'lamp', settings),
  );
  if (!castsShadow) shadowless(light);
  shadeOn(light, 0.3 + 0.03 * radius, isWarm);
  w.trim.rod(M.steel, [x, height + 0.3, z], [x, w.height, z], 0.025, 6);
  return w.toWorld([x, height + 0.4, z]);
}

/** It picks out a landmark, and gives the floor little or nothing. */
export function accent(w: Works, place: Triple, target: Triple, lux: number, angle: number, color = COLD): void {
  const metres = new Vector3(...place).distanceTo(new Vector3(...target));
  const count = w.scene.children.filter(({ name }) => name.startsWith('Accent')).length;
  w.add(shadowless(spotAt(`Accent ${count + 1}`, place, target, color, lux * metres ** 2, angle, 0.7, 1.9 * metres)));
}

export function bulb(name: string, place: Triple, safeMetres: number, color: number): PointLight {
  const light = placed(new PointLight(color, 1, 2.2 * safeMetres), name, place);
  setBrightness(light, (EDGE_LUX * safeMetres ** 2) / (1 - 2.2 ** -4) ** 2);
  return light;
}
