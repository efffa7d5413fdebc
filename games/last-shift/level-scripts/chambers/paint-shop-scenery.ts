// The spray hall: soot black below, so that only the panel and the sun throw light on the floor, and chalk white above.
import { type Material, TorusGeometry } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { type Finish, Model } from '../../../shared/art/model.js';
import { aimed, bar, block, chamfered, decal, hose, lathe, type Pair, plate } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { railing, room, stairs, truss, wall } from '../architecture.js';
import { belonging } from '../belongings.js';
import { accent } from '../lamps.js';
import { glowing, M, tinted } from '../materials.js';
import { addModel } from '../painted.js';
import { bunting } from '../props.js';
import type { Works } from '../works.js';
import { mural } from './paint-shop-mural.js';

export const [FLOOR_Y, HALL_METRES] = [-2.2, 10];
export const BEAM = { x: 3, y: 1.25 };
export const DOOR = { width: 4.8, height: 3.8 };
export const [MURAL_Z, BAY_Z, EXIT_X] = [-26, -31.5, -2.3];
const [WEST, EAST, SOOT_METRES] = [-4, 10, 5];

const INKS = [0xe0187c, 0xf5c400, 0x00a8d6] as const;
const [MAGENTA, YELLOW, CYAN] = INKS.map((color) => tinted(M.plaster, color));
const [SOOT, CHALK, FLOOR] = [tinted(M.brick, 0x34302f), tinted(M.plaster, 0xb4b1ab), tinted(M.concrete, 0x545356)];
/** The store's yellow, which would glare in the panel's light. */
const OCHRE = tinted(M.plaster, 0x8a6410);
const STRIPS = INKS.map((color, i) => glowing(`Booth strip ${i}`, color, 26));
const IRON: Finish = { color: 0x33373c, worn: 0x858b90 };
const ZINC: Finish = { color: 0x9aa1a6, worn: 0xd0d4d6 };
const SIDES = [-1, 1];

export function sprayHall(w: Works): void {
  w.hasBulkyTrim = true;
  shell(w);
  landing(w);
  curingLamp(w);
  dipTank(w);
  for (const [z, west, east] of [
    [-14.6, 2, 1],
    [-19.4, 0, 2],
  ]) {
    w.within({ at: [WEST, 0, z], turnDegrees: 90 }, () => booth(w, west));
    w.within({ at: [EAST, 0, z], turnDegrees: -90 }, () => booth(w, east));
  }
  dryingTunnel(w);
  overheadLine(w);
  paintersCorner(w);
  for (let i = 0; i < 26; i++) {
    const place: Triple = [w.random(WEST + 1, EAST - 1), 0.004 + 0.002 * (i % 3), w.random(-6, -25)];
    addModel(
      w.trim,
      new Model().add({ color: INKS[i % 3] }, splash(w, w.random(0.15, 0.5)).rotateX(-Math.PI / 2)),
      place,
    );
  }
  for (const side of SIDES)
    accent(w, [BEAM.x + 3.6 * side, 6.5, -17.5], [BEAM.x + 3 * side, 5.2, MURAL_Z], 30, 0.7, 0xfff0dc);
  accent(w, [BEAM.x, 4.5, -9], [WEST, 8.5, -14], 14, 0.62, 0xff70c8);
  accent(w, [BEAM.x, 4.5, -9], [EAST, 8.5, -14], 14, 0.62, 0x60d8ff);
}

