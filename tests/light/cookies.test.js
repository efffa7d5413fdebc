import {
  Box3,
  CanvasTexture,
  Color,
  DataTexture,
  Group,
  NearestFilter,
  SRGBColorSpace,
  Texture,
  WebGLRenderTarget,
} from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter, Toxin } from '../../src/index.ts';
import { NodeSpotLight } from '../../src/light/node-lights.ts';
import { textureOf } from '../browser/in-page/features/props.js';
import { at, box, lamp, ORIGIN, placed, randomDirection, sceneOf, seeds, sheet, spot, sun } from '../support/scenes.js';

const ramps = () => textureOf(256, (u, v) => [u, v, 1, 1]);
const halves = (isLit) => textureOf(2, (u) => [...Array(3).fill(Number(isLit(u))), 1], { magFilter: NearestFilter });

test.each(seeds(12))("a cookie is read where three's shadow matrix projects it (seed %i)", (seed) => {
  const random = seededRandom(seed);
  const light = seed % 2 ? spot(at(1, 2, 3)) : placed(new NodeSpotLight(0xffffff, 100), at(1, 2, 3));
  Object.assign(light, { angle: random(0.3, 1), distance: seed % 3 ? 0 : 9 });
  light.rotateOnAxis(randomDirection(random), seed < 3 ? 0 : random(0, 3));
  Object.assign(light.shadow, { focus: random(0.6, 1.2), aspect: random(0.7, 1.4) });
  const scene = sceneOf(light);
  const plain = new LightMeter(scene);
  light.map = ramps();
  const meter = new LightMeter(scene);
  light.shadow.updateMatrices(light);
  let filtered = 0;
  for (let i = 0; i < 200; i++) {
    const point = light.localToWorld(at(random(-0.5, 0.5), random(-0.5, 0.5), -1).multiplyScalar(random(0.2, 6)));
    const place = point.clone().applyMatrix4(light.shadow.matrix);
    const isInside = place.toArray().every((part) => part > 0 && part < 1);
    const lux = plain.lux(point);
    if (lux === 0) continue;
    filtered += Number(isInside);
    const expected = isInside ? [place.x, place.y, 1] : [1, 1, 1];
    expect(meter.read(point).rgb.map((part) => part / lux)).toEqual(expected.map((part) => expect.closeTo(part, 2)));
  }
  expect(filtered).toBeGreaterThan(5);
});

test("a level's spot rolls its cookie with its node, and so does a copy", () => {
  const light = Object.assign(new NodeSpotLight(0xffffff, 100), { map: halves((u) => u > 0.5) });
  for (const each of [light, light.clone()]) {
    const meter = new LightMeter(sceneOf(new Group().rotateZ(Math.PI / 2).add(each)));
    expect([1, -1].map((y) => meter.isLit(at(0, y, -3)))).toEqual([true, false]);
    each.shadow.updateMatrices(each);
    expect(at(0, 1, -3).applyMatrix4(each.shadow.matrix).x).toBeGreaterThan(0.55);
  }
});

test('an sRGB cookie is decoded', () => {
  const map = textureOf(1, () => [128 / 255, 1, 0, 1], { colorSpace: SRGBColorSpace });
  const { rgb } = new LightMeter(sceneOf(spot(at(0, 2, 0), { map }))).read(ORIGIN);
  expect(rgb).toEqual([...new Color(0x80ff00).multiplyScalar(25)].map((lux) => expect.closeTo(lux, 4)));
});

