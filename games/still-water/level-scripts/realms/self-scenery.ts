// Where the temple's buildings and its garden stand.
import { pairs } from '../../../shared/art/shapes.js';
import type { Species } from '../../rules/parts.js';
import type { Landscape } from '../land/landscape.js';
import { rectangle } from '../land/outline.js';
import { blotch } from '../land/plan.js';
import { boulders } from '../land/scatter.js';
import { ferry } from '../props/boat.js';
import { F } from '../props/finishes.js';
import { LIT_PAPER } from '../props/house.js';
import { votiveLantern } from '../props/lamps.js';
import type { Prop } from '../props/prop.js';
import { boulder } from '../props/rocks.js';
import { floatingLantern, jizo, stupa, torii } from '../props/sacred.js';
import { belfry, mainHall, pagoda } from '../props/temple.js';
import { plasterWall } from '../props/walls.js';
import { LAKE } from './self-land.js';
import { balustrade, broom, heron, JADE, moonGate, ROOF } from './self-temple.js';

const ALL = rectangle(-36, -92, 34, 12);

/** From x, z, height, x, z, height… */
function trees(land: Landscape, species: Species, list: readonly number[]): void {
  for (let i = 0; i < list.length; i += 3) {
    land.plant(species, [list[i], list[i + 1]], list[i + 2]);
    land.keepClear([list[i], list[i + 1]], 1);
  }
}

function build(land: Landscape): void {
  const wall = (length: number): Prop => plasterWall(length, 1.9, JADE);
  land.keepClear([-4.6, -13.6], 2.4);
  land.put(moonGate(), [6.4, -13.6], {}, 2);
  land.putAlong([9.4, -13.6, 12.6, -13.6], wall);
  land.putAlong([1.4, -10, 1.4, -13.6, 3.4, -13.6], wall);
  land.putAlong([-1.9, -45.1, -6.9, -45.1, -10.7, -41.3, -10.7, -32.7, -6.9, -28.9], balustrade);
  land.putAlong([1.9, -45.1, 6.9, -45.1, 10.7, -41.3, 10.7, -32.7, 6.9, -28.9], balustrade);
  land.put(pagoda(3, ROOF, F.flame), [15.4, -46.4], {}, 2.6);
  land.put(torii(4), [-13.4, LAKE - 0.3, -47.6], { turn: 0.3, scale: 1.15 });
  land.put(belfry(ROOF), [-22.4, -26.2], {}, 2);
  land.put(ferry(), [13.6, LAKE, -21.6], { turn: -0.5 });
  land.put(mainHall(ROOF), [4, -85], {}, 7);
  land.put(broom(), [1.9, 5.2, -59.4], { pitch: -0.5, roll: 0.35 });
  for (const spot of pairs([3.6, -2.6, 9, -2.6, -0.4, -58.8, 8.2, -58.8, -0.6, -65, 8.6, -65, 0.2, -72.6, 7.8, -72.6]))
    land.put(votiveLantern(), spot, { scale: 0.85 }, 0.7);
  land.put(jizo(), [-9.2, -24.8], { turn: -0.7 }, 0.6);
  land.put(stupa(5), [-4.6, -5.6], {}, 1);
  for (const [x, z, turn] of [
    [14.6, -26, -1.2],
    [-13.4, -4, 0.9],
  ])
    land.put(heron(), [x, z < -10 ? LAKE : -0.6, z], { turn });
}

function plantGarden(land: Landscape): void {
  const { random } = land;
  trees(
    land,
    'cherry',
    [
      -1.2, -10.9, 3.8, 11, -11.6, 4.4, -9.6, -60.6, 5.6, 10.6, -60.6, 5, -2.6, -73, 4.6, 11, -73, 4.6, 16, -27, 4.2,
      -15.6, -0.6, 4.6,
    ],
  );
  trees(land, 'pine', [-5.6, 2.6, 3.6, 20, 5.6, 5, -18.6, 10, 5, -19, -52, 4.4, 17.6, -45, 3.4, -7.6, -22, 3]);
  trees(land, 'willow', [-24.4, -23.4, 4.6]);
  trees(land, 'maple', [11.8, -4, 4.4, -15, -12, 4]);
  const isDry = (_x: number, _z: number, y: number): boolean =>
    y > LAKE + 0.1 || Math.abs(y) < 0.5 || y < -2 || Math.abs(y - 2.2) < 0.5;
  const inWoods = (x: number, z: number, y: number): boolean => isDry(x, z, y) && (x > 0 || z < -56 || z > -14);
  for (const [x, z] of land.scatter(ALL, 56, 1.9, { on: 'outer', where: inWoods })) {
    const kind = blotch(x, z, 10);
    land.plant(kind > 0.56 ? 'cherry' : kind > 0.44 ? 'pine' : 'bamboo', [x, z], random(4, 6.4));
  }
  boulders(land, ALL, 18, { where: isDry });
  for (const spot of land.scatter(ALL, 80, 0.5, { where: isDry })) land.plant(random() < 0.6 ? 'shrub' : 'fern', spot);
}

function setAfloat(land: Landscape): void {
  const { random, rock } = land;
  const isOpenWater = (x: number, z: number): boolean =>
    [0, 1, 2, 3].every((i) => !land.terraceAt(x + 1.4 * Math.sin(1.57 * i), z + 1.4 * Math.cos(1.57 * i))) &&
    land.isFree(x, z, 0.5);
  for (let i = 0; i < 900; i++) {
    const [x, z] = [random(-28, 22), random(-54, -17)];
    if (!isOpenWater(x, z)) continue;
    if (random() < 0.085) land.put(floatingLantern(LIT_PAPER), [x, LAKE, z], { turn: random(0, 2) }, 0.6);
  }
  for (const [x, z] of pairs([
    0, -21.4, 11.6, -25, -10, -19.6, -14.4, -29.6, 5.4, -50.4, -9.6, -51, 15.4, -40.4, -24, -31,
  ]))
    for (let i = 0; i < 3; i++) land.plant('lotus', [x + random(-1.1, 1.1), LAKE, z + random(-0.8, 0.8)]);
  for (const [x, z] of pairs([-14.6, -34, 14, -35.6, -7, -49.6, 7.4, -50, -0.6, -25]))
    land.put(boulder(random, rock, [random(0.7, 1.1), random(1, 1.7), 0.7]), [x, LAKE - 0.2, z]);
  for (const [x, z] of pairs([
    -11.8, -21.2, -12.6, -25.4, -19, -21.8, -18.4, -26.8, -8.2, -17.8, 11.6, -19.4, 17.6, -26, 0.6, -19.6,
  ]))
    for (let i = 0; i < 3; i++)
      land.plant('reeds', [x + random(-0.7, 0.7), LAKE - 0.1, z + random(-0.5, 0.5)], random(1.1, 1.7));
}

export function dressMountainTop(land: Landscape): void {
  for (const dress of [build, plantGarden, setAfloat]) dress(land);
}
