// The laboratory: a gallery over a tiled hall, under a glass roof, with a bay window on the planet.
import { CircleGeometry, MathUtils, TorusGeometry } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { type Finish, Model } from '../../../shared/art/model.js';
import { aimed, bar, block, hose, lathe } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { along, arc, type Opening, room, stairs, wall } from '../architecture.js';
import { belonging } from '../belongings.js';
import { accent, pool } from '../lamps.js';
import { glazed, glowing, M, tinted } from '../materials.js';
import { addModel, addShapes } from '../painted.js';
import type { Works } from '../works.js';

export const [LOWER_Y, HALL_METRES, GALLERY_Z] = [-3, 9.5, -4.2];
/** The height of the lamps that throw beams, and of the eyes. */
export const BEAM_METRES = 1.2;
export const EXIT: Spot = [6.2, -21];
const [WEST, EAST, NORTH] = [-5, 26, -21];
const BAY: Spot = [18.5, -17];
const SKYLIGHT = { x0: 1.5, x1: 16.5, z0: -4.5, z1: -18.5 };
const BENCH_METRES = 0.92;

const [WALL, FLOOR, MINT] = [tinted(M.tile, 0xb9c8c3), tinted(M.tile, 0x84908c), tinted(M.tile, 0x62c4a4)];
const FRAME = tinted(M.plaster, 0xf0f4f1);
const [OPAL, MINT_GLOW] = [glowing('Opal', 0xf0fff8, 5.5), glowing('Mint glow', 0x6cf0c0, 3.2)];
const GLASSWARE = glazed('Glassware', 0xdffaf4, 0.3);
const HUES = [0xff3a2a, 0xffb820, 0x2cf070, 0x3a7cff, 0xe040e8];
const REAGENTS = HUES.map((color, i) => glowing(`Reagent ${i}`, color, 5));
const STAINS = HUES.map((color, i) => glazed(`Stained glass ${i}`, color, 0.62));
const ENAMEL: Finish = { color: 0xeef2ec };
const MINT_ENAMEL: Finish = { color: 0x7fd6b8, worn: 0xe0f0e8 };
const SLATE: Finish = { color: 0x263034 };
const BRASS: Finish = { color: 0xd0a040, worn: 0xf0d890 };
const SIDES = [-1, 1];

export function laboratory(w: Works): void {
  w.within({ at: [0, LOWER_Y, 0] }, () => {
    shell(w);
    for (const x of [6.4, 11.6]) w.within({ at: [x, 0, -4.7], turnDegrees: 180 }, () => bench(w, 4.6));
    for (const [x, z] of [
      [-1.2, -15.6],
      [-1.2, -18.6],
      [14.6, -18.6],
    ])
      w.within({ at: [x, 0, z] }, () => bench(w, 3.8));
    for (const z of [-15.4, -18.4]) w.within({ at: [WEST, 0, z], turnDegrees: 90 }, () => fumeCupboard(w));
    wall(w, MINT, [WEST, -13.4], [2, -13.4], {
      topMetres: 3.1,
      thicknessMetres: 0.12,
      openings: [{ at: [-1.5, -13.4], widthMetres: 6.6, sillMetres: 0.9, headMetres: 2.9, panes: [5, 1] }],
    });
    still(w, [9, -12.6]);
    reagentWall(w);
    assayersBay(w);
    stairs(w, FLOOR, [24.7, 0, -9.7], [24.7, -LOWER_Y, GALLERY_Z], 2.6, [-1]);
    for (const x of [-1.5, 7.5]) accent(w, [x, 5, -13], [x, 7, NORTH], 15, 0.66, 0xf0fff8);
    accent(w, [3, 5, -11], [WEST, 7, -11], 13, 0.7, 0xc0ffe8);
    accent(w, [9, 5.6, -8], [9, 2.6, -12.6], 9, 0.3, 0xffffff);
  });
  gallery(w);
}

