// A ribbed duct 18 m across, with a causeway over its sump, and the great fan at its mouth.
import { type BufferGeometry, ExtrudeGeometry, MathUtils, Path, Shape, Vector2 } from 'three';
import { placed, type Spot } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { bar, block, hose, lathe, plate } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { along, deck, railing, wall } from '../architecture.js';
import { belonging } from '../belongings.js';
import { glowing, M, tinted } from '../materials.js';
import { addModel, addShapes } from '../painted.js';
import { camp } from '../props.js';
import { wash } from '../wash.js';
import { asPart, type Works } from '../works.js';

export const EXIT_Z = -32;
export const SUMP_METRES = 0.55;
const DUCT = { radius: 9, axisY: 7.6, mouthZ: -37 };
const FAN = { radius: 6.7, z: -37.6, blades: 7 };
/** The duct stands on upright walls, from this far round from its bottom. */
const SPRING_RADIANS = MathUtils.degToRad(52);
const SUMP_HALF_METRES = DUCT.radius * Math.sin(SPRING_RADIANS);
const SPRING_Y = DUCT.axisY - DUCT.radius * Math.cos(SPRING_RADIANS);
const RIB_ZS = Array.from({ length: 9 }, (_, i) => -3.4 - 3.8 * i);
/** The causeway's edges, from the entrance to the exit. It widens at each end, and where the crew camped. */
const EDGES: readonly (readonly Spot[])[] = [
  [
    [-3.9, 0],
    [-3.9, -5],
    [-2, -6.9],
    [-2, -28],
    [-3, -29],
    [-3, EXIT_Z],
  ],
  [
    [3.9, 0],
    [3.9, -5],
    [2, -6.9],
    [2, -13],
    [3.6, -14.4],
    [3.6, -18.8],
    [2, -20.2],
    [2, -28],
    [3, -29],
    [3, EXIT_Z],
  ],
];
const PALE = tinted(M.concrete, 0xb4bcc2);
const DAMP = tinted(M.concrete, 0x56656f);
const FROST = glowing('Frost glow', 0x6fb4ff, 12);

/** Turned about the duct's axis, from radius, z, radius, z… and open at the bottom by an angle each way. */
function hoop(profile: readonly number[], gapRadians = 0, sides = 36): BufferGeometry {
  return lathe(profile, sides, 2 * (Math.PI - gapRadians))
    .rotateY(gapRadians)
    .rotateX(Math.PI / 2);
}

const onAxis = (shape: BufferGeometry): BufferGeometry => shape.translate(0, DUCT.axisY, 0);

export function stayLamp(w: Works, z: number, y: number): void {
  for (const side of [-1, 1]) w.trim.rod(M.steel, [0, y, z], [side * DUCT.radius, y + 1.6, z], 0.012, 3);
}

function duct(w: Works): void {
  const { radius, axisY, mouthZ } = DUCT;
  const outer = radius + 0.5;
  const shell = [radius, 0, radius, mouthZ, outer, mouthZ, outer, 0, radius, 0];
  addShapes(w.mass, PALE, onAxis(hoop(shell, SPRING_RADIANS, 28)));
  for (const side of [-1, 1]) {
    w.block(DAMP, [side * SUMP_HALF_METRES, -2, 0], [side * (SUMP_HALF_METRES + 0.9), SPRING_Y, mouthZ]);
    w.solid([side * radius, SPRING_Y, 0], [side * outer, axisY + radius, mouthZ]);
    for (const [material, y, size] of [
      [M.dado, 1.55, 0.2],
      [M.rust, 1.1, 0.11],
    ] as const)
      w.trim.rod(material, [side * 6.8, y, 0], [side * 6.8, y, mouthZ], size, 8);
  }
  w.scenery.slab(M.water, [-SUMP_HALF_METRES, -2, 0], [SUMP_HALF_METRES, -SUMP_METRES, mouthZ]);

  for (const [i, z] of RIB_ZS.entries()) {
    const inner = radius - 0.7;
    const section = [radius + 0.1, z + 0.4, inner, z + 0.25, inner, z - 0.25, radius + 0.1, z - 0.4];
    addShapes(w.trim, PALE, onAxis(hoop(section, SPRING_RADIANS, 28)));
    if (i % 2 === 0)
      addShapes(w.trim, FROST, onAxis(hoop([inner + 0.06, z + 0.28, inner, z + 0.27], SPRING_RADIANS, 28)));
    for (const side of [-1, 1]) {
      w.trim.slab(PALE, [side * 6.35, -1, z - 0.42], [side * 7.6, 2.55, z + 0.42]);
      const number = stencil(`${i + 1}`, 0.42).translate(side * 6.72, 2.05, z + 0.43);
      addModel(w.trim, new Model().add({ color: 0x16283a }, number));
    }
  }

  wall(w, PALE, [10, 0], [-10, 0], { bottomMetres: -2, openings: [{ at: [0, 0], ...DOORWAY }] });
  const mouth = new Shape([-10, 10, 10, -10].map((x, i) => new Vector2(x, i < 2 ? -2 : 18)));
  mouth.holes.push(new Path().absarc(0, axisY, FAN.radius + 0.15, 0, 2 * Math.PI));
  const face = new ExtrudeGeometry(mouth, { depth: 1.2, bevelEnabled: false, curveSegments: 24 });
  w.mass.add(DAMP, face.translate(0, 0, mouthZ - 1.2));
}

