import { Object3D } from 'three';
import { expect, test } from 'vitest';
import { Ticker } from '../../src/index.ts';
import { Level } from '../../src/level/level.ts';
import { loadLevel } from '../../src/level/node.ts';
import { levelAmong } from '../../src/viewer/dropped-files.ts';
import { Visit } from '../../src/viewer/visit.ts';
import { at, box, lamp, sceneOf, sheet, sun } from '../support/scenes.js';

const STILL = { forward: 0, right: 0, up: 0, turn: 0, run: false };
const RUN = { ...STILL, forward: 1, run: true };
const ground = () => box(at(0, -0.5, 0), [60, 1, 60]);
const visitTo = (...objects) => new Visit(new Level('test', sceneOf(...objects), [], []), () => {});
/** Starts at the origin, facing −z, in daylight that nothing shadows. */
const walkAmong = (...objects) =>
  visitTo(Object.assign(new Object3D(), { name: 'Spawn' }), Object.assign(sun(50), { castShadow: false }), ...objects);

function play(visit, intent, seconds) {
  for (let tick = 0; tick < seconds * 60; tick++) visit.tick(intent, 1 / 60);
  return visit.walker.feet;
}

test.each([1, -1])('a wall of no thickness stops a runner, whichever way it faces (%i)', (side) => {
  const feet = play(walkAmong(ground(), sheet(at(0, 0, -3), 20).rotateX((side * Math.PI) / 2)), RUN, 3);
  expect(feet.toArray()).toEqual([0, 0, -2.7].map((metres) => expect.closeTo(metres, 2)));
});

test('a slanted wall is slid along', () => {
  const feet = play(walkAmong(ground(), box(at(0, 1, -3), [40, 2, 0.2]).rotateY(0.6)), RUN, 3);
  expect(feet.x).toBeGreaterThan(4);
});

test('stairs and ramps are climbed, and a crate or a cliff is not', () => {
  const stairs = Array.from({ length: 6 }, (_, i) => box(at(0, 0.1 + 0.2 * i, -12 - 0.3 * i), [3, 0.2, 20]));
  expect(play(walkAmong(ground(), ...stairs), RUN, 2).y).toBeCloseTo(1.2, 3);
  const onRamp = play(walkAmong(ground(), sheet(at(0, 0, -2), 40).rotateX(0.5)), RUN, 2);
  expect([onRamp.y > 3, onRamp.y]).toEqual([true, expect.closeTo((-2 - onRamp.z) * Math.tan(0.5), 3)]);
  expect(play(walkAmong(ground(), box(at(0, 0.35, -3), [3, 0.7, 2])), RUN, 2).y).toBeCloseTo(0, 3);
  expect(play(walkAmong(ground(), sheet(at(0, 0, -2), 40).rotateX(1.15)), RUN, 3).y).toBeLessThan(0.4);
});

test('a jump lands on a crate, and stops at a ceiling', () => {
  const visit = walkAmong(ground(), box(at(0, 0.35, -12), [3, 0.7, 20]));
  play(visit, { ...RUN, up: 1 }, 1.5);
  expect(play(visit, STILL, 1).y).toBeCloseTo(0.7, 3);
  const indoors = walkAmong(ground(), sheet(at(0, 2, 0), 20));
  const heights = Array.from({ length: 60 }, () => play(indoors, { ...STILL, up: 1 }, 1 / 60).y);
  expect(Math.max(...heights)).toBeCloseTo(0.2, 1);
});

test('a beam at head height is a wall', () => {
  expect(play(walkAmong(ground(), box(at(0, 1.7, -3), [9, 0.2, 0.2])), RUN, 2).toArray()).toEqual([
    0,
    expect.closeTo(0, 3),
    expect.closeTo(-2.6, 1),
  ]);
});

test('a long fall ends on a thin floor, and an endless one at the start', () => {
  expect(play(walkAmong(sheet(at(0, -200, 0), 9)), STILL, 8).y).toBeCloseTo(-200, 3);
  const visit = walkAmong(sheet(at(0, 0, 0), 2));
  expect(play(visit, RUN, 1).y).toBeLessThan(-1);
  expect(play(visit, STILL, 3).length()).toBeLessThan(0.01);
});

