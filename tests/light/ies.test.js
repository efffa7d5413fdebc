import { existsSync, readFileSync } from 'node:fs';
import { Group, MathUtils, ObjectLoader, PointLight, SpotLight } from 'three';
import { IESLoader } from 'three/addons/loaders/IESLoader.js';
import IESSpotLight from 'three/src/lights/webgpu/IESSpotLight.js';
import { expect, test } from 'vitest';
import { LightMeter, setIesProfile } from '../../src/index.ts';
import { iesFile, STREET_LAMP, steps } from '../support/ies.js';
import { at, ORIGIN, sceneOf, sun } from '../support/scenes.js';
import { isThreeBefore } from '../support/three-release.js';

const CORPUS = '../shared/corpus/ies';
const [sin, cos] = [Math.sin, Math.cos].map((of) => (degrees) => of(MathUtils.degToRad(degrees)));
/** For a light that is not turned, by LM-75: a direction for each type's vertical and horizontal angle. */
const TOWARD = {
  1: (v, h) => at(sin(v) * cos(h), sin(v) * sin(h), -cos(v)),
  2: (v, h) => at(sin(h), cos(h) * sin(v), -cos(h) * cos(v)),
  3: (v, h) => at(cos(v) * sin(h), sin(v), -cos(v) * cos(h)),
};

function profiled(file, light = new PointLight()) {
  setIesProfile(light, file);
  return light;
}

function candelasOf(light, type = 1) {
  const meter = new LightMeter(sceneOf(light));
  return (v, h) => 4 * meter.lux(TOWARD[type](v, h).multiplyScalar(2));
}

test.each([
  ['one plane', [0], () => 0],
  ['a quarter', steps(0, 90, 30), (c) => Math.min(c % 180, 180 - (c % 180))],
  ['a half', steps(0, 180, 30), (c) => Math.min(c, 360 - c)],
  ['the half from 90 to 270', steps(90, 270, 30), (c) => (c < 90 ? 180 - c : c > 270 ? 540 - c : c)],
  ['a whole turn', steps(0, 360, 30), (c) => c],
  ['a whole turn without its last plane', steps(0, 330, 30), (c) => c],
])('type C with %s gives its table all round', (_, horizontal, listedPlaneOf) => {
  const candela = (v, h) => 1000 + v + 2 * (h % 360);
  const read = candelasOf(profiled(iesFile({ vertical: steps(0, 120, 20), horizontal, candela })));
  for (const c of steps(0, 330, 30)) {
    for (const v of [20, 33, 120]) expect(read(v, c)).toBeCloseTo(candela(v, listedPlaneOf(c)), 6);
    expect(read(121, c)).toBe(0);
  }
  expect(read(50, 40)).toBeCloseTo(candela(50, listedPlaneOf(40)), 6);
});

test('an uplight is dark below its first angle', () => {
  const read = candelasOf(profiled(iesFile({ vertical: [90, 135, 180], horizontal: [0], candela: (v) => v })));
  expect([0, 89, 100, 180].map((v) => Math.round(read(v, 10)))).toEqual([0, 0, 100, 180]);
});

test.each([2, 3])('type %i has its horizontal angles to the right and its vertical ones upward', (type) => {
  const candela = (v, h) => 1000 + 3 * v + 7 * h;
  const [whole, half] = [steps(-80, 80, 20), steps(0, 80, 20)];
  for (const [vertical, horizontal] of [whole, half].flatMap((v) => [whole, half].map((h) => [v, h]))) {
    const read = candelasOf(profiled(iesFile({ type, vertical, horizontal, candela })), type);
    const listed = (angles, degrees) => (angles === half ? Math.abs(degrees) : degrees);
    for (const v of [-80, -33, 0, 50])
      for (const h of [-70, -5, 20, 80])
        expect(read(v, h)).toBeCloseTo(candela(listed(vertical, v), listed(horizontal, h)), 6);
    expect([read(85, 0), read(0, -85), read(180, 0)]).toEqual([0, 0, 0]);
  }
});

const EVEN = { vertical: [0, 90], horizontal: [0], candela: () => 100 };

