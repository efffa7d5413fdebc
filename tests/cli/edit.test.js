import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { serveEditor } from '../../src/cli/edit-server.ts';
import { LevelOnDisk } from '../../src/cli/level-on-disk.ts';
import { DraftLevel } from '../../src/editor/draft-level.ts';
import { PaintStroke } from '../../src/index.ts';
import { loadLevel } from '../../src/level/node.ts';
import { gloam, put } from '../support/editing.js';
import { bytesOf, edited, folderWith, ROOF_CORNERS } from '../support/levels.js';
import { named, quietly, yard } from '../support/saving.js';

const withBin = () => edited((json) => Object.assign(json.buffers[0], { uri: '../data/roof.bin' }));

async function serve() {
  const folder = folderWith({ 'art/a.gltf': withBin(), 'data/roof.bin': ROOF_CORNERS, 'art/notes.txt': 'private' });
  const path = join(folder, 'art/a.gltf');
  const { url, server } = await serveEditor(new LevelOnDisk(path));
  onTestFinished(() => void server.close());
  return { url, server, path, folder };
}

/** The files that the editor would save, with the lamp at another intensity. */
async function tuned(path, name, change = () => {}) {
  const files = new Map([['../data/roof.bin', new Uint8Array(ROOF_CORNERS.buffer)]]);
  const draft = await DraftLevel.open(loadLevel, { name: 'a', bytes: readFileSync(path), files, revision: '' });
  named(draft.level, name).intensity = 400;
  change(draft);
  return draft.files();
}

const statusOf = (url, options) =>
  new Promise((resolve, reject) =>
    request(url, options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(),
  );

test("the server is on the loopback, and serves the editor and the level's files and no others", async () => {
  const { url, server } = await serve();
  expect(server.address().address).toBe('127.0.0.1');
  const { pathname, origin } = new URL(url);
  const statuses = (paths) => Promise.all(paths.map((path) => statusOf(origin, { path })));
  expect(await statuses(['', 'level', 'about', 'file?path=../data/roof.bin'].map((path) => pathname + path))).toEqual([
    200, 200, 200, 200,
  ]);
  const others = [
    'file?path=notes.txt',
    'file?path=../art/notes.txt',
    'notes.txt',
    '../cli/main.js',
    '..%2Fcli%2Fmain.js',
  ];
  expect(await statuses([...others.map((path) => pathname + path), '/', '/level'])).toEqual(Array(7).fill(404));
  expect(await statusOf(`${url}file?path=../data/roof.bin`, { method: 'PUT' })).toBe(405);
});

test.each([
  { origin: 'http://example.com' },
  { origin: 'null' },
  { origin: 'http://127.0.0.1:1' },
  { host: 'example.com:80' },
  { 'sec-fetch-site': 'cross-site' },
])('a request with %j is refused', async (headers) => {
  const { url } = await serve();
  expect(await Promise.all(['GET', 'PUT'].map((method) => statusOf(`${url}level`, { method, headers })))).toEqual([
    403, 403,
  ]);
});

test('a .gltf is saved as a .gltf, with its new paint in it and its files left alone', async () => {
  const { url, path, folder } = await serve();
  const saved = await tuned(path, 'Lamp.001', ({ level }) =>
    new PaintStroke(named(level, 'Roof'), { layer: 1 }).fill(),
  );
  expect((await put(url, saved))[0]).toBe(200);
  expect(JSON.parse(readFileSync(path, 'utf8')).buffers.map(({ uri }) => uri.slice(0, 16))).toEqual([
    'data:application',
    '../data/roof.bin',
  ]);
  expect(readdirSync(join(folder, 'art')).sort()).toEqual(['a.gltf', 'a.gltf.edits.json', 'notes.txt']);
  const level = await quietly(path);
  expect([named(level, 'Lamp.001').intensity, named(level, 'Roof').geometry.attributes.color.getX(2)]).toEqual([
    400, 1,
  ]);
});

test('a save is refused, and nothing written, if the level or its .bin has changed on disk, or if it is some other file', async () => {
  const { url, path, folder } = await serve();
  const [saved, revision] = [await tuned(path, 'Lamp.001'), await (await fetch(`${url}revision`)).text()];
  writeFileSync(join(folder, 'data/roof.bin'), new Uint8Array(40));
  expect(await put(url, saved, revision)).toEqual([409, expect.stringMatching(/has changed on disk/)]);
  const prying = bytesOf(edited((json) => Object.assign(json, { images: [{ uri: 'notes.txt' }] }), withBin()));
  for (const level of [prying, bytesOf('hello'), await sceneToGlb(yard())])
    expect((await put(url, { ...saved, level }))[0]).toBe(409);
  expect([JSON.parse(readFileSync(path, 'utf8')), readdirSync(join(folder, 'art')).length]).toEqual([withBin(), 2]);
});

/** A yard whose edits file is beside a new export of it. */
async function exportedOver(scene = yard({ wallX: 0 })) {
  const path = join(folderWith({ 'yard.glb': await sceneToGlb(yard()) }), 'yard.glb');
  writeFileSync(`${path}.edits.json`, (await tuned(path, 'Point')).edits);
  writeFileSync(path, await sceneToGlb(scene));
  return path;
}

const pointLuxIn = (path) =>
  JSON.parse(gloam('measure', path, '--at', '-4,0,-4', '--format', 'json').stdout).points[0].lights.find(
    ({ name }) => name === 'Point',
  ).lux;

test('gloam reapply puts the edits back once, through a link and with the permissions kept', async () => {
  const path = await exportedOver();
  const link = join(folderWith({}), 'link.glb');
  for (const suffix of ['', '.edits.json']) symlinkSync(path + suffix, link + suffix);
  chmodSync(path, 0o660);
  expect([gloam('reapply', link, '--dry-run').stdout, pointLuxIn(path)]).toEqual([
    'Would be put back:\n  point light "Point"\n',
    25,
  ]);
  expect([gloam('reapply', link, '--strict').status, pointLuxIn(path)]).toEqual([0, 100]);
  expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o660]);
  expect(gloam('reapply', link).stdout).toMatch(/has its edits already/);
});

