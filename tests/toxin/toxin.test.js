import { AmbientLight, BackSide, Box3, Group, MeshBasicMaterial } from 'three';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { DEFAULT_DARK_RULES, LightMeter, Toxin } from '../../src/index.ts';
import { loadLevel } from '../../src/level/node.ts';
import { bytesOf, edited } from '../support/levels.js';
import { at, box, lamp, ORIGIN, panel, randomDirection, sceneOf, seeds, sheet, spot, sun } from '../support/scenes.js';

const BOUNDS = new Box3(at(-8, -1, -8), at(8, 3, 8));
const ground = () => box(at(0, -0.1, 0), [20, 0.2, 20], { castShadow: false });
const low = (x, z, floor = 0) => at(x, floor + 0.25, z);
const displacer = (object) => Object.assign(object, { userData: { gloam: { displacesToxin: true } } });
const allOf = ({ field }, name) => Array.from({ length: field.grid.nodeCount }, (_, node) => field.read(node)[name]);

function settled(objects, options) {
  const scene = sceneOf(...objects);
  const meter = new LightMeter(scene);
  const toxin = new Toxin(meter, { bounds: BOUNDS, ...options });
  toxin.settle();
  const run = (seconds, each = () => {}) => {
    for (let tick = 0; tick < Math.round(seconds * 60); tick++) {
      each();
      meter.update();
      toxin.update(1 / 60);
    }
  };
  return { scene, meter, toxin, run };
}

describe('the steady state', () => {
  test("is clear within a bulb's safe circle, errs toward fog by a cell at most, and thickens as the light fades", () => {
    const { toxin } = settled([ground(), lamp(at(0, 2.25, 0))]);
    const safeRadius = Math.sqrt(100 / 10 - 2 ** 2);
    for (let angle = 0; angle < 6.28; angle += 0.1) {
      const densityAt = (radius) => toxin.densityAt(low(radius * Math.cos(angle), radius * Math.sin(angle)));
      expect(densityAt(safeRadius - 0.36)).toBe(0);
      expect(densityAt(safeRadius + 0.001)).toBeGreaterThanOrEqual(0.45);
      expect(densityAt(3.2)).toBeLessThan(densityAt(7) - 0.15);
    }
  });

  test('thins with height, and is nothing outside its bounds', () => {
    const { toxin } = settled([ground()]);
    expect([0, 0.25, 1.125, 2, 2.9].map((y) => toxin.densityAt(at(1, y, 1)))).toEqual(
      [1, 1, 0.5, 0, 0].map((share) => expect.closeTo(share, 5)),
    );
    expect([at(8.01, 0.25, 0), at(0, -1.5, 0), at(8, 0.25, 8)].map((point) => toxin.densityAt(point))).toEqual([
      0, 0, 1,
    ]);
  });

  test('two weak lamps thin it alone, and clear it together', () => {
    const weak = () => lamp(at(0, 2.25, 0), { intensity: 26 });
    expect(settled([ground(), weak()]).toxin.densityAt(low(0, 0))).toBeCloseTo(1 - 0.55 * 0.65, 1);
    expect(settled([ground(), weak(), weak()]).toxin.densityAt(low(0, 0))).toBe(0);
  });

  test.each([0.1, 0])('a closed room with walls of %f m stays full beside 10,000 cd', (thickness) => {
    const walls = [-1, 1].flatMap((side) => [
      box(at(side * 2, 1, 0), [thickness, 2, 4]),
      box(at(0, 1, side * 2), [4, 2, thickness]),
    ]);
    const { toxin } = settled([
      ground(),
      ...walls,
      box(at(0, 2.05, 0), [4.1, 0.1, 4.1]),
      lamp(at(2.4, 1, 0), { intensity: 10_000 }),
    ]);
    for (let x = -1.94; x < 1.95; x += 0.04) expect(toxin.densityAt(low(x, 0.1))).toBe(1);
    expect(toxin.densityAt(low(3, 0))).toBe(0);
  });
});

