import { expect, test } from 'vitest';
import { CHAMBER_NAMES } from '../../../games/last-shift/rules/progress.ts';
import { LOGS, PROMPTS, STORIES } from '../../../games/last-shift/view/story/index.ts';
import { LIGHTS_RESTORED } from '../../../games/last-shift/view/story/prompts.ts';
import { awaitTitle, beginStage, playWalkthrough } from '../../../scripts/by-hand.ts';
import { useBrowser } from '../../support/browser.js';
import { checkEnding, checkLayout, checkRetry, checkSaves } from '../../support/game-frame.js';
import { choose, openGame, ticks } from '../../support/games.js';

const HINTS = Object.values(STORIES).flatMap(({ hints }) => hints.flat());

const openPage = useBrowser();
const chamber = (page, path) => page.evaluate(`running.game.campaign.chamber.${path}`);

async function holdKeys(page, codes, count) {
  for (const code of codes) await page.keyboard.down(code);
  await ticks(page, count);
  for (const code of codes) await page.keyboard.up(code);
}

/** Turns to a thing by moving the locked mouse, and clicks. */
async function clickOn(page, mouse, name, prompt) {
  const [left, up] = await page.evaluate((name) => {
    const { level, player } = running.game.campaign.chamber;
    const { x, y, z } = level.scene.getObjectByName(name).getWorldPosition(player.feet.clone()).sub(player.eye);
    return [Math.atan2(-x, -z) - player.look.y, Math.atan2(y, Math.hypot(x, z)) - player.look.x];
  }, name);
  Object.assign(mouse, { x: mouse.x - left / 0.0022, y: mouse.y - up / 0.0022 });
  await page.mouse.move(mouse.x, mouse.y);
  await ticks(page, 20);
  expect(await page.textContent('#action.shown')).toContain(prompt);
  await page.mouse.down();
  await page.mouse.up();
  await ticks(page, 30);
}

test('its first and last chambers are played, with a death, a retry and a lost connection, and compile nothing', async () => {
  const allow = /KHR_parallel_shader_compile|Failed to load resource|cannot be read/;
  const page = await openGame(
    openPage,
    'last-shift',
    (page) => page.route('**/switch-room.glb', (route) => route.abort()),
    { allow },
  );
  const { x, y, width, height } = await page.locator('button:has-text("New game")').boundingBox();
  const mouse = { x: x + width / 2, y: y + height / 2 };
  await choose(page, 'New game');
  await page.mouse.move(mouse.x, mouse.y);
  await ticks(page, 60);
  expect(await page.textContent('#hint.shown')).toContain('WASD');
  const links = await page.evaluate('links');

  await playWalkthrough(page, 'game.campaign.chamber.player.feet.z < -2');
  await ticks(page, 30);
  await clickOn(page, mouse, 'Log notice', 'Click Read the log');
  expect(await page.textContent('#log.shown')).toContain(LOGS.notice[1]);
  const pitch = await chamber(page, 'player.look.x');
  await holdKeys(page, ['ArrowUp'], 20);
  expect(await chamber(page, 'player.look.x')).toBeGreaterThan(pitch + 0.2);
  await checkRetry(page, 'chamber');

  // Out to the side of the second pool.
  await playWalkthrough(page, 'game.campaign.chamber.player.feet.z < -7');
  await page.keyboard.down('KeyA');
  await page.evaluate('for (let i = 0; i < 600 && !running.game.isLost; i++) running.tick(); frame(0)');
  await page.keyboard.up('KeyA');
  expect(await page.textContent('#danger.shown')).toBe('THE DARK TOOK YOU');
  await ticks(page, 100);
  expect(await chamber(page, 'vitals.health')).toBe(100);

  await playWalkthrough(page, 'game.isLoading');
  await ticks(page, 1);
  expect(await page.textContent('#loading.shown')).toContain('Check your connection');
  await page.unroute('**/switch-room.glb');
  await expect.poll(() => page.evaluate('running.tick(), running.game.progress.stage'), { timeout: 90_000 }).toBe(1);

  // Frames that stay slow take the picture from the best to the least.
  const drawn = await page.evaluate(() => {
    const { graphics } = running.services;
    const seen = new Set();
    let detail;
    graphics.quality = 'high';
    for (let i = 0; i < 100; i++) {
      if (graphics.detail !== detail) frame(0);
      ({ detail } = graphics);
      seen.add(`${graphics.lighting.quality} ${graphics.renderer.domElement.height}`);
      graphics.govern(0.1);
    }
    graphics.quality = 'low';
    return [...seen];
  });
  expect(drawn).toEqual(['high 270', 'high 195', 'medium 162', 'low 135']);

  await page.evaluate('document.exitPointerLock()');
  await page.click('text=Settings');
  await page.check('[name=invertsLook]');
  await page.click('text=Back');
  await page.click('text=Controls');
  await page.click('[data-action=jump] button');
  await page.keyboard.press('KeyR');
  expect(await page.textContent('.status')).toBe('R was taken from “Retry”, which now has Space.');
  await page.click('[data-action=jump] button');
  await page.keyboard.press('Space');
  await page.click('[data-action=jump] button.empty');
  await page.mouse.click(5, 5, { button: 'right' });
  await page.keyboard.press('Escape');
  await choose(page, 'Resume');
  await checkLayout(page, {
    '#hint': [...Object.values(PROMPTS), ...HINTS.map((text) => `Hint 1 of 3 · ${text} [hint] tells more.`)],
    '#action': ['[grip] Put the charge in · Searchlight and gate'],
    '#log-count': ['14 of 14 logs found'],
    '#log-heading': Object.values(LOGS).map(([heading]) => heading),
    '#log-text': Object.values(LOGS).map(([, text]) => text),
    '#danger-words': ['THE DARK TOOK YOU'],
  });
  await checkSaves(page, 'last-shift', { chamber: 'intake' });
  expect(await page.evaluate('links')).toBe(links);

  await page.reload();
  await awaitTitle(page);
  expect(await page.evaluate('running.services.settings.invertsLook')).toBe(true);
  expect(await page.evaluate("running.services.input.actions.bindings.controlsOf('jump', 'keyboard')")).toEqual([
    'Space',
    'RightClick',
  ]);
  await choose(page, 'Continue: Switch Room');
  expect(await page.evaluate('running.game.progress')).toMatchObject({ stage: 1, furthest: 1, deaths: 1 });

  await ticks(page, 1);
  const linksAtStart = await page.evaluate('links');
  await beginStage(page, CHAMBER_NAMES.length - 1);
  await page.evaluate('window.calls = []');
  const drawsNowAndThen = `game.campaign.chamber.ticks % 600 === 100 &&
    (frame(0), frame(0), !calls.push(running.services.graphics.renderer.info.render.calls))`;
  await playWalkthrough(page, drawsNowAndThen);
  await page.evaluate('frame(0.1)');
  expect(await page.textContent('.menus nav')).toBe('Skip');
  await page.keyboard.press('Escape');
  await page.evaluate('frame(0.1)');
  expect(await page.textContent('.menus')).toMatch(/Clocked out.*Deaths 0/);
  expect(await page.evaluate('links')).toBe(linksAtStart);
  expect(await page.evaluate('Math.max(...calls)')).toBeLessThanOrEqual(200);
  await checkEnding(page);
});

