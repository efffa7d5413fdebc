import { expect, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('soft-sun');

test("a soft sun's shadow fades out within its angle, and no light comes into what the meter has dark", async () => {
  // 4 m × tan 10° is 0.71 m.
  const metres = [-0.03, 0.15, 0.3, 0.75];
  expect(await inPage('acrossTheEdge', { softnessDegrees: 0, metres })).toEqual(
    [0, 100, 100, 100].map((lux) => expect.closeTo(lux, 0)),
  );
  const [inside, near, farther, beyond] = await inPage('acrossTheEdge', { softnessDegrees: 10, metres });
  expect([inside, near < 30, farther > near + 20 && farther < 90, beyond]).toEqual([
    0,
    true,
    true,
    expect.closeTo(100, 0),
  ]);
});
