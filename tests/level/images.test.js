import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClampToEdgeWrapping, NearestFilter } from 'three';
import { describe, expect, test } from 'vitest';
import { LightMeter } from '../../src/index.ts';
import { saveLevel } from '../../src/level/node.ts';
import { blockingOf } from '../../src/scene/blocking.ts';
import { texelsOf } from '../../src/scene/texels.ts';
import { png, texturedRoof } from '../support/images.js';
import { bytesOf, edited, folderWith, solidKtx2 } from '../support/levels.js';
import { jsonOf, named, quietly, resaved } from '../support/saving.js';
import { at } from '../support/scenes.js';

const roofOf = async (json) => {
  const level = await quietly(bytesOf(json));
  const roof = named(level, 'Roof');
  return { level, roof, texels: texelsOf(roof.material.map), blocking: blockingOf(roof, roof.material) };
};
const sample = (name) => readFileSync(new URL(`images/${name}`, import.meta.url));
const HALF_OPEN = png({ width: 2, height: 1 }, (x) => [255, 255, 255, 255 * x]);

describe.each([false, true])('a PNG, interlaced: %s', (isInterlaced) => {
  const [width, height] = [11, 9];
  const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
  const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
  const kinds = Object.entries(DEPTHS).flatMap(([type, depths]) =>
    depths.flatMap((depth) => (type < 4 ? [false, true] : [false]).map((hasTrns) => [Number(type), depth, hasTrns])),
  );

  test.each(kinds)('of colour type %i and depth %i, with tRNS: %s', async (colorType, depth, hasTrns) => {
    const max = 2 ** depth - 1;
    const samplesAt = (x, y) =>
      Array.from({ length: CHANNELS[colorType] }, (_, k) => (x * 7919 + y * 4001 + k * 977) % (max + 1));
    const palette = Array.from({ length: max + 1 }, (_, i) => [i, 255 - i, 7, hasTrns ? (i * 3) % 256 : 255]);
    const clear = samplesAt(3, 2);
    const chunks = colorType === 3 ? { PLTE: palette.flatMap((entry) => entry.slice(0, 3)) } : {};
    if (hasTrns)
      chunks.tRNS = colorType === 3 ? palette.map((entry) => entry[3]) : clear.flatMap((n) => [n >> 8, n & 255]);
    const rgbaOf = (samples) => {
      if (colorType === 3) return palette[samples[0]];
      const bytes = samples.map((value) => (value * 255) / max);
      const alpha = colorType >= 4 ? bytes.at(-1) : hasTrns && `${samples}` === `${clear}` ? 0 : 255;
      return [...(colorType & 2 ? bytes.slice(0, 3) : Array(3).fill(bytes[0])), alpha];
    };
    const file = png({ width, height, colorType, depth, isInterlaced, chunks }, samplesAt);
    const { texels } = await roofOf(texturedRoof(file));
    const expected = Array.from({ length: width * height }, (_, i) => rgbaOf(samplesAt(i % width, (i / width) | 0)));
    expect([texels.width, texels.height]).toEqual([width, height]);
    expect(Math.max(...expected.flat().map((value, i) => Math.abs(value - texels.data[i])))).toBeLessThan(1);
  });
});

test.each([
  ['baseline.jpg', 255],
  ['progressive.jpg', 255],
  ['lossy.webp', 102],
  ['lossless.webp', 102],
])('%s is red on the left and blue on the right', async (name, alpha) => {
  const { texels } = await roofOf(texturedRoof(sample(name)));
  const found = [4, 28].flatMap((x) => [...texels.data.subarray(x * 4, x * 4 + 4)]);
  for (const [i, value] of [200, 40, 40, 255, 40, 40, 200, alpha].entries()) expect(found[i]).toBeCloseTo(value, -1);
});

test('a KTX2 image is transcoded, and preferred to its fallback', async () => {
  const json = texturedRoof(solidKtx2([10, 200, 30]));
  json.images.push({ uri: 'gone.png' });
  json.textures = [{ source: 1, extensions: { KHR_texture_basisu: { source: 0 } } }];
  expect([...(await roofOf(json)).texels.data.subarray(-4)]).toEqual([10, 200, 30, 255]);
});

