import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { loadRealmsFromDisk } from '../../../games/still-water/replays/replay.ts';
import { partsIn } from '../../../games/still-water/rules/parts.ts';
import { REALM_NAMES } from '../../../games/still-water/rules/progress.ts';
import { placeOf } from '../../../games/still-water/rules/way.ts';

const realms = await loadRealmsFromDisk();
const realmNamed = (name) => realms[REALM_NAMES.indexOf(name)];

/** Where feet are, every quarter of a metre along a path. */
function strides(ground, { points }) {
  const feet = points[0].clone();
  return points.slice(1).flatMap((corner, i) => {
    const count = Math.ceil(4 * corner.distanceTo(points[i]));
    const stride = corner.clone().sub(points[i]).divideScalar(count);
    feet.copy(points[i]);
    return Array.from({ length: count }, () => {
      ground.slide(feet, stride);
      return feet.clone();
    });
  });
}

describe.each(REALM_NAMES)('%s', (name) => {
  const { level, ground, arenas } = realmNamed(name);
  const placesOf = (type) => partsIn(level.scene, type).map(placeOf);
  const shrines = placesOf('shrine');

  test('joins its shrines to each glade, the keepsake and the gate, over a rise or fall of 3 m or more', () => {
    const legs = [
      ...arenas.map(({ centre }, i) => [shrines[i], centre]),
      [shrines[0], placesOf('keepsake')[0]],
      [shrines.at(-1), placesOf('gate')[0]],
    ];
    const paths = legs.map(([from, to]) => ground.findPath(from, to));
    expect(paths.map(({ isWhole }) => isWhole)).toEqual(legs.map(() => true));
    const heights = paths.flatMap(({ points }) => points.map(({ y }) => y));
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThanOrEqual(3);
  });

  test('leads from each shrine to the next through the glade between them', () => {
    for (const [i, arena] of arenas.entries()) {
      const path = ground.findPath(shrines[i], shrines[i + 1]);
      const inside = strides(ground, path).filter((feet) => arena.contains(feet));
      expect([path.isWhole, arena.contains(shrines[i]), arena.contains(shrines[i + 1])]).toEqual([true, false, false]);
      // A fight starts 2.5 m in.
      expect(inside[0].distanceTo(inside.at(-1))).toBeGreaterThan(2.5);
    }
  });
});

test('Anger’s bridge is wood underfoot and its stairs are stone, and the lava under the bridge is no floor', () => {
  const { ground, terrain } = realmNamed('anger');
  const floorAt = (x, z) => ground.floorUnder(new Vector3(x, 30, z));
  expect([terrain.at(floorAt(10, -38.6)).footing, terrain.at(floorAt(-10, -31)).footing]).toEqual(['wood', 'stone']);
  expect(floorAt(10, -44)).toBeNull();
});
