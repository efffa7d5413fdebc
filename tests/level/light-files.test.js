// Profiles, cookies and lights for looks, through levels, edits and light settings.
import { join } from 'node:path';
import { AmbientLight, DataTexture, FloatType, Group, RGBAFormat, SpotLight, SRGBColorSpace, Texture } from 'three';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { DraftLevel } from '../../src/editor/draft-level.ts';
import { duplicateEntity } from '../../src/editor/new-entities.ts';
import { LightMeter, setIesProfile } from '../../src/index.ts';
import { applyLightSettings, LevelError, lightSettingsOf, loadLevel, saveLevel } from '../../src/level/node.ts';
import { setMeasured } from '../../src/light/measured.ts';
import { textureOf } from '../browser/in-page/features/props.js';
import { STREET_LAMP } from '../support/ies.js';
import { bytesOf, DOWN, edited, folderWith } from '../support/levels.js';
import { errorsIn, jsonOf, named, quietly, resaved, yard } from '../support/saving.js';
import { at, box, lamp, placed, sceneOf, spot } from '../support/scenes.js';

const IES_URI = `data:application/x-ies-lm-63;base64,${btoa(STREET_LAMP)}`;
/** 1 m from the lamp of `withProfile`, along the street lamp's 900 cd. */
const IN_THE_PEAK = at(0.5, 5 - Math.SQRT1_2, -0.5);
const slide = (more) => textureOf(8, (u, v) => [u, v * v, 1 - u * v, 1], more);

const withProfile = (item, reference, change = () => {}) =>
  edited((json) => {
    json.extensionsUsed = json.extensionsRequired = ['EXT_lights_ies'];
    json.extensions = { EXT_lights_ies: { lights: [item] } };
    const extensions = { EXT_lights_ies: { light: 0, ...reference } };
    Object.assign(json.nodes[0], { translation: [0, 5, 0], rotation: DOWN, scale: [2, 2, 2], extensions });
    change(json);
  });

/** Red, green and blue over a grid. */
function readingsOf(scene) {
  const meter = new LightMeter(scene, { onWarning: expect.fail });
  return Array.from(
    { length: 225 },
    (_, i) => meter.read(at((i % 15) - 6.9, 0.3, Math.floor(i / 15) - 6.8)).rgb,
  ).flat();
}

const expectAlike = (a, b) => expect(readingsOf(a)).toEqual(readingsOf(b).map((lux) => expect.closeTo(lux, 3)));
const loadedYard = async () => quietly(await sceneToGlb(yard({ cells: 1 })));

test('EXT_lights_ies is read from a data URI, a buffer view and a file, with its multiplier and colour', async () => {
  const inView = (json) => {
    json.buffers.push({ uri: IES_URI, byteLength: STREET_LAMP.length });
    json.bufferViews.push({ buffer: 1, byteLength: STREET_LAMP.length });
  };
  const output = { multiplier: 0.5, color: [1, 0.5, 7] };
  const folder = folderWith({ 'a.gltf': withProfile({ uri: 'my%20lamp.ies' }, output), 'my lamp.ies': STREET_LAMP });
  const sources = [
    bytesOf(withProfile({ uri: IES_URI }, output)),
    bytesOf(withProfile({ bufferView: 1, mimeType: 'application/x-ies-lm-63' }, output, inView)),
    join(folder, 'a.gltf'),
  ];
  for (const source of sources) {
    const level = await loadLevel(source, { onWarning: expect.fail });
    const saved = await resaved(level);
    for (const { scene } of [level, saved.level])
      expect(new LightMeter(scene).read(IN_THE_PEAK).rgb).toEqual([450, 225, 450].map((lux) => expect.closeTo(lux, 3)));
    expect(saved.json.nodes).toEqual(withProfile({}, output).nodes);
  }
});

test.each([
  [{ uri: 'gone.ies' }, /IES profile "gone.ies" cannot be read/],
  [{ uri: IES_URI.slice(0, -40) }, /node "Lamp.001": .*expected 475 candela values.*found 4\d\d/],
  [{}, /node "Lamp.001": .*neither a uri nor a bufferView/],
  [{ bufferView: 9 }, /9/],
])('a level whose profile is missing or damaged is refused (%#)', async (item, message) => {
  const error = await quietly(bytesOf(withProfile(item))).catch((thrown) => thrown);
  expect([error instanceof LevelError, error.message]).toEqual([true, expect.stringMatching(message)]);
});

test.each([
  ['is dimmed', (light) => Object.assign(light, { intensity: 300 }), false],
  ['is given a range', (light) => Object.assign(light, { distance: 7 }), true],
  ['loses it', (light) => setIesProfile(light, null), true],
])('a light that came with only a profile and %s is saved so', async (_, change, hasStandIn) => {
  const level = await quietly(bytesOf(withProfile({ uri: IES_URI })));
  change(named(level, 'Lamp.001'));
  const saved = await resaved(level);
  expectAlike(saved.level.scene, level.scene);
  expect(saved.json.extensionsUsed.includes('KHR_lights_punctual')).toBe(hasStandIn);
});

