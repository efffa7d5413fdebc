import * as THREE from 'three';
import * as TSL from 'three/tsl';
import * as GPU from 'three/webgpu';
import { expect, test } from 'vitest';
import { Finish } from '../../src/bounce/finish.ts';
import { LightMeter } from '../../src/index.ts';
import { isUnlit } from '../../src/scene/sky.ts';
import { SurfacePoint } from '../../src/scene/surface-point.ts';
import { at, lamp, ORIGIN, placed, sceneOf, sheet } from '../support/scenes.js';

const { color, float, positionLocal, texture, time, uniform, uv, vec3, vec4 } = TSL;

/** Two texels across, each four bytes. */
const halves = (left, right) =>
  Object.assign(new THREE.DataTexture(new Uint8Array([...left, ...right]), 2, 1), { needsUpdate: true });
const openOnLeft = () => halves([255, 255, 255, 0], [255, 255, 255, 255]);
const WHITE = [25, 25, 25];
const DARK = [0, 0, 0];

/** A 4 m roof, 1 m over the ground and 1 m under a lamp that gives the ground 25 lx. */
function under(settings, count = 1) {
  const material = Object.assign(new GPU.MeshPhysicalNodeMaterial(), settings);
  const roof = Object.assign(sheet(at(0, 1, 0), 4), { material, name: 'Roof', count });
  const [light, warnings] = [lamp(), []];
  const meter = new LightMeter(sceneOf(roof, light), { onWarning: (message) => warnings.push(message) });
  const rgbAt = (x) => {
    light.position.x = x;
    meter.update();
    return [...meter.read(at(x, 0, 0)).rgb].map((lux) => Math.round(100 * lux) / 100);
  };
  return { material, roof, meter, warnings, rgbAt, both: () => [rgbAt(-1), rgbAt(1)] };
}

test.each([
  ['a texture as its colour', (map) => ({ colorNode: texture(map), alphaTest: 0.5 })],
  ['a tinted texture', (map) => ({ colorNode: texture(map, uv()).mul(color(0x40ff40)), alphaTest: 0.5 })],
  ["a texture's alpha as its opacity", (map) => ({ opacityNode: texture(map).a, alphaTestNode: float(0.5) })],
  [
    'a worked-out colour beside that alpha',
    (map) => ({ colorNode: vec4(time.sin(), 0, 0, texture(map).a), alphaTest: 0.5 }),
  ],
  [
    "a texture's red as its opacity",
    () => ({ opacityNode: texture(halves([0, 255, 0, 255], [255, 0, 0, 255])), transparent: true }),
  ],
])('a node material with %s has the holes of a classic one', (_, settingsOf) => {
  const { both, warnings } = under(settingsOf(openOnLeft()));
  expect([both(), warnings]).toEqual([[WHITE, DARK], []]);
});

test('a node takes the place of the map that it replaces', () => {
  const { both } = under({ map: openOnLeft(), colorNode: color(0xffffff), alphaTest: 0.5 });
  expect(both()).toEqual([DARK, DARK]);
});

test('a uniform is followed, and so is a node that comes or goes', () => {
  const opacity = uniform(0.2);
  const { material, rgbAt } = under({ transparent: true, opacityNode: opacity });
  expect(rgbAt(0)).toEqual([20, 20, 20]);
  opacity.value = 0.6;
  expect(rgbAt(0)).toEqual([10, 10, 10]);
  Object.assign(material, { transparent: false, opacityNode: null });
  expect(rgbAt(0)).toEqual(DARK);
  Object.assign(material, { transmissionNode: float(0.8), colorNode: vec3(1, 0.5, 0) });
  expect(rgbAt(0)).toEqual([20, 10, 0]);
});

test('a castShadowNode passes mix(1, colour, alpha), keeps the holes, and opens no view', () => {
  const { material, meter, both, warnings } = under({ castShadowNode: vec4(1, 0.5, 0, 0.8) });
  const isHidden = (x) => meter.blocked(at(x, 0, 0), at(x, 2, 0));
  expect([both()[0], isHidden(-1)]).toEqual([[25, 15, 5], true]);
  Object.assign(material, { map: openOnLeft(), alphaTest: 0.5 });
  expect([both(), isHidden(-1), isHidden(1), warnings]).toEqual([[WHITE, [25, 15, 5]], false, true, []]);
});

