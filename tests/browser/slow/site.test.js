import { afterAll, beforeAll, expect, test } from 'vitest';
import { countShadersAndShadeNothing } from '../../../scripts/by-hand.ts';
import { serveSite } from '../../../scripts/serve.ts';
import { useBrowser } from '../../support/browser.js';
import { stepByHand } from '../../support/frames.js';
import { packedGlb } from '../../support/levels.js';
import { at, box, lamp, sceneOf } from '../../support/scenes.js';

const openPage = useBrowser({ sharesCache: true });
let site;
beforeAll(async () => {
  site = await serveSite();
});
afterAll(() => site?.close());

// A request outside the sub-path, or one that fails, fails the test.
const open = (path) =>
  openPage(path, {
    base: site.url,
    allow: /KHR_parallel_shader_compile/,
    prepare: (page) => Promise.all([stepByHand(page), countShadersAndShadeNothing(page)]),
  });

const GAMES = ['last-shift', 'still-water'].map((name) => `games/${name}/index.html`);
const EXAMPLES = ['meter', 'toxin', 'bounce', 'painted-ground', 'click-to-move', 'light-panel', 'night-yard'].map(
  (name) => `examples/${name}.html`,
);

test('the built front page, under a sub-path, shows its pictures and leads to everything, Last Shift first', async () => {
  const page = await open('');
  expect(new URL(site.url).pathname).toBe('/some/where/');
  expect(await page.evaluate('[...document.links].map(({ href }) => href)')).toEqual(
    [
      ...GAMES,
      'editor.html',
      'viewer.html',
      'gpu-check/index.html',
      ...EXAMPLES,
      'examples/webgpu.html',
      'reference/index.html',
    ].map((path) => site.url + path),
  );
  expect(await page.evaluate('[...document.images].filter(({ naturalWidth }) => naturalWidth > 0).length')).toBe(13);
});

test('the API reference there covers each entry point, hides what is internal, and fits a phone', async () => {
  const page = await openPage('reference/index.html', { base: site.url });
  await page.setViewportSize({ width: 360, height: 740 });
  for (const name of ['gloam', 'gloam/level', 'gloam/editor', 'gloam/nav', 'gloam/render', 'gloam/webgpu'])
    expect(await page.locator('.col-content').getByRole('link', { name, exact: true }).count(), name).toBe(1);

  await page.click('.col-content a:text-is("LightMeter")');
  expect(await page.textContent('section:has(> #safetylux)')).toContain('0.25 m above');
  expect(await page.locator('#sampler, #parts').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
  expect(await page.content()).not.toContain(process.cwd());
});

test.each(GAMES)('%s starts there', async (path) => {
  const page = await open(path);
  await page.click('text=New game');
  await page.waitForSelector('body[data-mode=playing]');
  expect(await page.textContent('#card')).toMatch(/Intake|Anger/);
});

test.each(['viewer.html', ...EXAMPLES])('%s draws there', async (path) => {
  const page = await open(path);
  await expect.poll(() => page.evaluate('stepFrame(false), links'), { timeout: 60_000 }).toBeGreaterThan(1);
});

test('the editor there opens a Draco level, with a decoder of its own', async () => {
  const page = await open('editor.html');
  const scene = sceneOf(box(at(0, 0, 0)), Object.assign(lamp(), { name: 'Porch lamp' }));
  const chooser = page.waitForEvent('filechooser');
  await page.click(':text("Open a level")');
  await (await chooser).setFiles({ name: 'a.glb', mimeType: '', buffer: Buffer.from(await packedGlb(scene, 'draco')) });
  await expect
    .poll(() => page.evaluate('stepFrame(false), document.body.textContent'), { timeout: 60_000 })
    .toContain('Porch lamp');
});
