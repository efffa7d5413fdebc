import { expect, inject, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const openPage = useBrowser({ sharesCache: true });
const frontPageOf = (page, root) => page.locator(`${root} a`).evaluate(({ href }) => href);

test.each([
  ['last-shift', 'script', '**/rapier*'],
  ['last-shift', 'level', '**/intake.glb'],
  ['still-water', 'level', '**/grief.glb'],
  ['still-water', 'style sheet', '**/hud.css'],
])('when %s is without a %s, it says so in plain words, and tries again', async (game, _, pattern) => {
  const page = await openPage(`games/${game}/index.html`, {
    allow: /Failed to load resource|cannot be read/,
    async prepare(page) {
      // The other levels are kept waiting, as they are slow to load.
      await page.route('**/*.glb', () => undefined);
      await page.route(pattern, (route) => route.abort());
    },
  });
  expect(await page.innerText('dialog[open] p')).toMatch(/^The game did not finish loading. Check your connection/);
  expect(await frontPageOf(page, 'dialog')).toBe(`${inject('url')}index.html`);
  await page.unroute(pattern);
  await Promise.all([page.waitForRequest(pattern), page.click('text="Try again"')]);
});

test.each([
  ['WebGL2', 'HTMLCanvasElement.prototype.getContext = () => null'],
  ['WebAssembly', 'delete window.WebAssembly'],
])('a page without %s says so, and links to the front page', async (name, script) => {
  const page = await openPage('games/last-shift/index.html', {
    allow: /WebAssembly/,
    prepare: (page) => page.addInitScript(script),
  });
  await page.waitForSelector(`.menus .content:has-text("needs ${name}")`);
  expect(await frontPageOf(page, '.menus')).toBe(`${inject('url')}index.html`);
  expect(await page.isVisible('dialog')).toBe(false);
});
