// Every reader of a file that users store, with sound files for it to read.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Light, Vector3 } from 'three';
import * as lastShift from '../games/last-shift/rules/progress.js';
import type { StoredSchema } from '../games/shared/progress.js';
import { Store } from '../games/shared/shell/store.js';
import * as stillWater from '../games/still-water/rules/progress.js';
import { InputError } from '../src/cli/input-error.js';
import { openPointsFile } from '../src/cli/points-file.js';
import { LightMeter, PaintStroke } from '../src/index.js';
import { EditKeeper } from '../src/level/edits/edit-keeper.js';
import { editsFromText, saveWithEdits } from '../src/level/edits/edits-file.js';
import { newEntity } from '../src/level/entities.js';
import { applyLightSettings, type Level, lightSettingsOf, loadLevel, saveLevel } from '../src/level/node.js';
import { Palette } from '../src/level/palette.js';
import { readEarlierReview } from '../src/review/comparison.js';
import { pageOf } from '../src/review/page/page.js';
import { jsonOfReport, reportOf, summaryOf } from '../src/review/report.js';
import { reviewSteps } from '../src/review/review.js';
import { replaceCell, type replaceValue, textOf } from './damage.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** A small level with every part of glTF that Gloam reads, so that a mutation often lands on a rare one. */
const ONE_OF_EACH = readFileSync(join(ROOT, 'tests/level/one-of-each.gltf'));

export interface Reader {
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
  level.scene.add(newEntity('rect', { name: 'Strip' }), newEntity('toxin', { name: 'Pit' }));
  level.scene.userData.gloam.safeLux = 25;
  const saved = await saveWithEdits(level, keeper.record());
  return {
    files: { 'edits.json': Buffer.from(saved.edits) },
    async read(bytes) {
      const edits = await editsFromText('edits.json', textOf(bytes));
      for (const exportedOrSaved of [ONE_OF_EACH, saved.level]) {
        const level = await load(exportedOrSaved);
        const keeper = new EditKeeper(level, new Palette(level));
        await keeper.reapply(edits);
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
      for (const { position, normal = [] } of await openPointsFile(join(folder, 'points.csv')))
        assert([...position, ...normal].every(Number.isFinite));
    },
  };
}

function savesReader<Value>(schema: StoredSchema<Value>, value: Value): Reader {
  const stored =
    'schemas' in schema ? { version: schema.schemas.length, value: schema.toStored(value) } : { version: 1, value };
  return {
    files: { save: Buffer.from(JSON.stringify({ format: 'save', ...stored })) },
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
export const READERS = {
  '.glb levels': levelsReader,
  '.gltf level': () => ({ files: { 'one-of-each.gltf': ONE_OF_EACH }, read: readLevel }),
  edits: editsReader,
  'light settings': lightSettingsReader,
  'review.json': reviewReader,
  'points tables': pointsReader,
  'Last Shift saves': () => savesReader(lastShift.PROGRESS_SCHEMA, { ...lastShift.NEW_GAME, logs: ['notice'] }),
  'Still Water saves': () => savesReader(stillWater.PROGRESS_SCHEMA, stillWater.NEW_GAME),
} satisfies Record<string, (folder: string) => Reader | Promise<Reader>>;

export type ReaderName = keyof typeof READERS;
