// A game is slow to load, so these share a page, and each device takes it over from the last.
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import {
  BOON_WORDS,
  BOSS_NAMES,
  GUARD_WORDS,
  HINTS,
  OWN_LESSONS,
  SKILL_WORDS,
  VERSES,
} from '../../../games/still-water/view/story.ts';
import { awaitTitle, playWalkthrough } from '../../../scripts/by-hand.ts';
import { useBrowser } from '../../support/browser.js';
import {
  checkEnding,
  checkLayout,
  checkRetry,
  checkSaves,
  checkSettings,
  expectTidy,
} from '../../support/game-frame.js';
import { choose, openGame, SMALL, ticks } from '../../support/games.js';
import { PHONE, plugInPad, pressButtons, thumbsOn } from '../../support/hands.js';

const LESSONS = [
  ...Object.values({ ...HINTS, ...OWN_LESSONS }),
  ...Object.values({ ...GUARD_WORDS, ...SKILL_WORDS }).map(({ lesson }) => lesson),
];
const longest = (texts) => texts.toSorted((a, b) => b.length - a.length)[0];

const openPage = useBrowser();
const problems = [];
let page;

beforeAll(async () => {
  page = await openGame(openPage, 'still-water', (page) => page.addInitScript(plugInPad), {
    viewport: PHONE,
    problems,
  });
  await page.evaluate(
    `import('/tests/browser/in-page/still-water-coach.js').then((coach) => { window.coach = coach; })`,
  );
  page.setDefaultTimeout(15_000);
  await page.evaluate('running.services.graphics.draw = () => undefined; frame(0)');
}, 300_000);
beforeEach(() => page.evaluate("localStorage.removeItem('still-water-save'); running.toTitle()"));
afterEach(() => expect(problems.splice(0)).toEqual([]));

const realm = (expression) =>
  page.evaluate(`(({ monk, enemies, ground, fight, way }) => ${expression})(running.game.campaign.realm)`);
const begin = (progress) =>
  page.evaluate(`import('./rules/progress.ts').then(({ NEW_GAME }) =>
    running.game.begin({ ...NEW_GAME, ...${JSON.stringify(progress)} }))`);
const pointAt = async (expression) => page.mouse.move(...(await realm(`coach.pixelOf(${expression})`)));

async function press(count, button = 'left') {
  await page.mouse.down({ button });
  await ticks(page, count);
  await page.mouse.up({ button });
}

/** Takes advice ten times a second of play, until something holds. */
async function follow(advice, act, until, maxSeconds) {
  for (let tenth = 0; tenth < 10 * maxSeconds; tenth++) {
    await page.evaluate('frame(0.1)');
    const next = await realm(`${until} ? null : coach.${advice}`);
    await act(next ?? {});
    if (!next) return;
  }
  throw new Error(`${until} did not come true in ${maxSeconds} s.`);
}

/** Lets the realm's name go by. */
async function awaitCards() {
  await ticks(page, 210);
  await page.waitForSelector('.offering');
}

/** From the first shrine. @param act Does what the coach advises, with one device. */
async function takeBoonAndWinFight(device, act) {
  await page.evaluate(`window.devices = new Set([running.services.input.actions.device]);
    running.services.input.actions.onDeviceChange(() => devices.add(running.services.input.actions.device))`);
  const boon = await realm('way.offerings[0].boon');
  const isIdle = () => realm("monk.action === 'idle'");
  // A second strike would put the boon back.
  await follow(
    'adviseOffering(0)',
    async (next) => act((await isIdle()) ? next : {}),
    `way.journey.choice === '${boon}'`,
    10,
  );
  expect(await page.textContent('.offering.chosen b')).toBe(BOON_WORDS[boon].name);
  await follow('adviseFight()', act, 'way.journey.glades === 1', 240);
  expect(await page.evaluate("JSON.parse(localStorage['still-water-save']).value")).toMatchObject({
    glades: 1,
    boons: [boon],
  });
  expect(await page.locator(`.dial [data-icon=${boon}]:visible`).count()).toBe(1);
  expect(await page.evaluate('[...devices]')).toEqual([device]);
}

