import { Box3, Group, HemisphereLight, MeshStandardMaterial } from 'three';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { HALF_A_SECOND, playAudited, TICK } from '../../bench/toxin-audit.ts';
import { Bounce, Gloam, LightMeter, Toxin } from '../../src/index.ts';
import { mute } from '../../src/render/takeover/mute.ts';
import { bouncedLux, closedRoom, expectWithin, grey, settled } from '../support/bounce.js';
import { buildHouse } from '../support/house.js';
import { at, box, lamp, ORIGIN, sceneOf, seeds, sheet } from '../support/scenes.js';

const QUARTER_SECOND = 15;
const smallRoom = () => [closedRoom([2.5, 2.5, 2.5], grey(0.6)), lamp(at(0, 0.5, 0))];

test('a lamp that a Lighting has hidden from three.js goes on bouncing', () => {
  const [room, bulb] = smallRoom();
  const { meter } = settled([room, bulb]);
  const before = bouncedLux(meter, ORIGIN);
  mute(bulb);
  meter.update();
  expect(before).toBeGreaterThan(10);
  expect(bouncedLux(meter, ORIGIN)).toBe(before);
});

describe('in a house, with the default budget', () => {
  const house = buildHouse(1);
  const { hinge, bulb, torch, sun, sky, sign } = house;
  const places = {
    lit: house.pointIn('lit', 0.5, 0.1, 0.5),
    dark: house.pointIn('dark', 0.4, 0.1, 0.6),
    sunny: house.pointIn('sunny', 0.7, 0.1, 0.4),
  };
  let meter;
  let bounce;
  beforeAll(() => {
    ({ meter, bounce } = settled(house.scene));
  });
  const play = (room, ticks, step = () => {}) =>
    seeds(ticks).map((tick) => {
      step(tick);
      meter.update();
      expect(bounce.raysSpent).toBeLessThan(2 * bounce.rayBudget);
      return bouncedLux(meter, places[room]);
    });
  const steady = (room) => {
    bounce.settle();
    return bouncedLux(meter, places[room]);
  };

  test('a still scene costs no work', () => {
    play('lit', 3);
    expect([bounce.raysSpent, bounce.isCurrent]).toEqual([0, true]);
  });

  test.each([
    ['a door that shuts', 'dark', () => hinge.rotation.set(0, 0, 0)],
    ['a door that opens', 'dark', () => hinge.rotateY(Math.PI / 2)],
    ['a lamp that is dimmed', 'lit', () => Object.assign(bulb, { intensity: 0.7 * bulb.intensity })],
    ['a lamp that is switched off', 'lit', () => Object.assign(bulb, { visible: false })],
    ['a torch that turns', 'lit', () => torch.rotateY(1.5)],
    ['night', 'sunny', () => [sun, sky].map((light) => Object.assign(light, { visible: false }))],
    ['a sign that brightens', 'sunny', () => Object.assign(sign.material, { emissiveIntensity: 1.9 })],
    ['a lamp that is switched on', 'lit', () => Object.assign(bulb, { visible: true })],
  ])('%s shows within a quarter of a second', (_, room, change) => {
    const before = steady(room);
    change();
    const soon = play(room, QUARTER_SECOND).at(-1);
    const after = steady(room);
    expect(Math.abs(after - before)).toBeGreaterThan(0.1 * Math.max(before, after));
    expect(Math.abs(soon - after)).toBeLessThan(0.1 * Math.abs(after - before));
  });

  test.each(['sun', 'bulb'])(
    'the %s takes most of its bounce with it in the same update, while other lights stay',
    (name) => {
      for (const source of [bulb, torch, sun, sky, sign]) source.visible = true;
      sun.intensity *= 3;
      const points = seeds(50).map((n) =>
        house.pointIn(n > 25 ? 'lit' : 'sunny', 0.1 + (n % 5) / 5, 0.1, 0.1 + (Math.floor(n / 5) % 5) / 5),
      );
      const luxesAfter = (step) => step() ?? points.map((point) => bouncedLux(meter, point));
      const before = luxesAfter(() => bounce.settle());
      house[name].visible = false;
      const soon = luxesAfter(() => meter.update());
      const after = luxesAfter(() => bounce.settle());
      const losers = [...points.keys()].filter((n) => after[n] < 0.7 * before[n]);
      expect(losers.length).toBeGreaterThan(10);
      expect(Math.max(...losers.map((n) => (soon[n] - after[n]) / (before[n] - after[n])))).toBeLessThan(0.25);
      sun.intensity /= 3;
      sun.visible = sky.visible = false;
    },
  );

  test('it does not flicker under a moving flashlight', () => {
    bulb.visible = sign.visible = false;
    steady('lit');
    const luxes = play('lit', 90, () => torch.rotateY(0.02));
    const jolts = luxes.slice(2).map((lux, n) => Math.abs(lux - 2 * luxes[n + 1] + luxes[n]) / lux);
    expect(Math.max(...luxes)).toBeGreaterThan(1.3 * Math.min(...luxes));
    expect(Math.max(...jolts)).toBeLessThan(0.025);
  });

  test('the last light takes its bounce with it in the same update, from every room', () => {
    expect(steady('dark')).toBeGreaterThan(0.01);
    torch.visible = false;
    meter.update();
    for (const place of Object.values(places)) expect(meter.lux(place)).toBeLessThan(0.005);
  });

  test('what has been followed is what a fresh solve finds', () => {
    for (const source of [bulb, torch, sun, sky, sign]) source.visible = true;
    const followed = Object.keys(places).map(steady);
    bounce.dispose();
    for (const [n, lux] of Object.keys(places).map(steady).entries()) expectWithin(followed[n], lux, 0.03);
  });
});

