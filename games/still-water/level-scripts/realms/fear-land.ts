import { bridge, stairs, steppingStones, stoneBridge } from '../land/crossings.js';
import type { Landscape } from '../land/landscape.js';
import { oval, rectangle } from '../land/outline.js';
import { boardwalks, pool } from '../land/waterside.js';
import { F, stone, wood } from '../props/finishes.js';
import { waterfall } from '../water.js';

export const WATER = { marsh: -0.45, stream: 4.8, tarn: 8.9 };
/** It shows by moonlight. */
const PALE_STONE = stone(0xfffcf0);
export const DRIFTWOOD = wood(0xd4c4a4);

function layMarsh(land: Landscape): void {
  const isle = (outline: number[]): unknown => land.terrace(0, outline, 'bank');
  isle([-10, 2, -5, 6, 5, 5.6, 10.5, 2.5, 11, -4, 6, -7.6, -4, -7.8, -9.5, -4]);
  isle([-7, -18, -2, -15.4, 8, -15, 13, -18, 14, -25, 11, -30.5, 1, -31.5, -6, -30, -8, -24]);
  isle([-17, -38.6, -11, -36.6, -4.4, -37.4, -2.5, -42, -5, -48.6, -13, -49.5, -17.5, -45]);
  isle([4.4, -55, 13, -54.6, 21, -55, 22, -63, 4.4, -63]);
  land.path([0, 0, 5, 0.4, 8, -2, 8.2, -5]);
  land.path([6.6, -16, 3, -22, -1, -27, -4, -30]);
  land.path([-6, -38, -7, -41, -10, -41.4]);
  land.path([-3.6, -42.4, -10, -41.4, -14, -42, -16.4, -44]);
  land.path([6.6, -55.4, 12, -56.6, 14, -55.4]);

  // The long way, through the reeds, and the sentry's hide that lies off it.
  isle([-24.4, -47.6, -20.4, -46.6, -18.6, -53, -15, -56, -8, -56.5, -7, -60.6, -16, -61.6, -22, -59, -24.6, -53]);
  isle([-9, -65, -3, -63.8, 3, -64, 3, -72.4, -4, -72.6, -9.5, -70]);
  isle(oval([-21, -68.6], 3.2, 2.8));
  steppingStones(land, [-16.2, -44.2], [-21.8, -48.2], 2.2, PALE_STONE);
  steppingStones(land, [-8.8, -59.6], [-6.6, -65.6], 2.2, PALE_STONE);
  steppingStones(land, [-19, -59.4], [-20.6, -67], 1, PALE_STONE);
  land.path([-21.8, -48.2, -21.8, -54, -17, -58.6, -9, -59]);
  land.path([-19.6, -56.6, -19, -59.4]);
  land.path([-6.6, -65.6, -5.4, -68.4, -2, -68.4]);

  const walks = [
    [8.2, -4.8, 11, -10.4, 6.6, -16.4],
    [-6.6, -22.6, -14, -22.6],
    [-4, -29.4, -6, -38.6],
    [-3.8, -42.4, 5, -42.4, 14, -42.4, 14, -50.4, 14, -55.8],
    [5, -42.4, 5, -50.4, 6.8, -56],
    [5, -50.4, 14, -50.4],
  ];
  boardwalks(land, 0, walks, 2.2, DRIFTWOOD);
  land.flood('Marsh', WATER.marsh, rectangle(-90, -86, 90, 60), { flow: [-0.04, 0.05] });
}

function layGraveyard(land: Landscape): void {
  land.terrace(3, [2, -65, 5, -62, 19, -62, 22, -65, 22, -84, 16.6, -84, 16.6, -77, 2, -77], 'masonry');
  land.backdrop(4.1, rectangle(2, -80, 16.6, -77), 'masonry');
  land.backdrop(5.2, rectangle(1.6, -84, 16.6, -80), 'masonry');
  land.backdrop(4.1, rectangle(22, -84, 25.4, -64), 'masonry');
  land.backdrop(5.4, rectangle(25.4, -84, 29, -66), 'masonry');
  stairs(land, [12, -57.6], [12, -63], 3);
  stairs(land, [-2.6, -68.4], [3, -68.4], 2.4);
  land.path([12, -62, 12, -69, 17, -73.6, 19.3, -75, 19.3, -78]);
  land.path([2, -68.4, 6, -69.6, 12, -69]);
}

