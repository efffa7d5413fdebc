// Where the camp, the ferry, the graves and the woods of Fear stand.
import { pairs } from '../../../shared/art/shapes.js';
import type { Landscape } from '../land/landscape.js';
import { rectangle } from '../land/outline.js';
import { blotch } from '../land/plan.js';
import { boulders, grove } from '../land/scatter.js';
import { offshore } from '../land/waterside.js';
import { ferry } from '../props/boat.js';
import { F } from '../props/finishes.js';
import { fractions } from '../props/forms.js';
import { LIT_PAPER } from '../props/house.js';
import { votiveLantern } from '../props/lamps.js';
import { boulder } from '../props/rocks.js';
import { floatingLantern, jizo, stupa, torii } from '../props/sacred.js';
import { belfry } from '../props/temple.js';
import { fence } from '../props/walls.js';
import { banner, COLOURS, helmet, palisade, soldiersGrave } from '../props/war.js';
import { foxfire, gorinto, grave, hatAndSpear, lanternString, ropedRock, watchtower } from './fear-hill.js';
import { DRIFTWOOD, WATER } from './fear-land.js';
import {
  coldHearth,
  dryingNet,
  hide,
  liftNet,
  pileLantern,
  reedStook,
  spearRack,
  stiltHouse,
  tent,
  weir,
} from './fear-marsh.js';

const MARSH = rectangle(-36, -74, 28, 16);
const HILL = rectangle(-40, -136, 42, -55);
/** Round the roped rock, off the paving that the sentries watch. */
const DARK_LOOP = [-7, -86, -10.4, -84.8, -14, -84.6, -17.4, -85.8, -19, -88.6, -19.2, -91.6];

function dressCamp(land: Landscape): void {
  const { random } = land;
  land.put(tent(), [-5, -4.2], { turn: 0.35 }, 2);
  land.put(tent(), [-7.6, -0.2], { turn: 1.05 }, 2);
  land.put(coldHearth(random), [-4.2, 2.4], {}, 1);
  land.put(spearRack(random), [4, -5.8], { turn: -0.15 }, 1.4);
  for (const spot of pairs([-2.8, -6.6, 10.2, -2.4])) land.put(banner(random, COLOURS.indigo), spot, {}, 0.4);
  land.plant('pine', [-8, -4], 5.5);
}

function dressLanding(land: Landscape): void {
  const { random } = land;
  const y = WATER.marsh;
  land.put(ferry(DRIFTWOOD), [-12.6, y, -25.6], { turn: 0.06 }, 2.6);
  land.put(stiltHouse('wpwp'), [5, 0.5, -34.4], {}, 3);
  land.put(dryingNet(), [11.8, -0.2, -31.4], { turn: -0.5 }, 1.6);
  land.put(reedStook(), [-0.6, -30.2], { scale: 0.8 }, 1);
  land.put(reedStook(), [12.4, -27], { scale: 0.7 }, 1);
  land.put(ferry(F.charred, null), [1, y - 0.1, -11.6], { turn: 0.2, pitch: 0.3, scale: 0.8 }, 2);
  land.put(liftNet(), [20, y, -26], { turn: 3.3 });
  for (const [x, z, turn] of [
    [-15.8, -24.2, 0],
    [0.6, -34, 3],
    [13, -12, 3.4],
  ])
    land.put(pileLantern(), [x, y, z], { turn });
  for (const [x, z, turn] of [
    [-17, -8, 0.35],
    [22.6, -47, -0.4],
    [-31, -62, 0.4],
    [20, -4, -0.4],
  ])
    land.put(stiltHouse('wpw'), [x, 0.6, z], { turn }, 2.8);
  for (const [x, z, turn] of [
    [-13, -13.6, 0.5],
    [-10.4, -11.6, -1],
    [16.6, -38.6, 0.3],
    [-13.6, -66, 1],
  ])
    land.put(weir(random, 4.6), [x, y, z], { turn });
}