function shell(w: Works): void {
  const bay = arc(BAY, 7.5, -90, 57.77, 6);
  const windows = bay.slice(1).map(
    ([x, z], i): Opening => ({
      at: [(x + bay[i][0]) / 2, (z + bay[i][1]) / 2],
      widthMetres: 2.9,
      sillMetres: 0.5,
      headMetres: HALL_METRES - 0.4,
      panes: [1, 3],
    }),
  );
  const { x0, x1, z0, z1 } = SKYLIGHT;
  room(w, [[WEST, 0], [EAST, 0], ...bay, [WEST, NORTH]], {
    walls: WALL,
    floor: FLOOR,
    roof: WALL,
    skylights: [
      [
        [x0, z0],
        [x1, z0],
        [x1, z1],
        [x0, z1],
      ],
    ],
    bands: [
      [MINT, 0, 1.25],
      [MINT, 3, 4.1],
      [MINT_GLOW, 8.7, 8.9],
    ],
    openings: [
      { at: [0, 0], widthMetres: DOORWAY.widthMetres, sillMetres: -LOWER_Y, headMetres: DOORWAY.headMetres - LOWER_Y },
      { at: EXIT, ...DOORWAY },
      ...windows,
    ],
  });
  // The glass roof's ribs rise to a ridge.
  const ridge = (x: number): Triple => [x, HALL_METRES + 2.6, (z0 + z1) / 2];
  for (let x = x0; x <= x1; x += 3) for (const z of [z0, z1]) w.trim.rod(FRAME, [x, HALL_METRES, z], ridge(x), 0.05, 4);
  w.trim.rod(FRAME, ridge(x0), ridge(x1), 0.07, 4);
  for (const z of [z0, z1]) w.trim.box(OPAL, [(x0 + x1) / 2, HALL_METRES - 0.03, z], [x1 - x0, 0.08, 0.16]);
  for (const x of [x0, x1]) w.trim.box(OPAL, [x, HALL_METRES - 0.03, (z0 + z1) / 2], [0.16, 0.08, z0 - z1]);
  for (const x of [-2, 19.5, 23])
    for (let z = -6; z > -19; z -= 3.6) w.trim.box(OPAL, [x, HALL_METRES - 0.03, z], [2, 0.06, 2]);
  for (const z of [-6, -9, -12, -15, -18]) w.trim.box(OPAL, [WEST + 0.03, 6.4, z], [0.06, 3.2, 0.5]);
  addModel(w.trim, new Model().add({ color: 0x1d7f68 }, stencil('ASSAY', 1.5)), [EXIT[0] + 0.6, 6.6, NORTH + 0.01]);
}

function gallery(w: Works): void {
  w.block(FLOOR, [WEST, LOWER_Y, 0], [EAST, 0, GALLERY_Z]);
  w.trim.slab(MINT, [WEST, -0.5, GALLERY_Z], [23.4, -0.02, GALLERY_Z - 0.06]);
  w.trim.slab(MINT_GLOW, [WEST, -0.62, GALLERY_Z], [23.4, -0.5, GALLERY_Z - 0.04]);
  along(w, [WEST, GALLERY_Z + 0.05], [23.4, GALLERY_Z + 0.05], (length) => {
    w.trim.rod(MINT, [0, 1, 0], [length, 1, 0], 0.025, 8);
    for (const y of [0.33, 0.66]) w.trim.rod(FRAME, [0, y, 0], [length, y, 0], 0.006, 4);
    for (let x = 0; x <= length + 0.01; x += length / 9) w.trim.rod(FRAME, [x, 0, 0], [x, 1, 0], 0.02, 6);
    w.solid([0, 0, -0.05], [length, 4, 0.05], { isSeeThrough: true });
  });
  w.within({ turnDegrees: 180 }, () => {
    for (const x of [-5.5, -8.5, -11.5, -17.5, -20.5]) {
      w.trim.box(OPAL, [x, 2.2, 0.03], [2.2, 1.1, 0.06]);
      for (const y of [1.65, 2.2]) {
        w.trim.box(FRAME, [x, y - 0.02, 0.12], [2.3, 0.04, 0.24]);
        for (let i = 0; i < 5; i++) flask(w, [x - 0.9 + 0.45 * i, y, 0.15], 0.34, i + Math.round(3 * y - x));
      }
    }
    belonging(w, 'coat', [3.4, 1.8, 0.05], 0, 2);
    belonging(w, 'coat', [4.1, 1.8, 0.05], 0, 5);
  });
  w.decal('footprints', [20, 0.012, -2], [1, 2.6]);
  w.decal('poster', [EAST - 0.05, 1.9, -2], [0.9, 1.2], -Math.PI / 2);
}

