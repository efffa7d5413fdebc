import { readdirSync, readFileSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { meanColorOf } from '../../../src/scene/mean-color.ts';
import { texelsOf } from '../../../src/scene/texels.ts';
import { usePageModule } from '../../support/browser.js';
import { png, texturedRoof } from '../../support/images.js';
import { bytesOf, solidKtx2 } from '../../support/levels.js';
import { named, quietly } from '../../support/saving.js';

const inPage = usePageModule('level-images');
/** For what uses no renderer. */
const once = test.runIf(inject('renderer') === 'webgl');
const HALF_CLEAR = png({ width: 2, height: 1 }, (x) => [255, 255, 255, 255 - 155 * x]);

once('a browser and Node decode the same pixels', async () => {
  const folder = 'tests/level/images/';
  const files = [HALF_CLEAR, ...readdirSync(folder).map((name) => readFileSync(folder + name))];
  const documents = files.map((file) => texturedRoof(file));
  for (const [i, { colors }] of (await inPage('roofsOf', documents)).entries()) {
    const { data } = texelsOf(named(await quietly(bytesOf(documents[i])), 'Roof').material.map);
    // A canvas rounds the colours of translucent pixels.
    expect(Math.max(...data.map((value, at) => Math.abs(value - colors[at])))).toBeLessThanOrEqual(2);
    expect(colors).toHaveLength(data.length);
  }
});

once('a browser and Node find the same mean colours', async () => {
  const tall = png({ width: 3, height: 1500 }, (x, y) => [(y * y) % 256, 100 * x, y % 7 ? 0 : 255, 255]);
  const samples = ['baseline.jpg', 'lossy.webp'].map((name) => readFileSync(`tests/level/images/${name}`));
  const documents = [solidKtx2([10, 200, 30]), tall, ...samples].map((file) => texturedRoof(file, {}));
  documents[0].textures = [{ extensions: { KHR_texture_basisu: { source: 0 } } }];
  documents[0].extensionsUsed.push('KHR_texture_basisu');
  documents[0].scenes[0].extras = { gloam: { bounce: {} } };
  for (const [i, { mean }] of (await inPage('roofsOf', documents)).entries()) {
    const inNode = meanColorOf(named(await quietly(bytesOf(documents[i])), 'Roof').material.map).toArray();
    expect(Math.max(...inNode)).toBeGreaterThan(0.1);
    for (const [k, value] of inNode.entries()) expect(mean[k]).toBeCloseTo(value, i < 2 ? 6 : 2);
  }
});

once('glass whose image is damaged is named, blocks whole, and is saved as it was', async () => {
  const pbrMetallicRoughness = { baseColorFactor: [1, 1, 1, 0.5], baseColorTexture: { index: 0 } };
  const json = texturedRoof(HALF_CLEAR.subarray(0, 40), { alphaMode: 'BLEND', pbrMetallicRoughness });
  const [roof] = await inPage('roofsOf', [json], { allow: /Couldn't load texture|decoded/ });
  expect([roof.blocking, roof.warnings]).toEqual(['opaque', [expect.stringMatching(/"Leaves" cannot be decoded/)]]);
  expect(roof.saved.materials).toEqual(json.materials);
});

once('a glossiness map is drawn as roughness, and adds nothing to the file', async () => {
  const given = { glossinessFactor: 0.8, specularGlossinessTexture: { index: 0 } };
  const json = texturedRoof(HALF_CLEAR, { extensions: { KHR_materials_pbrSpecularGlossiness: given } });
  const [{ roughness, saved }] = await inPage('roofsOf', [json]);
  expect([roughness[1], roughness[5]]).toEqual([255 - 0.8 * 255, 255 - 0.8 * 100]);
  expect([saved.materials, saved.textures]).toEqual([json.materials, json.textures]);
});

test('a KTX2 image is transcoded to a compressed format that the renderer draws', async () => {
  const json = texturedRoof(solidKtx2([0, 255, 0]), {});
  json.textures = [{ extensions: { KHR_texture_basisu: { source: 0 } } }];
  json.extensionsUsed.push('KHR_texture_basisu');
  const { isPlain, rgb } = await inPage('drawnMapOf', json);
  expect([isPlain, rgb]).toEqual([false, [0, 1, 0].map((value) => expect.closeTo(value, 1))]);
});
