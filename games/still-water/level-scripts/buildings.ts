// What people made: shrines, gates and lanterns.
import { CylinderGeometry, PointLight } from 'three';
import { placed, type Spot, shadowless } from '../../../scripts/authoring/nodes.js';
import { setBrightness } from '../../../src/light/tuning.js';
import { Kit } from '../../shared/art/kit.js';
import type { Skill } from '../rules/input.js';
import type { DemonName } from '../rules/parts.js';
import { asPart, GLADE_METRES, type Island } from './island.js';
import { M } from './materials.js';

const LANTERN_SAFE_METRES = 3.3;

/** A square roof with a flaring eave. */
function roof(kit: Kit, material: typeof M.slate, [x, z]: Spot, y: number, half: number): void {
  const part = (top: number, bottom: number, high: number, from: number): void => {
    const geometry = new CylinderGeometry(
      top * half * Math.SQRT2,
      bottom * half * Math.SQRT2,
      high * half,
      4,
    ).toNonIndexed();
    geometry
      .rotateY(Math.PI / 4)
      .translate(x, y + (from + high / 2) * half, z)
      .computeVertexNormals();
    kit.add(material, geometry);
  };
  part(0.5, 1, 0.26, 0);
  part(0.06, 0.5, 0.45, 0.26);
}

function flame(name: string, [x, z]: Spot, y: number, candela: number, range: number, decay: number): PointLight {
  const light = shadowless(placed(new PointLight(0xffb866, 1, range), name, [x, y, z]));
  light.userData.gloam.decay = decay;
  setBrightness(light, candela);
  return light;
}

function shrine(island: Island, name: string, [x, z]: Spot): void {
  const { mass, trim } = island;
  mass
    .box(M.stone, [x, 0.15, z], [2.1, 0.3, 1.9])
    .box(M.stone, [x, 0.42, z - 0.1], [1.6, 0.26, 1.4])
    .box(M.bark, [x, 1.3, z - 0.62], [1.3, 1.5, 0.08]);
  for (const across of [-0.65, 0.65]) {
    for (const along of [-0.6, 0.3])
      mass.rod(M.lacquer, [x + across, 0.5, z + along], [x + across, 2.15, z + along], 0.07, 8);
    trim.rod(M.stone, [x + across * 1.2, 0.3, z + 0.75], [x + across * 1.2, 0.52, z + 0.75], 0.06, 6).turned(
      M.flame,
      [x + across * 1.2, 0.53, z + 0.75],
      [
        [0.03, 0],
        [0.06, 0.06],
        [0, 0.22],
      ],
      6,
    );
  }
  mass.box(M.lacquer, [x, 2.08, z - 0.15], [1.6, 0.14, 1.2]);
  roof(mass, M.slate, [x, z - 0.25], 2.15, 1);
  trim.turned(
    M.stone,
    [x, 0.55, z + 0.15],
    [
      [0.36, 0],
      [0.38, 0.14],
      [0.2, 0.3],
      [0.22, 0.55],
      [0.07, 0.66],
      [0.14, 0.76],
      [0.12, 0.9],
      [0, 0.95],
    ],
    10,
  );
  island.scene.add(flame(`${name} candles`, [x, z + 1.3], 1.1, 17, 5, 1));
  island.keepClear([x, z], 1.8);
}

function torii(island: Island, [x, z]: Spot, material = M.lacquer): void {
  for (const side of [-1, 1])
    island.mass
      .rod(material, [x + side * 1.75, 0, z], [x + side * 1.6, 3.5, z], 0.17, 10)
      .rod(M.slate, [x + side * 1.75, 0, z], [x + side * 1.73, 0.4, z], 0.22, 10)
      .rod(M.slate, [x + side * 1.7, 3.72, z], [x + side * 2.6, 3.92, z], 0.15, 4);
  island.mass
    .box(material, [x, 2.85, z], [4.2, 0.2, 0.16])
    .box(material, [x, 3.5, z], [4.6, 0.2, 0.28])
    .box(M.slate, [x, 3.72, z], [3.6, 0.3, 0.3])
    .box(material, [x, 3.15, z], [0.2, 0.5, 0.14]);
  island.keepClear([x, z], 2.4);
}

export function lantern(island: Island, name: string, [x, z]: Spot): void {
  const kit = new Kit().turned(
    M.stone,
    [0, -1.3, 0],
    [
      [0.42, 0],
      [0.4, 0.18],
      [0.17, 0.28],
      [0.14, 0.9],
      [0.36, 1.02],
      [0.36, 1.1],
      [0, 1.1],
    ],
    6,
  );
  for (const across of [-0.2, 0.2])
    for (const along of [-0.2, 0.2]) kit.rod(M.stone, [across, -0.2, along], [across, 0.28, along], 0.035, 4);
  roof(kit, M.stone, [0, 0], 0.28, 0.4);
  const metres = Math.hypot(LANTERN_SAFE_METRES, 1.05);
  // The moon and the sky give the rest of the safe 10.
  const light = flame(name, [x, z], 1.3, (5.4 * metres) / (1 - (metres / 4.3) ** 4) ** 2, 4.3, 1);
  island.scene.add(asPart(light, 'lantern', {}).add(kit.build(`${name} stone`)));
  island.keepClear([x, z], 0.8);
}

export function pagoda(island: Island, [x, z]: Spot, storeys: number): void {
  island.mass.box(M.stone, [x, 0.2, z], [1.1, 0.4, 1.1]);
  for (let i = 0; i < storeys; i++) {
    island.mass.box(M.stone, [x, 0.65 + 0.62 * i, z], [0.6 - 0.06 * i, 0.62, 0.6 - 0.06 * i]);
    roof(island.mass, M.slate, [x, z], 0.85 + 0.62 * i, 0.66 - 0.07 * i);
  }
}

/** The shrines, the glades and the gate, along the island's way. */
export function pilgrimage(
  island: Island,
  id: string,
  glades: readonly (readonly (readonly DemonName[])[])[],
  gift?: readonly [shrine: number, Skill],
): void {
  for (const [i, [x, z]] of island.shrines.entries()) {
    island.part('shrine', `POI_Shrine ${i + 1}`, [x, z], {
      glades: i,
      id: `${id}-${i + 1}`,
      ...(gift?.[0] === i && { gives: gift[1] }),
    });
    const side = island.way[2 * i + 1][0] > x ? -1 : 1;
    shrine(island, `Shrine ${i + 1}`, [x + side * 2.9, z - 1.9]);
  }
  for (const [i, spot] of island.glades.entries())
    island.part('glade', `Glade ${i + 1}`, spot, { number: i + 1, radiusMetres: GLADE_METRES, waves: glades[i] });
  const gate = island.way.at(-1) as Spot;
  island.part('gate', 'POI_Gate', gate, {});
  torii(island, gate);
}
