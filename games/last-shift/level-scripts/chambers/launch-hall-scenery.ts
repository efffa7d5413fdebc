// The hangar, in white and signal orange: a flame trench across it, the Skylark beyond, and a gallery down one side.
import { PlaneGeometry, RingGeometry, SphereGeometry } from 'three';
import { type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { pairs, stripes } from '../../../shared/art/shapes.js';
import { DOORWAY } from '../airlock.js';
import { catwalk, room, stairs, truss } from '../architecture.js';
import { belonging } from '../belongings.js';
import { railings } from '../decks.js';
import { accent, spotAt, WARM } from '../lamps.js';
import { M, tinted } from '../materials.js';
import { Paint } from '../paint.js';
import { boxes, bunting, camp, drums } from '../props.js';
import { skylark } from '../skylark.js';
import { asPart, type Works } from '../works.js';

export const [GALLERY_METRES, PAD_Z] = [3.4, -43.5];
export const TRENCH = { south: -29, north: -36, bottom: -2.4, bridgeHalf: 1.6 };
export const ORANGE = 0xf0600f;
const [WHITE, IRON] = [0xe8e8e2, 0x383d42];
const SIGNAL = tinted(M.white, ORANGE);
const FLOOR = tinted(M.concrete, 0xa9a8a2);

function shell(w: Works): void {
  room(
    w,
    [
      [-13, 0],
      [13, 0],
      [13, -45],
      [8, -50],
      [-8, -50],
      [-13, -45],
    ],
    {
      walls: tinted(M.concrete, 0xdad9d2),
      roof: M.white,
      bottomMetres: TRENCH.bottom,
      bands: [
        [SIGNAL, 0, 1.4],
        [SIGNAL, 11.4, 12.6],
      ],
      skylights: [
        [
          [-11.5, -5],
          [11.5, -5],
          [11.5, -44.5],
          [7.5, -48],
          [-7.5, -48],
          [-11.5, -44.5],
        ],
      ],
      openings: [
        { at: [0, 0], ...DOORWAY },
        { at: [0, -50], widthMetres: 15, sillMetres: 0.6, headMetres: 9, panes: [7, 3] },
      ],
    },
  );
  // A blast canopy keeps the sun off the window, and hides where the roof runs out on its rails.
  w.mass.slab(M.steel, [-14, 9, -50.5], [14, 9.3, -55]);
  const [orange, white] = [new Paint(w.trim, ORANGE), new Paint(w.trim, WHITE)];
  for (let z = -7; z > -46; z -= 6.2) {
    truss(w.trim, M.white, [-13, 17.9, z], [13, 17.9, z], 1.2);
    for (const side of [-1, 1]) {
      orange
        .slab([side * 13, 0, z - 0.3], [side * 12.5, 18, z + 0.3])
        .rod([side * 12.7, 13.4, z], [side * 9, 17, z], 0.3, 4);
      w.trim.box(M.coldGlow, [side * 12.47, 8, z], [0.05, 3.4, 0.14]);
    }
  }
  for (const y of [5.6, 6.1, 6.6]) white.rod([-12.3, y, 0], [-12.3, y, -45], 0.16, 8);
  orange.letters('PAD 4', [0, 15.4, -49.96], 3).letters('CLOCK OUT WHEN YOU LEAVE', [-1, 9, -0.03], 0.9, Math.PI);
  w.sign('NO LIFT-OFF WITH THE ROOF SHUT', [-4.2, 1.5, TRENCH.south + 0.06], 4.4, 'warning');
}

function ground(w: Works): void {
  const { south, north, bottom, bridgeHalf } = TRENCH;
  w.block(FLOOR, [-13, bottom, 0], [13, 0, south]);
  w.block(FLOOR, [-13, bottom, north], [13, 0, -50]);
  w.block(M.tread, [-bridgeHalf, bottom, south], [bridgeHalf, 0, north]);
  const orange = new Paint(w.trim, ORANGE);
  for (const side of [-1, 1]) {
    w.block(M.soot, [side * bridgeHalf, bottom - 0.3, south], [side * 13, bottom, north]);
    const corners: Spot[] = [
      [side * 13, south],
      [side * bridgeHalf, south],
      [side * bridgeHalf, north],
      [side * 13, north],
    ];
    railings(w, 0, corners, SIGNAL);
    for (let z = -1; z > south + 2; z -= 3) orange.slab([side * 1.3, 0, z], [side * 1.5, 0.005, z - 2]);
  }
  orange.add(
    new RingGeometry(5.2, 5.9, 40).rotateX(-Math.PI / 2).translate(0, 0.006, PAD_Z),
    stripes(26, 0.5, 26)
      .rotateX(-Math.PI / 2)
      .translate(0, 0.006, south + 0.35),
  );
  w.decal('soot', [0, 0.012, PAD_Z], [10, 10]);
  for (const [x, z] of [
    [-2, -12],
    [3.6, -18],
    [-3, -24],
  ])
    w.decal('oil', [x, 0.012, z], [2.4, 2]);
  w.decal('footprints', [-7.6, 0.012, -7.5], [0.9, 3]);
}

/** Its gallery goes round a tank, from the stairs by the trench to the cab over the entrance. */
function gallery(w: Works): void {
  const y = GALLERY_METRES;
  stairs(w, M.tread, [2.4, 0, -27.4], [7.4, y, -27.4], 2);
  w.block(M.tread, [7.4, y - 0.2, -24.8], [9.7, y, -28.4]);
  w.block(M.tread, [7, y - 0.25, 0], [13, y, -6]);
  const runs: [from: Spot, to: Spot][] = [
    [
      [8.6, -24.8],
      [8.6, -22.5],
    ],
    [
      [9.7, -21.4],
      [4.3, -21.4],
    ],
    [
      [5.4, -20.3],
      [5.4, -16.1],
    ],
    [
      [4.3, -15],
      [9.7, -15],
    ],
    [
      [8.6, -13.9],
      [8.6, -6],
    ],
  ];
  for (const [from, to] of runs) catwalk(w, from, to, y, 2.2, []);
  const inner = [7.45, -26.4, 7.45, -22.5, 4.3, -22.5, 4.3, -13.9, 7.5, -13.9, 7.5, -6, 7, -6, 7, 0];
  const outer = [7.4, -28.4, 9.7, -28.4, 9.7, -20.3, 6.5, -20.3, 6.5, -16.1, 9.7, -16.1, 9.7, -6];
  for (const corners of [inner, outer])
    railings(
      w,
      y,
      corners.flatMap((x, i) => (i % 2 ? [] : [[x, corners[i + 1]] as const])),
      SIGNAL,
    );
  const legs: Spot[] = [
    [9.6, -28.3],
    [9.6, -22.4],
    [4.4, -22.4],
    [4.4, -14],
    [9.6, -14],
    [7.1, -5.9],
    [7.1, -0.4],
  ];
  for (const [x, z] of legs) {
    new Paint(w.trim, WHITE).box([x, (y - 0.1) / 2, z], [0.2, y - 0.1, 0.2]);
    w.post([x, z], 0.12, y - 0.2, true);
  }
  w.block(SIGNAL, [9.7, y, -6], [13, y + 3, -5.85]);
  w.trim.slab(SIGNAL, [6.92, y - 0.7, 0], [7, y + 0.02, -6]);
  w.sign('ROOF RELEASE', [6.9, y - 0.34, -3], 3.2, 'warning', -Math.PI / 2);
  w.sign('ROOF RELEASE', [11.35, y + 2.2, -6.02], 3.2, 'warning', Math.PI);
  w.sign('ROOF RELEASE', [12.94, y + 2.4, -2.4], 3.2, 'warning', -Math.PI / 2);
  w.sign('UP TO ROOF RELEASE >', [1.2, 2.3, -28.62], 2.8, 'warning');
  belonging(w, 'table', [10, y, -0.6]);
  belonging(w, 'radio', [10.3, y + 0.76, -0.6], Math.PI, 0);
  belonging(w, 'mug', [9.6, y + 0.76, -0.8], 0, 0);
  belonging(w, 'chair', [9.4, y, -1.4], 2.6, 0);
}

/** Low enough to see the ship over. It runs along x. */
function bowser(w: Works, [west, east]: Spot, z: number): void {
  w.mass.rod(M.white, [west + 0.1, 0.8, z], [east - 0.1, 0.8, z], 0.52, 14);
  for (let x = west + 0.7; x < east; x += 2.3) {
    new Paint(w.trim, ORANGE).rod([x, 0.8, z], [x + 0.4, 0.8, z], 0.54, 14);
    new Paint(w.trim, IRON).rod([x + 0.2, 0.25, z - 0.6], [x + 0.2, 0.25, z + 0.6], 0.25, 10);
  }
  w.solid([west, 0, z - 0.55], [east, 2.6, z + 0.55], { isSeeThrough: true });
}

function fuelling(w: Works): void {
  bowser(w, [-6.6, 1.6], -15.5);
  bowser(w, [1, 7.4], -21);
  w.mass.turned(M.white, [9.4, 0, -18.2], pairs([1.7, 0, 1.7, 5, 1.3, 5.7, 0, 6]));
  new Paint(w.trim, ORANGE).rod([9.4, 4.2, -18.2], [9.4, 4.8, -18.2], 1.73, 20);
  w.post([9.4, -18.2], 1.7, 6);
  for (const z of [-19, -24.8]) {
    w.mass.add(M.white, new SphereGeometry(2.5, 20, 12).translate(-9.8, 3.6, z));
    new Paint(w.trim, ORANGE).rod([-9.8, 3.3, z], [-9.8, 3.9, z], 2.52, 20);
    for (const [x, along] of [
      [-1, -1],
      [-1, 1],
      [1, -1],
      [1, 1],
    ])
      new Paint(w.trim, IRON).rod(
        [-9.8 + 1.75 * x, 0, z + 1.75 * along],
        [-9.8 + 1.75 * x, 3.5, z + 1.75 * along],
        0.12,
      );
    w.post([-9.8, z], 2.5, 6);
  }
  boxes(w, [10.5, -1.4], 3);
  drums(w, [-11.6, -1.4], 4);
}

function launchPad(w: Works): void {
  w.add(skylark()).translateZ(PAD_Z);
  w.post([0, PAD_Z], 2.3, 11);
  const orange = new Paint(w.trim, ORANGE);
  for (const x of [-1, 1]) for (const along of [2.9, 5]) orange.box([x, 1.6, PAD_Z + along], [0.12, 3.2, 0.12]);
  orange.box([0, 3.25, PAD_Z + 3.9], [2.2, 0.14, 2.3]);
  w.trim
    .box(M.greenGlow, [0, 3.12, PAD_Z + 5.02], [2, 0.1, 0.1])
    .add(M.hazard, new PlaneGeometry(2, 2.1).rotateX(-Math.PI / 2).translate(0, 0.02, PAD_Z + 4));
  w.sign('LIFT TO SKYLARK', [0, 2.85, PAD_Z + 5.08], 1.9);
  // The service tower.
  for (const z of [PAD_Z - 1, PAD_Z + 1]) {
    for (const x of [-7.6, -5.6]) orange.box([x, 7, z], [0.22, 14, 0.22]);
    for (let y = 0; y < 14; y += 2)
      orange
        .rod([y % 4 ? -7.6 : -5.6, y, z], [y % 4 ? -5.6 : -7.6, y + 2, z], 0.08, 4)
        .box([-6.6, y + 2, z], [2, 0.14, 0.14]);
  }
  for (const y of [6, 9.6]) truss(w.trim, SIGNAL, [-5.6, y, PAD_Z], [y > 8 ? -1.9 : -2.6, y, PAD_Z], 0.6);
  w.trim.box(M.redGlow, [-6.6, 14.3, PAD_Z], [0.3, 0.4, 0.3]);
  w.solid([-7.7, 0, PAD_Z - 1.1], [-5.5, 4, PAD_Z + 1.1], { isSeeThrough: true });
}

/** Where the six spent their last night, and the helmets that they left in a row. */
function lastCamp(w: Works): void {
  camp(w, [-11.2, -14.6], -1);
  bunting(w, [-12.7, 3.4, -11.4], [-12.5, 3.2, -7]);
  belonging(w, 'table', [-12.2, 0, -9.6], Math.PI / 2);
  for (let owner = 0; owner < 6; owner++)
    belonging(w, 'helmet', [-12.05 - 0.34 * (owner % 2), 0.76, -10.1 + 0.2 * owner], Math.PI / 2, owner);
  belonging(w, 'bag', [-0.9, 0, TRENCH.north - 2.1], 1.2, 6);
  w.decal('tally', [-12.94, 2.1, -9.6], [2.4, 1.1], Math.PI / 2);
}

function floodlights(w: Works): void {
  for (const side of [-1, 1]) {
    accent(w, [side * 6, 2.6, PAD_Z + 10], [0, 7.6, PAD_Z], 20, 0.42, side > 0 ? WARM : undefined);
    for (const z of [-15, -34])
      accent(w, [side * 3, 7, z + 5], [side * 13, 13.5, z], 17, 0.62, z < -20 ? WARM : undefined);
  }
  accent(w, [0, 10, -38], [0, 15, -50], 20, 0.6);
}

/** Sun that gets in at the roof's seams. It is spent before it reaches any floor. */
function leaks(w: Works): void {
  for (const [i, [x, z]] of [
    [-4, -17],
    [2, -25],
    [-7, -30],
    [3.4, -41],
  ].entries()) {
    const light = spotAt(`Accent leak ${i + 1}`, [x, 17.8, z], [x, 0, z + 4.4], 0xffc880, 900, 0.06, 0.5, 17.4);
    w.add(shadowless(asPart(light, 'lamp', {})));
  }
}

export function hangar(w: Works): void {
  shell(w);
  ground(w);
  gallery(w);
  fuelling(w);
  launchPad(w);
  lastCamp(w);
  floodlights(w);
  leaks(w);
}
