import { InstancedBufferGeometry, MeshDepthMaterial, ShaderMaterial, Texture } from 'three';
import { expect, test } from 'vitest';
import { LightMeter } from '../../src/index.ts';
import { at, box, lamp, ORIGIN, sceneOf } from '../support/scenes.js';

const DISCARDING = 'void main() { if (gl_FragCoord.x < 1.0) discard; }';

/** The lux under a slab that has been changed in some way, and what the meter has said after some updates. */
function under(change, updates = 2) {
  const slab = box(at(0, 1, 0), [1, 0.1, 1], { name: 'Hedge' });
  change(slab);
  const warnings = [];
  const meter = new LightMeter(sceneOf(lamp(), slab), { onWarning: (message) => warnings.push(message) });
  for (let i = 0; i < updates; i++) meter.update();
  return [meter.lux(ORIGIN), ...warnings];
}

const saying = (words) => expect.stringMatching(new RegExp(`^Mesh "Hedge" .*${words}`));
const instanced = (slab) => Object.assign(slab, { geometry: new InstancedBufferGeometry().copy(slab.geometry) });
const custom = (slab, material = new MeshDepthMaterial()) => Object.assign(slab, { customDepthMaterial: material });

test('a mesh that a shader only moves is measured at rest, in silence', () => {
  expect([under(custom), under(instanced)]).toEqual([[0], [0]]);
});

test('instances that a shader places leave no phantom at the origin, and are named once', () => {
  expect(under((slab) => custom(instanced(slab)))).toEqual([25, saying('only its shader knows')]);
  expect(under((slab) => (custom(instanced(slab)).userData.gloam = { blocksReadings: false }))).toEqual([25]);
});

test('holes that a shader cuts are named once, and an alphaMap on the shader material mends them', () => {
  const cutting = () => new ShaderMaterial({ fragmentShader: DISCARDING });
  expect(under((slab) => custom(slab, cutting()))).toEqual([0, saying('holes are cut in a shader')]);
  const black = Object.assign(new Texture({ width: 1, height: 1, data: new Uint8Array(4) }), { needsUpdate: true });
  const material = Object.assign(cutting(), { alphaMap: black, alphaTest: 0.5 });
  expect(under((slab) => Object.assign(custom(slab, cutting()), { material }))).toEqual([25]);
});

test('a wireframe blocks nothing, unless it is a stand-in', () => {
  const wired = (slab) => Object.assign(slab.material, { wireframe: true }) && slab;
  expect(under(wired)).toEqual([25]);
  expect(under((slab) => (wired(slab).userData.gloam = { countsWhileHidden: true }))).toEqual([0]);
});

test('a cut-out whose image never comes stays solid, and is named once after half a minute', () => {
  const waiting = (slab) => Object.assign(slab.material, { map: new Texture(), alphaTest: 0.5 });
  expect([under(waiting, 1700), under(waiting, 4000)]).toEqual([[0], [0, saying('has still not loaded')]]);
});
