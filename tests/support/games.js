import { awaitTitle, countShadersAndShadeNothing, holdFrames } from '../../scripts/by-hand.ts';

export const SMALL = { width: 480, height: 270 };

export async function openGame(openPage, game, prepare, options) {
  const page = await openPage(`games/${game}/index.html`, {
    viewport: SMALL,
    allow: /KHR_parallel_shader_compile/,
    ...options,
    async prepare(page) {
      await holdFrames(page);
      await countShadersAndShadeNothing(page);
      await prepare?.(page);
    },
  });
  await awaitTitle(page);
  return page;
}

export async function choose(page, label, mode = 'playing') {
  await page.click(`button:has-text("${label}")`);
  await page.waitForSelector(`body[data-mode=${mode}]`);
}

/** Plays ticks by whatever keys are down, and draws a frame. */
export const ticks = (page, count) => page.evaluate(`for (let i = 0; i < ${count}; i++) running.tick(); frame(0)`);
