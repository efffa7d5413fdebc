// Where the wreck, the ruins and the burnt trees of Reed Ford stand.
import { pairs } from '../../../shared/art/shapes.js';
import type { Landscape } from '../land/landscape.js';
import { rectangle } from '../land/outline.js';
import { blotch } from '../land/plan.js';
import { boulders } from '../land/scatter.js';
import { ferry } from '../props/boat.js';
import { F } from '../props/finishes.js';
import { votiveLantern } from '../props/lamps.js';
import type { Pose, Prop } from '../props/prop.js';
import { basaltStack, boulder } from '../props/rocks.js';
import { candle, jizo, sacredRope, stupa, torii } from '../props/sacred.js';
import { plasterWall } from '../props/walls.js';
import {
  banner,
  barricade,
  COLOURS,
  campCurtain,
  cart,
  helmet,
  mantlet,
  soldiersGrave,
  spear,
  sword,
  volley,
} from '../props/war.js';
import { LAVA } from './anger-land.js';
import { burntHouse, gatehouse, tower } from './anger-ruins.js';

const ALL = rectangle(-34, -134, 54, 15);
/** A shadow is this many times as long as its tree is tall. */
const SHADOW_RATIO = 2.3;

const askew = ({ random }: Landscape, radians: number): Pose => ({
  turn: random(-0.5, 0.5),
  pitch: random(-radians, radians),
  roll: random(-radians, radians),
});

function banners(land: Landscape, side: keyof typeof COLOURS, spots: readonly number[]): void {
  for (const spot of pairs(spots)) land.put(banner(land.random, COLOURS[side]), spot, askew(land, 0.14), 0.4);
}

function dressFord(land: Landscape): void {
  const { random } = land;
  land.put(ferry(F.charred, null), [-15.5, LAVA.ford + 0.1, -8.6], { turn: 0.35, pitch: 0.22, roll: 0.06 });
  for (const x of [-3, 3]) land.put(votiveLantern(), [x, -3.4], { scale: 0.85 }, 0.8);
  for (const [i, spot] of pairs([4.6, -2.2, 5.4, -1.4, 6, -0.4]).entries())
    land.put(jizo(), spot, { turn: -0.6, scale: 1.1 - 0.15 * i }, 0.5);
  land.plant('burnt', [5, -5.4], 6);
  for (const spot of pairs([-18, -1.6, 5.6, -17, -1, -59, 19.6, -37, 44.4, -45])) land.plant('burnt', spot, 4.2);
  land.put(torii(3.2, F.charred), [-9, -3.2], { roll: 0.05, scale: 0.9 }, 2);
  land.put(cart(), [5, 3], { turn: 0.7 }, 2);
  banners(land, 'ochre', [-5.4, -5, -13.5, -2.5, -4, -15.6, -14.6, -14, 0.4, -19]);
  for (const [x, z, turn] of [
    [12.4, -1.5, -0.5],
    [17, -25.5, 0.2],
    [22, -6, -0.2],
    [24, -16, 0.4],
    [-21, 0.5, 0.2],
  ])
    land.put(burntHouse(random), [x, z], { turn }, 3);
}

function dressFort(land: Landscape): void {
  const { random } = land;
  land.put(gatehouse(random), [-10, -34.9], {}, 2);
  const wall = (length: number): Prop => plasterWall(length, 1.5);
  land.putAlong([-19.6, -45.6, -19.6, -33.6, -15, -33.6], wall);
  land.putAlong([-5, -33.6, -1, -33.6], wall);
  land.putAlong([-14.6, -46, -14.6, -54.6, -3.4, -54.6], wall);
  land.put(tower(random, [3.6, 3.6, 3.2], true), [-17.4, -44], {}, 2.5);
  land.put(cart(), [-16.4, -39.4], { turn: 0.3 }, 2);
  banners(
    land,
    'indigo',
    [-15.6, -34.6, -4.4, -34.6, 3.2, -34, 3.2, -41.4, -13.4, -53.4, -4.4, -53.8, 17, -41, 17, -36.4],
  );
  for (const line of [
    [-17.6, -32, -13, -31.8],
    [-6.8, -31.8, -2.6, -32],
    [0.2, -30, 0.6, -26],
    [-2.6, -16.2, 0, -18.4],
  ])
    land.putAlong(line, (length) => barricade(random, length));
  for (const spot of pairs([-15.8, -16.4, -14.6, -16, -13.4, -15.4, -5.4, -14.4]))
    land.put(mantlet(COLOURS.ochre), spot, { turn: random(-0.3, 0.3) }, 0.5);
}

function dressCamp(land: Landscape): void {
  const { random } = land;
  land.putAlong([35.6, -62.4, 40.4, -60.2, 41.8, -55], (length) => campCurtain(random, length, COLOURS.indigo));
  land.put(mantlet(COLOURS.indigo), [38.6, -60], { turn: -0.5 }, 1);
  land.put(cart(), [26, -37.8], { turn: 2.8 }, 2);
  banners(land, 'indigo', [28.6, -63, 33.6, -63, 41.6, -51.6, 39.8, -47, 30.2, -42.4]);
  land.put(soldiersGrave(), [17.6, -64.2], {}, 1);
  land.put(jizo(), [2.8, -61], { turn: 0.9, scale: 1.3 }, 0.6);
  // Somebody has kept candles along the way to his grave, behind the fall.
  for (const spot of pairs([5.8, -56.6, 5.6, -60.4, 7.4, -61.2, 14, -61.2, 15.6, -60.6, 6.4, -63, 14.6, -63.6]))
    land.put(candle(random(0.2, 0.35)), spot, { scale: 2 }, 0.4);
  for (const spot of pairs([31, -79, 32.6, -78.6, 34.2, -78, 34.6, -75.6]))
    land.put(soldiersGrave(), spot, askew(land, 0), 0.9);
  land.put(stupa(4), [18, -81], {}, 1);
  land.plant('burnt', [26.4, -81.4], 5.5);
}

