// What users stored with any release opens whole. Each folder here has files as that release wrote them, and is never
// changed. To add a release, add its folder, and beside it a module of the same name that says what the files hold.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as lastShift from '../../games/last-shift/rules/progress.ts';
import { LOOK_SETTINGS } from '../../games/last-shift/view/controls.ts';
import { commonSettings, schemaOf } from '../../games/shared/shell/settings.ts';
import { Store } from '../../games/shared/shell/store.ts';
import * as stillWater from '../../games/still-water/rules/progress.ts';
import { SETTINGS as STILL_WATER_SETTINGS } from '../../games/still-water/view/settings.ts';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { DraftLevel } from '../../src/editor/draft-level.ts';
import { applyLightSettings, loadLevel } from '../../src/level/node.ts';
import { gloam } from '../support/editing.js';
import { folderWith } from '../support/levels.js';
import { quietly, resaved } from '../support/saving.js';

const CORPUS = '../shared/corpus';
const GAMES = {
  'last-shift': { schema: lastShift.PROGRESS_SCHEMA, stageNames: lastShift.CHAMBER_NAMES, settings: LOOK_SETTINGS },
  'still-water': {
    schema: stillWater.PROGRESS_SCHEMA,
    stageNames: stillWater.REALM_NAMES,
    settings: STILL_WATER_SETTINGS,
  },
};

const releases = await Promise.all(
  readdirSync(import.meta.dirname, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(async ({ name }) => [name, await import(join(import.meta.dirname, `${name}.js`))]),
);

/** The same shape, with room for the rounding of a 32-bit float in each number. */
function near(value) {
  if (typeof value === 'number') return expect.closeTo(value, 4);
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(near);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, near(each)]));
}

function lightsIn(scene) {
  const lights = {};
  for (const light of scene.getObjectsByProperty('isLight', true)) {
    const place = light.getWorldPosition(new Vector3());
    const aim = light.target
      ? light.target.getWorldPosition(new Vector3()).sub(place).normalize()
      : new Vector3(0, 0, -1).applyQuaternion(light.getWorldQuaternion(new Quaternion()));
    lights[light.name] = { ...light, place: place.toArray(), aim: aim.toArray() };
  }
  return lights;
}

function paintAt({ geometry }, x, z) {
  const { position, color } = geometry.attributes;
  const vertex = Array.from({ length: position.count }).findIndex(
    (_, i) => Math.hypot(position.getX(i) - x, position.getZ(i) - z) < 1e-3,
  );
  return [color.getX(vertex), color.getY(vertex), color.getZ(vertex)];
}

