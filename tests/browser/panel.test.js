import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const openPage = useBrowser({ sharesCache: true });

const startGame = (page) => page.evaluate("import('/tests/browser/in-page/panel.js').then(({ start }) => start())");

async function openGame() {
  const page = await openPage('scripts/blank.html', { viewport: { width: 500, height: 700 } });
  await startGame(page);
  const field = (label) => page.locator(`[aria-label="${label}"]:visible`);
  const type = async (label, value) => {
    await field(label).fill(String(value));
    await page.keyboard.press('Enter');
  };
  return { page, field, type, read: () => page.evaluate('game.read()') };
}

test('a lamp is tuned in real units, the meter and the toxin follow, and no key reaches the game', async () => {
  const { page, field, type, read } = await openGame();
  expect(await field('light').locator('option').allTextContents()).toEqual(['<i>Bulb</i>', 'rect 2', 'Odd']);
  await type('lumens', 80 * Math.PI);
  expect(await read()).toEqual({
    lux: expect.closeTo(5, 4),
    density: expect.toSatisfy((density) => density > 0.5),
    keys: [],
  });
  await type('candela', 400);
  await type('kelvin', 2000);
  expect(await read()).toMatchObject({ lux: expect.closeTo(100, 4), density: 0 });
  await field('x, y, z m').nth(1).fill('4.25');
  await page.keyboard.press('Enter');
  expect((await read()).lux).toBeCloseTo(25, 4);
});

test('a list or a slider keeps the keys that work it, and a clicked tick box gives them back', async () => {
  const { page, field, read } = await openGame();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await field('light').focus();
  await press('ArrowUp', 'w');
  await page.locator('.tp-sldv_t:visible').first().focus();
  await press('ArrowRight', 'ArrowUp', 'a');
  await page.locator('[data-field=shadow] .tp-ckbv_w').click();
  await page.waitForFunction('document.activeElement === document.body');
  await press('Space', 'ArrowLeft');
  expect((await read()).keys).toEqual(['a', ' ', 'ArrowLeft']);
});

test('it shows what the game changes, and writes nothing that the user did not', async () => {
  const { page, field } = await openGame();
  await field('light').selectOption('Odd');
  const before = await page.evaluate('game.lightPanel.settings');
  await page.evaluate('game.odd.intensity = 123');
  await expect.poll(() => field('candela').inputValue()).toBe('123');
  before.lights[2].state.intensity = 123;
  expect(await page.evaluate('game.lightPanel.settings')).toEqual(before);
  await page.evaluate('game.odd.removeFromParent()');
  await expect.poll(() => field('light').locator('option').count()).toBe(2);
  await page.evaluate('game.lightPanel.dispose(), game.lightPanel.dispose()');
  expect(await page.locator('.gloam-pane').count()).toBe(0);
});

test('presets are kept and blended, and saved settings light a new run of the game the same', async () => {
  const { page, field, type, read } = await openGame();
  await page.click(':text("Sun and sky")');
  await type('sun lux', 100);
  await type('preset name', 'Grief');
  await page.click(':text("Keep as a preset")');
  await field('blend to').selectOption('As opened');
  await type('blend', 0.25);
  expect((await read()).lux).toBeCloseTo(25 + 75, 4);
  const download = page.waitForEvent('download');
  await page.click(':text("Save settings")');

  await page.evaluate('game.lightPanel.dispose()');
  await startGame(page);
  expect((await read()).lux).toBeCloseTo(25, 4);
  const chooser = page.waitForEvent('filechooser');
  await page.click(':text("Load settings")');
  await (await chooser).setFiles(await (await download).path());
  await expect.poll(async () => (await read()).lux).toBeCloseTo(100, 4);
  await page.click(':text("Sun and sky")');
  await field('preset').selectOption('Grief');
  expect((await read()).lux).toBeCloseTo(125, 4);
});
