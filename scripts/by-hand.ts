// Runs a game's page a frame at a time, as software drawing is too slow to play it live.
import type { Page } from 'playwright-core';

/** Call it before the page loads. Frames then come only from `frame(seconds)` in the page. */
export async function holdFrames(page: Page): Promise<void> {
  await page.addInitScript(`{
    let [waiting, now] = [[], 0];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.frame = (seconds) => {
      now += seconds * 1000;
      for (const callback of waiting.splice(0)) callback(now);
    };
  }`);
}

/** Waits for the title, and puts the game's `Frame` in `window.running`. */
export async function awaitTitle(page: Page): Promise<void> {
  await page.evaluate(`import('./main.ts').then(async ({ launched }) => { window.running = await launched; })`);
}
