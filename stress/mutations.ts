// Seeded damage to the project's own files. Each reader must load what it is given, or refuse it in words.
//   tsx stress/mutations.ts [ROUNDS] [FIRST_SEED]
import assert from 'node:assert/strict';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Light, Vector3 } from 'three';
import type { GenericSchema } from 'valibot';
import * as lastShift from '../games/last-shift/rules/progress.js';
import { Store } from '../games/shared/frame/store.js';
import { type Random, seededRandom } from '../games/shared/random.js';
import * as stillWater from '../games/still-water/rules/progress.js';
import { InputError } from '../src/cli/input-error.js';
import { readPointsFile } from '../src/cli/points-file.js';
import { LightMeter, PaintStroke } from '../src/index.js';
import { closeGlb, isGlb, openContainer } from '../src/level/container.js';
import { EditKeeper } from '../src/level/edits/edit-keeper.js';
import { editsFromText, saveWithEdits } from '../src/level/edits/edits-file.js';
import {
  applyLightSettings,
  type Level,
  LevelError,
  lightSettingsOf,
  loadLevel,
  saveLevel,
} from '../src/level/node.js';
import { Palette } from '../src/level/palette.js';
import { newThing } from '../src/level/things.js';
import { readEarlierReview } from '../src/review/comparison.js';
import { pageOf } from '../src/review/page/page.js';
import { jsonOfReport, reportOf, summaryOf } from '../src/review/report.js';
import { reviewSteps } from '../src/review/review.js';

const MOST_SECONDS = 20;
const MOST_MEGABYTES = 1024;
/** A refusal that only passes on a crash inside three's loader tells an artist nothing. */
const CRASH_WORDS = /Cannot (?:read|set) prop|is not (?:a constructor|a function|iterable)|call stack/;
const THIS_FILE = fileURLToPath(import.meta.url);
const ROOT = join(THIS_FILE, '../..');
/** A small level with every part of glTF that Gloam reads, so that a mutation often lands on a rare one. */
const ONE_OF_EACH = readFileSync(join(ROOT, 'tests/level/one-of-each.gltf'));

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const pick = <Item>(random: Random, items: readonly Item[]): Item => items[Math.floor(random(0, items.length))];

/** `undefined` drops the value. */
export const JUNK: readonly unknown[] = [undefined, null, -1, 0, 1, 0.5, 1e300, 'x', '', [], {}, [null], true];
/** As JSON text, since `JSON.stringify` cannot write them all. */
const HUGE = [
  ...['65536', '50000000', '4294967296', '100000000000000000000', '-1e38', '1e999', '1e-320'],
  `"${'x'.repeat(1e6)}"`,
  `[${'0,'.repeat(2e5)}0]`,
  `${'['.repeat(1e5)}${']'.repeat(1e5)}`,
];

interface Mutant {
  readonly bytes: Uint8Array;
  readonly change: string;
}

function flipBytes(original: Uint8Array, random: Random): Mutant {
  const bytes = Uint8Array.from(original);
  const places = Array.from({ length: pick(random, [1, 1, 2, 8]) }, () => Math.floor(random(0, bytes.length)));
  for (const at of places) bytes[at] ^= 1 << random(0, 8);
  return { bytes, change: `a bit flipped at ${places.join(', ')}` };
}

function cutBytes(bytes: Uint8Array, random: Random): Mutant {
  const from = Math.floor(random(0, bytes.length));
  const to = pick(random, [from + 1, from + 4, from + 40, bytes.length]);
  return { bytes: Buffer.concat([bytes.subarray(0, from), bytes.subarray(to)]), change: `bytes ${from} to ${to} cut` };
}

/** It goes down by one key at a time, so that a list of a thousand accessors is hit no more than the one scene. */
function replaceValue(bytes: Uint8Array, random: Random): Mutant {
  const { json, binary } = openContainer('', bytes);
  const keys: string[] = [];
  let [holder, value] = [{} as Record<string, unknown>, json];
  while (value instanceof Object && Object.keys(value).length > 0 && (keys.length === 0 || random() < 0.85)) {
    holder = value as Record<string, unknown>;
    keys.push(pick(random, Object.keys(holder)));
    value = holder[keys[keys.length - 1]];
  }
  const nearMisses = typeof value === 'number' ? [value + 1, value - 1, value * 2, -value] : [[value], [value, value]];
  const junk: string | undefined =
    random() < 0.3 ? pick(random, HUGE) : JSON.stringify(pick(random, [...JUNK, ...nearMisses]));
  holder[keys[keys.length - 1]] = junk && '<junk>';
  const text = JSON.stringify(json).replace('"<junk>"', () => junk as string);
  return {
    bytes: isGlb(bytes) ? closeGlb(text, binary) : Buffer.from(text),
    change: `${keys.join('.')} ${junk ? `set to ${junk.slice(0, 24)}` : 'dropped'}`,
  };
}