test('a damaged save is set aside with a message; it pauses on losing focus; backquote opens the light panel', async () => {
  const page = await openGame(openPage, 'last-shift', (page) =>
    page.addInitScript("localStorage['last-shift-save'] = '{\"for'"),
  );
  expect(await page.textContent('.notices')).toContain('Your saved game is damaged');
  const downloads = [];
  page.on('request', (request) => downloads.push(request.url()));
  await choose(page, 'New game');
  expect(await page.evaluate("localStorage['last-shift-save-set-aside-1']")).toBe('{"for');

  // Back from another tab, a few ticks run and the rest are dropped.
  await page.evaluate('frame(0); frame(60)');
  expect(await chamber(page, 'ticks')).toBe(6);
  await page.keyboard.press('Backquote');
  await page.waitForSelector('text=Each light');
  await page.evaluate("frame(0.1); dispatchEvent(new Event('blur')); frame(0.1)");
  expect([await chamber(page, 'ticks'), await page.textContent('.menus h2')]).toEqual([12, 'Paused']);

  // What the panel changes lasts through a retry, unless that would be death at the start.
  await choose(page, 'Resume');
  const lights = "level.scene.getObjectsByProperty('isLight', true)";
  const lit = () => chamber(page, `${lights}.filter(({ visible }) => visible).map(({ name }) => name)`);
  const authored = await lit();
  await chamber(page, "level.scene.getObjectByName('Far lamp').visible = false");
  await page.evaluate('running.game.retry()');
  expect(await lit()).toEqual(authored.filter((name) => name !== 'Far lamp'));
  await chamber(page, `${lights}.forEach((light) => { light.intensity = 0; })`);
  await ticks(page, 300);
  expect([await page.evaluate('running.game.progress.deaths'), await lit()]).toEqual([1, authored]);
  expect(await page.textContent('#hint.shown')).toBe(LIGHTS_RESTORED);
  expect(downloads.filter((url) => !/switch-room.glb$|icon.svg$/.test(url))).toEqual([]);
});
