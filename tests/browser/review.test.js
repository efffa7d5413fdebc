import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { FALSE_COLORS } from '../../src/light/false-color.ts';
import { colorAt, useBrowser } from '../support/browser.js';
import { gloam, startEditor } from '../support/editing.js';
import { drawCoarsely } from '../support/frames.js';
import { folderWith } from '../support/levels.js';
import { mark, slab } from '../support/reviews.js';
import { at, box, lamp, sceneOf } from '../support/scenes.js';

const openPage = useBrowser();
const NAME = '</title><img src=x onerror=alert(1)>&amp;';

async function levelPath() {
  const boxed = [lamp(at(6, 2, 7), { name: NAME }), box(at(6, 2, 7), [0.4, 0.4, 0.4])];
  const scene = sceneOf(
    slab(20, 20),
    lamp(at(-4, 2.25, -3), { name: 'Bulb', intensity: 200, distance: 1e3 }),
    ...boxed,
    mark('Spawn', -9, 0, 0),
  );
  return join(folderWith({ 'hall.glb': await sceneToGlb(scene) }), 'hall.glb');
}

test("the report's plan shows the safe circle around the light's mark, and names stay text", async () => {
  const path = await levelPath();
  gloam('review', path, '--out', join(path, '../out'));
  const page = await openPage('', {
    base: pathToFileURL(join(path, '../out/index.html')).href,
    viewport: { width: 900, height: 1800 },
  });
  expect([await page.locator('img, script').count(), await page.locator('.lights title').allTextContents()]).toEqual([
    0,
    ['Bulb', NAME],
  ]);
  expect(await page.locator('.findings li', { hasText: 'reaches no floor' }).textContent()).toContain(NAME);

  const [bulb, boxed] = await Promise.all((await page.locator('.lights path').all()).map((each) => each.boundingBox()));
  const pixelsPerMetre = (boxed.x - bulb.x) / 10;
  const hexAt = async (metres) =>
    `#${Buffer.from(await colorAt(page, bulb.x + bulb.width / 2 - metres * pixelsPerMetre, bulb.y + bulb.height / 2)).toString('hex')}`;
  // 200 cd gives 10 lx at 4 m to the side.
  expect([await hexAt(3.8), await hexAt(4.2)]).toEqual([FALSE_COLORS[5], FALSE_COLORS[4]]);
  await page.click('label:has(#show-clarity)');
  expect(await hexAt(4.2)).toBe('#e8740c');
});

test('the editor lists the same findings, flies to one, and finds it gone once it is mended', async () => {
  const page = await openPage('', {
    base: await startEditor(await levelPath()),
    viewport: { width: 900, height: 420 },
    prepare: (page) => page.addInitScript(drawCoarsely, 0.25),
  });
  await page.click('.bar :text("Review")');
  await page.click('.finding:has-text("reaches no floor")');
  await expect.poll(() => page.inputValue('[aria-label=name]')).toBe(NAME);
  const { x, y, width, height } = await page.locator('canvas[tabindex]').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  const gapToLamp = async () =>
    at(
      ...(/at (.*)$/
        .exec(await page.textContent('output'))?.[1]
        .split(',')
        .map(Number) ?? [0, 0, 0]),
    ).distanceTo(at(6, 2, 7));
  await expect.poll(gapToLamp, { timeout: 60_000 }).toBeLessThan(0.6);

  await page.locator('[aria-label="x, y, z m"]').nth(1).fill('3');
  await page.keyboard.press('Enter');
  await page.click(':text("Review again")');
  await page.waitForSelector('.finding:has-text("reaches no floor")', { state: 'detached' });

  await page.click('.finding:has-text("is in the dark")');
  await expect.poll(() => page.inputValue('[aria-label=name]')).toBe('Bulb');

  const gapFromAddedToSpawn = async () => {
    await page.selectOption('[aria-label=Add]', { label: 'Point light' });
    await expect.poll(() => page.inputValue('[aria-label=name]')).toMatch(/^Point/);
    const [x, z] = await Promise.all([0, 2].map((i) => page.locator('[aria-label="x, y, z m"]').nth(i).inputValue()));
    return Math.hypot(Number(x) + 9, Number(z));
  };
  await expect.poll(gapFromAddedToSpawn, { timeout: 20_000, interval: 700 }).toBeLessThan(0.1);
});
