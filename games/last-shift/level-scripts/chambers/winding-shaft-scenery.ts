// A tall shaft of dark brick and red-oxide steel, under sodium lamps, and open to the sky.
import { PlaneGeometry, TorusGeometry } from 'three';
import { type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import type { Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { along, room, stairs, truss } from '../architecture.js';
import { belonging } from '../belongings.js';
import { railings } from '../decks.js';
import { fitting } from '../fittings.js';
import { accent } from '../lamps.js';
import { glowing, M, tinted, woven } from '../materials.js';
import { oreWagon, track } from '../ore-wagon.js';
import { addModel } from '../painted.js';
import type { Works } from '../works.js';

/** The stairs are in a recess, from `stairX` to the east wall and back to `stairZ`. */
export const SHAFT = { westX: -8.2, eastX: 12.2, northZ: -16, stairX: 8.2, stairZ: -22, height: 27 };
export const STOREYS = { middle: 4.6, top: 10, topSouthZ: -13.2, topEastX: 10.3 };
export const BRIDGE = { balconyX: -2.4, westX: 1, eastX: 7.6, southZ: -12.8, motor: [1.7, 4.95, -12.4] as Triple };
export const CAGE = { x: -4.2, z: -11.82, half: 1.3 };
export const SODIUM = 0xffbc5c;

export const OXIDE = tinted(M.rust, 0x9c4a2c);
/** 28% open. */
export const GRATING = woven('Grating close', 0x8a6a58, 0.2, [15, 15]);
const BRICK = tinted(M.brick, 0x8c6e5e);
const LIMED_BRICK = tinted(M.brick, 0xa89880);
const FLOOR = tinted(M.concrete, 0x6b655e);
const BULKHEAD = glowing('Sodium glow', 0xff9a28, 60);

const OUTLINE: readonly Spot[] = [
  [SHAFT.westX, 0],
  [SHAFT.westX, SHAFT.northZ],
  [SHAFT.stairX, SHAFT.northZ],
  [SHAFT.stairX, SHAFT.stairZ],
  [SHAFT.eastX, SHAFT.stairZ],
  [SHAFT.eastX, -9],
  [4, 0],
];

function shell(w: Works): void {
  const { top } = STOREYS;
  room(w, OUTLINE, {
    walls: BRICK,
    floor: FLOOR,
    bands: [[LIMED_BRICK, 0, 3.2], ...[3.2, 8.7, 15, 20.4, 25.8].map((y) => [OXIDE, y, y + 0.36, 0.1] as const)],
    openings: [
      { at: [0, 0], ...DOORWAY },
      {
        at: [4.3, SHAFT.northZ],
        widthMetres: DOORWAY.widthMetres,
        sillMetres: top,
        headMetres: top + DOORWAY.headMetres,
      },
    ],
  });
  // Bulkhead lamps, which dwindle up the shaft.
  for (const i of [0, 1, 5, 6])
    along(w, OUTLINE[i], OUTLINE[(i + 1) % OUTLINE.length], (length) => {
      for (const share of [0.04, 0.5, 0.96]) {
        const x = share * length;
        w.trim.slab(OXIDE, [x - 0.16, 15, 0], [x + 0.16, SHAFT.height, 0.22]);
        for (const y of [16, 21.4, 26.4]) w.trim.box(BULKHEAD, [x, y, 0.28], [0.22, 0.42, 0.14]);
      }
    });
  for (const y of [15.2, 20.6])
    for (const z of [-4, -9]) truss(w.trim, OXIDE, [SHAFT.westX, y, z], [z > -9 ? 7.6 : SHAFT.eastX, y, z], 0.9);
  w.trim.rod(OXIDE, [-3.4, 15.1, -9], [-3.4, 15.1, SHAFT.northZ], 0.1, 4);
  for (const [i, x] of [-0.6, 4.3, 7.4].entries())
    fitting(w, `Accent wall ${i + 1}`, 'scallop', [x, i === 1 ? 14.2 : 6.9, SHAFT.northZ + 0.45], {
      candela: 900,
      rangeMetres: 12,
      color: SODIUM,
      aim: [0, 1, 0],
      castsShadow: false,
    });
  for (const [i, [x, z]] of [
    [SHAFT.westX + 0.5, -9],
    [SHAFT.westX + 0.5, -14.5],
    [11.4, -9.2],
  ].entries())
    fitting(w, `Accent side ${i + 1}`, 'scallop', [x, 2.6, z], {
      candela: 700,
      rangeMetres: 12,
      color: SODIUM,
      aim: [0, 1, 0],
      castsShadow: false,
    });
  w.add(shadowless(spotAt('Accent wheels', [1, 10.5, -7], [1, 30, -9], 0xffd09a, 24, 1.15, 0.5, 34, 0)));
  addModel(w.trim, new Model().add({ color: 0xd8cdb0 }, stencil('No.4', 1.7, 1.2)), [3.5, 7.6, SHAFT.northZ + 0.02]);
}

function landing(w: Works, [west, south]: Spot, east: number, y: number): void {
  const [length, width] = [east - west, south - SHAFT.northZ];
  const plane = new PlaneGeometry(length, width).rotateX(-Math.PI / 2);
  w.mass.add(GRATING, plane.translate(west + length / 2, y, south - width / 2));
  w.solid([west, y - 0.15, south], [east, y, SHAFT.northZ], { isSeeThrough: true });
  w.trim.slab(OXIDE, [west, y - 0.35, south + 0.1], [east, y + 0.02, south]);
  const bays = Math.ceil(length / 3.4);
  for (let i = 0; i <= bays; i++) {
    const x = west + 0.06 + ((length - 0.12) * i) / bays;
    w.trim
      .slab(OXIDE, [x - 0.06, y - 0.3, south], [x + 0.06, y - 0.02, SHAFT.northZ])
      .rod(OXIDE, [x, y - 0.2, south - 0.9], [x, y - 2, SHAFT.northZ], 0.06, 4);
  }
}

function storeys(w: Works): void {
  const { middle, top, topSouthZ, topEastX } = STOREYS;
  const { balconyX, westX, eastX, southZ, motor } = BRIDGE;
  const { northZ, stairX, stairZ } = SHAFT;
  landing(w, [balconyX, southZ], westX, middle);
  landing(w, [eastX, southZ], SHAFT.eastX, middle);
  landing(w, [CAGE.x - CAGE.half, topSouthZ], topEastX, top);
  const rail = (y: number, ...spots: Spot[]): void => railings(w, y, spots);
  // The balcony's rail has a gap, to drop through.
  rail(middle, [balconyX, northZ], [balconyX, southZ], [-0.8, southZ]);
  rail(middle, [westX, southZ], [SHAFT.eastX, southZ]);
  rail(middle, [stairX + 2, northZ], [SHAFT.eastX, northZ]);
  rail(top, [CAGE.x - CAGE.half, topSouthZ], [CAGE.x - CAGE.half, northZ]);
  rail(top, [CAGE.x + CAGE.half, topSouthZ], [topEastX, topSouthZ]);
  rail(top, [stairX, northZ], [topEastX, northZ], [topEastX, topSouthZ]);
  w.sign('SLIDING BRIDGE', [(westX + eastX) / 2 + 0.9, middle - 0.45, southZ + 0.78], 3.6, 'warning');
  accent(w, [3, 1.2, -6], [4.3, middle + 1, northZ + 1], 14, 0.42);
  // The beam's edge falls on this girder, and so not past the bridge.
  w.mass.slab(OXIDE, [westX, middle - 0.2, southZ + 0.75], [SHAFT.eastX, middle - 0.01, southZ - 0.02]);
  w.trim
    .slab(M.hazard, [-0.8, middle - 0.3, southZ + 0.12], [westX, middle + 0.03, southZ - 0.2])
    .slab(M.soot, [westX, middle - 0.45, northZ], [eastX, middle + 0.1, northZ + 0.12])
    .rod(M.teal, [motor[0] - 0.45, motor[1], motor[2]], [motor[0] + 0.45, motor[1], motor[2]], 0.32, 12);

  stairs(w, M.tread, [stairX + 3, 0, northZ], [stairX + 3, middle / 2, stairZ + 2], 2, []);
  w.block(BRICK, [stairX, 0, stairZ + 2], [SHAFT.eastX, middle / 2, stairZ]);
  w.block(BRICK, [stairX, 0, northZ], [stairX + 2, middle / 2, stairZ + 2]);
  stairs(w, M.tread, [stairX + 1, middle / 2, stairZ + 2], [stairX + 1, middle, northZ], 2, [-1]);
}

function pitBottom(w: Works): void {
  track(w, [0, -0.4], [0, -4.9]);
  track(w, [-1.2, -6.1], [CAGE.x + 1.2, -6.1]);
  track(w, [1.2, -6.1], [7, -6.1]);
  track(w, [CAGE.x, -7.3], [CAGE.x, CAGE.z + CAGE.half + 0.2]);
  for (const x of [0, CAGE.x])
    w.trim.rod(OXIDE, [x, 0, -6.1], [x, 0.02, -6.1], 1.25, 20).rod(M.tread, [x, 0, -6.1], [x, 0.035, -6.1], 1.1, 20);
  accent(w, [-3, 0.8, -6], [CAGE.x, 4.2, CAGE.z + CAGE.half], 20, 0.45);
  oreWagon(w, [-6.9, -6], 0x6a3a26, '64');
  // A spare wheel leans on the slanting wall.
  along(w, OUTLINE[5], OUTLINE[6], () => {
    const [x, radius] = [3.6, 2.9];
    w.trim.add(OXIDE, new TorusGeometry(radius, 0.16, 5, 28).translate(x, radius, 0.3));
    for (let i = 0; i < 12; i++) {
      const turn = (Math.PI * i) / 6;
      w.trim.rod(OXIDE, [x, radius, 0.4], [x + radius * Math.cos(turn), radius * (1 + Math.sin(turn)), 0.3], 0.05, 4);
    }
  });
  // The second wheel's rope carries a sinking bucket.
  const [x, z] = [CAGE.x + 7.2, CAGE.z + 3.2];
  const bucket = [
    [0, 0],
    [0.5, 0.05],
    [0.75, 0.7],
    [0.68, 1.4],
    [0.74, 1.45],
  ] as const;
  w.trim.turned(M.steel, [x, 17, z], bucket, 12).rod(M.steel, [x, 19.3, z], [x, SHAFT.height + 1.5, z], 0.04, 6);
  for (const side of [-1, 1]) w.trim.rod(M.steel, [x + side * 0.7, 18.4, z], [x, 19.3, z], 0.03, 4);
  w.decal('oil', [CAGE.x, 0.02, -9], [1.6, 2.2]);
  w.decal('stain', [1.8, 0.01, -3], [3, 3]);
  w.decal('footprints', [-1.8, 0.01, -9.4], [0.8, 4]);
  for (const at of [-6.5, 2.2, 5.8]) w.decal('streak', [at, 2.4, SHAFT.northZ + 0.06], [1.8, 3.4], 0);
  w.decal('poster', [-1.3, 1.7, SHAFT.northZ + 0.06], [0.7, 1], 0);
  w.sign('ONE TO RIDE, ONE TO WIND', [2.6, 2.7, SHAFT.northZ + 0.08], 3.4);
}

/** Where the winder sat. */
function perch(w: Works): void {
  w.within({ at: [SHAFT.eastX, STOREYS.middle, -13.7], turnDegrees: -90 }, () => {
    belonging(w, 'chair', [0.2, 0, 0.45], -0.3, 5);
    belonging(w, 'radio', [0.2, 0.47, 0.45], -0.3, 5);
    belonging(w, 'helmet', [-0.5, 0, 0.4], 0.8, 4);
    belonging(w, 'coat', [-1.8, 1.8, 0.03], 0, 5);
    w.decal('photo', [-0.5, 1.6, 0.01], [0.4, 0.3], 0);
  });
}

export function scenery(w: Works): void {
  w.fillColor = 0xa8bcf0;
  shell(w);
  storeys(w);
  pitBottom(w);
  perch(w);
}