test.each([
  ['opacityNode', { opacityNode: uv().x, alphaTest: 0.5 }],
  ['opacityNode', { opacityNode: time, transparent: true }],
  ['colorNode', { colorNode: texture(openOnLeft(), uv().mul(2)), alphaTest: 0.5 }],
  ['alphaTestNode', { map: openOnLeft(), alphaTestNode: uv().y }],
  ['castShadowNode', { castShadowNode: vec4(uv(), 0, 1) }],
  ['maskNode', { maskNode: uv().x.greaterThan(0.5) }],
  ['positionNode', { positionNode: positionLocal.add(9) }],
])('a roof whose %s only the GPU can work out is solid, and is named once', (node, settings) => {
  const { both, warnings } = under(settings);
  expect(both()).toEqual([DARK, DARK]);
  expect(warnings).toEqual([expect.stringMatching(`^Mesh "Roof" .* its ${node}\\.`)]);
});

test('a node that comes later is named, unless a tag accepts the difference', () => {
  for (const [userData, count] of [
    [{}, 1],
    [{ gloam: { blocksReadings: true } }, 0],
  ]) {
    const { material, roof, rgbAt, warnings } = under({ colorNode: vec4(uv(), 0, uv().x) });
    roof.userData = userData;
    expect([rgbAt(0), warnings]).toEqual([DARK, []]);
    material.positionNode = positionLocal.add(time.sin());
    expect([rgbAt(0), warnings.length]).toEqual([DARK, count]);
  }
});

test('instances that a positionNode places are left out, and named', () => {
  const { rgbAt, warnings } = under({ positionNode: positionLocal.add(TSL.instanceIndex) }, 100);
  expect([rgbAt(0), warnings]).toEqual([WHITE, [expect.stringContaining('where its instances are')]]);
});

test('the bounce, the sky test and the picker go by the nodes too', () => {
  const glow = uniform(3);
  const material = new GPU.MeshStandardNodeMaterial({
    colorNode: vec3(0.5, 0.25, 0),
    emissiveNode: vec3(0, 1, 0).mul(glow),
  });
  const finish = new Finish(material);
  expect([[...finish.reflectance], [...finish.nits]]).toEqual([
    [0.5, 0.25, 0],
    [0, 3, 0],
  ]);
  glow.value = 0;
  expect([finish.refresh(), finish.luminanceNits]).toEqual([true, 0]);
  expect([...new Finish(new GPU.MeshBasicNodeMaterial({ colorNode: vec3(2, 0, 0) })).nits]).toEqual([2, 0, 0]);

  const meshOf = (material) => Object.assign(sheet(ORIGIN), { material });
  const materials = [
    new GPU.MeshBasicNodeMaterial(),
    new GPU.NodeMaterial(),
    new GPU.MeshStandardNodeMaterial({ colorNode: vec3(0), emissiveNode: vec3(5) }),
    material,
    Object.assign(new GPU.NodeMaterial(), { lights: true }),
  ];
  expect(materials.map((each) => isUnlit(meshOf(each)))).toEqual([true, true, true, false, false]);

  const faint = meshOf(new GPU.MeshBasicNodeMaterial({ transparent: true, opacityNode: float(0.25) }));
  expect(new SurfacePoint(faint, -1, 0, new THREE.Triangle(ORIGIN, at(1, 0, 0), at(0, 1, 0)), ORIGIN).alpha).toBe(0.25);
});

test("a light's plain colorNode is its colour, and what else WebGPU's lights do is named", () => {
  const [light, warnings] = [lamp(at(0, 2, 0), { colorNode: uniform(new THREE.Color(40, 0, 8)) }), []];
  const scene = sceneOf(light);
  const meter = new LightMeter(scene, { onWarning: (message) => warnings.push(message) });
  expect([[...meter.read(ORIGIN).rgb], warnings]).toEqual([[10, 0, 2], []]);
  light.colorNode = vec3(time);
  scene.add(placed(new GPU.ProjectorLight(), at(9, 1, 0)));
  meter.update();
  meter.update();
  expect(warnings).toEqual([
    expect.stringMatching(/^PointLight .* colorNode/),
    expect.stringContaining('ProjectorLight'),
  ]);
});

test('light that only a node gives is named once, unless it is tagged as not measured', () => {
  const { material, roof, rgbAt, warnings } = under({});
  roof.castShadow = false;
  rgbAt(0);
  material.lightMapNode = vec3(50);
  Object.assign(roof.parent, { environmentNode: vec3(9), userData: { gloam: { measured: false } } });
  rgbAt(0);
  expect(warnings).toEqual([expect.stringMatching(/^Mesh "Roof" is lit by its lightMapNode/)]);
  roof.parent.userData = {};
  rgbAt(0);
  expect(warnings.slice(1)).toEqual([expect.stringMatching(/^Scene .* environmentNode/)]);
});