test('with only the mouse and keys, a boon is taken and a fight is won', async () => {
  await choose(page, 'New game');
  await awaitCards();
  expect(await page.textContent('#hint.shown')).toContain('the ground to walk');
  await page.click('.offering >> nth=2');
  await ticks(page, 90);
  expect(await realm('way.journey.choice')).toBe(await realm('way.offerings[2].boon'));

  const held = new Set();
  await takeBoonAndWinFight('keyboard', async ({ tilt: [x, z] = [0, 0], pixel, isOnTheWay }) => {
    for (const [key, push] of Object.entries({ KeyW: -z, KeyA: -x, KeyS: z, KeyD: x })) {
      const isDown = Boolean(isOnTheWay) && push > 0.38;
      if (isDown !== held.has(key)) await page.keyboard[isDown ? 'down' : 'up'](key);
      held[isDown ? 'add' : 'delete'](key);
    }
    if (pixel && !isOnTheWay) await page.mouse.click(...pixel);
  });
});

test('with only a gamepad, a boon is taken and a fight is won', async () => {
  await pressButtons(page, 'A');
  expect(await page.evaluate('running.mode')).toBe('playing');
  await awaitCards();
  expect(await page.innerText('#skills')).toBe('X');
  await takeBoonAndWinFight('gamepad', ({ tilt = [0, 0], strikes }) =>
    page.evaluate(
      `pad.axes.splice(0, 2, ${tilt}); pad.buttons[2].value = Number(${Boolean(strikes)} && !pad.buttons[2].value)`,
    ),
  );
});

test('with only touch, a boon is taken and a fight is won', async () => {
  const thumbs = await thumbsOn(page);
  await page.evaluate('running.services.settings.fillsScreen = false');
  await thumbs.tap('.menus button:has-text("New game")');
  await page.waitForSelector('body[data-mode=playing]');
  await awaitCards();
  await thumbs.tap('.offering >> nth=2');
  await ticks(page, 90);
  expect(await realm('way.journey.choice')).toBe(await realm('way.offerings[2].boon'));

  const staff = await page.locator('[data-control=TouchBig]:visible').boundingBox();
  await thumbs.put(1, 160, 280);
  await takeBoonAndWinFight('touch', async ({ tilt: [x, z] = [0, 0], strikes }) => {
    await thumbs.put(1, 160 + 50 * x, 280 + 50 * z);
    if (!strikes) return;
    await thumbs.put(2, staff.x + staff.width / 2, staff.y + staff.height / 2);
    await thumbs.lift(2);
  });
  await thumbs.lift(1);
});

test.each(['touch', 'keyboard'])('the HUD says what is so, and fits every screen, for %s', async (device) => {
  await choose(page, 'New game');
  await page.evaluate(`running.services.input.actions.device = '${device}'`);
  await begin({ stage: 2, glades: 2, boons: ['wheel', 'heron', 'spark', 'pond'], keepsakes: ['anger', 'fear'] });
  await awaitCards();
  expect(await page.locator('.offering .replaces').count()).toBe(3);
  await realm('way.offerings[1].strike()');
  await ticks(page, 1);
  await expectTidy(page, '#hud, .touch', async () => {
    const words = { verse: longest(Object.values(VERSES)), hint: longest(LESSONS) };
    await page.evaluate(`running.services.graphics.camera.aspect = innerWidth / innerHeight;
      running.game.cameraRig.step(running.game.campaign.realm, Infinity, false, true);
      running.services.graphics.camera.updateProjectionMatrix();
      running.tick();
      Object.assign(running.game.tutorial, ${JSON.stringify(words)});
      frame(0);
      for (const animation of document.getAnimations()) animation.finish();
      frame(0)`);
    const [, head] = await realm('coach.pixelOf(monk.position, 2)');
    const { y, height } = await page.locator('#offerings .cards').boundingBox();
    expect(y + height).toBeLessThan(head);
  });

  await begin({ stage: 0, glades: 2 });
  await playWalkthrough(page, 'game.campaign.realm.enemies[0]?.heat < 0.9 && !game.campaign.realm.enemies[0].isLit');
  await page.evaluate('frame(0); for (const animation of document.getAnimations()) animation.finish()');
  expect(await page.locator('#heat-word:visible').textContent()).toBe('Cooling');
  await checkLayout(page, {});

  await begin({ stage: 3, wave: 2, boons: ['wheel', 'heron', 'spark', 'pond'] });
  await playWalkthrough(page, 'game.campaign.realm.enemies[0]?.health === 5');
  await realm('{ for (let i = 0; i < 70; i++) running.game.tick({ click: true, target: enemies[0].id }); frame(0); }');
  expect(await page.locator('.glance').allTextContents()).toEqual([GUARD_WORDS.unmet.word]);
  expect([await page.textContent('#boss-name'), await page.textContent('.parries')]).toEqual([
    BOSS_NAMES.youth,
    '3 of 8 parried',
  ]);
  expect(await page.locator('#boss-tally .past').count()).toBe(2);
  await realm('monk.cooldownTicks.palm = 1');
  await page.evaluate('frame(0)');
  expect(await page.locator('.waiting:visible').count()).toBe(1);
  await ticks(page, 12);
  expect(await page.locator('.waiting:visible').count()).toBe(0);
  // The shrine's cards fade by the clock, and the ticks since have taken next to none of it.
  await page.evaluate('for (const animation of document.getAnimations()) animation.finish()');
  await checkLayout(page, { '#hint': LESSONS, '#boss-name': Object.values(BOSS_NAMES) });
});

