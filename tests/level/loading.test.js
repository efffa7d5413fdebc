import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { validateBytes } from 'gltf-validator';
import { AnimationMixer } from 'three';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LightMeter } from '../../src/index.ts';
import { loadLevel } from '../../src/level/node.ts';
import {
  bytesOf,
  DOWN,
  dataUri,
  edited,
  folderWith,
  lightNode,
  packedGlb,
  ROOF_CORNERS,
  roofedLamp,
  solidKtx2,
} from '../support/levels.js';
import { at, box, lamp, ORIGIN, sceneOf, UP } from '../support/scenes.js';

const load = (json) => loadLevel(bytesOf(json), { name: 'hall.gltf', onWarning() {} });
const luxIn = ({ scene }, ...points) => points.map((point) => Number(new LightMeter(scene).lux(point).toFixed(4)));
const underAndBeside = (level) => luxIn(level, ORIGIN, at(2, 0, 0));
const lights = (json) => json.extensions.KHR_lights_punctual.lights;

describe('sources', () => {
  const withBuffer = (uri) => edited((json) => Object.assign(json.buffers[0], { uri }));

  test.each([
    ['data.bin', 'data.bin'],
    ['my%20data%C3%A9.bin', 'my dataé.bin'],
    ['100% #1.bin', '100% #1.bin'],
    ['parts\\data.bin', 'parts/data.bin'],
    ['../data.bin', '../data.bin'],
  ])('a .gltf finds %s beside it, by path or file URL', async (uri, name) => {
    const path = join(
      folderWith({ 'level/hall.gltf': withBuffer(uri), [`level/${name}`]: ROOF_CORNERS }),
      'level/hall.gltf',
    );
    for (const source of [path, pathToFileURL(path)])
      expect(underAndBeside(await loadLevel(source))).toEqual([0, 12.5]);
  });

  test('bytes in the middle of a larger buffer, with a byte-order mark, and files given beside them', async () => {
    const bytes = bytesOf(`xx\ufeff${JSON.stringify(withBuffer('./parts/data.bin'))}`).subarray(2);
    const level = await loadLevel(bytes, { files: new Map([['data.bin', new Blob([ROOF_CORNERS])]]) });
    expect(underAndBeside(level)).toEqual([0, 12.5]);
  });

  test('a level on a server loads its buffer from there, and a level on disk never does', async () => {
    const requests = [];
    const server = createServer(({ url }, response) => {
      requests.push(url);
      response.end(url.endsWith('.bin') ? Buffer.from(ROOF_CORNERS.buffer) : JSON.stringify(withBuffer('data.bin')));
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => server.close().closeAllConnections());
    const base = `http://127.0.0.1:${server.address().port}`;
    expect(underAndBeside(await loadLevel(`${base}/a/hall.gltf`))).toEqual([0, 12.5]);
    expect(requests.splice(0)).toEqual(['/a/hall.gltf', '/a/data.bin']);

    for (const uri of [`${base}/data.bin`, `${base.slice(5)}/data.bin`, '/data.bin']) {
      await expect(loadLevel(join(folderWith({ 'hall.gltf': withBuffer(uri) }), 'hall.gltf'))).rejects.toThrow(
        /only paths relative to the level/,
      );
    }
    await load(
      edited((json) => {
        Object.assign(json, { images: [{ uri: `${base}/a.png` }], textures: [{ source: 0 }] });
        json.materials[0].emissiveTexture = { index: 0 };
      }),
    );
    expect(requests).toEqual([]);
  });
});

describe('meshes', () => {
  test.each(['draco', 'meshopt'])('packed with %s', async (packing) => {
    const level = await loadLevel(await packedGlb(sceneOf(lamp(), box(UP, [0.5, 0.2, 0.5])), packing));
    expect(underAndBeside(level)).toEqual([0, 12.5]);
  });

  test('quantized, in an interleaved view that ends without its last padding', async () => {
    const corners = new Int16Array([-32767, 0, -32767, 0, 32767, 0, -32767, 0, 0, 0, 32767]);
    const level = await load(
      edited((json) => {
        json.extensionsRequired = ['KHR_mesh_quantization'];
        json.buffers[0] = { byteLength: 22, uri: dataUri(corners) };
        json.bufferViews[0] = { buffer: 0, byteLength: 22, byteStride: 8 };
        Object.assign(json.accessors[0], { componentType: 5122, normalized: true });
        json.nodes[1].scale = [0.5, 0.5, 0.5];
      }),
    );
    expect(underAndBeside(level)).toEqual([0, 12.5]);
  });

  test('instanced', async () => {
    const level = await load(
      edited((json) => {
        json.buffers.push({ byteLength: 24, uri: dataUri(new Float32Array([1, 0, 0, 9, 0, 0])) });
        json.bufferViews.push({ buffer: 1, byteLength: 24 });
        json.accessors.push({ bufferView: 1, componentType: 5126, count: 2, type: 'VEC3' });
        json.nodes[1].extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 1 } } };
      }),
    );
    expect(underAndBeside(level)).toEqual([25, 0]);
  });

  test('with a required KTX2 texture', async () => {
    const level = await load(
      edited((json) => {
        Object.assign(json, {
          extensionsRequired: ['KHR_texture_basisu'],
          images: [{ uri: dataUri(solidKtx2([0, 255, 0])) }],
        });
        json.textures = [{ extensions: { KHR_texture_basisu: { source: 0 } } }];
        json.materials[0].pbrMetallicRoughness = { baseColorTexture: { index: 0 } };
      }),
    );
    expect(underAndBeside(level)).toEqual([0, 12.5]);
  });

  const hidden = { KHR_node_visibility: { visible: false } };
  test.each([
    ['solid, but marked as blended', 0, { alphaMode: 'BLEND' }, {}],
    ['solid, but marked as cut out', 0, { alphaMode: 'MASK' }, {}],
    ['glass', 25, { extensions: { KHR_materials_transmission: { transmissionFactor: 1 } } }, {}],
    ['told not to cast by its material', 25, { extras: { gloam: { castShadow: false } } }, {}],
    [
      'told to cast by its node',
      0,
      { extras: { gloam: { castShadow: false } } },
      { extras: { gloam: { castShadow: 1 } } },
    ],
    ['told not to cast, in text as Blender writes it', 25, {}, { extras: { gloam: '{"castShadow": false}' } }],
    ['told not to cast, under a key typed loosely', 25, {}, { extras: { 'Gloam ': { castShadow: false } } }],
    ['hidden', 25, {}, { extensions: hidden }],
    ['hidden, but counting', 0, {}, { extensions: hidden, extras: { gloam: { countsWhileHidden: true } } }],
    ['a swatch', 25, {}, { name: 'Swatch__Tin' }],
    ["with another program's extras", 0, { extras: 'note' }, { extras: { name: 5, gloamy: [] } }],
  ])('under a roof that is %s: %i lx', async (_, lux, material, node) => {
    const level = await load(
      edited((json) => Object.assign(json.materials[0], material) && Object.assign(json.nodes[1], node)),
    );
    expect(luxIn(level, ORIGIN)).toEqual([lux]);
  });
});

