import { readFileSync } from 'node:fs';
import { Color, CompressedTexture, DataTexture, SRGBColorSpace } from 'three';
import { expect, test, vi } from 'vitest';
import { Bounce, LightMeter } from '../../src/index.ts';
import { nodeImageDecoder } from '../../src/level/decode-image-node.ts';
import { loadLevel } from '../../src/level/node.ts';
import { meanColorOf } from '../../src/scene/mean-color.ts';
import { png, texturedRoof } from '../support/images.js';
import { bytesOf, solidKtx2 } from '../support/levels.js';
import { named, quietly } from '../support/saving.js';
import { at, box, lamp, sceneOf } from '../support/scenes.js';

const linear = (...bytes) => new Color().setRGB(...bytes.map((byte) => byte / 255), SRGBColorSpace);
const sample = (name) => readFileSync(`tests/level/images/${name}`);
const declaring = (json) => ({ ...json, scenes: [{ ...json.scenes[0], extras: { gloam: { bounce: {} } } }] });
const expectNear = (color, expected, tolerance) => {
  for (const key of 'rgb') expect(Math.abs(color[key] - expected[key])).toBeLessThan(tolerance);
};
/** The samples are red on the left and blue on the right, where the WebP ones have an alpha of 0.4. */
const halves = (blueAlpha) => linear(200, 40, 40).lerp(linear(40, 40, 200), blueAlpha / (1 + blueAlpha));
const STRIPES = png({ width: 2, height: 2048 }, (_, y) => [255 * (y % 2), y < 512 ? 255 : 0, 0, 255]);

test.each([
  ['a tall PNG of fine stripes', STRIPES, new Color(0.5, 0.25, 0)],
  ['a JPEG', sample('progressive.jpg'), halves(1)],
  ['a WebP', sample('lossless.webp'), halves(0.4)],
  ['a KTX2', solidKtx2([10, 200, 30]), linear(10, 200, 30)],
])('%s is decoded once, when its mean is first needed, and is not kept', async (_, file, expected) => {
  const decode = vi.spyOn(nodeImageDecoder, 'decode').mockClear();
  const { map } = named(await quietly(bytesOf(texturedRoof(file, {}))), 'Roof').material;
  expect(decode).not.toHaveBeenCalled();
  expectNear(meanColorOf(map), expected, 0.02);
  expect(meanColorOf(map.clone())).toBe(meanColorOf(map));
  expect([decode.mock.calls.length, map.image]).toEqual([1, null]);
});

test('a Bounce that is added after loading has the colours of a painted layer and of an emissive map', async () => {
  const tintOf = async (json) => {
    const { scene } = await quietly(bytesOf(json));
    const bounce = new Bounce();
    scene.add(bounce);
    bounce.settle();
    // Below the lamp and facing down, so that there is no direct light.
    const [red, green] = new LightMeter(scene).read(at(0, 1.3, 0), at(0, -1, 0)).rgb;
    return green / red;
  };
  const orange = png({ width: 1, height: 1 }, () => [200, 100, 0, 255]);
  const expected = linear(200, 100, 0).g / linear(200, 100, 0).r;
  const painted = texturedRoof(orange, {});
  painted.meshes[0].primitives[0].material = painted.materials.push({ name: 'Paint__Tin' }) - 1;
  expect(await tintOf(painted)).toBeCloseTo(expected, 2);
  const glow = {
    doubleSided: true,
    emissiveTexture: { index: 0 },
    emissiveFactor: [1, 1, 1],
    pbrMetallicRoughness: { baseColorFactor: [0, 0, 0, 1] },
  };
  expect(await tintOf(texturedRoof(orange, glow))).toBeCloseTo(expected, 2);
});

test.each([
  [STRIPES.subarray(0, 45), /image "Leaves" cannot be decoded.*bounces no light/],
  ['gone.png', /image "gone.png" cannot be read.*bounces no light/],
])('an image that cannot be read is named once, whenever the bounce comes (%#)', async (file, message) => {
  const json = texturedRoof(file, {});
  expect((await quietly(bytesOf(declaring(json)))).warnings).toEqual([expect.stringMatching(message)]);
  const onWarning = vi.fn();
  const { scene } = await loadLevel(bytesOf(json), { onWarning });
  expect(onWarning).not.toHaveBeenCalled();
  const meter = new LightMeter(scene.add(new Bounce()), { onWarning });
  for (let tick = 0; tick < 9; tick++) meter.update();
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(message)]]);
});

test('a texture made in code follows its changes, and one that only a GPU has is named once', () => {
  const texture = new DataTexture(Uint8Array.of(255, 0, 0, 255, 0, 255, 0, 0), 2, 1);
  expect(meanColorOf(texture).toArray()).toEqual([1, 0, 0]);
  texture.image.data[7] = 255;
  texture.needsUpdate = true;
  expect(meanColorOf(texture).toArray()).toEqual([0.5, 0.5, 0]);
  const wall = box(at(0, 0, 0), [2, 1, 2], { name: 'Wall' });
  wall.material.map = Object.assign(new CompressedTexture([], 4, 4), { name: 'Brick' });
  const onWarning = vi.fn();
  const meter = new LightMeter(sceneOf(wall, lamp(), new Bounce()), { onWarning });
  for (let tick = 0; tick < 20; tick++) meter.update();
  expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/"Brick" of Mesh "Wall".*only on the GPU/)]]);
});
