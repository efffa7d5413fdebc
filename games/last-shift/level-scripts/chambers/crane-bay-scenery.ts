// The dock: glass to the north and east, and canyons of containers.
import { Color } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { DOORWAY } from '../airlock.js';
import { room, truss, wall } from '../architecture.js';
import { belonging } from '../belongings.js';
import { accent, WARM } from '../lamps.js';
import { M, tinted } from '../materials.js';
import { Paint } from '../paint.js';
import { boxes, bunting } from '../props.js';
import type { Works } from '../works.js';

export const TIER_METRES = 2.6;
export const EXIT_AT: Triple = [-1.6, 0, -38];
export const [RIDGE_X, JETTY_Z] = [-13.4, -21];
const WIDTH_METRES = 2.44;
const DUNN = 3;

/** By initial: blue, navy, red, orange and white. */
const LIVERIES = Object.fromEntries(
  Object.entries({ b: 0x1f6fd6, n: 0x1c4590, r: 0xc92f22, o: 0xdd6a1c, w: 0xc9ccc8 }).map(([initial, color]) => [
    initial,
    tinted(M.wall, color),
  ]),
);

/** @param tiers The initial of each one's livery, from the floor up. A capital is lettered. */
function stack(w: Works, [x, z]: Spot, runs: 'x' | 'z', tiers: string, lengthMetres = 6.1): void {
  const [halfLength, halfWidth] = [lengthMetres / 2, WIDTH_METRES / 2];
  const white = new Paint(w.trim, 0xeeeae0);
  w.within({ at: [x, 0, z], turnDegrees: runs === 'x' ? 0 : x > 0 ? -90 : 90 }, () => {
    w.solid([-halfLength, 0, -halfWidth], [halfLength, tiers.length * TIER_METRES, halfWidth]);
    for (const [tier, initial] of [...tiers].entries()) {
      const livery = LIVERIES[initial.toLowerCase()];
      const frame = new Paint(w.trim, new Color(livery.color).multiplyScalar(0.45).getHex());
      const y = (tier + 0.5) * TIER_METRES;
      w.mass.box(livery, [0, y, 0], [lengthMetres - 0.1, TIER_METRES, WIDTH_METRES - 0.1]);
      for (const way of [-1, 1]) {
        frame.box([0, y + way * (TIER_METRES / 2 - 0.09), 0], [lengthMetres, 0.15, WIDTH_METRES]);
        for (const side of [-1, 1])
          frame.box([way * (halfLength - 0.07), y, side * (halfWidth - 0.07)], [0.17, TIER_METRES - 0.04, 0.17]);
      }
      for (const across of [-0.75, -0.25, 0.25, 0.75])
        white.box([(runs === 'x' ? -1 : 1) * Math.sign(x) * halfLength, y, across], [0.05, 2.3, 0.04]);
      if (initial !== initial.toLowerCase())
        white.letters(
          initial === 'R' ? 'ORE 4' : 'MERIDIAN',
          [0, y + 0.1, halfWidth - 0.035],
          initial === 'R' ? 1 : 0.62,
        );
    }
  });
}

function stacks(w: Works): void {
  // What is walked on.
  stack(w, [5.02, -34.5], 'z', 'B', 6.9);
  stack(w, [7.46, -34.5], 'z', 'r', 6.9);
  stack(w, [-5.72, -32.02], 'z', 'R', 8.15);
  stack(w, [RIDGE_X, -25.02], 'z', 'nB', 10.25);
  // The rest keep under the ropeway, and too far from the jetty for a jump.
  stack(w, [-7.4, -6.9], 'x', 'r');
  stack(w, [-13.7, -6.9], 'x', 'nbr');
  stack(w, [-13.7, -4.3], 'x', 'bo');
  stack(w, [-5.4, -12], 'x', 'B');
  stack(w, [-11.7, -12], 'x', 'wRBn');
  stack(w, [7.3, -12], 'x', 'bR');
  stack(w, [7.6, -6.2], 'x', 'o');
  stack(w, [7.4, -19.6], 'z', 'Rn');
  stack(w, [-16.6, -19.3], 'z', 'rbwr');
  stack(w, [-16.6, -25.6], 'z', 'bnR');
  stack(w, [-12.4, -33.4], 'x', 'boR');
}

