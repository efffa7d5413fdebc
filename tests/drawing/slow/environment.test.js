import { expect, inject, test } from 'vitest';
import { ENVIRONMENTS } from '../../browser/in-page/features/environments.js';
import { oncePerRenderer, useOnePage, usePageModule } from '../../support/browser.js';

const inPage = useOnePage('environment');
const inNewPage = usePageModule('environment');
/** WebGPURenderer builds a shader for each case, so it is spared those that it would show nothing new in. */
const isWanted = (name) => inject('renderer') === 'webgl' || !/texel|floats|an image|LightProbe|bakedAgain/.test(name);

function expectAgreement({ worst, warnings }) {
  expect(worst).toBeLessThan(0.05);
  expect(warnings).toEqual([]);
}

test.each(Object.keys(ENVIRONMENTS).filter(isWanted))(
  'the meter agrees with the picture at every normal, under %s',
  async (name) => expectAgreement(await inPage('environmentOnBall', name)),
);

test('the meter agrees with the picture at every normal, in a probe grid', async () =>
  expectAgreement(await inPage('probeOnBall', 'grid')));

oncePerRenderer.each(['grid', 'LightProbe'].filter(isWanted))('and on the oldest three.js, with a %s', async (kind) =>
  expectAgreement(await inNewPage('probeOnBall', kind, { oldestThree: true })),
);

test.each(
  [
    ['liveCubeCamera', [20, 3]],
    ['bakedAgain', [20, 3]],
    ['lateImage', [0, 20, 3]],
  ].filter(([name]) => isWanted(name)),
)('the picture and the meter both follow %s', async (name, luxes) => {
  const near = (lux) => expect.closeTo(lux, 0.5);
  expect(await inPage(name)).toEqual(luxes.map((lux) => [near(lux), near(lux)]));
});

test("a probe grid's bake sees the lights that Lighting has taken over", async () => {
  const [stock, underLighting] = await inPage('bakeOfLitScene');
  expect(stock).toBeGreaterThan(3);
  expect(underLighting / stock).toBeCloseTo(1, 1);
});
