// The lie of the mountain's top: a ledge over the clouds, a lake above it with a stage in its middle, and the temple's steps.
import { pairs } from '../../../shared/art/shapes.js';
import { stairs, steppingStones, stoneBridge } from '../land/crossings.js';
import type { Landscape } from '../land/landscape.js';
import { oval, rectangle } from '../land/outline.js';
import { boardwalks } from '../land/waterside.js';
import { F } from '../props/finishes.js';
import { waterfall } from '../water.js';
import { MARBLE } from './self-temple.js';

export const [LAKE, SHORE] = [4.15, 4.5];
const [POOL, STAGE] = [-0.6, 5];
export const STAGE_OUTLINE = [-7, -28.6, 7, -28.6, 11, -32.6, 11, -41.4, 7, -45.4, -7, -45.4, -11, -41.4, -11, -32.6];

function layWay(land: Landscape): void {
  land.terrace(0, [-7.4, 2, -4, 5.6, 3, 6, 9, 3.6, 10.4, -2, 10, -11, -6, -11, -7, -4]);
  land.terrace(SHORE, [-7.6, -10.4, -2, -9.6, 6, -9.8, 12, -10, 13, -15, 10.6, -19, 4, -19.4, -2, -18.6, -7, -17]);
  stairs(land, [6.4, -3], [6.4, -11], 2.8, MARBLE);
  land.path([0, 0, 4, 0.2, 6.4, -1.4, 6.4, -16.8, 8, -18]);
  land.path([6.4, -16.6, 1, -16.8, -4.4, -16.6]);

  land.terrace(STAGE, STAGE_OUTLINE, 'masonry');
  // It turns at every landing, as a demon can only go straight.
  boardwalks(land, (_x, z) => (z < -28 ? STAGE : SHORE), [[8, -18.2, 8, -22, 3.6, -22, 3.6, -29.2]], 1.9);
  land.terrace(SHORE, [-11, -21.6, -7, -21, -3.6, -22.4, -3.6, -25.4, -8, -26.2, -11.4, -25], 'bank');
  steppingStones(land, [-4.6, -17.2], [-5.8, -22], 1.5);
  steppingStones(land, [-5.2, -25], [-4.6, STAGE, -28.7], 1.5);
  land.path([-5.8, -22, -5.2, -25]);

  // The middle of this way is just under water.
  land.terrace(SHORE, oval([-22, -25], 3.8, 3.4), 'bank');
  steppingStones(land, [-10.6, -23.4], [-13.4, LAKE - 0.12, -23.2], 1.2, F.darkStone);
  steppingStones(land, [-13.2, LAKE - 0.12, -23.2], [-16.6, LAKE - 0.12, -23.8], 1.2, F.darkStone);
  steppingStones(land, [-16.4, LAKE - 0.12, -23.8], [-19.4, -24.2], 1.2, F.darkStone);
  land.path([-10.6, -23.4, -7, -23.4]);
  land.path([-19.4, -24.2, -21.6, -23.6]);

  land.terrace(STAGE, [-11, -54.6, -4, -53, 4, -53, 9, -55, 9.4, -66, -11.4, -66]);
  stoneBridge(land, [0, -44.6], [0, -54.2], { archMetres: 1, depthMetres: 1.6, widthMetres: 2.8 });
  land.terrace(7.5, rectangle(-2.6, -71, 10.6, -63), 'masonry');
  land.terrace(10.5, rectangle(-5, -92, 13, -70.6), 'masonry');
  stairs(land, [4, -59], [4, -64], 5.4, MARBLE);
  stairs(land, [4, -66], [4, -71.6], 5.4, MARBLE);
  land.path([-6, -57.4, 0, -56, 0, -54]);
  land.path([0, -56, 4, -57.4, 4, -82]);
}

function layWater(land: Landscape): void {
  const lake = [-13.6, -10.6, -9, -10.6, 0, -13, 30, -13, 32, -64, -30, -64, -35, -40, -32, -16, -18, -14];
  const pool = [-6, -12, -17, -12, -18, -2, -12.6, 3.2, -9, 3.4, -6, 0];
  land.backdrop(() => POOL - 0.6, pool);
  land.backdrop(() => LAKE - 0.5, [-15, -10.8, -7, -10.8, -6, -15, -16, -16]);
  for (const lip of pairs([-10.6, -10.8, -10.6, 3.2])) land.keepClear(lip, 2, 'opening');
  land.flood('Lake', LAKE, lake);
  land.flood('Pool', POOL, pool, { flow: [0, 0.4] });
  land.scene.add(
    waterfall('Overflow', [-10.6, LAKE, -10.7], [-10.6, POOL, -8.4], 4.4),
    waterfall('Long fall', [-10.6, POOL, 3.2], [-10.6, -13, 6.4], 3.2),
  );
}

function layBeyond(land: Landscape): void {
  // The lake's rim, which is low toward the sunset.
  land.backdrop(
    SHORE + 0.2,
    [-13, -9.6, -13.6, -14.6, -20, -16.6, -29, -19, -32, -38, -28, -56, -34, -66, -39, -40, -36, -13, -22, -10.6],
  );
  land.backdrop(0.1, [-12.6, 4, -13.6, -1, -15.4, -5, -14, -12, -26, -13, -24, -1, -18, 4.6]);
  land.backdrop(-3.6, [-8, 1, 12, 1, 14, 8, 6, 10.6, -5, 9.4]);
  land.backdrop(2.2, [9.6, -1.4, 10, -12, 22, -12, 20, -3, 15, 0.6]);
  land.backdrop(6.4, [11.6, -9, 13, -15.4, 17, -19, 24, -22, 34, -20, 32, -9, 20, -7.6]);
  land.backdrop(8.5, [23, -21, 22, -30, 24.6, -40, 23, -54, 36, -58, 38, -20]);
  land.backdrop(7, [8.6, -58, 13, -56.4, 24, -53, 34, -56, 32, -72, 10, -72]);
  land.backdrop(6.4, [-10.6, -58, -16, -57, -30, -55, -34, -68, -20, -72, -2, -72, -2, -65.4, -10.6, -65]);
  land.backdrop(9.4, [-18, -69, -4, -68, -4, -94, -20, -90]);
  land.backdrop(12, [12.6, -68, 28, -66, 30, -94, 12.6, -94]);

  // Islets, and peaks that stand out of the clouds.
  land.backdrop(SHORE + 0.3, oval([15.4, -46.4], 3.2, 2.8));
  land.backdrop(SHORE, oval([16, -27], 1.8, 1.3), 'bank');
  land.backdrop(SHORE, oval([-19, -52], 3, 1.6), 'bank');
  land.backdrop(-2.4, oval([20, 5.6], 2.2, 2));
  land.backdrop(-6, oval([-18.6, 10], 2.4, 2));
}

export function layMountainTop(land: Landscape): void {
  layWay(land);
  layWater(land);
  layBeyond(land);
}
