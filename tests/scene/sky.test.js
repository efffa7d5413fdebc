import {
  BackSide,
  BoxGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PerspectiveCamera,
  SphereGeometry,
} from 'three';
import { expect, test } from 'vitest';
import { LightMeter } from '../../src/index.ts';
import { FramePlanner } from '../../src/picture/plan/frame-planner.ts';
import { TIERS } from '../../src/picture/quality.ts';
import { at, box, ORIGIN, placed, sceneOf, sheet, sun } from '../support/scenes.js';

const unlit = (side = BackSide) => new MeshBasicMaterial({ side });
const dome = (material = unlit(), radius = 500) => placed(new Mesh(new SphereGeometry(radius), material), ORIGIN);
const room = (size, y, material = unlit()) => placed(new Mesh(new BoxGeometry(...size), material), at(0, y, 0));
const ground = (size = 20) => sheet(ORIGIN, size);
const changed = (object, change) => change(object) && object;

test.each([
  ['an unlit sphere seen from inside', 1000, () => [dome(), ground()]],
  ['the same with nothing in it', 1000, () => [dome()]],
  [
    'one whose faces point inward',
    1000,
    () => [changed(dome(unlit(0)), (it) => it.geometry.scale(-1, 1, 1)), ground()],
  ],
  ['a mirrored one', 1000, () => [changed(dome(), (it) => it.scale.setX(-1)), ground()]],
  ['a double-sided box', 1000, () => [room([300, 300, 300], 0, unlit(DoubleSide)), ground()]],
  ['a small one around a smaller level', 1000, () => [dome(unlit(), 30), ground(), box(at(5, 1, 5))]],
  ['one that the ground runs out beyond', 1000, () => [dome(), ground(4000)]],
  [
    'half of one',
    1000,
    () => [placed(new Mesh(new SphereGeometry(500, 32, 8, 0, 7, 0, 1.57), unlit()), ORIGIN), ground()],
  ],
  ['two, with a moon', 1000, () => [dome(), dome(unlit(), 495), placed(dome(unlit(0), 9), at(100, 470, 0)), ground()]],
  [
    'one that is lit and glows',
    1000,
    () => [dome(new MeshStandardMaterial({ emissive: 0x80a0ff, side: DoubleSide })), ground()],
  ],
  [
    'one that is tagged to block',
    0,
    () => [changed(dome(), (it) => (it.userData.gloam = { castShadow: true })), ground()],
  ],
  ['a lit sphere', 0, () => [dome(new MeshStandardMaterial({ side: BackSide })), ground()]],
  ['an unlit room with nothing in it', 0, () => [room([30, 12, 30], 6)]],
  ['an unlit hall with a crate on its floor', 0, () => [room([90, 40, 90], 20), box(at(5, 0.5, 5))]],
  ['an unlit hall with a floor of its own', 0, () => [room([40, 40, 40], 10), ground(40)]],
  ['an unlit roof high up', 0, () => [room([200, 1, 200], 80, unlit(0)), ground()]],
])('a sun of 1,000 lx over %s gives %i lx, and casts a shadow only if it is 0', (_, lux, build) => {
  const [shell, ...rest] = build();
  const scene = sceneOf(sun(1000), shell, ...rest);
  expect(new LightMeter(scene).lux(at(0, 1, 0))).toBeCloseTo(lux, 6);
  const { shadowPasses } = new FramePlanner(scene, expect.unreachable).plan(new PerspectiveCamera(), TIERS.low);
  expect(shadowPasses.some(({ casters }) => casters.includes(shell))).toBe(lux === 0);
});

test('a sky stays one when something flies up through it', () => {
  const bird = box(at(9, 5, 9));
  const meter = new LightMeter(sceneOf(sun(1000), dome(), ground(), bird));
  bird.position.y = 499;
  meter.scene.add(box(at(5, 1, 5)));
  meter.update();
  expect(meter.lux(at(0, 1, 0))).toBeCloseTo(1000, 6);
});
