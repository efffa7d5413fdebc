import { DirectionalLight } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { Crowd, PathFollower, WalkableGround } from '../../src/nav/index.ts';

import { at, box, lamp, ORIGIN, sceneOf, seeds, sheet } from '../support/scenes.js';

const wall = (x, z, width, depth) => box(at(x, 1.5, z), [width, 3, depth]);
const tilesOf = (ground) => ground.parts.terrain.tiles;
/** It makes 10 lx about 2.3 m from under it. */
const pool = (x, z) => lamp(at(x, 2.25, z), { distance: 7 });

/** The middle of each 2 cm of a path, and that part's length. */
const partsOf = ({ points }) =>
  points.slice(1).flatMap((to, i) => {
    const metres = to.distanceTo(points[i]);
    const count = Math.ceil(metres / 0.02);
    return seeds(count).map((part) => [points[i].clone().lerp(to, (part - 0.5) / count), metres / count]);
  });

describe('large ground', () => {
  test('a path crosses a world 1 km square, round walls, and builds little of it', () => {
    const walls = seeds(9).map((i) => wall(i * 100 - 500, 0, 1, 12));
    const ground = new WalkableGround(sceneOf(sheet(ORIGIN, 1000), ...walls));
    expect(tilesOf(ground).size).toBe(0);
    const path = ground.findPath(at(-490, 0, 0), at(490, 0, 0));
    expect(path.isWhole).toBe(true);
    expect(path.lengthMetres).toBeLessThan(1.02 * 980);
    expect(path.points.slice(1).filter((end, i) => !ground.isClear(path.points[i], end))).toEqual([]);
    expect(tilesOf(ground).size).toBeLessThan((1000 / 4.8) ** 2 / 30);
  });

  test('a goal on an island of such a world is given up at the cost of the island', () => {
    const ground = new WalkableGround(sceneOf(sheet(ORIGIN, 1000), box(at(30, 1, 0), [8, 2, 8])));
    const { isWhole, isOverBudget, points } = ground.findPath(ORIGIN, at(27, 2, 0));
    expect([isWhole, isOverBudget, points.at(-1).x > 25.4]).toEqual([false, undefined, true]);
    expect(tilesOf(ground).size).toBeLessThan(150);
  });

  test('twelve slabs 216 m square are walked on, in bounded memory, and dropped tiles come back the same', () => {
    const ground = new WalkableGround(
      sceneOf(...seeds(12).map((i) => sheet(at(0, 3 * i, 0), 216)), box(at(0, 37, 0), [1, 2, 5])),
    );
    const across = () => ground.findPath(at(-4, 36, 0), at(4, 36, 1));
    const before = across();
    expect(tilesOf(ground).size).toBeLessThan(1000);
    tilesOf(ground).maxPages = 100;
    for (let i = 0; i < 16; i++) {
      expect(ground.nearest(at(-100 + 5 * i, 18, 20)).y).toBeCloseTo(18, 4);
      expect(tilesOf(ground).size).toBeLessThanOrEqual(100 + 12);
    }
    expect(tilesOf(ground).trimCount).toBeGreaterThan(0);
    expect([before.isWhole, across()]).toEqual([true, before]);
  });

  const zigzag = () =>
    sceneOf(box(at(0, -0.1, 0), [90, 0.2, 16]), ...seeds(7).map((i) => wall(i * 10 - 40, i % 2 ? 2 : -2, 0.2, 12)));

  test('a small budget gives a partial path that says so, and a follower still arrives', () => {
    const [ground, from, to] = [new WalkableGround(zigzag()), at(-40, 0, 0), at(40, 0, 0)];
    const before = tilesOf(ground).work;
    expect(ground.findPath(from, to, { budget: 4000 })).toMatchObject({ isWhole: false, isOverBudget: true });
    expect(tilesOf(ground).work - before).toBeLessThan(8000);
    const follower = new PathFollower(ground, from, { budget: 8000 });
    follower.goTo(to);
    for (let tick = 0; tick < 100 && !follower.update(1); tick++);
    expect(follower.position.distanceTo(to)).toBeLessThan(1e-3);
    expect(() => ground.findPath(from, to, { budget: 0 })).toThrow('budget must be above 0');
  });

  test('a crowd leads a body from far beyond its field', () => {
    const [ground, feet, goal] = [new WalkableGround(zigzag()), at(-40, 0, 0), at(40, 0, 0)];
    const { lengthMetres } = ground.findPath(feet, goal);
    const crowd = new Crowd(ground);
    crowd.leadTo(goal);
    let metres = 0;
    for (; feet.distanceTo(goal) > 0.2 && metres < 300; metres += 0.15)
      ground.slide(feet, crowd.wayFrom(feet).multiplyScalar(0.15));
    expect(metres).toBeLessThan(1.15 * lengthMetres);
  });
});