function layHill(land: Landscape): void {
  land.terrace(6, [1.6, -83.6, 10, -82.8, 23, -82.4, 23.5, -89, 17, -95.5, 6, -95.5, 1.6, -92]);
  stairs(land, [19.3, -77.8], [19.3, -83.8], 3);
  land.terrace(6, [-4.4, -83, -12, -81, -21, -82, -25.5, -88, -24.5, -96, -22, -104, -8, -104, -4.6, -98, -4, -91]);
  land.backdrop(7.3, oval([-13.4, -89.8], 3.2, 2.1));
  bridge(land, [2.8, -87.6], [-5.4, -87.6], { archMetres: 0.7, frame: F.planks, planks: DRIFTWOOD, depthMetres: 2 });
  land.path([19.3, -83, 18, -86.6, 11, -87, 2, -87.6]);
  land.path([-5, -87.6, -7.6, -89, -8.6, -94, -17, -94.4, -18, -97]);

  land.terrace(9.5, [-22, -102.2, -8, -102, -4.4, -106, -4, -114, -8, -118.6, -19, -119, -25, -119, -24.6, -107]);
  stairs(land, [-18, -96.6], [-18, -103.4], 3);
  land.terrace(9.5, [2, -107.4, 8, -106.4, 19, -107, 21.4, -112, 20.4, -121, 3, -121, 1.8, -115]);
  stoneBridge(land, [-5.2, -111.4], [3.2, -111.4], { archMetres: 0.8, depthMetres: 1.4 });
  land.terrace(11, rectangle(11.5, -128, 22.5, -117.5), 'masonry');
  stairs(land, [17, -114.8], [17, -118.6], 3.2);
  land.path([-18, -103, -15, -109, -12, -111.2, -5, -111.4]);
  land.path([3, -111.4, 8, -112, 16, -112, 17, -115, 17, -127]);

  pool(land, 'Stream', WATER.stream, [-3.4, -80.4, 0.8, -80.4, 4, -86, 4, -103, -7, -103, -6, -86], [0, 0.5]);
  pool(land, 'Tarn', WATER.tarn, [-3.2, -100.6, 0.6, -100.6, 4, -106, 5, -126, -8, -126, -6.4, -106], [0, 0.2]);
  land.scene.add(
    waterfall('Upper fall', [-1.3, WATER.tarn, -100.9], [-1.3, WATER.stream, -98], 3),
    waterfall('Lower fall', [-1.3, WATER.stream, -80.7], [-1.3, WATER.marsh, -77.4], 3.4),
  );
}

function layBeyond(land: Landscape): void {
  // A bed for the cliffs to stand on.
  land.backdrop(() => -2.2, [-44, -72, -8, -72, 0, -59, 44, -52, 44, -70, 4, -84, -44, -86], 'bank');
  for (const [x, z, halfWidth, halfDepth] of [
    [-17, -7, 4, 2.6],
    [19, -3, 3.4, 4],
    [-3, 12.5, 6, 2],
    [21, -19, 2.4, 3.6],
    [-19, -30, 4.4, 2.2],
    [20, -34, 4, 2.4],
    [9.5, -46.4, 1.9, 1.4],
    [23, -46, 3, 3.4],
    [-31, -44, 3, 5],
    [-3.6, -54, 2.6, 1.6],
    [-31, -61, 3.4, 3],
  ])
    land.backdrop(() => -0.25, oval([x, z], halfWidth, halfDepth), 'bank');

  land.backdrop(2, [22, -57, 30, -55, 40, -58, 40, -72, 22, -70]);
  land.backdrop(7.4, [29, -67, 42, -66, 42, -100, 18, -100, 17, -95, 23, -89, 23, -83.6, 29, -83.6]);
  land.backdrop(2.4, [-5, -79, -11, -76.6, -24, -77, -38, -75, -40, -86, -5, -86]);
  land.backdrop(5.5, [-3, -80, -7, -79.6, -9, -84, -3.4, -85]);
  land.backdrop(5.5, [0.6, -80, 3.4, -80.4, 3.4, -85, 1, -85]);
  land.backdrop(8.2, [-24, -83, -39, -82, -40, -106, -22, -106, -24, -97, -25, -89]);
  land.backdrop(10.3, [0.4, -100, 2, -94.6, 17, -95, 26, -92, 36, -97, 36, -114, 21, -113, 19, -107.4, 2, -108]);
  land.backdrop(9.9, [-3, -100, -7, -100.6, -8.4, -102.6, -4.2, -107]);
  land.backdrop(
    11.4,
    [-23, -103.4, -38, -103, -38, -130, -6, -130, -4.6, -119, -8, -118, -19, -118.6, -24.6, -118.8, -24.2, -112],
  );
  land.backdrop(13, [-9, -123.4, 2, -124, 3, -120.6, 11.6, -120.6, 11.6, -136, -12, -136]);
  land.backdrop(13, [21, -112.6, 35, -112, 35, -136, 22.4, -136, 22.4, -117]);
  land.backdrop(10.9, rectangle(10, -138, 24, -127));
}

export function layMarshAndHill(land: Landscape): void {
  for (const lay of [layMarsh, layGraveyard, layHill, layBeyond]) lay(land);
}
