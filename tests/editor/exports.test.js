// An artist tunes and paints a level, and then exports over it.

import { encode } from 'fast-png';
import { Group, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { gltfIo, sceneToDocument, sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { DraftLevel } from '../../src/editor/draft-level.ts';
import { GroundStroke } from '../../src/editor/ground-stroke.ts';
import { addEntity, duplicateEntity } from '../../src/editor/new-entities.ts';
import { coverWhole } from '../../src/editor/panel/bounce-fields.ts';
import { LightMeter, PaintStroke, Sun } from '../../src/index.ts';
import { entitiesIn, stateOf } from '../../src/level/entities.ts';
import { loadLevel } from '../../src/level/node.ts';
import { SceneIndex } from '../../src/rays/scene-index.ts';
import { setTag } from '../../src/scene/tags.ts';
import { packedGlb } from '../support/levels.js';
import { errorsIn, jsonOf, named, quietly, yard } from '../support/saving.js';
import { at, box, lamp, ORIGIN, seeds } from '../support/scenes.js';

const PIXEL = encode({ width: 1, height: 1, data: new Uint8Array([20, 120, 30, 255]) });
const CHOICE = { layers: ['Earth', 'Stone', 'Moss', 'Wood'], tiling: [1, 2, 8, 1], invert: false, heightBlend: 0.3 };

/** A level and its edits file, as on a disk. */
class Folder {
  async export(scene) {
    this.bytes = await sceneToGlb(scene);
    return this.open();
  }

  open(earlier) {
    return DraftLevel.open(
      loadLevel,
      { name: 'yard.glb', bytes: this.bytes, files: new Map(), edits: this.edits, revision: '' },
      earlier,
    );
  }

  async save(draft) {
    await draft.save(async ({ level, edits }) => Object.assign(this, { bytes: level, edits }));
    expect(await errorsIn(this.bytes)).toEqual([]);
    return quietly(this.bytes);
  }
}

async function paintPath(draft, brush = { layer: 2, radiusMetres: 1.5 }, z = 0) {
  if (!draft.palette.layerNamed('Moss')) await draft.palette.addLayer('Moss', { color: PIXEL });
  draft.palette.choose('Earth', CHOICE);
  const stroke = new PaintStroke(draft.palette.meshesOf('Earth'), brush);
  for (const x of [-5, 5]) stroke.to(at(x, 0, z));
}

/** The colour of the vertex nearest to a place. */
function colorNear(level, point, name = 'Ground') {
  const mesh = named(level, name);
  const { position, color } = mesh.geometry.attributes;
  const gapTo = (vertex) => mesh.localToWorld(new Vector3().fromBufferAttribute(position, vertex)).distanceTo(point);
  const nearest = Array.from({ length: position.count }, (_, vertex) => vertex).reduce((best, vertex) =>
    gapTo(vertex) < gapTo(best) ? vertex : best,
  );
  return new Vector3()
    .fromBufferAttribute(color, nearest)
    .toArray()
    .map((part) => Math.round(part * 100) / 100);
}

const without = (scene, ...names) => scene.remove(...names.map((name) => scene.getObjectByName(name)));

test('tuning and paint survive a new export with a moved wall and a finer ground', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  const { scene } = draft.level;
  await paintPath(draft);
  Object.assign(named(draft.level, 'Point'), { intensity: 400 }).position.set(-4, 2, 4);
  named(draft.level, 'Spot').removeFromParent();
  new Sun(scene).set({ headingDegrees: 90, elevationDegrees: 30, skyLux: 3 });
  addEntity(scene, 'rect', at(5, 0, -5), new SceneIndex(() => true), 40);
  addEntity(scene, 'toxin', ORIGIN, new SceneIndex(() => true), 0);
  setTag(scene, 'safeLux', 25);
  const tuned = await folder.save(draft);
  expect(folder.edits.length).toBeLessThan(5000);

  const again = await folder.export(yard({ cells: 128, wallX: -1 }));
  expect([again.reapplied.orphaned, again.reapplied.clashes, again.isDirty]).toEqual([[], [], true]);
  const level = await folder.save(again);
  const statesOf = (each) =>
    entitiesIn(each.scene)
      .map(stateOf)
      .sort((a, b) => a.name.localeCompare(b.name));
  expect(statesOf(level)).toEqual(statesOf(tuned));
  expect([level.safeLux, level.toxinVolumes.length, named(level, 'Wall').position.x]).toEqual([25, 1, -1]);
  // The low sun in the east now casts the wall's shadow from its new place.
  const sunlit = (x) => new LightMeter(level.scene).isLitBy(at(x, 0.1, -4), named(level, 'Sun'));
  expect([sunlit(-2), sunlit(1)]).toEqual([false, true]);

  const { material, geometry } = named(level, 'Ground');
  expect(material).toMatchObject({ ...CHOICE, layers: CHOICE.layers.map((name) => ({ name })) });
  expect([geometry.attributes.position.count, jsonOf(folder.bytes).images.length]).toEqual([129 ** 2, 1]);
  // The coarse ground had vertices at 1 m, with smoothstep(2/3), and at 1.5 m, with none.
  const greens = [0.125, 1, 1.25, 1.5, 2].map((z) => colorNear(level, at(1.125, 0, z))[1]);
  expect(greens).toEqual([1, 0.74, 0.37, 0, 0]);
  expect([(await folder.open()).isDirty, (await folder.open()).reapplied.restored]).toEqual([false, []]);
});

test('what the export changed too is listed, and what it alone changed is kept', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  await paintPath(draft);
  named(draft.level, 'Point').intensity = 400;
  named(draft.level, 'Spot').intensity = 50;
  await folder.save(draft);
  const exported = yard({ paint: (x) => [0, 0, Number(x > 3)] });
  exported.getObjectByName('Point').intensity = 150;
  exported.getObjectByName('Spot').position.x = -6;
  const again = await folder.export(exported);
  expect(again.reapplied.clashes).toEqual([
    'The point light "Point": the export changed its intensity too.',
    expect.stringMatching(/^The paint on "Ground": the export painted \d+ of the same vertices too\.$/),
  ]);
  const level = await folder.save(again);
  expect([named(level, 'Point').intensity, named(level, 'Spot').intensity, named(level, 'Spot').position.x]).toEqual([
    400, 50, -6,
  ]);
  expect([colorNear(level, at(4, 0, 0)), colorNear(level, at(4, 0, 2))]).toEqual([
    [0, 1, 0],
    [0, 0, 1],
  ]);
  expect((await folder.export(exported)).reapplied.clashes).not.toContainEqual(expect.stringMatching(/Point/));
});