test('a texture has its sampler, keeps its pixels through a clone, and is saved as the file that it was', async () => {
  const json = texturedRoof(HALF_OPEN);
  json.samplers = [{ wrapS: 33071, magFilter: 9728 }];
  json.textures[0].sampler = 0;
  const { level, roof, blocking } = await roofOf(json);
  expect(blocking).toBe('cutout');
  expect(roof.material.map).toMatchObject({ wrapS: ClampToEdgeWrapping, magFilter: NearestFilter, flipY: false });
  expect(texelsOf(roof.material.map.clone()).width).toBe(2);
  const saved = await resaved(level);
  expect(Buffer.from(saved.bytes).includes(HALF_OPEN)).toBe(true);
  expect(await saveLevel(saved.level)).toEqual(saved.bytes);
});

test("glass has both its maps decoded, and an opaque material's image is not even opened", async () => {
  const transmission = { transmissionFactor: 1, transmissionTexture: { index: 0 } };
  const glass = await roofOf(texturedRoof(HALF_OPEN, { extensions: { KHR_materials_transmission: transmission } }));
  expect([glass.blocking, texelsOf(glass.roof.material.transmissionMap).width]).toEqual(['tinted', 2]);
  expect((await roofOf(texturedRoof('gone.png', {}))).level.warnings).toEqual([]);
});

test.each([
  ['a PNG cut short', HALF_OPEN.subarray(0, 45), /image "Leaves" cannot be decoded/],
  ['a PNG with no rows', png({ width: 64, height: 64 }), /image "Leaves" cannot be decoded/],
  ['a JPEG cut short', sample('baseline.jpg').subarray(0, -8), /image "Leaves" cannot be decoded/],
  ['a JPEG with no image', sample('baseline.jpg').subarray(0, 180), /image "Leaves" cannot be decoded/],
  ['a WebP cut short', sample('lossy.webp').subarray(0, 80), /image "Leaves" cannot be decoded/],
  ['a KTX2 cut short', solidKtx2([0, 0, 0]).subarray(0, 120), /image "Leaves" cannot be decoded/],
  ['an AVIF', Buffer.from('\0\0\0 ftypavif'), /image "Leaves" is not in a format that Node reads.*PNG/],
  ['a vast image', png({ width: 60000, height: 60000 }), /image "Leaves" is too large.*60000 × 60000/],
  ['a missing file', 'gone.png', /image "gone.png" cannot be read/],
])('%s is named once, and blocks whole', async (_, image, message) => {
  const { level, blocking } = await roofOf(texturedRoof(image, { alphaMode: 'BLEND' }));
  expect([blocking, level.warnings]).toEqual(['opaque', [expect.stringMatching(message)]]);
  expect((await roofOf(texturedRoof(HALF_OPEN))).blocking).toBe('cutout');
});

test('a Git LFS pointer in place of a buffer or an image is called one', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 36\n`;
  const folder = folderWith({
    'buffer.gltf': edited((json) => Object.assign(json.buffers[0], { uri: 'data.bin' })),
    'image.gltf': texturedRoof('leaves.png'),
    'data.bin': pointer,
    'leaves.png': pointer,
  });
  await expect(quietly(join(folder, 'buffer.gltf'))).rejects.toThrow(/"data.bin" is a Git LFS pointer.*git lfs pull/);
  const level = await quietly(join(folder, 'image.gltf'));
  expect(level.warnings).toEqual([expect.stringMatching(/"leaves.png" is a Git LFS pointer/)]);
  expect(jsonOf(await saveLevel(level)).images).toEqual([{ uri: 'leaves.png' }]);
});

test('light comes through the clear half of a cut-out, and not through the solid half', async () => {
  const json = texturedRoof(png({ width: 64, height: 1 }, (x) => [255, 255, 255, x < 32 ? 0 : 255]));
  json.nodes[1].scale = [4, 1, 4];
  const meter = new LightMeter((await roofOf(json)).level.scene);
  expect([-1, 1].map((x) => meter.lux(at(x, 0, -1)))).toEqual([expect.closeTo(100 / 6), 0]);
});
