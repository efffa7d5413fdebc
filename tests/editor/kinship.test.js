import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { kinshipOf } from '../../src/editor/kinship.ts';
import { named, quietly, yard } from '../support/saving.js';
import { at, box, lamp, sceneOf } from '../support/scenes.js';

const levelOf = async (scene, name) => quietly(await sceneToGlb(scene), { name });
const hall = (...names) =>
  sceneOf(...names.map((name, i) => (i > 0 ? box(at(i, 0, 9), [1, 2, 3], { name }) : lamp(undefined, { name }))));

function scaled(scene) {
  for (const child of scene.children) child.scale.setScalar(2);
  return scene;
}

test.each([
  ['a moved wall and a finer ground', () => yard({ wallX: -1, cells: 64 }), 'level.glb', 'same'],
  ['the same as a .gltf', yard, 'Level(2).gltf', 'same'],
  ['the same under another name', yard, 'level_night.glb', 'unsure'],
  ['the same names on other meshes', () => scaled(yard()), 'level.glb', 'unsure'],
  ['another level that has a Sun and a Wall', () => hall('Sun', 'Wall', 'Vat', 'Door'), 'level.glb', 'unsure'],
  ['another level of the same name', () => hall('Bulb', 'Vat', 'Door'), 'level (1).glb', 'unrelated'],
  ['a level with nothing in it', sceneOf, 'level.glb', 'unrelated'],
])('%s, dropped on "level (1).glb"', async (_, scene, name, kinship) => {
  const open = await levelOf(yard({ cells: 2 }), 'level (1).glb');
  // What the artist has done since makes no difference.
  for (const light of ['Sun', 'Point', 'Spot']) Object.assign(named(open, light), { name: 'Key' }).removeFromParent();
  expect(kinshipOf(open, await levelOf(scene(), name))).toBe(kinship);
});