test('edits that find no home are listed, outlast more work, and come back with their home', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  await paintPath(draft);
  named(draft.level, 'Point').intensity = 400;
  await folder.save(draft);

  const bare = await folder.export(without(yard(), 'Point', 'Ground'));
  expect(bare.reapplied.orphaned).toEqual([
    'The point light "Point" is not in the export.',
    'The layers of "Earth": no mesh in the export has that material.',
    '100% of the paint on "Ground" has no painted ground within 1 m.',
  ]);
  await folder.save(bare);
  const later = await folder.open();
  named(later.level, 'Spot').intensity = 5;
  later.palette.choose('Wood', { ...CHOICE, layers: ['Wood', 'Stone'] });
  new PaintStroke(named(later.level, 'Crate'), { layer: 1 }).fill();
  await folder.save(later);

  const level = await folder.save(await folder.export(yard()));
  expect([named(level, 'Point').intensity, named(level, 'Spot').intensity]).toEqual([400, 5]);
  expect([colorNear(level, ORIGIN), colorNear(level, at(5, 0, 4)), colorNear(level, ORIGIN, 'Crate')]).toEqual([
    [0, 1, 0],
    [0, 0, 0],
    [1, 0, 0],
  ]);
});

test('paint from two sittings adds up, and a coarse export between loses none of it', async () => {
  const folder = new Folder();
  for (const [draft, z, layer] of [
    [() => folder.export(yard()), 0.5, 2],
    [() => folder.open(), 5.5, 1],
  ]) {
    const opened = await draft();
    await paintPath(opened, { layer, radiusMetres: 0.4 }, z);
    await folder.save(opened);
  }
  await folder.save(await folder.export(yard({ cells: 4 })));
  const level = await folder.save(await folder.export(yard()));
  expect([0.5, 5.5, 3].map((z) => colorNear(level, at(0, 0, z)))).toEqual([
    [0, 1, 0],
    [1, 0, 0],
    [0, 0, 0],
  ]);
});