test.each([
  ['1986', { version: 'A maker', factors: '0.9 0.5' }, 45],
  ['1991', { version: 'IESNA91', factors: '0.9 0.5' }, 45],
  ['1995', { version: 'IESNA:LM-63-1995', factors: '0.9 0', lumens: 5000 }, 90],
  ['2002, with a multiplier', { multiplier: 2.5, factors: '0.8 1' }, 200],
  ['2019, with a file generation type', { version: 'IES:LM-63-2019', factors: '1 1.11100' }, 100],
  ['2002, with tilt factors', { tilt: 'INCLUDE\n1\n3\n0 45 90\n1.0 .95 .9' }, 100],
  ['2002, with a tilt file', { tilt: 'lamp.tlt' }, 100],
])('LM-63 of %s', (_, more, candela) => {
  expect(candelasOf(profiled(iesFile({ ...EVEN, ...more })))(10, 0)).toBeCloseTo(candela, 9);
});

test('any encoding and line ends give the same light', () => {
  const text = STREET_LAMP.replace('Test lamp', 'Stra\u00dfe 30\u00b0');
  const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
  const files = [
    text.replaceAll('\n', '\r'),
    `${text.replaceAll('\n', '\r\n').replaceAll(/(?<=\d) /g, ',\t')}END\x1a`,
    Buffer.from(text, 'latin1'),
    new TextEncoder().encode(`\ufeff${text}`).buffer,
    wide,
    Buffer.from(wide).swap16(),
    wide.subarray(2),
  ];
  for (const file of files) expect(candelasOf(profiled(file))(45, 45)).toBeCloseTo(900, 6);
  for (const file of files.slice(2)) expect(profiled(file).userData.gloam.ies).toBe(text);
});