describe('lights', () => {
  const only = (light, ...nodes) =>
    edited(
      (json) =>
        Object.assign(json, { nodes, scenes: [{ nodes: [...nodes.keys()] }] }) && lights(json).splice(0, 1, light),
    );

  test("Blender's 10,870 cd reads as that", async () => {
    expect(
      luxIn(
        await load(only({ type: 'spot', intensity: 10870, spot: {} }, lightNode('A', 0, { rotation: DOWN }))),
        ORIGIN,
      ),
    ).toEqual([2717.5]);
  });

  test.each(['spot', 'directional'])(
    'nodes that share a %s, and copies of them, each shine along their own −Z',
    async (type) => {
      const { scene } = await load(
        only(
          { type, intensity: 100 },
          lightNode('A', 0, { rotation: DOWN }),
          lightNode('B', 0, { translation: [9, 0, 2] }),
        ),
      );
      const lux = type === 'spot' ? 25 : 100;
      for (const copy of [scene, scene.clone(), sceneOf(...scene.children.map((light) => light.clone(false)))]) {
        const meter = new LightMeter(copy);
        const shares = [meter.read(ORIGIN, UP), meter.read(at(9, 0, 0), at(0, 0, 1))].map((reading) =>
          reading.lights.filter((share) => share.lux > 1e-9),
        );
        expect(shares.map((list) => list.map((share) => [share.light.name, share.lux]))).toEqual([
          [['A', expect.closeTo(lux, 9)]],
          [['B', expect.closeTo(lux, 9)]],
        ]);
      }
    },
  );

  test('equal cones give a hard edge, and no outer angle means π/4', async () => {
    const edge = async (spot) =>
      luxIn(
        await load(only({ type: 'spot', intensity: 100, spot }, lightNode('A', 0, { rotation: DOWN }))),
        at(1.99, 0, 0),
        at(2.01, 0, 0),
      );
    expect(await edge({ innerConeAngle: Math.PI / 4, outerConeAngle: Math.PI / 4 })).toEqual([12.5627, 0]);
    expect(await edge({ innerConeAngle: 0.785 })).toEqual([12.5627, 0]);
    expect(await edge({ innerConeAngle: 0, outerConeAngle: 0 })).toEqual([0, 0]);
  });

  test('a hidden parent hides its lights, with no word from three about the extension', async () => {
    const warn = vi.spyOn(console, 'warn');
    const level = await load(
      edited((json) => {
        json.extensionsRequired = json.extensionsUsed = ['KHR_lights_punctual', 'KHR_node_visibility'];
        json.nodes.push({ children: [0], extensions: { KHR_node_visibility: { visible: false } } });
        json.scenes[0].nodes = [2];
      }),
    );
    expect(underAndBeside(level)).toEqual([0, 0]);
    expect(warn).not.toHaveBeenCalled();
  });

  test('a rect light, alone or on a mesh, keeps its range and doors where the meter looks', async () => {
    const rectLight = { width: 1, height: 0.5, nits: 1000, range: 1000, barnDoors: { angle: 0, length: 0.4 } };
    for (const mesh of [undefined, 0]) {
      const { scene } = await load(
        only(
          { type: 'point' },
          {
            name: 'Panel',
            mesh,
            translation: [0, 2, 0],
            rotation: DOWN,
            scale: [1e-3, 1e-3, 1e-3],
            extras: { gloam: { rectLight } },
          },
        ),
      );
      const [share] = new LightMeter(scene).read(at(2, 0, 0), UP).lights;
      expect([share.light.name, share.lux]).toEqual(['Panel', expect.closeTo(16.4, 1)]);
      expect(share.light.userData.gloam).toEqual({ rectLight: { range: 1000, barnDoors: rectLight.barnDoors } });
    }
  });

  test("EXT_lights_area's size grows with the node's largest world scale", async () => {
    const { scene } = await load(
      edited((json) => {
        json.extensions = {
          EXT_lights_area: { lights: [{ type: 'rect', intensity: 1000, size: 0.125, rect: { aspect: 2 } }] },
        };
        json.nodes = [
          { scale: [2, 2, 2], children: [1] },
          { translation: [0, 1, 0], rotation: DOWN, scale: [1, 2, 1], extensions: { EXT_lights_area: { light: 0 } } },
        ];
        json.scenes[0].nodes = [0];
      }),
    );
    expect(new LightMeter(scene).lux(at(1, 0, 0), UP)).toBeCloseTo(79.73, 1);
  });

  test.each([
    [/hall\.gltf: it has no lights.*Punctual Lights/, (json) => delete json.nodes[0].extensions],
    [/node "Lamp\.001".*"laser".*cannot model/, (json) => Object.assign(lights(json)[0], { type: 'laser' })],
    [/"KHR_lights_photometric".*cannot model/, (json) => json.extensionsUsed.push('KHR_lights_photometric')],
    [
      /node "Lamp\.001" is not in the file's default scene/,
      (json) => Object.assign(json, { scenes: [{ nodes: [1] }, { nodes: [0, 1] }] }),
    ],
    [
      /node "Roof".*"disk".*cannot model/,
      (json) => {
        json.extensions.EXT_lights_area = { lights: [{ type: 'disk' }] };
        json.nodes[1].extensions = { EXT_lights_area: { light: 0 } };
      },
    ],
  ])('a warning: %s', async (pattern, change) => {
    const heard = [];
    const level = await loadLevel(bytesOf(edited(change)), {
      name: 'hall.gltf',
      onWarning: (message) => heard.push(message),
    });
    expect(level.warnings).toEqual([expect.stringMatching(pattern)]);
    expect(heard).toEqual(level.warnings);
  });
});

