// The lie of Grief. The way comes down the hill toward the camera, to and fro, so that every cliff and fall that it has passed stands behind it.
import { MathUtils } from 'three';
import { stairs, steppingStones, stoneBridge } from '../land/crossings.js';
import type { Landscape } from '../land/landscape.js';
import { oval, rectangle } from '../land/outline.js';
import { blotch, type Height } from '../land/plan.js';
import { boardwalks, pool } from '../land/waterside.js';
import { wood } from '../props/finishes.js';
import { waterfall } from '../water.js';
import { FADED } from './grief-garden.js';

const { smoothstep } = MathUtils;

export const WATER = { spring: 16, pond: 11.3, lake: 6.3, basin: 2.8, river: -0.2 };

const WET_PLANKS = wood(0xac9c88);

/** It dips just under the river, along the bar's south side and where it is forded. */
const shingle: Height = (x, z) => {
  const [across, down] = [x + 5 * (blotch(x, z, 4) - 0.5), z + 7 * (blotch(z, x, 5) - 0.5)];
  const channel = smoothstep(across + 0.3 * (z - 50), 33.5, 36) - smoothstep(across, 42, 44.5);
  return (WATER.river - 0.12) * Math.max(smoothstep(down, 54, 56.5), channel);
};

function layTemple(land: Landscape): void {
  land.terrace(12, [-9, 2, -5, 5.2, 3, 5.4, 8, 4, 9.2, -4.6, 7.6, -8.4, -6, -8.6, -9.6, -4]);
  land.terrace(12, [14.6, -4, 19, -4.6, 19, 4.6, 14.2, 5.4]);
  stoneBridge(land, [7.2, 0], [15.8, 0], { archMetres: 1, depthMetres: 0.9, widthMetres: 2.2 });
  land.terrace(10, [18, -3, 23, -3, 23, -7, 43, -7, 43, 6, 40, 9, 23, 9, 23, 3, 18, 3], 'masonry');
  stairs(land, [22.6, 0], [18, 0], 2.8);
  land.path([0, 0, 4, 0.6, 7.4, 0]);
  land.path([15.6, 0, 24, 0, 26.2, 3, 26.4, 9]);
}

function layGarden(land: Landscape): void {
  land.terrace(7, [12.6, 17, 13.6, 13.4, 20, 11, 22, 8, 31, 8, 32, 16, 28, 22, 25, 26.4, 15, 27, 12.2, 24]);
  stairs(land, [26.4, 14.2], [26.4, 8], 3);
  land.terrace(7, [-7, 19, -10, 17.6, -22, 17.6, -26.4, 21, -27, 29, -23, 33.8, -11, 34, -6.4, 30, -6, 24]);
  land.path([26.4, 14, 26, 19, 19, 20.4, 15.6, 22.4, 13, 22.6]);
  land.path([-7, 25.6, -15, 25.6, -19.6, 29, -20, 34]);

  // Over the moon bridge, or by planks through the lotuses, under the fall. They meet on the islet, so that no walk between them cuts through the glade.
  land.terrace(7, oval([2.4, 22.6], 3.2, 2.6));
  const moonBridge = { archMetres: 2, depthMetres: 0.8, widthMetres: 2.2, rails: FADED.lacquer, isMoon: true };
  stoneBridge(land, [13.4, 22.6], [4.6, 22.6], moonBridge);
  steppingStones(land, [0.4, 23.2], [-7.2, 25.6], 2.2);
  land.path([4.6, 22.6, 0.4, 23.2]);
  boardwalks(land, 7, [[14.4, 15.8, 8.6, 12.4, 4, 16, -0.8, 12.4, -3.4, 17, 1, 22]], 1.7, WET_PLANKS);
  land.path([17, 20.4, 15, 18.6, 14.2, 15.8]);

  land.terrace(6.8, oval([-7.6, 8.8], 3.2, 2.5));
  steppingStones(land, [-1.8, 7, 11.6], [-6, 9.4], 1);
}

function layFord(land: Landscape): void {
  land.terrace(3.5, [-24, 32, -8, 33, -3, 38, -1.4, 44, -3, 49.4, -12, 50.4, -22, 47, -25.4, 41]);
  stairs(land, [-20, 39.8], [-20, 32.8], 3);
  land.terrace(3.5, [6.2, 41, 11, 40.4, 11.4, 48, 6.2, 49.6]);
  steppingStones(land, [-2.6, 44], [7.4, 44.8], 2.4);
  land.path([-20, 39.6, -19, 43.6, -11, 44.2, -2, 44]);
  land.path([7, 44.8, 11, 45]);

  const bar = [10, 41, 18, 40.6, 30, 41.4, 36, 45, 37, 53, 33, 58.6, 20, 59, 16, 54, 16, 48.4, 10, 48];
  land.terrace(shingle, bar, 'bank');
  land.terrace(shingle, rectangle(33, 48, 47, 53.4), 'bank');
  land.terrace(shingle, [44, 44, 49, 41.6, 64, 42, 64.6, 52, 58, 56, 47, 55.6, 43.6, 53], 'bank');
  steppingStones(land, [35.6, -0.16, 50.7], [43.6, -0.16, 50.7], 1.3);
  stairs(land, [16.6, 45], [10.2, 45], 2.8);
  land.terrace(1.5, rectangle(54.5, 33, 65.5, 44), 'masonry');
  stairs(land, [60, 46.8], [60, 43], 3.2);
  land.path([16.6, 45, 19, 47]);
  land.path([31, 50.4, 36, 50.8, 50, 50.6, 59, 50.4, 60, 47, 60, 34]);
}