function dressReeds(land: Landscape): void {
  const { random } = land;
  for (const [i, spot] of pairs([8.6, -46.6, 10.4, -46.2, 9, -60.4, 16.6, -60.2]).entries())
    land.put(reedStook(), spot, { scale: 1.1 - 0.12 * (i % 2), turn: i }, 1);
  land.put(hide(), [-22, -70.2], { turn: 0.3 }, 1.4);
  land.put(helmet(), [-22.6, -68], { turn: 0.5 });
  land.put(jizo(), [-14.6, -45.2], { turn: 0.3 }, 0.6);
  land.put(jizo(), [-17.2, -60.4], { scale: 0.8 }, 0.6);
  land.put(torii(3.6, F.charred), [-2, WATER.marsh, -74.8], { roll: 0.06, scale: 0.9 }, 2);
  for (const spot of pairs([-6, -47, -30.4, -45, -8, -70, -19, -30.6, 21, -19.6, 20, -34.4]))
    land.plant('willow', spot, random(4.6, 5.8));
  // Lanterns for the dead drift down from the fall, in drifts of a few.
  for (const [x, z] of pairs([
    -5, -75, -13, -72, -13, -63.6, -11, -53, 0.4, -59, 0.4, -47, 0.6, -38.6, 12, -36.6,
  ]).concat(pairs([-11, -32.6, -12, -17.6, -5.6, -11.6, 4.6, -11, 16, -13, 14.6, 3, -13.6, 0, 6, 9, 18, -52])))
    for (let i = 0; i < 3; i++) {
      const [atX, atZ] = [x + random(-1.7, 1.7), z + random(-1.1, 1.1)];
      if (land.isFree(atX, atZ, 0.2))
        land.put(floatingLantern(LIT_PAPER), [atX, WATER.marsh, atZ], { turn: random(0, 2) }, 0.5);
    }
}

function dressGraveyard(land: Landscape): void {
  const { random } = land;
  land.put(belfry({ tiles: F.tile, eaves: F.timber }), [4.2, -79], {}, 2);
  for (const [fromX, fromZ, toX, toZ, gaps] of [
    [7, -78.4, 15.6, -78.4, 6],
    [7.4, -81.2, 15.4, -81.2, 5],
    [23.7, -65.4, 23.7, -81.4, 8],
    [27.2, -67.4, 27.2, -81.4, 7],
    [2.9, -71.4, 2.9, -75.8, 2],
    [4.6, -76.2, 7.6, -76.2, 2],
    [5.6, -62.9, 9, -62.9, 2],
    [15, -62.9, 18.4, -62.9, 2],
  ])
    for (const part of fractions(gaps)) {
      const pose = { turn: random(-0.2, 0.2), roll: random(-0.07, 0.07), scale: random(0.85, 1.1) };
      const spot = [fromX + part * (toX - fromX), fromZ + part * (toZ - fromZ)] as const;
      land.put(random() < 0.25 && fromZ < -64 ? gorinto() : grave(random), spot, pose, 0.6);
    }
  land.put(gorinto(), [6.6, -72.8], { scale: 1.6 }, 1);
  land.put(stupa(4), [19.8, -70.6], {}, 1);
  for (const spot of pairs([19, -60.4, 20.4, -59.8, 6.2, -60.8])) land.put(soldiersGrave(), spot, {}, 0.8);
  for (let i = 0; i < 6; i++) land.put(jizo(), [15 + 0.85 * i, -91.6 + 0.35 * i], { turn: -0.3, scale: 0.9 }, 0.5);
}

