import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bytesOf, edited } from '../support/levels.js';
import { named, quietly, resaved } from '../support/saving.js';

const primitive = (changes) => (json) => Object.assign(json.meshes[0].primitives[0], changes);

test.each([
  ['a texture', (json) => Object.assign(json.materials[0], { normalTexture: { index: 7 } })],
  ['an image', (json) => Object.assign(json, { textures: [{ source: 7 }] })],
  ["a skin's root", (json) => Object.assign(json, { skins: [{ joints: [0], skeleton: 7 }] })],
  ["a variant's material", primitive({ extensions: { KHR_materials_variants: { mappings: [{ material: 7 }] } } })],
  ["another program's buffer view", primitive({ extensions: { ACME_x: { bufferView: 7 } } })],
  ['a buffer view in extras', primitive({ extras: { bufferView: 7 } })],
])('a level loads without %s, which changes no reading', async (_, change) => {
  expect(named(await quietly(bytesOf(edited(change))), 'Roof').isMesh).toBe(true);
});

test.each([
  [/scene "Yard" refers to node 99/, 'scenes.0.nodes.0'],
  [/node "Post" refers to node 99/, 'nodes.1.children.1'],
  [/node "Window" refers to light 99/, 'nodes.6.extensions.EXT_lights_area.light'],
  [/node "Tables" refers to accessor 99/, 'nodes.7.extensions.EXT_mesh_gpu_instancing.attributes._COLOR_0'],
  [/node "Flag" refers to skin 99/, 'nodes.8.skin'],
  [/node "Spawn" refers to camera 99/, 'nodes.10.camera'],
  [/skin 0 refers to node 99/, 'skins.0.joints.0'],
  [/animation 0 refers to accessor 99/, 'animations.0.samplers.1.input'],
  [/animation 0 refers to accessor 99/, 'animations.0.samplers.1.output'],
  [/mesh 1 refers to accessor 99/, 'meshes.1.primitives.0.indices'],
  [/mesh 1 refers to accessor 99/, 'meshes.1.primitives.1.attributes.POSITION'],
  [/mesh 1 refers to material 99/, 'meshes.1.primitives.1.material'],
  [/accessor 6 refers to buffer view 99/, 'accessors.6.sparse.values.bufferView'],
  [/image 0 refers to buffer view 99/, 'images.0.bufferView'],
  [/buffer view 3 refers to buffer 99/, 'bufferViews.3.buffer'],
])('%s, at %s', async (message, path) => {
  const json = JSON.parse(readFileSync('tests/level/one-of-each.gltf'));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((holder, key) => holder[key], json)[keys.at(-1)] = 99;
  await expect(quietly(bytesOf(json))).rejects.toThrow(message);
});

test('an extension of a known family is not read, but lets a save sweep', async () => {
  const name = 'KHR_materials_diffuse_transmission';
  const json = edited(({ materials, extensionsUsed }) => {
    materials[0].extensions = { [name]: {} };
    extensionsUsed.push(name);
  });
  await expect(quietly(bytesOf({ ...json, extensionsRequired: [name] }))).rejects.toThrow(/requires the extension/);
  const level = await quietly(bytesOf(json));
  named(level, 'Lamp.001').removeFromParent();
  const { nodes, extensionsUsed } = (await resaved(level)).json;
  expect([nodes.map((node) => node.name), extensionsUsed]).toEqual([['Roof'], [name]]);
});
