import { bridge, stairs, steppingStones, stoneBridge } from '../land/crossings.js';
import type { Landscape } from '../land/landscape.js';
import { oval } from '../land/outline.js';
import { slope } from '../land/plan.js';
import { waterfall } from '../water.js';

export const LAVA = { ford: -1.6, upper: 6.7, moat: 10.4 };

function river(land: Landscape, name: string, level: number, outline: number[], flow: [number, number]): void {
  land.backdrop(() => level - 0.7, outline);
  land.flood(name, level, outline, { flow, isLava: true });
}

function layWay(land: Landscape): void {
  land.terrace(0, [-12, 3, -5, 6.5, 4, 6, 8.5, 2, 8, -5, 3, -8.6, -4, -8, -7, -5.4, -12, -4.6]);
  steppingStones(land, [-9, -4.4], [-9.5, -0.02, -12.4], 2.6);
  land.terrace(
    0,
    [-12.5, -11.4, -6, -11.6, -5, -15, 0, -17, 1.5, -24, 1, -36, -21, -36, -21.4, -25, -20.6, -17, -14, -15],
  );
  land.terrace(3, [-20, -33, 4, -33, 4, -47.6, -3, -47.6, -3, -55, -15, -55, -15, -46, -20, -46], 'masonry');
  stairs(land, [-10, -28.2], [-10, -34.2], 3.2);
  land.path([0, 0, -6, 0.4, -9, -3, -9.4, -12, -8, -17, -6.5, -23, -10, -27, -10, -39.5, -3.5, -40, 5, -38.6]);

  // The high way over the gorge, and the low one, by the lava.
  land.terrace(slope([0, 3, -41.5], [0, 4, -45.5]), [
    ...[15.5, -36, 23, -35.5, 30, -38, 31.5, -44.5, 40, -46, 43, -53, 41.5, -61, 36, -63.5, 35, -73],
    ...[27, -73, 27, -63.5, 21.8, -62, 21.6, -48, 23.5, -44.5, 21, -42, 15.5, -41.5],
  ]);
  bridge(land, [3.2, -38.6], [16.8, -38.6], { archMetres: 1.3, depthMetres: 5 });
  land.path([16, -38.6, 24, -39, 27.5, -44, 32, -53, 31, -64]);
  land.terrace(
    0,
    [
      -4, -47, 6, -47, 7.4, -53, 6, -58, 6.5, -60.6, 15, -60.6, 16.5, -59.6, 19.6, -60.5, 20, -66, 14, -66.5, 13.5,
      -64.5, 2, -64.5, 1, -58, -4, -56,
    ],
    'columns',
  );
  stairs(land, [2, -51.4], [-4.2, -51.4], 2.4);
  land.terrace(0, [13, -49, 17, -47.6, 23, -48, 23, -56, 16, -56.4, 12.6, -54.5], 'columns');
  steppingStones(land, [6.2, -52], [13.8, -52.4], 2.2);
  stairs(land, [15.6, -52.4], [23, -52.4], 2.4);
  land.path([-9.5, -40, -9.5, -49, -7, -51.4, 6, -51.8, 16, -52.4, 26, -52.6]);
  land.path([4, -52, 4, -59, 5, -62.2, 17.4, -62.4]);

  land.terrace(
    8.5,
    [14.6, -72.6, 20, -71.4, 27, -71.6, 36, -71.4, 36.5, -79, 29, -81, 27, -85.5, 18, -85.5, 14.6, -81],
  );
  stairs(land, [31, -64.6], [31, -72.8], 3);
  land.terrace(8.5, [7.4, -73, 7.4, -80, 7, -88, -3, -88, -3.5, -77, 0, -73]);
  stoneBridge(land, [15.8, -76.4], [6.2, -76.4], { archMetres: 0.7, depthMetres: 2 });
  land.path([31, -72, 30.5, -76, 22, -76.6, 6, -76.4, 2, -77, 2, -87]);

  land.terrace(
    12,
    [-2, -86, 6, -86, 11, -89, 13, -95, 11.5, -101.5, 6, -104.4, -2, -104.4, -7.5, -102, -9.6, -95, -7.5, -89],
    'columns',
  );
  stairs(land, [2, -80.2], [2, -87.2], 3.6);
  land.terrace(12, [-7, -110, 3, -109.4, 12, -110, 13, -122, -7.5, -122], 'columns');
  steppingStones(land, [3, -103.6], [3, -110.4], 2.6);
  land.terrace(13.5, [2.4, -118.5, 13.6, -118.5, 13.6, -129, 2.4, -129], 'masonry');
  stairs(land, [8, -115.8], [8, -119.6], 3.2);
  land.path([3, -103, 3, -112, -1.5, -114]);
  land.path([3, -112, 8, -113.5, 8, -128]);
}