function greatFan(w: Works): void {
  const { radius, z, blades } = FAN;
  const lip = DUCT.mouthZ + 0.5;
  addShapes(w.trim, M.steel, onAxis(hoop([radius + 0.9, lip - 0.5, radius + 0.5, lip, radius + 0.1, lip], 0, 48)));
  addShapes(w.trim, M.yellow, onAxis(hoop([radius + 0.12, lip + 0.02, radius, lip, radius, lip - 1.7], 0, 48)));
  for (let i = 0; i < 24; i++) {
    const [x, y] = [Math.sin, Math.cos].map((of) => of((i * Math.PI) / 12));
    const at = (metres: number, depth: number): Triple => [x * metres, DUCT.axisY + y * metres, depth];
    w.trim.rod(M.steel, at(radius + 0.5, lip - 0.2), at(DUCT.radius, lip + 1.2), 0.1, 4);
    if (i % 8 === 4) w.trim.rod(M.steel, at(0, z - 1), at(radius + 0.2, z - 0.5), 0.13, 4);
  }

  const wheel = new Kit();
  addShapes(wheel, M.dado, hoop([1.45, -0.6, 1.45, 0.5, 1.25, 1, 0.8, 1.5, 0.3, 1.75, 0, 1.8], 0, 24));
  addShapes(wheel, M.redGlow, hoop([0.16, 1.8, 0, 1.9], 0, 10));
  const outline = [-0.3, 1.3, 0.35, 1.3, 0.8, 3, 1.3, 5, 1.5, 6.35, 0.7, 6.55, -0.35, 6.6, -0.4, 5, -0.5, 3];
  for (let i = 0; i < blades; i++)
    addShapes(
      wheel,
      M.dado,
      plate(outline, 0.1)
        .rotateY(0.3)
        .rotateZ((2 * Math.PI * i) / blades),
    );
  const node = asPart(placed(wheel.build('Intake fan'), 'Intake fan', [0, DUCT.axisY, z]), 'spinner', {
    turnsPerSecond: 0.022,
  });
  // The picture alone turns it, so its shadow may fall in no reading.
  w.add(node).userData.gloam = { blocksReadings: false, floor: false };
}

function light(w: Works): void {
  w.fillColor = 0x86b4ff;
  // From under the fan's rim, so that all of it goes up the vault and none reaches a floor.
  const sun = wash(w, 'daylight', [-0.6, 3.4, -45], [0, 9.5, -30], {
    color: 0xff9c0c,
    lux: 62,
    halfDegrees: 62,
    penumbra: 0.1,
    rangeMetres: 60,
    castsShadow: true,
  });
  sun.userData.gloam.measured = false;
  for (const side of [-1, 1])
    for (const z of [-1, -15])
      wash(w, `vault ${side} ${z}`, [side * 3, 2.4, z], [side * 8.5, 10.5, z - 9], {
        color: 0x66a6ff,
        lux: 5,
        halfDegrees: 44,
        rangeMetres: 26,
      });
}

function causeway(w: Works): void {
  const [west, east] = EDGES;
  deck(w.mass, M.concrete, [...west, ...[...east].reverse()], -SUMP_METRES - 0.2, 0);
  w.solid([-3.9, -SUMP_METRES, 0], [3.9, 0, EXIT_Z]);
  for (const edge of EDGES)
    for (const [i, [x1, z1]] of edge.slice(1).entries()) {
      const [x0, z0] = edge[i];
      railing(w, [x0, 0, z0], [x1, 0, z1], M.dado);
      along(w, [x0, z0], [x1, z1], (length) => w.trim.slab(M.hazard, [0, -0.2, -0.1], [length, 0.05, 0.1]));
    }
  for (let z = -7.5; z > -30; z -= 2) w.trim.slab(M.white, [-0.05, 0, z], [0.05, 0.004, z - 0.9]);
  w.decal('footprints', [0.5, 0.01, -8.5], [1, 4]);
  w.decal('stain', [-0.9, 0.01, -11.5], [2, 2.6]);
  w.decal('crack', [0.8, 0.01, -22], [2, 3]);

  // The gatehouse round the exit's airlock.
  wall(w, DAMP, [-3.1, EXIT_Z], [3.1, EXIT_Z], {
    bottomMetres: -2,
    topMetres: 4,
    openings: [{ at: [0, EXIT_Z], ...DOORWAY }],
  });
  for (const side of [-1, 1]) {
    w.block(DAMP, [side * 3.1, -2, EXIT_Z], [side * 4.1, 2.9, EXIT_Z - 0.5]);
    w.block(DAMP, [side * 4.1, -2, EXIT_Z - 0.5], [side * 1.8, 2.9, DUCT.mouthZ]);
  }
  w.trim.rod(M.steel, [0, 4, EXIT_Z - 0.2], [0, 4.75, EXIT_Z + 0.8], 0.04, 4);
}

