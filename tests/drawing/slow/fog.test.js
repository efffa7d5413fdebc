import { expect, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('fog');

test.each([
  { quality: 'low' },
  { quality: 'high' },
  { quality: 'medium', rendererOptions: { reversedDepthBuffer: true } },
])(
  'drawn fog veils every unsafe place and leaves safe ones clear, before and after a light moves: %j',
  async (options) => {
    for (const { thinnestUnsafe, thickestSafe, safe, unsafe } of await inPage('litAndDark', options)) {
      expect(Math.min(safe, unsafe)).toBeGreaterThan(50);
      expect(thinnestUnsafe).toBeLessThan(0.85);
      expect(thickestSafe).toBeGreaterThan(0.999);
    }
  },
);

test.each(['low', 'high'])(
  'fog in a closed room neither glows nor clears beside 10,000 cd, at %s quality',
  async (quality) => {
    const [inside, outside] = await inPage('closedRoom', { quality });
    expect(inside).toBeLessThan(0.005);
    expect(outside).toBeGreaterThan(0.3);
  },
);

test.each(['low', 'high'])(
  'a pane, a spark and glass each fade by their own distance, at %s quality',
  async (quality) => {
    const { pane, spark, solid, glass } = await inPage('glassAndSparks', { quality });
    for (const [i, distance] of [2, 20].entries()) {
      const through = Math.exp(-0.1 * (distance - 0.1));
      const near = (value) => expect.closeTo(value, 1.5);
      expect([solid[i].red, pane[i].red * 2, spark[i].red].map((red) => red / through)).toEqual([
        near(1),
        near(1),
        near(1),
      ]);
      expect(solid[i].greenShare).toEqual(near((1 - through) / (1 - Math.exp(-0.1 * 29.9))));
      // A spark's black corner shows no square, and clear glass adds no second fog.
      expect([spark[i].atCorner, spark[i].greenShare, glass[i].greenShare]).toEqual([near(1), near(1), near(1)]);
    }
  },
);

test('a pole thinner than a fog pixel has its own fog, and leaves no halo on the wall behind', async () => {
  const onPole = (1 - Math.exp(-0.19)) / (1 - Math.exp(-2.49));
  expect(await inPage('edges')).toEqual([expect.closeTo(onPole, 1), 1]);
});

test('a target that grows after the update has its fog in that very frame', async () => {
  expect(await inPage('grownTarget')).toBe(0);
});

test('dim fog has no contour lines, and the same brightness with few steps as with many', async () => {
  const { brightnessRatio, roughness } = await inPage('bands');
  expect(Math.abs(brightnessRatio - 1)).toBeLessThan(0.02);
  expect(Math.max(...roughness)).toBeLessThan(0.01);
});

test('it takes the colour of nearby light, glows where it is eaten, and shows beams from medium quality', async () => {
  const { far, nearRed, edgeGains, inBeam } = await inPage('colourAndBeams');
  expect(far[0] / far[1]).toBeLessThan(1.1);
  expect(nearRed[0] / nearRed[1]).toBeGreaterThan(1.3);
  expect(edgeGains[0]).toBeGreaterThan(1.5);
  expect(edgeGains[1]).toBe(1);
  expect(inBeam[0]).toEqual([0, 0]);
  for (const [inside, beside] of inBeam.slice(1)) expect(inside).toBeGreaterThan(4 * beside);
});

test('each of two storeys has its own fog, and a disposed toxin leaves the picture', async () => {
  const { both, lowerOnly } = await inPage('twoStoreys');
  // The layer is full to 0.25 m and thins evenly to 2 m, which makes 1.125 m of it.
  const veiled = expect.closeTo(Math.exp(-1.125), 1.5);
  expect([both, lowerOnly]).toEqual([
    [veiled, veiled, 1],
    [veiled, 1, 1],
  ]);
});

test('motes take one draw call, keep to their bounds, burn away in light and return in the dark', async () => {
  expect(await inPage('motes')).toEqual({
    lit: ['none', 'many', 'none'],
    dark: ['many', 'many', 'none'],
    fewer: ['few', 'few', 'none'],
    calls: 1,
    sprites: 20_000,
    sceneChildren: 1,
  });
});

test('the helpers draw the field, the floor, the mask and a footprint', async () => {
  const safeRadius = expect.closeTo(Math.sqrt(100 / 10 - 2 ** 2), 0.5);
  expect(await inPage('helpers')).toEqual({ field: [true, false], floor: true, mask: [true, false], safeRadius });
});

test("fog and motes take their toxin's colour, as from a level's volume, unless given another", async () => {
  expect(await inPage('toxinsOwnColour')).toEqual(['ff0000', 'ff0000', '0000ff']);
});

test('fog and motes follow a toxin’s new options, and a change all over a large one is sent within a few frames', async () => {
  const { differences, motes } = await inPage('changedToxin');
  expect(differences.map((difference) => difference > 1e-3)).toEqual([true, true, false]);
  expect(motes).toEqual([12 * 60 * 60, 0x4060ff]);
});
