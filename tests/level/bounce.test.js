import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Bounce, LightMeter } from '../../src/index.ts';
import { lightSettingsOf, saveLevel } from '../../src/level/node.ts';
import { bytesOf, edited } from '../support/levels.js';
import { named, quietly, resaved } from '../support/saving.js';
import { at } from '../support/scenes.js';

const tagged = (bounce) => ({ extras: { gloam: { bounce } } });
const withNode = (node, json) => edited((file) => file.scenes[0].nodes.push(file.nodes.push(node) - 1), json);
const whole = (bounce = {}) => edited((json) => Object.assign(json.scenes[0], tagged(bounce)));
const HIDDEN = { extensions: { KHR_node_visibility: { visible: false } } };
const BOX = { name: 'Box', translation: [0, 1, 0], scale: [2, 1, 3], ...tagged({ cell: 1 }) };
const hiddenCube = () => ({
  ...withNode({ ...BOX, mesh: 0, ...HIDDEN }),
  extensionsUsed: ['KHR_lights_punctual', 'KHR_node_visibility'],
});
const nestedCube = () =>
  edited((json) => {
    json.nodes.push({ name: 'Room', children: [3] }, { ...BOX, mesh: 0 });
    json.scenes[0].nodes.push(2);
  });
const DECLARED = {
  'on the scene': () => whole({ cell: 1 }),
  'on an empty': () => withNode(BOX),
  'on a hidden mesh': hiddenCube,
  'on a mesh under another node': nestedCube,
};
const load = (json) => quietly(bytesOf(json));
const worldBoxOf = ({ bounce }) => {
  bounce.updateWorldMatrix(true, false);
  const { min, max } = bounce.bounds.clone().applyMatrix4(bounce.matrixWorld);
  return [...min, ...max];
};
/** The lamp's light comes back off the top of the roof. */
const bouncedLux = (scene) => {
  scene.getObjectByProperty('isBounce', true)?.settle();
  return new LightMeter(scene).read(at(0, 1.3, 0)).sources.find(({ kind }) => kind === 'bounce')?.lux ?? 0;
};

test.each(Object.keys(DECLARED))('bounce that is declared %s is read, cloned, and saved as it was', async (where) => {
  const json = DECLARED[where]();
  json.materials[0].pbrMetallicRoughness = { metallicFactor: 0 };
  const level = await load(json);
  expect([level.bounce instanceof Bounce, level.bounce.cellMetres]).toEqual([true, 1]);
  if (where !== 'on the scene') expect(worldBoxOf(level)).toEqual([-2, 0, -3, 2, 2, 3]);
  const lux = bouncedLux(level.scene);
  expect(lux).toBeGreaterThan(0);
  expect(bouncedLux(level.scene.clone())).toBe(lux);
  const saved = JSON.parse(new TextDecoder().decode(await saveLevel(level, { format: 'gltf' })));
  expect([saved.nodes, saved.scenes]).toEqual([json.nodes, json.scenes]);
  expect(lightSettingsOf(level.scene).lights.map(({ kind }) => kind)).toEqual(['point']);
});

test.each(Object.keys(DECLARED))(
  'bounce that is declared %s is saved changed, off, moved or removed',
  async (where) => {
    const after = async (change) => {
      const level = await load(DECLARED[where]());
      change(level.bounce);
      const saved = await resaved(level);
      expect(await saveLevel(saved.level)).toEqual(saved.bytes);
      return saved.level;
    };
    expect((await after((bounce) => bounce.removeFromParent())).bounce).toBeUndefined();
    const changed = await after((bounce) => Object.assign(bounce, { cellMetres: 2, rayBudget: 50, visible: false }));
    expect(changed.bounce).toMatchObject({ cellMetres: 2, rayBudget: 50, visible: false });
    expect((await after((bounce) => Object.assign(bounce, { bounds: undefined }))).bounce.bounds).toBeUndefined();
    const moved = await after((bounce) => {
      bounce.bounds = new Box3(at(1, 2, 3), at(4, 6, 8));
      bounce.scale.setScalar(1);
      bounce.position.set(10, 0, 0);
    });
    expect(worldBoxOf(moved)).toEqual([11, 2, 3, 14, 6, 8]);
  },
);

test('a Bounce that a program adds is saved, and other changes to its holder keep it', async () => {
  const level = await load(edited(() => {}));
  expect(level.bounce).toBeUndefined();
  level.scene.add(new Bounce({ cellMetres: 0.5 }));
  const first = await resaved(level);
  expect([first.json.scenes[0].extras.gloam.bounce, first.json.nodes.length]).toEqual([{ cell: 0.5 }, 2]);
  first.level.scene.userData.gloam.safeLux = 3;
  expect((await resaved(first.level)).level.bounce.cellMetres).toBe(0.5);
  const marked = await load(hiddenCube());
  named(marked, 'Box').userData.gloam = { floor: false };
  expect((await resaved(marked)).json.nodes[2].extras.gloam).toEqual({
    floor: false,
    bounce: { size: [2, 2, 2], cell: 1 },
  });
});

test.each([
  [withNode(BOX, whole()), /the scene and node "Box" both have gloam.bounce/],
  [withNode({ ...BOX, name: 'Other' }, withNode(BOX)), /node "Box" and node "Other" both/],
  [withNode({ name: 'Box', ...tagged({ size: [2, 0, 2] }) }), /"Box".*size\[1\] is 0/],
  [withNode({ ...BOX, scale: [1, 0, 1] }), /node "Box": the box of its bounced light is flat/],
  [withNode({ ...BOX, scale: [500, 10, 500] }), /node "Box": .* 1000 × 20 × 1000 m.*past the limit/],
  [withNode({ name: 'Box', ...tagged({ cell: 0.01 }) }), /"Box".*cell is 0.01.*from 0.1 to 16 metres/],
  [whole({ size: [1, 1, 1] }), /size is not a setting/],
  [whole(true), /bounce is true. Set it to an object/],
  [edited((json) => Object.assign(json.nodes[1], { scale: [9000, 1, 9000] }), whole()), /the scene: .*millimetres/],
])('a declaration that cannot be met is refused by name (%#)', async (json, message) => {
  await expect(load(json)).rejects.toThrow(message);
});

test('a mesh is as large as its vertices, whatever its accessor says', async () => {
  const understated = (json) => Object.assign(json.accessors[0], { min: [0, 0, 0], max: [0, 0, 0] });
  const { geometry } = (await load(edited(understated))).scene.getObjectByProperty('isMesh', true);
  expect([geometry.boundingBox.max.toArray(), geometry.boundingSphere.radius]).toEqual([[0.5, 0, 0.5], Math.SQRT1_2]);
  const vast = edited((json) => Object.assign(json.nodes[1], { scale: [9000, 1, 9000] }), whole());
  await expect(load(edited(understated, vast))).rejects.toThrow(/the scene: .*millimetres/);
});

test('a save refuses what would not load again', async () => {
  const level = await load(whole());
  const second = Object.assign(new Bounce(), { name: 'Second' });
  level.scene.add(second);
  await expect(saveLevel(level)).rejects.toThrow(/one Bounce, and "Second" is a second/);
  second.removeFromParent();
  level.bounce.bounds = new Box3(new Vector3(), at(9000, 90, 9000));
  await expect(saveLevel(level)).rejects.toThrow(/not saved.*past the limit/);
});
