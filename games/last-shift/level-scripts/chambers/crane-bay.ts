// One charge and two cranes. The hoist carries a lamp, and is followed down a canyon between the shadows of ore buckets.
// The way on is over the stacks, where neither crane can be followed. The hoist must be sent back, and stopped as it crosses the
// catwalk. The gantry can move or shine, but not both: it is driven out dark, and then lit.
import { Group } from 'three';
import { placed } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import type { Parts } from '../../rules/parts.js';
import { entrance, exit } from '../airlock.js';
import { catwalk, stairs } from '../architecture.js';
import { lampPost, railings } from '../decks.js';
import { log, socket } from '../devices.js';
import { COLD, shadeOn, spotAt, WARM } from '../lamps.js';
import { M } from '../materials.js';
import { asPart, Works } from '../works.js';
import { bucket, gantry, gantryTrolley, hoist, monorail, ropeway } from './crane-bay-machines.js';
import { dock, EXIT_AT, TIER_METRES } from './crane-bay-scenery.js';

const [LOW, HIGH] = [TIER_METRES, 2 * TIER_METRES];
const RIDGE_X = EXIT_AT[0];
const BUCKETS = 6;

/** @param route In world space. */
function mover(w: Works, node: Group, route: readonly Triple[], settings: Omit<Parts['mover'], 'path'>): Group {
  const [[x0, y0, z0], ...rest] = route;
  node.position.set(x0, y0, z0);
  return w.add(asPart(node, 'mover', { path: rest.map(([x, y, z]) => [x - x0, y - y0, z - z0]), ...settings }));
}

const hangingSocket = (name: string, caption: string, place: Triple): Group =>
  asPart(placed(new Group(), name, place), 'socket', { caption });

function canyon(w: Works): void {
  lampPost(w, 'Entry lamp', [0, 0, -2], 2.9, [-2.4, -0.3], { height: 4.2 });
  socket(w, 'Spare socket', [2.1, -3.4], 'Spare', [], true);
  log(w, 'crane', [-2, -3.2]);
  w.prompt('crane', [0, -3.4], 2.2);

  const route: Triple[] = [
    [0, 10, -6.2],
    [1.5, 10, -9],
    [1.5, 10, -13.5],
    [0, 10, -16.5],
    [0, 10, -25],
  ];
  const hook: Triple = [0.6, -5.4, 0];
  const lamp = asPart(spotAt('Hoist lamp', [0, 0, 0], [0, -10, 0], WARM, 4600, 0.355, 0.15, 21), 'lamp', {});
  shadeOn(lamp, 0.5, true);
  monorail(w, route);
  mover(w, placed(new Group(), 'Hoist', [0, 0, 0]), route, {
    needs: ['Hoist socket'],
    metresPerSecond: 1.3,
    restSeconds: 7,
  }).add(hoist(hook), lamp, hangingSocket('Hoist socket', 'Hoist', hook));

  const loop: Triple[] = [
    [-17.5, 5.7, -9.5],
    [11, 5.7, -9.5],
    [11, 5.7, -14.5],
    [-17.5, 5.7, -14.5],
    [-17.5, 5.7, -9.5],
  ];
  const loopMetres = 2 * (28.5 + 5);
  ropeway(w, loop);
  for (let i = 0; i < BUCKETS; i++)
    mover(w, bucket(`Bucket ${i + 1}`), loop, {
      metresPerSecond: 1.4,
      loops: true,
      startMetres: (i * loopMetres) / BUCKETS,
    });
}

