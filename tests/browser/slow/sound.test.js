import { expect, test } from 'vitest';
import { faultsIn } from '../../../scripts/sound/report.ts';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('sound-takes');

test.each([
  ['Last Shift', 'hearDangers', 6],
  ['Still Water', 'hearDemons', 5],
])('each danger of %s is heard from its side, and is duller from behind', async (_, hear, count) => {
  const heard = await inPage(hear);
  expect(heard).toHaveLength(count);
  for (const { name, balanceDecibels, dullingDecibels } of heard) {
    expect(balanceDecibels.left, name).toBeGreaterThan(6);
    expect(balanceDecibels.right, name).toBeLessThan(-6);
    expect(Math.abs(balanceDecibels.ahead), name).toBeLessThan(2);
    expect(dullingDecibels, name).toBeGreaterThan(5);
  }
});

test('the hiss grows as the dark comes near', async () => {
  const [far, middle, near] = await inPage('hearApproach', [2.2, 1.2, 0.4]);
  expect(middle - far).toBeGreaterThan(4);
  expect(near - middle).toBeGreaterThan(4);
});

test('the Grip, the dangers and a pile of all cues keep every limit, over a loud bed', async () => {
  const only =
    'cue/(draw|drop|gasp|heartbeat|step-grating|all-at-once)$|loop/(toxinEdge|lightCall|lampWarning|bucket)|place/intake|music/ascent';
  const rows = await inPage('listen', { game: 'last-shift', only });
  expect(rows).toHaveLength(12);
  expect(faultsIn(rows)).toEqual([]);
});

test("Still Water's telegraphs, a blow and a stare keep every limit, over its loudest music", async () => {
  const only = 'cue/(swell-.*|telegraph-lane|hit|all-at-once)$|loop/stare|place/grief$|music/soldier-fullest';
  const rows = await inPage('listen', { game: 'still-water', only });
  expect(rows).toHaveLength(10);
  expect(faultsIn(rows)).toEqual([]);
});
