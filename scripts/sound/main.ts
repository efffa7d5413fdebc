// Renders a game's sound offline and measures it: `npm run sound -- GAME`. See docs/sound.md.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Argument, program } from 'commander';
import { launchChromium } from '../chromium.js';
import { serveRepository } from '../serve.js';
import type { Heard } from './bearings.js';
import type { GameName, Request, Row } from './page.js';
import { bedOf, faultsIn, levelsTable, maskingTable, table } from './report.js';

async function render(request: Request, folder: string): Promise<{ rows: Row[]; directions: Heard[] }> {
  const server = await serveRepository();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.exposeFunction('saveBase64', async (path: string, data: string) => {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), data, 'base64');
    });
    await page.goto(`${server.url}scripts/blank.html`, { timeout: 180_000 });
    const call = <Result>(file: string, expression: string): Promise<Result> =>
      page.evaluate(`import('/scripts/sound/${file}.ts').then((module) => module.${expression})`);
    const hasDirections = new RegExp(request.only ?? '').test('directions');
    return {
      rows: await call('page', `listenAndSave(${JSON.stringify(request)})`),
      directions: hasDirections ? await call(`${request.game}-directions`, 'hearDangers()') : [],
    };
  } finally {
    await browser.close();
    await server.close();
  }
}

function directionsTable(directions: readonly Heard[]): string {
  return table(
    ['Danger', 'On the left: L − R dB', 'On the right: L − R dB', 'Ahead: L − R dB', 'Treble ahead − behind dB'],
    directions.map(({ name, balanceDecibels: { left, right, ahead }, dullingDecibels }) => [
      name,
      left,
      right,
      ahead,
      dullingDecibels,
    ]),
  );
}

await program
  .name('sound')
  .addArgument(new Argument('<game>').choices(['last-shift', 'still-water']))
  .option('--only <pattern>', 'the takes whose KIND/NAME fits this, such as "cue/(draw|place)" or "directions"')
  .option('--stage <name>', 'the chamber that the minute of play starts in, or the one realm that is played')
  .option('--out <folder>', 'where to write', 'tmp/sound')
  .action(async (game: GameName, { only, stage, out }) => {
    const folder = join(out, game);
    const { rows, directions } = await render({ game, only, stage }, folder);
    if (rows.length + directions.length === 0) program.error(`No take fits "${only}".`);
    const bed = bedOf(rows);
    const faults = faultsIn(rows);
    const sections = [
      rows.length > 0 && levelsTable(rows),
      bed && maskingTable(rows, bed),
      directions.length > 0 && directionsTable(directions),
      faults.map((fault) => `- ${fault}`).join('\n') || 'No faults.',
    ];
    const report = `${sections.filter(Boolean).join('\n\n')}\n`;
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'report.md'), report);
    console.log(`${report}\nThe WAVs, spectrograms and this report are in ${folder}.`);
    process.exitCode = Number(faults.length > 0);
  })
  .parseAsync();
