import type { SunLook } from 'gloam';
import { MathUtils, Object3D, type Scene } from 'three';
import { placed, type Spot } from '../../../scripts/authoring/nodes.js';
import { lantern, mirror, pagoda, pilgrimage } from './buildings.js';
import { Island } from './island.js';
import { glowing, M, surface } from './materials.js';
import { bamboo, bareTree, flowers, pine, rock, tuft, willow } from './nature.js';

const { smoothstep } = MathUtils;

function look(
  headingDegrees: number,
  elevationDegrees: number,
  lux: number,
  color: number[],
  skyLux: number,
  skyColor: number[],
  exposure: number,
  softnessDegrees = 1,
): SunLook {
  const groundColor = skyColor.map((part) => 0.35 * part);
  return {
    headingDegrees,
    elevationDegrees,
    lux,
    color,
    softnessDegrees,
    skyLux,
    skyColor,
    groundColor,
    ambientLux: 0,
    ambientColor: [1, 1, 1],
    exposure,
  };
}

const morning = (headingDegrees: number): SunLook =>
  look(headingDegrees, 42, 44, [1, 0.8, 0.52], 13, [0.6, 0.76, 1], 0.1);

function around([x, z]: Spot, metres: number, count: number, turnRadians: number): Spot[] {
  return Array.from({ length: count }, (_, i) => turnRadians + (2 * Math.PI * i) / count).map((turn) => [
    x + metres * Math.sin(turn),
    z + metres * Math.cos(turn),
  ]);
}

export function fear(): Scene {
  const island = new Island('Fear', [
    [0, 0],
    [-6, -20],
    [4, -38],
    [7, -58],
    [-4, -75],
    [-5, -95],
    [0, -114],
    [0, -122],
  ]);
  const { mass, trim, random } = island;
  const [needles, cane, wisp] = [
    surface('Needles', 0x2f5a55, 0x3f7a3c),
    surface('Cane', 0x6f9a80, 0x8fb850),
    glowing('Wisp', 0x60ffe0, 14, 0xffe8a0),
  ];
  pilgrimage(island, 'fear', [1, 'palm']);
  island.part('sentry', 'Sentry', [4, -46], { glades: 1, beat: [[4, 1]] });
  const lanterns = [
    ...around(island.glades[0], 4.6, 2, 1.2),
    ...around(island.glades[1], 5.6, 3, 0.5),
    ...around(island.glades[2], 5.8, 3, 1.05),
    [-3.6, -7.5] as const,
  ];
  for (const [i, spot] of lanterns.entries()) lantern(island, `Lantern ${i + 1}`, spot);
  island.lay(
    [
      surface('Moss', 0x52806a, 0x5c8c40),
      surface('Dead leaves', 0x86705c, 0xb8803c),
      surface('Boardwalk', 0xb9ab98),
      surface('Bog', 0x24343c, 0x3c7078, 0.3),
    ],
    (x, z) => [
      smoothstep(island.blotch(x, z, 4), 0.46, 0.6),
      island.pathAt(x, z),
      smoothstep(island.blotch(z, x, 4.5), 0.6, 0.68) * (1 - island.pathAt(x, z)),
    ],
    surface('Crag', 0x4c5866, 0x767c78),
  );
  for (const spot of island.scatter(46, 0.9)) pine(island, spot, needles);
  for (const spot of island.scatter(36, 0.6)) bamboo(island, spot, cane);
  for (const [x, z] of island.scatter(50, 0.3))
    mass
      .box(M.stone, [x, 0.1, z], [0.6, 0.25, 0.45], random(-0.4, 0.4))
      .rod(M.stone, [x, 0, z], [x + random(-0.2, 0.2), random(0.8, 1.3), z + random(-0.15, 0.15)], 0.14, 4);
  for (const [x, z] of island.scatter(110, 0))
    trim.turned(
      wisp,
      [x, 0, z],
      [
        [0.02, 0],
        [0.02, 0.14],
        [0.1, 0.14],
        [0, 0.22],
      ],
      5,
    );
  for (const spot of island.scatter(220, 0, 'anywhere')) tuft(island, spot, cane, 0.5);
  flowers(island, 200);
  const toxin = placed(new Object3D(), 'Fog', [0, 1.2, -58]);
  toxin.userData.gloam = { toxin: { size: [44, 3, 138], height: 1.5, cell: 0.35, color: [0.3, 0.28, 0.62] } };
  return island.finish(look(40, 50, 3.4, [0.55, 0.7, 1], 1.8, [0.4, 0.5, 1], 0.3), morning(230)).add(toxin);
}

export function grief(): Scene {
  const island = new Island('Grief', [
    [0, 0],
    [6, -20],
    [8, -40],
    [-3, -57],
    [-7, -77],
    [2, -95],
    [0, -114],
    [0, -122],
  ]);
  const { trim, random } = island;
  const [leaves, crag] = [surface('Leaves', 0x8a9694, 0x8fbc58), surface('Crag', 0x70767c, 0x858278)];
  pilgrimage(island, 'grief', [0, 'stillness']);
  for (const [i, spot] of island.glades.flatMap((glade) => around(glade, 7.2, 3, 1)).entries())
    mirror(island, `Mirror ${i + 1}`, spot);
  const pond = (x: number, z: number): number =>
    smoothstep(island.blotch(z, x, 5), 0.6, 0.66) *
    (1 - island.pathAt(x, z)) *
    smoothstep(island.metresToGlade(x, z), 5, 8);
  island.lay(
    [
      surface('Grass', 0x7b8580, 0x6a9a48),
      surface('Gravel', 0xb4b6b8, 0xdccfae),
      surface('Paving', 0x8a8e96, 0xa89e90, 0.6),
      surface('Mire', 0x2c4c74, 0x4a9ab0, 0.45),
    ],
    (x, z) => [
      1 - smoothstep(island.metresToGlade(x, z) + 3 * island.blotch(x, z, 4), 8.4, 9.4),
      island.pathAt(x, z),
      pond(x, z),
    ],
    crag,
  );
  for (const spot of [...around(island.glades[0], 5.4, 2, 0.9), ...around(island.glades[1], 5.6, 3, 0.2)])
    rock(island, spot, 0.85, crag);
  for (const spot of island.scatter(20, 1.3)) willow(island, spot, leaves);
  for (const spot of island.scatter(12, 1)) bareTree(island, spot, random(3.4, 4.4));
  for (const spot of island.scatter(16, 0.8)) pagoda(island, spot, Math.floor(random(2, 6)));
  for (const spot of island.scatter(30, 0.6)) rock(island, spot, random(0.45, 0.9), crag);
  for (const [x, z] of island.scatter(700, 0, 'anywhere'))
    if (pond(x, z) > 0.9) trim.rod(leaves, [x, 0, z], [x, 0.02, z], random(0.14, 0.3), 7);
    else if (island.metresToGlade(x, z) > 8) tuft(island, [x, z], leaves, 0.55);
  flowers(island, 260);
  return island.finish(look(320, 58, 6, [0.86, 0.92, 1], 9, [0.8, 0.88, 1], 0.12, 8), morning(110), { safeLux: 30 });
}