/** A lamp on a pedestal at the origin, and a dashed brass line in the floor under its beam, which runs along x. */
export function opticalBench(w: Works, metres: number): void {
  const lying = (profile: number[]): ReturnType<typeof lathe> =>
    aimed(lathe(profile, 14), [-0.75, BEAM_METRES, 0], [1, BEAM_METRES, 0]);
  const model = new Model()
    .add(MINT_ENAMEL, lathe([0.38, 0, 0.38, 0.06, 0.13, 0.16, 0.09, 0.9, 0.2, 0.98], 12).translate(-0.4, 0, 0))
    .add(ENAMEL, lying([0, 0, 0.18, 0.03, 0.25, 0.12, 0.25, 0.5, 0.17, 0.58]))
    .add(BRASS, lying([0.17, 0.56, 0.17, 0.7, 0.22, 0.72, 0.22, 0.8, 0.18, 0.8]));
  for (const x of [0.16, 0.24, 0.32]) model.add(SLATE, lying([0.25, x, 0.28, x, 0.28, x + 0.03, 0.25, x + 0.03]));
  addModel(w.trim, model);
  w.trim.rod(M.glass, [-0.06, BEAM_METRES, 0], [-0.03, BEAM_METRES, 0], 0.165, 14);
  for (let x = 0; x < metres; x += 0.5) w.trim.slab(M.cage, [x, 0, -0.04], [x + 0.25, 0.006, 0.04]);
  w.post([-0.4, 0], 0.35, 1.5, true);
}

/** Conical, round or straight, by its number, which also picks what is in it. */
function flask(w: Works, place: Triple, height: number, number: number): void {
  const [liquid, glass] = [
    [
      [0.36, 0, 0.22, 0.35, 0, 0.35],
      [0.22, 0.35, 0.09, 0.68, 0.1, 1],
    ],
    [
      [0.12, 0, 0.32, 0.16, 0.33, 0.38, 0, 0.38],
      [0.33, 0.38, 0.08, 0.62, 0.08, 1],
    ],
    [
      [0.15, 0, 0.15, 0.55, 0, 0.55],
      [0.15, 0.55, 0.16, 0.95],
    ],
  ][number % 3].map((profile) =>
    lathe(profile, height > 1 ? 16 : 7)
      .scale(height, height, height)
      .translate(...place),
  );
  addShapes(w.trim, REAGENTS[number % REAGENTS.length], liquid);
  addShapes(w.trim, GLASSWARE, glass);
}

/** It runs along x, with its drawers toward +Z. */
function bench(w: Works, length: number): void {
  w.block(FRAME, [-length / 2, 0, -0.42], [length / 2, BENCH_METRES - 0.05, 0.42]);
  const model = new Model().add(SLATE, block([0, BENCH_METRES - 0.025, 0], [length + 0.1, 0.05, 0.96], 0.01));
  const doors = Math.round(length / 0.75);
  for (let i = 0; i < doors; i++) {
    const x = ((i + 0.5) / doors - 0.5) * length;
    w.trim.box(MINT, [x, 0.46, 0.42], [0.66, 0.7, 0.04]).box(M.steel, [x, 0.72, 0.45], [0.2, 0.025, 0.03]);
    flask(
      w,
      [x + w.random(-0.2, 0.2), BENCH_METRES, w.random(-0.25, 0.25)],
      w.random(0.3, 0.6),
      Math.floor(w.random(0, 15)),
    );
  }
  const tap: Triple[] = [
    [0, BENCH_METRES, -0.35],
    [0, 1.35, -0.33],
    [0, 1.42, -0.2],
    [0, 1.3, -0.1],
  ];
  addModel(w.trim, model.add(BRASS, hose(tap, 0.015, 5)));
}

/** It backs on a wall at z = 0. */
function fumeCupboard(w: Works): void {
  w.block(FRAME, [-1.2, 0, 0], [1.2, BENCH_METRES, 0.9]);
  w.trim.slab(MINT, [-1.2, 2.3, 0], [1.2, 2.9, 0.9]).slab(OPAL, [-1.1, BENCH_METRES, 0], [1.1, 2.3, 0.08]);
  for (const side of SIDES) w.trim.box(FRAME, [1.15 * side, 1.6, 0.45], [0.1, 1.4, 0.9]);
  w.trim.rod(FRAME, [0, 2.9, 0.45], [0, 4.6, 0.45], 0.2, 10).rod(FRAME, [0, 4.5, 0.6], [0, 4.5, 0], 0.2, 10);
  for (let i = 0; i < 3; i++) flask(w, [0.6 * i - 0.6, BENCH_METRES, 0.5], 0.6, 2 * i + 1);
}

