import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import {
  AmbientLight,
  AnimationClip,
  BackSide,
  BufferAttribute,
  DataTexture,
  DirectionalLight,
  Group,
  HemisphereLight,
  InstancedMesh,
  Matrix3,
  Matrix4,
  Mesh,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  PerspectiveCamera,
  PointLight,
  ShaderMaterial,
  SpotLight,
  Sprite,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { gltfIo, sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { LightMeter, PaintedMaterial, PaintStroke } from '../../src/index.ts';
import { closeGlb, openContainer } from '../../src/level/container.ts';
import { saveLevel } from '../../src/level/node.ts';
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
} from '../support/levels.js';
import { errorsIn, jsonOf, named, quietly, resaved, yard } from '../support/saving.js';
import { at, box, lamp, ORIGIN, panel, randomDirection, sceneOf, seeds, spot } from '../support/scenes.js';
import { isThreeBefore } from '../support/three-release.js';

const checker = () =>
  new DataTexture(new Uint8Array([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 9, 9, 9, 255]), 2, 2);
const luxAt = (level, point) => new LightMeter(level.scene).lux(point);

describe('a random run of edits reads the same after saving, and is valid glTF', () => {
  test.each(seeds(25))('seed %d', async (seed) => {
    const random = seededRandom(seed);
    const place = () => at(random(-4, 4), random(0.5, 4), random(-4, 4));
    const rig = new Group().add(spot(place(), { name: 'Spot' }), box(place()), panel(place(), { range: 9 }));
    rig.scale.set(1, 2, 0.5);
    const level = await quietly(
      await sceneToGlb(sceneOf(rig, lamp(place()), box(place(), [2, 0.2, 2]), spot(place()))),
    );
    const any = (test = () => true) => {
      const found = [];
      level.scene.traverse(
        (each) => each !== level.scene && each.parent.target !== each && test(each) && found.push(each),
      );
      return found[Math.floor(random(0, found.length))] ?? new PointLight();
    };
    const isLamp = (each) => each.isLight && !each.isHemisphereLight && !each.isAmbientLight;
    const isPlaced = (each) => !each.isHemisphereLight && !each.isAmbientLight;
    const aimed = (light) => {
      light.position.copy(place());
      light.target.position.copy(place().setY(0));
      return light;
    };
    const changes = [
      () => any(isPlaced).position.copy(place()),
      () => any(isPlaced).rotateOnAxis(randomDirection(random), random(0, 3)),
      () => any().removeFromParent(),
      () => level.scene.add(any(isPlaced).clone().translateX(1)),
      () => level.scene.add(any()),
      () => Object.assign(any(), { visible: false }),
      () => Object.assign(any(), { castShadow: false }),
      () => Object.assign(any((each) => each.isMesh).material ?? {}, { visible: false }),
      () => any(isLamp).color.setRGB(random(0, 2), random(0, 1), random(0, 1)),
      () =>
        Object.assign(
          any((each) => each.isSpotLight),
          { angle: random(0.3, 1.5), penumbra: 0, distance: 7, decay: 1 },
        ),
      () =>
        Object.assign(
          any((each) => each.isRectAreaLight),
          { width: 2, intensity: 40 },
        ),
      () => level.scene.add(aimed(new SpotLight(0xffeedd, 300)).add(lamp(at(0, 0, 1)))),
      () => level.scene.add(aimed(new DirectionalLight(0xffffff, 5))),
      () => level.scene.add(new AmbientLight(0x8090ff, 2), new HemisphereLight(0xffffff, 0x402010, 3)),
      () => level.scene.add(box(place(), [3, 0.1, 3]), panel(place(), { barnDoors: { angle: 20, length: 0.5 } })),
      () => any((each) => each.isMesh).geometry?.scale(1.5, 1, 1.5),
    ];
    for (let i = 0; i < 12; i++) changes[Math.floor(random(0, changes.length))]();

    const bytes = await saveLevel(level);
    expect(await errorsIn(bytes)).toEqual([]);
    const reloaded = await quietly(bytes);
    const [before, after] = [level, reloaded].map(({ scene }) => new LightMeter(scene, { onWarning() {} }));
    for (let i = 0; i < 60; i++) {
      const [point, normal] = [place().setY(random(0, 2)), randomDirection(random)];
      const wanted = before.read(point, normal).rgb;
      expect(after.read(point, normal).rgb).toEqual(wanted.map((part) => expect.closeTo(part, 2)));
    }
    expect(await saveLevel(reloaded)).toEqual(bytes);
  });
});

/** Other programs' data, on everything that can hold it. */
function withStrangers(json = roofedLamp()) {
  json.extensionsUsed.push('ACME_sound');
  json.buffers.push({ byteLength: 4, uri: dataUri(new Uint8Array([1, 2, 3, 4])) });
  json.extensions.ACME_sound = { clip: json.bufferViews.push({ buffer: 1, byteLength: 4 }) - 1, emitter: 1 };
  const [mesh, light] = [json.meshes[0], json.extensions.KHR_lights_punctual.lights[0]];
  for (const item of [json.asset, json.scenes[0], ...json.nodes, mesh, mesh.primitives[0], json.materials[0], light])
    Object.assign(item, {
      extras: { acme: [1, { deep: true }] },
      extensions: { ...item.extensions, ACME_sound: { hum: 50 } },
    });
  return json;
}

test("other programs' extensions, extras and data are kept, and their indices still lead where they did", async () => {
  const source = withStrangers();
  const level = await quietly(bytesOf(source));
  named(level, 'Lamp.001').intensity = 400;
  named(level, 'Roof').material.roughness = 0.25;
  const bytes = await saveLevel(level);
  const { json, binary } = openContainer('', bytes);
  source.extensions.KHR_lights_punctual.lights[0].intensity = 400;
  source.materials[0].pbrMetallicRoughness = { roughnessFactor: 0.25 };
  const withoutData = ({ buffers, bufferViews, ...rest }) => rest;
  expect(withoutData(json)).toEqual(withoutData(source));
  const { byteOffset, byteLength } = json.bufferViews[json.extensions.ACME_sound.clip];
  expect([...binary.subarray(byteOffset, byteOffset + byteLength)]).toEqual([1, 2, 3, 4]);

  named(level, 'Lamp.001').removeFromParent();
  const without = await resaved(level);
  expect(without.json.nodes[without.json.extensions.ACME_sound.emitter].name).toBe('Roof');
  expect([luxAt(without.level, at(2, 0, 0)), without.level.warnings]).toEqual([
    0,
    [expect.stringMatching(/has no lights/)],
  ]);
});

test('an id too long for JavaScript, and a chunk of another program, come through whole', async () => {
  const text = JSON.stringify(
    edited((json) => Object.assign(json.nodes[1], { extras: { id: 'ID', note: '12345678901234567890' } })),
  );
  const chunk = new Uint8Array(Uint32Array.from([4, 0x454d4341, 7]).buffer);
  const level = await quietly(closeGlb(text.replace('"ID"', '9007199254740993'), undefined, [chunk]));
  named(level, 'Roof').userData.more = 1;
  const bytes = await saveLevel(level);
  expect(new TextDecoder().decode(bytes)).toContain('{"id":9007199254740993,"note":"12345678901234567890","more":1}');
  expect(bytes.subarray(-12)).toEqual(chunk);
});

test('a light, mesh or material that nodes share is changed for one of them alone', async () => {
  const level = await quietly(
    bytesOf(
      edited((json) => {
        json.nodes.push(lightNode('Twin', 0, { translation: [50, 2, 0] }), {
          name: 'Other roof',
          mesh: 0,
          translation: [9, 1, 0],
        });
        json.scenes[0].nodes.push(2, 3);
      }),
    ),
  );
  named(level, 'Twin').intensity = 8;
  const roof = named(level, 'Roof');
  roof.material = Object.assign(roof.material.clone(), { metalness: 0.5 });
  const { level: after } = await resaved(level);
  expect(['Lamp.001', 'Twin'].map((name) => named(after, name).intensity)).toEqual([100, 8]);
  expect(['Roof', 'Other roof'].map((name) => named(after, name).material.metalness)).toEqual([0.5, 1]);
});

test('a light that shares its node with a mesh can leave it, and settings typed on its data can be taken away', async () => {
  const level = await quietly(
    bytesOf(
      edited((json) => {
        Object.assign(json.nodes[0], { mesh: 0, extras: { Gloam: '{"spawn": true}' } });
        json.meshes[0].extras = { gloam: { carriable: true } };
      }),
    ),
  );
  const fixture = named(level, 'Lamp.001');
  fixture.children.find((child) => child.isLight).position.x = 5;
  delete fixture.userData.gloam.carriable;
  const { level: after } = await resaved(level);
  expect(luxAt(after, at(5, 0, 0))).toBeCloseTo(25, 6);
  expect(['Lamp.001', 'Roof'].map((name) => named(after, name).userData.gloam)).toEqual([
    { spawn: true },
    { carriable: true },
  ]);
});

test('a draft area light stays one, at the size that it was given', async () => {
  const level = await quietly(
    bytesOf({
      asset: { version: '2.0' },
      extensionsUsed: ['EXT_lights_area'],
      extensions: { EXT_lights_area: { lights: [{ type: 'rect', intensity: 100, size: 1 }] } },
      scenes: [{ nodes: [0] }],
      nodes: [{ name: 'Panel', rotation: DOWN, scale: [2, 2, 2], extensions: { EXT_lights_area: { light: 0 } } }],
    }),
  );
  Object.assign(named(level, 'Panel'), { width: 3 }).scale.setScalar(4);
  const { level: after, json } = await resaved(level);
  expect([named(after, 'Panel').width, named(after, 'Panel').height, json.nodes[0].extras]).toEqual([3, 2, undefined]);
});

test('animations follow their nodes when others are removed, and go with their own', async () => {
  const [first, second] = ['A', 'B'].map((name) => box(ORIGIN, [1, 1, 1], { name }));
  const clips = ['A', 'B'].map(
    (name) =>
      new AnimationClip(`Lift ${name}`, 1, [new VectorKeyframeTrack(`${name}.position`, [0, 1], [0, 0, 0, 0, 3, 0])]),
  );
  const source = await sceneToGlb(sceneOf(first, second, lamp()), clips);
  const level = await quietly(source);
  named(level, 'A').removeFromParent();
  const { level: after, bytes } = await resaved(level);
  expect(after.animations.map(({ name, tracks }) => [name, tracks[0].name, tracks[0].values[4]])).toEqual([
    ['Lift B', 'B.position', 3],
  ]);
  expect(bytes.length).toBeLessThan(source.length - 800);
});

describe.each(['draco', 'meshopt'])('paint on a %s mesh', (packing) => {
  test('is saved, while the rest stays packed', async () => {
    const source = await packedGlb(yard({ cells: 60 }), packing);
    const level = await quietly(source);
    new PaintStroke(named(level, 'Ground'), { layer: 2, radiusMetres: 2 }).to(ORIGIN);
    const { level: after, json, bytes } = await resaved(level);
    const [was, now] = [level, after].map((each) => named(each, 'Ground').geometry.attributes);
    expect([...now.color.array]).toEqual([...was.color.array]);
    expect(new Vector3().fromBufferAttribute(now.position, 1000)).toEqual(
      new Vector3().fromBufferAttribute(was.position, 1000),
    );
    expect(json.extensionsRequired).toEqual(jsonOf(source).extensionsRequired);
    expect(bytes.length).toBeLessThan(source.length + was.color.array.byteLength + 200);
  });
});

test.each([
  ['plain', (json) => json],
  [
    'strangely extended',
    (json) =>
      Object.assign(json, {
        extensionsUsed: [...json.extensionsUsed, 'ACME_x'],
        extensions: { ...json.extensions, ACME_x: {} },
      }),
  ],
])('painting, tuning and saving a %s level over and over does not grow it', async (_, change) => {
  const { json, binary } = openContainer('', await sceneToGlb(yard()));
  let bytes = closeGlb(JSON.stringify(change(json)), binary);
  const lengths = [];
  for (let round = 0; round < 5; round++) {
    const level = await quietly(bytes);
    new PaintStroke(named(level, 'Ground'), { layer: 1 + (round % 3), radiusMetres: 3 }).to(ORIGIN);
    named(level, 'Point').intensity = 101 + round;
    bytes = await saveLevel(level);
    lengths.push(bytes.length);
  }
  expect(lengths).toEqual(lengths.map(() => lengths[0]));
});

test('a half as a byte does not drift, where it is not painted', async () => {
  const scene = yard();
  const { geometry } = scene.getObjectByName('Ground');
  geometry.setAttribute(
    'color',
    new BufferAttribute(new Uint8Array(geometry.attributes.position.count * 4).fill(128), 4, true),
  );
  const level = await quietly(await sceneToGlb(scene));
  new PaintStroke(named(level, 'Ground'), { layer: 1 }).to(ORIGIN);
  const { color } = named((await resaved(level)).level, 'Ground').geometry.attributes;
  expect([color.getX(0), color.getW(0)]).toEqual([expect.closeTo(128 / 255, 6), expect.closeTo(128 / 255, 6)]);
});

function tiled(settings) {
  const map = Object.assign(checker(), settings);
  map.repeat.set(4, -2);
  return map;
}

test.for([
  ['an uneven repeat', {}],
  ['an uneven repeat and a quarter turn', { rotation: Math.PI / 2 }],
  ['a matrix of its own', { matrixAutoUpdate: false, matrix: new Matrix3().set(3, 8, 0.5, -4, 6, 0.25, 0, 0, 1) }],
])('a texture with %s is drawn the same after a save', async ([, settings], { skip }) => {
  skip(isThreeBefore(186) && Object.keys(settings).length > 0, "three's loader turned before it scaled");
  const level = await quietly(bytesOf(roofedLamp()));
  const drawnBy = ({ map }) => {
    if (map.matrixAutoUpdate) map.updateMatrix();
    return map.matrix.elements;
  };
  const material = Object.assign(named(level, 'Roof').material, { map: tiled(settings) });
  const after = named((await resaved(level)).level, 'Roof').material;
  expect(drawnBy(after)).toEqual(drawnBy(material).map((value) => expect.closeTo(value, 9)));
});

test('new textures, paint, instances and glass are written so that another program reads them', async () => {
  const level = await quietly(bytesOf(roofedLamp()));
  const moss = new MeshStandardMaterial({ map: Object.assign(checker(), { flipY: true }), roughnessMap: checker() });
  moss.map.repeat.set(4, 2);
  const ground = Object.assign(box(ORIGIN), { name: 'Ground' });
  ground.material = new PaintedMaterial({
    layers: [named(level, 'Roof').material, moss],
    tiling: [1, 3],
    heightBlend: 0.5,
  });
  const panes = new InstancedMesh(
    ground.geometry,
    new MeshPhysicalMaterial({ transmission: 0.8, emissive: 0xffffff, emissiveIntensity: 6 }),
    2,
  );
  panes.setMatrixAt(1, new Matrix4().makeTranslation(7, 8, 9));
  level.scene.add(ground, panes);
  const { level: after, bytes } = await resaved(level);
  expect(named(after, 'Ground').material).toMatchObject({
    layers: [{ name: 'Tin' }, { name: 'Layer' }],
    tiling: [1, 3],
    heightBlend: 0.5,
  });

  const root = (await gltfIo().readBinary(bytes)).getRoot();
  const layer = root.listMaterials().find((each) => each.getName() === 'Layer');
  expect([...decode(layer.getBaseColorTexture().getImage()).data.subarray(0, 4)]).toEqual([0, 0, 255, 255]);
  expect([...decode(layer.getMetallicRoughnessTexture().getImage()).data.subarray(0, 4)]).toEqual([255, 0, 255, 255]);
  expect(layer.getBaseColorTextureInfo().getExtension('KHR_texture_transform').getScale()).toEqual([4, 2]);
  const node = root.listNodes().at(-1);
  expect(node.getExtension('EXT_mesh_gpu_instancing').getAttribute('TRANSLATION').getElement(1, [])).toEqual([7, 8, 9]);
  const glass = node.getMesh().listPrimitives()[0].getMaterial();
  expect(glass.getExtension('KHR_materials_transmission').getTransmissionFactor()).toBe(0.8);
  expect(glass.getExtension('KHR_materials_emissive_strength').getEmissiveStrength()).toBe(6);
});

test('in Node, which reads no pixels, a renamed copy of a material keeps its texture', async () => {
  const crate = Object.assign(box(ORIGIN), { name: 'Crate' });
  crate.material.map = checker();
  const level = await quietly(await sceneToGlb(sceneOf(crate)));
  const copy = new Mesh(
    named(level, 'Crate').geometry,
    Object.assign(named(level, 'Crate').material.clone(), { name: 'Copy' }),
  );
  const { json } = await resaved(Object.assign(level, { scene: level.scene.add(copy) }));
  expect([json.images.length, json.materials.map((each) => each.pbrMetallicRoughness.baseColorTexture.index)]).toEqual([
    1,
    [0, 0],
  ]);
});

test('a .gltf keeps its files beside it, and a .glb takes in those that were loaded, whatever is there now', async () => {
  const image = (await gltfIo().readBinary(readFileSync('examples/pump-hall.glb')))
    .getRoot()
    .listTextures()[0]
    .getImage();
  const source = edited((json) => {
    json.buffers[0].uri = 'roof%20data.bin';
    json.images = [{ uri: 'tin.png' }, { uri: 'gone.png' }, { uri: 'notes.txt' }];
  });
  const folder = folderWith({
    'a.gltf': source,
    'roof data.bin': ROOF_CORNERS,
    'tin.png': image,
    'notes.txt': 'private',
  });
  const level = await quietly(join(folder, 'a.gltf'));
  expect(jsonOf(await saveLevel(level, { format: 'gltf' }))).toEqual(source);
  writeFileSync(join(folder, 'roof data.bin'), new Uint8Array(36));
  const bytes = await saveLevel(level);
  expect(jsonOf(bytes).images).toEqual([
    { mimeType: 'image/png', bufferView: 1 },
    { uri: 'gone.png' },
    { uri: 'notes.txt' },
  ]);
  expect(luxAt(await quietly(bytes), ORIGIN)).toBe(0);
});

test.each([
  [
    (level) => level.scene.add(Object.assign(new Sprite(), { name: 'Glow' })),
    /cannot hold a new or separated Sprite, such as "Glow"/,
  ],
  [
    (level) => Object.assign(named(level, 'Roof'), { material: new ShaderMaterial() }),
    /cannot hold the ShaderMaterial/,
  ],
  [
    (level) => Object.assign(named(level, 'Roof').material, { map: tiled({ rotation: 0.5 }) }),
    /the sheared map of material "Tin"/,
  ],
  [(level) => Object.assign(named(level, 'Roof').material, { side: BackSide }), /the back-sided material "Tin"/],
  [(level) => Object.assign(named(level, 'Roof').material, { alphaMap: checker() }), /the alphaMap of material "Tin"/],
  [
    (level) => Object.assign(named(level, 'Roof'), { matrixAutoUpdate: false }).matrix.makeShear(1, 0, 0, 0, 0, 0),
    /a sheared matrix, such as "Roof"/,
  ],
  [
    (level) => Object.assign(named(level, 'Lamp.001'), { intensity: Number.NaN }),
    /would not load again: the light of node "Lamp.001": intensity/,
  ],
  [
    (level) => Object.assign(named(level, 'Roof').userData, { self: named(level, 'Roof').userData }),
    /the userData of "Roof"/,
  ],
  [(level) => Object.assign(named(level, 'Roof').userData, { gloam: { spwan: true } }), /gloam.spwan is not a setting/],
])('what a level cannot hold is refused by name (%#)', async (change, message) => {
  const level = await quietly(bytesOf(roofedLamp()));
  change(level);
  await expect(saveLevel(level)).rejects.toThrow(message);
});

test('a node that another scene has too cannot be given a parent', async () => {
  const level = await quietly(bytesOf(edited((json) => json.scenes.push({ nodes: [1] }))));
  named(level, 'Lamp.001').attach(named(level, 'Roof'));
  await expect(saveLevel(level)).rejects.toThrow(/"Roof" in two places/);
});

test('what three draws leniently is written as valid glTF that draws the same', async () => {
  const level = await quietly(bytesOf(roofedLamp()));
  const roof = named(level, 'Roof');
  const map = Object.assign(new DataTexture(new Uint8Array([128, 128, 128, 128]), 1, 1), {
    channel: 1,
    rotation: Math.PI,
  });
  map.center.set(0.5, 0.5);
  Object.assign(roof.material, { map, roughness: 2 });
  level.scene.add(
    new InstancedMesh(roof.geometry, roof.material, 0),
    Object.assign(new PerspectiveCamera(30), { name: 'Eye' }),
  );
  level.scene.add(Object.assign(new AmbientLight(0xffffff, 7), { visible: false }));
  const { level: after, bytes } = await resaved(level);
  const { material } = named(after, 'Roof');
  expect([material.roughness, ...material.map.offset]).toEqual([1, expect.closeTo(1, 9), expect.closeTo(1, 9)]);
  expect([named(after, 'Eye').fov, named(after, 'Ambient').intensity, named(after, 'Ambient').visible]).toEqual([
    expect.closeTo(30, 9),
    7,
    false,
  ]);
  expect([...decode((await gltfIo().readBinary(bytes)).getRoot().listTextures()[0].getImage()).data]).toEqual([
    188, 188, 188, 128,
  ]);
});

test("glTF's default material can be a layer, and a packed level can be emptied", async () => {
  const level = await quietly(bytesOf(edited((json) => delete json.meshes[0].primitives[0].material)));
  const roof = named(level, 'Roof');
  roof.material = new PaintedMaterial({ layers: [roof.material] });
  expect((await resaved(level)).level.warnings).toEqual([]);
  const packed = await quietly(await packedGlb(yard(), 'meshopt'));
  packed.scene.clear();
  expect((await resaved(packed)).json.buffers).toBeUndefined();
});

test.each([0, 1, 2, 3, 4, 5, 6])('a primitive of mode %d is saved as it was, with its material', async (mode) => {
  const source = edited((json) => Object.assign(json.meshes[0].primitives[0], { mode }));
  const { json } = await resaved(await quietly(bytesOf(source)));
  expect([json.meshes, json.materials]).toEqual([source.meshes, source.materials]);
});

test('a tint that is turned off stays off, and its colours stay in the file', async () => {
  const level = await quietly(await sceneToGlb(yard()));
  named(level, 'Ground').material.vertexColors = false;
  const { material, geometry } = named((await resaved(level)).level, 'Ground');
  expect([material.vertexColors, geometry.hasAttribute('_color_0')]).toEqual([false, true]);
});

test('instances that are moved keep colours that were stored as four bytes', async () => {
  const level = await quietly(readFileSync('tests/level/one-of-each.gltf'));
  for (const part of named(level, 'Tables').children) part.setMatrixAt(0, new Matrix4().makeTranslation(0, 1, 0));
  const { instanceColor } = named((await resaved(level)).level, 'Tables').children[0];
  expect([instanceColor.getY(0), instanceColor.getY(1), instanceColor.getZ(1)]).toEqual(
    [0.2, 0.4, 1].map((part) => expect.closeTo(part)),
  );
});

test("a sheen's strength, an iridescent film's thickness and diffuse roughness are saved", async () => {
  const level = await quietly(bytesOf(roofedLamp()));
  const look = isThreeBefore(187)
    ? { iridescence: 1, iridescenceThicknessRange: [200, 300] }
    : { iridescence: 1, iridescenceThicknessMinimum: 200, iridescenceThicknessMaximum: 300, diffuseRoughness: 0.4 };
  named(level, 'Roof').material = new MeshPhysicalMaterial({ ...look, sheen: 0.5, sheenColor: 0xff0000 });
  const { material } = named((await resaved(level)).level, 'Roof');
  expect(material).toMatchObject(look);
  expect(material.sheen * material.sheenColor.r).toBe(0.5);
});

test('an animated mesh with no primitives is saved as an empty node', async () => {
  const json = JSON.parse(readFileSync('tests/level/one-of-each.gltf'));
  json.meshes[2].primitives = [];
  const { nodes } = jsonOf(await saveLevel(await quietly(bytesOf(json))));
  expect(nodes.find(({ name }) => name === 'Flag').mesh).toBeUndefined();
});
