import { execFileSync } from 'node:child_process';
import { Color, Group, Mesh, MeshStandardMaterial, SphereGeometry } from 'three';
import { expect, test, vi } from 'vitest';
import { LightMeter } from '../../src/index.ts';
import { rayEffort } from '../../src/rays/effort.ts';
import { at, box, lamp, ORIGIN, panel, placed, sceneOf, spot, UP } from '../support/scenes.js';

test('isLit and isLitBy', () => {
  const [bulb, beam, hidden] = [
    lamp(undefined, { distance: 5 }),
    spot(at(9, 2, 0), { angle: 0.3 }),
    lamp(UP, { visible: false }),
  ];
  const meter = new LightMeter(sceneOf(bulb, beam, hidden, box(at(1, 1, 0))));
  expect([ORIGIN, at(2, 0, 0), at(9, 0, 0), at(20, 0, 0)].map((point) => meter.isLit(point))).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect([bulb, beam, hidden, lamp()].map((light) => meter.isLitBy(ORIGIN, light))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(meter.isLitBy(at(2, 0, 0), bulb)).toBe(false);
});

test('isAtLeast counts every light, and takes a reading that just reaches the level', () => {
  const crate = box(at(0, -1, 0), [0.5, 0.5, 0.5]);
  const meter = new LightMeter(sceneOf(lamp(), lamp(at(0, -2, 0)), crate));
  expect([0, 25, 25.001, Infinity].map((lux) => meter.isAtLeast(ORIGIN, lux))).toEqual([true, true, false, false]);
  expect([50, 50.001].map((lux) => meter.isAtLeast(ORIGIN, lux, { ignore: crate }))).toEqual([true, false]);
  for (const bad of [Number.NaN, undefined, { ignore: crate }])
    expect(() => meter.isAtLeast(ORIGIN, bad)).toThrow(/number of lux/);
});

test('a ray adds to the effort by the tests that it makes', () => {
  const meter = new LightMeter(sceneOf(...Array.from({ length: 40 }, (_, i) => box(at(i, 1, 0)))));
  const effortOf = (from, to) => {
    const before = rayEffort[0];
    meter.blocked(from, to, { ignore: meter.scene });
    return rayEffort[0] - before;
  };
  const [past, along] = [effortOf(at(0, 5, 0), at(40, 5, 0)), effortOf(at(-1, 1, 0), at(40, 1, 0))];
  expect(past).toBeGreaterThan(0);
  expect(past).toBeLessThan(0.1);
  expect(along).toBeGreaterThan(40 * past);
});

test('a sample is overwritten whole, and what one leaves out does not carry over', () => {
  const [bulb, crate] = [lamp(), box(at(0, 1, 0), [0.5, 0.5, 0.5])];
  const { sampler } = new LightMeter(sceneOf(bulb, crate));
  const sample = { lux: 0, rayCount: 0, color: new Color(), luxByLight: new Map() };
  const read = (ignore) => {
    sampler.sample(ORIGIN, sample, ignore);
    return [sample.lux, sample.color.g, sample.luxByLight.size, sample.rayCount, sampler.luxFrom(bulb, ORIGIN, ignore)];
  };
  expect(read([crate, bulb])).toEqual([25, 25, 1, 1, 25]);
  expect(read()).toEqual([0, 0, 0, 1, 0]);
  expect(sampler.luxFrom(lamp(), ORIGIN, crate)).toBe(0);
});

test('a body reading is the mean of its points, with their range', () => {
  const light = lamp();
  const reading = new LightMeter(sceneOf(light, box(at(0, 0.5, 0), [1, 0.1, 1]))).readBody([
    ORIGIN,
    at(0, 1, 0),
    at(2, 2, 0),
  ]);
  expect(reading).toMatchObject({ minLux: 0, maxLux: 100, lux: expect.closeTo(125 / 3, 9) });
  expect(reading.rgb[1]).toBeCloseTo(125 / 3, 9);
  expect(reading.lights.map((share) => [share.light.id, share.lux])).toEqual([[light.id, expect.closeTo(125 / 3, 9)]]);
});

test("safety is judged at 0.25 m: a crate's shadow is deadly though the head above it is lit", () => {
  const meter = new LightMeter(sceneOf(lamp(at(0, 2.25, 0)), box(at(3, 0.5, 0))));
  expect(meter.safetyLux(ORIGIN)).toBe(25);
  expect([meter.safetyLux(at(4, 0, 0)), meter.isLit(at(4, 1.7, 0))]).toEqual([0, true]);
});

test('a character left out casts no shadow, and its own flashlight still shines', () => {
  const [flashlight, ceiling] = [lamp(at(0, 0, 1)), panel(at(0, 5, 0))];
  const guard = new Group().add(box(ORIGIN), flashlight);
  const meter = new LightMeter(sceneOf(guard, ceiling));
  const fromCeiling = new LightMeter(sceneOf(ceiling.clone())).lux(ORIGIN);
  expect(meter.lux(ORIGIN, null, { ignore: guard })).toBeCloseTo(100 + fromCeiling, 9);
  expect(meter.lux(ORIGIN, null, { ignore: [guard, flashlight] })).toBeCloseTo(fromCeiling, 9);
  expect(meter.lux(ORIGIN)).toBe(0);
  expect([meter.blocked(ORIGIN, UP, { ignore: guard }), meter.blocked(ORIGIN, UP)]).toEqual([false, true]);
});

test.each([Number.NaN, Infinity, undefined, 1e10])('a point with %s in it is refused by every query', (bad) => {
  const light = lamp();
  const meter = new LightMeter(sceneOf(light));
  const point = { x: 0, y: bad, z: 0 };
  const queries = [
    () => meter.lux(point),
    () => meter.read(point),
    () => meter.safetyLux(point),
    () => meter.readBody([ORIGIN, point]),
    () => meter.isLit(point),
    () => meter.isLitBy(point, light),
    () => meter.blocked(ORIGIN, point),
    () => meter.blocked(point, ORIGIN),
  ];
  for (const query of queries) expect(query).toThrow(/not a usable point/);
  expect(meter.lux(ORIGIN)).toBe(25);
});

test('a zero normal, a bad option and use after dispose are refused', () => {
  const meter = new LightMeter(sceneOf());
  expect(() => meter.lux(ORIGIN, ORIGIN)).toThrow(/normal/);
  expect(() => new LightMeter(sceneOf(), { shadowSamples: 0.5 })).toThrow(/whole number/);
  meter.dispose();
  meter.dispose();
  expect(() => meter.lux(ORIGIN)).toThrow(/disposed/);
});

test('a prepared room is added without its vertices being read again, by any meter', async () => {
  const room = placed(new Mesh(new SphereGeometry(0.5, 200, 200), new MeshStandardMaterial()), UP);
  const scene = sceneOf(lamp());
  const meter = new LightMeter(scene);
  await meter.prepare(room);
  const reads = vi.spyOn(room.geometry.attributes.position, 'getX');
  scene.add(room, room.clone().translateX(3));
  meter.update();
  room.translateY(0.1);
  meter.update();
  expect([meter.lux(ORIGIN), new LightMeter(scene).lux(ORIGIN)]).toEqual([0, 0]);
  expect(reads).not.toHaveBeenCalled();
});

test('lux() allocates nothing, beyond the box that V8 may put its result in', () => {
  const flags = [
    '--expose-gc',
    '--min-semi-space-size=128',
    '--max-semi-space-size=128',
    '--no-concurrent-recompilation',
  ];
  const bytesPerReading = Number(execFileSync(process.execPath, [...flags, 'tests/support/allocation-probe.js']));
  expect(bytesPerReading).toBeGreaterThanOrEqual(0);
  expect(bytesPerReading).toBeLessThan(17);
});

test('an object given in place of the options is refused, and not passed over', () => {
  const wall = box(at(0, 1, 0));
  const meter = new LightMeter(sceneOf(wall));
  for (const options of [wall, [wall]]) {
    expect(() => meter.blocked(at(-2, 1, 0), at(2, 1, 0), options)).toThrow('{ ignore: object }');
    expect(() => meter.safetyLux(at(2, 0, 0), options)).toThrow('{ ignore: object }');
  }
});