test('paint stays off a shelf over it, follows ground that is renamed or raised a little, and goes with a mesh that is moved away', async () => {
  const withShelf = (change = () => {}) => {
    const scene = yard();
    const ground = scene.getObjectByName('Ground');
    change(ground);
    return scene.add(box(at(0, 0.8, 0), [1, 0.1, 1], { name: 'Shelf', material: ground.material }));
  };
  const folder = new Folder();
  const draft = await folder.export(withShelf());
  await paintPath(draft, { layer: 2, radiusMetres: 0.7, falloff: 0 });
  await folder.save(draft);
  const { edits } = folder;

  const raised = await folder.save(
    await folder.export(
      withShelf((ground) => Object.assign(ground.translateY(0.2).translateZ(3), { name: 'Terrain' })),
    ),
  );
  expect([colorNear(raised, ORIGIN, 'Terrain'), named(raised, 'Shelf').geometry.hasAttribute('color')]).toEqual([
    [0, 1, 0],
    false,
  ]);
  const moved = await folder.save(
    await Object.assign(folder, { edits }).export(withShelf((ground) => ground.translateY(-30))),
  );
  expect(colorNear(moved, at(0, -30, 0))).toEqual([0, 1, 0]);
});

test('paint goes with a part that is split off the ground', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  await paintPath(draft);
  await folder.save(draft);
  const scene = yard();
  const west = scene.getObjectByName('Ground');
  const east = Object.assign(west.clone(), {
    name: 'Path',
    geometry: west.geometry.clone().scale(0.5, 1, 1).translate(4, 0, 0),
  });
  west.geometry.scale(0.5, 1, 1).translate(-4, 0, 0);
  const again = await folder.export(scene.add(east));
  const level = await folder.save(again);
  expect([
    colorNear(level, at(-3, 0, 0)),
    colorNear(level, ORIGIN, 'Path'),
    colorNear(level, at(3, 0, 0), 'Path'),
  ]).toEqual(Array(3).fill([0, 1, 0]));
  expect(again.reapplied.orphaned).toEqual([]);
});

test('a moved lamp goes with the wall that it hangs on, and keeps its place if it is taken off it', async () => {
  const hung = (wallX) =>
    yard().add(
      Object.assign(new Group().add(lamp(at(0, 2, 0), { name: 'Sconce' })), { name: 'Panel' }).translateX(wallX),
    );
  const folder = new Folder();
  const draft = await folder.export(hung(3));
  named(draft.level, 'Sconce').position.z = 1;
  await folder.save(draft);
  const placeAfter = async (scene) =>
    named((await folder.export(scene)).level, 'Sconce').getWorldPosition(new Vector3());
  expect([await placeAfter(hung(5)), await placeAfter(yard().add(lamp(at(3, 2, 0), { name: 'Sconce' })))]).toEqual([
    at(5, 2, 1),
    at(3, 2, 1),
  ]);
});

test('unsaved work goes over to new exports, even through one that has no home for it', async () => {
  const folder = new Folder();
  let draft = await folder.export(yard());
  await paintPath(draft);
  named(draft.level, 'Point').intensity = 400;
  draft.history.commit('Tune');
  for (const scene of [without(yard(), 'Point'), yard({ cells: 64 })]) {
    await folder.export(scene);
    draft = await folder.open(draft);
  }
  const level = await folder.save(draft);
  expect([named(level, 'Point').intensity, colorNear(level, ORIGIN)]).toEqual([400, [0, 1, 0]]);
});

