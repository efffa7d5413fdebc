// The crew's house: three storeys of cabins and balconies round a well.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { DOORWAY } from '../airlock.js';
import { room, stairs, wall } from '../architecture.js';
import { belonging, CREW_COLORS } from '../belongings.js';
import { railings } from '../decks.js';
import { accent } from '../lamps.js';
import { glowing, M, tinted } from '../materials.js';
import { Paint } from '../paint.js';
import type { Works } from '../works.js';

/** The floors of the upper storeys. */
export const [FIRST, SECOND] = [3.4, 6.8];
export const EXIT_AT: Triple = [0, SECOND, -18.4];
const [CREAM, UMBER] = [0xe6d2a8, 0x4a2c1a];
const AMBER_LIGHT = 0xffdcae;
const TERRACOTTA = tinted(M.plaster, 0xbf8560);
const LIMEWASH = tinted(M.plaster, 0xe2d8c0);
const WINDOW = glowing('Cabin window', 0xff9a3c, 7);

function balcony(w: Works, y: number, [x0, z0]: Spot, [x1, z1]: Spot): void {
  w.block(M.wood, [x0, y - 0.12, z0], [x1, y, z1]);
  new Paint(w.trim, CREAM).slab([x0 - 0.03, y - 0.36, z0 + 0.03], [x1 + 0.03, y - 0.1, z1 - 0.03]);
}

function balconies(w: Works): void {
  for (const y of [FIRST, SECOND]) {
    balcony(w, y, [-7.4, 0], [-5, -16]);
    balcony(w, y, [-7.4, -16], [7.4, -18.4]);
    balcony(w, y, [5, 0], [7.4, -16]);
  }
  balcony(w, FIRST, [-5, -12], [-3.1, -16]);
  balcony(w, FIRST, [3.1, -15.6], [5, -16]);
  new Paint(w.trim, CREAM).slab([3.08, FIRST - 0.36, -8.58], [5.02, SECOND - 0.36, -8.68]);
  balcony(w, SECOND, [3.1, -6.4], [5, -8.6]);
  stairs(w, M.wood, [-4.05, 0, -4.4], [-4.05, FIRST, -12], 1.9);
  stairs(w, M.wood, [4.05, FIRST, -15.6], [4.05, SECOND, -8.6], 1.9);
  // The landing has a gap, by which to drop to the kitchen.
  const runs: [y: number, ...corners: number[]][] = [
    [FIRST, -5, 0, -5, -12, -7.4, -12],
    [FIRST, -3.1, -13.7, -3.1, -16, 3.1, -16, 3.1, -15.6],
    [FIRST, 5, 0, 5, -8.6],
    [FIRST, 5, -15.6, 5, -16, 7.4, -16],
    [SECOND, -5, 0, -5, -16, 5, -16, 5, -8.6],
    [SECOND, 3.1, -8.6, 3.1, -6.4, 9.6, -6.4],
    [SECOND, 5, 0, 5, -6.4],
    [SECOND, -3.2, -16, -3.2, -18.4],
  ];
  for (const [y, ...corners] of runs)
    railings(
      w,
      y,
      corners.flatMap((x, i) => (i % 2 ? [] : [[x, corners[i + 1]] as const])),
      M.teal,
    );
  const posts: Spot[] = [-3.2, -8.6, -16].flatMap((z): Spot[] => [
    [-5.12, z - 0.12],
    [5.12, z - 0.12],
  ]);
  for (const [x, z] of posts) {
    new Paint(w.trim, CREAM).box([x, w.height / 2, z], [0.24, w.height, 0.24]);
    w.post([x, z], 0.14, FIRST - 0.4, true);
  }
  for (let z = -0.6; z > -18; z -= 2.7) {
    const umber = new Paint(w.trim, UMBER).slab([-7.4, 11.75, z - 0.12], [9.6, 12.2, z + 0.12]);
    for (const side of [-1, 1]) umber.rod([side * 5.1, 10.3, z], [side * 3.2, 11.9, z], 0.09, 4);
  }
  for (const side of [-1, 1]) new Paint(w.trim, UMBER).box([side * 5.12, 10.3, -9.2], [0.3, 0.3, 18.4]);
}

