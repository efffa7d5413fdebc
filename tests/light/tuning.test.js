import { Color, DirectionalLight, Group, LinearToneMapping, NoToneMapping, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { blendSunLooks, colorOfKelvin, kelvinOf, LightMeter, SUN_PRESETS, Sun } from '../../src/index.ts';
import { applyLightSettings, lightSettingsOf } from '../../src/level/node.ts';
import { brightnessOf, lumensPerBrightness } from '../../src/light/tuning.ts';
import { at, lamp, ORIGIN, panel, sceneOf, spot, sun, UP } from '../support/scenes.js';

// Points of the Planckian locus, as the CIE tabulates it. 2856 K is illuminant A.
test.each([
  [2000, 0.5267, 0.4133],
  [2856, 0.4476, 0.4074],
  [4000, 0.3805, 0.3768],
  [6500, 0.3135, 0.3237],
  [10_000, 0.2807, 0.2884],
])('%d K has the chromaticity of a black body, and is told back from it', (kelvin, x, y) => {
  const { r, g, b } = colorOfKelvin(kelvin);
  const xyz = [
    0.4124 * r + 0.3576 * g + 0.1805 * b,
    0.2126 * r + 0.7152 * g + 0.0722 * b,
    0.0193 * r + 0.1192 * g + 0.9505 * b,
  ];
  const sum = xyz[0] + xyz[1] + xyz[2];
  expect(Math.hypot(xyz[0] / sum - x, xyz[1] / sum - y)).toBeLessThan(0.004);
  expect(kelvinOf(new Color(r, g, b).multiplyScalar(0.3)) / kelvin).toBeCloseTo(1, 3);
});

test("a screen's white is 6,504 K", () => expect(kelvinOf(new Color(1, 1, 1)) / 6504).toBeCloseTo(1, 2));

test.each([
  ['bulb', () => lamp(ORIGIN)],
  ['spot', () => spot(ORIGIN, { angle: 0.9, penumbra: 0.6 })],
  ['panel', () => panel(ORIGIN, { width: 2, height: 0.5 })],
])('the lumens of a %s are the flux that the meter finds through a sphere around it', (_, make) => {
  const light = make();
  light.color.setRGB(1, 0.5, 0.2);
  const meter = new LightMeter(sceneOf(light));
  const [count, radius] = [4000, 10];
  let lumens = 0;
  for (let i = 0; i < count; i++) {
    const way = new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * i + 1) / count), i * 2.399963);
    lumens += (meter.lux(way.clone().multiplyScalar(radius), way.negate()) * 4 * Math.PI * radius ** 2) / count;
  }
  expect((brightnessOf(light) * lumensPerBrightness(light)) / lumens).toBeCloseTo(1, 2);
});

test.each([
  ['none', () => new Group()],
  ['a target in the world', () => new DirectionalLight().translateX(3)],
  [
    'its own axis, under a turned and enlarged parent',
    () => Object.assign(new Group().add(sun(1)).rotateZ(1), { name: 'Rig' }),
  ],
])('a sun in the east, 30° up, lights the ground and an east wall by the cosines, in a scene with %s', (_, make) => {
  const scene = sceneOf(make());
  scene.getObjectByName('Rig')?.scale.setScalar(3);
  const tuned = new Sun(scene);
  tuned.set({ headingDegrees: 90, elevationDegrees: 30, lux: 200, color: [1, 0.5, 0.25] });
  const meter = new LightMeter(scene);
  expect([UP, at(1, 0, 0), at(0, 0, -1)].map((normal) => meter.lux(ORIGIN, normal))).toEqual(
    [100, 100 * Math.sqrt(3), 0].map((lux) => expect.closeTo(lux, 4)),
  );
  expect(new Sun(scene).look).toMatchObject({
    headingDegrees: expect.closeTo(90, 6),
    elevationDegrees: expect.closeTo(30, 6),
  });
});

test('a preset reads as it says, heeds a renderer with no tone mapping, and adds no sun beside one that is off', () => {
  const [scene, renderer] = [sceneOf(), { toneMapping: NoToneMapping, toneMappingExposure: 1 }];
  const { lux, skyLux, elevationDegrees, exposure } = SUN_PRESETS.Dusk;
  new Sun(scene, renderer).set(SUN_PRESETS.Dusk);
  expect(new LightMeter(scene).lux(ORIGIN, UP)).toBeCloseTo(
    skyLux + lux * Math.sin((elevationDegrees * Math.PI) / 180),
    5,
  );
  expect(renderer).toEqual({ toneMapping: LinearToneMapping, toneMappingExposure: exposure });
  scene.getObjectByName('Sun').visible = false;
  new Sun(scene).set(SUN_PRESETS.Noon);
  expect(scene.children.map(({ name }) => name).sort()).toEqual(['Sky', 'Sun']);
});

test('a blend goes the short way round, and is never brighter on the screen than its ends', () => {
  const [night, day] = [
    { ...SUN_PRESETS.Moonlight, headingDegrees: 350 },
    { ...SUN_PRESETS.Noon, headingDegrees: 30 },
  ];
  const half = blendSunLooks(night, day, 0.5);
  expect(half.headingDegrees).toBeCloseTo(10, 9);
  expect(half.exposure).toBeCloseTo(Math.sqrt(night.exposure * day.exposure), 9);
  expect(half.lux * half.exposure).toBeCloseTo((night.lux * night.exposure + day.lux * day.exposure) / 2, 9);
});

test('settings saved from one run of a game light the next the same, and name what it lacks', () => {
  const build = () => sceneOf(lamp(), lamp(at(3, 2, 0)), spot(at(1, 3, 1), { name: 'Flashlight' }), panel(at(0, 3, 0)));
  const [first, next] = [build(), build()];
  const renderers = [{ toneMappingExposure: 1 }, { toneMappingExposure: 1 }];
  first.children[1].intensity = 7;
  first.children[2].rotateX(0.3).angle = 0.7;
  first.children[3].userData.gloam.rectLight = { range: 8, barnDoors: { angle: 10, length: 0.5 } };
  new Sun(first, renderers[0]).set(SUN_PRESETS.Dawn);
  const text = JSON.stringify(
    lightSettingsOf(first.add(lamp(at(99, 0, 0), { name: 'Gone', distance: 1 })), renderers[0]),
  );
  expect(applyLightSettings(next, `\uFEFF${text}\r\n`, renderers[1])).toEqual(['Gone']);
  for (const point of [ORIGIN, at(1, 0, 0.5), at(3, 1, -2)])
    expect(new LightMeter(next).lux(point, UP)).toBeCloseTo(new LightMeter(first).lux(point, UP), 6);
  expect(renderers[1]).toEqual(renderers[0]);
});

test.each([
  [(text) => text.slice(0, 80), /cut short/],
  [(text) => text.replace('"version":2', '"version":3'), /version 3 of its format.*Update Gloam/],
  [(text) => text.replace('"intensity":100', '"intensity":-1'), /lights\[0\]\.state\.intensity is -1/],
  [() => '{"asset":{}}', /not a file of Gloam's light settings/],
])('damaged settings are refused, and change nothing (%#)', (damage, message) => {
  const text = JSON.stringify(lightSettingsOf(sceneOf(lamp(at(1, 1, 1)))));
  const scene = sceneOf(lamp(ORIGIN));
  expect(() => applyLightSettings(scene, damage(text))).toThrow(message);
  expect(scene.children[0].position).toEqual(ORIGIN);
});
