// One charge and two cranes, each with a lamp. The hoist is followed down a canyon between the shadows of ore buckets, and at
// the end of its rail it lights the catwalk to the gantry.
//
// The twist: the exit wants the charge, and the gantry's lamp on an eye at the tip of a dark jetty. So the light that is followed
// out must stay there, and the way home is a jump into the hoist's, left waiting below. But from there the hoist does not light
// the catwalk. It is crossed first, and the hoist is then moved on from the far side, to the bay where it halts.
import { Group, Vector3 } from 'three';
import { placed } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import type { Parts } from '../../rules/parts.js';
import { entrance, exit } from '../airlock.js';
import { catwalk, stairs, truss } from '../architecture.js';
import { lampPost, railings } from '../decks.js';
import { addWire, layWire, log, photocell, socket } from '../devices.js';
import { COLD, pool, shadeOn, WARM } from '../lamps.js';
import { M } from '../materials.js';
import { asPart, Works } from '../works.js';
import { bucket, gantry, gantryTrolley, haltBay, hoist, lampGuard, monorail, ropeway } from './crane-bay-machines.js';
import { dock, EXIT_AT, JETTY_Z, RIDGE_X, TIER_METRES } from './crane-bay-scenery.js';

const [LOW, HIGH] = [TIER_METRES, 2 * TIER_METRES];
const CATWALK_Z = -35;
/** From here the hoist's light reaches both the jetty's tip and the foot of the stairs. */
const HALT_Z = -25;
const JETTY_TIP_X = -1.6;
const BUCKETS = 6;

/** @param route In world space. */
function mover(w: Works, node: Group, route: readonly Triple[], settings: Omit<Parts['mover'], 'path'>): Group {
  const [[x0, y0, z0], ...rest] = route;
  node.position.set(x0, y0, z0);
  return w.add(asPart(node, 'mover', { path: rest.map(([x, y, z]) => [x - x0, y - y0, z - z0]), ...settings }));
}

const hangingSocket = (name: string, caption: string, place: Triple): Group =>
  asPart(placed(new Group(), name, place), 'socket', { caption });

const arrows = (name: string, place: Triple): Group => asPart(placed(new Group(), name, place), 'arrows', {});

const lengthOf = (route: readonly Triple[]): number =>
  route.slice(1).reduce((sum, point, i) => sum + new Vector3(...point).distanceTo(new Vector3(...route[i])), 0);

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
    [0, 10, CATWALK_Z],
  ];
  const hook: Triple = [-0.6, -5.4, -0.4];
  const lamp = asPart(spotAt('Hoist lamp', [0, 0, 0], [0, -10, 0], WARM, 4200, 0.425, 0.1, 21), 'lamp', {});
  shadeOn(lamp, 0.5, true);
  monorail(w, route);
  haltBay(w, HALT_Z);
  mover(w, placed(new Group(), 'Hoist', [0, 0, 0]), route, {
    needs: ['Hoist socket'],
    metresPerSecond: 1.35,
    startSeconds: 1.5,
    restSeconds: 8,
    halt: { metres: lengthOf(route) - (HALT_Z - CATWALK_Z), seconds: 3.5 },
  }).add(
    hoist(hook),
    lamp,
    hangingSocket('Hoist socket', 'Hoist', hook),
    arrows('Hoist arrows', [hook[0], hook[1] + 0.62, hook[2]]),
  );

  const loop: Triple[] = [
    [-17.5, 5.7, -9.5],
    [11, 5.7, -9.5],
    [11, 5.7, -14.5],
    [-17.5, 5.7, -14.5],
    [-17.5, 5.7, -9.5],
  ];
  ropeway(w, loop);
  for (let i = 0; i < BUCKETS; i++)
    mover(w, bucket(`Bucket ${i + 1}`), loop, {
      metresPerSecond: 1.4,
      loops: true,
      startMetres: (i * lengthOf(loop)) / BUCKETS,
    });
}

/** Where the canyon ends. Returns where the eye's wire meets the exit. */
function gate(w: Works): Triple {
  const [left, right] = exit(w, 'crane-bay', { at: EXIT_AT }, { needs: ['Door socket', 'Jetty eye'] });
  // It hangs under the catwalk, and so leaves that dark.
  const [x, y, z] = [-1.2, 2.2, -35.6];
  w.within({ ceilingMetres: LOW }, () => pool(w, 'Gate lamp', [x, z], 3.2, { height: y, lux: 60, castsShadow: false }));
  lampGuard(w, [x, y, z]);
  // The catwalk hides the door's own strip and sign from the canyon.
  w.trim.box(M.greenGlow, [0, 4.35, EXIT_AT[2] + 0.06], [8, 0.16, 0.1]);
  w.sign('EXIT BELOW', [EXIT_AT[0], LOW + 0.1, CATWALK_Z + 1.12], 2.6);
  socket(w, 'Door socket', [-3.7, -36.7], 'Exit', [right]);
  log(w, 'recall', [1.2, -36.9]);
  return left;
}

