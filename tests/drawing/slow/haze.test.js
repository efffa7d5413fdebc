import { expect, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('haze');

test.each(['low', 'medium', 'high'])(
  'a beam is as bright as single scattering makes it, and smooth, at %s quality',
  async (quality) => {
    const { pairs, roughness } = await inPage('againstIntegral', { quality });
    for (const [drawn, integral] of pairs) expect(Math.abs(drawn - integral)).toBeLessThanOrEqual(0.05 * integral);
    expect(roughness).toBeLessThan(0.02);
  },
);

test('beams follow shadows, cut-outs, stained glass and cookies', async () => {
  const near = (...shares) => shares.map((share) => expect.closeTo(share, 1));
  // The netting's two sets of wires each cover a quarter.
  const open = 0.75 ** 2;
  expect(await inPage('throughThings')).toEqual({
    slab: [0, 0, 0],
    netting: near(open, open, open),
    glass: near(1, 0, 0),
    cookie: near(0, 1, 0),
  });
});

test('no beam makes a dark floor look more than a quarter as bright as a safe one', async () => {
  const lux = await inPage('overDarkFloor');
  expect(lux).toBeGreaterThan(2);
  expect(lux).toBeLessThan(2.51);
});

test('a haze takes a colour, compiles nothing when it changes, and refuses bad settings', async () => {
  expect(await inPage('settings')).toEqual({
    tinted: [0, 0, 1],
    disposed: 0,
    links: 0,
    messages: [/density must be/, /Box3/, /safeLux must be/, /"opacity" is not an option/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  });
});
