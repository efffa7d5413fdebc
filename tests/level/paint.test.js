import { OrthographicCamera } from 'three';
import { expect, test } from 'vitest';
import { LightMeter, Picker } from '../../src/index.ts';
import { loadLevel } from '../../src/level/node.ts';
import { bytesOf, dataUri, edited } from '../support/levels.js';
import { named, quietly, resaved } from '../support/saving.js';
import { ORIGIN } from '../support/scenes.js';

/** The roof, with the given material and a colour for each set. */
async function loadRoof(material, ...colors) {
  const json = edited(({ materials, buffers, bufferViews, accessors, meshes }) => {
    materials.splice(
      0,
      1,
      { doubleSided: true, ...material },
      ...['Dirt', 'Grass', 'Rock', 'Moss'].map((name) => ({ name })),
    );
    for (const [set, color] of colors.entries()) {
      const buffer =
        buffers.push({ byteLength: 36, uri: dataUri(new Float32Array([...color, ...color, ...color])) }) - 1;
      const bufferView = bufferViews.push({ buffer, byteLength: 36 }) - 1;
      meshes[0].primitives[0].attributes[`COLOR_${set}`] =
        accessors.push({ bufferView, componentType: 5126, count: 3, type: 'VEC3' }) - 1;
    }
  });
  const level = await loadLevel(bytesOf(json), { onWarning() {} });
  const above = new OrthographicCamera().translateY(5).rotateX(-Math.PI / 2);
  const hit = new Picker(level.scene, above, {
    getBoundingClientRect: () => ({ left: 0, top: 0, width: 2, height: 2 }),
  }).pick(1, 1);
  return {
    level,
    layers: hit.object.material.layers?.map(({ name }) => name),
    weights: hit.paint?.map((weight) => Math.round(weight * 100) / 100),
  };
}

test.each([
  ['by extras', { extras: { gloam: { paint: { layers: ['Dirt', 'Moss'] } } } }, [[1, 0, 0]], [0, 1, 0, 0]],
  ['by name', { name: 'Paint__Dirt__Moss' }, [[0, 0.5, 0]], [0.5, 0, 0.5, 0]],
  ['by the name of a copy', { name: 'Paint__Dirt__Moss.001' }, [[0, 0, 0]], [1, 0, 0, 0]],
  ['inverted', { name: 'PaintInverted__Dirt__Moss' }, [[0, 1, 1]], [0, 1, 0, 0]],
  [
    'with the paint in the second set',
    { name: 'Paint__Dirt__Moss' },
    [
      [1, 1, 1],
      [1, 0, 0],
    ],
    [0, 1, 0, 0],
  ],
  [
    'with paint in both sets',
    { name: 'Paint__Dirt__Moss' },
    [
      [0, 1, 0],
      [1, 0, 0],
    ],
    [0, 0, 1, 0],
  ],
])('layers are chosen %s', async (_, material, colors, expected) => {
  const { level, layers, weights } = await loadRoof(material, ...colors);
  expect([layers, weights, level.warnings]).toEqual([['Dirt', 'Moss'], expected, []]);
  expect(new LightMeter(level.scene).lux(ORIGIN)).toBe(0);
});

test('a missing layer is named, and an ordinary material is left alone', async () => {
  expect((await loadRoof({ name: 'Paint__Dirt__Sand' })).level.warnings).toEqual([
    expect.stringMatching(/"Paint__Dirt__Sand": its paint layer "Sand" is not in the file.*Swatch__Sand/),
  ]);
  expect((await loadRoof({ name: 'Painted steel' }, [1, 0, 0])).layers).toBeUndefined();
});

/** The roof's mesh, with a painted primitive for each list of vertex colours. */
function paintedParts(...lists) {
  return edited(({ materials, buffers, bufferViews, accessors, meshes }) => {
    materials.splice(0, 1, { name: 'Paint__Dirt__Moss' }, { name: 'Dirt' }, { name: 'Moss' });
    meshes[0].primitives = lists.map((values) => {
      const { byteLength } = values;
      const buffer = buffers.push({ byteLength, uri: dataUri(values) }) - 1;
      const bufferView = bufferViews.push({ buffer, byteLength }) - 1;
      const componentType = { 1: 5121, 2: 5123, 4: 5126 }[values.BYTES_PER_ELEMENT];
      const COLOR_0 = accessors.push({ bufferView, componentType, count: 3, type: 'VEC4' }) - 1;
      return { attributes: { POSITION: 0, COLOR_0 }, material: 0 };
    });
  });
}

test.each([new Uint8Array(12).fill(128), new Uint16Array(12).fill(32768)])(
  'a half with no normalized flag is a half, and is saved as valid glTF (%#)',
  async (values) => {
    const level = await quietly(bytesOf(paintedParts(values)));
    for (const each of [level, (await resaved(level)).level])
      expect(named(each, 'Roof').geometry.attributes.color.getX(0)).toBeCloseTo(0.5, 2);
  },
);

test('a white part of a mesh whose other part is painted is named', async () => {
  const [painted, white] = [0.5, 1].map((value) => new Float32Array(12).fill(value));
  const warningsOf = async (...lists) => (await quietly(bytesOf(paintedParts(...lists)))).warnings;
  expect(await warningsOf(painted, white)).toEqual([expect.stringMatching(/"Roof".*only white.*last layer/)]);
  expect(await warningsOf(painted, painted)).toEqual([]);
});
