import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { colorOfKelvin, LightMeter } from '../../src/index.ts';
import { findingsOf, mark, reviewOf, slab, walls } from '../support/reviews.js';
import { at, box, lamp, sceneOf, seeds, spot, sun } from '../support/scenes.js';

/** Safe out to `radius`, with a hard edge, from 2 m over where safety is judged. */
const pool = (x, z, radius, name = 'Pool') =>
  spot(at(x, 2.25, z), { name, intensity: 2000, angle: Math.atan(radius / 2), penumbra: 0, distance: 12 });

test("a bulb's safe circle, and the ring that lingers around it", async () => {
  const review = await reviewOf([slab(20, 20), lamp(at(0, 2.25, 0), { name: 'Bulb', intensity: 400 })]);
  expect(review.safeShare).toBeCloseTo((Math.PI * (400 / 10 - 4)) / 400, 3);
  expect(review.clarity).toMatchObject({
    safeIslands: 1,
    smallIslands: 0,
    lingeringShare: expect.closeTo((Math.PI * (400 / 7.5 - 400 / 10)) / 400, 2),
  });
  const [{ place, suggestion }] = findingsOf(review, 'lingering');
  expect(Math.hypot(place[0], place[2])).toBeCloseTo(6.5, 0);
  expect(suggestion).toMatch(/^Give "Bulb" a harder edge/);
  expect(
    findingsOf(await reviewOf([slab(5, 5), Object.assign(sun(8), { name: 'Moon' })]), 'lingering')[0].suggestion,
  ).toMatch(/^Raise "Moon" by 38% \(from 8 lx to 11 lx,/);
  expect(
    (await reviewOf([slab(20, 20), lamp(at(0, 2.25, 0), { intensity: 400 })], { safeLux: 20 })).safeShare,
  ).toBeCloseTo((Math.PI * 16) / 400, 3);
});

test('a pool of 0.4 m is too small to stand in, and one of 0.8 m is not', async () => {
  const review = await reviewOf([slab(10, 10), pool(-2, 1, 0.2, 'Pin'), pool(2, 0, 0.4)]);
  expect(
    findingsOf(review, 'smallIsland').map(({ place, text }) => [
      Math.round(place[0]),
      Math.round(place[2]),
      text.slice(0, 5),
    ]),
  ).toEqual([[-2, 1, '"Pin"']]);
  expect(findingsOf(review, 'lingering')).toEqual([]);
});

test('each light that reaches no floor is named, with its cause', async () => {
  const review = await reviewOf([
    slab(20, 20),
    ...[lamp(at(5, 2, 5), { name: 'Boxed' }), box(at(5, 2, 5), [1, 1, 1], { name: 'Crate' })],
    ...[lamp(at(-5, 1, 5), { name: 'In a shed' }), box(at(-5, 1.25, 5), [3, 2.5, 3], { name: 'Shed' })],
    ...[
      lamp(at(0, 1, 7), { name: 'Walled' }),
      ...[...walls(3, 3, 2.5), slab(3.4, 3.4, 2.7)].map((part) => Object.assign(part.translateZ(7), { name: 'Hut' })),
    ],
    lamp(at(0, 6, 0), { name: 'Short', distance: 3 }),
    spot(at(0, 2, 0), { name: 'Up', angle: 0.5 }).rotateX(Math.PI),
    lamp(at(1, 2, 0), { name: 'Off', intensity: 0 }),
    spot(at(3, 3, 3), { name: 'Needle', angle: 0.002 }),
    spot(at(-3, 0.2, -3), { name: 'Step' }),
    lamp(at(0, 2, -5), { name: 'Fine' }),
  ]);
  expect(review.idleLights).toEqual(['Boxed', 'In a shed', 'Walled', 'Short', 'Up', 'Off']);
  expect(findingsOf(review, 'idleLight').map(({ text }) => text.split(': ')[1])).toEqual([
    'it is shut in, by "Crate".',
    'it is shut in, by "Shed".',
    'it is shut in, by "Hut".',
    'its range of 3 m ends short of it.',
    'it points away from it.',
    'it gives no light.',
  ]);
});

test('of a duplicate lamp, either can go but not both, and two that both count are to be merged', async () => {
  const spare = await reviewOf([slab(10, 10), pool(0, 0, 2, 'Lamp'), pool(0, 0, 2, 'Lamp.001')]);
  expect(spare.efficiency).toMatchObject({ redundantLights: ['Lamp', 'Lamp.001'], removableLights: ['Lamp.001'] });
  expect(spare.findings.filter(({ kind }) => kind !== 'longRange')).toEqual([
    expect.objectContaining({
      kind: 'duplicateLight',
      name: 'Lamp.001',
      suggestion: 'Delete it: the same floor will be safe.',
    }),
  ]);
  const needed = await reviewOf([slab(10, 10), ...['A', 'B'].map((name) => lamp(at(0, 2, 0), { name, distance: 10 }))]);
  expect([needed.efficiency.redundantLights, findingsOf(needed, 'duplicateLight')[0].suggestion]).toEqual([
    [],
    expect.stringMatching(/raise "A" to 200 cd/),
  ]);
});

test.each(seeds(5))(
  'taking away the removable lights keeps the safe floor, and any other loses some (seed %d)',
  async (seed) => {
    const build = (gone = []) => {
      const random = seededRandom(seed);
      const lamps = Array.from({ length: 7 }, (_, i) =>
        lamp(at(random(-3, 3), 2.5, random(-3, 3)), { name: `L${i}`, intensity: random(20, 250), distance: 15 }),
      );
      return [
        slab(6, 6),
        ...walls(6, 6),
        box(at(0, 1, 0), [0.5, 2, 2]),
        ...lamps.filter(({ name }) => !gone.includes(name)),
      ];
    };
    const options = { cellMetres: 0.25 };
    const { safeShare, efficiency, lights, idleLights } = await reviewOf(build(), options);
    expect((await reviewOf(build(efficiency.removableLights), options)).safeShare).toBe(safeShare);
    const spare = [];
    for (const { name } of lights)
      if ((await reviewOf(build([name]), options)).safeShare === safeShare && !idleLights.includes(name))
        spare.push(name);
    expect(efficiency.redundantLights).toEqual(spare);
  },
);

test('a range that is far too long is found, and the one suggested costs no reading more than 5%', async () => {
  const bulbs = (distance) => [
    lamp(at(0, 2.25, 0), { name: 'Far', distance }),
    lamp(at(40, 2.25, 0), { name: 'Near', distance: 12 }),
  ];
  const review = await reviewOf([slab(100, 10), ...bulbs(200)]);
  expect(review.efficiency.longRangeLights).toEqual(['Far']);
  const suggested = Number(/range to (\d+) m/.exec(findingsOf(review, 'longRange')[0].suggestion)[1]);
  const worstLoss = (range) => {
    const [before, after] = [200, range].map((each) => new LightMeter(sceneOf(...bulbs(each))));
    return Math.max(
      ...Array.from({ length: 200 }, (_, i) => at(-i / 4, 0.25, 0)).map(
        (point) => (before.lux(point) - after.lux(point)) / Math.max(10, before.lux(point)),
      ),
    );
  };
  expect([worstLoss(suggested) <= 0.05, worstLoss(suggested * 0.85) > 0.05]).toEqual([true, true]);
});

test('the place where most shadowed lights overlap is found, and lights with no shadow do not count', async () => {
  const ring = Array.from({ length: 6 }, (_, i) =>
    lamp(at(5 + 3 * Math.cos(i), 2.25, 3 * Math.sin(i)), { distance: 4.2 }),
  );
  const unshadowed = lamp(at(5, 2, 0), { userData: { gloam: { castShadow: false } } });
  const review = await reviewOf([slab(30, 20), ...ring, unshadowed]);
  const [{ place }] = findingsOf(review, 'overlap');
  expect([review.efficiency.mostOverlap, Math.hypot(place[0] - 5, place[2]) < 0.8]).toEqual([6, true]);
});

const corridor = (...pools) => [
  slab(30, 2),
  ...walls(30, 2),
  slab(5, 2, 2.3, 2.5),
  mark('Spawn', -13, 0, 0),
  mark('POI_Exit', 12, 1, 0),
  ...pools.map((x) => pool(x, 0, 4, `At ${x}`)),
];

test('a gap in a lit corridor is measured, and the lamp that is suggested closes it', async () => {
  const review = await reviewOf(corridor(-11, -4, 9));
  const { points, routes } = review.visibility;
  // 2,000 cd from 2 m up and 2 m aside, in a range of 12 m.
  expect(points[0]).toMatchObject({
    name: 'Spawn',
    isSafe: true,
    lux: expect.closeTo(250 * (1 - (8 / 144) ** 2) ** 2, 0),
  });
  expect(Math.abs(routes[0].longestDarkMetres - 5)).toBeLessThan(0.13);
  expect(routes[0]).toMatchObject({ to: 'POI_Exit', isSafe: false, metres: expect.closeTo(25, 0) });
  const [{ place, suggestion }] = findingsOf(review, 'darkRoute');
  expect(place[0]).toBeCloseTo(2.5, 0);
  const [intensity, distance, ...position] =
    /a white point light of (\d+) cd with a range of ([\d.]+) m at \((.+), (.+), (.+)\)/
      .exec(suggestion)
      .slice(1)
      .map(Number);
  const added = lamp(at(...position), { intensity, distance });
  expect((await reviewOf([...corridor(-11, -4, 9), added])).visibility.routes[0]).toMatchObject({
    isSafe: true,
    longestDarkMetres: 0,
  });
});

test('the best route is a long way round by short gaps, and not straight through a long one', async () => {
  const stones = [
    [-6, 0],
    [-6, 4],
    [-2, 6],
    [2, 6],
    [6, 4],
    [6, 0],
  ];
  const { routes } = (
    await reviewOf([
      slab(20, 20),
      mark('Spawn', -6, 0, 0),
      mark('POI_Exit', 6, 0, 0),
      ...stones.map(([x, z]) => pool(x, z, 1.5)),
    ])
  ).visibility;
  expect(Math.abs(routes[0].longestDarkMetres - (Math.hypot(4, 2) - 3))).toBeLessThan(0.2);
  expect(routes[0].stretches.filter(({ isDark }) => isDark)).toHaveLength(5);
});

test.each([
  ['a door of 0.8 m', [box(at(0, 1.5, 2.7), [0.1, 3, 4.6]), box(at(0, 1.5, -2.7), [0.1, 3, 4.6])], true],
  ['a slit of 0.3 m', [box(at(0, 1.5, 2.575), [0.1, 3, 4.85]), box(at(0, 1.5, -2.575), [0.1, 3, 4.85])], false],
  ['a thin rail', [box(at(0.02, 1, 0), [0.03, 0.03, 10])], false],
  ['a kerb', [box(at(0, 0.15, 0), [1, 0.3, 10])], true],
])('a route through %s', async (_, objects, leadsThere) => {
  for (const cellMetres of [0.125, 0.25]) {
    const review = await reviewOf(
      [slab(10, 10), sun(50), mark('Spawn', -3, 0, 3), mark('POI_Exit', 3, 0, 3), ...objects],
      { cellMetres },
    );
    expect([review.visibility.routes[0].metres !== null, findingsOf(review, 'noRoute').length]).toEqual([
      leadsThere,
      Number(!leadsThere),
    ]);
  }
});

test('warm and cold shares, the palette and contrast are those of the pools', async () => {
  const [warm, cold, green] = [pool(-6, -6, 3), pool(6, 6, 2), pool(-6, 6, 1)];
  [warm.color, cold.color] = [2700, 12_000].map((kelvin) => colorOfKelvin(kelvin));
  green.color.setRGB(0, 1, 0);
  const { appeal } = await reviewOf([slab(24, 24), warm, cold, green]);
  const shares = [9, 4, 1].map((radiusSquared) => expect.closeTo((Math.PI * radiusSquared) / 576, 3));
  expect([appeal.warmShare, appeal.coldShare, appeal.tintedShare, appeal.neutralShare]).toEqual([...shares, 0]);
  expect(appeal.palette.map(({ kelvin, share }) => [kelvin && Math.round(kelvin / 300) * 300, share])).toEqual([
    [2700, shares[0]],
    [12_000, shares[1]],
    [null, shares[2]],
  ]);
  const stopsAt = (x, z) => appeal.areas.find(({ place }) => place[0] === x && place[2] === z).contrastStops;
  // Within the warm pool, the tenths lie 0.7 and 2.26 m from its middle.
  expect([stopsAt(10, -10), stopsAt(-6, -6)]).toEqual([
    0,
    expect.closeTo(Math.log2((4 + 2.26 ** 2) / (4 + 0.71 ** 2)), 1),
  ]);
});
