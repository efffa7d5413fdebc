// A low horseshoe of cream tile and copper, round a transformer whose bushings stand up into a well in the roof.
import { type BufferGeometry, type Material, MathUtils, PlaneGeometry, RingGeometry, TorusGeometry } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { aimed, hose, lathe, wrapped } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { along, arc, deck, railing, room } from '../architecture.js';
import { belonging } from '../belongings.js';
import { fitting } from '../fittings.js';
import { glowing, M, tinted } from '../materials.js';
import { addModel, addShapes } from '../painted.js';
import { cabinets } from '../props.js';
import { wash } from '../wash.js';
import type { Works } from '../works.js';

export const [HALF_METRES, ISLAND_METRES, BARRIER_Z, EXIT_Z] = [9.5, 3, -7.5, -14.5];
const APSE: Spot = [0, -16.4];
const WELL = { z: -13, radius: 3.8, topMetres: 8.4 };
const BUS_METRES = 4.75;
const PHASES = [-1, 0, 1] as const;
const CREAM = tinted(M.tile, 0xdccba4);
const BOTTLE_GREEN = tinted(M.tile, 0x2c5545);
const QUARRY = tinted(M.tile, 0x9c8068);
const CEILING = tinted(M.plaster, 0xc4bca6);
const COPPER = Object.assign(tinted(M.steel, 0xc98850), { roughness: 0.35 });
const PORCELAIN = Object.assign(tinted(M.white, 0xe9e2d0), { roughness: 0.25 });
const TANK = tinted(M.teal, 0x3f7566);
const DIAGRAM = glowing('Diagram glow', 0xffdca0, 4);
const CORONA = glowing('Corona glow', 0xb49cff, 40);

/** A stack of sheds that tapers upward. */
function insulator(from: Triple, to: Triple, radius: number, sheds: number, sides = 12): BufferGeometry {
  const pitch = Math.hypot(...from.map((metres, k) => to[k] - metres)) / sheds;
  const profile = Array.from({ length: sheds }, (_, i) => {
    const rim = radius * (1 - (0.4 * i) / sheds);
    return [0.5 * rim, i * pitch, rim, (i + 0.1) * pitch, 0.5 * rim, (i + 0.75) * pitch];
  });
  return aimed(lathe([...profile.flat(), 0.3 * radius, sheds * pitch], sides), from, to);
}

function shell(w: Works): void {
  const well = arc([0, WELL.z], WELL.radius, 0, 345, 23);
  room(w, [[-HALF_METRES, 0], [HALF_METRES, 0], ...arc(APSE, HALF_METRES, -90, 90, 12)], {
    walls: CREAM,
    floor: QUARRY,
    roof: CEILING,
    skylights: [well],
    bands: [
      [BOTTLE_GREEN, 0, 1.5],
      [COPPER, 1.5, 1.56, 0.06],
      [BOTTLE_GREEN, 4.25, 4.5],
    ],
    openings: [
      { at: [0, 0], ...DOORWAY },
      { at: [-HALF_METRES, EXIT_Z], ...DOORWAY },
    ],
  });
  const [{ radius, topMetres: top }, low] = [WELL, w.height + 0.3];
  const drum = [radius + 0.3, low, radius + 0.3, top + 0.3, 0, top + 0.3, 0, top, radius, top, radius, low];
  addShapes(w.mass, CREAM, lathe(drum, 24).translate(0, 0, WELL.z));
  const rim = [radius - 0.1, 5.6, radius - 0.1, 5.2, radius + 0.3, 5.2, radius + 0.3, 5.4];
  addShapes(w.trim, BOTTLE_GREEN, lathe(rim, 24).translate(0, 0, WELL.z));
  // Beams fan out from the well.
  for (let degrees = 15; degrees < 360; degrees += 30) {
    const [inner] = arc([0, WELL.z], radius + 0.3, degrees, degrees, 1);
    along(w, inner, arc([0, WELL.z], 13.2, degrees, degrees, 1)[0], (length) =>
      w.trim.slab(CEILING, [0, w.height - 0.28, -0.16], [length, w.height, 0.16]),
    );
  }

  const island: Spot[] = [
    [ISLAND_METRES, BARRIER_Z],
    ...arc([0, -14.5], ISLAND_METRES, -90, 90, 6),
    [-ISLAND_METRES, BARRIER_Z],
  ];
  deck(w.mass, M.tread, island, -0.1, 0.02);
  const rail: Spot[] = [[-HALF_METRES, BARRIER_Z], ...island];
  for (const [i, [x, z]] of rail.slice(1).entries()) railing(w, [rail[i][0], 0, rail[i][1]], [x, 0, z], COPPER);
}