describe('the floor', () => {
  const floorUnder = (objects, x, z = 0) => {
    const { field } = settled(objects).toxin;
    return field.read(((z + 8) * field.grid.columns + x + 8) * 4).floorMetres;
  };

  test.each([
    ['a step', 0.5, () => [ground(), box(at(0, 0.25, 0), [3, 0.5, 3])]],
    ['a step sunk into the ground', 0.5, () => [ground(), box(at(0, 0, 0), [3, 1, 3])]],
    ['a ramp', 1, () => [ground(), sheet(at(0, 1, 0), 6).rotateZ(0.3)]],
    ['a pit', -0.8, () => [box(at(0, -0.9, 0), [4, 0.2, 4]), box(at(6, -0.5, 0), [8, 1, 20])]],
    [
      'the ground under a table and a ceiling',
      0,
      () => [ground(), box(at(0, 0.8, 0), [2, 0.1, 2]), box(at(0, 2.5, 0), [20, 0.2, 20])],
    ],
    ['the ground under an awning', 0, () => [ground(), sheet(at(0, 2.4, 0), 3)]],
    ['a tall deck on a sheet of ground', 2.4, () => [sheet(ORIGIN, 20), box(at(0, 1.2, 0), [3, 2.4, 3])]],
    ['the ground inside a pillar', 0, () => [ground(), box(at(0, 4, 0), [1, 8, 1])]],
    ['the ground under a displacer', 0, () => [ground(), displacer(box(at(0, 0.5, 0)))]],
    ['a sheet that is upside down', -0.7, () => [sheet(at(0, -0.7, 0), 20).rotateX(Math.PI)]],
    [
      'a room that is a box inside out',
      0.5,
      () => [box(at(0, 1.5, 0), [9, 2, 9])].map((room) => Object.assign(room.material, { side: BackSide }) && room),
    ],
    ['the bottom of the bounds, with no floor', -1, () => []],
  ])('is %s', (_, height, objects) => {
    expect(floorUnder(objects(), 0)).toBeCloseTo(height, 5);
  });

  test('carries the toxin up a ramp, where it is judged 0.25 m above the ramp', () => {
    const { toxin } = settled([sheet(ORIGIN, 30).rotateZ(Math.atan(0.25)), lamp(at(6, 3.75, 0), { intensity: 50 })]);
    expect(
      [low(6, 0, 1.5), low(6, 5, 1.5), low(-3, 0, -0.75), at(-3, 1.5, 0)].map((point) => toxin.densityAt(point) > 0.8),
    ).toEqual([false, true, true, false]);
    expect(toxin.densityAt(low(6, 0, 1.5))).toBe(0);
  });
});

describe('over time', () => {
  test('it clears quickly, and is visibly back before the grace period ends', () => {
    const light = lamp(at(0, 2.25, 0), { visible: false, intensity: 400 });
    const { toxin, run } = settled([ground(), light]);
    light.visible = true;
    run(0.2);
    expect(toxin.densityAt(low(0, 0))).toBe(0);
    light.visible = false;
    run(0.2);
    expect(toxin.densityAt(low(0, 0))).toBeLessThan(0.4);
    run(DEFAULT_DARK_RULES.graceSeconds - 0.2);
    expect(toxin.densityAt(low(0, 0))).toBeGreaterThan(0.5);
  });

  test('with too few rays to know, it comes back all the same where a light has gone', () => {
    const light = lamp(at(7, 2, 7), { intensity: 200, distance: 9 });
    const { toxin, run } = settled([ground(), light, box(at(4, 1, 4))], { rayBudget: 1, cellMetres: 0.07 });
    expect(toxin.densityAt(low(7, 7))).toBe(0);
    light.position.set(-3, 2, -3);
    run(DEFAULT_DARK_RULES.graceSeconds, () => expect(toxin.raysCast <= 3 || toxin.elapsedSeconds === 0).toBe(true));
    expect([toxin.isCurrent, toxin.densityAt(low(7, 7)) > 0.5]).toEqual([false, true]);
  });

  test('a still scene casts no rays, and a small move casts few', () => {
    const [crate, beam] = [box(at(3, 0.5, 0)), spot(at(-4, 3, 0), { angle: 0.2 })];
    const { toxin, run } = settled([ground(), crate, beam, lamp(at(3, 3, 1)), sun(1)]);
    const everything = toxin.raysCast;
    run(1, () => toxin.elapsedSeconds > 0 && expect(toxin.raysCast).toBe(0));
    for (const move of [() => crate.translateX(0.05), () => beam.rotateX(0.02)]) {
      const before = allOf(toxin, 'lux');
      run(1 / 60, move);
      expect(allOf(toxin, 'lux')).not.toEqual(before);
      expect(toxin.raysCast).toBeLessThan(everything / 25);
    }
  });

  test('a displacer empties the space that it fills, and stirs the rest without clearing it', () => {
    const cart = displacer(new Group().add(box(at(0, 0.5, 0))));
    const { toxin, run } = settled([ground(), cart]);
    expect([low(0, 0), low(0.8, 0), at(0, 1.1, 0)].map((point) => toxin.densityAt(point) > 0)).toEqual([
      false,
      true,
      true,
    ]);
    run(0.5, () => cart.translateX(0.1));
    expect([low(0, 0), low(2.2, 0), low(3, 0)].map((point) => toxin.densityAt(point))).toEqual([1, 1, 0]);
    expect(Math.max(...allOf(toxin, 'stir'))).toBeGreaterThan(0.9);
    run(2);
    expect(Math.max(...allOf(toxin, 'stir'))).toBe(0);
  });

  test('a sky that follows the camera costs nothing', () => {
    const sky = box(ORIGIN, [500, 500, 500], {
      castShadow: false,
      material: new MeshBasicMaterial({ side: BackSide }),
    });
    const { toxin, run } = settled([ground(), sky]);
    run(0.05, () => sky.translateX(1));
    expect(toxin.raysCast).toBe(0);
  });

  test('an ignored body leaves no shadow, and its moves cost nothing', () => {
    const body = box(at(0, 0.9, 0), [0.6, 1.8, 0.6]);
    const { toxin, run } = settled([ground(), body, sun(50).rotateX(0.7)], { ignore: body });
    run(0.1, () => body.translateX(0.1));
    expect([Math.max(...allOf(toxin, 'density')), toxin.raysCast]).toEqual([0, 0]);
  });

  test('ignore puts no light out, whether it names the light or its bearer', () => {
    const lantern = lamp(at(0, 2.25, 0)).add(box(ORIGIN, [0.2, 0.2, 0.2]));
    const bearer = new Group().add(lantern);
    for (const ignore of [lantern, bearer, [bearer, lantern]]) {
      const { toxin, run } = settled([ground(), bearer], { ignore });
      expect([toxin.densityAt(low(0, 0)), toxin.densityAt(low(5, 0)) > 0.45]).toEqual([0, true]);
      lantern.position.x = 5;
      run(1);
      expect([toxin.densityAt(low(0, 0)) > 0.45, toxin.densityAt(low(5, 0))]).toEqual([true, 0]);
      lantern.position.x = 0;
    }
  });

  test('what an ignored body takes up loses its shadow, and has it again when let go, though it never moves', () => {
    const [body, roof] = [new Group(), box(at(0, 2.5, 0), [2, 0.1, 2])];
    const ignore = [body];
    const { scene, meter, toxin, run } = settled([ground(), body, roof, sun(50)], { ignore });
    const after = (change) => {
      change();
      run(1.5);
      return [meter.safetyLux(ORIGIN, { ignore }), toxin.densityAt(low(0, 0))];
    };
    const [lit, dark] = [
      [50, 0],
      [0, 1],
    ];
    expect(after(() => body.attach(roof))).toEqual(lit);
    expect(after(() => scene.attach(roof))).toEqual(dark);
    expect(after(() => ignore.push(roof))).toEqual(lit);
    expect(after(() => ignore.pop())).toEqual(dark);
    expect(after(() => body.attach(roof.translateX(5)))).toEqual(lit);
  });

  test('an ignore that is no object is refused', () => {
    expect(() => settled([], { ignore: 'player' })).toThrow('ignore must be an object of the scene');
  });
});