describe('a safe path that fails', () => {
  /** Two lit fields, with a dark band at x = 0 that `bridge` lights. */
  function fields() {
    const lamps = [-15, -12, -8.5, -5, 5, 8.5, 12, 15].flatMap((x) => [-8, -4, 0, 4, 8].map((z) => pool(x, z)));
    const bridge = Object.assign(pool(0, 8), { visible: false });
    const scene = sceneOf(sheet(ORIGIN, 40), bridge, ...lamps);
    const safe = { meter: new LightMeter(scene), safeLux: 10 };
    const ground = new WalkableGround(scene);
    return { scene, ground, lamps, bridge, safe, ask: () => ground.findPath(at(-15, 0, -4), at(15, 0, -4), { safe }) };
  }

  test('reads nothing more while the light is still, and is whole as soon as a lamp opens a way', () => {
    const { scene, bridge, safe, ask } = fields();
    expect(ask().isWhole).toBe(false);
    for (let i = 0; i < 30 && ask().isOverBudget; i++);
    const readings = vi.spyOn(safe.meter, 'isAtLeast');
    safe.meter.update();
    expect(ask().points.at(-1).x).toBeGreaterThan(-3);
    expect(readings).not.toHaveBeenCalled();
    bridge.visible = true;
    safe.meter.update();
    expect(ask().isWhole).toBe(true);
    scene.add(box(at(0, 2, 8), [2, 0.05, 2]));
    safe.meter.update();
    expect(ask().isWhole).toBe(false);
  });

  test('costs no more at first between larger areas, and a long way round is found by asking again', () => {
    const from = at(-8, 0, 0);
    const firstSearch = (metres, options) => {
      const roof = box(at(0, 4, -5), [4, 0.1, metres]);
      const sun = Object.assign(new DirectionalLight(0xffffff, 100), { castShadow: true });
      const scene = sceneOf(sheet(ORIGIN, metres), roof, sun);
      const [ground, safe] = [new WalkableGround(scene), { meter: new LightMeter(scene), safeLux: 10 }];
      const ask = () => ground.findPath(from, at(8, 0, 0), { safe, ...options });
      const before = tilesOf(ground).work;
      return { path: ask(), work: tilesOf(ground).work - before, ask };
    };
    const [small, large] = [firstSearch(80), firstSearch(400)];
    for (const { path, work } of [small, large]) {
      expect([path.isOverBudget, path.points.at(-1).x > -2.5]).toEqual([true, true]);
      expect(work).toBeLessThan(200_000);
    }
    expect(seeds(99).some(() => small.ask().isWhole)).toBe(true);
    expect(firstSearch(80, { budget: Infinity }).path.isWhole).toBe(true);
    expect(firstSearch(24).path.isWhole).toBe(true);
  });

  test('for thirty followers at once is asked for again by a few in each tick, and by all in the end', () => {
    const { ground, lamps, safe } = fields();
    const options = { safe, metresPerSecond: 0.1 };
    const followers = seeds(30).map((i) => new PathFollower(ground, at(-6, 0, i / 4 - 4), options));
    const firstPaths = followers.map((each) => each.goTo(at(15, 0, 0)));
    for (let tick = 0; tick < 30; tick++) {
      for (const [i, each] of lamps.entries()) each.intensity = 100 + 5 * Math.sin(tick + i);
      safe.meter.update();
      const before = tilesOf(ground).work;
      for (const each of followers) each.update(1 / 60);
      expect(tilesOf(ground).work - before).toBeLessThan(60_000);
    }
    expect(followers.filter(({ path }, i) => path === firstPaths[i])).toEqual([]);
  });

  test('reads little in each tick while every lamp flickers, stays in the light, and finds a way that fades in', () => {
    const { lamps, bridge, safe, ask } = fields();
    Object.assign(bridge, { visible: true, intensity: 1 });
    ask();
    let count = 0;
    const isAtLeast = safe.meter.isAtLeast.bind(safe.meter);
    safe.meter.isAtLeast = (...parts) => ++count > 0 && isAtLeast(...parts);
    let path;
    for (let tick = 0; tick < 120 && !path?.isWhole; tick++) {
      for (const [i, each] of lamps.entries()) each.intensity = 100 + 5 * Math.sin(tick + i);
      bridge.intensity = Math.min(100, bridge.intensity * 1.2);
      safe.meter.update();
      count = 0;
      path = ask();
      // The two fields have 30,000 cells.
      if (!path.isWhole) expect(count).toBeLessThan(4000);
      expect(Math.min(...partsOf(path).map(([point]) => safe.meter.safetyLux(point)))).toBeGreaterThanOrEqual(10);
    }
    expect(path.isWhole).toBe(true);
  });
});