test.each([
  [STREET_LAMP.split('\n').slice(0, -2).join('\n'), /expected 475 candela values \(19 vertical by 25.*found 456/],
  [`${STREET_LAMP} 1 2`, /expected 475 .*found 477/],
  [iesFile(EVEN).replace('100 100', '100 1O0'), /expected 2 .*found 1, and then "1O0"/],
  ['TILT=NONE\n1 2 3', /expected 13 .*found 3/],
  ['TILT=NONE\n1 1 1 1e9 1e9 1 1 0 0 0 1 1 1 0', /expected 1000000000 vertical angles, and found 1/],
  ['<html>', /no TILT= line/],
  [iesFile({ ...EVEN, type: 4 }), /photometric type is 4/],
  [iesFile({ ...EVEN, vertical: [90, 0] }), /vertical angles must rise/],
  [iesFile({ ...EVEN, horizontal: [0, 40] }), /from 0 to 40/],
  [iesFile({ ...EVEN, multiplier: 0 }), /gives no light/],
])('a damaged file is refused, and in a tag reads dark with one message (%#)', (file, message) => {
  const light = new PointLight(0xffffff, 7);
  expect(() => setIesProfile(light, file)).toThrow(message);
  expect([light.intensity, light.userData]).toEqual([7, {}]);
  const warnings = [];
  light.userData.gloam = { ies: file };
  const meter = new LightMeter(sceneOf(light), { onWarning: (warning) => warnings.push(warning) });
  meter.update();
  expect([meter.lux(at(0, 0, -1)), warnings]).toEqual([0, [expect.stringMatching(message)]]);
});

test('a profile survives copying, dims by intensity, keeps its candelas in any colour, and can be removed', () => {
  const light = profiled(STREET_LAMP, new PointLight(0xff8040));
  for (const copy of [light.clone(), new ObjectLoader().parse(JSON.parse(JSON.stringify(light)))])
    expect(candelasOf(copy)(45, 225)).toBeCloseTo(300, 6);
  light.intensity /= 2;
  expect(candelasOf(light)(45, 225)).toBeCloseTo(150, 6);
  setIesProfile(light, null);
  expect(candelasOf(light)(170, 0)).toBeCloseTo(450, 6);
  expect(() => setIesProfile(sun(1), STREET_LAMP)).toThrow('point or spot');
  expect(() => setIesProfile(light, undefined)).toThrow('text or bytes');
});

test('a profile turns with its point light, whatever the scale, and takes the place of a cone', () => {
  const hanger = new Group().rotateX(-Math.PI / 2).add(profiled(STREET_LAMP));
  hanger.scale.setScalar(3);
  const narrow = profiled(STREET_LAMP, new SpotLight(0xffffff, 1, 0, 0.1));
  narrow.position.copy(ORIGIN);
  narrow.target.position.set(0, -1, 0);
  for (const object of [hanger, narrow]) {
    const meter = new LightMeter(sceneOf(object));
    expect(meter.lux(at(0.5, -Math.SQRT1_2, -0.5))).toBeCloseTo(900, 3);
    expect(meter.lux(at(-0.5, -Math.SQRT1_2, 0.5))).toBeCloseTo(300, 3);
  }
});

// Older loaders keep only the first plane.
test.skipIf(isThreeBefore(187))("an IESSpotLight reads as three's node for it samples the map", () => {
  const candela = (v, h) => 300 + v + 200 * cos(h - 45);
  const file = iesFile({ vertical: steps(0, 180, 10), horizontal: steps(0, 360, 5), candela });
  const light = Object.assign(new IESSpotLight(0xffffff, 680), { iesMap: new IESLoader().parse(file) });
  light.position.copy(ORIGIN);
  light.target.position.set(1, -2, 0.5);
  const meter = new LightMeter(sceneOf(light));
  light.shadow.updateMatrices(light);
  for (const point of [at(1, -1, 1), at(-1, -1, 0.3), at(2, 0.3, -1), at(-1, 1, 1), at(0.2, 2, -1)]) {
    const projected = point.clone().applyMatrix4(light.shadow.matrix).subScalar(0.5);
    const twist = MathUtils.radToDeg(Math.atan2(projected.y, projected.x)) + 180;
    const tilt = MathUtils.radToDeg(point.angleTo(light.target.position));
    expect((meter.lux(point) * point.lengthSq()) / candela(tilt, twist)).toBeCloseTo(1, 2);
  }
});

// Makers' files, which cannot be kept in this repository. The peaks are from the list that comes with them.
test.skipIf(!existsSync(CORPUS)).each(
  Object.entries({
    defined_diffuse: 1500.55,
    defined_diffuse_spot: 1008.975,
    star_focused: 166,
    cylinder_narrow: 8183,
    x_arrow: 314.825,
    overhead: 19267,
    area_light: 15059.66,
    bollard: 944,
    medium_scatter: 514.27,
    sample_A: 150.48,
  }),
)('%s.ies gives every candela of its table', (name, peak) => {
  const bytes = readFileSync(`${CORPUS}/${name}.ies`);
  const light = profiled(bytes);
  expect(light.intensity).toBeCloseTo(peak, 1);
  const [, body] = bytes.toString('latin1').split('TILT=NONE');
  const numbers = body.match(/[-\d.]+(?:e[-+]?\d+)?/gi).map(Number);
  const [, , multiplier, columns, rows] = numbers.splice(0, 13);
  const [vertical, horizontal] = [numbers.splice(0, columns), numbers.splice(0, rows)];
  const read = candelasOf(light);
  // All planes meet at the poles, and the last of a whole turn is the first.
  const errors = horizontal.flatMap((h, row) =>
    vertical.map((v, column) =>
      (v % 180 === 0 && rows > 1) || h === 360 ? 0 : read(v, h) - multiplier * numbers[row * columns + column],
    ),
  );
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-6 * peak);
});

const withNumbers = (angles, candelas) => `TILT=NONE\n1 -1 1 3 1 1 2 0 0 0\n1 1 0\n${angles}\n0\n${candelas}\n`;

test('decimal commas are read, and so are commas between numbers', () => {
  for (const file of [withNumbers('0 22,5 90', '1,250 80,5 0'), withNumbers('0,22.5,90', '1.25,80.5,0')]) {
    const read = candelasOf(profiled(file));
    expect([read(0, 0), read(22.5, 0)]).toEqual([expect.closeTo(1.25, 4), expect.closeTo(80.5, 4)]);
  }
});

test('commas that may mark thousands, and a Git LFS pointer, are named as the cause', () => {
  for (const file of [withNumbers('0 45 90', '1,250 800 0'), withNumbers('0 22.5 90', '1,250.5 800 0')])
    expect(() => profiled(file)).toThrow(/"1,250.*decimals or thousands/);
  expect(() => profiled('version https://git-lfs.github.com/spec/v1\n')).toThrow('Run "git lfs pull"');
});