function restlessRoom(random) {
  const somewhere = (lowest, highest) => at(random(-7, 7), random(lowest, highest), random(-7, 7));
  const tilted = (light) => light.rotateOnAxis(randomDirection(random), random(0, 0.8));
  const lights = [
    tilted(sun(random(2, 12))),
    new AmbientLight(0xffffff, 1),
    lamp(somewhere(2, 3), { distance: 7 }),
    lamp(somewhere(2, 3)),
    tilted(spot(somewhere(3, 4), { intensity: 600, angle: 0.5, penumbra: random(), distance: 10 })),
    tilted(panel(somewhere(2, 4), { range: 9, barnDoors: { angle: random(0, 40), length: 0.4 } })),
    tilted(panel(somewhere(2, 4), { range: 3, width: 4, nits: 100 })),
  ];
  const crates = seeds(8).map((i) =>
    box(somewhere(i < 4 ? 0.3 : 1.5, i < 4 ? 0.4 : 2), [random(0.7, 2), 1, random(0.7, 2)]).rotateY(random(0, 3)),
  );
  displacer(crates[7]);
  const any = (list) => list[Math.floor(random(0, list.length))];
  const changes = [
    () => any([...lights, ...crates]).position.add(at(random(-0.5, 0.5), 0, random(-0.5, 0.5))),
    () => any(crates).position.setX(random(-7, 7)),
    () => any(crates).rotateY(0.3),
    () => any(lights).rotateOnAxis(randomDirection(random), 0.15),
    () => Object.assign(any([...lights, ...crates]), { visible: random() < 0.7 }),
    () => Object.assign(any([...lights, ...crates]), { castShadow: random() < 0.8 }),
    () =>
      any(lights)
        .color.setRGB(random(), random(), random())
        .multiplyScalar(Number(random() < 0.8)),
  ];
  return { objects: [ground(), ...lights, ...crates], change: () => any(changes)() };
}