/** Dijkstra over a grid of 0.15 m, eight ways, that knows nothing of tiles. */
function cheapestByBruteForce(ground, from, to, costAt) {
  const { tiles } = ground.parts.terrain;
  const [start, goal] = [from, to].map((point) => ground.parts.terrain.stationNear(point, 1));
  const keyOf = ({ x, z }) =>
    [x, z].map((metres) => tiles.voxeliser.columnAt(metres) + 500).reduce((a, b) => a * 1000 + b);
  const origin = tiles.centre(start.cell);
  const rates = new Map();
  const rateOf = (key) => {
    if (!rates.has(key)) {
      const [i, j] = [Math.floor(key / 1000) - Math.floor(keyOf(start) / 1000), (key % 1000) - (keyOf(start) % 1000)];
      const feet = ground.nearest(at(origin.x + 0.15 * i, 0, origin.z + 0.15 * j), 1e-3);
      rates.set(key, feet ? costAt(feet) : Infinity);
    }
    return rates.get(key);
  };
  const [open, done] = [new Map([[keyOf(start), 0]]), new Set()];
  while (open.size > 0) {
    let [key, cost] = [0, Infinity];
    for (const entry of open) if (entry[1] < cost) [key, cost] = entry;
    if (key === keyOf(goal)) return cost;
    open.delete(key);
    done.add(key);
    for (const dx of [-1000, 0, 1000]) {
      for (const dz of [-1, 0, 1]) {
        const next = key + dx + dz;
        if (done.has(next) || rateOf(key + dx) + rateOf(key + dz) + rateOf(next) === Infinity) continue;
        const step = (0.15 * Math.hypot(dx / 1000, dz) * (rateOf(key) + rateOf(next))) / 2;
        open.set(next, Math.min(open.get(next) ?? Infinity, cost + step));
      }
    }
  }
  return Infinity;
}

