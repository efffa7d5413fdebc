// Where the halls, the stones and the trees of the drowned garden stand.
import { pairs } from '../../../shared/art/shapes.js';
import type { Landscape } from '../land/landscape.js';
import { rectangle } from '../land/outline.js';
import { blotch } from '../land/plan.js';
import { boulders, grove } from '../land/scatter.js';
import { BED_METRES, offshore } from '../land/waterside.js';
import { ferry } from '../props/boat.js';
import { F } from '../props/finishes.js';
import { stoneLantern } from '../props/lamps.js';
import type { Prop } from '../props/prop.js';
import { boulder } from '../props/rocks.js';
import { jizo, seatedFigure, stupa, torii } from '../props/sacred.js';
import { pagoda } from '../props/temple.js';
import { plasterWall } from '../props/walls.js';
import {
  cairn,
  caneFence,
  FADED,
  pavilion,
  pinwheel,
  ROOF,
  snowLantern,
  teaHouse,
  templeHall,
  waterBasin,
} from './grief-garden.js';
import { WATER } from './grief-land.js';

const ALL = rectangle(-42, -24, 78, 62);

/** The stones in the raked court, each on its moss: x, z and a radius. */
export const COURT_ISLANDS = [
  [32.6, -4.4, 1.2],
  [40.6, 2.8, 0.9],
  [30, 6.4, 0.7],
];

function dressTemple(land: Landscape): void {
  const { random, rock } = land;
  land.put(templeHall(), [33, 10.7, -10.6], {}, 4);
  land.keepClear([27, -11, 39, -11], 3.6);
  const wall = (length: number): Prop => plasterWall(length, 1.6, FADED.tiles);
  land.putAlong([23.4, -3.6, 23.4, -6.6, 26.4, -6.6], wall);
  land.putAlong([39.6, -6.6, 42.6, -6.6, 42.6, 5.4], wall);
  for (const [x, z, radius] of COURT_ISLANDS)
    land.put(boulder(random, rock, [0.7 * radius, 1.3 * radius, 0.55 * radius]), [x, z]);
  land.put(snowLantern(), [16.4, -2.8], {}, 1);
  land.put(stupa(5), [-6.4, -4.6], {}, 1);
  land.put(waterBasin(), [-3.4, -3.6], {}, 0.8);
  land.put(pagoda(3, ROOF), [-14, -1], { turn: 0.3 }, 3);
  land.putAlong([-7.8, 2.2, -4.6, 4.4, 2.6, 4.6], caneFence);
  land.plant('cherry', [3.8, -6.6], 5);
  land.plant('maple', [-4.6, -6.8], 4.6);
  land.plant('maple', [19.6, -5.6], 4.6);
  land.plant('cherry', [45.4, -3], 5);
}

function dressGarden(land: Landscape): void {
  const { random, rock } = land;
  const { lake } = WATER;
  land.put(teaHouse(), [-20, 7.8, 14.6], {}, 3.6);
  land.keepClear([-16, 14], 2);
  land.put(waterBasin(), [-22.4, 19.4], {}, 0.8);
  land.putAlong([-23, 18.2, -25.8, 21.2, -26.2, 28.6, -23, 32.8], caneFence);
  land.putAlong([-17.6, 33.2, -11.2, 33.2, -7.4, 29.8], caneFence);
  land.put(snowLantern(), [-8.6, 20.6], {}, 0.8);
  land.put(snowLantern(), [-8, 28.4], {}, 0.8);
  land.put(boulder(random, rock, [0.8, 0.9, 0.6]), [-24.6, 28.6], {}, 1);
  for (const spot of pairs([
    -25.2, 26.4, -24, 30.4, -23, 31.6, -9.4, 30.6, -16.4, 32.6, -15.6, 18.6, -14.4, 18.2, -24, 20.6,
  ]))
    land.plant('shrub', spot, random(0.7, 1.1));
  for (const spot of pairs([-21.4, 19, -23.4, 19.8, -10.6, 18.6, -7.4, 27.4, -25.4, 24.6, -10.6, 31.8, -17, 18.4]))
    land.plant('fern', spot, random(0.7, 1));
  land.put(snowLantern(), [8, lake - 0.1, 17.8], { roll: 0.14 }, 1);
  land.put(pavilion(), [2.6, lake - 0.7, 8.6], { turn: 0.3, roll: 0.1, pitch: 0.06 }, 2);
  land.put(jizo(), [-6.6, 7.6], { turn: 0.1 }, 0.6);
  land.put(stupa(3), [23, 12.6], {}, 1);
  land.put(seatedFigure(F.stone), [-6.8, lake - 0.6, 15.4], { scale: 3.2, roll: -0.1 }, 1.4);
  for (const [x, z] of pairs([5.6, 28, -2.6, 27.6, 9.6, 19.4, 6.6, 8.4]))
    land.put(boulder(random, rock, [0.7, 1.3, 0.6]), [x, lake - 0.4, z], {}, 0.8);
  for (const spot of pairs([-10.8, 10.4, 15.6, 10, 29.6, 15, -26.6, 17])) land.plant('willow', spot, random(4.8, 5.8));
  land.plant('cherry', [-12, 15.4], 5);
  land.plant('pine', [3, 21], 2.6);
}

