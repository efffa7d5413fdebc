// Runs a game's page a frame at a time, as software drawing is too slow to play it live.
import type { Page } from 'playwright-core';

/**
 * Call it before the page loads. Frames then come only from `frame(seconds)` in the page. Its sound is held too, as that
 * would be mixed in real time, on a core that the frames need.
 */
export async function holdFrames(page: Page): Promise<void> {
  await page.addInitScript(`{
    const waiting = new Map();
    let [now, lastId] = [0, 0];
    window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.frame = (seconds) => {
      now += seconds * 1000;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    };
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        this.suspend().catch(() => undefined);
      }
      async resume() {}
    };
  }`);
}

/** Call it before the page loads. The count is `window.links`. Software would spend minutes on pixels that nobody looks at. */
export async function countShadersAndShadeNothing(page: Page): Promise<void> {
  await page.addInitScript(`{
    const { prototype } = WebGL2RenderingContext;
    const { linkProgram } = prototype;
    window.links = 0;
    prototype.linkProgram = function (program) {
      links++;
      this.enable(this.RASTERIZER_DISCARD);
      linkProgram.call(this, program);
    };
  }`);
}

/** Waits for the title, and puts the game's `Frame` in `window.running`. */
export async function awaitTitle(page: Page): Promise<void> {
  await page.evaluate(`import('./main.ts').then(async ({ launched }) => { window.running = await launched; })`);
}

/** Opens a game and starts it anew. */
export async function startGame(page: Page, url: string, game: string): Promise<void> {
  page.setDefaultTimeout(180_000);
  await holdFrames(page);
  await page.goto(`${url}games/${game}/index.html`);
  await awaitTitle(page);
  await page.click('text=New game');
  await page.waitForSelector('[data-mode=playing]');
}

/** Starts a game's stage afresh, once it has loaded. */
export async function beginStage(page: Page, stage: number): Promise<void> {
  await page.evaluate(`import('./rules/progress.ts').then(async ({ NEW_GAME }) => {
    await running.game.library?.load(${stage});
    running.game.begin({ ...NEW_GAME, stage: ${stage} });
  })`);
}

/** Plays the walkthrough of the stage that the game is in, to its end or until an expression holds in the page. */
export async function playWalkthrough(page: Page, until = 'false'): Promise<void> {
  await page.evaluate(`import('./replays/replay.ts').then(async ({ stageScript }) => {
    const { game } = running;
    for (const input of stageScript(game.campaign)) {
      running.tick(() => game.tick(input));
      if (${until}) break;
      if (game.isLoading) await game.library.load(game.progress.stage + 1);
    }
  })`);
}
