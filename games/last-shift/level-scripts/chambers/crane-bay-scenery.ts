// The dock: glass to the north and east, and canyons of containers.
import { Color } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { DOORWAY } from '../airlock.js';
import { room, truss } from '../architecture.js';
import { belonging } from '../belongings.js';
import { accent, WARM } from '../lamps.js';
import { M, tinted } from '../materials.js';
import { Paint } from '../paint.js';
import { boxes, bunting } from '../props.js';
import type { Works } from '../works.js';

export const TIER_METRES = 2.6;
export const EXIT_AT: Triple = [-12.2, 2 * TIER_METRES, -35];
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
  stack(w, [5.02, -24], 'z', 'B', 12.2);
  stack(w, [7.46, -24], 'z', 'r', 12.2);
  stack(w, [-7.75, -19], 'x', 'R', 6.5);
  stack(w, [EXIT_AT[0], -24.95], 'z', 'nR', 14.1);
  stack(w, [EXIT_AT[0], -33.22], 'x', 'bo', 7.3);
  w.block(M.tread, [EXIT_AT[0] - 3.65, 0, -34.44], [EXIT_AT[0] + 3.65, EXIT_AT[1], -35]);
  // The rest keep under the ropeway, the gantry's spreader and the line of sight to the exit.
  stack(w, [-7.4, -6.9], 'x', 'r');
  stack(w, [-13.7, -6.9], 'x', 'nbr');
  stack(w, [-13.7, -4.3], 'x', 'bo');
  stack(w, [-5.4, -12], 'x', 'B');
  stack(w, [-11.7, -12], 'x', 'wRBn');
  stack(w, [7.3, -12], 'x', 'bR');
  stack(w, [7.6, -6.2], 'x', 'o');
  stack(w, [-5.7, -23.6], 'z', 'B');
  stack(w, [-5.7, -29.9], 'z', 'o');
  stack(w, [-16.6, -19.3], 'z', 'rbwr');
  stack(w, [-16.6, -25.6], 'z', 'bnR');
  stack(w, [-1.5, -36.2], 'x', 'nR');
}

function shed(w: Works): void {
  const glass = { sillMetres: 0.5, headMetres: 16.6 };
  room(
    w,
    [
      [-20, 0],
      [12, 0],
      [12, -38],
      [-5, -38],
      [-5, -35],
      [-20, -35],
    ],
    {
      walls: tinted(M.concrete, 0x93a3b4),
      floor: M.concrete,
      roof: M.wall,
      bands: [[M.dado, 0, 1.2]],
      openings: [
        { at: [0, 0], ...DOORWAY },
        {
          at: [EXIT_AT[0], EXIT_AT[2]],
          ...DOORWAY,
          sillMetres: EXIT_AT[1],
          headMetres: EXIT_AT[1] + DOORWAY.headMetres,
        },
        { at: [3.5, -38], widthMetres: 16, ...glass, panes: [4, 4] },
        ...[0, 1, 2, 3].map((bay) => ({
          at: [12, -5 - 9.35 * bay] as const,
          widthMetres: 8.8,
          ...glass,
          panes: [2, 4] as const,
        })),
      ],
    },
  );
  for (let z = -4.5; z > -35; z -= 7.5) {
    truss(w.trim, M.steel, [-20, 17.9, z], [12, 17.9, z], 1.3);
    w.trim.slab(M.steel, [-20, 0, z - 0.25], [-19.6, 18, z + 0.25]).box(M.coldGlow, [-19.55, 14, z], [0.06, 3, 0.1]);
  }
  new Paint(w.trim, 0xe8e6dc).letters('04', [-12.2, 12.2, -34.97], 2.6).letters('DOCK', [-10, 12, -0.03], 3.4, Math.PI);
}

/** Dunn waited for each load in a chair that faces the view. */
function belongings(w: Works): void {
  const y = TIER_METRES;
  belonging(w, 'chair', [7.5, y, -23.6], 2.3, DUNN);
  belonging(w, 'toolbox', [8.1, y, -22.9], 0.6, DUNN);
  belonging(w, 'mug', [8.1, y + 0.23, -22.9], 1, DUNN);
  belonging(w, 'radio', [8.2, y, -24.6], -1.2, DUNN);
  belonging(w, 'boots', [7.6, y, -24.7], 2, DUNN);
  bunting(w, [8.6, y + 3.6, -21.6], [8.6, y + 3.4, -30]);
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
  w.decal('tally', [3.78, 1.4, -26.6], [1.2, 0.8], -Math.PI / 2);
}

/** Each is aimed up, and so misses the floor. */
function floodlights(w: Works): void {
  for (const x of [-11, 3]) accent(w, [x, 9, -17], [x, 14.2, -26], 34, 0.62, 0xfff0d8);
  accent(w, [5, 0.6, -5], [7.2, 4.6, -10.8], 30, 0.5, WARM);
  accent(w, [-6, 3, -4], [-11, 7.6, -10.8], 30, 0.5);
  accent(w, [-2, 12, -24], [-12.2, 12.4, -35], 16, 0.36, WARM);
  accent(w, [0, 0.6, -30], [-1.5, 3.8, -35], 20, 0.5, WARM);
  accent(w, [-8, 7, -23], [-15.4, 9.5, -22], 18, 0.5);
}

export function dock(w: Works): void {
  w.sky = { lux: 5, color: 0xb9d2ff };
  shed(w);
  stacks(w);
  belongings(w);
  floodlights(w);
}
