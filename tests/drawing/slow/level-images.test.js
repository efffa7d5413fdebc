import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { texelsOf } from '../../../src/scene/texels.ts';
import { usePageModule } from '../../support/browser.js';
import { png, texturedRoof } from '../../support/images.js';
import { bytesOf } from '../../support/levels.js';
import { named, quietly } from '../../support/saving.js';

const inPage = usePageModule('level-images');
const HALF_CLEAR = png({ width: 2, height: 1 }, (x) => [255, 255, 255, 255 - 155 * x]);

test('a browser and Node decode the same pixels', async () => {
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

test('glass whose image is damaged is named, blocks whole, and is saved as it was', async () => {
  const pbrMetallicRoughness = { baseColorFactor: [1, 1, 1, 0.5], baseColorTexture: { index: 0 } };
  const json = texturedRoof(HALF_CLEAR.subarray(0, 40), { alphaMode: 'BLEND', pbrMetallicRoughness });
  const [roof] = await inPage('roofsOf', [json], { allow: /Couldn't load texture|decoded/ });
  expect([roof.blocking, roof.warnings]).toEqual(['opaque', [expect.stringMatching(/"Leaves" cannot be decoded/)]]);
  expect(roof.saved.materials).toEqual(json.materials);
});

test('a glossiness map is drawn as roughness, and adds nothing to the file', async () => {
  const given = { glossinessFactor: 0.8, specularGlossinessTexture: { index: 0 } };
  const json = texturedRoof(HALF_CLEAR, { extensions: { KHR_materials_pbrSpecularGlossiness: given } });
  const [{ roughness, saved }] = await inPage('roofsOf', [json]);
  expect([roughness[1], roughness[5]]).toEqual([255 - 0.8 * 255, 255 - 0.8 * 100]);
  expect([saved.materials, saved.textures]).toEqual([json.materials, json.textures]);
});
