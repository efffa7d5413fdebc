import { expect, inject, test } from 'vitest';
import { CHAMBER_NAMES } from '../../../games/last-shift/rules/progress.ts';
import { awaitTitle, beginStage, holdFrames } from '../../../scripts/by-hand.ts';
import { useBrowser } from '../../support/browser.js';
import { addVisibleShare, letNaNThrough, meanDifference } from '../../support/pictures.js';

const openPage = useBrowser();

/** In the page: plays the present stage, and draws it now and then, at each quality in turn. */
function playStage(stageScript, ticksApart, maxTicks) {
  const { game, services } = running;
  const { graphics } = services;
  const { stage } = game.progress;
  const frames = [];
  let ticks = 0;
  for (const input of stageScript(game.campaign)) {
    if (ticks > maxTicks) break;
    game.tick(input);
    if (ticks++ % ticksApart !== 90 || game.progress.stage !== stage) continue;
    graphics.quality = ['low', 'medium', 'high'][(stage + frames.length) % 3];
    for (const toxin of game.toxins) toxin.settle();
    game.draw(0.02, 1, 'playing');
    const visible = visibleShare();
    const { inputBuffer } = graphics.composer;
    const halves = new Uint16Array(inputBuffer.width * inputBuffer.height * 4);
    graphics.renderer.readRenderTargetPixels(inputBuffer, 0, 0, inputBuffer.width, inputBuffer.height, halves);
    frames.push({
      name: `${game.levelName}, tick ${ticks}, ${graphics.lighting.quality}`,
      visible,
      isRead: halves.some((half) => half > 0),
      notFinite: halves.filter((half) => (half & 0x7c00) === 0x7c00).length,
    });
  }
  return frames;
}

// With bounced light a chamber is slow to load and to play. So the two browsers take them in turn, and Node plays them to their ends.
const CHAMBERS = [...CHAMBER_NAMES.keys()].filter((stage) => stage % 2 === Number(inject('browser') === 'firefox'));

test.each([
  { game: 'last-shift', stages: CHAMBERS, ticksApart: 200, maxTicks: 300 },
  { game: 'still-water', stages: [0, 1, 2, 3], ticksApart: 1000, maxTicks: Infinity },
])(
  '$game is drawn in each stage, with no black frame and no NaN or infinite pixel',
  { timeout: 900_000 },
  async ({ game, stages, ticksApart, maxTicks }) => {
    const page = await openPage(`games/${game}/index.html`, {
      // Odd sides put a pixel on the very centre.
      viewport: { width: 321, height: 181 },
      allow: /KHR_parallel_shader_compile|AudioContext/,
      prepare: (page) =>
        Promise.all([holdFrames(page), page.addInitScript(letNaNThrough), page.addInitScript(addVisibleShare)]),
    });
    await awaitTitle(page);
    for (const stage of stages) {
      if (maxTicks < Infinity) await beginStage(page, stage);
      const frames = await page.evaluate(
        `import('./replays/replay.ts').then(({ stageScript }) => (${playStage})(stageScript, ${ticksApart}, ${maxTicks}))`,
      );
      expect(frames.length).toBeGreaterThan(1);
      for (const { name, visible, isRead, notFinite } of frames) {
        expect([isRead, notFinite], name).toEqual([true, 0]);
        expect(visible, name).toBeGreaterThan(0.3);
      }
    }
    expect(await page.evaluate('[running.game.isWon, unguarded > 0]')).toEqual([maxTicks === Infinity, true]);
  },
);

test("Last Shift's sky stays behind the walls when the view is exactly diagonal", async () => {
  const page = await openPage('games/last-shift/index.html', {
    viewport: { width: 160, height: 90 },
    allow: /KHR_parallel_shader_compile|AudioContext/,
    prepare: (page) => Promise.all([holdFrames(page), page.addInitScript(addVisibleShare)]),
  });
  await awaitTitle(page);
  const [exact, near] = await page.evaluate(() =>
    [0, 1e-4].map((off) => {
      Object.assign(running.game.controls, { yaw: Math.PI / 4 + off, pitch: 0 });
      running.game.draw(0, 1, 'playing');
      return [...canvasBytes()];
    }),
  );
  expect(meanDifference(exact, near)).toBeLessThan(2);
});