function dressHill(land: Landscape): void {
  const { random, rock } = land;
  land.keepClear(DARK_LOOP, 1.2);
  land.put(ropedRock(random), [-12.4, -89.6], {}, 1.2);
  for (const i of [0, 1, 2]) land.put(torii(3.5), [-18, 6 + 1.05 * i, -96.4 - 1.7 * i], {}, 1.4);
  for (const spot of pairs([
    -6.6, -97, -9.4, -100, -13.4, -100.4, -22, -99, -23.6, -95, 5, -93.4, 21, -89, 4.4, -118.6,
  ]))
    land.plant('bamboo', spot, random(4.6, 6));
  land.put(jizo(), [-14.8, -89.4], {}, 0.6);
  land.put(lanternString(4.4), [-18, 8.7, -96.2]);
  land.put(boulder(random, rock, [1.1, 2.6, 0.9]), [-22, -87.4], {}, 1.2);
  land.put(watchtower(), [-22.2, -116.4], { turn: 0.6 }, 2.4);
  land.putAlong([-20.6, -118, -8.6, -117.8, -5.2, -114.4], (length) => palisade(random, length, 2.2));
  land.putAlong([-15.6, -102.9, -8.6, -102.8, -5.4, -106.2], (length) => fence(random, length));
  for (const spot of pairs([-23.4, -110, -10, -117, -5.4, -108.6])) land.put(banner(random, COLOURS.indigo), spot);
  land.put(hatAndSpear(random), [12, -114.6], { scale: 1.2 }, 1.4);
  land.put(lanternString(6), [-15, 11.6, -117.5]);
  land.put(lanternString(4.4), [-9.6, 11.6, -117.3]);
  for (const spot of pairs([14.2, -114.6, 19.6, -114.6])) land.put(votiveLantern(), spot, { scale: 0.85 }, 0.8);
  land.plant('cherry', [12.6, 11, -119], 4.4);
}

function plantMarsh(land: Landscape): void {
  const { random } = land;
  for (const isle of land.terraces.filter(({ edge, heightAt }) => edge === 'bank' && heightAt(0, 0) > WATER.marsh)) {
    for (const [x, y, z] of offshore(land, isle, WATER.marsh, isle.isWalked ? 0.6 : 1.1, [0.3, 2]))
      if (blotch(x, z, 5) > (x < -6 && z < -46 ? 0.42 : 0.47)) land.plant('reeds', [x, y, z], random(1.6, 2.5));
    for (const place of offshore(land, isle, WATER.marsh, 7, [2.2, 4])) land.plant('lotus', place);
  }
  const where = (_x: number, _z: number, y: number): boolean => y > WATER.marsh && y < 1;
  for (const spot of land.scatter(MARSH, 110, 0.45, { on: 'outer', where }))
    land.plant('reeds', spot, random(1.7, 2.6));
  for (const spot of land.scatter(rectangle(-26, -73, 0, -46), 10, 0.25, { on: 'walked' }))
    land.plant('reeds', spot, random(1.2, 1.9));
}

function plantHill(land: Landscape): void {
  const { random } = land;
  const isDry = (x: number, _z: number, y: number): boolean => y > 1 && (x < -4 || x > 1.6 || y > 10);
  const isWild = (x: number, z: number, y: number): boolean => isDry(x, z, y) && land.terraceAt(x, z)?.edge === 'rock';
  grove(land, 'cedar', HILL, 84, 8.5, (x, z, y) => isWild(x, z, y) && blotch(x, z, 10) > 0.45);
  grove(land, 'bamboo', HILL, 56, 6, (x, z, y) => isWild(x, z, y) && blotch(x, z, 10) < 0.47);
  grove(land, 'pine', HILL, 22, 4.2, isWild);
  boulders(land, HILL, 24, { on: 'outer', where: isWild });
  for (const spot of land.scatter(HILL, 80, 0.5, { where: isDry })) land.plant('shrub', spot, random(0.7, 1.3));
  for (const spot of land.scatter(HILL, 130, 0.35, { where: isDry })) land.plant('fern', spot, random(0.6, 1));
}

/** It marks out the dark ways. */
function plantFoxfire(land: Landscape): void {
  const where = (x: number, z: number): boolean => land.metresToPath(x, z) < 3.4;
  for (const [area, count] of [
    [rectangle(-26, -73, 0, -44), 16],
    [rectangle(0, -101, 22, -82), 6],
  ] as const)
    for (const spot of land.scatter(area, count, 0.2, { on: 'walked', where })) land.put(foxfire(land.random), spot);
  for (const spot of pairs([...DARK_LOOP, -18.2, -58.8, -21.6, -66.8, -18.8, -69.4]))
    land.put(foxfire(land.random), spot);
}

export function dressMarshAndHill(land: Landscape): void {
  for (const dress of [
    dressCamp,
    dressLanding,
    dressReeds,
    dressGraveyard,
    dressHill,
    plantFoxfire,
    plantMarsh,
    plantHill,
  ])
    dress(land);
}
