import { expect, test } from 'vitest';
import { isWebGL, oncePerRenderer, useOnePage, usePageModule } from '../../support/browser.js';

const inPage = useOnePage('bounce');
const inNewPage = usePageModule('bounce');

/** Matches a number within a share of this one. */
const near = (value, share = 0.01) => expect.toSatisfy((found) => Math.abs(found - value) <= share * value);

test.each([{ seed: 1 }, { seed: 2, wallMetres: 0, turnRadians: 0.5, awayMetres: 5000 }])(
  'pixels agree with the meter, and the sealed room is black, at each quality: %j',
  async (house) => {
    const { counts, worst, worstAlone, sealedLux } = await inPage('againstMeter', house);
    const walls = house.turnRadians ? counts.oblique : counts.wall;
    expect(Math.min(counts.floor, walls, counts.alone)).toBeGreaterThan(100);
    expect(worst).toBeLessThan(0.1);
    expect(worstAlone).toBeLessThan(0.1);
    expect(sealedLux).toBe(0);
  },
);

test('with multisampling, the foot of a wall does not show the lamplight behind it', async () => {
  const { litLux, sealedLux } = await inPage('besideLitRoom');
  expect(litLux).toBeGreaterThan(5);
  expect(sealedLux).toBe(0);
});

test('every kind of lit material shows the bounce, and a metal reflects it', async () => {
  const { lux, measuredLux } = await inPage('materials');
  expect(measuredLux).toEqual(near(10 * Math.PI, 0.15));
  expect(Object.keys(lux)).toHaveLength(isWebGL ? 11 : 7);
  for (const [name, drawn] of Object.entries(lux)) expect(drawn, name).toEqual(near(measuredLux, 0.05));
});

test('the sky and the environment are shadowed, and other diffuse light stays', async () => {
  const { lux, openDifferenceNits } = await inPage('skies');
  expect(lux).toEqual({
    sealed: 0,
    sealedMirror: 0,
    ownEnvMap: near(2 * Math.PI),
    ambient: near(3),
    unmeasuredSky: near(7),
    unmeasuredEnvironment: near(10 * Math.PI),
    alone: 0,
    outOfBounds: near(10 * Math.PI),
  });
  // Blurred, the stripes of 0 and 10 nits would be off by 5.
  expect(openDifferenceNits).toBeLessThan(0.5);
});

test('a haze glows by the bounce, and not in a sealed room', async () => {
  const { glowLux, metres, sealedLux } = await inPage('haze');
  // Single scattering of an even π lux, at a bare bulb's share.
  expect(glowLux).toEqual(near(0.12 * 0.1 * metres * Math.PI, 0.15));
  expect(sealedLux).toBe(0);
});

oncePerRenderer(
  'a prepared bounce compiles nothing more, takes one texture unit, and outlives a lost context',
  async () => {
    const { lux, ...rest } = await inNewPage('life', undefined, { allow: /KHR_parallel_shader_compile|CONTEXT_LOST/ });
    const [full, half] = [near(10 * Math.PI, 0.15), near(5 * Math.PI, 0.15)];
    expect(lux).toEqual({
      before: 0,
      prepared: 0,
      solvedByPicture: full,
      otherCamera: full,
      dimmed: half,
      solvedAgain: half,
      hidden: 0,
      shown: lux.solvedAgain,
      restored: lux.solvedAgain,
    });
    expect(rest).toEqual({ addedSamplers: Number(isWebGL), links: 0, isFreed: true });
  },
);
