// What both games' frames must do. Each check runs in a page that its game's test has opened, as a game is slow to load.
import { expect } from 'vitest';
import { choose, ticks } from './games.js';

const SCREENS = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

const heading = (page) => page.textContent('.menus :is(h1, h2)');
const focused = (page) => page.evaluate('document.activeElement.textContent');
const click = (page, label) => page.click(`.menus button:has-text("${label}")`);
const pause = (page) => page.keyboard.press('KeyP');
const stored = (page, key) => page.evaluate((key) => JSON.parse(localStorage[key]).value, key);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function centreOf(page, label) {
  const { x, y, width, height } = await page.locator(`.menus button:has-text("${label}")`).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A frame shares the page's storage as another tab does, and the page hears of its writes in the same way. */
function writeInAnotherTab(page, key, value) {
  return page.evaluate(
    ([key, value]) =>
      new Promise((resolve) => {
        const { version = 1 } = JSON.parse(localStorage[key] ?? '{}');
        const frame = document.head.appendChild(document.createElement('iframe'));
        addEventListener('storage', () => resolve(frame.remove()), { once: true });
        frame.contentWindow.localStorage[key] = JSON.stringify({ format: key, version, value });
      }),
    [key, value],
  );
}

/** In play. It ends with a retry. @param attempt What the campaign calls one try. */
export async function checkRetry(page, attempt) {
  await page.evaluate(`window.attempt = running.game.campaign.${attempt}`);
  const isSameTry = async (tickCount, ...keys) => {
    await press(page, ...keys);
    await page.evaluate(`for (let i = 0; i < ${tickCount}; i++) running.tick()`);
    return page.evaluate(`attempt === running.game.campaign.${attempt}`);
  };
  expect([await isSameTry(1, 'Enter'), await isSameTry(1, 'KeyR'), await isSameTry(1, 'KeyR')]).toEqual([
    true,
    true,
    true,
  ]);
  expect(await page.textContent('#retry.shown')).toContain('Enter to retry');
  await page.keyboard.down('KeyR');
  expect([await isSameTry(190), await isSameTry(1, 'Enter')]).toEqual([true, true]);
  await page.keyboard.up('KeyR');
  expect(await isSameTry(1, 'KeyR', 'Enter')).toBe(false);
}

/**
 * In play, with a save past the start. It ends at the title, with the same save.
 * @param firstStage How a save names it.
 */
export async function checkSaves(page, game, firstStage = { stage: 0 }) {
  const key = `${game}-save`;
  await pause(page);
  const save = await stored(page, key);
  const anew = { ...save, ...firstStage, ticks: 0 };
  const progress = await page.evaluate('running.game.progress');

  // Two clicks, quick or slow, or any number of Enters, lose nothing.
  const fumble = async (label, screen) => {
    const place = await centreOf(page, label);
    await page.mouse.dblclick(...place);
    expect(await heading(page)).not.toBe(screen);
    await page.waitForSelector('.menus nav:not(:has([aria-disabled]))');
    await page.mouse.click(...place);
    // That click may have met the way back.
    if ((await heading(page)) !== screen) await press(page, 'Escape');
    await page.focus(`.menus button:has-text("${label}")`);
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await heading(page)).not.toBe(screen);
    await press(page, 'Enter');
    expect([await heading(page), await stored(page, key)]).toEqual([screen, save]);
    expect(await focused(page)).toBe(label);
  };
  await fumble('Retry', 'Paused');

  await writeInAnotherTab(page, key, anew);
  await click(page, 'Resume');
  await page.waitForSelector('text=Another tab has saved');
  await press(page, 'Enter', 'Space');
  await page.evaluate("dispatchEvent(new Event('pagehide'))");
  expect([await heading(page), await stored(page, key)]).toEqual(['Two games', anew]);
  await click(page, 'Keep this game');
  await choose(page, 'Replace it');
  expect(await stored(page, key)).toEqual(save);

  await writeInAnotherTab(page, key, anew);
  await pause(page);
  await choose(page, 'Go to the saved game', 'title');
  expect(await page.evaluate('running.game.progress')).toEqual({ ...progress, stage: 0, ticks: 0 });
  expect(await focused(page)).toMatch(/^Continue/);
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await writeInAnotherTab(page, key, save);
  expect([await page.evaluate('running.game.progress'), await focused(page)]).toEqual([progress, 'Settings']);
  await fumble('New game', await heading(page));
  await expectTidy(page, '.menus');
}