function shed(w: Works): void {
  const glass = { sillMetres: 0.5, headMetres: 16.6 };
  const [walls, bands] = [tinted(M.concrete, 0x93a3b4), [[M.dado, 0, 1.2]] as const];
  room(
    w,
    [
      [-20, 0],
      [12, 0],
      [12, -38],
      [-8, -38],
      [-8, -35],
      [-20, -35],
    ],
    {
      walls,
      floor: M.concrete,
      roof: M.wall,
      bands,
      openings: [
        { at: [0, 0], ...DOORWAY },
        { at: [0, -38], widthMetres: 8.4, headMetres: glass.headMetres },
        { at: [7.9, -38], widthMetres: 7.4, ...glass, panes: [2, 4] },
        ...[0, 1, 2, 3].map((bay) => ({
          at: [12, -5 - 9.35 * bay] as const,
          widthMetres: 8.8,
          ...glass,
          panes: [2, 4] as const,
        })),
      ],
    },
  );
  // One opening cannot lie over another, so the exit's bay is two walls.
  const [left, right, transomMetres] = [[-4.2, -38], [4.2, -38], 4.5] as const;
  wall(w, walls, left, right, {
    bottomMetres: -0.02,
    topMetres: transomMetres,
    bands,
    openings: [{ at: [EXIT_AT[0], -38], ...DOORWAY }],
  });
  wall(w, walls, left, right, {
    bottomMetres: transomMetres,
    topMetres: glass.headMetres,
    openings: [{ at: [0, -38], widthMetres: 8.4, ...glass, sillMetres: transomMetres, panes: [2, 3] }],
  });
  for (let z = -4.5; z > -35; z -= 7.5) {
    truss(w.trim, M.steel, [-20, 17.9, z], [12, 17.9, z], 1.3);
    w.trim.slab(M.steel, [-20, 0, z - 0.25], [-19.6, 18, z + 0.25]).box(M.coldGlow, [-19.55, 14, z], [0.06, 3, 0.1]);
  }
  new Paint(w.trim, 0xe8e6dc).letters('04', [-12.2, 12.2, -34.97], 2.6).letters('DOCK', [-10, 12, -0.03], 3.4, Math.PI);
}

/** Dunn waited for each load in a chair that faces the view. */
function belongings(w: Works): void {
  const y = TIER_METRES;
  belonging(w, 'chair', [7.5, y, -34.6], 2.3, DUNN);
  belonging(w, 'toolbox', [8.1, y, -33.3], 0.6, DUNN);
  belonging(w, 'mug', [8.1, y + 0.23, -33.3], 1, DUNN);
  belonging(w, 'radio', [8.2, y, -35.4], -1.2, DUNN);
  belonging(w, 'boots', [7.4, y, -35.7], 2, DUNN);
  bunting(w, [8.6, y + 3.3, -33.9], [4.2, y + 3.4, -38]);
  belonging(w, 'helmet', [-2.6, 0, -2.6], 0.7, DUNN);
  belonging(w, 'coat', [-2.9, 1.8, -0.05], Math.PI, DUNN);
  boxes(w, [5, -1.2], 3);
  for (const [x, z] of [
    [0.8, -7.5],
    [-1, -16],
    [1.6, -23],
  ])
    w.decal('oil', [x, 0.01, z], [2.2, 1.8]);
  w.decal('footprints', [-0.3, 0.012, -4], [0.8, 3]);
  w.decal('streak', [-5.2, 1.3, -10.76], [4, 2.4], 0);
  w.decal('streak', [7, 1.3, -10.76], [4, 2.4], 0);
  w.decal('tally', [3.78, 1.4, -35.4], [1.2, 0.8], -Math.PI / 2);
}

/** Each is aimed up, and so misses the floor. */
function floodlights(w: Works): void {
  for (const x of [-11, 3]) accent(w, [x, 9, JETTY_Z + 10.5], [x, 14.2, JETTY_Z + 1.5], 34, 0.62, 0xfff0d8);
  accent(w, [5, 0.6, -5], [7.2, 4.6, -10.8], 30, 0.5, WARM);
  accent(w, [-6, 3, -4], [-11, 7.6, -10.8], 30, 0.5);
  accent(w, [-2, 12, -25], [-12.2, 12.4, -35], 16, 0.36, WARM);
  accent(w, [-8, 7.6, -23], [-15.4, 10.6, -22], 18, 0.5);
}

export function dock(w: Works): void {
  w.sky = { lux: 5, color: 0xb9d2ff };
  shed(w);
  stacks(w);
  belongings(w);
  floodlights(w);
}
