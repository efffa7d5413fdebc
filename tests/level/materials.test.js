import { DataTexture, MeshPhysicalMaterial } from 'three';
import { describe, expect, test } from 'vitest';
import { saveLevel } from '../../src/level/node.ts';
import { isSolid } from '../../src/scene/solid.ts';
import { png, texturedRoof } from '../support/images.js';
import { bytesOf, edited, roofedLamp } from '../support/levels.js';
import { named, quietly, resaved } from '../support/saving.js';
import { isThreeBefore } from '../support/three-release.js';

const namesIn = (text) => text.split(/\s+/).filter((key) => !(isThreeBefore(187) && key.startsWith('diffuseRough')));
const NUMBERS =
  namesIn(`roughness metalness alphaTest aoMapIntensity transmission thickness attenuationDistance dispersion
  specularIntensity clearcoat clearcoatRoughness sheenRoughness iridescence diffuseRoughness anisotropy
  anisotropyRotation`);
const COLORS = ['color', 'emissive', 'attenuationColor', 'specularColor', 'sheenColor'];
const MAPS = namesIn(`map normalMap aoMap emissiveMap transmissionMap thicknessMap specularIntensityMap specularColorMap
  clearcoatMap clearcoatRoughnessMap clearcoatNormalMap sheenColorMap sheenRoughnessMap iridescenceMap
  iridescenceThicknessMap diffuseRoughnessMap anisotropyMap`);

test("three's loader reads each property of a saved material back into the one that it was written from", async () => {
  const material = new MeshPhysicalMaterial({ sheen: 1, ior: 1.7, iridescenceIOR: 1.9 });
  for (const [i, key] of NUMBERS.entries()) material[key] = (i + 1) / 32;
  for (const [i, key] of COLORS.entries()) material[key].setRGB(i / 8, 0.25, 0.5);
  material.clearcoatNormalScale.set(0.25, 0.25);
  // Each map is known by its offset.
  for (const [i, key] of MAPS.entries()) {
    material[key] = new DataTexture(new Uint8Array(4), 1, 1);
    material[key].offset.x = i + 1;
  }
  const lookOf = (each) => ({
    ...Object.fromEntries([...NUMBERS, ...COLORS, 'ior', 'iridescenceIOR'].map((key) => [key, each[key]])),
    clearcoatNormalScale: each.clearcoatNormalScale.x,
    ...Object.fromEntries(MAPS.map((key) => [key, each[key]?.offset.x])),
  });
  const level = await quietly(bytesOf(roofedLamp()));
  named(level, 'Roof').material = material;
  expect(lookOf(named((await resaved(level)).level, 'Roof').material)).toEqual(lookOf(material));
});

const HALF_OPEN = png({ width: 2, height: 1 }, (x) => [255, 255, 255, 255 * x]);
const roofIn = (level) => named(level, 'Roof').material;

test.each([
  [{ alphaHash: true }, 'MASK'],
  [{ alphaToCoverage: true }, 'MASK'],
  [{ alphaToCoverage: true, alphaTest: 0.25 }, 'MASK'],
  [{ transparent: true, alphaTest: 0.25 }, 'BLEND'],
  [{ transparent: true, alphaHash: true }, 'BLEND'],
])('%j is saved, as %s for other viewers, and can be taken off again', async (settings, alphaMode) => {
  const OPAQUE = { transparent: false, alphaTest: 0, alphaHash: false, alphaToCoverage: false };
  const level = await quietly(bytesOf(texturedRoof(HALF_OPEN, {})));
  Object.assign(roofIn(level), settings);
  const saved = await resaved(level);
  expect(saved.json.materials[0].alphaMode).toBe(alphaMode);
  expect(roofIn(saved.level)).toMatchObject({ ...OPAQUE, ...settings, map: { image: { width: 2 } } });
  expect(await saveLevel(saved.level)).toEqual(saved.bytes);
  Object.assign(roofIn(saved.level), OPAQUE);
  expect(roofIn((await resaved(saved.level)).level)).toMatchObject(OPAQUE);
});

test.each(['alphaMap', 'lightMap'])(
  "the %s is refused by name, though it is one of the file's textures",
  async (slot) => {
    const level = await quietly(bytesOf(texturedRoof(HALF_OPEN)));
    roofIn(level)[slot] = roofIn(level).map;
    await expect(saveLevel(level)).rejects.toThrow(`the ${slot} of material "Tin"`);
  },
);

test.each([
  ['solid', { alphaMode: 'BLEND' }, true, true],
  ['glass', { alphaMode: 'BLEND', pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 0.5] } }, false, true],
  [
    'a beam of light',
    {
      alphaMode: 'BLEND',
      pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 0.1] },
      extensions: { KHR_materials_unlit: {} },
    },
    false,
    false,
  ],
])('a blended mesh that is %s casts, and is saved with no setting', async (_, material, writesDepth, isWalkedOn) => {
  const json = edited(({ materials }) => Object.assign(materials[0], material));
  const level = await quietly(bytesOf({ ...json, extensionsUsed: [...json.extensionsUsed, 'KHR_materials_unlit'] }));
  const roof = named(level, 'Roof');
  expect([roof.castShadow, roof.material.depthWrite, isSolid(roof)]).toEqual([true, writesDepth, isWalkedOn]);
  expect(JSON.stringify((await resaved(level)).json)).not.toContain('gloam');
});

describe('specular-glossiness', () => {
  const NAME = 'KHR_materials_pbrSpecularGlossiness';
  const RED = { diffuseFactor: [0.8, 0.1, 0.1, 1], specularFactor: [0.1, 0.2, 0.3], glossinessFactor: 0.25 };
  const MAPS = { diffuseTexture: { index: 0 }, specularGlossinessTexture: { index: 0 } };
  const open = (given) => {
    const json = texturedRoof(HALF_OPEN, { pbrMetallicRoughness: undefined, extensions: { [NAME]: given } });
    json.extensionsUsed.push(NAME);
    return quietly(bytesOf({ ...json, extensionsRequired: [NAME] }));
  };

  test('a red floor is red and no metal, and reflects its specular colour', async () => {
    const { color, metalness, roughness, ior, specularColor } = roofIn(await open(RED));
    expect([[...color], metalness, roughness]).toEqual([[0.8, 0.1, 0.1], 0, 0.75]);
    expect(specularColor.b * ((ior - 1) / (ior + 1)) ** 2).toBeCloseTo(0.3, 2);
  });

  test('it has its maps, is saved as it was, and takes a new colour', async () => {
    const level = await open({ ...RED, ...MAPS });
    expect([roofIn(level).map.name, roofIn(level).specularColorMap.name]).toEqual(['Leaves', 'Leaves']);
    expect((await resaved(level)).json.materials).toEqual([
      { name: 'Tin', extensions: { [NAME]: { ...RED, ...MAPS } } },
    ]);
    roofIn(level).color.setRGB(0, 0, 1);
    const saved = await resaved(level);
    expect(saved.json.materials[0].extensions).toEqual({ [NAME]: { ...RED, ...MAPS, diffuseFactor: [0, 0, 1, 1] } });
    expect([...roofIn(saved.level).color]).toEqual([0, 0, 1]);
  });

  test('with a new roughness it is saved as a standard material of the same colours', async () => {
    const level = await open(RED);
    roofIn(level).roughness = 0.125;
    const saved = await resaved(level);
    const { color, specularColor, ior } = roofIn(level);
    expect(roofIn(saved.level)).toMatchObject({ color, specularColor, ior, roughness: 0.125, metalness: 0 });
    expect(JSON.stringify(saved.json)).not.toContain(NAME);
  });
});
