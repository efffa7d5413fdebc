// Last Shift with no keyboard or mouse. A game is slow to load, so the gamepad takes over the page that the thumbs leave.
import { afterEach, beforeAll, expect, test } from 'vitest';
import { useBrowser } from '../../support/browser.js';
import { expectTidy } from '../../support/game-frame.js';
import { openGame } from '../../support/games.js';
import { holdButton, INSETS, PHONE, plugInPad, pressButtons, thumbsOn } from '../../support/hands.js';

const openPage = useBrowser();
const problems = [];
let [page, thumbs] = [];

beforeAll(async () => {
  const prepare = async (page) => {
    thumbs = await thumbsOn(page);
    await page.addInitScript(plugInPad);
    await page.addInitScript(
      "for (const type of ['keydown', 'pointerlockchange']) document.addEventListener(type, () => console.error(type))",
    );
  };
  page = await openGame(openPage, 'last-shift', prepare, { viewport: PHONE, problems });
  await page.evaluate('running.services.graphics.draw = () => undefined; frame(0)');
  await page.evaluate(`import('./view/story/index.ts').then(({ STORIES }) => {
    STORIES['switch-room'].hints[0] = ['A nudge.', 'A push.', 'The answer.'];
  })`);
}, 300_000);
afterEach(() => expect(problems.splice(0)).toEqual([]));

const inPage = (expression) => page.evaluate(expression);
const heading = () => page.textContent('.menus :is(h1, h2)');
const stored = (name) => inPage(`JSON.parse(localStorage['last-shift-${name}']).value`);
const scrolled = () => inPage("document.querySelector('.menus .content').scrollTop");
const clamp = (value, limit) => Math.min(Math.max(value, -limit), limit);

/** Plays a tenth of a second, and tells how things stand. */
const advance = () =>
  page.evaluate(() => {
    frame(0.1);
    const { player, lamps, exit, level, isWon, vitals } = running.game.campaign.chamber;
    const placeOf = (node) => node?.getWorldPosition(player.feet.clone());
    return {
      feet: player.feet,
      look: { yaw: player.look.y, pitch: player.look.x },
      toLog: placeOf(level.scene.getObjectByName('Log notice'))?.sub(player.eye),
      exit: placeOf(exit.node),
      lit: lamps.filter(({ isOn }) => isOn).map(({ light }) => light.name),
      speed: Math.hypot(player.velocity.x, player.velocity.z),
      health: vitals.health,
      isDone: isWon || running.game.progress.stage > 0,
    };
  });

/** Does `step` until it returns true. */
async function until(step) {
  for (let tenth = 0; tenth < 150; tenth++) {
    const state = await advance();
    expect(state.health).toBeGreaterThan(0);
    if (await step(state)) return;
  }
  throw new Error(`Nothing came of ${step}`);
}

async function awaitChamber(name) {
  await expect
    .poll(() => inPage('frame(0.02), !running.game.isLoading && running.game.levelName'), { timeout: 120_000 })
    .toBe(name);
}

/** @param hands `walk(right, back, runs)`, `turn(right, down)` toward an error in radians, and `grip()`. */
async function finishIntake(hands) {
  const turnTo = (goalIn) =>
    until(async (state) => {
      const [yaw, pitch] = goalIn(state);
      const error = [state.look.yaw - yaw, state.look.pitch - pitch];
      const isThere = Math.hypot(...error) < 0.04;
      await hands.turn(...(isThere ? [0, 0] : error));
      return isThere;
    });
  let fastest = 0;
  const walkTo = (goalIn, runs = false) =>
    until(async (state) => {
      const { feet, speed, isDone } = state;
      const [x, z] = [goalIn(state).x - feet.x, goalIn(state).z - feet.z];
      const metres = Math.hypot(x, z);
      const isThere = metres < 0.5 || isDone;
      fastest = Math.max(fastest, speed);
      await hands.walk(...(isThere ? [0, 0, false] : [x / metres, z / metres, runs]));
      return isThere;
    });
  const along = (z) => () => ({ x: 0, z });
  const awaitFreshLight = async (name) => {
    await until(({ lit }) => !lit.includes(name));
    await until(({ lit }) => lit.includes(name));
  };

  await walkTo(along(-3));
  await turnTo(({ toLog: { x, y, z } }) => [Math.atan2(-x, -z), Math.atan2(y, Math.hypot(x, z))]);
  await advance();
  const prompt = await page.textContent('#action.shown');
  await hands.grip();
  await advance();
  expect(await inPage('running.game.progress.logs')).toEqual(['notice']);
  await turnTo(() => [0, 0]);
  await walkTo(along(-10.6));
  await awaitFreshLight('Failing lamp 1');
  await walkTo(along(-17.8));
  expect(fastest).toBeCloseTo(3.3, 1);
  await awaitFreshLight('Failing lamp 2');
  await walkTo(along(-29.3), true);
  expect(fastest).toBeCloseTo(5.2, 1);
  await walkTo(({ exit }) => exit);
  await until(({ isDone }) => isDone);
  await awaitChamber('Switch Room');
  return prompt;
}

