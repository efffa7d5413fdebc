import { expect, test } from 'vitest';
import { ALL_KINDS, expectAgreement } from '../../support/agreement.js';
import { isWebGL, NEWEST_AND_OLDEST, oncePerRenderer, useOnePage } from '../../support/browser.js';

const inPage = useOnePage('agreement');

test.each([
  ['directional', 1],
  ['directional', 2],
  ['point', 3],
  ['point', 4],
  ['spot', 5],
  ['spot', 6],
  ['rect', 7],
  ['rect', 20],
  ['doors', 9],
  ['doors', 10],
  ['upright', 17],
])("π times the floor's pixels is the meter's lux, under a %s light (seed %i)", async (kind, seed) => {
  expectAgreement(await inPage('randomRoom', { seed, kinds: [kind] }), kind === 'doors' ? 0 : 5);
});

test.each([
  ['at low quality', { seed: 13, quality: 'low' }],
  ['10 km from the origin', { seed: 14, offset: [7000, 300, -7000] }],
  ['with a logarithmic depth buffer', { seed: 15, rendererOptions: { logarithmicDepthBuffer: true } }],
  ['with a reversed depth buffer', { seed: 18, rendererOptions: { reversedDepthBuffer: true } }],
])('and under every kind at once, %s', async (_, options) => {
  expectAgreement(await inPage('randomRoom', { kinds: ALL_KINDS, ...options }));
});

oncePerRenderer('and with the oldest three.js', async () => {
  const result = await inPage('randomRoom', { kinds: ALL_KINDS, seed: 17 }, { oldestThree: true });
  expect(result.revision).toBe('187');
  expectAgreement(result);
});

// The smallest atlas holds 64 lights only coarsely, and a coarse shadow is fatter.
test.each([{ quality: 'medium' }, { quality: 'high' }, { quality: 'low', edgeMetres: 0.75 }])(
  'and under 64 shadowed lights at once: %j',
  async (options) => {
    const result = await inPage('manyLights', options);
    expect(result.stats.shadowedLights).toBe(64);
    expect(result.stats.mostLightsForAPixel).toBeLessThan(24);
    expectAgreement(result);
  },
);

test.each([
  ['high', 9],
  ['low', 9],
  ['low', 200],
])('no light enters a closed room, at %s quality with %i lights', async (quality, lightCount) => {
  const { inside, outside, shadowedLights } = await inPage('closedRoom', { quality, lightCount });
  expect([inside, shadowedLights]).toEqual([0, lightCount]);
  expect(outside).toBeGreaterThan(1);
});

test.each(NEWEST_AND_OLDEST)(
  'each lit material looks as it does in stock three.js (oldest: %s)',
  async (oldestThree) => {
    const differences = await inPage('besideStock', null, { oldestThree });
    expect(Object.keys(differences)).toHaveLength(5);
    for (const [name, difference] of Object.entries(differences)) expect(difference, name).toBeLessThan(0.002);
  },
);

test.skipIf(isWebGL)('under a rect light, each lit material looks as it does with WebGLRenderer', async () => {
  const small = expect.toSatisfy((share) => share < 0.01);
  expect(await inPage('besideWebGL')).toEqual({ coated: small, phong: small, toon: small });
});

test.skipIf(isWebGL)('before the first update three lights the scene, and does not throw at a rect light', async () => {
  expect(await inPage('beforeUpdate')).toBeCloseTo(25, 0);
});

test("a rect light's highlight is its mirror image on a smooth floor, and spreads on a rough one", async () => {
  const [[mirrored, beside], [rough, roughBeside]] = await inPage('panelHighlight');
  expect(mirrored / 100).toBeCloseTo(1, 1);
  expect(beside).toBeLessThan(0.5);
  expect(rough).toBeLessThan(30);
  expect(roughBeside).toBeGreaterThan(rough / 3);
});

test.each(['low', 'high'])('a low sun leaves no acne on rolling ground, at %s quality', async (quality) => {
  expect(await inPage('rollingGround', { quality })).toBeGreaterThan(0.95);
});

test('multisampling lets no sun in at the seams of a room', async () => {
  expect(await inPage('multisampledRoom')).toBe(0);
});
