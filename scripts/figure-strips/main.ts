// Draws Still Water's figures: `npm run figure-strips [NAME...]`. Each gets a sheet in tmp/figure-strips/, with a strip of frames
// for each move. With no name it draws them all, and their line-up for the docs. That alone is named `line-up`.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { FIGURE_NAMES } from '../../games/still-water/view/characters/figure.js';
import { launchChromium } from '../chromium.js';
import { serveRepository } from '../serve.js';

const SHEETS = [...FIGURE_NAMES, 'line-up'];
const names = process.argv.length > 2 ? process.argv.slice(2) : SHEETS;
const unknown = names.find((name) => !SHEETS.includes(name));
if (unknown) throw new Error(`There is no figure "${unknown}". Choose from: ${SHEETS.join(', ')}.`);

const [server, browser] = await Promise.all([serveRepository(), launchChromium()]);
try {
  const page = await browser.newPage();
  await page.goto(`${server.url}scripts/blank.html`);
  for (const name of names) {
    const url = await page.evaluate<string>(
      `import('./figure-strips/sheets.ts').then(({ drawSheet }) => drawSheet('${name}'))`,
    );
    const path = name === 'line-up' ? 'docs/images/still-water-figures.jpg' : `tmp/figure-strips/${name}.jpg`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, Buffer.from(url.split(',')[1], 'base64'));
    console.log(path);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
