import { expect, test } from 'vitest';
import { BOSS_NAMES, GLANCES, HINTS, SKILL_WORDS, VERSES } from '../../../games/still-water/view/story.ts';
import { awaitTitle, playWalkthrough } from '../../../scripts/by-hand.ts';
import { useBrowser } from '../../support/browser.js';
import { checkEnding, checkLayout, checkRetry, checkSaves, checkSettings } from '../../support/game-frame.js';
import { choose, openGame, SMALL, ticks } from '../../support/games.js';

const LESSONS = [...Object.values({ ...HINTS, ...GLANCES }), ...Object.values(SKILL_WORDS).map(({ lesson }) => lesson)];

const openPage = useBrowser();
const realm = (page, expression) =>
  page.evaluate(`(({ monk, enemies, ground, fight }) => ${expression})(running.game.campaign.realm)`);

/** Moves the mouse to where a place is drawn. */
async function pointAt(page, expression) {
  const { x, y } = await realm(page, `(${expression}).project(running.services.graphics.camera)`);
  await page.mouse.move(((x + 1) * SMALL.width) / 2, ((1 - y) * SMALL.height) / 2);
}

async function press(page, count, button = 'left') {
  await page.mouse.down({ button });
  await ticks(page, count);
  await page.mouse.up({ button });
}

test('it is played by mouse from the title to the ending, with a reload, and compiles nothing', async () => {
  const page = await openGame(openPage, 'still-water');
  await choose(page, 'New game');
  await ticks(page, 150);
  expect(await page.textContent('#hint.shown')).toContain('the ground to walk');

  // Behind the shrine, whose roof takes no clicks.
  const behind = 'monk.position.clone().set(-3.6, 0, -3.5)';
  expect(await realm(page, `ground.isClear(monk.position, ${behind})`)).toBe(false);
  await pointAt(page, behind);
  await press(page, 1);
  await ticks(page, 120);
  expect(await realm(page, `monk.position.distanceTo(${behind})`)).toBeLessThan(0.4);

  await playWalkthrough(page, 'game.campaign.realm.enemies[0]?.risen === 1');
  await page.evaluate('window.demon = running.game.campaign.realm.enemies[0]');
  await ticks(page, 1);
  await pointAt(page, 'demon.position.clone().setY(0.8)');
  await ticks(page, 1);
  expect(await page.evaluate('running.game.characters.byFighter.get(demon).outline.visible')).toBe(true);
  await press(page, 480);
  expect(await page.evaluate('demon.isDown')).toBe(true);
  await checkRetry(page, 'realm');
  await playWalkthrough(page);
  await playWalkthrough(page);

  await playWalkthrough(page, 'game.campaign.realm.monk.focus > 20');
  await pointAt(page, 'enemies[0].position.clone()');
  await press(page, 20, 'right');
  expect(await realm(page, 'enemies[0].knockback.length()')).toBeGreaterThan(1);
  await page.keyboard.press('Space');
  await ticks(page, 5);
  expect(await realm(page, 'monk.action')).toBe('rush');
  await page.keyboard.down('KeyE');
  await ticks(page, 40);
  expect(await realm(page, 'monk.action')).toBe('still');
  await page.keyboard.up('KeyE');

  const towardSun = "running.game.view.root.getObjectByName('Sun').getWorldDirection(monk.position.clone())";
  const authoredSun = await realm(page, towardSun);
  const authoredExposure = await page.evaluate('running.services.graphics.renderer.toneMappingExposure');
  await page.keyboard.press('Backquote');
  const heading = page.locator('.tp-lblv:has(.tp-lblv_l:text-matches("^heading")) input').first();
  await heading.fill('90');
  await heading.press('Enter');
  // From the east, 58° up, it shines toward −X.
  expect(await realm(page, towardSun)).toMatchObject({ x: expect.closeTo(0.53, 2), z: expect.closeTo(0, 3) });
  await page.keyboard.press('Backquote');
  await page.evaluate('running.services.graphics.renderer.toneMappingExposure = 0.02; running.game.retry()');
  expect(await page.evaluate('running.services.graphics.renderer.toneMappingExposure')).toBe(0.02);
  await playWalkthrough(page, 'game.progress.glades === 1');
  await checkLayout(page, {
    '#hint': LESSONS,
    '#verse': Object.values(VERSES),
    '#boss-name': Object.values(BOSS_NAMES),
  });
  await checkSaves(page, 'still-water');
  expect(await realm(page, towardSun)).toMatchObject(authoredSun);
  expect(await page.evaluate('running.services.graphics.renderer.toneMappingExposure')).toBe(authoredExposure);

  await page.reload();
  await awaitTitle(page);
  await checkSettings(page, 'still-water');
  await choose(page, 'Continue: Grief');
  expect(await realm(page, '[running.game.progress.glades, ...monk.skills]')).toEqual([1, 'dash', 'palm', 'stillness']);

  const links = await page.evaluate('links');
  await page.evaluate('window.calls = []; running.game.begin({ ...running.game.progress, stage: 0, glades: 1 })');
  const drawsNowAndThen = `game.progress.ticks % 200 === 0 &&
    (frame(0), !calls.push(running.services.graphics.renderer.info.render.calls))`;
  for (let left = 4; left > 0; left--) await playWalkthrough(page, drawsNowAndThen);
  await page.evaluate('frame(0.1)');
  expect(await page.textContent('.menus h2')).toBe('Morning');
  expect(await page.evaluate('links')).toBe(links);
  expect(await page.evaluate('Math.max(...calls)')).toBeLessThanOrEqual(150);
  await checkEnding(page);
});
