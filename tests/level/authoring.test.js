// What the level scripts' exporter writes, as glTF Transform and the Khronos validator read it.
import {
  AmbientLight,
  AnimationClip,
  Bone,
  BoxGeometry,
  BufferAttribute,
  DataTexture,
  InstancedMesh,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  NumberKeyframeTrack,
  PerspectiveCamera,
  Skeleton,
  SkinnedMesh,
  Sprite,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { gltfIo, sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { errorsIn, named, quietly } from '../support/saving.js';
import { at, box, lamp, ORIGIN, panel, sceneOf, spot } from '../support/scenes.js';
import { isThreeBefore } from '../support/three-release.js';

async function written(...objects) {
  const bytes = await sceneToGlb(sceneOf(...objects));
  expect(await errorsIn(bytes)).toEqual([]);
  return { bytes, root: (await gltfIo().readBinary(bytes)).getRoot() };
}

test("a material keeps its cutoff, its texture's repeat, a dim glow, its transmission and its userData", async () => {
  const map = new DataTexture(new Uint8Array(4), 1, 1);
  map.repeat.set(3, 2);
  const userData = { gloam: { paint: { layers: ['Net'] } } };
  const look = { alphaTest: 0.3, map, emissive: 0xff0000, emissiveIntensity: 0.5, transmission: 0.8, userData };
  const { root } = await written(box(ORIGIN, [1, 1, 1], { material: new MeshPhysicalMaterial(look) }));
  const [material] = root.listMaterials();
  expect([material.getAlphaMode(), material.getAlphaCutoff()]).toEqual(['MASK', 0.3]);
  expect(material.getBaseColorTextureInfo().getExtension('KHR_texture_transform').getScale()).toEqual([3, 2]);
  expect(material.getEmissiveFactor()).toEqual([0.5, 0, 0]);
  expect(material.getExtension('KHR_materials_transmission').getTransmissionFactor()).toBe(0.8);
  expect(material.getExtras()).toEqual(userData);
});

test('lights keep their cone, range, decay and size, and ambient light is a setting of the scene', async () => {
  const { root } = await written(
    spot(at(0, 2, 0), { angle: 0.5, penumbra: 0.25, distance: 7, decay: 1 }),
    panel(at(0, 3, 0), { range: 9 }),
    new AmbientLight(0xffffff, 2),
  );
  const light = root.listNodes()[0].getExtension('KHR_lights_punctual');
  expect([light.getType(), light.getIntensity(), light.getRange()]).toEqual(['spot', 100, 7]);
  expect([light.getInnerConeAngle(), light.getOuterConeAngle()]).toEqual([0.375, 0.5]);
  expect([...root.listNodes(), root.getDefaultScene()].map((each) => each.getExtras().gloam)).toEqual([
    { decay: 1 },
    { rectLight: { width: 1, height: 0.5, nits: 1000, range: 9 } },
    { ambient: { lux: 2 } },
  ]);
});

test('a skinned mesh is loaded in the pose that it had', async () => {
  const geometry = new BoxGeometry();
  const { count } = geometry.attributes.position;
  const firstOfFour = Array.from({ length: count * 4 }, (_, i) => Number(i % 4 === 0));
  geometry.setAttribute('skinIndex', new BufferAttribute(new Uint16Array(count * 4), 4));
  geometry.setAttribute('skinWeight', new BufferAttribute(new Float32Array(firstOfFour), 4));
  const figure = Object.assign(new SkinnedMesh(geometry, new MeshStandardMaterial()), { name: 'Figure' });
  const bone = new Bone().translateY(1);
  figure.translateX(5).add(bone).updateMatrixWorld();
  figure.bind(new Skeleton([bone]));
  bone.translateY(2);
  const level = await quietly((await written(figure)).bytes);
  level.scene.updateMatrixWorld();
  const loaded = named(level, 'Figure');
  expect(loaded.localToWorld(loaded.getVertexPosition(0, new Vector3()))).toEqual(at(5.5, 2.5, 0.5));
});

const crate = (properties) => box(ORIGIN, [1, 1, 1], { name: 'Crate', ...properties });

function changed(object, change) {
  change(object);
  return object;
}

test.each([
  [/InstancedMesh/, () => new InstancedMesh(new BoxGeometry(), new MeshStandardMaterial(), 2)],
  [/Camera/, () => new PerspectiveCamera()],
  [/Sprite/, () => new Sprite()],
  [/list of materials, as "Crate" has/, () => crate({ material: [new MeshStandardMaterial()] })],
  [/morph target/, () => changed(crate(), ({ geometry }) => Object.assign(geometry.morphAttributes, { position: [] }))],
  [/draw range/, () => changed(crate(), ({ geometry }) => geometry.setDrawRange(0, 3))],
  [/the alphaMap/, () => crate({ material: new MeshStandardMaterial({ alphaMap: new DataTexture() }) })],
  ...(isThreeBefore(187)
    ? []
    : [[/diffuse_roughness/, () => crate({ material: new MeshPhysicalMaterial({ diffuseRoughness: 0.5 }) })]]),
  [/the target of "Spot"/, () => changed(spot(ORIGIN, { name: 'Spot' }), ({ target }) => target.translateX(1))],
])('what is not written is refused: %s', async (message, make) => {
  await expect(sceneToGlb(sceneOf(make()))).rejects.toThrow(message);
});

test('a track that is not written is refused', async () => {
  const clip = new AnimationClip('Dim', 1, [new NumberKeyframeTrack('Lamp.intensity', [0, 1], [100, 0])]);
  await expect(sceneToGlb(sceneOf(lamp(ORIGIN, { name: 'Lamp' })), [clip])).rejects.toThrow(/"Lamp\.intensity"/);
});
