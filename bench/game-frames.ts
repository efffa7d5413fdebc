// What both games cost in a browser. Every figure is a count, and so is the same with a GPU as without.
import type { Browser } from 'playwright-core';
import { countShadersAndShadeNothing, holdFrames, playWalkthrough, startGame } from '../scripts/by-hand.js';
import { launchChromium } from '../scripts/chromium.js';
import { serveRepository, serveSite } from '../scripts/serve.js';
import { report } from './timing.js';

/** At each tick the toxin's rays, and once a second two frames a tick apart and then a steady one. */
const SAMPLE = `(() => {
  const { renderer, lighting } = running.services.graphics;
  const beat = game.progress.ticks % 60;
  for (const toxin of game.toxins) toxin.update(1 / 60);
  samples.rays.push(game.toxins.reduce((rays, { raysCast }) => rays + raysCast, 0));
  if (beat < 2) frame(0);
  if (beat !== 1) return;
  samples.shadows.push(lighting.stats.shadowViewsDrawn);
  samples.moving.push(renderer.info.render.calls);
  frame(0);
  samples.steady.push(renderer.info.render.calls);
})()`;

const MAX_DOWNLOAD_MEGABYTES = 5;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

async function downloadBytes(browser: Browser, game: string): Promise<number> {
  const site = await serveSite();
  try {
    const page = await browser.newPage();
    const bodies: Promise<Buffer>[] = [];
    page.on('response', (response) => bodies.push(response.body()));
    await holdFrames(page);
    await countShadersAndShadeNothing(page);
    await page.goto(`${site.url}games/${game}/index.html`);
    await page.waitForSelector('text=New game', { timeout: 120_000 });
    return (await Promise.all(bodies)).reduce((bytes, { length }) => bytes + length, 0);
  } finally {
    await site.close();
  }
}

export async function benchGameFrames(game: string, stages: readonly string[], maxDrawCalls: number): Promise<void> {
  const [server, browser] = await Promise.all([serveRepository(), launchChromium()]);
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    await countShadersAndShadeNothing(page);
    await startGame(page, server.url, game);
    const links = await page.evaluate<number>('links');
    for (const stage of stages) {
      await page.evaluate('window.samples = { rays: [], shadows: [], moving: [], steady: [] }');
      await playWalkthrough(page, SAMPLE);
      const { rays, shadows, moving, steady } = await page.evaluate<Record<string, number[]>>('samples');
      const detail = `in motion ${mean(moving).toFixed(0)} calls and ${mean(shadows).toFixed(1)} shadow views (most ${Math.max(...shadows)}); ${mean(rays).toFixed(0)} rays a tick (most ${Math.max(...rays)})`;
      report(`${stage}: most draw calls in a steady frame`, Math.max(...steady), '', detail, { atMost: maxDrawCalls });
    }
    report('Shaders compiled in play', (await page.evaluate<number>('links')) - links, '', '', { atMost: 0 });
    report(
      'First download, from a host that compresses nothing',
      (await downloadBytes(browser, game)) / 1e6,
      ' MB',
      '',
      { atMost: MAX_DOWNLOAD_MEGABYTES },
    );
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
