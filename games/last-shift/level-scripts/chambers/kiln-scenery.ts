// The kiln house: a low brick vault, with the rotary kiln lying across it.
import { BoxGeometry, CircleGeometry, Group, type Material, TorusGeometry } from 'three';
import { lump } from '../../../../scripts/authoring/lump.js';
import { placed, type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { DOORWAY } from '../airlock.js';
import { room } from '../architecture.js';
import { belonging } from '../belongings.js';
import { fence } from '../devices.js';
import { accent } from '../lamps.js';
import { glowing, M, tinted } from '../materials.js';
import { bunting, drums } from '../props.js';
import { asPart, type Frame, type Works } from '../works.js';

/** Its x runs down the kiln to the firing end, from the socket beneath it. The entrance is on its +Z side. */
export const KILN = { at: [-4, 0, -20.5], turnDegrees: 35 } as const satisfies Frame;
export const [NEAR_HOOD, FAR_HOOD]: Spot[] = [
  [6.2, 4.8],
  [11, -6],
];
export const [HOOD_METRES, EXIT_X] = [5, -2.4];
const [HALF_SPAN_METRES, LENGTH_METRES, SPRING_Y, RISE_METRES] = [13, 37, 1.9, 5.1];
const [SHELL_METRES, FALL_PER_METRE] = [1.45, 0.055];
const [RED, BLACK, FLOOR] = [tinted(M.brick, 0xa5553a), tinted(M.brick, 0x3a302e), tinted(M.concrete, 0x6f6660)];
const [SHELL, EMBER, FIRE] = [
  tinted(M.rust, 0x4c4846),
  glowing('Ember glow', 0xff4a10, 13),
  glowing('Fire glow', 0xff8a24, 42),
];
const EMBER_LIGHT = 0xff6a2a;

const axisY = (x: number): number => 3.75 - FALL_PER_METRE * x;

/** An elliptical arch across the hall, whose soffit is this far inside the vault's. */
function arch(kit: Kit, material: Material, z: number, depth: number, insetMetres: number, thickness = 0.5): void {
  const at = (i: number): Spot => [
    (HALF_SPAN_METRES - insetMetres) * Math.cos((Math.PI * i) / 16),
    SPRING_Y + (RISE_METRES - insetMetres) * Math.sin((Math.PI * i) / 16),
  ];
  for (let i = 0; i < 16; i++) {
    const [[x0, y0], [x1, y1]] = [at(i), at(i + 1)];
    kit.add(
      material,
      new BoxGeometry(Math.hypot(x1 - x0, y1 - y0) + 0.4 * thickness, thickness, depth)
        .translate(0, thickness / 2, 0)
        .rotateZ(Math.atan2(y0 - y1, x0 - x1))
        .translate((x0 + x1) / 2, (y0 + y1) / 2, z),
    );
  }
}

/** A round-headed hole with a fire behind its bars. It faces +Z. */
function fireHole(w: Works, [x, y, z]: Triple, radius: number): void {
  w.trim
    .add(EMBER, new CircleGeometry(radius, 8, 0, Math.PI).translate(x, y + 0.6 * radius, z + 0.02))
    .box(FIRE, [x, y + 0.3 * radius, z], [2 * radius, 0.6 * radius, 0.04])
    .add(M.soot, new TorusGeometry(radius + 0.06, 0.1, 4, 8, Math.PI).translate(x, y + 0.6 * radius, z + 0.04));
  for (const share of [-0.66, -0.22, 0.22, 0.66])
    w.trim.box(M.soot, [x + share * radius, y + 0.72 * radius, z + 0.06], [0.12 * radius, 1.5 * radius, 0.04]);
}

function vaultedHall(w: Works): void {
  // biome-ignore format: a row
  const outline: Spot[] = [[-13, 0], [13, 0], [13, -LENGTH_METRES], [-13, -LENGTH_METRES]];
  const doors: Spot[] = [
    [0, 0],
    [EXIT_X, -LENGTH_METRES],
  ];
  room(w, outline, {
    walls: RED,
    floor: FLOOR,
    bands: [[BLACK, 0, 1.2]],
    openings: doors.map((at) => ({ at, ...DOORWAY })),
  });
  arch(w.scenery, RED, -LENGTH_METRES / 2, LENGTH_METRES + 1, 0);
  for (let z = -2.4; z > -LENGTH_METRES; z -= 4.6) {
    arch(w.trim, BLACK, z, 0.8, 0.45);
    for (const side of [-1, 1]) {
      w.trim.box(BLACK, [side * 12.8, SPRING_Y / 2, z], [0.7, SPRING_Y + 0.2, 1]);
      if (z > -33)
        w.within({ at: [side * 12.93, 0, z - 2.3], turnDegrees: -90 * side }, () => {
          fireHole(w, [0, 0.9, 0], 0.55);
        });
    }
  }
  // Low enough to be seen from the entrance, under the kiln.
  w.sign('OUT', [EXIT_X, 2.42, 0.3 - LENGTH_METRES], 1);
}

/** It turns about its own z, which runs down it. */
function shell(): Kit {
  const kit = new Kit().rod(SHELL, [0, 0, -13], [0, 0, 10.2], SHELL_METRES, 20);
  for (const z of [-8.5, -2.6, 6]) kit.rod(M.steel, [0, 0, z - 0.3], [0, 0, z + 0.3], SHELL_METRES + 0.22, 20);
  for (let z = -12; z < 10; z += 2.15)
    kit.rod(EMBER, [0, 0, z], [0, 0, z + 0.05 + 0.004 * (z + 12)], SHELL_METRES + 0.015, 20);
  for (let i = 0; i < 24; i++) {
    kit.transform.makeRotationZ((i * Math.PI) / 12);
    kit.box(M.steel, [SHELL_METRES + 0.12, 0, -5.2], [0.5, 0.2, 0.5]);
    if (i % 4 === 0) kit.box(M.steel, [SHELL_METRES, 0, -1.4], [0.1, 0.16, 23]);
    // Sight holes, which wind round it.
    kit.box(FIRE, [SHELL_METRES, 0.2, 9.6 - ((i * 7) % 24) * 0.86], [0.05, 0.14, 0.55]);
  }
  return kit;
}

function kiln(w: Works): void {
  const bearing = placed(new Group(), 'Kiln bearing', [0, axisY(0), 0])
    .rotateY(Math.PI / 2)
    .rotateX(Math.atan(FALL_PER_METRE));
  w.add(shadowless(bearing)).add(asPart(shell().build('Great kiln'), 'spinner', { turnsPerSecond: 0.03 }));
  // What turns casts no shadow, so a core within it does.
  w.mass.rod(M.soot, [-13, axisY(-13), 0], [10, axisY(10), 0], SHELL_METRES - 0.08, 10);
  for (const x of [-8.5, -2.6]) {
    w.block(BLACK, [x - 0.6, 0, -1.5], [x + 0.6, axisY(x) - 1.9, 1.5]);
    for (const z of [-0.9, 0.9])
      w.trim.rod(M.steel, [x - 0.4, axisY(x) - 1.8, z], [x + 0.4, axisY(x) - 1.8, z], 0.42, 10);
  }
  fence(w, [-11.2, 0], [0.2, 0], 1.1);
  fence(w, [1, 0], [4.2, 0], 1.1);
  w.solid([0, 0, -0.05], [1.2, 6, 0.05], { isSeeThrough: true });
  w.block(BLACK, [4.2, 0, -1.25], [10, 2.6, 1.25]);
  w.block(BLACK, [9.8, 0, -1.6], [11.2, 4.9, 1.6]);
  w.trim.rod(M.steel, [10.5, 4.9, 0], [10.5, 7, 0], 0.6, 10);
  for (const turnDegrees of [0, 180])
    w.within({ at: [7, 0, 0], turnDegrees }, () => {
      for (const x of [-1.7, 0, 1.7]) fireHole(w, [x, 1.05, 1.26], 0.42);
    });
  w.within({ at: [11.2, 0, 0], turnDegrees: 90 }, () => {
    w.trim.add(FIRE, new CircleGeometry(0.55, 16).translate(0, 2.9, 0.04));
    w.trim.add(EMBER, new CircleGeometry(1.05, 20).translate(0, 2.9, 0.02));
    for (const radius of [0.58, 1.1])
      w.trim.add(M.steel, new TorusGeometry(radius, 0.1, 5, 20).translate(0, 2.9, 0.06));
    for (let i = 0; i < 6; i++)
      w.trim.add(M.steel, new BoxGeometry(2.2, 0.09, 0.1).rotateZ((i * Math.PI) / 6).translate(0, 2.9, 0.08));
    w.sign('HOODS 2 AND 3 ARE GEARED', [0, 1.55, 0.03], 2.6, 'warning');
    w.decal('soot', [0, 4.1, 0.01], [2.8, 1.6], 0);
  });
}

/** The shaft that gears one hood to the other, over the kiln's back. */
function gearing(w: Works): void {
  const y = HOOD_METRES + 0.6;
  const ends = [
    [NEAR_HOOD[0], y, NEAR_HOOD[1] - 2],
    [FAR_HOOD[0], y, FAR_HOOD[1] + 2],
  ] as const;
  w.trim.rod(M.yellow, ends[0], ends[1], 0.07, 6);
  for (const [x, , z] of ends) {
    w.trim.rod(M.yellow, [x, y, z - 0.06], [x, y, z + 0.06], 0.42, 12);
    for (let i = 0; i < 6; i++)
      w.trim.add(M.yellow, new BoxGeometry(1.06, 0.13, 0.1).rotateZ((i * Math.PI) / 6).translate(x, y, z));
  }
}

/** The crew met by the kiln, for its warmth. */
function meeting(w: Works): void {
  belonging(w, 'table', [-3, 0, 4.2], 1.4);
  belonging(w, 'kettle', [-3.05, 0.76, 3.75]);
  belonging(w, 'books', [-2.95, 0.76, 4.65]);
  for (let owner = 0; owner < 6; owner++) {
    const turn = 0.75 - 0.82 * owner;
    belonging(w, 'chair', [-3 + 1.25 * Math.sin(turn), 0, 4.2 + 1.35 * Math.cos(turn)], turn + Math.PI, owner);
    belonging(w, 'mug', [-3 + 0.26 * Math.sin(turn), 0.76, 4.2 + 0.3 * Math.cos(turn)], turn, owner);
  }
  for (const [owner, x] of [-2.9, -2.3].entries()) belonging(w, 'coat', [x, 1.9, 1.5], 0, owner + 2);
  belonging(w, 'boots', [-1.8, 0, 1.6], 0.3);
  w.sign('for 0   against 6', [-1.2, 0.01, 5.6], 1.9, 'chalk').rotateX(-Math.PI / 2);
  w.trim.rod(M.wood, [-4.4, 0, 6], [-4.4, 2.8, 6], 0.04, 5);
  bunting(w, [-4.4, 2.8, 6], [-2.2, 2.3, 1.5]);
}

function clinker(w: Works, [x, z]: Spot, radius: number): void {
  w.trim.add(M.soot, lump(w.random, [x, 0, z], [radius, 0.7 * radius, radius]));
  for (let i = 0; i < 14; i++) {
    const [turn, out] = [w.random(0, 7), w.random(0.2, 0.85)];
    const at: Triple = [
      x + radius * out * Math.cos(turn),
      0.64 * radius * Math.sqrt(1 - out * out),
      z + radius * out * Math.sin(turn),
    ];
    w.trim.add(i % 3 ? EMBER : FIRE, lump(w.random, at, [0.12, 0.1, 0.14], 0));
  }
  w.post([x, z], 0.85 * radius, 2, true);
}

export function scenery(w: Works): void {
  w.hasBulkyTrim = true;
  vaultedHall(w);
  w.within(KILN, () => {
    kiln(w);
    gearing(w);
    meeting(w);
    accent(w, [-3, 0.4, 5.5], [-4, 5.5, 0], 20, 0.8, EMBER_LIGHT);
    accent(w, [3.5, 0.4, 5.5], [4.5, 5.5, 0], 20, 0.8, EMBER_LIGHT);
    accent(w, [5, 0.4, -5], [3, 5.5, 0], 18, 0.85, EMBER_LIGHT);
  });
  // biome-ignore format: a row
  for (const [x, z, radius] of [[-8.6, -9.5, 2.2], [9.8, -17.5, 2.3], [9.5, -34.4, 2], [-9.8, -31, 2.6]]) {
    clinker(w, [x, z], radius);
    accent(w, [x, 0.75 * radius, z], [0.72 * x, 6.5, z - 0.5], 22, 1, EMBER_LIGHT);
  }
  drums(w, [-4.8, -2.4], 3);
  drums(w, [11.4, -11.2], 2);
  for (const x of [-0.5, 0.5]) w.trim.slab(M.steel, [x - 0.03, 0, -0.6], [x + 0.03, 0.03, -13]);
  // biome-ignore format: a row
  for (const [x, z] of [[-1.6, -6], [4.5, -8], [3, -19], [0.5, -32], [7.5, -27.5]]) w.decal('stain', [x, 0.01, z], [3, 2.4]);
  w.decal('footprints', [0.9, 0.012, -10], [0.9, 3]);
}