test('it follows another material, and a sign that comes and goes', () => {
  const [room, bulb] = smallRoom();
  const { meter, scene } = settled([room, bulb]);
  const after = (ticks) =>
    seeds(ticks)
      .map(() => meter.update() ?? bouncedLux(meter, ORIGIN))
      .at(-1);
  const before = after(1);
  room.material = grey(0.3);
  const expected = bouncedLux(settled([closedRoom([2.5, 2.5, 2.5], grey(0.3)), bulb.clone()]).meter, ORIGIN);
  expect(Math.abs(after(QUARTER_SECOND) - expected)).toBeLessThan(0.1 * (before - expected));
  expectWithin(after(QUARTER_SECOND), expected, 0.03);
  bulb.removeFromParent();
  const sign = box(at(0, 1, 0), [0.6, 0.05, 0.05], {
    material: new MeshStandardMaterial({ emissive: 0xffffff, emissiveIntensity: 900 }),
  });
  scene.add(sign);
  const lit = after(QUARTER_SECOND);
  expect(lit).toBeGreaterThan(5);
  for (const _ of seeds(3)) {
    sign.visible = false;
    expect(after(1)).toBeLessThan(0.01 * lit);
    sign.visible = true;
    expectWithin(after(QUARTER_SECOND), lit, 0.05);
  }
});

test('it rides on the walk of a meter of the whole scene, whatever layers that is on', () => {
  const [room, bulb] = smallRoom();
  const { meter, bounce } = settled([room, bulb]);
  const before = bouncedLux(meter, ORIGIN);
  const walks = vi.spyOn(room, 'updateMatrixWorld');
  meter.layers.set(3);
  bulb.intensity *= 2;
  for (const _ of seeds(40)) meter.update();
  expect([walks.mock.calls.length, bounce.isCurrent]).toEqual([40, true]);
  expectWithin(bouncedLux(meter, ORIGIN), 2 * before, 0.03);
});

test('a prop that keeps moving soon costs nothing', () => {
  const crate = box(at(0, -1, 0), [0.3, 0.3, 0.3]);
  const { meter, bounce } = settled([...smallRoom(), crate]);
  for (const tick of seeds(40)) {
    crate.position.x = Math.sin(tick / 9);
    meter.update();
  }
  expect(bounce.raysSpent).toBe(0);
});

describe('a body that stands still', () => {
  const feet = at(0.5, -1, 0.5);
  const body = () => new Group().add(box(at(0.5, -0.4, 0.5), [1, 1.6, 1], { castShadow: false, material: grey(0) }));
  let emptyLux;
  beforeAll(() => {
    emptyLux = bouncedLux(settled(smallRoom()).meter, feet);
  });

  test('is left out for as long as it is ignored', () => {
    const player = body();
    const { meter, bounce } = settled([...smallRoom(), player], { ignore: [player] });
    expectWithin(bouncedLux(meter, feet), emptyLux, 0.001);
    bounce.ignore = undefined;
    bounce.settle();
    expect(Math.abs(bouncedLux(meter, feet) / emptyLux - 1)).toBeGreaterThan(0.3);
  });

  test.each(['settle', 'prepare'])('is left out by a Gloam that ignores it: %s', async (solve) => {
    const [player, bounce] = [body(), new Bounce()];
    const gloam = new Gloam(sceneOf(...smallRoom(), player, bounce), { ignore: player });
    await bounce[solve]();
    gloam.update(TICK);
    expectWithin(bouncedLux(gloam.meter, feet), emptyLux, 0.05);
  });

  test('is left out if it is a wireframe', () => {
    const collider = body();
    collider.children[0].material = new MeshStandardMaterial({ wireframe: true });
    expectWithin(bouncedLux(settled([...smallRoom(), collider]).meter, feet), emptyLux, 0.001);
  });
});