/** A door, a lit window and a window box, on a wall that faces +Z. */
function cabin(w: Works, number: number): void {
  const own = CREW_COLORS[number % 6];
  new Paint(w.trim, CREAM)
    .box([-0.7, 1.1, 0], [1.14, 2.2, 0.08])
    .box([0.8, 1.65, 0], [1.2, 1.06, 0.08])
    .box([0.8, 1.65, 0.06], [0.04, 0.9, 0.03])
    .box([0.8, 1.65, 0.06], [1.04, 0.04, 0.03])
    .letters(`${number}`, [-0.7, 1.7, 0.07], 0.24);
  new Paint(w.trim, own).box([-0.7, 1.05, 0.02], [0.94, 2.1, 0.08]).box([0.8, 1.02, 0.12], [1.2, 0.2, 0.24]);
  for (const side of [-1, 1]) new Paint(w.trim, own).box([0.8 + side * 0.44, 1.65, 0.05], [0.18, 0.9, 0.02]);
  w.trim.box(WINDOW, [0.8, 1.65, 0.03], [1.04, 0.9, 0.03]).box(M.warmGlow, [-0.7, 2.38, 0.08], [0.16, 0.12, 0.12]);
  if (number % 4 === 1) belonging(w, 'plant', [0.8, 1, 0.14]);
}

function cabins(w: Works): void {
  let number = 0;
  for (const y of [0, FIRST, SECOND]) {
    for (const z of [-2.4, -6, -10.2, -14])
      for (const side of [-1, 1])
        if (y < SECOND || side < 0 || z > -3)
          w.within({ at: [side * 7.4, y, z], turnDegrees: -90 * side }, () => cabin(w, ++number));
    for (const x of y < SECOND ? [-5.4, 5.4] : [-5.4]) w.within({ at: [x, y, -18.4] }, () => cabin(w, ++number));
  }
}

function washes(w: Works): void {
  accent(w, [2, 6.5, -5], [-7.4, 8, -7], 20, 0.72, AMBER_LIGHT);
  accent(w, [-1, 4.5, -2], [7.4, 6.5, -2.5], 18, 0.5, AMBER_LIGHT);
  accent(w, [0, 8, -10], [1, 11.6, -18.4], 22, 0.6, AMBER_LIGHT);
  accent(w, [0, 5, -9], [0, 8, 0], 18, 0.75, AMBER_LIGHT);
  accent(w, [-2.4, 1.2, -11], [-0.2, 2.6, -14.3], 30, 0.36);
}

/** A window two storeys high, with the exit over it. */
function northWall(w: Works): void {
  const [left, right]: Spot[] = [
    [-3.3, -18.4],
    [3.3, -18.4],
  ];
  wall(w, TERRACOTTA, left, right, {
    bottomMetres: 0.48,
    topMetres: SECOND - 0.5,
    openings: [{ at: [0, -18.4], widthMetres: 6.5, sillMetres: 0.5, headMetres: 6.2, panes: [5, 4] }],
  });
  w.within({ at: [0, SECOND, 0] }, () =>
    wall(w, TERRACOTTA, left, right, { topMetres: DOORWAY.headMetres, openings: [{ at: [0, -18.4], ...DOORWAY }] }),
  );
}

export function house(w: Works): void {
  w.fillColor = 0xffe6cc;
  w.sky = { lux: 5, color: 0x8fb8ff };
  room(
    w,
    [
      [-7.4, 0],
      [9.6, 0],
      [9.6, -18.4],
      [-7.4, -18.4],
    ],
    {
      walls: TERRACOTTA,
      floor: tinted(M.tile, 0xa8795a),
      roof: TERRACOTTA,
      bands: [0, FIRST, SECOND].map((y) => [LIMEWASH, y + 1.1, y + (y < SECOND ? 3.2 : 5.4), 0.005]),
      openings: [
        { at: [0, 0], ...DOORWAY },
        // The north wall is cut for both, and made good between them.
        { at: [0, -18.4], widthMetres: 6.6, sillMetres: 0.5, headMetres: SECOND + DOORWAY.headMetres },
      ],
    },
  );
  northWall(w);
  w.block(TERRACOTTA, [7.4, 0, 0], [9.6, SECOND - 0.12, -18.4]);
  w.block(M.wood, [7.4, SECOND - 0.12, 0], [9.6, SECOND, -18.4]);
  w.block(TERRACOTTA, [7.4, SECOND, 0], [9.6, w.height, -6.3]);
  balconies(w);
  cabins(w);
  washes(w);
}
