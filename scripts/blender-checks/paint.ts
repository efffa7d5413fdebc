import assert from 'node:assert/strict';
import type { Mesh, Object3D } from 'three';
import type { PaintedMaterial } from '../../src/index.js';
import type { Level } from '../../src/level/node.js';
import { assertNear, check, named } from './checks.js';
import type { Exports, Triple } from './exports.js';

export const layerNames = ({ material }: Mesh): string[] =>
  (material as PaintedMaterial).layers.map(({ name }) => name);

/** Against the pattern of `painted` in building.py, of which a slot has some rows. */
export function assertPaint({ geometry: { index, attributes } }: Mesh, name: string, rows = 4): void {
  assert.equal(index?.count, rows * 4 * 6);
  const { position, color } = attributes;
  // Blender keeps a byte colour as sRGB, where half a step is up to 0.0045 of linear.
  const tolerance = name.includes('BYTE') ? 0.005 : 1e-4;
  for (let start = 0; start < index.count; start += 3) {
    const triangle = [0, 1, 2].map((corner) => index.getX(start + corner));
    const blue = name.startsWith('CORNER') && triangle.some((at) => position.getX(at) < 2) ? 0.5 : 0;
    for (const at of triangle) {
      const expected = [position.getX(at) / 4, -position.getZ(at) / 4, blue];
      assertNear([color.getX(at), color.getY(at), color.getZ(at)], expected, tolerance);
    }
  }
}

function assertSlots(level: Level): void {
  const slotsOf = (name: string): Mesh[] => named(level, name).children as Mesh[];
  const assertAllOver = ({ geometry }: Mesh, rgb: Triple): void => {
    const { color } = geometry.attributes;
    for (let at = 0; at < color.count; at++) assertNear([color.getX(at), color.getY(at), color.getZ(at)], rgb);
  };
  const decoy: Triple = [0.25, 0.5, 1];
  for (const name of ['POINT FLOAT_COLOR', 'CORNER BYTE_COLOR', 'CORNER BYTE_COLOR twin']) {
    const [kerb, field, track, empty] = slotsOf(name);
    for (const slot of [field, track]) assertPaint(slot, name, 1);
    for (const slot of [kerb, empty]) assert(!slot.geometry.attributes.color, `paint tints a plain slot of ${name}`);
    assert.deepEqual([field, track].flatMap(layerNames), ['Field', 'Clay', 'Track', 'Mud']);
  }
  const namesakes = slotsOf('CORNER modified');
  for (const slot of namesakes) assertPaint(slot, 'CORNER', 2);
  assert.deepEqual(namesakes.flatMap(layerNames), ['Field', 'Clay', 'Field [materials.blend]', 'Sand']);
  const [field, byName, byDefault, track] = slotsOf('POINT tinted');
  for (const slot of [field, track]) assertPaint(slot, 'POINT', 1);
  for (const slot of [byName, byDefault, named(level, 'Scan')]) assertAllOver(slot, decoy);
  assertAllOver(named(level, 'Overdone'), [1, 0, 0.5]);
}

export async function checkSlots(files: Exports): Promise<void> {
  const { slots } = files.observed;
  for (const [exporter, { error, left }] of Object.entries(slots))
    await check(`every material slot has its own layers and colours (${exporter})`, async () => {
      assert.deepEqual([error, left], [null, []]);
      assert.doesNotMatch(files.jsonTextOf(exporter), /"_COLOR|COLOR_1|gloam_/);
      assertSlots(await files.load(exporter));
    });
}

export async function checkPaint(files: Exports, yard: Level): Promise<void> {
  for (const kind of ['POINT FLOAT_COLOR', 'POINT BYTE_COLOR', 'CORNER FLOAT_COLOR', 'CORNER BYTE_COLOR'])
    await check(`the active paint arrives at every corner (${kind})`, () => assertPaint(named(yard, kind), kind));
  await check('paint passes through a modifier', () => assertPaint(named(yard, 'CORNER modified'), 'CORNER'));
  await check('paint does not tint other materials', () => assert(!named(yard, 'Kerb').geometry.attributes.color));

  const { materials, nodes, textures } = JSON.parse(files.jsonTextOf('yard'));
  const material = (name: string) => materials.find((each: { name: string }) => each.name === name);
  await check('the choice of materials arrives', () => {
    const layers = ['Dirt', 'Grass', 'Rock', 'Moss'];
    assert.deepEqual(layerNames(named(yard, 'CORNER BYTE_COLOR')), layers);
    assert.deepEqual(material('Ground').extras, {
      gloam: { paint: { layers, tiling: [1, 4, 1, 1], heightBlend: 0.3 } },
    });
    assert.deepEqual(material('Path').extras, { gloam: { paint: { layers: ['Path', 'Path', 'Moss'], invert: true } } });
  });
  await check('swatches carry just the layers that nothing else does, with their textures', () => {
    const swatches = nodes.map(({ name }: Object3D) => name).filter((name: string) => name.startsWith('Swatch__'));
    assert.deepEqual(swatches.sort(), ['Swatch__Dirt', 'Swatch__Grass', 'Swatch__Moss']);
    assert.equal(textures[material('Grass').pbrMetallicRoughness.baseColorTexture.index].source, 0);
  });
}