/** The first tier, on both sides of the canyon. */
function quay(w: Works): void {
  lampPost(w, 'Stair lamp', [0.4, 0, -28.2], 3.3, [0.4, -30.4], { height: 5.4, lux: 40 });
  stairs(w, M.tread, [-0.6, 0, -29], [3.8, LOW, -29], 2.2);
  lampPost(w, 'Quay lamp north', [5.9, LOW, -28.2], 3.2, [8.6, -30], { height: 3.7, isWarm: true });
  lampPost(w, 'Quay lamp south', [6.1, LOW, -21.6], 3.6, [8.6, -21.6], { isWarm: true, lux: 40 });
  railings(w, LOW, [
    [3.8, -20],
    [3.8, -27.9],
  ]);
  railings(w, LOW, [
    [3.8, -30.1],
    [8.68, -30.1],
    [8.68, -17.9],
    [3.8, -17.9],
  ]);
  w.within({ at: [0, LOW, 0] }, () => w.checkpoint([5.6, -27.6], 2.2, 110));
  catwalk(w, [3.8, -19], [-4.5, -19], LOW, 2.1);
  lampPost(w, 'Landing lamp', [-5.7, LOW, -19], 2.9, [-6.3, -20.1], { height: 3.8 });
  for (const z of [-17.95, -20.05])
    railings(w, LOW, [
      [-4.5, z],
      [-6.9, z],
    ]);
}

/** The second tier, which runs north under the gantry to the exit. */
function ridge(w: Works): void {
  const [west, east] = [RIDGE_X - 1.2, RIDGE_X + 1.2];
  stairs(w, M.tread, [-6.9, LOW, -19], [east, HIGH, -19], 2.1);
  lampPost(w, 'Ridge lamp', [RIDGE_X + 0.8, HIGH, -20], 3.2, [west, -18], { lux: 44 });
  railings(w, HIGH, [
    [east, -17.9],
    [west, -17.9],
    [west, -32],
    [west - 2.4, -32],
    [west - 2.4, -35],
  ]);
  railings(w, HIGH, [
    [east, -20.05],
    [east, -32],
    [east + 2.4, -32],
    [east + 2.4, -35],
  ]);

  const [drive, light]: Triple[] = [
    [0.9, -5.3, 0.9],
    [-0.9, -5.3, 0.9],
  ];
  const lamp = asPart(spotAt('Gantry lamp', [0, 0, 0], [0, -8, 0], COLD, 2900, 0.51, 0.15, 16), 'lamp', {
    needs: ['Gantry lamp socket'],
  });
  shadeOn(lamp, 0.55);
  gantry(w, -27.5);
  const route: Triple[] = [
    [5, 12.6, -27.5],
    [RIDGE_X, 12.6, -27.5],
  ];
  mover(w, placed(new Group(), 'Gantry', [0, 0, 0]), route, {
    needs: ['Gantry drive socket'],
    metresPerSecond: 2,
    restSeconds: 6,
  }).add(
    gantryTrolley(drive, light),
    lamp,
    hangingSocket('Gantry drive socket', 'Gantry drive', drive),
    hangingSocket('Gantry lamp socket', 'Gantry lamp', light),
  );

  const [, terminal] = exit(w, 'crane-bay', { at: EXIT_AT }, { needs: ['Door socket'] });
  lampPost(w, 'Gate lamp', [RIDGE_X, HIGH, -33.3], 2.5, [west - 2.3, -34.8], { height: 4.6 });
  w.within({ at: [0, HIGH, 0] }, () => {
    socket(w, 'Door socket', [RIDGE_X + 2, -33.8], 'Exit', [terminal]);
    log(w, 'recall', [RIDGE_X - 2, -33.6]);
  });
}

export function build(): Works {
  const w = new Works('Crane Bay', 32, 38, 18);
  dock(w);
  entrance(w);
  canyon(w);
  quay(w);
  ridge(w);
  w.toxin([-20.2, 0, 0.2], [12.2, 2.3, -38.2]);
  w.toxin([8.8, LOW, -17.8], [RIDGE_X + 1.2, HIGH + 2, -20.2]);
  w.toxin([3.7, LOW, -20.2], [8.8, LOW + 2, -30.2]);
  w.toxin([RIDGE_X - 1.3, HIGH, -17.8], [RIDGE_X + 1.3, HIGH + 2, -32]);
  w.toxin([RIDGE_X - 3.7, HIGH, -32], [RIDGE_X + 3.7, HIGH + 2, -35.1]);
  return w;
}
