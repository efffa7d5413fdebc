import { Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { loadRealmsFromDisk } from '../../../games/still-water/replays/replay.ts';
import { partsIn } from '../../../games/still-water/rules/parts.ts';
import { REALM_NAMES } from '../../../games/still-water/rules/progress.ts';
import { placeOf } from '../../../games/still-water/rules/way.ts';

const realms = await loadRealmsFromDisk();
const realmNamed = (name) => realms[REALM_NAMES.indexOf(name)];

const STRIDE_METRES = 0.5;
const STRIDES = [0, 1, 2, 3].map((i) => new Vector3().setFromCylindricalCoords(STRIDE_METRES, (i * Math.PI) / 2, 0));

/** A place in each half-metre square that feet can slide to, without going on from where they are barred. */
function floodFrom(ground, start, isBarred = () => false) {
  const reached = new Map([['start', start]]);
  for (const place of reached.values())
    for (const stride of isBarred(place) ? [] : STRIDES) {
      const feet = place.clone();
      ground.slide(feet, stride);
      const key = `${Math.round(feet.x / STRIDE_METRES)} ${Math.round(feet.z / STRIDE_METRES)}`;
      if (!reached.has(key)) reached.set(key, feet);
    }
  return [...reached.values()];
}

describe.each(REALM_NAMES)('%s', (name) => {
  const { level, ground, arenas } = realmNamed(name);
  const placesOf = (type) => partsIn(level.scene, type).map(placeOf);
  const shrines = placesOf('shrine');

  test('has no glade whose outline takes in a terrace above or below it, where a demon could rise out of reach', () => {
    const strays = arenas.flatMap(({ centre, spots }) => spots.filter(({ y }) => Math.abs(y - centre.y) > 1));
    expect(strays).toEqual([]);
  });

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

  test('has no way from a shrine to the next but through the glade between them', () => {
    for (const [i, arena] of arenas.entries()) {
      const reaches = (glades) =>
        floodFrom(ground, shrines[i], (feet) => glades.some((glade) => glade?.contains(feet))).some(
          (feet) => feet.distanceTo(shrines[i + 1]) < 1,
        );
      expect([reaches([arenas[i - 1], arenas[i + 1]]), reaches([arenas[i - 1], arena])]).toEqual([true, false]);
    }
  });

  test('lets nobody wade more than 0.3 m deep, or in lava at all', () => {
    const raycaster = new Raycaster(new Vector3(), new Vector3(0, -1, 0), 0, 2);
    const waters = partsIn(level.scene, 'water');
    const drowned = floodFrom(ground, shrines[0]).filter((feet) => {
      raycaster.ray.origin.copy(feet).y += 2;
      return waters.some(({ node, settings }) =>
        raycaster.intersectObject(node).some(({ point }) => point.y - feet.y > (settings.isLava ? 0 : 0.3)),
      );
    });
    expect([waters.length > 0, drowned]).toEqual([true, []]);
  });
});

test('Anger’s bridge is wood underfoot and its stairs are stone, and the lava under the bridge is no floor', () => {
  const { ground, terrain } = realmNamed('anger');
  const floorAt = (x, z) => ground.floorUnder(new Vector3(x, 30, z));
  expect([terrain.at(floorAt(10, -38.6)).footing, terrain.at(floorAt(-10, -31)).footing]).toEqual(['wood', 'stone']);
  expect(floorAt(10, -44)).toBeNull();
});

test('in Grief, the walk from the stepping stones to the keepsake keeps out of the glade beside them', () => {
  const { level, ground, arenas } = realmNamed('grief');
  const { points, isWhole } = ground.findPath(new Vector3(-4, 7, 24.6), placeOf(partsIn(level.scene, 'keepsake')[0]));
  expect([isWhole, points.filter((point) => arenas[1].contains(point))]).toEqual([true, []]);
});

test('Grief’s shafts light the tops of its mirrors, and not the ground at their feet', () => {
  const { level, meter } = realmNamed('grief');
  meter.update();
  const isLit = (place, offset) => meter.lux(place.clone().add(offset), new Vector3(0, 1, 0)) >= level.safeLux;
  const readings = partsIn(level.scene, 'mirror').map((mirror) => {
    const behind = new Vector3(0, 0.25, -0.9).applyQuaternion(mirror.node.quaternion);
    return [new Vector3(0, mirror.settings.topMetres, 0), behind].map((offset) => isLit(placeOf(mirror), offset));
  });
  expect(readings).toEqual(Array(10).fill([true, false]));
});