test('gloam reapply lists what found no home, --strict fails on it, and --forget drops it', async () => {
  const scene = yard();
  scene.getObjectByName('Point').name = 'Renamed';
  const path = await exportedOver(scene);
  const { stdout, status } = gloam('reapply', path, '--strict');
  expect([stdout, status]).toEqual([
    expect.stringMatching(/no home.*\n {2}The point light "Point" is not in the export/),
    2,
  ]);
  const kept = () => JSON.parse(readFileSync(`${path}.edits.json`, 'utf8')).things.length;
  expect([kept(), gloam('reapply', path, '--forget').status, kept()]).toEqual([1, 0, 0]);
});

test('a save that is cut off halfway leaves the old files whole', async () => {
  const path = await exportedOver();
  const files = () => [path, `${path}.edits.json`].map((each) => readFileSync(each));
  const before = files();
  // The system ends any write at 32 blocks, which is well short of the level.
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', 'ulimit -f 32; exec "$0" dist/cli/main.js reapply "$1"', process.execPath, path],
    { encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/yard\.glb: it cannot be written, and is left as it was: EFBIG/),
  ]);
  expect([files(), readdirSync(join(path, '..')).length]).toEqual([before, 2]);
});

test('a level or edits file that cannot be opened is refused at once, in one line', () => {
  const folder = folderWith({
    'bad.glb': 'hello',
    'a.gltf': edited(() => {}),
    'a.gltf.edits.json': '{',
    'b.gltf': edited(() => {}),
    'c.gltf': edited((json) => Object.assign(json.scenes[0], { extras: { gloam: { edits: 'a-stamp' } } })),
  });
  const errorOf = (command, name) => gloam(command, join(folder, name)).stderr;
  expect(errorOf('edit', 'bad.glb')).toMatch(/^error: .*bad\.glb: this is not a glTF file.*\n$/);
  expect(errorOf('edit', 'a.gltf')).toMatch(/^error: .*a\.gltf\.edits\.json: it is cut short.*\n$/);
  expect(errorOf('reapply', 'c.gltf')).toMatch(/^error: .*c\.gltf\.edits\.json is not there/);
  const neverEdited = (...options) => gloam('reapply', join(folder, 'b.gltf'), ...options).status;
  expect([neverEdited(), neverEdited('--strict')]).toEqual([0, 1]);
});