function shell(w: Works): void {
  const outline: Spot[] = [
    [WEST, 0],
    [EAST, 0],
    [EAST, BAY_Z],
    [WEST, BAY_Z],
  ];
  room(w, outline, {
    walls: SOOT,
    floor: FLOOR,
    topMetres: SOOT_METRES,
    openings: [
      { at: [0, 0], widthMetres: DOORWAY.widthMetres, sillMetres: -FLOOR_Y, headMetres: DOORWAY.headMetres - FLOOR_Y },
      { at: [EAST, -8], widthMetres: 4.4, headMetres: 3.8 },
      { at: [EXIT_X, BAY_Z], ...DOORWAY },
      // The beam has burnt out its own pane.
      { at: [BEAM.x, BAY_Z], widthMetres: 2.5, sillMetres: 0.12, headMetres: 4.7 },
      { at: [7, BAY_Z], widthMetres: 5.2, sillMetres: 0.12, headMetres: 4.7, panes: [4, 3] },
    ],
  });
  w.solid([BEAM.x - 1.3, 0, BAY_Z - 0.5], [BEAM.x + 1.3, 5, BAY_Z], { isSeeThrough: true });
  w.trim.slab(M.hazard, [BEAM.x - 1.25, 0, BAY_Z], [BEAM.x + 1.25, 0.13, BAY_Z + 0.3]);
  room(w, outline, {
    walls: CHALK,
    roof: CHALK,
    bottomMetres: SOOT_METRES,
    bands: INKS.map(
      (_, i) => [[MAGENTA, YELLOW, CYAN][i], SOOT_METRES + 0.2 * i, SOOT_METRES + 0.2 * (i + 1)] as const,
    ),
    openings: [-7.5, -12.5, -17.5, -22.5].map((z) => ({
      at: [EAST, z],
      widthMetres: 3.4,
      sillMetres: 6.2,
      headMetres: 9.2,
      panes: [3, 2],
    })),
  });
  for (let z = -5; z > MURAL_Z + 2; z -= 5) {
    truss(w.trim, M.steel, [WEST, HALL_METRES - 0.1, z], [EAST, HALL_METRES - 0.1, z], 0.9);
    for (const x of [WEST, EAST]) w.trim.box(M.steel, [x, 6.9, z], [0.4, 6.2, 0.3]);
  }

  const [left, right, paneLeft, paneRight] = [BEAM.x - DOOR.width / 2, BEAM.x + DOOR.width / 2, -3.5, -0.5];
  wall(w, SOOT, [WEST, MURAL_Z], [EAST, MURAL_Z], {
    openings: [
      { at: [BEAM.x, MURAL_Z], widthMetres: DOOR.width, headMetres: DOOR.height },
      { at: [-2, MURAL_Z], widthMetres: 3, sillMetres: 1, headMetres: 4.1, panes: [1, 1] },
    ],
  });
  w.trim.slab(M.hazard, [left, 0, MURAL_Z - 0.5], [right, 0.006, MURAL_Z + 0.25]);
  for (const x of [left - 0.09, right + 0.09])
    w.trim.box(M.hazard, [x, DOOR.height / 2, MURAL_Z], [0.18, DOOR.height, 0.16]);
  w.trim.box(M.hazard, [BEAM.x, DOOR.height + 0.09, MURAL_Z], [DOOR.width + 0.36, 0.18, 0.16]);
  w.sign('LOADING DOOR', [BEAM.x, DOOR.height + 0.42, MURAL_Z + 0.04], 2.4);
  const bays = [
    [WEST, paneLeft, 0, HALL_METRES],
    [paneLeft, paneRight, 0, 1],
    [paneLeft, paneRight, 4.1, HALL_METRES],
    [paneRight, left, 0, HALL_METRES],
    [left, right, DOOR.height, HALL_METRES],
    [right, EAST, 0, HALL_METRES],
  ];
  for (const [x0, x1, y0, y1] of bays)
    addModel(w.trim, mural([x0 - BEAM.x, y0 - BEAM.y], [x1 - BEAM.x, y1 - BEAM.y]), [BEAM.x, BEAM.y, MURAL_Z + 0.008]);
}

function landing(w: Works): void {
  const y = -FLOOR_Y;
  w.block(M.tread, [-1.5, 0, 0], [1.5, y, -1.8]);
  stairs(w, M.tread, [0, 0, -5.4], [0, y, -1.8], 3);
  for (const side of SIDES) railing(w, [1.5 * side, y, 0], [1.5 * side, y, -1.8]);
  w.decal('footprints', [0.3, 0.012, -7], [1, 2.6]);
}

