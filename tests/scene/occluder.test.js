import { BufferAttribute, MeshPhysicalMaterial, Plane, ShaderMaterial, SkinnedMesh } from 'three';
import { expect, test } from 'vitest';
import { pickCutoffOf } from '../../src/scene/blocking.ts';
import { hidesAll, occluderOf, occludesByDefault } from '../../src/scene/occluder.ts';
import { box, ORIGIN } from '../support/scenes.js';

test.each([
  // The settings; whether a level's mesh casts a shadow; whether the fog stops at it; the alpha that a pick needs.
  [{}, true, true, 0],
  [{ alphaTest: 0.5 }, false, false, 0.5],
  [{ alphaHash: true }, true, false, 0.02],
  [{ alphaToCoverage: true }, true, false, 0.5],
  [{ alphaToCoverage: true, alphaTest: 0.5 }, false, false, 0.5],
  [{ transparent: true }, false, false, 0.02],
  [{ transmission: 1 }, false, false, 0],
  [{ transmission: 1, transparent: true }, false, false, 0.02],
  [{ wireframe: true }, true, false, 0],
  [{ depthWrite: false }, true, false, 0],
  [{ clippingPlanes: [new Plane()] }, true, false, 0],
])('how a material with %j blocks', (settings, ...expected) => {
  const material = new MeshPhysicalMaterial(settings);
  expect([occludesByDefault(material), hidesAll(material), pickCutoffOf(material)]).toEqual(expected);
});

test('a custom shader may discard, so the fog is marched past it', () => {
  expect(hidesAll(new ShaderMaterial())).toBe(false);
});

test('a mesh that casts a shadow is a rigid occluder unless it is skinned or morphs', () => {
  const [crate, ghost, flag] = [true, false, true].map((castShadow) => box(ORIGIN, undefined, { castShadow }));
  flag.geometry.morphAttributes.position = [new BufferAttribute(new Float32Array(72), 3)];
  const figure = Object.assign(new SkinnedMesh(crate.geometry, [crate.material]), { castShadow: true });
  expect([crate, ghost, flag, figure].map(occluderOf)).toEqual(['rigid', 'none', 'deforming', 'deforming']);
});
