import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { bakedFloor, gridOf } from '../support/diffuse.js';
import { findingsOf, reviewedLevel, slab } from '../support/reviews.js';
import { quietly } from '../support/saving.js';
import { at, sceneOf } from '../support/scenes.js';

test('a level with no lamps is reviewed by its light maps and probes, which findings name', async () => {
  const level = await quietly(await sceneToGlb(sceneOf(slab(12, 12))));
  const [pool, pin] = [4, 0.3].map((size, i) => bakedFloor(size, () => [40, 40, 40], at(-3, 0, 6 * i - 3)));
  const dim = bakedFloor(3, () => [9, 9, 9], at(4, 0, 4));
  const grid = gridOf([2, 4, 2], () => [1, 1, 1]);
  level.scene.add(pool, Object.assign(pin, { name: 'Pin' }), dim, grid);
  const { review } = reviewedLevel(level);
  expect(review.statement).toBeNull();
  expect(review.safeShare).toBeCloseTo(16 / 144, 2);
  expect(findingsOf(review, 'smallIsland').map(({ text }) => text)).toEqual([
    expect.stringMatching(/^"Pin \(light map\)" makes/),
  ]);
  expect(findingsOf(review, 'lingering')[0].suggestion).toMatch(/^Hang /);
});