test('an edit that was made twice while its light had no home comes back once, as it last was', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  named(draft.level, 'Point').intensity = 2000;
  await folder.save(draft);
  named(draft.level, 'Point').intensity = 1234;
  draft.history.commit('Tune');
  await folder.export(without(yard(), 'Point'));
  await folder.save(await folder.open(draft));
  for (let i = 0; i < 2; i++) {
    const again = await folder.export(yard());
    expect([
      again.reapplied.orphaned,
      again.reapplied.clashes,
      named(await folder.save(again), 'Point').intensity,
    ]).toEqual([[], [], 1234]);
  }
});

test("an added lamp and the export's new one of the same name are both kept, and a new colour keeps the tuned candela", async () => {
  const folder = new Folder();
  const draft = await folder.export(without(yard(), 'Point'));
  addEntity(draft.level.scene, 'point', at(5, 0, -5), new SceneIndex(() => true), 40);
  named(draft.level, 'Spot').intensity = 5000;
  await folder.save(draft);
  const exported = yard();
  exported.getObjectByName('Spot').color.setRGB(1, 0.3, 0);
  for (const clashes of [[expect.stringMatching(/has a "Point" of its own/)], []]) {
    const again = await folder.export(exported);
    const level = await folder.save(again);
    expect([again.reapplied.clashes, named(level, 'Point').position.x, named(level, 'Point.001').position.x]).toEqual([
      clashes,
      -4,
      5,
    ]);
    const { color, intensity } = named(level, 'Spot');
    expect([color.b, intensity * (0.2126 + 0.7152 * 0.3)]).toEqual([0, expect.closeTo(5000, 2)]);
  }
});

test('a ground whose material is renamed keeps its layers and its paint', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  await paintPath(draft);
  await folder.save(draft);
  const exported = yard();
  exported.getObjectByName('Ground').material.name = 'Soil';
  const again = await folder.export(exported);
  expect([
    again.reapplied.orphaned,
    again.palette.choiceOf('Soil').layers[0],
    colorNear(await folder.save(again), ORIGIN),
  ]).toEqual([[], 'Soil', [0, 1, 0]]);
});

test('a level that is copied in without its later edits file keeps its own tuning', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  named(draft.level, 'Point').intensity = 111;
  await folder.save(draft);
  const { edits } = folder;
  named(draft.level, 'Point').intensity = 222;
  await folder.save(draft);
  const opened = await Object.assign(folder, { edits }).open();
  expect([named(opened.level, 'Point').intensity, opened.hasLostEdits]).toEqual([222, true]);
});

test('a level that was left behind by a save of its edits alone catches up', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  named(draft.level, 'Point').intensity = 400;
  await folder.save(draft);
  const { bytes } = folder;
  named(draft.level, 'Point').intensity = 500;
  named(draft.level, 'Spot').removeFromParent();
  await folder.save(draft);
  const caughtUp = await Object.assign(folder, { bytes }).open();
  expect([named(caughtUp.level, 'Point').intensity, named(caughtUp.level, 'Spot'), caughtUp.reapplied.clashes]).toEqual(
    [500, undefined, []],
  );
});

test('a deletion in version 2 of the edits file, which has fewer properties, catches up too', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard({ cells: 1 }));
  named(draft.level, 'Point').intensity = 400;
  await folder.save(draft);
  const { bytes } = folder;
  named(draft.level, 'Spot').removeFromParent();
  await folder.save(draft);
  const isNewer = (key) => ['ies', 'cookie', 'measured', 'shadowIntensity'].includes(key);
  const edits = JSON.stringify({ ...JSON.parse(folder.edits), version: 2 }, (key, value) =>
    isNewer(key) ? undefined : value,
  );
  expect(named((await Object.assign(folder, { bytes, edits }).open()).level, 'Spot')).toBeUndefined();
});