function transformer(w: Works): void {
  w.within({ at: [0, 0, WELL.z] }, () => {
    addShapes(w.mass, TANK, lathe([0, 0, 1.7, 0, 1.7, 2.7, 1.85, 2.7, 1.85, 2.85, 1.6, 2.9, 1.1, 3.2, 0, 3.3], 20));
    w.post([0, 0], 1.8, 3);
    for (let degrees = 36; degrees < 330; degrees += 9)
      w.within({ turnDegrees: degrees }, () => w.trim.slab(TANK, [-0.03, 0.4, 1.7], [0.03, 2.45, 2.3]));
    for (const y of [0.5, 2.35])
      w.trim.add(
        COPPER,
        new TorusGeometry(2.3, 0.07, 5, 24, MathUtils.degToRad(292))
          .rotateZ(MathUtils.degToRad(124))
          .rotateX(Math.PI / 2)
          .translate(0, y, 0),
      );
    addModel(w.trim, new Model().add({ color: 0xf0e6c8 }, wrapped(stencil('11 KV', 0.36), 1.72).translate(0, 2.2, 0)));
    for (const phase of PHASES) {
      const at = (share: number): Triple => [phase * (0.85 + 1.25 * share), 2.9 + (3 - 0.3 * phase ** 2) * share, 0];
      w.trim.rod(COPPER, at(-0.05), at(0.12), 0.42, 12).rod(COPPER, at(0.95), at(1.12), 0.12, 8);
      addShapes(w.trim, PORCELAIN, insulator(at(0.12), at(0.97), 0.62, 9, 14));
      w.trim.add(CORONA, aimed(new TorusGeometry(0.42, 0.035, 5, 18).rotateX(Math.PI / 2), at(1.03), at(2)));
      const jumper: Triple[] = [
        at(1.1),
        [phase * 2.1, 6.1, 1.2],
        [phase * 1.8, 5.1, 2.6],
        [phase * 1.6, BUS_METRES, 4],
      ];
      w.trim.add(COPPER, hose(phase === 0 ? jumper.map(([x, y, z]) => [x, y, -z]) : jumper, 0.06));
      w.trim.rod(M.steel, [0.5 * phase, 1.6, 1.6], [0.5 * phase, 1.6, 1.76], 0.17, 12);
      w.trim.rod(DIAGRAM, [0.5 * phase, 1.6, 1.6], [0.5 * phase, 1.6, 1.77], 0.13, 12);
      w.trim.rod(M.steel, [0.5 * phase, 1.57, 1.78], [0.54 * phase + 0.04, 1.7, 1.78], 0.008, 4);
    }
  });
}

function busBars(w: Works): void {
  const run = (spots: readonly Spot[], hangEvery: number): void => {
    for (const [i, [x, z]] of spots.entries()) {
      if (i > 0) w.trim.rod(COPPER, [spots[i - 1][0], BUS_METRES, spots[i - 1][1]], [x, BUS_METRES, z], 0.06, 4);
      if (i % hangEvery === 0) addShapes(w.trim, PORCELAIN, insulator([x, BUS_METRES, z], [x, w.height, z], 0.2, 3, 8));
    }
  };
  for (const x of [-1.6, 1.6])
    run(
      [0, -3, -6, -9].map((z) => [x, z]),
      1,
    );
  run(
    [
      [0, -17],
      [0, -23.7],
    ],
    1,
  );
  for (const phase of PHASES) {
    const radius = 7.8 + 0.5 * phase;
    const leg = (side: number): Spot[] => [0, -4, -8, -12].map((z) => [side * radius, z]);
    run([...leg(1), ...arc(APSE, radius, -90, 90, 12), ...leg(-1).reverse()], 2);
  }
  // Post insulators, twice a man's height, line the walls.
  for (const [x, z] of [
    [8.6, -9.6],
    [8.6, -12.4],
    [8.6, -15.2],
    [-8.6, -8.6],
    [-8.6, -10.8],
  ]) {
    w.block(BOTTLE_GREEN, [x - 0.55, 0, z - 0.55], [x + 0.55, 1.5, z + 0.55]);
    w.post([x, z], 0.5, 4.4);
    w.trim.rod(COPPER, [x, 1.5, z], [x, 1.7, z], 0.4, 12).rod(COPPER, [x, 4.1, z], [x * 0.965, BUS_METRES, z], 0.09, 8);
    addShapes(w.trim, PORCELAIN, insulator([x, 1.7, z], [x, 4.2, z], 0.52, 8));
  }
}