/** Where Wren was left to thaw. Its head is toward −Z. */
function cot(w: Works): void {
  const [frame, canvas] = [{ color: 0x9aa3a8, worn: 0x555555 }, { color: 0x6f7a5c }];
  const model = new Model()
    .add(canvas, block([0, 0.42, 0], [0.74, 0.06, 1.9], 0.02))
    .add({ color: 0xe6e0d0 }, block([0, 0, 0], [0.52, 0.14, 0.34], 0.06).rotateY(0.15).translate(0, 0.51, -0.7))
    .add(
      frame,
      bar([-0.75, 0, -0.6], [-0.75, 1.85, -0.6], 0.015, 6),
      bar([-0.75, 1.85, -0.6], [-0.5, 1.85, -0.6], 0.01, 6),
    )
    .add({ color: 0xcfe6ea }, block([-0.53, 1.68, -0.6], [0.15, 0.26, 0.06], 0.025))
    .add(
      { color: 0xcfe6ea },
      hose(
        [
          [-0.53, 1.55, -0.6],
          [-0.5, 0.8, -0.55],
          [-0.2, 0.48, -0.35],
          [0.1, 0.47, -0.3],
        ],
        0.008,
        4,
      ),
    );
  for (const side of [-1, 1]) {
    model.add(frame, bar([side * 0.38, 0.43, -0.98], [side * 0.38, 0.43, 0.98], 0.022, 6));
    for (const z of [-0.75, 0.75]) model.add(frame, bar([side * 0.38, 0.43, z], [-side * 0.34, 0, z], 0.016, 6));
  }
  addShapes(
    w.trim,
    M.cloth,
    block([0, 0.48, 0.45], [0.8, 0.08, 0.95], 0.03),
    block([0, 0, 0], [0.8, 0.1, 0.42], 0.04).rotateY(-0.45).translate(0.04, 0.55, 0.12),
    block([0, 0, 0], [0.05, 0.46, 0.8], 0.02).rotateZ(0.18).translate(0.44, 0.26, 0.4),
  );
  belonging(w, 'boots', [0.75, 0, -0.3], 1.4, 6);
  // A heater, still on.
  model.add({ color: 0x2a7a77, worn: 0x555555 }, block([0.3, 0.3, -1.42], [0.62, 0.6, 0.22], 0.03));
  for (let y = 0.2; y < 0.55; y += 0.1) w.trim.box(M.warmGlow, [0.3, y, -1.3], [0.46, 0.018, 0.02]);
  addModel(w.trim, model);
  w.solid([-0.4, 0, -1.55], [0.4, 0.5, 0.98], { isSeeThrough: true });
  w.decal('stain', [0.3, 0.01, 0], [2, 2.6]);
}

function lettering(w: Works): void {
  for (const side of [-1, 1])
    w.within({ at: [side * 3.6, 0, EXIT_Z + 0.01] }, () =>
      addModel(w.trim, new Model().add({ color: 0xe8e2cc }, stencil(side < 0 ? 'W' : '4', 0.8)), [0, 2, 0]),
    );
  w.sign('MERIDIAN ORE', [0, 4.6, -0.02], 6, 'company', Math.PI);
  w.sign('STAY IN THE LIGHT', [2.9, 1.75, -5.9], 2, 'warning', -Math.PI / 4);
  for (const way of [-0.6, 0.6])
    w.trim.rod(M.dado, [2.95 + way, 0, -5.95 + way], [2.95 + way, 1.85, -5.95 + way], 0.025, 6);
  w.trim.box(M.wood, [-2.92, 1.2, -5.94], [1.75, 0.8, 0.04], Math.PI / 4);
  w.sign('morning, kid.', [-2.9, 1.37, -5.91], 1.1, 'chalk', Math.PI / 4);
  w.sign('keep to the light', [-2.9, 1.02, -5.91], 1.45, 'chalk', Math.PI / 4);
  w.sign('this one is slow', [0, 0.01, -18.1], 2.2, 'chalk').rotateX(-Math.PI / 2);
}

export function dressIntake(w: Works): void {
  duct(w);
  greatFan(w);
  light(w);
  causeway(w);
  lettering(w);
  w.within({ at: [-2.05, 0, -3.6], turnDegrees: 14 }, () => cot(w));
  camp(w, [2.3, -16.9]);
  belonging(w, 'chair', [-1.4, 0, -15.4], 1.9, 0);
  belonging(w, 'helmet', [-1.1, 0, -16.4], 0.5, 0);
  w.decal('papers', [-1, 0.01, -17.2], [1, 1]);
}