test('the same play gives the same numbers', () => {
  const run = () => {
    const [room, bulb] = smallRoom();
    const wall = box(at(0.5, 0, 0), [0.05, 2.5, 1.5]);
    const meter = new LightMeter(sceneOf(room, bulb, wall, new Bounce({ rayBudget: 9000 })));
    return seeds(50).map((tick) => {
      bulb.position.z = Math.sin(tick / 7);
      wall.rotation.y = tick / 30;
      meter.update();
      return bouncedLux(meter, at(1, -1, 0));
    });
  };
  const luxes = run();
  expect(luxes.at(-1)).toBeGreaterThan(1);
  expect(run()).toEqual(luxes);
});

describe('the toxin', () => {
  test('is carved by bounce alone, is not cleared by a sky that is shut out, and keeps up', () => {
    const house = buildHouse(2);
    const { scene, torch, bulb, hinge, sky } = house;
    [bulb.visible, sky.intensity, torch.intensity] = [false, 400, 9000];
    torch.rotateX(1);
    const meter = new LightMeter(scene.add(new Bounce()));
    const bounds = new Box3().setFromObject(house.building).expandByVector(at(1, 0, 1));
    bounds.max.y -= 1;
    const toxin = new Toxin(meter, { bounds, cellMetres: 0.5 });
    toxin.settle();
    const feet = house.pointIn('lit', 0.5, 0.05, 0.8);
    expect(meter.read(feet).lights).toEqual([]);
    expect(
      [feet, house.pointIn('sealed', 0.5, 0.05, 0.5), house.pointIn('sealed', 0.5, 0.05, -0.18)].map((point) =>
        toxin.densityAt(point),
      ),
    ).toEqual([0, 1, 0]);
    const step = (tick) => {
      torch.rotateY(0.03).visible = tick % 60 < 35;
      hinge.rotation.y = tick < 20 ? 1.5 : 0;
    };
    const { longestWrongTicks, changeCount } = playAudited(toxin, step, { ticks: 100, nodeCount: 300, seed: 1 });
    expect(changeCount).toBeGreaterThan(50);
    expect(longestWrongTicks).toBeLessThanOrEqual(HALF_A_SECOND);
  });

  test('follows a bounce that comes and goes', () => {
    const scene = sceneOf(closedRoom([3, 3, 3], grey(0.5)), new HemisphereLight(0xffffff, 0xffffff, 50));
    const gloam = new Gloam(scene);
    const toxin = gloam.addToxin({ bounds: new Box3(at(-1.4, -1.5, -1.4), at(1.4, 1, 1.4)) });
    const density = () =>
      seeds(150)
        .map(() => gloam.update(TICK) && toxin.densityAt(at(0, -1.4, 0)))
        .at(-1);
    const bounce = new Bounce();
    expect([density(), scene.add(bounce) && density(), scene.remove(bounce) && density()]).toEqual([0, 1, 0]);
  });
});