test.each([
  ['an export', [true, []]],
  ['an export that was given the saved edits', [false, [expect.stringMatching(/comes back with the next export/)]]],
])('a deletion that is saved and then undone loses no mesh to %s', async (kind, atOnce) => {
  const exported = yard();
  exported.getObjectByName('Point').add(box(ORIGIN, [0.2, 0.2, 0.2], { name: 'Shade' }));
  const folder = new Folder();
  const draft = await folder.export(exported);
  named(draft.level, 'Point').removeFromParent();
  await folder.save(draft);
  draft.history.undo();
  const reapplied = await folder.export(exported);
  if (kind !== 'an export') await folder.save(reapplied);
  const again = await folder.open(draft);
  expect([Boolean(named(await folder.save(again), 'Shade')), again.reapplied.clashes]).toEqual(atOnce);
  expect(named(await folder.save(await folder.export(exported)), 'Shade').parent.name).toBe('Point');
});

/** The ground, and a linked duplicate of it 20 m east. */
function twoGrounds() {
  const scene = yard({ cells: 8 });
  return scene.add(Object.assign(scene.getObjectByName('Ground').clone(), { name: 'East' }).translateX(20));
}
const middlesOf = (level) => [colorNear(level, ORIGIN), colorNear(level, at(20, 0, 0), 'East')];

test.each([undefined, 'draco', 'meshopt'])(
  'a stroke leaves a linked duplicate alone (packing: %s)',
  async (packing) => {
    const bytes = await (packing ? packedGlb(twoGrounds(), packing) : sceneToGlb(twoGrounds()));
    const folder = Object.assign(new Folder(), { bytes });
    const draft = await folder.open();
    draft.palette.choose('Earth', { ...CHOICE, layers: ['Earth', 'Stone'] });
    new GroundStroke(draft.palette.meshesOf('Earth'), { layer: 1 }, draft.palette).to(at(20, 0, 0));
    const saved = await folder.save(draft);
    for (const level of [saved, await folder.save(await Object.assign(folder, { bytes }).open())])
      expect(middlesOf(level).map(([red]) => red)).toEqual([0, 1]);
  },
);

test('paint in version 1 of the edits file goes on every linked duplicate, as it did', async () => {
  const folder = new Folder();
  const draft = await folder.export(twoGrounds());
  await paintPath(draft);
  await folder.save(draft);
  const json = JSON.parse(folder.edits);
  const edits = JSON.stringify({ ...json, version: 1, paint: json.paint.filter(({ mesh }) => mesh === 'Ground') });
  const later = await Object.assign(folder, { edits }).open();
  await paintPath(later, { layer: 1 }, 6);
  await folder.save(later);
  for (const each of [folder.edits, edits]) {
    const again = await Object.assign(folder, { edits: each }).export(twoGrounds());
    expect(middlesOf(again.level).map(([, green]) => green)).toEqual([1, 1]);
  }
});

const snapshotOf = ({ scene }) =>
  entitiesIn(scene).map((entity) =>
    JSON.stringify(stateOf(entity), (_, value) => (typeof value === 'number' ? Number(value.toFixed(4)) : value)),
  );