function layRiver(land: Landscape): void {
  const { scene } = land;
  const isLava = true;
  land.keepClear([10.5, -63.3], 1.7, 'opening');
  land.keepClear([11.3, -85.8], 2, 'opening');
  river(land, 'Ford', LAVA.ford, [-25, -3, 0, -2, 18, -4, 22, -30, 23, -64, 0, -65, -2, -18, -25, -15], [-0.25, 0.3]);
  river(land, 'Upper river', LAVA.upper, [8.4, -63.2, 12.6, -63.2, 16, -68, 18, -88, 5, -88, 5, -68], [0, 0.6]);
  const moat = [-13, -88, 0, -91, 9.4, -86.6, 13.6, -86.2, 18, -90, 18, -108, 10, -112, -8, -112, -15, -104];
  river(land, 'Moat', LAVA.moat, moat, [0.15, 0.15]);
  scene.add(
    waterfall('Great fall', [10.5, LAVA.upper, -63.3], [10.5, LAVA.ford, -58.8], 3.6, { isLava }),
    waterfall('Spill', [11.6, LAVA.moat, -86.5], [11.4, LAVA.upper, -83.4], 3, { isLava }),
    waterfall('Last fall', [-24.9, LAVA.ford, -9], [-28, -13, -8.6], 6, { isLava }),
  );
}

/** All to the west lies low, or the sun would never reach the way. */
function layBeyond(land: Landscape): void {
  // Burnt paddies, which step down to the south and west.
  land.backdrop(-0.55, [-27, -5.6, -19, -4, -11, -4.4, -9, 4, -17, 5, -26, 2]);
  land.backdrop(-2.6, [-28, 0, 0, 0, 14, 1, 13, 9, 2, 10.5, -8, 9.5, -17, 10.5, -28, 7]);
  land.backdrop(-4.8, [-30, 5, 24, 3, 23, 14, 5, 17, -14, 16, -30, 14]);
  land.backdrop(-0.55, [-27, -12.6, -18, -13.4, -13, -12.4, -14, -18, -20, -38, -25.5, -36, -26.5, -24]);
  land.backdrop(-3.2, [-34, -15, -24, -15, -18, -48, -27, -50, -35, -38]);
  land.backdrop(0.4, [-24, -39, -13, -40, -6, -57, -11, -62, -22, -58]);

  // The village, on the east bank.
  land.backdrop(0.9, [7, 5, 7, -3, 12, -8, 14, -15, 12.6, -22, 15, -31, 26, -33, 32, -20, 30, 4, 18, 7]);
  land.backdrop(3.2, [17, -2, 17.5, -12, 20, -22, 30, -25, 38, -20, 36, -2]);
  land.backdrop(1.2, [14, -30, 30, -30, 44, -34, 49, -48, 30, -47, 15, -43]);
  land.backdrop(0.1, oval([5.6, -17], 1.8, 2.6), 'columns');
  land.backdrop(-0.3, oval([8.6, -28], 1.3, 1.8), 'columns');

  // The scarp that the great fall comes over.
  land.backdrop(3.6, [-14, -57.5, -3, -55.5, 1.6, -58.5, 2.6, -66, -16, -68]);
  land.backdrop(7.7, [-6, -65, 2, -63.4, 8.6, -63, 7.6, -69, 7.6, -75, -3, -90, -10, -86, -9, -72], 'columns');
  land.backdrop(
    7.7,
    [12.4, -63, 14, -65.8, 20.4, -65.6, 21, -62.4, 27.6, -63.4, 28, -74, 14.4, -74, 14.2, -68],
    'columns',
  );
  land.backdrop(7, [34.4, -74, 35, -63.6, 41.5, -61, 42.6, -53, 44, -47, 56, -48, 56, -76]);
  land.backdrop(11, [35.5, -78, 38, -70, 46, -64, 49, -55, 60, -56, 58, -92, 26, -94, 26.5, -85, 29, -80.6]);
  land.backdrop(4.4, [-20, -66, -6, -66, -8, -92, -18, -96, -23, -82]);

  // The caldera's rim.
  land.backdrop(
    11.5,
    [-1, -86.4, -8, -90, -12, -91, -13, -101, -8, -109, -6, -124, -18, -120, -21, -100, -17, -87, -8, -84.6],
    'columns',
  );
  land.backdrop(11.5, [5, -86.4, 10, -85.6, 10, -89], 'columns');
  land.backdrop(
    12.6,
    [13.4, -85.6, 20, -85, 28, -85, 30, -112, 11.5, -113, 12, -108, 16.4, -102, 16.6, -92],
    'columns',
  );
  land.backdrop(16, [20, -90, 32, -91, 32, -130, 13.4, -130, 14, -114, 19.6, -106], 'columns');
  land.backdrop(15.5, [-16, -124, -7, -121.4, 2.6, -121.4, 2.6, -136, -16, -136], 'columns');
  land.backdrop(13.4, [2, -128, 14, -128, 14, -140, 2, -140]);
}

export function layReedFord(land: Landscape): void {
  layWay(land);
  layRiver(land);
  layBeyond(land);
}