describe('the first solve', () => {
  test('runs in slices with progress, and gives what settling does', async () => {
    const bounce = new Bounce();
    const scene = sceneOf(...smallRoom(), bounce);
    const shares = [];
    await bounce.prepare({ onProgress: (share) => shares.push(share) });
    expect(shares).toEqual([...shares].sort((a, b) => a - b));
    expect([shares[0] < 1, shares.at(-1), bounce.isReady]).toEqual([true, 1, true]);
    expectWithin(new LightMeter(scene).lux(ORIGIN), settled(smallRoom()).meter.lux(ORIGIN), 0.001);
  });

  test('is kept when a prepared room joins the scene', async () => {
    const bounce = new Bounce();
    const room = new Group().add(...smallRoom(), bounce);
    const gloam = new Gloam(sceneOf());
    await gloam.prepare(room);
    gloam.scene.add(room);
    gloam.update(TICK);
    expect([bounce.raysCast, bouncedLux(gloam.meter, ORIGIN) > 20]).toEqual([0, true]);
  });

  test('goes with a level that is moved', () => {
    const { scene, meter, bounce } = settled(smallRoom());
    const before = meter.lux(ORIGIN);
    scene.position.x = 40;
    bounce.settle();
    meter.update();
    expectWithin(meter.lux(at(40, 0, 0)), before, 0.01);
  });

  test('outlasts a mesh that is removed meanwhile', () => {
    const crate = box(at(0, -0.5, 0), [1.5, 1.5, 1.5]);
    crate.material = Array(6).fill(crate.material);
    const bounce = new Bounce();
    const meter = new LightMeter(sceneOf(...smallRoom(), crate, bounce));
    while (bounce.progress < 0.5) meter.update();
    crate.removeFromParent();
    for (const _ of seeds(90)) meter.update();
    expectWithin(meter.lux(ORIGIN), settled(smallRoom()).meter.lux(ORIGIN), 0.02);
  });

  test.each([0, 3])('is prepared again for a level added within its bounds, after %i updates', async (updates) => {
    const bounds = new Box3(at(-1.5, -1.5, -1.5), at(1.5, 1.5, 1.5));
    const { scene, meter, bounce } = settled([], { bounds, rayBudget: 100 });
    const [walls, bulb] = smallRoom();
    scene.add(updates > 0 ? walls : bulb);
    for (const _ of seeds(updates)) meter.update();
    scene.add(box(at(0, -1, 0), [1.3, 0.4, 1.3]), updates > 0 ? bulb : walls);
    await bounce.prepare();
    meter.update();
    const fresh = settled([...smallRoom(), box(at(0, -1, 0), [1.3, 0.4, 1.3])], { bounds });
    expectWithin(bouncedLux(meter, ORIGIN), bouncedLux(fresh.meter, ORIGIN), 0.001);
  });

  test('leaves a level that has gone out of its new bounds', () => {
    const first = new Group().add(...smallRoom());
    const { scene, bounce } = settled([first]);
    scene.remove(first).add(new Group().add(...smallRoom()).translateX(500));
    bounce.settle();
    expect(bounce.grid.bounds.min.x).toBeCloseTo(498.75, 2);
  });

  test('covers a level that is added later, and the old solve serves until then', () => {
    const { scene, meter, bounce } = settled(smallRoom());
    const before = meter.lux(ORIGIN);
    scene.add(new Group().add(...smallRoom()).translateX(7));
    meter.update();
    expect([bounce.isCurrent, bouncedLux(meter, at(7, 0, 0))]).toEqual([false, 0]);
    expectWithin(meter.lux(ORIGIN), before, 0.01);
    bounce.settle();
    expectWithin(meter.lux(at(7, 0, 0)), before, 0.03);
  });
});

describe('bad input', () => {
  test.each([
    [{ cellMetres: 0 }, /cellMetres must be from 0.1 to 16, not 0/],
    [{ cellMetres: '1' }, /cellMetres must be/],
    [{ rayBudget: Number.NaN }, /rayBudget must be more than 0/],
    [{ bounds: new Box3() }, /must be a Box3 that is not empty/],
    [{ ignore: 'player' }, /ignore must be an object of the scene/],
    [{ cell: 1 }, /cellMetres/],
    [
      { bounds: new Box3(ORIGIN, at(500, 10, 500)), cellMetres: 1 },
      /500 × 10 × 500 m.*past the limit of 300,000 cells/,
    ],
  ])('%o is refused', (options, message) => expect(() => new Bounce(options)).toThrow(message));

  test('a level in millimetres is refused before any work', () => {
    const bounce = new Bounce();
    sceneOf(sheet(ORIGIN, 6000), bounce);
    expect(() => bounce.settle()).toThrow(/millimetres/);
  });

  test('one that is in no scene says so, and a second in a scene is named', () => {
    expect(() => new Bounce().settle()).toThrow(/scene.add\(bounce\)/);
    const warnings = [];
    new LightMeter(sceneOf(lamp(), new Bounce(), Object.assign(new Bounce(), { name: 'Cellar' })), {
      onWarning: (text) => warnings.push(text),
    }).update();
    expect(warnings).toEqual([expect.stringMatching(/"Cellar" is left out, as a scene has one Bounce/)]);
  });
});
