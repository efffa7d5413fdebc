import { expect, test } from 'vitest';
import { detailLevels } from '../../games/shared/graphics/detail.ts';
import { Governor } from '../../games/shared/graphics/governor.ts';

const LEVELS = detailLevels('high');
const COST_BY_QUALITY = { high: 1, medium: 0.7, low: 0.45 };

/** A GPU whose time goes by pixels, behind a display that shows a frame only on its beat. Returns the level at each frame. */
function run(governor, { hz = 60, fullMillis, seconds, hitchEvery = Infinity }) {
  const seen = [];
  for (let time = 0; time < seconds; ) {
    const { scale, quality } = LEVELS[governor.level];
    const work =
      (seen.length + 1) % hitchEvery === 0 ? 0.2 : (fullMillis / 1000) * scale ** 2 * COST_BY_QUALITY[quality];
    const frameSeconds = Math.ceil(work * hz) / hz;
    seen.push({ level: governor.update(frameSeconds), frameSeconds });
    time += frameSeconds;
  }
  return seen;
}

const fresh = () => new Governor(LEVELS.length);
const levelsIn = (seen) => [...new Set(seen.map(({ level }) => level))];
const changesIn = (seen) => seen.filter(({ level }, i) => i > 0 && level !== seen[i - 1].level).length;

test('resolution goes before quality, and quality never rises above what was chosen', () => {
  expect(detailLevels('medium').map(({ quality, scale }) => `${quality} ${scale}`)).toEqual([
    'medium 1',
    'medium 0.85',
    'medium 0.72',
    'medium 0.6',
    'low 0.6',
    'low 0.5',
  ]);
});

test.each([
  ['keeps up at 60 Hz', { fullMillis: 15 }],
  ['makes only 72 frames of 144', { hz: 144, fullMillis: 12 }],
  ['hitches twice a second', { fullMillis: 8, hitchEvery: 20 }],
])('a machine that %s gives up nothing', (_, machine) => {
  expect(levelsIn(run(fresh(), { ...machine, seconds: 60 }))).toEqual([0]);
});

test.each([60, 144])('at %i Hz a slow GPU finds the best level that holds, and seldom tries a better', (hz) => {
  // 26 ms at full size is 18.8 at 85%, and 13.5 at 72%.
  const governor = fresh();
  expect(run(governor, { hz, fullMillis: 26, seconds: 4 }).at(-1).level).toBe(2);
  run(governor, { hz, fullMillis: 26, seconds: 130 });
  const later = run(governor, { hz, fullMillis: 26, seconds: 300 });
  expect(levelsIn(later).sort()).toEqual([1, 2]);
  expect(changesIn(later)).toBeLessThanOrEqual(6);
  expect(later.filter(({ frameSeconds }) => frameSeconds > 1 / 59).length / later.length).toBeLessThan(0.01);
});

test('it comes back up when the load has passed', () => {
  const governor = fresh();
  // Only the low quality fits: 90 ms × 0.36 × 0.45 is 14.6.
  expect(LEVELS[run(governor, { fullMillis: 90, seconds: 6 }).at(-1).level].quality).toBe('low');
  expect(run(governor, { fullMillis: 10, seconds: 45 }).at(-1).level).toBe(0);
});

test.each([30, 50])('a display of %i Hz costs nothing if it is known, and is found out in seconds if not', (hz) => {
  const [told, untold] = [fresh(), fresh()];
  told.displaySeconds = 1 / hz;
  expect(levelsIn(run(told, { hz, fullMillis: 8, seconds: 60 }))).toEqual([0]);
  run(untold, { hz, fullMillis: 8, seconds: 6 });
  expect(levelsIn(run(untold, { hz, fullMillis: 8, seconds: 300 }))).toEqual([0]);
});

test('a display that speeds up is held to 60 again', () => {
  const governor = fresh();
  governor.displaySeconds = 1 / 30;
  run(governor, { fullMillis: 8, seconds: 2 });
  expect(run(governor, { fullMillis: 20, seconds: 3 }).at(-1).level).toBe(1);
});

test('a machine that nothing can save stays at the last level', () => {
  const governor = fresh();
  run(governor, { fullMillis: 600, seconds: 40 });
  expect(levelsIn(run(governor, { fullMillis: 600, seconds: 120 }))).toEqual([LEVELS.length - 1]);
});

test('a hidden tab is not a slow frame', () => {
  const governor = fresh();
  for (let i = 0; i < 100; i++) governor.update(i % 2 ? 5 : 1 / 60);
  expect(governor.level).toBe(0);
});

test('while a level loads between frames, only a crawl counts', () => {
  const governor = fresh();
  const levelAfter = (frameSeconds) => Array.from({ length: 100 }, () => governor.update(frameSeconds, true)).at(-1);
  expect(levelAfter(1 / 30)).toBe(0);
  expect(levelAfter(1 / 15)).toBeGreaterThan(0);
});
