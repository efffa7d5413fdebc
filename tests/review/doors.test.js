import { expect, test } from 'vitest';
import { findingsOf, mark, reviewOf, slab } from '../support/reviews.js';
import { at, box, lamp } from '../support/scenes.js';

const door = (name, position, size = [0.2, 3, 1.2]) =>
  box(position, size, { name, userData: { gloam: { door: true } } });
const wallAt = (x) => [-1.8, 1.8].map((z) => box(at(x, 1.5, z), [0.2, 3, 2.4]));
const rooms = (...doors) => [
  slab(12, 6),
  ...[-2, 2].flatMap(wallAt),
  ...[-4, 0, 4].map((x) => lamp(at(x, 2.5, 0), { intensity: 400 })),
  mark('Spawn', -5, 0, 0),
  mark('POI_Vault', 5, 0, 0),
  mark('POI_Hall', 0, 0, 2),
  ...doors,
];

test('routes pass through the doors of a stored level, name them in order, and find no dark in a shut leaf', async () => {
  const review = await reviewOf(rooms(door('Inner', at(2, 1.5, 0)), door('Outer', at(-2, 1.5, 0))));
  expect(review.visibility.routes).toMatchObject([
    { doors: ['Outer', 'Inner'], isSafe: true, metres: expect.closeTo(10, 0) },
    { doors: ['Outer'] },
  ]);
});

test('a leaf that stands open is walked round, and one with no tag bars the way', async () => {
  const review = await reviewOf(
    rooms(door('Open', at(-4, 1.5, 0)), box(at(2, 1.5, 0), [0.2, 3, 1.2]), lamp(at(-5, 2.5, 1), { intensity: 400 })),
  );
  expect(review.visibility.routes).toMatchObject([{ metres: null, doors: [] }, { doors: [] }]);
  expect(findingsOf(review, 'noRoute')[0].suggestion).toContain('tag it as a door');
});
