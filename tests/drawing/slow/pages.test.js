import { expect, test } from 'vitest';
import { holdFrames } from '../../../scripts/by-hand.ts';
import { useBrowser } from '../../support/browser.js';
import { addVisibleShare } from '../../support/pictures.js';

const openPage = useBrowser();
const SOON = { timeout: 150_000, interval: 200 };

const open = (path) =>
  openPage(path, {
    viewport: { width: 720, height: 300 },
    allow: /KHR_parallel_shader_compile/,
    prepare: (page) => Promise.all([holdFrames(page), page.addInitScript(addVisibleShare)]),
  });

const nextVisibleShare = (page) => page.evaluate("frame(0.02), document.querySelector('canvas') ? visibleShare() : 0");

test.each([
  'viewer.html?quality=high',
  ...['meter', 'toxin', 'painted-ground', 'click-to-move', 'light-panel'].map((name) => `examples/${name}.html`),
])('%s shows its scene', async (path) => {
  const page = await open(path);
  await expect.poll(() => nextVisibleShare(page), SOON).toBeGreaterThan(0.2);
});

test('the editor shows the sample level', async () => {
  const page = await open('editor.html');
  await page.evaluate(
    "[...document.querySelectorAll('button')].find((each) => /sample/.test(each.textContent)).click()",
  );
  await expect.poll(() => nextVisibleShare(page), SOON).toBeGreaterThan(0.2);
});