/** The works' circuits, as a diagram of small lights round the apse. Most of them have tripped. */
function mimicBoard(w: Works): void {
  const joints = arc(APSE, HALF_METRES - 0.55, 77, -77, 14);
  const face = (material: Material, x: number, y: number, width: number, height: number, z = 0.01): void =>
    void w.trim.add(material, new PlaneGeometry(width, height).translate(x, y, z));
  for (const [i, joint] of joints.slice(1).entries())
    along(w, joints[i], joint, (length) => {
      w.block(BOTTLE_GREEN, [0, 0, -0.4], [length, 4.1, 0]);
      w.block(TANK, [0, 0, 0], [length, 1.25, 0.3]);
      w.trim.slab(COPPER, [-0.025, 1.25, 0], [0.025, 4.1, 0.04]).slab(COPPER, [0, 4.05, 0], [length, 4.17, 0.1]);
      face(M.steel, length / 2, 2.65, length, 2.8, 0.004);
      for (const y of [3.65, 3.5]) face(DIAGRAM, length / 2, y, length, 0.03);
      const tie = w.random(2.2, 2.7);
      face(DIAGRAM, length / 2, tie, 0.6 * length, 0.03);
      face(DIAGRAM, length / 2, 1.55, length, 0.03);
      for (const y of [1.85, 2.02])
        w.trim.add(DIAGRAM, new RingGeometry(0.11, 0.135, 12).translate(length / 2, y, 0.01));
      face(DIAGRAM, length / 2, 1.64, 0.022, 0.18);
      for (const share of [0.2, 0.5, 0.8]) {
        const [x, low] = [share * length, share === 0.5 ? 2.15 : tie];
        face(DIAGRAM, x, (3.5 + low) / 2, 0.022, 3.5 - low);
        for (let y = 3.25; y > low; y -= w.random(0.25, 0.55)) {
          const chance = w.random();
          face(chance < 0.5 ? M.redGlow : chance < 0.85 ? M.warmGlow : M.greenGlow, x, y, 0.1, 0.1, 0.02);
        }
      }
    });
}

function light(w: Works): void {
  w.fillColor = 0xf0ecdc;
  const amber = 0xffdcae;
  for (const side of [-1, 1]) {
    wash(w, `transformer ${side}`, [side * 2.4, 0.5, -8.2], [side * 0.4, 4, WELL.z], {
      color: 0xfff0d8,
      lux: 15,
      halfDegrees: 32,
      rangeMetres: 14,
    });
    wash(w, `ceiling ${side}`, [side * 4.5, 1.6, -6], [side * 6, 5.4, -10], {
      color: amber,
      lux: 5,
      halfDegrees: 52,
      rangeMetres: 20,
    });
  }
  wash(w, 'well', [0, 3.6, WELL.z - 1.2], [0, 7, WELL.z - 3.5], {
    color: 0x8c78ff,
    lux: 16,
    halfDegrees: 55,
    rangeMetres: 9,
  });
  for (const [x, z] of [
    [9.05, -11],
    [9.05, -13.8],
    [-9.05, -9.7],
    [-9.05, -12],
    [-9.05, -4.5],
    [9.05, -4],
  ])
    fitting(w, `Accent scallop ${x} ${z}`, 'scallop', [x, 1.75, z], {
      candela: 170,
      rangeMetres: 5.5,
      color: amber,
      aim: [0, 1, 0],
      castsShadow: false,
    });
}

/** Quill's bench, and the chair where he counted cells. */
function quillsCorner(w: Works): void {
  belonging(w, 'table', [-5.1, 0, -6.2], 0.1, 1);
  belonging(w, 'radio', [-5.4, 0.76, -6.3], 0.5, 1);
  belonging(w, 'mug', [-4.8, 0.76, -6.1], 0, 1);
  belonging(w, 'chair', [7, 0, -8.6], -1.9, 1);
  belonging(w, 'toolbox', [6.6, 0, -8], 0.3, 1);
  w.decal('papers', [6, 0.01, -9.2], [1.2, 1.2]);
  w.decal('tally', [HALF_METRES - 0.01, 2.3, -8.4], [1.1, 0.9], -Math.PI / 2);
  w.decal('poster', [-HALF_METRES + 0.01, 2.6, -6.4], [0.9, 1.3], Math.PI / 2);
  w.decal('oil', [2, 0.01, -18.6], [2.4, 2]);
  w.decal('scuff', [4.4, 0.01, -7], [2, 2]);
  w.decal('crack', [-0.6, 0.01, -4.2], [2.4, 2.4]);
}

export function dressSwitchRoom(w: Works): void {
  shell(w);
  transformer(w);
  busBars(w);
  mimicBoard(w);
  light(w);
  quillsCorner(w);
  for (const side of [-1, 1]) cabinets(w, side, -0.2, 4, TANK);
  w.sign('ONE CELL, ONE JOB', [4.6, 3.75, BARRIER_Z + 0.1], 2.6);
  for (const x of [3.5, 5.7]) w.trim.rod(M.steel, [x, 3.3, BARRIER_Z - 0.04], [x, w.height, BARRIER_Z - 0.04], 0.02, 4);
}