/** Where the toxin was boiled down to be studied. It stands clear of all three beams. */
function still(w: Works, [x, z]: Spot): void {
  w.mass.turned(
    FRAME,
    [x, 0, z],
    [
      [1, 0],
      [1, 0.5],
      [1.1, 0.5],
      [1.1, 0.6],
      [0, 0.6],
    ],
    16,
  );
  w.post([x, z], 1.1, 2.6, true);
  flask(w, [x - 0.25, 0.6, z], 2.1, 7);
  flask(w, [x + 0.72, 0.6, z + 0.2], 0.85, 6);
  const coil = Array.from(
    { length: 24 },
    (_, i): Triple => [0.72 + 0.2 * Math.sin(1.05 * i), 2.7 - 0.052 * i, 0.2 + 0.2 * Math.cos(1.05 * i)],
  );
  const model = new Model()
    .add(BRASS, hose([[-0.25, 2.6, 0], [-0.2, 3.1, 0.05], [0.4, 3.1, 0.3], ...coil], 0.03, 5, 2))
    .add(BRASS, bar([-0.25, 2.6, 0], [-0.25, 2.75, 0], 0.2, 10))
    .add(MINT_ENAMEL, new TorusGeometry(0.72, 0.04, 5, 20).rotateX(Math.PI / 2).translate(-0.25, 1.4, 0));
  addModel(w.trim, model, [x, 0, z]);
}

/** Standards of every strength, shelved by colour on the north wall. */
function reagentWall(w: Works): void {
  for (let row = 0; row < 4; row++) {
    const y = 4.4 + 1.05 * row;
    w.trim.box(FRAME, [-1, y - 0.03, NORTH + 0.25], [6.8, 0.06, 0.5]);
    for (let i = 0; i < 10; i++)
      flask(w, [-4 + 0.67 * i, y, NORTH + 0.28], 0.8, Math.floor(i / 2) + 5 * ((row + i) % 3));
  }
}

/** Sefa's desk, under a wheel of her spare glass. */
function assayersBay(w: Works): void {
  const [x, z, wheelMetres, radius] = [22, -17.3, 6.3, 1.14];
  pool(w, 'Bay lamp', [x, z], 3.5, { color: 0xffffff, height: 8.7, lux: 62 });
  const segments = 2 * STAINS.length;
  for (let i = 0; i < segments; i++) {
    const [turn, span] = [i, 1].map((count) => (2 * Math.PI * count) / segments);
    const glass = new CircleGeometry(radius, 2, turn, span).rotateX(-Math.PI / 2).translate(x, wheelMetres, z);
    w.mass.add(STAINS[i % STAINS.length], glass);
    const rim: Triple = [x + radius * Math.cos(turn), wheelMetres, z - radius * Math.sin(turn)];
    w.trim.rod(M.steel, [x, wheelMetres, z], rim, 0.015, 4);
    if (i % 2) w.trim.rod(M.steel, rim, [x, HALL_METRES, z], 0.008, 4);
  }
  w.within({ at: [23.2, 0, -19.4], turnDegrees: -50 }, () => {
    belonging(w, 'table', [0, 0, 0]);
    belonging(w, 'chair', [0.1, 0, 0.8], MathUtils.degToRad(160), 2);
    belonging(w, 'books', [-0.45, 0.76, -0.1], 0.3);
    belonging(w, 'mug', [0.1, 0.76, 0.2], 1, 2);
    belonging(w, 'plant', [0.5, 0.76, -0.15]);
    belonging(w, 'cot', [-2.4, 0, -0.2], 1.3, 2);
    belonging(w, 'boots', [-1.6, 0, 0.7], 0.4);
    for (const side of [1.1, 1.5]) belonging(w, 'plant', [side, 0, -0.4], side);
    w.decal('papers', [0.9, 0.012, 1], [1.3, 1.3]);
  });
  const telescope = new Model()
    .add(BRASS, bar([0, 1.38, 0.55], [0, 1.44, 0.1], 0.035, 8), bar([0, 1.52, -0.5], [0, 1.55, -0.72], 0.1, 10))
    .add(ENAMEL, bar([0, 1.43, 0.2], [0, 1.53, -0.55], 0.08, 10));
  for (const turn of [0, 2.1, 4.2]) telescope.add(SLATE, bar([0, 0, 0.5], [0, 1.42, 0], 0.02, 5).rotateY(turn));
  addModel(w.trim, telescope, [20.8, 0, -20]);
}
