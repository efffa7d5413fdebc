// Writes the pictures in docs/images: `npm run screenshots`.

import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { photographBounce } from './bounce-screenshot.js';
import { holdFrames } from './by-hand.js';
import { launchChromium, WEBGPU_CANVAS_FLAGS } from './chromium.js';
import { codeBlocksOf } from './doc-code.js';
import { photographRenderers } from './renderers-screenshot.js';
import type { Shot } from './screenshots-page.js';
import { serveRepository } from './serve.js';

const SHOTS: Record<string, Shot> = {
  'eye-level': { eye: [0, 1.65, 13.3], target: [0.2, 1.5, 0], seconds: 0.6 },
  'from-above': { eye: [3.4, 5.6, 12.5], target: [-0.3, 0, 1.2], seconds: 2.5 },
  'inside-the-fog': { eye: [-3.4, 1.5, -1.2], target: [1.2, 1.2, -9], seconds: 15 },
  'field-and-reach': { eye: [3.4, 5.6, 12.5], target: [-0.3, 0, 1.2], seconds: 2.5, showsHelpers: true },
};

const SLOWLY = { timeout: 120_000 };
const folder = new URL('../docs/images/', import.meta.url);
const [server, browser] = await Promise.all([serveRepository(), launchChromium(process.env, WEBGPU_CANVAS_FLAGS)]);
try {
  await mkdir(folder, { recursive: true });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${server.url}scripts/blank.html`);
  for (const [name, shot] of Object.entries(SHOTS)) {
    const jpeg = await page.evaluate<string>(
      `import('/scripts/screenshots-page.ts').then((page) => page.take(${JSON.stringify(shot)}))`,
    );
    await writeFile(new URL(`${name}.jpg`, folder), Buffer.from(jpeg.split(',')[1], 'base64'));
  }

  const compared = Object.values(SHOTS).filter(({ showsHelpers }) => !showsHelpers);
  const { jpeg, differences } = await photographRenderers(browser, server.url, compared);
  await writeFile(new URL('renderers.jpg', folder), jpeg);
  console.log(
    `The renderers' pictures differ by a mean of ${differences.map((each) => each.toFixed(2)).join(', ')} in 255.`,
  );

  await writeFile(new URL('bounce.jpg', folder), await photographBounce(browser, server.url));

  await page.goto(`${server.url}editor.html`);
  await page.click(':text("Try the sample")', SLOWLY);
  await page.click('.list :text("Searchlight")', SLOWLY);
  await page.mouse.move(600, 330);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(570, 340);
  await page.mouse.up({ button: 'right' });
  await page.keyboard.press('l');
  await page.mouse.move(640, 520);
  await page.waitForSelector('.cursor:visible', SLOWLY);
  await page.waitForSelector('[aria-busy=false]', SLOWLY);
  await page.screenshot({ path: fileURLToPath(new URL('editor.jpg', folder)), quality: 88, ...SLOWLY });

  const tutorial = codeBlocksOf(new URL('../tutorial.md', folder));
  await mkdir('tmp', { recursive: true });
  await writeFile('tmp/tutorial.ts', tutorial.map(({ code }) => code).join(''));
  const tutorialPage = await browser.newPage({ viewport: { width: 1280, height: 600 } });
  await holdFrames(tutorialPage);
  await tutorialPage.goto(`${server.url}scripts/blank.html`);
  await tutorialPage.evaluate("import('/tmp/tutorial.ts').then(() => frame(0.1))");
  await tutorialPage.screenshot({ path: fileURLToPath(new URL('tutorial.jpg', folder)), quality: 88, ...SLOWLY });

  await page.setViewportSize({ width: 1040, height: 585 });
  await page.goto(`${server.url}gpu-check/index.html`);
  await page.click('#run');
  await page.waitForSelector('#checks li:nth-child(12)', SLOWLY);
  await page.evaluate("document.querySelector('main').scrollIntoView()");
  await page.screenshot({ path: fileURLToPath(new URL('gpu-check.jpg', folder)), quality: 88, ...SLOWLY });

  const report = await mkdtemp(join(tmpdir(), 'gloam-review-'));
  execFileSync(process.execPath, ['dist/cli/main.js', 'review', 'examples/pump-hall.glb', '--out', report]);
  await page.setViewportSize({ width: 1000, height: 900 });
  await page.goto(pathToFileURL(join(report, 'index.html')).href);
  await page.locator('#plans').screenshot({ path: fileURLToPath(new URL('review.jpg', folder)), quality: 88 });
  await rm(report, { recursive: true });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