function dressCaldera(land: Landscape): void {
  const { random } = land;
  // Every sword that he ever wished to draw. They keep to the east, where their shadows fall away from the fight.
  for (const [x, z] of pairs([7.6, -106.4, 10.6, -104.8, 13, -102.6, 14.4, -99.4, 14.8, -96, 14.4, -92.4, 13.2, -89])) {
    const pose = {
      turn: random(-0.7, 0.1),
      pitch: random(-0.25, 0.1),
      roll: random(-0.3, 0.15),
      scale: random(4.6, 6.4),
    };
    land.put(sword(), [x, LAVA.moat, z], pose);
  }
  const [west, east] = [0.9, 5.1];
  for (const x of [west, east]) land.put(basaltStack(random, land.rock, [0.1, 3.6, 0.1], 0.42), [x, 11.6, -105.6]);
  land.put(sacredRope([west, 14.7, -105.2], [east, 14.7, -105.2], 0.35, 0.12), [0, 0, 0]);
  land.put(torii(4.4, F.charred), [2, -79.4], {}, 1);
  for (const spot of pairs([5.2, -115.4, 10.8, -115.4, 4.6, -120.4, 11.4, -120.4]))
    land.put(votiveLantern(), spot, { scale: 0.85 }, 0.8);
  land.plant('cherry', [-5.6, -118.6], 5.5);
  land.plant('cherry', [11.6, -112], 4.5);
}

function strew(land: Landscape): void {
  const { random, rock } = land;
  const isDry = (_x: number, _z: number, y: number): boolean =>
    !Object.values(LAVA).some((level) => Math.abs(y - (level - 0.7)) < 0.01);
  const spares = (metres: number) => (x: number, z: number, y: number) =>
    isDry(x, z, y) &&
    land.glades.every((glade) =>
      [0, 0.5, 1].every((part) => glade.signedMetres(x + part * SHADOW_RATIO * metres, z) > 2.5),
    );
  const inGroves = (x: number, z: number, y: number): boolean =>
    land.metresToPath(x, z) < 19 && blotch(x, z, 9) > 0.46 && spares(4)(x, z, y);
  for (const spot of land.scatter(ALL, 60, 1.5, { on: 'outer', where: inGroves }))
    land.plant('burnt', spot, random(3, 5.5));
  for (const spot of land.scatter(rectangle(-20, -130, 34, -60), 8, 1.6, { on: 'outer', where: spares(2) }))
    land.put(basaltStack(random, rock, [random(0.8, 1.4), random(1.2, 3), random(0.7, 1.1)]), spot);
  boulders(land, ALL, 28, { on: 'outer', where: isDry });
  const field = rectangle(-32, -66, 46, 10);
  for (const [x, z] of land.scatter(field, 32, 0.5, { where: isDry }))
    for (let i = 0; i < 3; i++)
      land.put(i ? spear(random) : sword(), [x + random(-0.35, 0.35), z + random(-0.35, 0.35)], askew(land, 0.45));
  for (const spot of land.scatter(field, 10, 0.7, { on: 'outer', where: spares(3) })) banners(land, 'ochre', spot);
  const isOnShore = (x: number, z: number, y: number): boolean =>
    y > -1 && y < 1.2 && Math.hypot(x, z) > 8 && blotch(x, z, 4) > 0.5;
  for (const spot of land.scatter(rectangle(-28, -20, 14, 0), 50, 0.35, { where: isOnShore }))
    land.plant('reeds', spot, random(1, 1.7));
  for (const spot of land.scatter(ALL, 36, 0.5, { on: 'outer', where: inGroves }))
    land.plant('shrub', spot, random(0.5, 0.9));
}

/** What lies about the glades is too low to shade anyone, or to bar the way. */
function litter(land: Landscape): void {
  const { random, rock } = land;
  for (const [i, glade] of land.glades.entries())
    for (const { point, outward } of glade.stations(1.7)) {
      const [x, z] = point.addScaledVector(outward, -random(1.6, 4.4));
      if (land.metresToPath(x, z) < 1.8 || !land.terraceAt(x, z)?.isWalked) continue;
      const [y, kind, turn] = [land.heightAt(x, z), i === 2 ? 1 : random(), random(0, 7)];
      if (kind < 0.3) land.put(volley(random), [x, z]);
      else if (kind < 0.42) land.put(spear(random), [x, y + 0.05, z], { pitch: 1.56, turn });
      else if (kind < 0.52) land.put(helmet(), [x, y, z], { pitch: -0.4, roll: 0.3, turn: random(-1, 1), scale: 0.8 });
      else if (random() < 0.6) land.put(boulder(random, rock, [random(0.2, 0.4), 0.18, 0.25]), [x, z], { turn });
    }
  const poses = [
    [-3.4, -28.4, 2.2],
    [37.6, -49.6, -1.1],
  ];
  for (const [i, [x, z, turn]] of poses.entries()) {
    const fallen = banner(random, i ? COLOURS.indigo : COLOURS.ochre);
    land.put(fallen, [x, land.heightAt(x, z) + 0.06, z], { pitch: -1.57, turn, scale: 0.85 });
  }
}

export function dressReedFord(land: Landscape): void {
  for (const dress of [dressFord, dressFort, dressCamp, dressCaldera, strew, litter]) dress(land);
}