test.each(seeds(12))(
  'with things moving, the field equals a full rebuild, and is never clear where the meter says unsafe (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const { objects, change } = restlessRoom(random);
    const { scene, meter, toxin, run } = settled(objects, { rayBudget: seed % 2 ? 500 : 20_000 });
    let [unsafe, clear] = [0, 0];
    for (let round = 0; round < 4; round++) {
      run(0.1, () => [change(), meter.update(), change()]);
      toxin.settle();
      const rebuilt = new Toxin(new LightMeter(scene), { bounds: BOUNDS });
      rebuilt.settle();
      const largestGap = (ours, theirs) =>
        ours.reduce((most, value, i) => Math.max(most, value === theirs[i] ? 0 : Math.abs(value - theirs[i])), 0);
      for (const name of ['floorMetres', 'lux', 'isSafe', 'solids', 'maskBottomMetres', 'maskTopMetres']) {
        expect(largestGap(allOf(toxin, name), allOf(rebuilt, name)), name).toBeLessThan(1e-4);
      }
      expect(largestGap(allOf(toxin, 'density'), allOf(rebuilt, 'density'))).toBeLessThan(1e-6);

      for (let i = 0; i < 1000; i++) {
        const feet = at(random(-8, 8), 0, random(-8, 8));
        const isClear = toxin.densityAt(low(feet.x, feet.z)) < 0.4;
        clear += isClear;
        if (meter.safetyLux(feet) >= 10) continue;
        unsafe++;
        if (!isClear) continue;
        // All that is excused is a shadow so thin that it covers no corner of its cell.
        const [x, z] = [feet.x, feet.z].map((metres) => Math.floor(metres * 4) / 4);
        const corners = [at(x, 0, z), at(x + 0.25, 0, z), at(x, 0, z + 0.25), at(x + 0.25, 0, z + 0.25)];
        const isInCrate = (point) =>
          objects
            .slice(8)
            .some(
              (crate) =>
                crate.visible &&
                crate.position.y < 1 &&
                crate.geometry.boundingBox.containsPoint(crate.worldToLocal(point.clone())),
            );
        for (const crate of objects.slice(8)) crate.geometry.computeBoundingBox();
        expect(corners.filter((corner) => meter.safetyLux(corner) < 10 && !isInCrate(low(corner.x, corner.z)))).toEqual(
          [],
        );
      }
    }
    expect(Math.min(unsafe, clear)).toBeGreaterThan(20);
  },
);

test("a level declares its volumes, which take the level's safeLux unless they have their own", async () => {
  const json = edited(({ nodes, scenes }) => {
    scenes[0].extras = { gloam: { safeLux: 20 } };
    scenes[0].nodes.push(2, 3);
    nodes.push({ translation: [0, 1, 0], scale: [4, 1, 4], extras: { gloam: { toxin: {} } } });
    nodes.push({
      translation: [0, 4, 0],
      extras: { gloam: { toxin: { size: [6, 2, 6], safeLux: 5, height: 1, cell: 0.5, color: [1, 0, 0] } } },
    });
  });
  const level = await loadLevel(bytesOf(json));
  const meter = new LightMeter(sceneOf(level.scene));
  const toxins = level.toxinVolumes.map((volume) => new Toxin(meter, volume));
  expect(toxins.map(({ bounds, safeLux, heightMetres }) => [bounds, safeLux, heightMetres])).toEqual([
    [new Box3(at(-4, 0, -4), at(4, 2, 4)), 20, 2],
    [new Box3(at(-3, 3, -3), at(3, 5, 3)), 5, 1],
  ]);
  expect(new Toxin(meter, { bounds: BOUNDS }).safeLux).toBe(20);
});

test('nonsense is refused, and dispose() lets go of the meter', () => {
  const meter = new LightMeter(sceneOf(ground()));
  expect(() => new Toxin(meter, {})).toThrow(/Box3/);
  expect(() => new Toxin(meter, { bounds: new Box3() })).toThrow(/width/);
  expect(() => new Toxin(meter, { bounds: BOUNDS, cellMetres: 0.001 })).toThrow(/past the limit/);
  expect(() => new Toxin(meter, { bounds: BOUNDS, safeLux: Number.NaN })).toThrow(/safeLux/);
  const toxins = [0, 1].map(() => new Toxin(meter, { bounds: BOUNDS }));
  expect(() => toxins[0].densityAt(at(Number.NaN, 0, 0))).toThrow(/not a usable point/);
  for (const toxin of [...toxins, ...toxins]) toxin.dispose();
  const { subscribers, lights, blockers } = meter.parts;
  expect([subscribers.length, lights.listeners.size, blockers.placements.index.listeners.size]).toEqual([0, 0, 0]);
  expect(() => toxins[0].update(0)).toThrow(/disposed/);
});