test('names are exactly as in the file, and animations still find their nodes', async () => {
  const level = await load(
    edited((json) => {
      json.nodes.push(lightNode('Lamp.001', 0), lightNode('灯 [a]/b', 0), lightNode(undefined, 0));
      json.scenes[0].nodes.push(2, 3, 4);
      json.buffers.push({ byteLength: 32, uri: dataUri(new Float32Array([0, 1, 0, 0, 0, 0, 8, 0])) });
      json.bufferViews.push({ buffer: 1, byteLength: 32 });
      json.accessors.push(
        { bufferView: 1, componentType: 5126, count: 2, type: 'SCALAR' },
        { bufferView: 1, byteOffset: 8, componentType: 5126, count: 2, type: 'VEC3' },
      );
      json.animations = [
        { samplers: [{ input: 1, output: 2 }], channels: [{ sampler: 0, target: { node: 2, path: 'translation' } }] },
      ];
    }),
  );
  const mixer = new AnimationMixer(level.scene);
  mixer.clipAction(level.animations[0]).play();
  mixer.update(0.5);
  expect(level.scene.children.map(({ name, position }) => [name, position.y])).toEqual([
    ['Lamp.001', 2],
    ['Roof', 1],
    ['Lamp.001', 4],
    ['灯 [a]/b', 2],
    ['node 4', 2],
  ]);
});

