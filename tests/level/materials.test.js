import { DataTexture, MeshPhysicalMaterial } from 'three';
import { expect, test } from 'vitest';
import { bytesOf, roofedLamp } from '../support/levels.js';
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
  // Node loads no pixels, so each map is known by its offset.
  for (const [i, key] of MAPS.entries()) {
    material[key] = new DataTexture(new Uint8Array(4), 1, 1);
    material[key].offset.x = i + 1;
  }
  const lookOf = (each) => ({
    ...Object.fromEntries([...NUMBERS, ...COLORS, 'ior', 'iridescenceIOR'].map((key) => [key, each[key]])),
    ...Object.fromEntries(MAPS.map((key) => [key, each[key]?.offset.x])),
  });
  const level = await quietly(bytesOf(roofedLamp()));
  named(level, 'Roof').material = material;
  expect(lookOf(named((await resaved(level)).level, 'Roof').material)).toEqual(lookOf(material));
});
