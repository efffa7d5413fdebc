// Saves that meet other saves, kills, links and a busy disk, in real processes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { LevelOnDisk } from '../../src/cli/level-on-disk.ts';
import { withLock } from '../../src/cli/safe-writes.ts';
import { DraftLevel } from '../../src/editor/draft-level.ts';
import { loadLevel } from '../../src/level/node.ts';
import { gloam, put, startEditor } from '../support/editing.js';
import { edited, folderWith, ROOF_CORNERS } from '../support/levels.js';
import { named, quietly, yard } from '../support/saving.js';

const PAIR = ['yard.glb', 'yard.glb.edits.json'];
const exported = (wallX) => sceneToGlb(yard({ cells: 4, wallX }));
const revisionAt = async (url) => (await fetch(`${url}revision`)).text();
const namesBeside = (path) => readdirSync(dirname(path)).sort();
const pairAt = (path) => [readFileSync(path, 'latin1'), readFileSync(`${path}.edits.json`, 'utf8')];
const pairOf = ({ level, edits }) => [Buffer.from(level).toString('latin1'), edits];
const pointCandelaIn = async (path) => named(await quietly(path), 'Point').intensity;

const withFault = (fault) => ({
  env: {
    ...process.env,
    NODE_OPTIONS: '--import ./tests/support/faulty-disk.js',
    GLOAM_TEST_FAULT: JSON.stringify(fault),
  },
});

/** Spares the wait until a killed process's lock counts as stale. */
function ageLocks(path) {
  for (const name of namesBeside(path).filter((each) => each.endsWith('.lock')))
    utimesSync(join(dirname(path), name), 1, 1);
}

/** What the editor would save after giving lights these intensities. */
async function tuned(path, intensities) {
  const edits = await new LevelOnDisk(path).readEdits();
  const draft = await DraftLevel.open(loadLevel, { name: 'yard', bytes: readFileSync(path), edits, revision: '' });
  for (const [name, intensity] of Object.entries(intensities)) named(draft.level, name).intensity = intensity;
  return draft.files();
}

/** A yard whose point light was exported at 100 cd, and saved at 400. */
async function savedYard() {
  const path = join(folderWith({ 'yard.glb': await exported() }), 'yard.glb');
  const disk = new LevelOnDisk(path);
  await disk.write(await tuned(path, { Point: 400 }), await disk.revision());
  return path;
}

function linkTo(path, name = 'link.glb') {
  const link = join(folderWith({}), name);
  symlinkSync(path, link);
  return link;
}

test('of two servers that save one level at once, one through a link, exactly one succeeds', async () => {
  const path = await savedYard();
  const urls = await Promise.all([path, linkTo(path)].map((each) => startEditor(each)));
  const saves = [await tuned(path, { Point: 1 }), await tuned(path, { Point: 2 })];
  for (let round = 0; round < 30; round++) {
    const revisions = await Promise.all(urls.map(revisionAt));
    const statuses = await Promise.all(urls.map(async (url, i) => (await put(url, saves[i], revisions[i]))[0]));
    expect(statuses.toSorted()).toEqual([200, 409]);
    expect(pairAt(path)).toEqual(pairOf(saves[statuses.indexOf(200)]));
  }
  expect(namesBeside(path)).toEqual(PAIR);
});

test('gloam reapply waits for a save that is under way, and does not write over it', async () => {
  const path = await savedYard();
  writeFileSync(path, await exported(0));
  const save = await tuned(path, { Point: 7 });
  let ended;
  await withLock(path, async () => {
    ended = once(spawn(process.execPath, ['dist/cli/main.js', 'reapply', path]), 'exit');
    // A reapply of another level, started later, gives this one the time to have finished.
    const other = await savedYard();
    writeFileSync(other, await exported(0));
    await once(spawn(process.execPath, ['dist/cli/main.js', 'reapply', other]), 'exit');
    expect([await pointCandelaIn(other), await pointCandelaIn(path)]).toEqual([400, 100]);
    writeFileSync(`${path}.edits.json`, save.edits);
    writeFileSync(path, save.level);
  });
  expect([(await ended)[0], pairAt(path)]).toEqual([0, pairOf(save)]);
});

/** The save that is killed takes an earlier edit back, which its edits file alone would not tell. */
async function killedSave(fault) {
  const path = await savedYard();
  const [before, save] = [pairAt(path), await tuned(path, { Point: 100, Sun: 5 })];
  await expect(put(await startEditor(path, withFault(fault)), save)).rejects.toThrow('fetch failed');
  ageLocks(path);
  return { path, before, after: pairOf(save) };
}

test.each([
  [{ killBefore: 1 }, 'before'],
  [{ killBefore: 2 }, 'before'],
  [{ killAfter: 2 }, 'after'],
  [{ killBefore: 3 }, 'after'],
  [{ killAfter: 3 }, 'after'],
])('with a save killed at rename %j, the next opening has both files as %s it, and no others', async (fault, side) => {
  const killed = await killedSave(fault);
  expect(namesBeside(killed.path)).not.toEqual(PAIR);
  await startEditor(killed.path);
  expect([pairAt(killed.path), namesBeside(killed.path)]).toEqual([killed[side], PAIR]);
});

test("a new export after a killed save is kept, and gets that save's edits", async () => {
  const { path } = await killedSave({ killAfter: 2 });
  writeFileSync(path, await exported(-1));
  expect(gloam('reapply', path).status).toBe(0);
  const level = await quietly(path);
  const found = [named(level, 'Wall').position.x, named(level, 'Point').intensity, named(level, 'Sun').intensity];
  expect([found, namesBeside(path)]).toEqual([[-1, 100, 5], PAIR]);
});

