// What people made: shrines, gates and lanterns.
import { CylinderGeometry } from 'three';
import type { Spot } from '../../../scripts/authoring/nodes.js';
import { Kit } from '../../shared/art/kit.js';
import type { Skill } from '../rules/input.js';
import type { RealmName } from '../rules/progress.js';
import { GLADE_METRES, type Island } from './island.js';
import * as lights from './lights.js';
import { M } from './materials.js';
import { FIGHTS } from './waves.js';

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
  island.scene.add(lights.flame(`${name} candles`, [x, 1.1, z + 1.3], 17, 5));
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
  island.scene.add(lights.lantern(name, [x, 0, z], kit.build(`${name} stone`)));
  island.keepClear([x, z], 0.8);
}

export function mirror(island: Island, name: string, [x, z]: Spot, opensInWave?: number): void {
  const y = lights.MIRROR.faceMetres;
  const kit = new Kit()
    .rod(M.stone, [0, 0, 0], [0, 0.5, 0], 0.42)
    .rod(M.lacquer, [0, 0, 0], [0, y - 0.4, 0], 0.08)
    .rod(M.blossom, [0, y, 0], [0, y + 0.03, 0.05], 0.6, 20);
  island.scene.add(...lights.mirror(name, [x, 0, z], 0, kit.build(`${name} bronze`), opensInWave));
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
export function pilgrimage(island: Island, id: RealmName, gift?: readonly [shrine: number, Skill]): void {
  for (const [i, [x, z]] of island.shrines.entries()) {
    island.part('shrine', `POI_Shrine ${i + 1}`, [x, z], {
      glades: i,
      id: `${id}-${i + 1}`,
      ...(gift?.[0] === i && { gives: gift[1] }),
    });
    const side = island.way[2 * i + 1][0] > x ? -1 : 1;
    shrine(island, `Shrine ${i + 1}`, [x + side * 3.9, z - 1.9]);
  }
  const outline = Array.from(
    { length: 20 },
    (_, i) => [GLADE_METRES * Math.sin(0.1 * Math.PI * i), GLADE_METRES * Math.cos(0.1 * Math.PI * i)] as const,
  );
  for (const [i, spot] of island.glades.entries())
    island.part('glade', `Glade ${i + 1}`, spot, { number: i + 1, outline, ...FIGHTS[id][i] });
  const gate = island.way.at(-1) as Spot;
  island.part('gate', 'POI_Gate', gate, {});
  torii(island, gate);
}
