// What the editor makes of a level as it opens: its exposure, and its notices.
import { Object3D } from 'three';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { DraftLevel } from '../../src/editor/draft-level.ts';
import { leftBehindNoticeOf, openingNoticesOf } from '../../src/editor/opening-notices.ts';
import { Painter } from '../../src/editor/painter.ts';
import { presetsFor } from '../../src/editor/panel/scene-presets.ts';
import { Workspace } from '../../src/editor/workspace.ts';
import { loadLevel } from '../../src/level/node.ts';
import { setTag } from '../../src/scene/tags.ts';
import { named, yard } from '../support/saving.js';
import { at, lamp, ORIGIN, sceneOf, sheet, spot } from '../support/scenes.js';

async function open(bytes, edits, earlier) {
  const draft = await DraftLevel.open(loadLevel, { name: 'a.glb', bytes, edits, files: new Map(), revision: '' });
  const notices = openingNoticesOf(draft, 'Save');
  const workspace = new Workspace(draft, (text) => notices.push(text), Boolean, earlier);
  const shown = () => notices.map((notice) => (typeof notice === 'string' ? notice : notice())).filter(Boolean);
  return Object.assign(workspace, { shown });
}

async function save(workspace) {
  const files = {};
  await workspace.draft.save(async (saved) => void Object.assign(files, saved), workspace.toneMappingExposure);
  return files;
}

const spotOverFloor = (intensity) =>
  sceneToGlb(sceneOf(sheet(ORIGIN, 20), spot(at(0, 2.5, 0), { name: 'Spot', intensity })));

test('the exposure that the artist saw outlasts saves and exports, and is no step to undo', async () => {
  const exported = await spotOverFloor(12_000);
  const first = await open(exported);
  const seen = first.toneMappingExposure;
  expect((await save(first)).hasEdits).toBe(false);
  named(first.level, 'Spot').intensity = 1200;
  const { level, edits } = await save(first);
  expect([first.draft.isDirty, first.draft.history.undo().label, first.draft.history.undo()]).toEqual([
    false,
    'Change',
    undefined,
  ]);
  for (const bytes of [level, exported]) expect((await open(bytes, edits)).toneMappingExposure).toBe(seen);
  expect((await open(await spotOverFloor(1200))).toneMappingExposure).toBeGreaterThan(5 * seen);
});

test.each([0, 0.5, 12, 120, 10_870])(
  'no guess draws white under deadly light over middle grey (%d cd)',
  async (candela) => {
    const workspace = await open(await spotOverFloor(candela));
    for (const safeLux of [10, 400]) {
      setTag(workspace.level.scene, 'safeLux', safeLux);
      expect((workspace.toneMappingExposure * 0.999 * safeLux) / Math.PI).toBeLessThan(0.18);
    }
  },
);

const whiteAtSafeLux = ({ level }) => (level.exposure * level.safeLux) / Math.PI;
const withSettings = (gloam) =>
  sceneToGlb(Object.assign(sceneOf(sheet(ORIGIN, 20), spot(at(0, 2.5, 0), { name: 'Spot' })), { userData: { gloam } }));

async function savedWithGuess() {
  const workspace = await open(await withSettings({}));
  named(workspace.level, 'Spot').intensity = 120;
  return save(workspace);
}

test('a saved guess yields to a safe lux that is raised, in the editor or by an export, and comes back', async () => {
  const { level, edits } = await savedWithGuess();
  const reopened = await open(level, edits);
  const seen = reopened.toneMappingExposure;
  setTag(reopened.level.scene, 'safeLux', 300);
  const inGame = { level: await loadLevel((await save(reopened)).level) };
  for (const each of [reopened, inGame, await open(await withSettings({ safeLux: 300 }), edits)])
    expect(whiteAtSafeLux(each)).toBeCloseTo(0.18, 6);
  setTag(reopened.level.scene, 'safeLux', 10);
  expect(reopened.toneMappingExposure).toBe(seen);
});