async function editorThatMeetsAnExport(path, fault) {
  const bytes = await exported(-1);
  const copy = [join(folderWith({ 'new.glb': bytes }), 'new.glb'), path];
  const url = await startEditor(path, withFault({ ...fault, copy }));
  return { url, isExportKept: () => readFileSync(path).equals(bytes) };
}

test.each([{ exportAfter: 1 }, { exportAfter: 2 }, { exportWhileBusy: 3 }])(
  'an export that lands during a save (%j) is kept, and the save changes neither file',
  async (fault) => {
    const path = await savedYard();
    const [[, edits], save] = [pairAt(path), await tuned(path, { Point: 7 })];
    const { url, isExportKept } = await editorThatMeetsAnExport(path, fault);
    const [status] = await put(url, save);
    expect([status, isExportKept(), pairAt(path)[1], namesBeside(path)]).toEqual([409, true, edits, PAIR]);
  },
);

test.each([
  [{}, { exportWhileBusy: 1 }],
  [{ Point: 7 }, { exportAfter: 2 }],
])('an export that lands during a first save of %j is kept, with no edits file', async (intensities, fault) => {
  const path = join(folderWith({ 'yard.glb': await exported() }), 'yard.glb');
  const save = await tuned(path, intensities);
  const { url, isExportKept } = await editorThatMeetsAnExport(path, fault);
  expect([(await put(url, save))[0], isExportKept(), namesBeside(path)]).toEqual([409, true, ['yard.glb']]);
});

test('an export that lands just after a save is not taken for that save', async () => {
  const path = await savedYard();
  const save = await tuned(path, { Point: 7 });
  const { url, isExportKept } = await editorThatMeetsAnExport(path, { exportAfter: 3 });
  const [status, revision] = await put(url, save);
  expect([status, (await put(url, save, revision))[0], isExportKept()]).toEqual([200, 409, true]);
});

test('an export that lands while a killed save is being finished is kept', async () => {
  const { path } = await killedSave({ killAfter: 2 });
  const { isExportKept } = await editorThatMeetsAnExport(path, { exportWhileBusy: 1 });
  expect([isExportKept(), namesBeside(path)]).toEqual([true, PAIR]);
});

test("a killed review's working files go with the next review", async () => {
  const [path, out] = [await savedYard(), folderWith({})];
  const args = ['dist/cli/main.js', 'review', path, '--cell', '1', '--out', out];
  expect(spawnSync(process.execPath, args, withFault({ killBefore: 2 })).signal).toBe('SIGKILL');
  ageLocks(join(out, 'index.html'));
  expect([spawnSync(process.execPath, args).status, readdirSync(out).sort()]).toEqual([
    0,
    ['index.html', 'review.json'],
  ]);
});

test('a rename that is refused for a moment is tried again', async () => {
  const path = await savedYard();
  const save = await tuned(path, { Point: 7 });
  const [status] = await put(await startEditor(path, withFault({ busyTimes: 2 })), save);
  expect([status, pairAt(path), namesBeside(path)]).toEqual([200, pairOf(save), PAIR]);
});

test('through a link, gloam reapply finds the edits beside the real file', async () => {
  const path = await savedYard();
  const link = linkTo(linkTo(path));
  writeFileSync(path, await exported(0));
  expect([gloam('reapply', link).status, await pointCandelaIn(path)]).toEqual([0, 400]);
  expect([lstatSync(link).isSymbolicLink(), namesBeside(link)]).toEqual([true, ['link.glb']]);
});

test('edits that are beside the link alone are used there, and two edits files are refused', async () => {
  const path = await savedYard();
  const link = linkTo(path);
  renameSync(`${path}.edits.json`, `${link}.edits.json`);
  writeFileSync(path, await exported(0));
  expect([gloam('reapply', link).status, await pointCandelaIn(path), existsSync(`${path}.edits.json`)]).toEqual([
    0,
    400,
    false,
  ]);
  writeFileSync(`${path}.edits.json`, (await tuned(path, { Point: 7 })).edits);
  expect(gloam('reapply', link)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*both .* hold edits/),
  });
});

test('every command finds the .bin of a linked .gltf beside the real file', async () => {
  const json = edited(({ buffers }) => Object.assign(buffers[0], { uri: 'roof.bin' }));
  const link = linkTo(join(folderWith({ 'a.gltf': json, 'roof.bin': ROOF_CORNERS }), 'a.gltf'), 'link.gltf');
  const runs = [
    gloam('measure', link, '--at', '0,0,0'),
    gloam('review', link, '--out', folderWith({})),
    gloam('reapply', link),
  ];
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
  const served = await fetch(`${await startEditor(link)}file?path=roof.bin`);
  expect(new Float32Array(await served.arrayBuffer())).toEqual(ROOF_CORNERS);
});

test('measure and review warn of a level that lacks the edits beside it, and of no other', async () => {
  const path = await savedYard();
  const measured = () => gloam('measure', path, '--at', '0,1,0');
  const warned = { status: 0, stderr: expect.stringMatching(/lacks the edits.*gloam reapply/) };
  expect(measured().stderr).not.toContain('reapply');
  writeFileSync(path, await exported());
  expect(measured()).toMatchObject(warned);
  expect(gloam('review', path, '--cell', '1', '--out', join(dirname(path), 'review'))).toMatchObject(warned);
});