test('it is played by mouse from the title to the ending, with a reload, and compiles nothing', {
  timeout: 600_000,
}, async () => {
  await choose(page, 'New game');
  await awaitCards();
  await page.evaluate('window.corner = coach.placeRoundACorner()');
  await pointAt('corner');
  await press(1);
  await ticks(page, 300);
  expect(await realm('monk.position.distanceTo(corner)')).toBeLessThan(0.4);

  await playWalkthrough(page, 'game.campaign.realm.enemies[0]?.risen === 1');
  await page.evaluate('window.demon = running.game.campaign.realm.enemies[0]');
  await ticks(page, 1);
  await pointAt('demon.position.clone().setY(demon.position.y + 0.8)');
  await ticks(page, 1);
  expect(await page.evaluate('running.game.characters.byFighter.get(demon).outline.visible')).toBe(true);
  await playWalkthrough(page, 'demon.health < demon.fullHealth');
  await ticks(page, 1);
  await pointAt('demon.position.clone().setY(demon.position.y + 0.8)');
  // One press, held, strikes more than once.
  const health = await page.evaluate('demon.health');
  await press(180);
  expect(await page.evaluate('demon.health')).toBeLessThanOrEqual(health - 20);
  await checkRetry(page, 'realm');

  await begin({ stage: 2 });
  await playWalkthrough(page, 'game.campaign.realm.monk.focus > 20');
  await pointAt('enemies[0].position.clone()');
  await press(20, 'right');
  expect(await realm('enemies[0].knockback.length()')).toBeGreaterThan(1);
  await page.keyboard.press('Space');
  await ticks(page, 5);
  expect(await realm('monk.action')).toBe('rush');
  await page.keyboard.down('KeyE');
  await ticks(page, 40);
  expect(await realm('monk.action')).toBe('still');
  await page.keyboard.up('KeyE');

  const towardSun = "running.game.view.root.getObjectByName('Sun').getWorldDirection(monk.position.clone())";
  const authoredSun = await realm(towardSun);
  const authoredExposure = await page.evaluate('running.services.graphics.renderer.toneMappingExposure');
  await page.keyboard.press('Backquote');
  const heading = page.locator('.tp-lblv:has(.tp-lblv_l:text-matches("^heading")) input').first();
  await heading.fill('90');
  await heading.press('Enter');
  // From the east, and as high as it was, it shines toward −X.
  const x = expect.closeTo(Math.hypot(authoredSun.x, authoredSun.z), 2);
  expect(await realm(towardSun)).toMatchObject({ x, z: expect.closeTo(0, 3) });
  await page.keyboard.press('Backquote');
  await page.evaluate('running.services.graphics.renderer.toneMappingExposure = 0.02; running.game.retry()');
  expect(await page.evaluate('running.services.graphics.renderer.toneMappingExposure')).toBe(0.02);
  await playWalkthrough(page, 'game.progress.glades === 1');
  await checkSaves(page, 'still-water');
  expect(await realm(towardSun)).toMatchObject(authoredSun);
  expect(await page.evaluate('running.services.graphics.renderer.toneMappingExposure')).toBe(authoredExposure);

  await page.setViewportSize(SMALL);
  await page.reload({ timeout: 120_000 });
  await awaitTitle(page);
  await checkSettings(page, 'still-water');
  await choose(page, 'Continue: Grief');
  expect(await realm('[running.game.progress.glades, ...monk.skills]')).toEqual([1, 'dash', 'palm', 'stillness']);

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