function dressFord(land: Landscape): void {
  const { random } = land;
  const { river } = WATER;
  land.put(torii(3.4, FADED.lacquer), [-20, 40.6], { scale: 0.9 }, 1);
  land.put(snowLantern(), [-4.6, 41], {}, 0.8);
  land.plant('willow', [-6, 37.6], 5.5);
  land.plant('maple', [-15.6, 37.6], 4.4);
  land.plant('cherry', [9, 39], 4.6);

  // What the flood has taken.
  land.put(torii(4.2, FADED.lacquer), [40, river - 0.8, 46], { roll: 0.05 }, 2);
  land.put(pagoda(2, ROOF), [11.6, river - 1.2, 53.6], { turn: 0.4, roll: -0.14 }, 2.4);
  land.put(ferry(), [39.6, river - 0.1, 56], { turn: 0.35, pitch: 0.2 }, 2.6);
  for (const [x, z] of pairs([14, 50.6, 13.4, 55.6, -2, 55]))
    land.put(stoneLantern(), [x, river - random(0.5, 0.9), z], { roll: random(-0.25, 0.25) }, 0.6);

  // She came each morning, and each morning she added a stone.
  land.put(jizo(), [46, 46.6], { turn: -0.6, scale: 1.35 }, 0.6);
  land.plant('willow', [45.6, 43.6], 5.5);
  land.plant('cherry', [54.4, 45], 5);
  for (const spot of land.scatter(rectangle(43, 42, 64, 56), 28, 0.32, { on: 'walked' }))
    land.put(random() < 0.65 ? cairn(random) : pinwheel(random), spot, { turn: random(-0.4, 0.4) });
  for (let i = 0; i < 6; i++) {
    land.put(jizo(), [24.4 + 0.95 * i, 42.7], { scale: 1.25 }, 0.5);
    land.put(i % 2 ? cairn(random) : pinwheel(random), [24.8 + 0.95 * i, 43.4]);
  }
  // The reeds that he hid in.
  for (const spot of pairs([
    17, 51, 16.6, 52.4, 17.4, 53.6, 16.2, 53.8, 17.6, 55.2, 18.6, 56.6, 30, 57.4, 31.4, 57, 32.6, 56.2,
  ]))
    land.plant('reeds', spot, random(1.2, 1.7));
  land.plant('willow', [18.6, 39.4], 4.6);
}

function plantWaters(land: Landscape): void {
  const { random } = land;
  const isBed = (level: number) => (x: number, z: number, y: number) =>
    y < level - 0.5 && y > level - 1.4 && blotch(x, z, 4) > 0.42;
  for (const [level, area, count] of [
    [WATER.lake, rectangle(-11, 8, 14, 29), 56],
    [WATER.pond, rectangle(8, -6, 15, 3), 5],
    [WATER.basin, rectangle(-2, 37, 7, 48), 6],
  ] as const)
    for (const [x, z] of land.scatter(area, count, 0.5, { where: isBed(level) })) land.plant('lotus', [x, level, z]);
  for (const shore of land.terraces.filter(({ edge, heightAt }) => edge === 'bank' && heightAt(0, 0) > WATER.river)) {
    for (const [x, y, z] of offshore(land, shore, WATER.river - 0.15, 0.55, [0.3, 1.8]))
      if (blotch(x, z, 5) > 0.46) land.plant('reeds', [x, y, z], random(1.3, 2));
    for (const [x, , z] of offshore(land, shore, WATER.river - 0.15, 5, [2, 4]))
      land.plant('lotus', [x, WATER.river, z]);
  }
}

function plantSlopes(land: Landscape): void {
  const { random } = land;
  const isDry = (_x: number, _z: number, y: number): boolean =>
    y > 0 && !Object.values(WATER).some((level) => Math.abs(y - (level - BED_METRES)) < 0.001);
  grove(land, 'cedar', ALL, 30, 8, (x, z, y) => isDry(x, z, y) && y > 9);
  grove(land, 'bamboo', rectangle(-42, 0, -22, 42), 30, 6, isDry);
  grove(land, 'willow', ALL, 16, 5, (x, z, y) => isDry(x, z, y) && y < 7);
  grove(land, 'cherry', ALL, 34, 4.6, (x, z, y) => isDry(x, z, y) && blotch(x, z, 9) > 0.5);
  grove(land, 'maple', ALL, 34, 4.4, (x, z, y) => isDry(x, z, y) && blotch(x, z, 9) < 0.5);
  grove(land, 'pine', ALL, 26, 4, isDry);
  boulders(land, ALL, 30, { where: isDry });
  const inDrifts = (x: number, z: number, y: number): boolean => isDry(x, z, y) && blotch(z, x, 4) > 0.48;
  for (const spot of land.scatter(ALL, 190, 0.5, { where: inDrifts })) land.plant('shrub', spot, random(0.7, 1.4));
  for (const spot of land.scatter(ALL, 110, 0.35, { where: isDry })) land.plant('fern', spot, random(0.6, 1));
}

export function dressDrownedGarden(land: Landscape): void {
  for (const dress of [dressTemple, dressGarden, dressFord, plantWaters, plantSlopes]) dress(land);
}