test('the toxin follows a cookie that comes late, is repainted, is swapped, and is taken off', () => {
  const light = spot(at(0, 3, 0), { intensity: 3000, map: new Texture() });
  light.shadow.camera.up.set(0, 0, -1);
  const warnings = [];
  const meter = new LightMeter(sceneOf(sheet(ORIGIN, 8), light), { onWarning: (text) => warnings.push(text) });
  const toxin = new Toxin(meter, { bounds: new Box3(at(-3, -0.5, -3), at(3, 2, 3)) });
  const clearSides = () => {
    for (let tick = 0; tick < 200; tick++) {
      meter.update();
      toxin.update(1 / 30);
    }
    return [-1.5, 1.5].map((x) => toxin.densityAt(at(x, 0.25, 0)) < 0.05);
  };
  expect(clearSides()).toEqual([false, false]);
  Object.assign(light.map, { image: halves((u) => u > 0.5).image, magFilter: NearestFilter, needsUpdate: true });
  expect(clearSides()).toEqual([false, true]);
  light.map.image.data.set(halves((u) => u < 0.5).image.data);
  light.map.needsUpdate = true;
  expect(clearSides()).toEqual([true, false]);
  light.map = halves((u) => u > 0.5);
  expect(clearSides()).toEqual([false, true]);
  light.map = null;
  expect([clearSides(), warnings]).toEqual([[true, true], []]);
});

test('a cookie that three has not been sent reads dark, and so does one on the GPU, which is reported once', () => {
  const unsent = spot(at(0, 2, 0), { map: new DataTexture(new Uint8Array(4).fill(255), 1, 1) });
  const projector = spot(at(0, 2, 0), { name: 'Projector', map: new WebGLRenderTarget().texture });
  const warnings = [];
  const meter = new LightMeter(sceneOf(unsent, projector), { onWarning: (text) => warnings.push(text) });
  // A Lighting may yet be made.
  expect(warnings).toEqual([]);
  for (let i = 0; i < 9; i++) meter.update();
  expect([meter.lux(ORIGIN), warnings]).toEqual([0, [expect.stringMatching(/"Projector".*GPU/)]]);
});

test('a tainted canvas reads dark, and is reported once', () => {
  class TaintedCanvas {
    getContext = () => ({ canvas: this, createPattern() {}, scale() {}, fillRect() {}, getImageData: refuse });
  }
  function refuse() {
    throw new DOMException('', 'SecurityError');
  }
  vi.stubGlobal('OffscreenCanvas', TaintedCanvas);
  onTestFinished(() => vi.unstubAllGlobals());
  const map = new CanvasTexture(Object.assign(new TaintedCanvas(), { width: 8, height: 8 }));
  const warnings = [];
  const meter = new LightMeter(sceneOf(spot(at(0, 2, 0), { map })), { onWarning: (text) => warnings.push(text) });
  map.needsUpdate = true;
  meter.update();
  expect([meter.lux(ORIGIN), warnings]).toEqual([0, [expect.stringMatching(/another origin.*CORS/)]]);
});

test('shadow.intensity leaves its share of a lamp or a sun in the shadow', () => {
  for (const light of [lamp(), spot(at(0, 2, 0), { map: textureOf(1, () => [1, 1, 1, 1]) }), sun(25)]) {
    const crate = box(at(0, 1, 0), [0.2, 0.2, 0.2]);
    const meter = new LightMeter(sceneOf(light, crate));
    const luxAt = (intensity, ignore) => {
      light.shadow.intensity = intensity;
      meter.update();
      return meter.lux(ORIGIN, null, { ignore });
    };
    expect([luxAt(1), luxAt(0.6), luxAt(0), luxAt(0.6, crate)]).toEqual([0, 10, 25, 25].map((n) => expect.closeTo(n)));
  }
});

test('the nearest measured tag takes a light out of readings, with no warning', () => {
  const [rim, key] = [lamp(), lamp(at(0, 1, 0), { userData: { gloam: { measured: true } } })];
  const rig = new Group().add(new Group().add(rim, key));
  const meter = new LightMeter(sceneOf(rig), { onWarning: expect.fail });
  expect(meter.lux(ORIGIN)).toBeCloseTo(125);
  rig.userData.gloam = { measured: false };
  meter.update();
  expect([meter.lux(ORIGIN), meter.isLitBy(ORIGIN, rim)]).toEqual([expect.closeTo(100), false]);
});

test("a light counts only on the meter's layers", () => {
  const light = lamp();
  light.layers.set(3);
  const meter = new LightMeter(sceneOf(light));
  expect(meter.lux(ORIGIN)).toBe(0);
  meter.layers.enable(3);
  meter.update();
  expect(meter.lux(ORIGIN)).toBeCloseTo(25);
});
