// What the tools make of a cookie or a profile.
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { Solids } from '../../src/floor/solids.ts';
import { LightMeter, setIesProfile } from '../../src/index.ts';
import { reachOutline } from '../../src/light/reach.ts';
import { lumensPerBrightness } from '../../src/light/tuning.ts';
import { wellLitLux } from '../../src/viewer/exposure.ts';
import { textureOf } from '../browser/in-page/features/props.js';
import { iesFile, STREET_LAMP, steps } from '../support/ies.js';
import { findingsOf, reviewedLevel, slab } from '../support/reviews.js';
import { named, quietly } from '../support/saving.js';
import { at, lamp, ORIGIN, sceneOf, spot } from '../support/scenes.js';

const COSINE = iesFile({
  vertical: steps(0, 90, 2),
  horizontal: [0],
  candela: (v) => (1000 * Math.cos((v * Math.PI) / 180)).toFixed(3),
});
const grey = (shareAt, side = 64) => textureOf(side, (u, v) => [...Array(3).fill(Number(shareAt(u, v))), 1]);

function downlight(file, position) {
  const light = lamp(position).rotateX(-Math.PI / 2);
  setIesProfile(light, file);
  return light;
}

test('a cosine profile gives π lumens a candela, and a cookie that is half black halves those of its cone', () => {
  expect(lumensPerBrightness(downlight(COSINE))).toBeCloseTo(Math.PI, 2);
  const light = spot(ORIGIN, { angle: 0.5, map: grey((u) => u > 0.5) });
  expect(lumensPerBrightness(light)).toBeCloseTo(Math.PI * (1 - Math.cos(0.5)), 2);
});

test("a profile's outline lies where the meter reads the faint level, with or without a range", () => {
  for (const distance of [0, 6]) {
    const meter = new LightMeter(sceneOf(Object.assign(downlight(STREET_LAMP, ORIGIN), { distance })));
    const points = reachOutline(meter.lights.list()[0], 10)
      .flat()
      .filter((point) => point.length() > 1);
    expect(points.length).toBeGreaterThan(500);
    expect(Math.max(...points.map((point) => Math.abs(meter.lux(point) - 10)))).toBeLessThan(0.1);
  }
});

test("a cookie's outline follows the edge of its lit part", () => {
  const light = spot(ORIGIN, { angle: 0.6 });
  const outline = () => reachOutline(new LightMeter(sceneOf(light)).lights.list()[0], 10);
  const { length } = outline();
  light.map = grey((u, v) => Math.hypot(u - 0.5, v - 0.5) < 0.25, 256);
  const tangents = outline()
    .slice(length)
    .flat()
    .map(({ x, y, z }) => Math.hypot(x, z) / -y);
  expect(tangents.length).toBeGreaterThan(100);
  for (const tangent of tangents) expect(tangent).toBeCloseTo(Math.tan(0.6) / 2, 1);
});

test('the exposure is guessed from where a profile sends its light, though its axis is dark', () => {
  const scene = sceneOf(slab(20, 20), downlight(STREET_LAMP, at(0, 3, 0)));
  const solids = new Solids();
  solids.update(scene);
  // 900 cd at 45°, from 3 m up. The eye is where it sees nothing lit.
  expect(wellLitLux(new LightMeter(scene), solids, at(0, -5, 0)) / ((900 / 18) * Math.SQRT1_2)).toBeCloseTo(1, 1);
});

test('the review tells lights apart by their patterns, says why one is idle, and leaves out one for looks', async () => {
  const bulbs = ['Street', 'Shaped', 'Upward'].map((name) => lamp(at(0, 3, 0), { name }).rotateX(-Math.PI / 2));
  const rim = lamp(at(0, -9, 0), { name: 'Rim', userData: { gloam: { measured: false } } });
  const level = await quietly(
    await sceneToGlb(sceneOf(slab(8, 8), ...bulbs, rim, spot(at(2, 3, 2), { name: 'Black' }))),
  );
  setIesProfile(named(level, 'Street'), STREET_LAMP);
  setIesProfile(named(level, 'Shaped'), COSINE);
  setIesProfile(named(level, 'Upward').rotateX(Math.PI), COSINE);
  named(level, 'Black').map = grey(() => 0);
  const { review } = reviewedLevel(level);
  expect([review.efficiency.lights, findingsOf(review, 'duplicateLight')]).toEqual([4, []]);
  expect(
    findingsOf(review, 'idleLight')
      .map(({ text }) => text)
      .sort(),
  ).toEqual([
    '"Black" reaches no floor: its cookie is black, or has not loaded.',
    '"Upward" reaches no floor: its profile sends its light elsewhere.',
  ]);
});

test('the review does not advise a penumbra for a light with a profile', async () => {
  const level = await quietly(await sceneToGlb(sceneOf(slab(18, 18), spot(at(0, 7, 0), { name: 'Soft' }))));
  setIesProfile(named(level, 'Soft'), COSINE);
  expect(findingsOf(reviewedLevel(level).review, 'lingering')[0].suggestion).toMatch(/profile with a sharper cut-off/);
});