function replaceCell(bytes: Uint8Array, random: Random): Mutant {
  const cells = textOf(bytes).split(/(?<=[,;\n])|(?=[,;\n])/);
  const [at, junk] = [Math.floor(random(0, cells.length)), pick(random, [...HUGE, '', '"', 'NaN', '1,5', '\n', 'x'])];
  return { bytes: Buffer.from(cells.with(at, junk).join('')), change: `cell ${at} set to ${junk.slice(0, 24)}` };
}

interface Reader {
  /** By name. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** Default `replaceValue`. */
  readonly replace?: typeof replaceValue;
  /** Throws a `LevelError` or an `InputError` to refuse. */
  read(bytes: Uint8Array): unknown;
}

const load = (bytes: Uint8Array): Promise<Level> => loadLevel(bytes, { onWarning() {}, loadsUnusedMaterials: true });

function requireReadings(level: Level): void {
  const meter = new LightMeter(level.scene, { onWarning() {} });
  for (const point of [new Vector3(), new Vector3(2, 1, -2)])
    assert(meter.lux(point) >= 0, `it reads ${meter.lux(point)} lx`);
}

/** It must give readings, and what it is saved as must load. */
async function putToUse(level: Level): Promise<void> {
  requireReadings(level);
  await assert.doesNotReject(load(await saveLevel(level)));
}

/** Loads a level, moves or removes some of it so that a save has work to do, and puts it to use. */
export async function readLevel(bytes: Uint8Array): Promise<void> {
  const level = await load(bytes);
  requireReadings(level);
  level.scene.children[1]?.removeFromParent();
  level.scene.children[0]?.translateX(1);
  await putToUse(level);
}

