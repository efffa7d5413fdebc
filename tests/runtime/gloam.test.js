import { Box3, PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { freshVitals, Gloam, Ticker } from '../../src/index.ts';
import { RecordingLighting, room } from '../support/rooms.js';
import { at, box, lamp, sceneOf } from '../support/scenes.js';

const TICK = 1 / 60;
const camera = new PerspectiveCamera();
const YARD = new Box3(at(-6, 0, -6), at(6, 2, 6));
// In a `room` these read 25, 16 and 3.4 lx.
const [MIDDLE, NEAR, FAR] = [at(0, 0, 0), at(1.5, 0, 0), at(5, 0, 0)];

const isFogged = (gloam, point) => gloam.toxins.some((toxin) => toxin.densityAt(point) > 0);
const fogAt = (gloam) => [MIDDLE, NEAR, FAR].map((point) => isFogged(gloam, point));
function play(gloam, seconds) {
  for (let tick = 0; tick < seconds * 60; tick++) gloam.update(TICK);
}

test("a level's toxin and safeLux come and go with it, and its fog too", () => {
  const [scene, lighting] = [sceneOf(), new RecordingLighting()];
  const gloam = new Gloam(scene, { lighting });
  expect([gloam.toxins, gloam.safeLux]).toEqual([[], 10]);
  const hall = room({ safeLux: 20 });
  scene.add(hall);
  gloam.update(TICK, camera);
  const [toxin] = gloam.toxins;
  expect([gloam.safeLux, fogAt(gloam)]).toEqual([20, [false, true, true]]);
  expect([[...lighting.effects], lighting.cameras]).toEqual([[gloam.fogOf(toxin)], [camera]]);
  hall.removeFromParent();
  gloam.update(TICK);
  expect([gloam.toxins, gloam.safeLux, lighting.effects.size]).toEqual([[], 10, 0]);
  expect(() => toxin.update(TICK)).toThrow('disposed');
});

test('each room keeps its own threshold, for fog and damage alike', () => {
  const [strict, plain] = [room({ safeLux: 20 }), room().translateX(1000)];
  const gloam = new Gloam(sceneOf(strict, plain));
  gloam.update(TICK);
  for (const [feet, isDark] of [
    [NEAR, true],
    [at(1001.5, 0, 0), false],
  ]) {
    expect(isFogged(gloam, feet)).toBe(isDark);
    expect(gloam.stepDark(freshVitals(), feet, TICK).vitals.inDark).toBe(isDark);
  }
  expect(gloam.toxinsIn(plain).map(({ safeLux }) => safeLux)).toEqual([10]);
});

test('a toxin follows its node, its tags and the settings, and stays the same toxin', () => {
  const hall = room();
  const gloam = new Gloam(sceneOf(hall));
  const { toxins } = gloam;
  hall.position.x = 100;
  hall.userData.gloam = { safeLux: 20 };
  play(gloam, 0.5);
  expect([100, 102, 2].map((x) => isFogged(gloam, at(x, 0, 0)))).toEqual([false, true, false]);
  gloam.set({ safeLux: 1 });
  play(gloam, 0.5);
  expect(isFogged(gloam, at(105, 0, 0))).toBe(false);
  gloam.set({ safeLux: undefined });
  expect(toxins[0].safeLux).toBe(20);
  expect(gloam.toxins).toBe(toxins);
});

test('an added toxin takes up a level that comes later, unless it has a threshold of its own', () => {
  const scene = sceneOf();
  const gloam = new Gloam(scene);
  const [plain, own] = [gloam.addToxin({ bounds: YARD }), gloam.addToxin({ bounds: YARD, safeLux: 3 })];
  scene.add(room({ safeLux: 20 }));
  gloam.update(TICK);
  expect([plain, own].map((toxin) => [toxin.safeLux, toxin.densityAt(NEAR) > 0])).toEqual([
    [20, true],
    [3, false],
  ]);
});

test('a hidden volume counts, but not one in a hidden room', () => {
  const hall = room();
  hall.getObjectByName('Volume').visible = false;
  const gloam = new Gloam(sceneOf(hall));
  expect(gloam.toxins.length).toBe(1);
  hall.visible = false;
  gloam.update(TICK);
  expect(gloam.toxins).toEqual([]);
});

test('a toxin that the user disposes of stays gone', () => {
  const gloam = new Gloam(sceneOf(room()));
  gloam.addToxin({ bounds: YARD });
  for (const toxin of gloam.toxins) toxin.dispose();
  play(gloam, 0.1);
  expect(gloam.toxins).toEqual([]);
});

test('what is ignored shades neither the fog nor the damage', () => {
  const player = box(at(0, 1, 0));
  const gloam = new Gloam(sceneOf(room(), player), { ignore: player });
  const state = () => [isFogged(gloam, MIDDLE), gloam.stepDark(freshVitals(), MIDDLE, TICK).vitals.inDark];
  gloam.update(TICK);
  expect(state()).toEqual([false, false]);
  gloam.set({ ignore: undefined });
  play(gloam, 0.5);
  expect(state()).toEqual([true, true]);
});

test('a gap of a minute between frames hurts nobody', () => {
  const gloam = new Gloam(sceneOf(room()));
  let vitals = freshVitals();
  const counted = [-0.001, 0.016, 60, 0.016].map((seconds) => {
    const step = gloam.update(seconds);
    vitals = gloam.stepDark(vitals, FAR, seconds).vitals;
    return step;
  });
  expect([counted, vitals.inDark, vitals.health]).toEqual([[0, 0.016, 0.25, 0.016], true, 100]);
  expect(fogAt(gloam)).toEqual([false, false, true]);
});

test('fixed ticks give the same fog at any frame rate, drawn or not', () => {
  const densities = [[1 / 20], [1 / 120, new RecordingLighting()]].map(([frameSeconds, lighting]) => {
    const torch = lamp(at(-5, 1, 4));
    const [gloam, ticker] = [new Gloam(sceneOf(room(), torch), { lighting }), new Ticker()];
    for (let frame = 0; frame < 0.5 / frameSeconds; frame++) {
      for (let ticks = ticker.advance(frameSeconds); ticks > 0; ticks--) {
        torch.position.x += 0.3;
        gloam.update(ticker.tickSeconds);
      }
      gloam.lighting?.update(camera);
    }
    return [-5, -3, -1, 1, 3, 5].map((x) => gloam.toxins[0].densityAt(at(x, 0, 4)));
  });
  expect(densities[0]).toEqual(densities[1]);
  expect(new Set(densities[0]).size).toBeGreaterThan(1);
});

test('a room that was prepared keeps to its budget when it comes, and is compiled for fog', async () => {
  const [scene, lighting, hall] = [sceneOf(), new RecordingLighting(), room()];
  const gloam = new Gloam(scene, { lighting, rayBudget: 100 });
  gloam.update(TICK);
  await gloam.prepare(hall, camera);
  expect(lighting.prepared).toEqual([[hall, camera, { fog: true }]]);
  scene.add(hall);
  gloam.update(TICK);
  expect(gloam.toxins[0].isCurrent).toBe(false);
  play(gloam, 1);
  expect(fogAt(gloam)).toEqual([false, false, true]);
});

test("fog and motes change in place, and a toxin's own come before those for all", () => {
  const lighting = new RecordingLighting();
  const gloam = new Gloam(sceneOf(room()), { lighting, fog: { opacity: 1 } });
  const [declared, added] = [gloam.toxins[0], gloam.addToxin({ bounds: YARD, fog: false, motes: { count: 5 } })];
  const fog = gloam.fogOf(declared);
  expect([fog.opacity, gloam.fogOf(added), gloam.motesOf(added).count]).toEqual([1, undefined, 5]);
  gloam.set({ fog: { glow: 2 }, motes: true });
  expect([fog.opacity, fog.glow, lighting.effects.size, gloam.motesOf(added).count]).toEqual([1.8, 2, 3, 5]);
  gloam.dispose();
  gloam.dispose();
  expect([lighting.effects.size, lighting.isDisposed]).toEqual([0, true]);
  expect(() => gloam.update(TICK)).toThrow('This Gloam has been disposed');
});

test('a volume that cannot be a toxin is named once, and taken up when it is mended', () => {
  const [hall, warnings] = [room(), []];
  const volume = hall.getObjectByName('Volume');
  volume.scale.y = 0.01;
  const gloam = new Gloam(sceneOf(hall), { onWarning: (message) => warnings.push(message) });
  play(gloam, 0.1);
  expect([gloam.toxins, warnings]).toEqual([[], [expect.stringMatching(/node "Volume" is left out.*height/)]]);
  volume.scale.y = 1;
  gloam.update(TICK);
  expect(fogAt(gloam)).toEqual([false, false, true]);
});

test('mistakes are named, and change nothing', async () => {
  const lighting = new RecordingLighting();
  const gloam = new Gloam(sceneOf(room()), { lighting });
  expect(() => new Gloam({ isWebGLRenderer: true })).toThrow('needs a three.js scene');
  expect(() => new Gloam(sceneOf(), { lighting: RecordingLighting })).toThrow('new Lighting(renderer, scene)');
  expect(() => new Gloam(sceneOf(), { renderer: {} })).toThrow('"renderer" is not an option');
  expect(() => gloam.update(camera)).toThrow('not a camera');
  expect(() => gloam.set({ safeLux: -1 })).toThrow('safeLux must be more than 0');
  expect(() => gloam.set({ fog: { opacity: -1 } })).toThrow('opacity');
  expect(() => gloam.setEffects(gloam.toxins[0], { motes: { count: -1 } })).toThrow('count');
  expect(() => gloam.addToxin({ bounds: YARD, fog: { thick: 1 } })).toThrow('"thick" is not an option');
  await expect(gloam.prepare(room())).rejects.toThrow('needs the camera');
  gloam.update(TICK, camera);
  expect([gloam.toxins.length, gloam.safeLux, lighting.effects.size]).toEqual([1, 10, 1]);
});
