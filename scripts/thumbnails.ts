// Writes the front page's pictures of the examples: `npx tsx scripts/thumbnails.ts`, with names to make only those.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { launchChromium, WEBGPU_CANVAS_FLAGS } from './chromium.js';
import { serveRepository } from './serve.js';

const SIZE = { width: 480, height: 270 };
const MAX_BYTES = 30_000;

/** The best JPEG of the page that is small enough. */
async function photograph(page: Page): Promise<Buffer> {
  for (let quality = 88; quality > 0; quality -= 8) {
    const jpeg = await page.screenshot({ type: 'jpeg', quality, scale: 'css' });
    if (jpeg.length < MAX_BYTES) return jpeg;
  }
  throw new Error(`No picture of ${page.url()} fits in ${MAX_BYTES} bytes.`);
}

const examples = new URL('../examples/', import.meta.url);
const known = (await readdir(examples)).flatMap((file) => (file.endsWith('.html') ? file.slice(0, -5) : []));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no example "${unknown}". There are: ${known.join(', ')}.`);

const [server, browser] = await Promise.all([serveRepository(), launchChromium(process.env, WEBGPU_CANVAS_FLAGS)]);
try {
  await mkdir(new URL('thumbnails/', examples), { recursive: true });
  for (const name of names) {
    const page = await browser.newPage({ viewport: SIZE });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.setDefaultTimeout(120_000);
    await page.goto(`${server.url}examples/${name}.html`);
    await page.addStyleTag({ content: 'body > header, body > aside { display: none } .gloam-floating { zoom: 0.5 }' });
    // A page may still be waiting for its renderer.
    await page.evaluate(`import('./${name}.ts').then(() => {})`);
    await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
    const jpeg = await photograph(page);
    if (errors.length > 0) throw errors[0];
    await writeFile(new URL(`thumbnails/${name}.jpg`, examples), jpeg);
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
