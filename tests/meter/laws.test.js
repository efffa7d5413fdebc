import { AmbientLight, Color, HemisphereLight, REVISION } from 'three';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { referenceLuxFrom, worldTriangles } from '../support/reference.js';
import {
  at,
  box,
  lamp,
  ORIGIN,
  panel,
  placed,
  randomDirection,
  sceneOf,
  seeds,
  sheet,
  spot,
  sun,
  UP,
} from '../support/scenes.js';
import { isThreeBefore } from '../support/three-release.js';

const meterOf = (...objects) => new LightMeter(sceneOf(...objects));

test('each end of the supported three.js range is the one under test', () => {
  expect(REVISION).toBe(process.env.EXPECTED_THREE ?? '188');
});

describe('closed forms', () => {
  test('a point light falls with the square of distance and the cosine of incidence', () => {
    const meter = meterOf(lamp());
    expect(meter.lux(ORIGIN)).toBeCloseTo(25, 10);
    expect(meter.lux(at(2, 0, 0))).toBeCloseTo(12.5, 10);
    expect(meter.lux(at(2, 0, 0), at(0, 7, 0))).toBeCloseTo(12.5 * Math.SQRT1_2, 10);
    expect(meter.lux(ORIGIN, at(0, -1, 0))).toBe(0);
  });

  test('a reading at the very light is finite', () => {
    expect(meterOf(lamp()).lux(at(0, 2, 0), UP)).toBeCloseTo(10_000, 6);
    expect(meterOf(spot(at(0, 2, 0))).lux(at(0, 2, 0))).toBeCloseTo(10_000, 6);
  });

  test('range fades it to nothing, and decay sets the power', () => {
    expect(meterOf(lamp(undefined, { distance: 4 })).lux(ORIGIN)).toBeCloseTo(25 * (15 / 16) ** 2, 10);
    expect(meterOf(lamp(undefined, { distance: 2 })).lux(ORIGIN)).toBe(0);
    expect(meterOf(lamp(undefined, { decay: 1 })).lux(ORIGIN)).toBeCloseTo(50, 10);
  });

  test('halfway out in a soft 45° cone a spot gives 0.83', () => {
    const meter = meterOf(spot(ORIGIN, { angle: Math.PI / 4, penumbra: 1 }));
    expect(meter.lux(at(Math.sin(Math.PI / 8), -Math.cos(Math.PI / 8), 0)) / 100).toBeCloseTo(0.83, 2);
  });

  test('a spot with no penumbra has a hard edge', () => {
    const meter = meterOf(spot(ORIGIN, { angle: Math.PI / 4, penumbra: 0 }));
    expect(meter.lux(at(0.999, -1, 0))).toBeCloseTo(100 / (1 + 0.999 ** 2), 10);
    expect(meter.lux(at(1.001, -1, 0))).toBe(0);
  });

  test('the sun is the same everywhere', () => {
    expect(meterOf(sun(50)).lux(at(900, -40, 3), at(1, 1, 0))).toBeCloseTo(50 * Math.SQRT1_2, 10);
  });

  test.skipIf(isThreeBefore(186))('so is a SunLight', async () => {
    const { SunLight } = await import('three/addons/lights/SunLight.js');
    const meter = meterOf(placed(new SunLight(0xffffff, 50), at(3, 4, 0)), box(at(6, 8, 0)));
    expect([meter.lux(at(5, 0, 0), UP), meter.lux(ORIGIN)]).toEqual([expect.closeTo(40, 10), 0]);
  });

  test('ambient and hemisphere light are never shadowed', () => {
    const sky = placed(new HemisphereLight(0xffffff, new Color(0.2, 0.2, 0.2), 10), UP);
    const meter = meterOf(sky, placed(new AmbientLight(0xffffff, 3), ORIGIN), box(ORIGIN, [5, 5, 5]));
    const readings = [UP, at(0, -1, 0), at(1, 0, 0), undefined].map((normal) => meter.lux(ORIGIN, normal));
    expect(readings).toEqual([13, 5, 9, 9].map((lux) => expect.closeTo(lux, 10)));
  });

  test('colour filters by Rec. 709 luminance, and shares come brightest first', () => {
    const [red, green] = [new Color(1, 0, 0), new Color(0, 1, 0)].map((color) => lamp(undefined, { color }));
    const reading = meterOf(red, green, lamp(at(0, 9, 0), { distance: 1 })).read(ORIGIN);
    expect(reading.rgb).toEqual([25, 25, 0]);
    expect(reading.lux).toBeCloseTo(25 * (0.2126 + 0.7152), 10);
    expect(reading.lights.map(({ light }) => light.id)).toEqual([green.id, red.id]);
    expect(reading.lights[1].lux).toBeCloseTo(25 * 0.2126, 10);
  });

  test('a panel that fills the sky gives π on a plane, 2π in all, and nothing behind it', () => {
    const meter = meterOf(panel(at(0, 1, 0), { nits: 1, width: 1e5, height: 1e5 }));
    expect(meter.lux(ORIGIN, UP)).toBeCloseTo(Math.PI, 6);
    expect(meter.lux(ORIGIN, at(1, 0, 0))).toBeCloseTo(Math.PI / 2, 3);
    expect(meter.lux(ORIGIN)).toBeCloseTo(2 * Math.PI, 3);
    expect(meter.lux(at(0, 2, 0))).toBe(0);
  });

  test('a panel open, half covered and boxed in', () => {
    const under = (...blockers) => meterOf(panel(at(0, 2, 0), { nits: 100, height: 1 }), ...blockers).lux(ORIGIN, UP);
    expect(under()).toBeCloseTo(23.1, 1);
    expect(under(sheet(at(1, 1, 0), 2))).toBeCloseTo(under() / 2, 1);
    expect(under(box(at(0, 2, 0), [1.2, 0.4, 1.2]))).toBe(0);
  });

  test('scale changes no range, size or intensity', () => {
    for (const make of [
      () => panel(UP, { range: 3 }),
      () => spot(UP, { distance: 3 }),
      () => lamp(UP, { distance: 3 }),
    ]) {
      const scaled = make();
      scaled.scale.set(-3, 0.5, 7);
      expect(meterOf(scaled).lux(at(0.4, 0, 0.2))).toBeCloseTo(meterOf(make()).lux(at(0.4, 0, 0.2)), 9);
    }
  });
});

