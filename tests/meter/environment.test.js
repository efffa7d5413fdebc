import { LightMeter } from 'gloam';
import {
  Color,
  CubeTexture,
  DataTexture,
  EquirectangularReflectionMapping,
  Group,
  HalfFloatType,
  LightProbe,
  REVISION,
  SRGBColorSpace,
  UnsignedByteType,
  UVMapping,
  WebGLCubeRenderTarget,
} from 'three';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { cubeOf, directionAt, gridOf, imageOf, panorama } from '../support/diffuse.js';
import { at, lamp, ORIGIN, randomDirection, sceneOf, UP } from '../support/scenes.js';

const grey = (nits) => [nits, nits, nits];
const release = Number.parseInt(REVISION, 10);

function metered(environment, ...objects) {
  const scene = Object.assign(sceneOf(...objects), { environment });
  const warnings = [];
  return { scene, warnings, meter: new LightMeter(scene, { onWarning: (message) => warnings.push(message) }) };
}

// A radiance of a + b · d gives an irradiance of π (a + ⅔ b · n).
const SLOPES = [at(0.4, 0, 0), at(0, 0.4, 0), at(0, 0, 0.4)];
const sloped = (direction) => SLOPES.map((slope) => 0.5 + slope.dot(direction));
const encoded = (direction) => new Color(...sloped(direction)).convertLinearToSRGB().toArray();

function flipped(texture) {
  const image = imageOf(64, 32, (u, v) => sloped(directionAt(u, 1 - v))).image;
  return Object.assign(texture, { image, flipY: true });
}

test.each(
  Object.entries({
    floats: () => panorama(sloped),
    'floats of an odd size': () => panorama(sloped, { width: 300 }),
    halves: () => panorama(sloped, { type: HalfFloatType, width: 512 }),
    bytes: () => panorama(sloped, { type: UnsignedByteType }),
    'sRGB bytes': () => Object.assign(panorama(encoded, { type: UnsignedByteType }), { colorSpace: SRGBColorSpace }),
    'rows from the top, as in an HDR file': () => flipped(panorama(sloped)),
    'a small cube': () => cubeOf(sloped),
    'a cube of halves': () => cubeOf(sloped, { side: 40, type: HalfFloatType }),
  }),
)('an environment of %s gives its irradiance, with its intensity and rotation', (_, make) => {
  const { scene, meter, warnings } = metered(make());
  scene.environmentIntensity = 10;
  scene.environmentRotation.set(0.4, 1.1, -0.7);
  meter.update();
  const random = seededRandom(1);
  for (const normal of [UP, at(-1, 1, 1).normalize(), ...Array.from({ length: 30 }, () => randomDirection(random))]) {
    const { rgb } = meter.read(ORIGIN, normal);
    for (const [k, slope] of SLOPES.entries()) {
      const lux = 10 * Math.PI * (0.5 + (2 / 3) * slope.clone().applyEuler(scene.environmentRotation).dot(normal));
      expect(Math.abs(rgb[k] / lux - 1)).toBeLessThan(0.025);
    }
  }
  expect(meter.lux(at(500, -3, 2))).toBeCloseTo(5 * Math.PI, 1);
  expect(warnings).toEqual([]);
});

test('a sun of one texel follows the cosine law, and gives nothing at all to what faces away', () => {
  const [width, column, row] = [600, 401, 222];
  const toSun = directionAt((column + 0.5) / width, (row + 0.5) / (width / 2));
  const solidAngle = ((2 * Math.PI) / width) ** 2 * Math.sqrt(1 - toSun.y ** 2);
  const { meter } = metered(panorama((way) => grey(way.dot(toSun) > 1 - 1e-7 ? 1000 / solidAngle : 0), { width }));
  const random = seededRandom(2);
  for (let i = 0; i < 300; i++) {
    const normal = randomDirection(random);
    const cosine = normal.dot(toSun);
    if (cosine < -0.35) expect(meter.lux(ORIGIN, normal)).toBe(0);
    else expect(Math.abs(meter.lux(ORIGIN, normal) - 1000 * Math.max(cosine, 0))).toBeLessThan(90);
  }
  // three's coarse cube is itself up to a tenth off for a point of light, and readings follow what it draws.
  expect(Math.abs(meter.lux(ORIGIN, toSun) / 1000 - 1)).toBeLessThan(0.1);
  expect(Math.abs(meter.lux(ORIGIN) / 250 - 1)).toBeLessThan(0.1);
});

test('a reading names the environment among its sources, and keeps its lights for lights', () => {
  const bulb = lamp(undefined, { name: 'Bulb' });
  const { scene, meter } = metered(
    panorama(() => grey(40 / Math.PI)),
    bulb,
  );
  for (const { lux, lights, sources } of [meter.read(ORIGIN), meter.readBody([ORIGIN, ORIGIN])]) {
    expect(lux).toBeCloseTo(65);
    expect(lights).toEqual([{ light: bulb, lux: 25 }]);
    expect(sources).toEqual([
      { kind: 'environment', object: scene, name: 'environment', lux: expect.closeTo(40) },
      { kind: 'light', object: bulb, name: 'Bulb', lux: 25 },
    ]);
  }
  expect(meter.isLit(ORIGIN, { ignore: bulb })).toBe(true);
});

