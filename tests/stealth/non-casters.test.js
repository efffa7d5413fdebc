import { AmbientLight, BackSide, Group, Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import { expect, test } from 'vitest';
import { freshWatcher, Gloam, LightMeter, seeBeam, seeBody, traceBeam, viewOf, WatchedLamps } from '../../src/index.ts';
import { ConeFootprint } from '../../src/picture/helpers/cone-footprint.ts';
import { DEFAULT_WATCHER_RULES } from '../../src/stealth/rules.ts';
import { ViewCone } from '../../src/stealth/view.ts';
import { at, box, lamp, sceneOf, spot } from '../support/scenes.js';

const VIEW = { eye: at(0, 1.6, 0), forward: at(0, 0, 1) };
const shadowless = (mesh) => Object.assign(mesh, { castShadow: false });
const floor = () => shadowless(box(at(0, -0.1, 0), [80, 0.2, 80]));
const wall = (z) => shadowless(box(at(0, 2, z), [9, 4, 0.2]));
const day = () => new AmbientLight(0xffffff, 100);
const meterOf = (...objects) => new LightMeter(sceneOf(...objects));

test('a pool shows on a floor that casts no shadow, from a light in a housing that casts none', () => {
  const torch = spot(at(0, 2, 4), at(0, 0, 4));
  const meter = meterOf(floor(), torch, shadowless(box(at(0, 2, 4), [0.2, 0.2, 0.2])));
  const seen = seeBeam(meter, VIEW, traceBeam(meter, torch, { hazeDensity: 0 }));
  expect(seen.visibility).toBeGreaterThan(0.5);
  expect(seen.place.y).toBeCloseTo(0);
});

test('a wall that casts no shadow is a backdrop, and is cover', () => {
  const meter = meterOf(lamp(at(0, 1.6, 6), { intensity: 200, distance: 2.9 }), wall(7));
  expect(seeBody(meter, VIEW, { feet: at(0, 0, 3) }).isSilhouette).toBe(true);
  expect(seeBody(meter, VIEW, { feet: at(0, 0, 8) }).exposure).toBe(0);
  expect(meter.blocked(VIEW.eye, at(0, 1, 8))).toBe(false);
});

test('rays and balls stop at the nearest solid, as it moves, starts to cast, is tagged or goes', () => {
  const near = wall(3);
  const meter = meterOf(near, box(at(0, 2, 6), [9, 4, 0.2]));
  const expectStopAt = (metres) => {
    meter.update();
    expect(meter.raycast(VIEW.eye, at(0, 1.6, 20)).distance).toBeCloseTo(metres);
    expect(meter.sphereCast(VIEW.eye, at(0, 1.6, 20), 0.3).distance).toBeCloseTo(metres - 0.3);
  };
  expectStopAt(2.9);
  near.position.z = 9;
  expectStopAt(5.9);
  near.position.z = 4;
  for (near.castShadow of [false, true, false]) expectStopAt(3.9);
  near.userData.gloam = { blocksSight: false };
  expectStopAt(5.9);
  near.userData.gloam = undefined;
  expectStopAt(3.9);
  near.layers.set(2);
  expectStopAt(5.9);
  meter.layers.enable(2);
  expectStopAt(3.9);
  near.visible = false;
  expectStopAt(5.9);
});

test('glass stops only the ball, and skies, glows, wires and unseen triggers stop nothing', () => {
  const looks = [{ transparent: true }, { wireframe: true }, { visible: false }];
  const others = looks.map((look, i) => Object.assign(wall(2 + i), { material: new MeshBasicMaterial(look) }));
  const sky = new Mesh(new SphereGeometry(50), new MeshBasicMaterial({ side: BackSide }));
  const glass = wall(8);
  glass.material = Object.assign(glass.material.clone(), { transparent: true, opacity: 0.2 });
  const meter = meterOf(...others, sky, glass);
  expect(meter.raycast(VIEW.eye, at(0, 1.6, 90))).toBeNull();
  expect(meter.sphereCast(VIEW.eye, at(0, 1.6, 90), 0.1).object).toBe(glass);
});

test('a lamp is missed inside its bulb, but not behind a wall', () => {
  const missed = (cover) => {
    const light = lamp(at(0, 2, 6), { distance: 1.5 });
    const meter = meterOf(light, cover);
    const lamps = new WatchedLamps(meter, light);
    light.intensity = 0;
    meter.update();
    return lamps.seenBy(freshWatcher(lamps.litIds), VIEW, 1).length;
  };
  expect([missed(shadowless(box(at(0, 2, 6), [0.3, 0.3, 0.3]))), missed(wall(3))]).toEqual([1, 0]);
});

test('a cone ends where the floor does', () => {
  const meter = meterOf(shadowless(box(at(0, -0.1, 0), [10, 0.2, 10])));
  const { outline } = new ConeFootprint(meter, new ViewCone(VIEW, DEFAULT_WATCHER_RULES), {});
  expect(Math.max(...outline.map(({ place }) => place.z))).toBeCloseTo(5, 0);
});

test('characters of rigid meshes hide neither themselves nor their own view', () => {
  const [guard, player] = [0, 3].map((z) => new Group().add(box(at(0, 0.9, 0), [0.6, 1.8, 0.6])).translateZ(z));
  const gloam = new Gloam(sceneOf(guard, player, day()));
  expect(seeBody(gloam.meter, viewOf(guard), { feet: player })).toMatchObject({ exposure: 1, place: { z: 3 } });
  expect(() => seeBody(gloam, viewOf(guard), { feet: player })).toThrow(/gloam\.meter/);
});