test("an exposure that the artist chose comes before a saved guess, which is not listed as the artist's", async () => {
  const workspace = await open(await withSettings({ exposure: 3 }), (await savedWithGuess()).edits);
  expect([workspace.toneMappingExposure, workspace.draft.reapplied]).toEqual([
    3,
    { restored: ['spot light "Spot"'], orphaned: [], clashes: [] },
  ]);
});

test.each([2, 10, 300])('at %d safe lux no preset shows deadly light as lit, and shade at noon is safe', (safeLux) => {
  const presets = presetsFor(100, safeLux);
  for (const { exposure } of Object.values(presets)) expect((exposure * safeLux) / Math.PI).toBeLessThan(0.1801);
  expect(presets.Noon.skyLux).toBeGreaterThan(safeLux);
});

test('a level that was exported without its lights keeps no exposure to burn them out', async () => {
  const unlit = await open(await sceneToGlb(sceneOf(sheet(ORIGIN, 20))));
  setTag(unlit.level.scene, 'safeLux', 20);
  const lit = await spotOverFloor(10_870);
  const again = await open(lit, (await save(unlit)).edits, unlit);
  expect(again.toneMappingExposure).toBe((await open(lit)).toneMappingExposure);
});

test('tuning that a new export cannot get, for want of its edits file, is told of', async () => {
  const exported = await spotOverFloor(100);
  const tuned = await open(exported);
  named(tuned.level, 'Spot').intensity = 200;
  const { level, edits } = await save(tuned);
  const noticeWith = async (text) =>
    leftBehindNoticeOf((await open(level, text)).draft, (await open(exported)).level, true);
  expect([await noticeWith(edits), await noticeWith()]).toEqual(['', expect.stringMatching(/is not on this export/)]);
});

test('the notice of no lights goes with the first light, and is not shown over lights that are put back', async () => {
  const exported = await sceneToGlb(sceneOf(sheet(ORIGIN, 20)));
  const workspace = await open(exported);
  expect(workspace.shown()).toEqual([expect.stringMatching(/has no lights/)]);
  workspace.level.scene.add(lamp(undefined, { name: 'Point' }));
  expect(workspace.shown()).toEqual([]);
  const again = await open(exported, (await save(workspace)).edits);
  expect(again.shown()).toEqual([expect.stringMatching(/^Put back on the new export/)]);
  await save(again);
  expect(again.shown()).toEqual([]);
});

test('the notices of a missing layer and of a toxin that is too large go when each is mended', async () => {
  const scene = yard({ cells: 2 });
  scene.getObjectByName('Ground').material.userData.gloam = { paint: { layers: ['Earth', 'Moss', 'Stone'] } };
  const gloam = { toxin: { size: [9000, 4, 9000] } };
  scene.add(Object.assign(new Object3D(), { name: 'Fog', userData: { gloam } }));
  const workspace = await open(await sceneToGlb(scene));
  workspace.settle();
  expect(workspace.shown()).toEqual([
    expect.stringMatching(/layer "Moss"/),
    expect.stringMatching(/toxin of node "Fog"/),
  ]);
  new Painter(workspace).emptyLayer(1);
  setTag(named(workspace.level, 'Fog'), 'toxin', { size: [2, 2, 2] });
  workspace.settle();
  expect(workspace.shown()).toEqual([]);
  const { level, edits } = await save(workspace);
  const again = await open(level, edits);
  expect([again.shown(), again.draft.palette.choiceOf('Earth').layers]).toEqual([[], ['Earth', '', 'Stone']]);
});

test('a missing layer is not warned of on a new export whose edits have mended it', async () => {
  const scene = yard({ cells: 2 });
  scene.getObjectByName('Ground').material.userData.gloam = { paint: { layers: ['Earth', 'Moss'] } };
  const exported = await sceneToGlb(scene);
  const workspace = await open(exported);
  new Painter(workspace).setLayer(1, 'Stone');
  const again = await open(exported, (await save(workspace)).edits);
  expect(again.level.warnings).toEqual([expect.stringMatching(/layer "Moss"/)]);
  expect(again.shown()).toEqual([expect.stringMatching(/^Put back on the new export/)]);
});