test("the scene's settings: safeLux, ambient, sky and the spawn", async () => {
  const plain = await load(roofedLamp());
  expect([plain.safeLux, plain.spawn]).toEqual([10, undefined]);
  const level = await load(
    edited((json) => {
      json.scenes[0].extras = {
        gloam: { version: 1, safeLux: 4, ambient: { lux: 2 }, sky: { lux: 6, groundColor: [0.5, 0.5, 0.5] } },
      };
      Object.assign(json.nodes[1], { extras: { gloam: { spawn: true } }, rotation: [0, 1, 0, 0] });
    }),
  );
  expect([level.safeLux, ...luxIn(level, ORIGIN)]).toEqual([4, 6.5]);
  expect(level.spawn).toEqual({ position: at(0, 1, 0), forward: at(0, 0, 1) });
});

test('dispose() frees each geometry and material, and may be called twice', async () => {
  const level = await load(roofedLamp());
  const { geometry, material } = level.scene.getObjectByName('Roof');
  const freed = vi.fn();
  for (const resource of [geometry, material]) resource.addEventListener('dispose', freed);
  const world = sceneOf(level.scene);
  level.dispose();
  expect([freed.mock.calls.length, world.children.length]).toEqual([2, 0]);
  level.dispose();
});

test('the sample level is valid glTF, has all four kinds of light, and starts in a safe place', async () => {
  const bytes = readFileSync('examples/pump-hall.glb');
  expect((await validateBytes(bytes)).issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  const level = await loadLevel(bytes);
  const types = new Set();
  level.scene.traverse(({ type }) => types.add(type));
  expect([...types]).toEqual(expect.arrayContaining(['DirectionalLight', 'PointLight', 'SpotLight', 'RectAreaLight']));
  expect(level.warnings).toEqual([]);
  expect(new LightMeter(level.scene).safetyLux(level.spawn.position)).toBeGreaterThan(level.safeLux);
});

test('the scene has its name exactly as in the file', async () => {
  const file = { asset: { version: '2.0' }, scenes: [{ name: 'Air Intake.2', nodes: [] }] };
  const level = await loadLevel(new TextEncoder().encode(JSON.stringify(file)), { onWarning() {} });
  expect(level.scene.name).toBe('Air Intake.2');
});

test("another program's extras.pivot moves nothing, and is kept", async () => {
  const level = await load(
    edited((json) => {
      json.scenes[0].nodes = [1];
      Object.assign(json.nodes[1], { children: [0], extras: { pivot: [1, 2, 3] } });
    }),
  );
  const [roof] = level.scene.children;
  expect(roof.children[0].getWorldPosition(at(0, 0, 0)).toArray()).toEqual([0, 3, 0]);
  expect([roof.position.toArray(), roof.userData]).toEqual([[0, 1, 0], { name: 'Roof', pivot: [1, 2, 3] }]);
});

test('sparse values are laid over interleaved vertices', async () => {
  const level = await load(
    edited((json) => {
      const data = new Float32Array([1, 2, 3, 99, 4, 5, 6, 99, 7, 8, 9, 99, -4, -5, -6, 0]);
      new Uint32Array(data.buffer)[15] = 1;
      json.buffers = [{ byteLength: 64, uri: dataUri(data) }];
      json.bufferViews = [
        { buffer: 0, byteLength: 48, byteStride: 16 },
        { buffer: 0, byteOffset: 48, byteLength: 16 },
      ];
      const indices = { bufferView: 1, byteOffset: 12, componentType: 5125 };
      json.accessors[0].sparse = { count: 1, indices, values: { bufferView: 1 } };
    }),
  );
  const { position } = level.scene.getObjectByName('Roof').geometry.attributes;
  expect([...position.array]).toEqual([1, 2, 3, -4, -5, -6, 7, 8, 9]);
});

test('a node may have weights for morph targets that three does not read', async () => {
  const json = edited(({ meshes, nodes }) => {
    meshes[0].primitives[0].targets = [{ TANGENT: 0 }];
    nodes[1].weights = [0.5];
  });
  expect(underAndBeside(await load(json))).toEqual([0, 12.5]);
});