describe('a cost from the light', () => {
  const RULES = { thief: (lux) => 1 + Math.min(lux, 20), coward: (lux) => 1 + 8 / (1 + lux) ** 2 };

  test.each(seeds(6))('a path costs no more than the cheapest walk from cell to cell (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const scene = sceneOf(
      sheet(ORIGIN, 12),
      ...seeds(3).flatMap(() => [
        pool(random(-4, 4), random(-5, 5)),
        wall(random(-3, 3), random(-4, 4), random(0.2, 2), random(0.2, 3)),
      ]),
    );
    const [ground, meter] = [new WalkableGround(scene), new LightMeter(scene)];
    const perMetre = seed % 2 ? RULES.thief : RULES.coward;
    const costAt = (point) => perMetre(meter.safetyLux(point));
    const costOf = (path) => partsOf(path).reduce((sum, [point, metres]) => sum + metres * costAt(point), 0);
    const [from, to] = [at(-5, 0, random(-4, 4)), at(5, 0, random(-4, 4))];
    const path = ground.findPath(from, to, { cost: { meter, perMetre } });
    const cheapest = cheapestByBruteForce(ground, from, to, costAt);
    expect(path.isWhole).toBe(true);
    // A straight leg is up to 8% shorter than steps in eight directions.
    expect(costOf(path) / cheapest).toBeGreaterThan(0.9);
    expect(costOf(path) / cheapest).toBeLessThan(1.03);
  });

  test('under flickering lamps a follower reads again only what is near it, and a new path reads it all', () => {
    const lamps = [-12, -6, 0, 6, 12].flatMap((x) => [-5, 0, 5].map((z) => pool(x, z)));
    const scene = sceneOf(box(at(0, -0.1, 0), [36, 0.2, 12]), ...lamps);
    const [ground, meter] = [new WalkableGround(scene), new LightMeter(scene)];
    const [from, to, cost] = [at(-17, 0, 0), at(17, 0, 0), { meter, perMetre: RULES.thief }];
    const follower = new PathFollower(ground, from, { cost, metresPerSecond: 0.1 });
    let count = 0;
    const safetyLux = meter.safetyLux.bind(meter);
    meter.safetyLux = (...parts) => ++count && safetyLux(...parts);
    const [first, firstCount] = [follower.goTo(to), count];
    for (const [i, each] of lamps.entries()) each.intensity *= i % 2 ? 1.4 : 0.7;
    meter.update();
    count = 0;
    for (const _ of seeds(2)) follower.update(0.5);
    expect(follower.path).not.toBe(first);
    expect(count).toBeGreaterThan(0);
    expect(count).toBeLessThan(firstCount / 3);
    expect(ground.findPath(from, to, { cost })).toEqual(new WalkableGround(scene).findPath(from, to, { cost }));
  });

  test('a thief keeps out of every pool on a long way, and follows the lamps as they change', () => {
    const lamps = seeds(9).map((i) => pool(i * 10 - 50, 0));
    const scene = sceneOf(box(at(0, -0.1, 0), [100, 0.2, 14]), ...lamps);
    const [ground, meter] = [new WalkableGround(scene), new LightMeter(scene)];
    const ask = (perMetre = (lux) => (lux > 5 ? 20 : 1)) =>
      ground.findPath(at(-48, 0, 0), at(48, 0, 0), { cost: { meter, perMetre } });
    const path = ask();
    expect([path.isWhole, path.lengthMetres < 105]).toEqual([true, true]);
    expect(Math.max(...partsOf(path).map(([point]) => meter.safetyLux(point)))).toBeLessThan(5.5);
    for (const each of lamps) each.visible = false;
    meter.update();
    expect(ask().lengthMetres).toBeCloseTo(96, 2);
    expect(() => ask((lux) => lux)).toThrow('perMetre must give a finite number, 1 or more');
  });
});

test.each(seeds(5))('a far safe path is whole just where a flood of the cells finds one (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const lamps = seeds(8).map((i) => pool(i * 5.4 - 24.3, random(-1.6, 1.6)));
  const posts = seeds(10).map(() => wall(random(-13, 13), random(-3, 3), 0.15, 0.15));
  const scene = sceneOf(box(at(0, -0.1, 0), [42, 0.2, 8]), ...lamps, ...posts);
  const [ground, safe] = [
    new WalkableGround(scene, { autoUpdate: false }),
    { meter: new LightMeter(scene), safeLux: 10 },
  ];
  const [from, to] = [lamps[0], lamps[7]].map(({ position }) => position.clone().setY(0));
  const isSafe = (feet) => (ground.isClear(feet, feet, { safe }) ? 1 : Infinity);
  const { isWhole } = new WalkableGround(scene).findPath(from, to, { safe });
  expect(isWhole).toBe(cheapestByBruteForce(ground, from, to, isSafe) < Infinity);
});
