import { Box3, Mesh, MeshStandardMaterial, PlaneGeometry } from 'three';
import { expect, test } from 'vitest';
import { mark, reviewOf, slab, walls } from '../support/reviews.js';
import { at, box, lamp, ORIGIN, sheet, sun } from '../support/scenes.js';

const tagged = (object, floor) => Object.assign(object, { userData: { gloam: { floor } } });
const mirrored = (object) => object.scale.setY(-1) && object;
const stairs = () =>
  Array.from({ length: 12 }, (_, i) => box(at(5.5, (i + 1) / 8, -1.75 + i * 0.25 + 0.125), [1, (i + 1) / 4, 0.25]));
const hill = () => {
  const geometry = new PlaneGeometry(40, 10).rotateX(-Math.PI / 2);
  for (let i = 0; i < 4; i++) geometry.attributes.position.setY(i, geometry.attributes.position.getX(i) / 2);
  return new Mesh(geometry, new MeshStandardMaterial());
};

test.each([
  ['a bare slab', () => [slab(10, 10)], [100]],
  ['a sheet, even upside down', () => [sheet(ORIGIN, 10).rotateX(Math.PI)], [100]],
  ['a raised island, to the west', () => [slab(10, 10), slab(2, 2, 2, -9, 0)], [104]],
  ['a raised island, to the north', () => [slab(10, 10), slab(2, 2, 2, 0, -9)], [104]],
  ['a mirrored slab', () => [mirrored(slab(10, 10))], [100]],
  ['a room, and not its roof', () => [slab(10, 10), ...walls(10, 10), slab(10.4, 10.4, 3.2)], [100]],
  [
    'a room, and not its roof, with a ledge inside a pillar just under that',
    () => [slab(10, 10), slab(10, 10, 3.2), box(at(3, 1.5, 3), [2, 3, 2]), slab(1, 1, 2.4, 3, 3)],
    [96],
  ],
  ['a room made of one cube', () => [box(at(0, 1.5, 0), [10, 3, 10])], [100]],
  [
    'a yard, less its crate and pillar and the tops of thick walls',
    () => [
      slab(10, 10),
      box(at(3, 0.75, 3), [2, 1.5, 2]),
      box(at(-3, 2, 3), [2, 4, 2]),
      box(at(6, 1.5, 0), [2, 3, 10]),
    ],
    [92],
  ],
  ['a yard, with a low stage', () => [slab(10, 10), box(at(3, 0.4, 3), [4, 0.8, 4])], [100]],
  ['two floors laid one on the other', () => [slab(10, 10), sheet(at(0, 0.01, 0), 10)], [100]],
  ['a level in a sky box', () => [slab(10, 10), box(ORIGIN, [200, 200, 200])], [100]],
  ['a hillside, as one storey', () => [hill()], [400]],
  ['two roofed storeys with no stairs', () => [slab(10, 10), slab(10, 10, 3), slab(10, 10, 6)], [100, 100]],
  [
    'a roof that stairs lead to',
    () => [slab(12, 10, 0, 1), slab(10, 10, 3), ...stairs()],
    [expect.closeTo(118.5, 0), expect.closeTo(101.5, 0)],
  ],
  ['a roof with a point of interest', () => [slab(10, 10), slab(10, 10, 3), mark('POI_Mast', 0, 4, 0)], [100, 100]],
  ['a roof that is tagged', () => [slab(10, 10), tagged(slab(10, 10, 3), true)], [100, 100]],
  ['a level with a backdrop that is tagged', () => [slab(10, 10), tagged(slab(9000, 9000, -40), false)], [100]],
])('the floor of %s', async (_, build, squareMetres) => {
  const { storeys } = await reviewOf([...build(), lamp(at(0, 2, 0)), sun(5)]);
  expect(storeys.map((storey) => storey.squareMetres)).toEqual(squareMetres);
});

test('two storeys are each judged by their own light', async () => {
  const review = await reviewOf([
    slab(20, 20),
    slab(20, 20, 3),
    lamp(at(0, 2.25, 0)),
    lamp(at(0, 5.25, 0), { intensity: 400 }),
  ]);
  // 10 lx is reached out to √(I / 10 − 2²) metres.
  const shares = [(Math.PI * 6) / 400, (Math.PI * 36) / 400];
  expect(review.storeys.map(({ heightMetres, safeShare }) => [heightMetres, safeShare])).toEqual([
    [0, expect.closeTo(shares[0], 3)],
    [3, expect.closeTo(shares[1], 2)],
  ]);
  expect(review.safeShare).toBeCloseTo((shares[0] + shares[1]) / 2, 3);
});

test('a vast level is refused at once, and a part of it can be reviewed', async () => {
  const build = () => [slab(9000, 9000), lamp(at(50, 2, 0), { distance: 9 })];
  await expect(reviewOf(build())).rejects.toThrow(/9000 × 9000 m.*--within/);
  expect(await reviewOf(build(), { within: new Box3(at(-5, -1, -5), at(5, 1, 5)) })).toMatchObject({
    floorSquareMetres: 100,
    idleLights: [],
  });
});

test.each([
  [() => [slab(10, 10)], /^This level has no lights/],
  [() => [lamp(), box(ORIGIN, [0.3, 0.3, 0.3])], /^This level has no floor/],
  [() => [], /no floor.*no lights/],
])('a level with no lights or no floor gets a plain statement (%#)', async (build, statement) => {
  expect(await reviewOf(build())).toMatchObject({
    statement: expect.stringMatching(statement),
    safeShare: 0,
    findings: [],
  });
});
