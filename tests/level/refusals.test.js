import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { LEVEL_LIMITS, LevelError, loadLevel } from '../../src/level/node.ts';
import { JUNK } from '../../stress/damage.ts';
import { readLevel } from '../../stress/readers.ts';
import { bytesOf, dataUri, edited, folderWith, lightNode, packedGlb, roofedLamp } from '../support/levels.js';
import { box, lamp, sceneOf, seeds, UP } from '../support/scenes.js';

async function refusalOf(source) {
  const error = await loadLevel(source, { name: 'hall.gltf', onWarning() {} }).then(
    () => 'it loaded',
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(LevelError);
  expect(error.message).toMatch(/^\S*hall\.gltf: .+\. .+\.$/);
  return error.message;
}

const rect = (changes) => (json) =>
  Object.assign(json.nodes[1], { extras: { gloam: { rectLight: { width: 1, height: 1, nits: 5, ...changes } } } });
const lampLight = (changes) => (json) => Object.assign(json.extensions.KHR_lights_punctual.lights[0], changes);
const swing = (channel) => (json) =>
  Object.assign(json, { animations: [{ name: 'Swing', channels: [channel], samplers: [{ input: 0, output: 0 }] }] });
const chain = (length) => Array.from({ length }, (_, i) => (i + 1 < length ? { children: [i + 1] } : {}));

test.each([
  [/requires the extension "ACME_portals"/, (json) => Object.assign(json, { extensionsRequired: ['ACME_portals'] })],
  [/glTF version is "1\.0"/, (json) => Object.assign(json.asset, { version: '1.0' })],
  [
    /level format 2.*Update Gloam/,
    (json) => Object.assign(json.scenes[0], { extras: { gloam: { version: 2, novelty: 1 } } }),
  ],
  [/color\[0\] is 255.*from 0 to 1/, rect({ color: [255, 255, 255] })],
  [/Use one of: width, height, nits/, rect({ Range: 3 })],
  [
    /node "Roof": extras has rectLight outside "gloam"/,
    (json) => Object.assign(json.nodes[1], { extras: { rectLight: {} } }),
  ],
  [
    /node "Roof": extras has text in "gloam" that is not JSON/,
    (json) => Object.assign(json.nodes[1], { extras: { gloam: "{'spawn': True}" } }),
  ],
  [
    /gloam\.safeLux, which is a setting of a scene/,
    (json) => Object.assign(json.nodes[1], { extras: { gloam: { safeLux: 4 } } }),
  ],
  [
    /on the file as a whole\. Move it to the scene/,
    (json) => Object.assign(json, { extras: { gloam: { safeLux: 4 } } }),
  ],
  [
    /ambient is 5.*keys may be: lux, color/,
    (json) => Object.assign(json.scenes[0], { extras: { gloam: { ambient: 5 } } }),
  ],
  [
    /node "Roof": a triangle uses vertex -65/,
    (json) => {
      json.accessors.push({ bufferView: 0, byteOffset: 3, componentType: 5120, count: 3, type: 'SCALAR' });
      json.meshes[0].primitives[0].indices = 1;
    },
  ],
  [
    /node "Roof": its vertices or triangles are of the wrong type/,
    (json) => Object.assign(json.accessors[0], { type: 'VEC4', count: 2 }),
  ],
  [/textures is 1\. Set it to a list/, (json) => Object.assign(json, { textures: 1 })],
  [/skin 0 refers to accessor 5/, (json) => Object.assign(json, { skins: [{ joints: [0], inverseBindMatrices: 5 }] })],
  [
    /mesh 0 refers to accessor 5/,
    (json) => Object.assign(json.meshes[0].primitives[0], { targets: [{ POSITION: 5 }] }),
  ],
  [/animation "Swing" refers to node 9/, swing({ sampler: 0, target: { node: 9, path: 'scale' } })],
  [/animation "Swing" refers to sampler 1/, swing({ sampler: 1, target: { node: 0, path: 'scale' } })],
  [/animation "Swing": channels\[0\]\.target is missing/, swing({ sampler: 0 })],
  [
    /unpacked data runs past the end of buffer view 0/,
    (json) => {
      json.bufferViews[0].extensions = {
        EXT_meshopt_compression: { buffer: 0, byteLength: 36, byteStride: 12, count: 1e6, mode: 'ATTRIBUTES' },
      };
    },
  ],
  [/no scene/, (json) => delete json.scenes],
  [/node "Roof": extras\.gloam\.rectLight\.width is -1\. Set it to a number more than 0/, rect({ width: -1 })],
  [/node "Roof": .*nits is missing/, rect({ nits: undefined })],
  [/node "Roof": .*barndoors is not a setting/, rect({ barndoors: {} })],
  [/node "Roof": .*angle is 120.*from 0 to 90 degrees/, rect({ barnDoors: { angle: 120, length: 1 } })],
  [/the light of node "Lamp\.001": intensity is -5/, lampLight({ intensity: -5 })],
  [/the light of node "Lamp\.001": spot\.outerConeAngle is 45.*radians/, lampLight({ spot: { outerConeAngle: 45 } })],
  [/node "Lamp\.001": translation\[1\] is null/, (json) => json.nodes[0].translation.splice(1, 1, Number.NaN)],
  [
    /scene 0: extras\.gloam\.safeLux is "bright"/,
    (json) => Object.assign(json.scenes[0], { extras: { gloam: { safeLux: 'bright' } } }),
  ],
  [
    /node "Roof": vertex 1 is NaN/,
    (json) => Object.assign(json.buffers[0], { uri: dataUri(new Float32Array(9).fill(Number.NaN, 4, 5)) }),
  ],
  [
    /node "Roof": a triangle uses vertex 191, and there are only 3/,
    (json) => {
      json.accessors.push({ bufferView: 0, byteOffset: 3, componentType: 5121, count: 3, type: 'SCALAR' });
      json.meshes[0].primitives[0].indices = 1;
    },
  ],
  [/buffer "roof\.bin" cannot be read.*single \.glb/, (json) => Object.assign(json.buffers[0], { uri: 'roof.bin' })],
  [/buffer 0 is missing/, (json) => delete json.buffers[0].uri],
  [
    /buffer 0 is cut short: it has 8 bytes and needs 36/,
    (json) => Object.assign(json.buffers[0], { uri: dataUri(new Uint8Array(8)) }),
  ],
  [/accessor 0 runs past the end of buffer view 0/, (json) => Object.assign(json.accessors[0], { count: 4 })],
  [/node "Roof" refers to mesh 7/, (json) => Object.assign(json.nodes[1], { mesh: 7 })],
  [/node "Lamp\.001" refers to light 3/, (json) => json.nodes.splice(0, 1, lightNode('Lamp.001', 3))],
  [/node "Roof" has two parents/, (json) => Object.assign(json.nodes[0], { children: [1] })],
  [/node 2 has two parents, or is its own ancestor/, (json) => json.nodes.push({ children: [3] }, { children: [2] })],
  [
    /257 levels of nested nodes, and the limit is 256/,
    (json) => Object.assign(json, { nodes: chain(5000), scenes: [{ nodes: [0] }] }),
  ],
  [
    /30,000,000 triangles, and the limit is 20,000,000/,
    (json) => Object.assign(json.accessors[0], { bufferView: undefined, count: 9e7 }),
  ],
  [/bytes of unpacked data/, (json) => json.accessors.push({ componentType: 5126, type: 'MAT4', count: 1e12 })],
  [
    /bytes of unpacked data/,
    (json) => {
      json.bufferViews[0].extensions = {
        EXT_meshopt_compression: { buffer: 0, byteLength: 36, byteStride: 12, count: 1e10, mode: 'ATTRIBUTES' },
      };
    },
  ],
  [
    /2,000,000 placed meshes/,
    (json) => {
      json.accessors.push({ componentType: 5126, type: 'VEC3', count: 2e6 });
      json.nodes[1].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 1 } } };
    },
  ],
  [/20,001 lights/, (json) => json.nodes.push(...Array.from({ length: LEVEL_LIMITS.lights }, () => lightNode('', 0)))],
  [/250,001 nodes/, (json) => Object.assign(json, { nodes: new Array(LEVEL_LIMITS.nodes + 1).fill({}) })],
])('%s', async (pattern, change) => {
  expect(await refusalOf(bytesOf(edited(change)))).toMatch(pattern);
});