/** The first tier, on both sides of the canyon. */
function quay(w: Works): void {
  lampPost(w, 'Stair lamp', [0.5, 0, -32], 3.1, [3.2, -33.6], { height: 5.2, lux: 40 });
  stairs(w, M.tread, [0.2, 0, -32.2], [3.8, LOW, -32.2], 2.2);
  lampPost(w, 'Quay lamp', [5.7, LOW, -33.6], 3.4, [8.6, -33.9], { height: 2.8, isWarm: true, lux: 48 });
  railings(w, LOW, [
    [3.8, -31.1],
    [8.68, -31.1],
    [8.68, -37.9],
    [3.8, -37.9],
    [3.8, -36.05],
  ]);
  railings(w, LOW, [
    [3.8, -33.3],
    [3.8, -33.95],
  ]);
  w.within({ at: [0, LOW, 0] }, () => w.checkpoint([5, -33.4], 2.2, 115));
  catwalk(w, [3.8, CATWALK_Z], [-4.5, CATWALK_Z], LOW, 2.1);

  lampPost(w, 'Landing lamp north', [-5.5, LOW, -34.2], 3, [-6.9, -34.2], { height: 3 });
  lampPost(w, 'Landing lamp south', [-6.3, LOW, -29.6], 3, [-6.9, -30.4], { height: 3.2 });
  railings(w, LOW, [
    [-4.5, -36.05],
    [-6.9, -36.05],
    [-6.9, -30.1],
  ]);
  railings(w, LOW, [
    [-6.9, -28],
    [-4.5, -28],
    [-4.5, -33.95],
  ]);
}

/** The second tier, and the jetty that runs from it under the gantry. */
function ridge(w: Works, terminal: Triple): void {
  const [west, east] = [RIDGE_X - 1.2, RIDGE_X + 1.2];
  stairs(w, M.tread, [-6.9, LOW, -29.05], [east, HIGH, -29.05], 2.1);
  lampPost(w, 'Ridge lamp', [RIDGE_X + 1, HIGH, -26.8], 4.1, [west, -26.8], { lux: 40 });
  railings(w, HIGH, [
    [east, -30.1],
    [west, -30.1],
    [west, JETTY_Z + 1.05],
    [east, JETTY_Z + 1.05],
  ]);
  railings(w, HIGH, [
    [east, -28],
    [east, JETTY_Z - 1.05],
  ]);

  catwalk(w, [east, JETTY_Z], [JETTY_TIP_X, JETTY_Z], HIGH, 2.1);
  for (const side of [-1, 1]) {
    const z = JETTY_Z + 1.05 * side;
    truss(w.trim, M.yellow, [east, HIGH - 0.2, z], [JETTY_TIP_X - 0.3, HIGH - 0.2, z], 0.8);
    w.trim.box(M.redGlow, [JETTY_TIP_X, HIGH + 1.2, z], [0.12, 0.18, 0.12]);
  }
  w.trim.box(M.hazard, [JETTY_TIP_X - 0.15, HIGH - 0.08, JETTY_Z], [0.34, 0.2, 2.1]);
  const [eyeX, eyeZ] = [JETTY_TIP_X - 0.7, JETTY_Z + 0.75];
  w.within({ at: [0, HIGH, 0] }, () => photocell(w, 'Jetty eye', [eyeX, eyeZ], { lux: 20 }, [], -0.9 * Math.PI));
  // Its wire goes back the way that the player came, along the edges of the decks.
  const corners: Triple[] = [
    [eyeX, HIGH + 0.03, eyeZ],
    [eyeX, HIGH + 0.03, JETTY_Z - 1.12],
    [east + 0.08, HIGH + 0.03, JETTY_Z - 1.12],
    [east + 0.08, HIGH - 0.1, -27.9],
    [-6.9, LOW - 0.1, -27.9],
    [-4.43, LOW - 0.1, -27.9],
    [-4.43, LOW - 0.3, terminal[2]],
    terminal,
  ];
  addWire(w, 'Jetty eye', layWire(new Kit(), corners, 0.03), 'Wire to the exit');

  // Its light gives out before the floor, so that the gantry is no help there.
  const lamp = asPart(spotAt('Gantry lamp', [0, 0, 0], [0, -8, 0], COLD, 3200, 0.365, 0.12, 12), 'lamp', {});
  shadeOn(lamp, 0.55);
  gantry(w, JETTY_Z);
  const hook: Triple = [0.5, -4.9, -0.6];
  const route: Triple[] = [
    [RIDGE_X, 12.6, JETTY_Z],
    [JETTY_TIP_X - 1.4, 12.6, JETTY_Z],
  ];
  mover(w, placed(new Group(), 'Gantry', [0, 0, 0]), route, {
    needs: ['Gantry socket'],
    metresPerSecond: 1.5,
    startSeconds: 1.5,
    restSeconds: 6,
  }).add(
    gantryTrolley(hook),
    lamp,
    hangingSocket('Gantry socket', 'Gantry', hook),
    arrows('Gantry arrows', [hook[0], hook[1] - 0.55, hook[2]]),
  );
}

export function build(): Works {
  const w = new Works('Crane Bay', 32, 38, 18);
  dock(w);
  entrance(w);
  canyon(w);
  quay(w);
  ridge(w, gate(w));
  w.toxin([-20.2, 0, 0.2], [12.2, 2.3, -38.1]);
  w.toxin([3.8, LOW, -31.05], [8.68, LOW + 2, -37.95]);
  w.toxin([-4.5, LOW, CATWALK_Z + 1.04], [3.8, LOW + 2, CATWALK_Z - 1.04]);
  w.toxin([-6.94, LOW, -27.95], [-4.5, LOW + 2, -36.08]);
  w.toxin([RIDGE_X + 1.2, LOW, -28.01], [-6.94, HIGH + 2, -30.09]);
  w.toxin([RIDGE_X - 1.2, HIGH, JETTY_Z - 1.04], [RIDGE_X + 1.2, HIGH + 2, -30.1]);
  w.toxin([RIDGE_X - 1.2, HIGH, JETTY_Z + 1.04], [JETTY_TIP_X + 0.1, HIGH + 2, JETTY_Z - 1.04]);
  return w;
}
