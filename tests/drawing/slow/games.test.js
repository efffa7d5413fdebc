import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import { CHAMBER_NAMES } from '../../../games/last-shift/rules/progress.ts';
import { REALM_NAMES } from '../../../games/still-water/rules/progress.ts';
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

const IS_DRAWN = 'is drawn in each stage, with no black frame and no NaN or infinite pixel';
const LONG_MILLISECONDS = 900_000;
/** Odd sides put a pixel on the very centre. */
const ODD_VIEWPORT = { width: 321, height: 181 };

/** A stage is slow to load and to play, so each browser has a run of them. A game makes its next stage ready as it plays. */
const stagesOf = (names, firefoxCount) =>
  [...names.keys()].filter((stage) => stage < firefoxCount === (inject('browser') === 'firefox'));

async function openGame(game, problems) {
  const page = await openPage(`games/${game}/index.html`, {
    viewport: ODD_VIEWPORT,
    allow: /KHR_parallel_shader_compile|AudioContext/,
    problems,
    prepare: (page) =>
      Promise.all([holdFrames(page), page.addInitScript(letNaNThrough), page.addInitScript(addVisibleShare)]),
  });
  await awaitTitle(page);
  return page;
}

async function expectDrawn(page, stage, { ticksApart, maxTicks }) {
  await beginStage(page, stage);
  const frames = await page.evaluate(
    `import('./replays/replay.ts').then(({ stageScript }) => (${playStage})(stageScript, ${ticksApart}, ${maxTicks}))`,
  );
  expect(frames.length).toBeGreaterThan(1);
  for (const { name, visible, isRead, notFinite } of frames) {
    expect([isRead, notFinite], name).toEqual([true, 0]);
    expect(visible, name).toBeGreaterThan(0.3);
  }
  expect(await page.evaluate('unguarded')).toBeGreaterThan(0);
}

describe('Last Shift', () => {
  const problems = [];
  let page;
  beforeAll(async () => {
    page = await openGame('last-shift', problems);
  }, LONG_MILLISECONDS);
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(() => page?.close());

  test('keeps its sky behind the walls when the view is exactly diagonal', async () => {
    await page.setViewportSize({ width: 160, height: 90 });
    const [exact, near] = await page.evaluate(() =>
      [0, 1e-4].map((off) => {
        Object.assign(running.game.controls, { yaw: Math.PI / 4 + off, pitch: 0 });
        running.game.draw(0, 1, 'playing');
        return [...canvasBytes()];
      }),
    );
    expect(meanDifference(exact, near)).toBeLessThan(2);
  });

  // Node plays the chambers to their ends.
  test(IS_DRAWN, { timeout: LONG_MILLISECONDS }, async () => {
    await page.setViewportSize(ODD_VIEWPORT);
    for (const stage of stagesOf(CHAMBER_NAMES, 7)) await expectDrawn(page, stage, { ticksApart: 200, maxTicks: 300 });
    expect(await page.evaluate('running.game.isWon')).toBe(false);
  });
});

test(`Still Water ${IS_DRAWN}`, { timeout: LONG_MILLISECONDS }, async () => {
  const page = await openGame('still-water');
  for (const stage of stagesOf(REALM_NAMES, 1)) {
    await expectDrawn(page, stage, { ticksApart: 1000, maxTicks: Infinity });
    expect(await page.evaluate(`running.game.isWon || running.game.progress.stage > ${stage}`)).toBe(true);
  }
});