test.each([
  [/empty/, ''],
  [/not a glTF file/, 'Kaydara FBX Binary  \0'],
  [/nested more than 256 deep/, `{"asset": {"version": "2.0"}, "scene": ${'['.repeat(1e5)}${']'.repeat(1e5)}}`],
  [/JSON, but not glTF/, '{"name": "x"}'],
  [/git lfs pull/, 'version https://git-lfs.github.com/spec/v1\n'],
  [/JSON is cut short or damaged/, JSON.stringify(roofedLamp()).slice(0, 200)],
  [
    /node "NaN \\" NaN": translation\[1\] is NaN or infinite/,
    JSON.stringify(roofedLamp()).replace('[0,2,0]', '[0,NaN,0]').replace('Lamp.001', 'NaN \\" NaN'),
  ],
])('%s', async (pattern, text) => {
  expect(await refusalOf(bytesOf(text))).toMatch(pattern);
});

test('a .glb cut anywhere says so', async () => {
  const glb = await sceneToGlb(sceneOf(lamp(), box(UP)));
  for (const length of [4, 11, 12, 19, 100, glb.length - 1])
    expect(await refusalOf(glb.subarray(0, length))).toMatch(/cut short/);
});

test('a path that is missing, a folder, or too large is refused unread', async () => {
  const folder = folderWith({ 'a/hall.gltf/file': '', 'b/hall.gltf': '' });
  truncateSync(join(folder, 'b/hall.gltf'), LEVEL_LIMITS.fileBytes + 1);
  expect(await refusalOf(join(folder, 'hall.gltf'))).toMatch(/no such file/);
  expect(await refusalOf(join(folder, 'a/hall.gltf'))).toMatch(/it is a folder/);
  expect(await refusalOf(join(folder, 'b/hall.gltf'))).toMatch(/bytes of files, and the limit/);
});

async function expectLoadedOrRefused(bytes) {
  await readLevel(bytes).catch((error) => (error instanceof LevelError ? undefined : Promise.reject(error)));
}

test('with any one value of a level replaced by junk, it loads or is refused clearly', async () => {
  const base = edited(rect({ barnDoors: { angle: 1, length: 1 } }));
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  for (const path of pathsIn(base)) {
    for (const junk of JUNK) {
      const json = structuredClone(base);
      path.slice(0, -1).reduce((parent, key) => parent[key], json)[path.at(-1)] = junk;
      await expectLoadedOrRefused(bytesOf(json));
    }
  }
});

test.each(seeds(4))(
  'with bytes of packed meshes changed at random, it loads or is refused clearly (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const glb = await packedGlb(sceneOf(lamp(), box(UP)), seed % 2 ? 'draco' : 'meshopt');
    for (let i = 0; i < 25; i++)
      await expectLoadedOrRefused(
        Uint8Array.from(glb).with(glb.length - 1 - Math.floor(random(0, 200)), random(0, 256)),
      );
  },
);