function layWater(land: Landscape): void {
  const { spring, pond, lake, basin, river } = WATER;
  pool(land, 'Spring', spring, [9.2, -9.2, 13.8, -9.2, 15, -22, 8, -22], [0, 0.6]);
  pool(land, 'Pond', pond, [5, -12, 18, -12, 17, 0, 14, 5.2, 9, 5.2, 6, 0], [0, 0.3]);
  pool(land, 'Lake', lake, [-13, 2, 17, 2, 18, 14, 17, 31, 5.4, 32, 0.8, 32, -11, 31], [-0.03, 0.06]);
  pool(land, 'Basin', basin, [-5, 30, 10, 30, 9.6, 46, 5.6, 50.6, 0.6, 50.6, -4.4, 46], [0, 0.4]);
  pool(land, 'Race', lake, [37.6, 37.8, 42.4, 37.8, 44, 22, 36, 22], [0, 0.6]);
  land.flood('River', river, rectangle(-80, 34, 130, 130), { flow: [-0.15, 0.1] });
  land.scene.add(
    waterfall('Spring fall', [11.5, spring, -9.5], [11.5, pond, -6.8], 2.6),
    waterfall('Great fall', [11.5, pond, 4.9], [11.5, lake, 8], 3.8),
    waterfall('Weir', [3.1, lake, 31.7], [3.1, basin, 34.6], 3.8),
    waterfall('Spill', [3.1, basin, 50.3], [3.1, river, 52.8], 3.4),
    waterfall('Ford fall', [40, lake, 37.5], [40, river, 41], 3.4),
  );
}

function layBeyond(land: Landscape): void {
  // The mountain, and the temple's ground.
  land.backdrop(16.8, [-26, -9, -11, -6.6, -5, -8.4, 6, -8.2, 10.2, -9.4, 9.8, -26, -26, -26]);
  land.backdrop(16.8, [12.8, -9.4, 19, -9, 24, -16, 50, -16, 50, -28, 13.2, -26]);
  land.backdrop(12.8, [15, -3.6, 15.6, -11, 24, -18, 23.4, -3, 19, -3]);
  land.backdrop(11.9, [6, 2.6, 9.8, 2.4, 9.8, 6, 6, 6]);
  land.backdrop(11.7, [13.2, 2.4, 16, 2.6, 16, 6, 13.2, 6]);
  land.backdrop(10, rectangle(22, -18, 46, -7), 'masonry');
  land.backdrop(11.4, [43.4, -18, 58, -18, 58, 3, 48, 8, 43.4, 6]);
  land.backdrop(10.8, [-28, -10, -8, -10, -7.6, 4, -14, 6.6, -28, 5]);

  // The lake's rim.
  land.backdrop(8.8, [14.4, 3, 23.4, 2, 23.4, 9, 20, 11.4, 15, 12, 14.6, 7]);
  land.backdrop(7.3, [-31, 3, -9.6, 3, -10.4, 12, -9.6, 18, -22, 18, -27, 22, -32, 18]);
  land.backdrop(6.65, [4.8, 29.6, 12, 29.4, 14.6, 25, 27, 24, 28, 31, 16, 34, 4.8, 33]);
  land.backdrop(6.65, [-9, 28, -4, 29.6, 1.4, 29.6, 1.4, 33, -9, 34]);
  land.backdrop(9.4, [-43, 0, -27, 2, -27, 16, -27, 24, -43, 27]);
  land.backdrop(5.2, [-43, 24, -26, 24, -23, 33, -25, 41, -41, 42]);
  land.backdrop(7.8, [31, 7, 58, 1, 58, 22, 44, 24, 36, 24, 27.6, 24, 31.4, 16]);

  // The river's bluffs, and a bed for them to stand on.
  land.backdrop(4.5, [-9, 32, -0.6, 32, -1.4, 37.6, -4, 39]);
  land.backdrop(3.2, [-5, 46.6, 1.6, 47.4, 1.6, 51.4, -5, 51.4]);
  land.backdrop(3.2, [4.6, 47.4, 9, 47, 9, 51, 4.6, 51.4]);
  land.backdrop(1.2, [-38, 40, -22, 42, -10, 49, -13, 54, -34, 52]);
  land.backdrop(4, [6, 32, 28, 30, 37.6, 36, 37, 40.6, 30, 41.6, 18, 41, 7, 41.8, 6.6, 36]);
  land.backdrop(7, [25, 24, 38.4, 22, 38.4, 38, 33, 36, 27, 32]);
  land.backdrop(7, [41.6, 22, 68, 20, 68, 33.4, 54, 34, 47, 38, 41.6, 38]);
  land.backdrop(2.8, [42.8, 36, 54.8, 32, 54.8, 42, 48, 42.2, 43, 41.4]);
  land.backdrop(3.4, [65.4, 30, 78, 30, 78, 49, 64, 50, 63.6, 44.2, 65.4, 44]);
  land.backdrop(() => -1.5, [-42, 38, -4, 44, 36, 42, 37, 35, 44, 35, 80, 44, 80, 53, 10, 54, -40, 55], 'bank');
  for (const [x, z, halfWidth] of [
    [11, 58, 2.4],
    [42, 61, 2],
    [-6, 58, 2.6],
  ])
    land.backdrop(() => 0.1, oval([x, z], halfWidth, 1.5), 'bank');
}

export function layDrownedGarden(land: Landscape): void {
  for (const lay of [layTemple, layGarden, layFord, layWater, layBeyond]) lay(land);
}