test("a meter of a scene's child follows each change to the environment, as of its last update", () => {
  const [room, late] = [new Group(), Object.assign(new DataTexture(), { mapping: EquirectangularReflectionMapping })];
  const scene = Object.assign(sceneOf(room), { environment: late });
  const meter = new LightMeter(room, { onWarning: expect.unreachable });
  const { image, type } = panorama(() => grey(1));
  const steps = [
    [() => Object.assign(late, { image, type, needsUpdate: true }), 1],
    [() => Object.assign(scene, { environmentIntensity: 3 }), 3],
    [() => Object.assign(scene, { environment: new CubeTexture() }), 0],
    [() => Object.assign(scene.environment, { image: cubeOf(() => grey(2)).image, needsUpdate: true }), 6],
    [() => Object.assign(scene.userData, { gloam: { measured: false } }), 0],
    [() => Object.assign(scene, { userData: {}, environment: late }), 3],
    [() => Object.assign(late, { mapping: UVMapping }), 0],
    [() => Object.assign(late, { mapping: EquirectangularReflectionMapping }), 3],
    [() => room.removeFromParent(), 0],
  ];
  let before = 0;
  for (const [change, nits] of steps) {
    change();
    expect(meter.lux(ORIGIN, UP)).toBeCloseTo(Math.PI * before);
    meter.update();
    expect(meter.lux(ORIGIN, UP)).toBeCloseTo(Math.PI * nits);
    before = nits;
  }
});

test.each([
  [
    'an intensity that is no number',
    (scene) => Object.assign(scene, { environmentIntensity: Number.NaN }),
    /intensity/,
  ],
  ['a rotation that is no number', (scene) => scene.environmentRotation.set(0, Number.NaN, 0), /rotation/],
  ['infinite texels', (scene) => Object.assign(scene, { environment: panorama(() => grey(Infinity)) }), /infinite/],
  [
    'faces of two sizes',
    (scene) =>
      Object.assign(scene, { environment: cubeOf(sloped) }).environment.image.fill(
        imageOf(2, 2, () => grey(1)),
        5,
      ),
    /one size/,
  ],
  [
    'a render target that no Lighting reads',
    (scene) => Object.assign(scene, { environment: new WebGLCubeRenderTarget(8).texture }),
    /only on the GPU/,
  ],
])('an environment with %s reads as dark, and is reported once by name', (_, spoil, pattern) => {
  const { scene, meter, warnings } = metered(panorama(sloped));
  spoil(Object.assign(scene, { name: 'Yard' }));
  scene.environment.name = 'Dusk';
  for (let i = 0; i < 12; i++) meter.update();
  expect([meter.lux(ORIGIN), meter.lux(ORIGIN, UP)]).toEqual([0, 0]);
  expect(warnings).toEqual([expect.stringMatching(pattern)]);
  expect(warnings[0]).toContain('environment "Dusk" of Scene "Yard"');
});

test('a LightProbe counts in the releases of three.js that draw it', () => {
  const deprecation = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const probe = new LightProbe(undefined, 2);
  deprecation.mockRestore();
  for (let i = 0; i < 9; i++) probe.sh.coefficients[i].setScalar(i === 0 ? 20 : i - 4);
  const { meter, warnings } = metered(null, probe);
  const normal = at(1, 2, -3).normalize();
  const drawn = release < 188 ? 2 : 0;
  expect(meter.lux(ORIGIN, normal)).toBeCloseTo(drawn * probe.sh.getIrradianceAt(normal, at(0, 0, 0)).x, 3);
  expect(meter.lux(ORIGIN)).toBeCloseTo(drawn * 20 * 0.886227, 3);
  expect(warnings).toEqual(drawn ? [] : [expect.stringContaining('no longer draws a LightProbe')]);
});

test('a probe grid is interpolated half a cell off the surface, and ends at its bounds', () => {
  const grid = gridOf([4, 4, 4], (x, y, z) => [10 * x, 10 * y, 10 * z]);
  const { meter, warnings } = metered(null, grid);
  const closeTo = (...rgb) => rgb.map((lux) => expect.closeTo(lux, 3));
  expect(meter.read(at(0.25, 0, -1), UP).rgb).toEqual(closeTo(17.5, 20, 5));
  expect(meter.read(at(0.25, 0, -1)).rgb).toEqual(closeTo(17.5, 15, 5));
  expect(meter.read(at(1.9, -2.4, 0), UP).rgb).toEqual(closeTo(30, 0, 15));
  expect(meter.lux(at(2.1, 0, 0), UP)).toBe(0);
  expect(meter.read(ORIGIN).lights).toEqual([{ light: grid, lux: expect.closeTo(15) }]);
  expect([meter.isLitBy(ORIGIN, grid), meter.isLit(ORIGIN, { ignore: grid })]).toEqual([true, false]);
  expect(warnings).toEqual([]);
});

test('of grids that overlap only one counts, by priority and then by age', () => {
  const [older, newer] = [gridOf([6, 6, 6], () => grey(10)), gridOf([2, 2, 2], () => grey(30))];
  const { meter } = metered(null, newer, older);
  const steps = [
    [() => {}, 30],
    [() => Object.assign(older, { priority: 1 }), 10],
    [() => Object.assign(older, { userData: { gloam: { measured: false } } }), 0],
    [() => Object.assign(older, { visible: false }), 30],
    [() => Object.assign(newer, { intensity: 2 }), release < 188 ? 30 : 60],
    [() => Object.assign(newer, { texture: null }), 0],
  ];
  for (const [change, lux] of steps) {
    change();
    meter.update();
    expect(meter.lux(ORIGIN)).toBeCloseTo(lux, 3);
  }
});