test('with only touch, on a phone, the menus are worked and a chamber is finished', async () => {
  const tap = (label) => thumbs.tap(`.menus button:has-text("${label}")`);
  const choose = async (label, next) => {
    await tap(label);
    await page.waitForSelector(next ? `.menus :is(h1, h2):text-is("${next}")` : 'body[data-mode=playing]');
  };
  await choose('Settings', 'Settings');
  await thumbs.tap('[name=volumePercent]', 0.03);
  await thumbs.swipe([330, 300], [0, -240]);
  await expect.poll(scrolled).toBeGreaterThan(100);
  // The first tap may only stop the list from coasting.
  await expect
    .poll(() => thumbs.tap('[name=darkTimePercent]', 0.97).then(() => stored('settings')), { timeout: 10_000 })
    .toMatchObject({ volumePercent: 0, darkTimePercent: 300 });
  await choose('Back', 'Last Shift');

  await choose('Controls', 'Controls');
  await thumbs.tap('[data-action=grip] button');
  await thumbs.tap('[data-control=TouchHigh]');
  expect(await page.textContent('.status')).toBe('High button was taken from “Jump”, which now has Big button.');
  await choose('Back', 'Last Shift');
  await choose('New game');
  await advance();
  expect(await inPage('running.game.campaign.darkTimeScale')).toBe(3);
  for (const button of await page.locator('.touch-button:visible').all()) {
    const { x, y, width, height } = await button.boundingBox();
    expect(x + width).toBeLessThan(PHONE.width - INSETS.right);
    expect(y + height).toBeLessThan(PHONE.height - INSETS.bottom);
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await expectTidy(page, '#hud, .touch');

  let isWalking = false;
  const prompt = await finishIntake({
    async walk(right, back, runs) {
      const pixels = runs ? 75 : 50;
      if (!isWalking) await thumbs.put(1, 160, 260);
      isWalking = right !== 0 || back !== 0;
      await (isWalking ? thumbs.put(1, 160 + pixels * right, 260 + pixels * back) : thumbs.lift(1));
    },
    turn: (right, down) => thumbs.swipe([540, 190], [clamp(180 * right, 150), clamp(180 * down, 150)]),
    grip: () => thumbs.tap('[data-control=TouchHigh]'),
  });
  expect(prompt).toBe('Grip Read the log');

  await thumbs.tap('[data-control=TouchTop]');
  await advance();
  expect(await page.textContent('#hint.shown')).toBe('Hint 1 of 3 · A nudge. Hint tells more.');
  await thumbs.tap('[data-control=TouchPause]');
  expect(await heading()).toBe('Paused');
  await expectTidy(page, '.menus');
  await choose('Quit', 'Quit');
  await page.waitForSelector('.menus nav:not(:has([aria-disabled]))');
  await choose('Quit', 'Last Shift');
  expect(await stored('save')).toMatchObject({ chamber: 'switch-room', deaths: 0 });
});

test('with only a gamepad, the menus are worked and a chamber is finished, and unplugging it pauses', async () => {
  const press = (...names) => pressButtons(page, ...names);
  const focused = () =>
    inPage("(document.activeElement.closest('.setting, .bindings .row') ?? document.activeElement).textContent");
  const goTo = async (label) => {
    for (let step = 0; step < 30 && !(await focused()).includes(label); step++) await press('Down');
    expect(await focused()).toContain(label);
  };
  const choose = async (label) => {
    await goTo(label);
    await press('A');
  };
  await choose('Settings');
  await goTo('Time in the dark');
  // Held, it repeats.
  await holdButton(page, 'Left', true);
  await inPage('for (let i = 0; i < 20; i++) frame(0.1)');
  await holdButton(page, 'Left', false);
  await choose('Reduce motion');
  expect(await stored('settings')).toMatchObject({ darkTimePercent: 100, reducesMotion: true });
  await press('B');

  // The menus keep A, though Jump gives it up.
  await choose('Controls');
  await choose('Use the Grip');
  await press('Menu');
  expect(await focused()).toBe('Use the GripRTX');
  await press('A', 'A');
  expect(await page.textContent('.status')).toBe('A was taken from “Jump”, which now has RT.');
  expect((await stored('bindings')).gamepad).toEqual({ grip: ['PadSouth', 'PadWest'], jump: ['PadRightTrigger'] });
  await press('B');

  await choose('Chambers');
  await choose('Air Intake');
  await awaitChamber('Air Intake');
  const [before, after] = [await advance(), await advance()];
  expect([after.feet.z, after.look]).toEqual([before.feet.z, before.look]);
  const tilt = (first, values) => inPage(`pad.axes.splice(${first}, 2, ${values})`);
  const prompt = await finishIntake({
    async walk(right, back, runs) {
      await inPage(`pad.buttons[6].value = ${Number(runs)}`);
      await tilt(0, [right, back]);
    },
    turn(right, down) {
      const radians = Math.hypot(right, down);
      return tilt(
        2,
        [right, down].map((part) => radians && (part / radians) * Math.min(1, 0.4 + 2 * radians)),
      );
    },
    grip: () => press('A'),
  });
  expect(prompt).toBe('A Read the log');

  await press('Menu');
  await choose('Hints');
  await press('A');
  expect(await page.locator('.hints li').allTextContents()).toEqual(['A nudge.', 'A push.']);
  await press('B');
  await choose('Logs');
  await inPage("document.querySelector('details p').append(' and so on'.repeat(200))");
  await press('Down', 'Down', 'Down');
  expect([await focused(), (await scrolled()) > 100]).toEqual([expect.stringContaining('notice to all hands'), true]);
  await press('B', 'B');
  expect(await inPage('running.mode')).toBe('playing');

  await inPage('pad.connected = false; frame(0.02)');
  expect([await heading(), await page.textContent('.notices')]).toEqual([
    'Paused',
    'The gamepad has been disconnected.',
  ]);
  await inPage('pad.connected = true');
  await choose('Chambers');
  await choose('Air Intake');
  await page.waitForSelector('.menus nav:not(:has([aria-disabled]))');
  await choose('Go there');
  expect(await stored('save')).toMatchObject({ chamber: 'intake', furthest: 'switch-room', logs: ['notice'] });
});
