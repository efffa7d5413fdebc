import { Box3, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { crateModel } from '../../games/last-shift/level-scripts/carried.ts';
import { pitchRadiansAt, SHOTS, thrustAt } from '../../games/last-shift/view/ending/shots.ts';
import { ENDING_SECONDS } from '../../games/last-shift/view/ending/timeline.ts';
import { dialRadians } from '../../games/last-shift/view/gauge.ts';
import { GESTURES, poseAt } from '../../games/last-shift/view/grip/gestures.ts';
import { heightAt, shadeAt } from '../../games/last-shift/view/planet/terrain.ts';
import { bar, block, plate } from '../../games/shared/art/shapes.ts';

/** By the divergence theorem, so a hole or a face turned inward shows. */
function volumeOf({ attributes: { position } }) {
  let sum = 0;
  for (let i = 0; i < position.count; i += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => new Vector3().fromBufferAttribute(position, i + k));
    sum += a.dot(b.cross(c)) / 6;
  }
  return sum;
}

test('shapes are closed and face outward', () => {
  const clockwiseL = [0, 0, 0, 2, 1, 2, 1, 1, 3, 1, 3, 0];
  expect(volumeOf(plate(clockwiseL, 0.5).translate(1, 2, 3))).toBeCloseTo(4 * 0.5, 4);
  // A hexagon of radius 1 has an area of 3√3 / 2.
  expect(volumeOf(bar([1, 1, 1], [1, 4, 5], 1, 6))).toBeCloseTo(5 * 1.5 * Math.sqrt(3), 4);
  // Each of 24 m of edges loses a triangle 0.02 m on a side.
  expect(volumeOf(block([5, 5, 5], [1, 2, 3], 0.02))).toBeCloseTo(6 - (24 * 0.02 ** 2) / 2, 3);
});

test('the crate fills its metre, and has no gap for light', () => {
  const crate = crateModel('Crate');
  for (const metres of new Box3().setFromObject(crate).getSize(new Vector3())) expect(metres).toBeCloseTo(1, 1);
  for (const axis of [0, 1, 2])
    for (const u of [-0.48, -0.39, 0, 0.3])
      for (const v of [-0.36, 0.12, 0.47]) {
        const from = new Vector3()
          .setComponent(axis, 2)
          .setComponent((axis + 1) % 3, u)
          .setComponent((axis + 2) % 3, v);
        const [hit] = new Raycaster(from, new Vector3().setComponent(axis, -1)).intersectObject(crate);
        expect(hit?.distance, `from ${from.toArray()}`).toBeLessThan(1.56);
      }
});

test("a dial's needle passes the mark as the reading does, and stays on the dial", () => {
  const radians = [0, 5, 9.99, 10, 10.01, 40, 1e6].map((lux) => dialRadians(lux, 10));
  expect(radians.map(Math.sign)).toEqual([-1, -1, -1, 0, 1, 1, 1]);
  expect(radians).toEqual(radians.toSorted((a, b) => a - b));
  expect(radians.at(-1) - radians[0]).toBeLessThan(1.5 * Math.PI);
});

test.each(Object.entries(GESTURES))('the Grip moves for "%s" with no jump, and comes to rest', (_, gesture) => {
  const poses = Array.from({ length: 1000 }, (_, ms) => Object.values(poseAt(gesture, ms / 1000)));
  const steps = poses.slice(1).flatMap((pose, ms) => pose.map((value, k) => Math.abs(value - poses[ms][k])));
  expect(Math.max(...steps)).toBeGreaterThan(0);
  expect(Math.max(...steps)).toBeLessThan(0.05);
  expect([...poses[0], ...poses.at(-1)].filter((value) => value !== 0)).toEqual([]);
});

test("the ending's camera stays above ground, and the ship ends at rest on the sunlit ridge", () => {
  for (let seconds = 0; seconds < ENDING_SECONDS + 20; seconds += 0.25) {
    const shot = SHOTS.findLast(({ from }) => from <= seconds);
    const { x, y, z } = shot.frame(seconds).eye;
    expect(y - heightAt(x, z), `at ${seconds} s`).toBeGreaterThan(1);
  }
  const { x, y, z } = SHOTS.at(-1).ship(ENDING_SECONDS);
  for (const [east, south] of [
    [0, 0],
    [11, 0],
    [-11, 0],
    [0, 11],
    [0, -11],
  ])
    expect(heightAt(x + east, z + south)).toBeCloseTo(y);
  expect([thrustAt(ENDING_SECONDS), pitchRadiansAt(ENDING_SECONDS), shadeAt(x, y, z)]).toEqual([0, 0, 0]);
});
