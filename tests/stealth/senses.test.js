import { AmbientLight, Group, MeshPhysicalMaterial, PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import {
  freshWatcher,
  LightMeter,
  seeBeam,
  seeBody,
  stepWatcher,
  traceBeam,
  viewOf,
  WatchedLamps,
  watcherRules,
} from '../../src/index.ts';
import { figureOf } from '../support/figures.js';
import { at, box, lamp, sceneOf, spot, sun } from '../support/scenes.js';

const VIEW = { eye: at(0, 1.6, 0), forward: at(0, 0, 1) };
const AWAY = { eye: at(0, 1.6, -20), forward: at(0, 0, -1) };
const floor = () => box(at(0, -0.1, 0), [80, 0.2, 80]);
const meterOf = (...objects) => new LightMeter(sceneOf(...objects));
const day = () => new AmbientLight(0xffffff, 100);

test('a view faces the way that lookAt turns an object or a camera', () => {
  for (const object of [new Group(), new PerspectiveCamera()]) {
    new Group().translateX(2).add(object);
    object.lookAt(9, 0, 0);
    const { eye, forward } = viewOf(object, 1);
    expect(eye).toEqual({ x: 2, y: 1, z: 0 });
    expect(forward.x).toBeCloseTo(1);
  }
});

describe('a body', () => {
  const THIEF = { feet: at(0, 0, 3) };

  test('is black against a lamp, and plain with the lamp on the near side', () => {
    const [behind, before] = [3.93, 2.07].map((z) => meterOf(lamp(at(0, 1.6, z))));
    expect(behind.lux(at(0, 1.6, 3))).toBeCloseTo(116, 0);
    expect(seeBody(behind, VIEW, [at(0, 1.6, 3)])).toMatchObject({
      visibility: 0,
      exposure: 1,
      lux: expect.closeTo(0),
      points: [],
    });
    expect(seeBody(before, VIEW, THIEF).visibility).toBeGreaterThan(0.95);
  });

  test("shows the mean of the meter's readings over the disc of a ball", () => {
    const point = at(0, 1.6, 3);
    const meter = meterOf(lamp(at(2, 3, 4)), lamp(at(-1, 1, 1)), sun(30), new AmbientLight(0xffffff, 3));
    const readings = [];
    for (let x = -0.99; x < 1; x += 0.02)
      for (let y = -0.99; y < 1; y += 0.02)
        if (x * x + y * y < 1) readings.push(meter.lux(point, at(x, y, -Math.sqrt(1 - x * x - y * y))));
    const mean = readings.reduce((sum, lux) => sum + lux) / readings.length;
    expect(seeBody(meter, VIEW, [point]).lux / mean).toBeCloseTo(1, 2);
  });

  test('shows as a silhouette against a lit wall', () => {
    const meter = meterOf(lamp(at(0, 1.6, 6), { intensity: 200, distance: 2.9 }), box(at(0, 1, 7), [9, 9, 0.2]));
    expect(seeBody(meter, VIEW, [at(0, 1.6, 3)])).toMatchObject({ visibility: 0.5, lux: 0, isSilhouette: true });
    expect(seeBody(meter, VIEW, THIEF, watcherRules({ silhouetteShare: 0 })).visibility).toBe(0);
  });

  test('is seen less far off and to the side, and not outside the cone', () => {
    const meter = meterOf(day());
    const seen = (degrees, metres) =>
      seeBody(meter, VIEW, [
        at(0, 0, metres)
          .applyAxisAngle(at(0, 1, 0), (degrees * Math.PI) / 180)
          .setY(1.6),
      ]).visibility;
    expect([seen(20, 3), seen(0, 12), seen(0, 21), seen(-40, 3), seen(56, 3), seen(180, 0.5)]).toEqual(
      [1, 0.5, 0, 0.65, 0, 0].map((share) => expect.closeTo(share)),
    );
  });

  test('is seen in the dark only from close by', () => {
    expect(
      [0.75, 2].map(
        (z) =>
          seeBody(
            meterOf(day().translateX(1), box(at(9, 9, 9))),
            VIEW,
            [at(0, 1.6, z)],
            watcherRules({ darkLux: 200, brightLux: 300 }),
          ).visibility,
      ),
    ).toEqual([0.5, 0]);
  });

  test('is partly hidden by low cover, wholly when it crouches, and not by a pole or glass', () => {
    const meter = meterOf(day(), box(at(0, 0.6, 2.5), [2, 1.2, 0.2]));
    expect(seeBody(meter, VIEW, THIEF).exposure).toBe(0.5);
    expect(seeBody(meter, VIEW, { ...THIEF, heightMetres: 1 }).visibility).toBe(0);
    expect(seeBody(meterOf(day(), box(at(0, 1, 2.5), [0.1, 3, 0.1])), VIEW, THIEF).exposure).toBeCloseTo(4 / 6);
    const glass = box(at(0, 1, 2), [4, 4, 0.02], { material: new MeshPhysicalMaterial({ transmission: 1 }) });
    expect(seeBody(meterOf(day(), glass), VIEW, THIEF).exposure).toBe(1);
  });

  test('is not hidden by its own figure or the watcher’s, or by what is ignored', () => {
    const light = () => lamp(at(1, 2, 1.5));
    const alone = seeBody(meterOf(light()), VIEW, THIEF);
    expect(seeBody(meterOf(light(), figureOf(at(0, 0, 0)).root, figureOf(THIEF.feet).root), VIEW, THIEF)).toEqual(
      alone,
    );
    const rigid = box(at(0, 1, 3), [0.6, 2, 0.6]);
    expect(seeBody(meterOf(light(), rigid), VIEW, THIEF, undefined, { ignore: rigid })).toEqual(alone);
    expect(JSON.parse(JSON.stringify(alone))).toEqual(alone);
  });

  test('must be described rightly', () => {
    const meter = meterOf(day());
    expect(() => seeBody(meter, VIEW, at(0, 0, 3))).toThrow('{ feet');
    expect(() => seeBody(meter, VIEW, [])).toThrow('one or more');
    expect(() => seeBody(meter, new Group(), THIEF)).toThrow('viewOf');
    expect(() => seeBody(meter, VIEW, THIEF, { ignore: [] })).toThrow('before { ignore }');
  });
});

describe('a flashlight whose bearer is behind a wall', () => {
  function torchLit(target, ...others) {
    const torch = spot(at(-5, 1.3, 6), { intensity: 2000, angle: 0.15, distance: 30 });
    torch.lookAt(target);
    const meter = meterOf(torch, floor(), box(at(-6, 2, 4), [10, 4, 0.2]), ...others);
    expect(meter.blocked(VIEW.eye, torch.position)).toBe(true);
    return { meter, torch, seen: (options, view = VIEW) => seeBeam(meter, view, traceBeam(meter, torch, options)) };
  }

  test('is noticed by its pool, but not on sunlit ground, when off, or by one who looks away', () => {
    const { meter, torch, seen } = torchLit(at(0, 0, 6));
    const { visibility, place, isInAir } = seen({ hazeDensity: 0 });
    expect([visibility > 0.5, isInAir, meter.isLitBy(place, torch)]).toEqual([true, false, true]);
    expect(place.y).toBeCloseTo(0);
    expect(seen({}, AWAY)).toBeNull();
    expect(torchLit(at(0, 0, 6), sun(1000)).seen()).toBeNull();
    torch.visible = false;
    meter.update();
    expect(seen()).toBeNull();
  });

  test('is noticed in the air, if the air is hazy', () => {
    const { seen } = torchLit(at(5, 4, 6));
    expect(seen({ hazeDensity: 0.1 }).isInAir).toBe(true);
    expect(seen({ hazeDensity: 0 })).toBeNull();
  });

  test('does not show through the sheet that it falls on', () => {
    const torch = spot(at(0, 1.6, 6), { angle: 0.3 }).rotateX(Math.PI / 2);
    const sheet = box(at(0, 2, 4), [20, 20, 0.0001]);
    const meter = meterOf(torch, sheet);
    const spots = traceBeam(meter, torch);
    expect(seeBeam(meter, VIEW, spots)).toBeNull();
    expect(seeBeam(meter, { eye: at(1, 1.6, 8), forward: at(0, 0, -1) }, spots).visibility).toBeGreaterThan(0.9);
    expect(() => traceBeam(meter, sun(1))).toThrow('spot, point or rect');
  });
});

describe('a lamp', () => {
  function yard(...others) {
    const light = lamp(at(0, 3, 8), { name: 'Torch', intensity: 300 });
    const scene = sceneOf(light, floor(), ...others);
    const meter = new LightMeter(scene);
    const lamps = new WatchedLamps(meter, scene);
    const watch = (seconds, view = VIEW, eachTick = () => {}) => {
      const missed = [];
      for (let tick = 0; tick < seconds * 30; tick++) {
        eachTick(tick);
        meter.update();
        const step = stepWatcher(world.watcher, { lamps: lamps.seenBy(world.watcher, view, 1 / 30) }, 1 / 30);
        world.watcher = JSON.parse(JSON.stringify(step.watcher));
        missed.push(...step.events.flatMap((event) => event.lamp ?? []));
      }
      return missed;
    };
    const world = { light, lamps, meter, watch, watcher: freshWatcher() };
    return world;
  }
  const lintel = () => box(at(0, 4, 4), [20, 4, 0.2]);

  test.each([
    ['switched', (light) => Object.assign(light, { intensity: 0 })],
    ['hidden', (light) => Object.assign(light, { visible: false })],
    ['removed', (light) => light.removeFromParent()],
    ['dimmed', (light) => light.color.setScalar(0.2)],
  ])('is missed once it is %s, by a watcher who comes back', (_, putOut) => {
    const world = yard();
    expect(world.watch(0.5)).toEqual([]);
    putOut(world.light);
    expect(world.watch(2, AWAY)).toEqual([]);
    expect(world.watch(3)).toEqual(['Torch']);
    expect(world.watcher).toMatchObject({ level: 'searching', lead: { cause: 'lamp', place: { x: 0, y: 3, z: 8 } } });
    expect(world.lamps.lightOf('Torch')).toBe(world.light);
  });

  test.each([
    ['is missed by its pool alone', () => [lintel()], ['Torch']],
    ['is not missed by its pool in daylight', () => [lintel(), sun(1000)], []],
    ['is not missed through a wall', () => [box(at(0, 4, 4), [80, 8, 0.2])], []],
  ])('%s', (_, others, missed) => {
    const world = yard(...others());
    expect(world.meter.blocked(VIEW.eye, world.light.position)).toBe(true);
    world.watcher = freshWatcher(world.lamps.litIds);
    world.light.visible = false;
    expect(world.watch(2)).toEqual(missed);
  });

  test('is not missed by a watcher who never knew it lit', () => {
    const world = yard();
    world.light.visible = false;
    expect(world.watch(2)).toEqual([]);
  });

  test('is followed when it is carried in from afar', () => {
    const world = yard();
    world.light.position.x = 500;
    world.watch(1);
    expect(world.watcher.litLamps).toEqual([]);
    world.light.position.x = 2;
    world.watch(1);
    world.light.removeFromParent();
    expect(world.watch(2)).toEqual(['Torch']);
    expect(world.watcher.lead.place).toEqual({ x: 2, y: 3, z: 8 });
  });

  test('may flicker, flare and stutter', () => {
    const world = yard();
    const flicker = (tick) => Object.assign(world.light, { intensity: tick < 30 ? 3000 : tick % 20 < 15 ? 0 : 150 });
    expect(world.watch(8, VIEW, flicker)).toEqual([]);
    expect(world.watcher).toMatchObject({ awareness: 0, litLamps: ['Torch'] });
  });

  test('has an id of its own', () => {
    expect(yard(lamp(), lamp(), lamp(undefined, { name: 'Torch' }), sun(1)).lamps.litIds).toEqual([
      'Torch',
      'lamp',
      'lamp#2',
      'Torch#2',
    ]);
  });
});