test.each(seeds(Number(process.env.SEEDS ?? 20)))(
  'random work over several sittings is undone and redone exactly, and is all put back on the export (seed %d)',
  async (seed) => {
    const random = seededRandom(seed);
    const exported = () =>
      yard({ cells: 2 }).add(
        lamp(at(1, 1, 1), { name: 'Twin' }),
        lamp(at(2, 2, 2), { name: 'Twin' }),
        lamp(at(3, 3, 3), { name: 'Twin' }),
        // One node with both a mesh and a light.
        box(at(4, 4, 4), [1, 1, 1], {
          name: 'Sign',
          userData: { gloam: { rectLight: { width: 1, height: 1, nits: 9 } } },
        }),
      );
    const folder = new Folder();
    let draft = await folder.export(exported());
    let level;
    for (let sitting = 0; sitting < 3; sitting++) {
      const { scene } = draft.level;
      const pick = (items) => items[Math.floor(random(0, items.length))];
      const freeOf = (names) => names.filter((name) => !scene.getObjectByName(name));
      const changes = [
        (entity) => entity.position.set(random(-5, 5), 2, 0),
        (entity) => entity.isLight && Object.assign(entity, { intensity: random(1, 99) }),
        (entity) => Object.assign(entity, { name: pick(freeOf(['Point', 'Spot', 'Key', 'Rim'])) ?? entity.name }),
        (entity) => entitiesIn(scene).length > 1 && entity.removeFromParent(),
        (entity) => duplicateEntity(scene, entity),
        () => addEntity(scene, pick(['point', 'spot', 'rect', 'toxin']), ORIGIN, new SceneIndex(() => true), 30),
      ];
      const states = [snapshotOf(draft.level)];
      for (let i = 0; i < 6; i++) {
        const before = draft.history.nextUndo;
        pick(changes)(pick(entitiesIn(scene)));
        draft.history.commit('Change');
        if (draft.history.nextUndo !== before) states.push(snapshotOf(draft.level));
      }
      for (const state of states.slice(0, -1).reverse())
        expect(draft.history.undo() && snapshotOf(draft.level)).toEqual(state);
      expect(draft.isDirty).toBe(false);
      for (const state of states.slice(1)) expect(draft.history.redo() && snapshotOf(draft.level)).toEqual(state);
      level = await folder.save(draft);
      draft = await folder.open();
    }
    const again = await folder.export(exported());
    expect([again.reapplied.orphaned, again.reapplied.clashes]).toEqual([[], []]);
    expect(snapshotOf(again.level).sort()).toEqual(snapshotOf(level).sort());
  },
);

test('a muted light is dark for the view alone, and is saved as it was', async () => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  const meter = new LightMeter(draft.level.scene);
  draft.soloed.add(named(draft.level, 'Point'));
  draft.withMutes(() => meter.update());
  expect(meter.lux(at(-4, 0, -4))).toBeCloseTo(25, 6);
  expect([named(await folder.save(draft), 'Sun').intensity, JSON.parse(folder.edits).things]).toEqual([50, []]);
});

test('a solo ends when its light is deleted along with the one that it hangs from', async () => {
  const draft = await new Folder().export(yard());
  const [point, spot, sun] = ['Point', 'Spot', 'Sun'].map((name) => named(draft.level, name));
  spot.add(point);
  draft.soloed.add(point);
  expect(draft.isSilenced(sun)).toBe(true);
  spot.removeFromParent();
  expect(draft.isSilenced(sun)).toBe(false);
});