test('back from a minute in another tab, nobody has died or passed a wall', () => {
  const visit = visitTo(
    Object.assign(new Object3D(), { name: 'Spawn' }),
    lamp(at(0, 50, 0)),
    ground(),
    sheet(at(0, 0, -0.5), 20).rotateX(Math.PI / 2),
  );
  const ticker = new Ticker();
  for (const seconds of [0.016, 60, 0.016])
    for (let n = ticker.advance(seconds); n > 0; n--) visit.tick(RUN, ticker.tickSeconds);
  expect(visit.vitals).toMatchObject({ health: 100, inDark: true });
  expect(visit.walker.feet.z).toBeGreaterThan(-0.21);
});

test('with no spawn, it starts in the light on the floor: not on the roof, nor inside a block', () => {
  const visit = visitTo(
    box(at(0, -0.1, 0), [20, 0.2, 20]),
    box(at(0, 4, 0), [20, 0.2, 20]),
    box(at(0, 1.5, 0), [2, 3, 2]),
    lamp(at(7, 2, 7)),
    sun(100),
  );
  expect(visit.walker.feet.y).toBeCloseTo(0, 6);
  expect(visit.meter.safetyLux(visit.walker.feet)).toBeGreaterThanOrEqual(10);
  expect([visit.isFlying, visitTo(box(at(0, 0, 0))).isFlying, visitTo().isFlying]).toEqual([false, true, true]);
});

test('with no spawn, it starts on the ground and not on a prop that lies nearer the middle, and looks on at a lone prop', () => {
  const props = Array.from({ length: 10 }, (_, i) => box(at(20 + i * 4, -0.5, 0), [3, 1, 3]));
  expect(visitTo(box(at(0, -0.5, 0), [16, 1, 16]), ...props).walker.feet.x).toBeLessThan(8);
  expect(visitTo(box(at(0, 0, 0), [2.6, 1, 2.6]), sun(100)).isFlying).toBe(true);
  expect(visitTo(box(at(0, 0, 0), [2.6, 1, 30]), sun(100)).isFlying).toBe(false);
});

test('among dropped files and folders, paths run from the level', () => {
  const dropped = (...paths) => levelAmong(new Map(paths.map((path) => [path, path])));
  expect([...dropped('art/level/a.GLTF', 'art/level/a.bin', 'art/maps/b.png').files.keys()]).toEqual([
    'a.GLTF',
    'a.bin',
    '../maps/b.png',
  ]);
  expect(() => dropped('a.glb', 'b.glb')).toThrow(/one at a time/);
  expect(() => dropped('a.png', 'b.bin')).toThrow(/none is a \.glb/);
});

test('a carried lamp keeps the toxin off, never pokes through a wall, and is set down on the floor', () => {
  const lantern = lamp(at(0, 1, -1), { userData: { gloam: { carriable: true } } });
  const visit = visitTo(
    Object.assign(new Object3D(), { name: 'Spawn' }),
    ground(),
    lantern,
    box(at(0, 2, -12.05), [60, 4, 0.1]),
  );
  visit.hands.use(visit.eye());
  const feet = play(visit, RUN, 4);
  const [toxin] = visit.toxins;
  expect([visit.vitals.health, toxin.densityAt(visit.sensorPoint), toxin.densityAt(at(0, 0.25, 0)) > 0.9]).toEqual([
    100,
    0,
    true,
  ]);
  expect([feet.z, visit.meter.lux(at(0, 1, -12.5))]).toEqual([expect.closeTo(-11.7, 2), 0]);
  visit.hands.use(visit.eye());
  expect(lantern.position.y).toBeCloseTo(0.05, 6);
});

test("in the sample, the searchlight's pool moves, and the crate's shadow fills with toxin as it crosses the sunlight", async () => {
  const visit = new Visit(await loadLevel('examples/pump-hall.glb'), () => {});
  const places = { inSun: at(0, 0.25, -2.55), inSweep: at(1.5, 0.25, 3.2) };
  const unseen = new Set(Object.keys(places).flatMap((name) => [`${name} clear`, `${name} fogged`]));
  for (let step = 0; step < 40 && unseen.size > 0; step++) {
    play(visit, STILL, 0.5);
    for (const [name, place] of Object.entries(places)) {
      const density = visit.toxins[0].densityAt(place);
      if (density === 0 || density > 0.6) unseen.delete(`${name} ${density === 0 ? 'clear' : 'fogged'}`);
    }
  }
  expect([...unseen]).toEqual([]);
});