describe.each(releases)('the files of %s', (release, { level, edits, review, games }) => {
  const pathOf = (name) => join(import.meta.dirname, release, name);
  const textOf = (name) => readFileSync(pathOf(name), 'utf8');
  const editsFile = `${level.file}.edits.json`;

  function expectWhole({ scene }) {
    expect(scene.userData.gloam.safeLux).toBe(level.safeLux);
    expect(scene.getObjectsByProperty('isMesh', true).map(({ name }) => name)).toEqual(level.meshes);
    expect(Object.keys(lightsIn(scene))).toEqual(Object.keys(level.lights));
    expect(lightsIn(scene)).toMatchObject(near(level.lights));
    const ground = scene.getObjectByName('Ground');
    expect(level.paint.map(([x, z]) => [x, z, paintAt(ground, x, z)])).toEqual(near(level.paint));
  }

  async function reappliedTo(exported, editsText) {
    const path = join(folderWith({ [level.file]: exported, [editsFile]: editsText }), level.file);
    expect(gloam('reapply', path, '--strict')).toMatchObject({ status: 0 });
    return quietly(path);
  }

  test('the level opens whole and with no warning, and again once it is saved', async () => {
    const onWarning = vi.fn();
    const opened = await loadLevel(pathOf(level.file), { onWarning });
    expect(onWarning.mock.calls).toEqual([]);
    expectWhole(opened);
    expectWhole((await resaved(opened)).level);
  });

  test('the level is known to have its edits', () => {
    const folder = folderWith({});
    cpSync(pathOf(''), folder, { recursive: true });
    const { status, stdout } = gloam('reapply', join(folder, level.file), '--strict');
    expect([status, stdout]).toEqual([0, expect.stringContaining('has its edits already')]);
  });

  test.each([
    ['as they were written', () => textOf(editsFile)],
    [
      'once the editor has saved them again',
      async () => {
        const stored = { name: level.file, bytes: readFileSync(pathOf(level.file)), edits: textOf(editsFile) };
        const draft = await DraftLevel.open(loadLevel, { ...stored, revision: '' });
        expect(draft.hasLostEdits).toBe(false);
        expectWhole(draft.level);
        return (await draft.files()).edits;
      },
    ],
  ])('the edits go onto a new export, %s', async (_, editsText) => {
    const { scene } = await reappliedTo(await sceneToGlb(edits.standInExport()), await editsText());
    expect(scene.userData.gloam.safeLux).toBe(level.safeLux);
    for (const name of edits.lights) expect(lightsIn(scene)[name]).toMatchObject(near(level.lights[name]));
  });

  test.skipIf(!existsSync(CORPUS))(
    'the edits make the level again from the export that they were made on',
    async () => {
      expectWhole(await reappliedTo(readFileSync(join(CORPUS, edits.corpusExport)), textOf(editsFile)));
    },
  );

  test('the light settings give every light back what it had', async () => {
    const { scene } = await quietly(pathOf(level.file));
    for (const light of scene.getObjectsByProperty('isLight', true)) {
      for (const key of ['intensity', 'angle', 'penumbra', 'width', 'height']) if (key in light) light[key] = 0.1;
      light.color.set('green');
      light.position.set(9, 9, 9);
      light.quaternion.identity();
      light.userData = {};
    }
    expect(applyLightSettings(scene, textOf('lights.json'))).toEqual([]);
    expect(lightsIn(scene)).toMatchObject(near(level.lights));
  });

  test('--against reads the figures, findings and map of the review', () => {
    const out = folderWith({});
    // All of the floor is then safe but its shadows.
    const options = ['--safe-lux', '0.001', '--out', out, '--against', pathOf('review.json')];
    expect(gloam('review', pathOf(level.file), ...options).status).toBe(0);
    const { comparison, safeShare, findings } = JSON.parse(readFileSync(join(out, 'review.json'), 'utf8'));
    expect(comparison.cautions).toContainEqual(expect.stringContaining(`was ${review.safeLux} lx`));
    expect(comparison.better).toContainEqual(expect.objectContaining({ figure: 'safeShare', was: review.safeShare }));
    expect(comparison.gainedSquareMetres).toBeCloseTo(safeShare * review.deadlySquareMetres, 0);
    expect(comparison.goneFindings.length + findings.length - comparison.newFindings.length).toBe(review.findings);
  });

  test.each(Object.entries(games))('%s continues from its save, with its settings', (id, expected) => {
    vi.stubGlobal('matchMedia', () => ({ matches: false }));
    onTestFinished(() => void vi.unstubAllGlobals());
    const stored = Object.entries(JSON.parse(textOf('local-storage.json')));
    const items = new Map(stored.map(([key, value]) => [key, JSON.stringify(value)]));
    const storage = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
    };
    const tell = vi.fn();
    const read = (noun, schema) => new Store(`${id}-${noun}`, noun, schema, tell, () => storage).read();
    const { schema, stageNames, settings } = GAMES[id];

    const progress = read('save', schema);
    expect(progress).toMatchObject(expected.progress);
    expect(stageNames[progress.stage]).toBe(expected.stageName);
    expect(read('settings', schemaOf({ ...commonSettings('high'), ...settings }))).toMatchObject(expected.settings);
    expect(tell.mock.calls).toEqual([]);
  });
});
