import { MeshPhysicalMaterial, Plane, ShaderMaterial } from 'three';
import { expect, test } from 'vitest';
import { pickCutoffOf } from '../../src/scene/blocking.ts';
import { hidesAll } from '../../src/scene/occluder.ts';

test.each([
  // The settings; whether the fog stops at it; the alpha that a pick needs.
  [{}, true, 0],
  [{ alphaTest: 0.5 }, false, 0.5],
  [{ alphaHash: true }, false, 0.02],
  [{ alphaToCoverage: true }, false, 0.5],
  [{ alphaToCoverage: true, alphaTest: 0.5 }, false, 0.5],
  [{ transparent: true }, false, 0.02],
  [{ transmission: 1 }, false, 0],
  [{ transmission: 1, transparent: true }, false, 0.02],
  [{ wireframe: true }, false, 0],
  [{ depthWrite: false }, false, 0],
  [{ clippingPlanes: [new Plane()] }, false, 0],
])('how a material with %j blocks', (settings, ...expected) => {
  const material = new MeshPhysicalMaterial(settings);
  expect([hidesAll(material), pickCutoffOf(material)]).toEqual(expected);
});

test('a custom shader may discard, so the fog is marched past it', () => {
  expect(hidesAll(new ShaderMaterial())).toBe(false);
});