test.each([
  [(text) => text.slice(0, 200), /yard\.glb\.edits\.json: it is cut short/],
  [(text) => `<<<<<<< ours\n${text}`, /merge conflict/],
  [(text) => text.replace(/"version": \d+/, '"version": 99'), /Update Gloam/],
  [(text) => text.replace(/"vertices": \d+/, '"vertices": 3'), /paint or images are damaged \(it is too long\)/],
  [(text) => text.replace(/"triangles": \d+/, '"triangles": 9e9'), /triangles/],
  [(text) => text.replace(/data:application[^"]+/, 'https://example.com/x'), /Set it to a data: URI/],
])('a damaged edits file is refused by name (%#)', async (damage, message) => {
  const folder = new Folder();
  const draft = await folder.export(yard());
  await paintPath(draft);
  await folder.save(draft);
  await expect(Object.assign(folder, { edits: damage(folder.edits) }).open()).rejects.toThrow(message);
});

test('paint on an object with several material slots is listed once, by the name of the object', async () => {
  const document = await sceneToDocument(yard());
  const mesh = document
    .getRoot()
    .listNodes()
    .find((node) => node.getName() === 'Ground')
    .getMesh()
    .setName('Grid');
  mesh.addPrimitive(mesh.listPrimitives()[0].clone());
  const bytes = await gltfIo().writeBinary(document);
  const folder = Object.assign(new Folder(), { bytes });
  const draft = await folder.open();
  await paintPath(draft);
  await folder.save(draft);
  const { restored } = (await Object.assign(folder, { bytes }).open()).reapplied;
  expect(restored.filter((each) => each.startsWith('paint'))).toEqual(['paint on "Ground"']);
});

test('a door tag is undone, saved, put back on a new export, and kept while its node is missing', async () => {
  const withGate = () => yard().add(Object.assign(box(at(3, 1, 0), [1, 2, 0.1]), { name: 'Wicket' }));
  const tagIn = (level) => named(level, 'Wicket').userData.gloam?.door;
  const folder = new Folder();
  const draft = await folder.export(withGate());
  setTag(named(draft.level, 'Wicket'), 'door', true);
  draft.history.undo();
  expect([tagIn(draft.level), draft.isDirty]).toEqual([undefined, false]);
  draft.history.redo();
  expect(tagIn(await folder.save(draft))).toBe(true);
  await folder.save(await folder.open());

  const without = await folder.export(yard());
  expect(without.reapplied.orphaned).toEqual([expect.stringContaining('door tag of "Wicket"')]);
  await folder.save(without);
  const again = await folder.export(withGate());
  expect([tagIn(again.level), again.reapplied.clashes]).toEqual([true, []]);

  setTag(named(again.level, 'Wicket'), 'door', undefined);
  expect(tagIn(await folder.save(again))).toBeUndefined();
  expect(tagIn((await folder.export(withGate())).level)).toBeUndefined();
});

test("bounce that is added and sized has undo, outlives an export, and takes the place of the export's own", async () => {
  const folder = new Folder();
  const draft = await folder.export(yard({ cells: 2 }));
  const { scene } = draft.level;
  const bounce = addEntity(scene, 'bounce', ORIGIN, new SceneIndex(), 10);
  draft.history.commit('Add');
  coverWhole(bounce, scene, false);
  bounce.cellMetres = 2;
  draft.history.commit('Size');
  const sized = stateOf(bounce);
  expect(sized.bounce).toEqual({ size: [17, 5, 17], cell: 2 });
  draft.history.undo();
  expect([bounce.bounds, bounce.cellMetres]).toEqual([undefined, undefined]);
  draft.history.undo();
  expect(draft.level.bounce).toBeUndefined();
  for (let step = 0; step < 2; step++) draft.history.redo();
  expect(stateOf((await folder.save(draft)).bounce)).toEqual(sized);
  expect((await folder.open()).isDirty).toBe(false);
  expect(stateOf((await folder.export(yard({ cells: 2, wallX: -1 }))).level.bounce)).toEqual(sized);

  const own = Object.assign(new Group(), { name: 'Volume', userData: { gloam: { bounce: { cell: 1 } } } });
  const over = await folder.export(yard({ cells: 2 }).add(own));
  expect(stateOf((await folder.save(over)).bounce)).toEqual(sized);
  expect(over.reapplied.clashes).toEqual([expect.stringMatching(/bounced light "Bounce"/)]);
});

test("an export's bounce stays deleted, and one past the limit is left out of the view and not saved", async () => {
  const folder = new Folder();
  const declared = () => Object.assign(yard({ cells: 2 }), { userData: { gloam: { bounce: {} } } });
  const draft = await folder.export(declared());
  const { bounce } = draft.level;
  bounce.cellMetres = 0.1;
  draft.checkBounce();
  expect([draft.withMutes(() => bounce.visible), bounce.visible]).toEqual([false, true]);
  await expect(folder.save(draft)).rejects.toThrow(/past the limit/);
  bounce.removeFromParent();
  expect((await folder.save(draft)).bounce).toBeUndefined();
  expect((await folder.export(declared())).level.bounce).toBeUndefined();
});