/** Its barrel is solid, so that nothing can be put where the beam is thinnest. */
function curingLamp(w: Works): void {
  const lying = (profile: number[]): ReturnType<typeof lathe> =>
    aimed(lathe(profile, 20), [0, BEAM.y, 0], [0, BEAM.y, -1]);
  const model = new Model()
    .add({ color: 0xd8a81c, worn: 0x555555 }, lying([0, 0, 0.5, 0.1, 0.85, 0.6, 0.85, 2.2, 0.55, 2.7, 0.5, 4.2]))
    .add(IRON, lying([0.5, 4.1, 0.62, 4.15, 0.62, 4.6, 0.42, 4.6, 0.42, 4.4]));
  for (let z = 0.8; z < 2.2; z += 0.2) model.add(IRON, lying([0.85, z, 0.98, z, 0.98, z + 0.05, 0.85, z + 0.05]));
  for (const z of [-1.2, -3.5])
    model.add(IRON, plate([-0.9, 0, 0.9, 0, 0.4, 1, -0.4, 1], 0.25, 0.03).translate(0, 0, z));
  model.add(
    ZINC,
    hose(
      [
        [0.5, 1.8, -0.7],
        [1.3, 2.8, -0.5],
        [1.6, 5, -0.2],
        [1.6, 10, -0.2],
      ],
      0.22,
      8,
    ),
  );
  addModel(w.trim, model, [BEAM.x, 0, -0.3]);
  w.trim.add(M.warmGlow, new TorusGeometry(0.44, 0.05, 5, 20).translate(BEAM.x, BEAM.y, -4.9));
  w.solid([BEAM.x - 0.9, 0, 0], [BEAM.x + 0.9, 2.2, -4.9], { isSeeThrough: true });
  // Lines on the floor show where the beam runs.
  for (const side of SIDES)
    for (const [from, to] of [
      [-5.2, -10.6],
      [-21.6, -25.6],
    ])
      for (let z = from; z > to; z -= 0.8)
        w.trim.slab(M.white, [BEAM.x + 0.5 * side - 0.05, 0, z], [BEAM.x + 0.5 * side + 0.05, 0.012, z - 0.45]);
}

/** It lies under the beam, and keeps a panel out of it all the way across. */
function dipTank(w: Works): void {
  const [x0, x1, near, far] = [BEAM.x - 1.1, BEAM.x + 1.1, -10.8, -21.3];
  w.trim.slab(M.steel, [x0, 0, near], [x1, 0.3, far]);
  for (const [i, paint] of [CYAN, MAGENTA, YELLOW].entries())
    w.trim.slab(paint, [x0 + 0.15, 0.3, near - 3.5 * i - 0.15], [x1 - 0.15, 0.31, near - 3.5 * i - 3.35]);
  for (const x of [x0, x1]) railing(w, [x, 0, near], [x, 0, far]);
  for (const z of [near, far]) w.trim.box(M.hazard, [BEAM.x, 0.21, z], [2.2, 0.42, 0.12]);
  w.solid([x0, 0, near], [x1, 2.6, far], { isSeeThrough: true });
}

/** A blot with its spatter, facing +Z. */
function splash(w: Works, radius: number): ReturnType<typeof decal> {
  const blot = ([x, y]: Pair, size: number, corners: number): number[] =>
    Array.from({ length: corners }, (_, i) => {
      const [out, turn] = [size * w.random(0.7, 1.15), (2 * Math.PI * i) / corners];
      return [x + out * Math.cos(turn), y + out * Math.sin(turn)];
    }).flat();
  const drops = Array.from({ length: 6 }, (_, i) => {
    const [out, turn] = [radius * w.random(1.3, 2.2), i + w.random()];
    return blot([out * Math.cos(turn), out * Math.sin(turn)], radius * w.random(0.06, 0.2), 6);
  });
  return decal(blot([0, 0], radius, 16), ...drops);
}

/** It backs on a wall at z = 0, and opens toward +Z. */
function booth(w: Works, ink: number): void {
  const [half, depth, high, paint] = [2, 2.3, 3.2, [MAGENTA, YELLOW, CYAN][ink]];
  w.block(paint, [-half, 0, 0], [half, high, 0.15]);
  for (const side of SIDES) {
    w.block(paint, [side * half, 0, 0], [side * (half + 0.12), high, depth]);
    w.trim.box(M.steel, [side * (half + 0.06), high / 2, depth], [0.22, high, 0.16]);
    const other = new Model().add({ color: INKS[(ink + 1) % 3] }, splash(w, 0.4).rotateY((side * Math.PI) / 2));
    addModel(w.trim, other, [side * (half + 0.13), 1.9, 1.1]);
  }
  w.mass.slab(M.steel, [-half - 0.15, high, 0], [half + 0.15, high + 0.15, depth + 0.1]);
  w.trim.box(STRIPS[ink], [0, high - 0.06, depth], [2 * half, 0.09, 0.09]);
  const model = new Model()
    .add(
      ZINC,
      lathe([1.5, 0, 0.5, 0.9], 4)
        .rotateY(Math.PI / 4)
        .scale(1.5, 1, 0.9)
        .translate(0, high + 0.15, 1.05),
    )
    .add(ZINC, bar([0, high + 1, 0.9], [0, HALL_METRES, 0.9], 0.36, 12))
    .add(
      { color: 0xe8e4da },
      hose(
        [
          [1.6, 3.1, 1.9],
          [1.4, 1.2, 2],
          [1.1, 0.9, 1.9],
          [0.9, 1.5, 1.8],
        ],
        0.02,
        4,
      ),
    )
    .add(IRON, bar([0.9, 1.5, 1.8], [0.7, 1.6, 1.65], 0.04, 6), bar([0, 2.3, 1.1], [0, high, 1.1], 0.012, 4));
  for (let y = high + 1.2; y < HALL_METRES; y += 1.4) model.add(IRON, bar([0, y, 0.9], [0, y + 0.08, 0.9], 0.4, 12));
  for (let x = -1.5; x < 2; x += 1) model.add(IRON, block([x, 0.75, 0.17], [0.85, 1, 0.05], 0.01));
  model.include(workpiece(ink, INKS[(ink + 1) % 3]), (shape) => shape.translate(0, 2.3, 1.1));
  addModel(w.trim, model);
  accent(w, [0, 1.2, 2.6], [0, 2.8, 0.2], 24, 0.85, 0xffffff);
}