function levelsReader(): Reader {
  const folders = ['examples', 'games/last-shift/levels', 'games/still-water/levels'];
  const paths = folders.flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`));
  const levels = paths.filter((path) => path.endsWith('.glb')).sort();
  return { files: Object.fromEntries(levels.map((path) => [path, readFileSync(join(ROOT, path))])), read: readLevel };
}

async function editsReader(): Promise<Reader> {
  const level = await load(ONE_OF_EACH);
  const palette = new Palette(level);
  const keeper = new EditKeeper(level, palette);
  const image = JSON.parse(textOf(ONE_OF_EACH)).images[0].uri.split(',')[1];
  await palette.addLayer('Moss', { color: Buffer.from(image, 'base64') });
  palette.choose('Earth', { layers: ['Wood', 'Glass', 'Moss'], tiling: [1, 2, 4], invert: false, heightBlend: 0.3 });
  new PaintStroke(palette.meshesOf('Earth'), { layer: 2, radiusMetres: 3 }).to(new Vector3(4, 0, 4));
  Object.assign(level.scene.getObjectByName('Lamp') as Light, { intensity: 400, name: 'Bulb' }).translateX(1);
  level.scene.getObjectByName('Spot')?.removeFromParent();
  level.scene.add(newThing('rect', { name: 'Strip' }), newThing('toxin', { name: 'Pit' }));
  level.scene.userData.gloam.safeLux = 25;
  const saved = await saveWithEdits(level, keeper.record());
  return {
    files: { 'edits.json': Buffer.from(saved.edits) },
    async read(bytes) {
      const edits = await editsFromText('edits.json', textOf(bytes));
      for (const exportedOrSaved of [ONE_OF_EACH, saved.level]) {
        const level = await load(exportedOrSaved);
        const keeper = new EditKeeper(level, new Palette(level));
        await keeper.putBack(edits);
        const again = await saveWithEdits(level, keeper.record());
        await assert.doesNotReject(editsFromText('the saved edits', again.edits));
        await putToUse(level);
      }
    },
  };
}

async function lightSettingsReader(): Promise<Reader> {
  const settings = lightSettingsOf((await load(ONE_OF_EACH)).scene, { toneMappingExposure: 1 });
  return {
    files: { 'lights.json': Buffer.from(JSON.stringify(settings)) },
    async read(bytes) {
      const level = await load(ONE_OF_EACH);
      applyLightSettings(level.scene, textOf(bytes), { toneMappingExposure: 1 });
      await putToUse(level);
    },
  };
}

async function reviewReader(): Promise<Reader> {
  const steps = reviewSteps(await load(ONE_OF_EACH), { cellMetres: 0.5, onWarning() {} });
  let step = steps.next();
  while (!step.done) step = steps.next();
  const reviewed = step.value;
  // The rest of the file is not read, so damage there would try nothing.
  const { format, version, level, safeLux, cellMetres, figures, findings, storeys } = JSON.parse(
    jsonOfReport(reportOf(reviewed)),
  );
  const earlier = { format, version, level, safeLux, cellMetres, figures, findings, storeys };
  return {
    files: { 'review.json': Buffer.from(JSON.stringify(earlier)) },
    read(bytes) {
      const report = reportOf(reviewed, {}, readEarlierReview('review.json', textOf(bytes)));
      // The plans take most of a page's time, and show only what the comparison has made of the file.
      for (const text of [summaryOf(report).join(), jsonOfReport(report), pageOf({ ...report, plans: [] })])
        assert.doesNotMatch(text, /\bNaN\b|\bundefined\b/);
    },
  };
}

function pointsReader(folder: string): Reader {
  return {
    files: {
      'commas.csv': Buffer.from('id,x,y,z,nx,ny,nz\ndoor,1.5,0,-2,0,1,0\n"pump, east",12,0.25,3e1,,,\n'),
      'semicolons.csv': Buffer.from('\ufeffSurvey\r\nX (m);Y (m);Z (m);note\r\n1,5;0;2,25;é\r\n-3;1;4;\r\n'),
    },
    replace: replaceCell,
    async read(bytes) {
      writeFileSync(join(folder, 'points.csv'), bytes);
      for (const { position, normal = [] } of await readPointsFile(join(folder, 'points.csv'), () => {}))
        assert([...position, ...normal].every(Number.isFinite));
    },
  };
}

function savesReader(schema: GenericSchema<unknown, object>, value: object): Reader {
  return {
    files: { save: Buffer.from(JSON.stringify({ format: 'save', version: 1, value })) },
    read(bytes) {
      const items = new Map([['save', textOf(bytes)]]);
      const storage = {
        getItem: (key: string) => items.get(key) ?? null,
        setItem: (key: string, text: string) => void items.set(key, text),
        removeItem: (key: string) => void items.delete(key),
      };
      const told: string[] = [];
      const store = new Store('save', 'saved game', schema, told.push.bind(told), () => storage);
      if (store.read()) return;
      assert.deepEqual([told.length, [...items.values()]], [1, [textOf(bytes)]], 'it was not set aside');
      throw new InputError(told[0]);
    },
  };
}

/** Each is given a folder to write in. */
const READERS = {
  '.glb levels': levelsReader,
  '.gltf level': () => ({ files: { 'one-of-each.gltf': ONE_OF_EACH }, read: readLevel }),
  edits: editsReader,
  'light settings': lightSettingsReader,
  'review.json': reviewReader,
  'points tables': pointsReader,
  'Last Shift saves': () => savesReader(lastShift.PROGRESS_SCHEMA, { ...lastShift.NEW_GAME, logs: ['notice'] }),
  'Still Water saves': () => savesReader(stillWater.PROGRESS_SCHEMA, stillWater.NEW_GAME),
} satisfies Record<string, (folder: string) => Reader | Promise<Reader>>;

type ReaderName = keyof typeof READERS;

interface Outcome {
  readonly result: 'loaded' | 'refused' | 'failed';
  readonly detail?: string;
  /** The most that the process has held so far. */
  readonly megabytes: number;
}

async function outcomeOf({ files, replace = replaceValue, read }: Reader, seed: number): Promise<Outcome> {
  const random = seededRandom(seed);
  const name = pick(random, Object.keys(files));
  const { bytes, change } = pick(random, [flipBytes, cutBytes, replace, replace, replace, replace])(
    files[name],
    random,
  );
  let [result, detail]: [Outcome['result'], string] = ['loaded', `${name}, ${change}`];
  try {
    await read(bytes);
  } catch (error) {
    const isClear = error instanceof InputError || (error instanceof LevelError && !CRASH_WORDS.test(error.message));
    result = isClear ? 'refused' : 'failed';
    detail += `: ${String((error as Error).stack ?? error).slice(0, 600)}`;
  }
  return { result, detail, megabytes: process.resourceUsage().maxRSS / 1024 };
}

/** The cases run in a process of their own, which can be stopped if one hangs and replaced if one brings it down. */
async function serveCases(folder: string): Promise<void> {
  const readers = new Map<string, Reader>();
  for (const [name, make] of Object.entries(READERS)) readers.set(name, await make(folder));
  process.on('message', async ([name, seed]: [ReaderName, number]) =>
    process.send?.(await outcomeOf(readers.get(name) as Reader, seed)),
  );
  process.send?.('ready');
}

async function replyOf(child: ChildProcess, mostSeconds: number): Promise<Outcome> {
  const done = new AbortController();
  const timer = setTimeout(() => child.kill('SIGKILL'), mostSeconds * 1000);
  try {
    return await Promise.race([
      once(child, 'message', done).then(([reply]) => reply),
      once(child, 'exit', done).then(() => ({
        result: 'failed',
        detail: child.killed ? `it took over ${mostSeconds} s` : 'it crashed',
        megabytes: 0,
      })),
    ]);
  } finally {
    clearTimeout(timer);
    done.abort();
  }
}

export interface Tally {
  loaded: number;
  refused: number;
  failed: number;
  slowestMs: number;
}

export interface StressReport {
  readonly tallies: Record<string, Tally>;
  /** Each names its reader and its seed. */
  readonly failures: string[];
  mostMegabytes: number;
}

/** A round is one seed, and gives each reader one case. */
export async function stressReaders(rounds: number, firstSeed = 1): Promise<StressReport> {
  const folder = mkdtempSync(join(tmpdir(), 'gloam-stress-'));
  const report: StressReport = { tallies: {}, failures: [], mostMegabytes: 0 };
  let child: ChildProcess | undefined;
  try {
    for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
      for (const name of Object.keys(READERS)) {
        if (!child?.connected || child.killed) {
          const execArgv = ['--import', 'tsx', `--max-old-space-size=${MOST_MEGABYTES}`];
          child = fork(THIS_FILE, ['--serve', folder], {
            cwd: ROOT,
            execArgv,
            stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
          });
          assert.equal(await replyOf(child, 3 * MOST_SECONDS), 'ready');
        }
        const start = performance.now();
        child.send([name, seed]);
        const { result, detail, megabytes } = await replyOf(child, MOST_SECONDS);
        const isTooLarge = megabytes > MOST_MEGABYTES;
        if (isTooLarge) child.kill();
        if (isTooLarge || result === 'failed')
          report.failures.push(`${name}, seed ${seed}${isTooLarge ? `, ${Math.round(megabytes)} MB` : ''}: ${detail}`);
        report.tallies[name] ??= { loaded: 0, refused: 0, failed: 0, slowestMs: 0 };
        const tally = report.tallies[name];
        tally[isTooLarge ? 'failed' : result]++;
        tally.slowestMs = Math.max(tally.slowestMs, Math.round(performance.now() - start));
        report.mostMegabytes = Math.max(report.mostMegabytes, Math.round(megabytes));
      }
    }
    return report;
  } finally {
    child?.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === THIS_FILE) {
  const [first = '500', second = '1'] = process.argv.slice(2);
  if (first === '--serve') await serveCases(second);
  else {
    assert(/^[1-9]\d* \d+$/.test(`${first} ${second}`), 'Usage: tsx stress/mutations.ts [ROUNDS] [FIRST_SEED]');
    const { tallies, failures, mostMegabytes } = await stressReaders(Number(first), Number(second));
    for (const failure of failures) console.log(failure);
    console.table(tallies);
    console.log(`Most memory: ${mostMegabytes} MB. Failures: ${failures.length}.`);
    process.exitCode = failures.length > 0 ? 1 : 0;
  }
}
