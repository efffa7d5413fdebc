import { expect, test } from 'vitest';
import { HINTS, LIGHTS_RESTORED, LOGS } from '../../../games/last-shift/view/story.ts';
import { awaitTitle, playWalkthrough } from '../../../scripts/by-hand.ts';
import { useBrowser } from '../../support/browser.js';
import { checkEnding, checkLayout, checkRetry, checkSaves } from '../../support/game-frame.js';
import { choose, openGame, ticks } from '../../support/games.js';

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
    const { x, y, z } = level.scene.getObjectByName(name).position.clone().sub(player.eye);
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

test('it is played from the title to the ending, with a death, a retry and a reload, and compiles nothing', async () => {
  const page = await openGame(openPage, 'last-shift');
  const mouse = {};
  const start = async (label) => {
    const { x, y, width, height } = await page.locator(`button:has-text("${label}")`).boundingBox();
    Object.assign(mouse, { x: x + width / 2, y: y + height / 2 });
    await choose(page, label);
    await page.mouse.move(mouse.x, mouse.y);
  };
  await start('New game');
  await ticks(page, 60);
  expect(await page.textContent('#hint.shown')).toContain('WASD');
  await playWalkthrough(page);

  await ticks(page, 80);
  await holdKeys(page, ['KeyW'], 85);
  await clickOn(page, mouse, 'Spare socket', 'Draw the charge');
  await clickOn(page, mouse, 'Gate socket', 'Put the charge in');
  expect(await chamber(page, "doors.find(({ node }) => node.name === 'Gate').openness")).toBe(1);
  await checkRetry(page, 'chamber');
  expect(await chamber(page, 'circuit.sockets.map(({ isOn }) => isOn).slice(0, 2)')).toEqual([true, false]);
  await playWalkthrough(page);

  await ticks(page, 80);
  await holdKeys(page, ['KeyW', 'ShiftLeft'], 170);
  expect(await page.textContent('#danger.shown')).toBe('THE DARK TOOK YOU');
  await ticks(page, 90);
  expect(await chamber(page, 'vitals.health')).toBe(100);
  await playWalkthrough(page);

  await ticks(page, 80);
  await holdKeys(page, ['KeyW'], 110);
  await clickOn(page, mouse, 'Crate 1', 'Lift the crate');
  const before = await chamber(page, 'loads[0].node.position.x');
  await holdKeys(page, ['KeyS'], 50);
  expect(await chamber(page, 'loads[0].node.position.x')).toBeGreaterThan(before + 1);

  await page.evaluate('document.exitPointerLock()');
  await page.click('text=Settings');
  await page.check('[name=invertsLook]');
  await page.reload();
  await awaitTitle(page);
  expect(await page.evaluate('running.services.settings.invertsLook')).toBe(true);
  await start('Continue: Weighbridge');
  expect(await page.evaluate('running.game.progress')).toMatchObject({ stage: 3, deaths: 1, logs: { length: 4 } });

  const links = await page.evaluate('links');
  await page.evaluate('window.calls = []');
  const drawsNowAndThen = `game.campaign.chamber.ticks % 120 === 100 &&
    (frame(0), frame(0), !calls.push(running.services.graphics.renderer.info.render.calls))`;
  for (let left = 6; left > 0; left--) await playWalkthrough(page, drawsNowAndThen);
  await page.evaluate('frame(0.1)');
  expect(await page.textContent('.menus')).toMatch(/Clocked out.*Deaths 1/);
  expect(await page.evaluate('links')).toBe(links);
  expect(await page.evaluate('Math.max(...calls)')).toBeLessThanOrEqual(150);
  await checkEnding(page);

  await choose(page, 'Continue');
  await ticks(page, 1);
  await page.evaluate('frame(0)');
  await checkLayout(page, {
    '#hint': Object.values(HINTS),
    '#action': ['[LeftClick] Put the charge in · Searchlight and gate'],
    '#log-count': ['14 of 14 logs found'],
    '#log-heading': Object.values(LOGS).map(([heading]) => heading),
    '#log-text': Object.values(LOGS).map(([, text]) => text),
    '#danger-words': ['THE DARK TOOK YOU'],
  });
  await checkSaves(page, 'last-shift');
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
  expect(downloads).toEqual([]);
});