/** A part of a mining machine, which hangs from the origin. */
function workpiece(kind: number, color: number): Model {
  const cog = Array.from({ length: 40 }, (_, i) => {
    const radius = i % 4 < 2 ? 0.68 : 0.54;
    return [radius * Math.cos((i * Math.PI) / 20), radius * Math.sin((i * Math.PI) / 20) - 0.68];
  });
  const [shape, mark] = [
    [plate(cog.flat(), 0.1), bar([0, -0.68, -0.08], [0, -0.68, 0.08], 0.17, 8)],
    [
      plate(chamfered(0.85, 1.4, 0.2), 0.08, 0.02).translate(0, -0.7, 0),
      bar([0, -0.45, -0.06], [0, -0.45, 0.06], 0.2, 10),
    ],
    [plate([-0.7, 0, 0.7, 0, 0.48, -0.8, -0.48, -0.8], 0.5, 0.04), block([0, -0.06, 0], [1.46, 0.08, 0.56], 0.01)],
    [new TorusGeometry(0.5, 0.075, 6, 16).translate(0, -0.55, 0), block([0, -0.55, 0], [1, 0.08, 0.06], 0.01)],
  ][kind % 4];
  return new Model().add({ color }, shape).add(IRON, mark);
}

/** A monorail, which carries what has been painted down one side of the hall and back up the other. */
function overheadLine(w: Works): void {
  const [y, model] = [8.5, new Model()];
  const corners: Spot[] = [
    [-1.9, -24],
    [-1.9, -10.5],
    [0.5, -9.4],
    [5.5, -9.4],
    [7.9, -10.5],
    [7.9, -24],
  ];
  let count = 0;
  for (const [i, [x1, z1]] of corners.slice(1).entries()) {
    const [x0, z0] = corners[i];
    w.trim.rod(M.steel, [x0, y, z0], [x1, y, z1], 0.08, 4).rod(M.steel, [x1, y, z1], [x1, HALL_METRES, z1], 0.03, 4);
    const hooks = Math.round(Math.hypot(x1 - x0, z1 - z0) / 2);
    for (let hook = 0.5; hook < hooks; hook++, count++) {
      const [x, z, drop] = [x0 + ((x1 - x0) * hook) / hooks, z0 + ((z1 - z0) * hook) / hooks, w.random(0.4, 0.9)];
      model.add(IRON, bar([x, y - drop, z], [x, y, z], 0.016, 4));
      model.include(workpiece(count, INKS[count % 3]), (shape) =>
        shape.rotateY(w.random(-0.6, 0.6)).translate(x, y - drop, z),
      );
    }
  }
  addModel(w.trim, model);
}