/** At the title. */
export async function checkSettings(page, game) {
  const key = `${game}-settings`;
  const before = await page.evaluate('running.services.settings');
  await page.mouse.dblclick(...(await centreOf(page, 'Settings')));
  const visited = [];
  for (let stop = 0; stop < 8; stop++) {
    await press(page, 'ArrowDown');
    visited.push(await page.evaluate('document.activeElement.name || document.activeElement.textContent'));
  }
  expect(visited).toEqual([
    'volumePercent',
    'musicPercent',
    'quality',
    'holdsFrameRate',
    'reducesFlashing',
    'reducesMotion',
    'isGentle',
    'Back',
  ]);
  expect(await page.evaluate('running.services.settings')).toEqual(before);

  await writeInAnotherTab(page, key, { ...before, volumePercent: 15, quality: 'medium' });
  expect(await page.inputValue('[name=volumePercent]')).toBe('15');
  await page.press('[name=quality]', 'ArrowLeft');
  expect(await stored(page, key)).toEqual({ ...before, volumePercent: 15, quality: 'low' });
  await press(page, 'Escape');
}

/** At the ending. It leaves for the title. */
export async function checkEnding(page) {
  const seek = (seconds) =>
    page.evaluate((seconds) => {
      for (const animation of document.querySelector('.menus').getAnimations({ subtree: true }))
        Object.assign(animation, { currentTime: 1000 * seconds }).pause();
    }, seconds);
  await page.waitForSelector('.menus nav:not(:has([aria-disabled]))', { state: 'attached' });
  const { x, y } = await page.evaluate("document.querySelector('.menus button').getBoundingClientRect().toJSON()");
  await seek(5);
  await press(page, 'ArrowDown', 'Enter');
  for (const seconds of [5, 12.1]) {
    await seek(seconds);
    await page.mouse.click(x + 9, y + 9);
  }
  expect(await page.evaluate('running.mode')).toBe('ending');
  await seek(15);
  await expectTidy(page, '.menus');
  await choose(page, 'Back to the title', 'title');
}

/** Runs in the page: whatever is shown that runs off the screen, scrolls sideways or covers something else. */
function findClutter(root) {
  const parts = `:is(${root}) :is(.caption, .skill, .offering, #card, #boss, #vitals, #log, #danger, #sight, .touch-button, h1, h2, .content, section > nav > *)`;
  const shown = [...document.querySelectorAll(parts)].filter((part) =>
    part.checkVisibility({ visibilityProperty: true }),
  );
  const nameOf = (part) => `${part.id || part.textContent.slice(0, 20)} at ${innerWidth} × ${innerHeight}`;
  return shown.flatMap((part, i) => {
    const a = part.getBoundingClientRect();
    const isCut =
      a.left < 0 ||
      a.top < 0 ||
      a.right > innerWidth ||
      a.bottom > innerHeight ||
      (part.scrollWidth > part.clientWidth + 1 && !part.matches('.touch-button'));
    const covered = shown.slice(0, i).filter((other) => {
      const b = other.getBoundingClientRect();
      return (
        Math.min(a.right, b.right) > Math.max(a.left, b.left) && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top)
      );
    });
    return [
      ...(isCut ? [`${nameOf(part)} is cut off`] : []),
      ...covered.map((other) => `${nameOf(part)} covers ${nameOf(other)}`),
    ];
  });
}

export async function expectTidy(page, root, afterResize) {
  const before = page.viewportSize();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await afterResize?.();
    expect(await page.evaluate(findClutter, root)).toEqual([]);
  }
  await page.setViewportSize(before);
}

/**
 * In play, where it ends too. The HUD is held with all of its parts at their longest at once, and then each menu.
 * @param texts All that each part of the HUD may say, by its selector.
 */
export async function checkLayout(page, texts) {
  await press(page, 'KeyR');
  await ticks(page, 1);
  await page.evaluate((texts) => {
    for (const [selector, all] of Object.entries(texts)) {
      const [longest] = all.toSorted((a, b) => b.length - a.length);
      document.querySelector(selector).replaceChildren(running.services.input.prompts.spell(longest));
    }
  }, texts);
  await expectTidy(page, '#hud');
  if ('#log-text' in texts) {
    await page.evaluate("document.querySelector('#log').classList.add('shown')");
    await expectTidy(page, '#hud');
  }

  await pause(page);
  await expectTidy(page, '.menus');
  for (const label of (await page.locator('.menus button').allTextContents()).slice(1)) {
    await click(page, label);
    await expectTidy(page, '.menus');
    await press(page, 'Escape');
    expect(await focused(page)).toBe(label);
  }
  await choose(page, 'Resume');
  await pause(page);
  expect(await focused(page)).toBe('Resume');
  await choose(page, 'Resume');
}