test('profiles and cookies are saved once each, read the same, save to the same bytes, and leave nothing behind', async () => {
  const level = await loadedYard();
  const plain = await saveLevel(level);
  const [bulb, beam] = [named(level, 'Point'), named(level, 'Spot')];
  setIesProfile(bulb.rotateX(-1.2), STREET_LAMP);
  bulb.intensity *= 0.3;
  beam.rotateZ(0.7).map = slide({ colorSpace: SRGBColorSpace, flipY: true });
  Object.assign(beam.shadow, { focus: 1.2, aspect: 1.5, intensity: 0.8 });
  // three's own spot keeps its cookie upright in the world, however it and its parent are turned.
  const aimed = placed(new SpotLight(0xffeedd, 500), at(-2, 4, 3), { map: slide() }).rotateZ(2);
  const twin = Object.assign(aimed.clone().translateX(1), { name: 'Twin' });
  setIesProfile(twin, STREET_LAMP);
  const rig = new Group().rotateY(0.4).add(aimed, twin);
  level.scene.add(rig);

  const saved = await resaved(level);
  expectAlike(saved.level.scene, level.scene);
  expect(saved.json.extensions.EXT_lights_ies.lights).toMatchObject([{ name: 'Test lamp' }]);
  expect(Object.keys(saved.json.scenes[0].extras.gloam.cookies)).toHaveLength(2);
  expect([await saveLevel(level), await saveLevel(saved.level)]).toEqual([saved.bytes, saved.bytes]);

  named(saved.level, 'Twin').parent.removeFromParent();
  named(saved.level, 'Spot').map = null;
  setIesProfile(named(saved.level, 'Point'), null);
  const bare = await resaved(saved.level);
  expectAlike(bare.level.scene, saved.level.scene);
  expect(JSON.stringify(bare.json)).not.toMatch(/ies|cookie/);
  expect(bare.json.buffers).toEqual(jsonOf(plain).buffers);
});

test('a cookie that cannot be stored refuses the save, and a damaged one the load', async () => {
  const level = await loadedYard();
  for (const map of [new Texture(), new DataTexture(new Float32Array(4), 1, 1, RGBAFormat, FloatType)]) {
    named(level, 'Spot').map = map;
    await expect(saveLevel(level)).rejects.toThrow(/cookie whose pixels cannot be stored, such as "Spot"/);
  }
  named(level, 'Spot').map = slide();
  const text = new TextDecoder().decode(await saveLevel(level, { format: 'gltf' }));
  for (const damaged of [text.replace(/(image\/png;base64,.{60}).{8}/, '$1'), text.replace(/"image": "/, '$&x')])
    await expect(quietly(bytesOf(damaged))).rejects.toThrow(/node "Spot": The cookie's image cannot be read/);
});

test('a light for looks is saved so, a fill light too', async () => {
  const level = await loadedYard();
  const fill = new AmbientLight(0xffffff, 3);
  level.scene.add(fill);
  for (const light of [named(level, 'Point'), named(level, 'Sun'), fill]) setMeasured(light, false);
  const saved = await resaved(level);
  expect(new LightMeter(saved.level.scene).lights.list().map(({ light }) => light.name)).toEqual(['Spot']);
  level.scene.add(new AmbientLight());
  await expect(saveLevel(level)).rejects.toThrow(/one is for looks only/);
});

test('they survive undo, duplicating, and a new export', async () => {
  const open = async (scene, edits) =>
    DraftLevel.open(loadLevel, {
      name: 'a.glb',
      bytes: await sceneToGlb(scene),
      files: new Map(),
      edits,
      revision: '',
    });
  const draft = await open(yard({ cells: 1 }));
  const { level, history } = draft;
  const before = readingsOf(level.scene);
  setIesProfile(named(level, 'Point').rotateX(-1), STREET_LAMP);
  named(level, 'Spot').map = slide();
  setMeasured(named(level, 'Sun'), false);
  history.commit('Change');
  const after = readingsOf(level.scene);
  history.undo();
  expect(readingsOf(level.scene)).toEqual(before);
  history.redo();
  expect(readingsOf(level.scene)).toEqual(after);

  for (const name of ['Point', 'Spot']) duplicateEntity(level.scene, named(level, name));
  expect(readingsOf(level.scene)).toEqual(after.map((lux) => expect.closeTo(2 * lux, 6)));
  const files = await draft.files();
  expect(await errorsIn(files.level)).toEqual([]);
  expect(Object.keys(JSON.parse(files.edits).files)).toHaveLength(2);
  const exported = yard({ cells: 1 }).add(box(at(30, 0, 0)));
  expectAlike((await open(exported, files.edits)).level.scene, level.scene);
});

test("light settings carry them, keep a program's own texture, and change nothing if damaged", () => {
  const rig = () => sceneOf(lamp().rotateX(-1), spot(at(1, 4, 0)).rotateX(0.2), lamp(at(3, 3, 3)));
  const [tuned, fresh] = [rig(), rig()];
  const [bulb, beam, rim] = tuned.children;
  const map = slide();
  setIesProfile(bulb, STREET_LAMP);
  beam.map = map;
  setMeasured(rim, false);
  const text = JSON.stringify(lightSettingsOf(tuned));
  expect(() => applyLightSettings(fresh, text.replace('TILT=NONE', 'TILT=NONE\\n1'))).toThrow(/IES profile is damaged/);
  expectAlike(fresh, rig());
  for (const scene of [fresh, tuned]) applyLightSettings(scene, text);
  expectAlike(fresh, tuned);
  expect(beam.map).toBe(map);
});