/** The side passage, in three coats. The crew kept house at its end. */
function dryingTunnel(w: Works): void {
  const [south, north, high, end] = [-5.8, -10.2, 3.8, 17.5];
  w.block(FLOOR, [EAST, -0.5, south + 0.5], [end, 0, north - 0.5]);
  const coats: [Material, number, number][] = [
    [MAGENTA, 10.5, 12.8],
    [CYAN, 12.8, 15.1],
    [OCHRE, 15.1, end],
  ];
  for (const [paint, x0, x1] of coats) {
    w.block(paint, [x0, 0, south], [x1, high, south + 0.5]);
    w.block(paint, [x0, 0, north], [x1, high, north - 0.5]);
    w.mass.slab(paint, [x0, high, south + 0.5], [x1, high + 0.3, north - 0.5]);
    for (const z of [south, north]) w.trim.box(M.steel, [x0, high / 2, z], [0.16, high, 0.2]);
    w.trim.box(M.steel, [x0, high, -8], [0.16, 0.2, 4.4]);
  }
  w.block(OCHRE, [end, -0.5, south + 0.5], [end + 0.5, high + 0.3, north - 0.5]);
  w.trim.box(STRIPS[0], [EAST - 0.05, high + 0.05, -8], [0.09, 0.09, 4.5]);
  for (const z of [south, north]) w.trim.box(STRIPS[0], [EAST - 0.05, high / 2, z], [0.09, high, 0.09]);
  w.sign('PAINT STORE', [EAST - 0.06, 4.4, -8], 2.6, 'company', -Math.PI / 2);

  w.within({ at: [end, 0, -8], turnDegrees: -90 }, () => {
    for (const y of [1.9, 2.6]) {
      w.trim.box(M.wood, [0, y - 0.03, 0.2], [4.2, 0.05, 0.36]);
      tins(
        w,
        Array.from({ length: 9 }, (_, i): Triple => [-1.8 + 0.45 * i + w.random(-0.08, 0.08), y, 0.2]),
      );
    }
    belonging(w, 'table', [1.4, 0, 0.5]);
    belonging(w, 'kettle', [1.1, 0.76, 0.45], 1);
    belonging(w, 'mug', [1.5, 0.76, 0.65], 0, 4);
    belonging(w, 'mug', [1.7, 0.76, 0.5], 2, 5);
    belonging(w, 'chair', [1.5, 0, 1.4], 2.6, 4);
    belonging(w, 'coat', [-1.4, 1.7, 0.02], 0, 4);
    belonging(w, 'coat', [-0.85, 1.7, 0.02], 0, 5);
    belonging(w, 'boots', [-1.3, 0, 0.4], 0.3);
    bunting(w, [-2.1, 3.4, 1.2], [2.1, 3.4, 2.2]);
  });
  w.decal('crayon', [16, 1.7, north + 0.012], [1, 0.8], 0);
  w.decal('tally', [16.2, 1.8, south - 0.012], [1, 0.7], Math.PI);
}

function tins(w: Works, places: readonly Triple[]): void {
  for (const [i, place] of places.entries()) {
    const tin = new Model()
      .add(ZINC, lathe([0.13, 0, 0.13, 0.28, 0.115, 0.28], 8))
      .add({ color: INKS[i % 3] }, lathe([0.136, 0.08, 0.136, 0.2], 8), lathe([0.12, 0.27, 0, 0.27], 8));
    addModel(w.trim, tin, place);
  }
}

/** The mural's ladder and tins, and the colour trials on the wall by the sockets. */
function paintersCorner(w: Works): void {
  for (const side of SIDES)
    w.trim.rod(M.wood, [9.2 + 0.25 * side, 0, -24.6], [9.2 + 0.25 * side, 6.4, -25.9], 0.035, 4);
  for (let rung = 0.05; rung < 1; rung += 0.055)
    w.trim.rod(M.wood, [8.95, 6.4 * rung, -24.6 - 1.3 * rung], [9.45, 6.4 * rung, -24.6 - 1.3 * rung], 0.02, 4);
  tins(w, [
    [8.3, 0, -25.3],
    [7.9, 0, -25],
    [7.5, 0, -25.5],
    [-3.5, 0, -11.6],
    [-3.2, 0, -11.9],
    [-3.55, 0.28, -11.6],
  ]);
  belonging(w, 'radio', [6.6, 0, -25.5], -0.4, 4);
  w.within({ at: [WEST, 0, -8], turnDegrees: 90 }, () => {
    const trials = new Model().add({ color: 0xe8e4da }, stencil('PAINT SHOP', 0.48).translate(-0.5, 3.7, 0.01));
    for (let i = 0; i < 7; i++)
      trials.add({ color: INKS[i % 3] }, splash(w, 0.3).translate(i - 3, w.random(1.9, 2.8), 0.01 + 0.004 * (i % 3)));
    addModel(w.trim, trials);
  });
  w.decal('scuff', [BEAM.x, 0.014, -8.2], [2.4, 2.4]);
  w.decal('oil', [-0.6, 0.014, -28.5], [2, 2]);
}