// Path-traced by Blender 3.4.1 Cycles, to 0.2%: a 1 × 0.5 m panel of 1000 nits, 2 m above the origin.
test.each([
  [undefined, [2, 0, 0], [0, 1, 0], 32.368],
  [undefined, [1, 1, 0], [-1, 0, 0], 120.327],
  [undefined, [0.2, 1.95, 0], [1, 0, 0], 1259.5],
  [{ angle: 0, length: 0.4 }, [1.5, 0, 0], [0, 1, 0], 34.4597],
  [{ angle: 0, length: 0.4 }, [3, 0, 0], [0, 1, 0], 3.35643],
  [{ angle: 30, length: 0.4 }, [4, 0, 0], [0, 1, 0], 2.10902],
  [{ angle: 30, length: 0.4 }, [2, 0, 1.5], [0, 1, 0], 16.7177],
])('agrees with Cycles: doors %j at %j', (barnDoors, point, normal, lux) => {
  expect(meterOf(panel(at(0, 2, 0), { barnDoors })).lux(at(...point), at(...normal)) / lux).toBeCloseTo(1, 2);
});

function randomPanel(random, settings) {
  const light = panel(at(random(-9, 9), random(-9, 9), random(-9, 9)), {
    width: random(0.1, 3),
    height: random(0.1, 2),
    ...settings,
  });
  light.rotateOnAxis(randomDirection(random), random(0, 3)).updateMatrixWorld();
  return light;
}

test.each(seeds(60))('a rect light equals the sum of its patches, seen past real flaps (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const barnDoors = seed % 3 ? { angle: random(0, 85), length: random(0.1, 1) } : undefined;
  const light = randomPanel(random, { barnDoors, range: random(6, 20) });
  const meter = meterOf(light);
  for (let i = 0; i < 4; i++) {
    const point = light.localToWorld(at(random(-2.5, 2.5), random(-2.5, 2.5), -0.2 - 3 * random() ** 2));
    const normal = i % 2 ? randomDirection(random) : undefined;
    const expected = referenceLuxFrom(light, [], point, normal, 200);
    const bare = Object.assign(light.clone(), { userData: {} });
    const patchError = barnDoors ? 0.002 * referenceLuxFrom(bare, [], point, normal, 20) : 0;
    expect(Math.abs(meter.lux(point, normal) - expected)).toBeLessThanOrEqual(0.003 * expected + patchError + 0.02);
  }
});

test.each(seeds(60))(
  'a soft shadow is within a tenth of the open light by default, and a fiftieth with 1024 samples (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const light = randomPanel(random);
    const point = light.localToWorld(at(random(-1.5, 1.5), random(-1.5, 1.5), -0.15 - 3 * random() ** 2));
    const normal =
      seed % 2 ? randomDirection(random).add(light.position.clone().sub(point).normalize()).normalize() : undefined;
    const blockers = [0, 1].map(() => {
      const onPanel = light.localToWorld(at(random(-0.6, 0.6) * light.width, random(-0.6, 0.6) * light.height, 0));
      const blocker = box(onPanel.lerp(point, random(0.2, 0.6)), [
        random(0.02, 0.4),
        random(0.02, 0.4),
        random(0.1, 2),
      ]);
      return blocker.rotateOnAxis(randomDirection(random), random(0, 3));
    });
    const scene = sceneOf(light, ...blockers);
    const [open, expected] = [[], worldTriangles(scene)].map((triangles) =>
      referenceLuxFrom(light, triangles, point, normal),
    );
    expect(Math.abs(new LightMeter(scene).lux(point, normal) - expected)).toBeLessThanOrEqual(0.1 * open);
    expect(Math.abs(new LightMeter(scene, { shadowSamples: 1024 }).lux(point, normal) - expected)).toBeLessThanOrEqual(
      0.02 * open,
    );
  },
);
