// The hangar, in white and signal orange: a flame trench across it, the Skylark beyond, and a gallery down one side.
import { PlaneGeometry, RingGeometry, SphereGeometry } from 'three';
import { type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import { pairs, stripes } from '../../../shared/art/shapes.js';
import { DOORWAY } from '../airlock.js';
import { room, truss } from '../architecture.js';
import { belonging } from '../belongings.js';
import { railings } from '../decks.js';
import { accent, WARM } from '../lamps.js';
import { M, tinted } from '../materials.js';
import { Paint } from '../paint.js';
import { boxes, bunting, camp, drums } from '../props.js';
import { skylark } from '../skylark.js';
import { asPart, type Works } from '../works.js';

export const PAD_Z = -43.5;
export const TRENCH = { south: -26, north: -34, bottom: -2.4, bridgeHalf: 1.6 };
export const [ORANGE, WHITE, IRON] = [0xf0600f, 0xe8e8e2, 0x383d42];
const GALLERY_METRES = 3.4;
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
          [-11.5, -1.5],
          [11.5, -1.5],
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
  // A blast canopy over the window hides where the roof runs out on its rails.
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
  orange.letters('PAD 4', [0, 15.4, -49.96], 3).letters('CLOCK OUT WHEN YOU LEAVE', [0.5, 10.65, -0.03], 0.9, Math.PI);
  w.sign('NO LIFT-OFF WITH THE ROOF SHUT', [4, 0.85, TRENCH.south + 0.08], 3.4, 'warning');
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

/** The controller's gallery, whose ladder has been drawn up. */
function gallery(w: Works): void {
  const y = GALLERY_METRES;
  w.scenery.slab(M.tread, [7, y - 0.25, 0], [13, y, -6]).slab(M.tread, [11.3, y - 0.15, -6], [13, y, -25]);
  const edge: Spot[] = [
    [7, 0],
    [7, -6],
    [11.3, -6],
    [11.3, -25],
    [13, -25],
  ];
  railings(w, y, edge, SIGNAL);
  for (const z of [-0.4, -5.9]) {
    new Paint(w.trim, WHITE).box([7.1, (y - 0.1) / 2, z], [0.2, y - 0.1, 0.2]);
    w.post([7.1, z], 0.12, y - 0.2, true);
  }
  for (let z = -7; z > -26; z -= 3.1) new Paint(w.trim, WHITE).rod([12.9, y - 1.4, z], [11.4, y - 0.15, z], 0.06, 4);
  w.trim.slab(SIGNAL, [6.92, y - 0.7, 0], [7, y + 0.02, -6]);
  belonging(w, 'table', [10, y, -0.6]);
  belonging(w, 'radio', [10.3, y + 0.76, -0.6], Math.PI, 0);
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
  bowser(w, [2.6, 8.2], -13.6);
  bowser(w, [-7.4, -3.4], -16.2);
  w.mass.turned(M.white, [9.4, 0, -18.2], pairs([1.7, 0, 1.7, 5, 1.3, 5.7, 0, 6]));
  new Paint(w.trim, ORANGE).rod([9.4, 4.2, -18.2], [9.4, 4.8, -18.2], 1.73, 20);
  w.post([9.4, -18.2], 1.7, 6);
  for (const z of [-18.3, -23.4]) {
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
  belonging(w, 'bag', [-1.8, 0, PAD_Z + 5.4], 1.2, 6);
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
    [-5, -11],
    [4, -17],
    [-7, -25],
    [6.4, -33],
  ].entries()) {
    const light = spotAt(`Accent leak ${i + 1}`, [x, 17.8, z], [x, 0, z - 9.6], 0xffc880, 900, 0.06, 0.5, 19);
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
