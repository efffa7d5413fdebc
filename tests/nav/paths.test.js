import { AmbientLight, BackSide, Box3, BoxGeometry, Mesh, MeshBasicMaterial, Scene } from 'three';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { PathFollower, WalkableGround } from '../../src/nav/index.ts';
import { at, box, lamp, ORIGIN, sceneOf, seeds, sheet } from '../support/scenes.js';

const floor = (size = 20) => sheet(ORIGIN, size);
const wall = (x, z, width, depth) => box(at(x, 1.5, z), [width, 3, depth]);
const last = ({ points }) => points.at(-1);

function along({ points }) {
  return points.slice(1).flatMap((to, i) => {
    const parts = Math.ceil(to.distanceTo(points[i]) / 0.02);
    return Array.from({ length: parts + 1 }, (_, part) => points[i].clone().lerp(to, part / parts));
  });
}

/** Dijkstra over the corners of level boxes, which is exact for a point among them. */
function shortestAmong(boxes, from, to) {
  const corners = boxes.flatMap(({ min, max }) =>
    [min.x, max.x].flatMap((x) => [min.z, max.z].map((z) => at(x, 0, z))),
  );
  const inner = boxes.map((each) => each.clone().expandByScalar(-1e-6));
  const sees = (a, b) =>
    inner.every(({ min, max }) => {
      const [x, z] = ['x', 'z'].map((k) => [min[k], max[k]].map((side) => (side - a[k]) / (b[k] - a[k])));
      return Math.max(0, Math.min(...x), Math.min(...z)) > Math.min(1, Math.max(...x), Math.max(...z));
    });
  const open = new Map([from, to, ...corners].map((point) => [point, point === from ? 0 : Infinity]));
  for (;;) {
    const [point, metres] = [...open].sort((a, b) => a[1] - b[1] || 0)[0];
    if (point === to) return metres;
    open.delete(point);
    for (const [next, known] of open)
      if (sees(point, next)) open.set(next, Math.min(known, metres + point.distanceTo(next)));
  }
}

describe('paths', () => {
  test('open ground is crossed in one leg, on the floor itself', () => {
    const path = new WalkableGround(sceneOf(floor())).findPath(at(-3, 0, -2), at(1, 0, 1));
    expect(path).toMatchObject({ isWhole: true, lengthMetres: expect.closeTo(5, 3) });
    expect(path.points.map(({ y }) => y)).toEqual([expect.closeTo(0, 6), expect.closeTo(0, 6)]);
  });

  test.each(seeds(25))('among walls it keeps its distance, and is nearly the shortest (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const walls = Array.from({ length: 10 }, () =>
      wall(random(-5, 5), random(-5, 5), random(0.01, 3), random(0.01, 4)),
    );
    const [from, to] = [at(-8.5, 0, random(-6, 6)), at(8.5, 0, random(-6, 6))];
    const ground = new WalkableGround(sceneOf(floor(), ...walls));
    const path = ground.findPath(from, to);
    expect(path.points.slice(1).filter((end, i) => !ground.isClear(path.points[i], end))).toEqual([]);
    const boxes = walls.map((each) => new Box3().setFromObject(each));
    expect(path.isWhole).toBe(true);
    expect(last(path).distanceTo(to)).toBeLessThan(1e-3);
    const clearance = Math.min(...along(path).flatMap((point) => boxes.map((each) => each.distanceToPoint(point))));
    // At a corner, the distance is counted in whole cells.
    expect(clearance).toBeGreaterThan(0.2);
    const widened = boxes.map((each) => each.clone().expandByScalar(0.6));
    expect(path.lengthMetres).toBeLessThan(1.05 * shortestAmong(widened, from, to));
  });

  test.each([0, 0.04, 0.08, 0.12])('a door of 0.9 m lets it through and one of 0.55 m does not, at x = %f', (x) => {
    const through = (gap) =>
      new WalkableGround(
        sceneOf(floor(), wall(x - 6 - gap / 2, 0, 12, 0.2), wall(x + 6 + gap / 2, 0, 12, 0.2)),
      ).findPath(at(3, 0, -3), at(3, 0, 3)).isWhole;
    expect([through(0.9), through(0.55)]).toEqual([true, false]);
  });

  test('an island gives the same nearest point twice, marked partial', () => {
    const ground = new WalkableGround(sceneOf(floor(10), sheet(at(9, 0, 0), 4)));
    const first = ground.findPath(at(-4, 0, 3), at(9, 0, 1));
    const second = ground.findPath(last(first), at(9, 0, 1));
    expect([first.isWhole, second.isWhole, second.lengthMetres]).toEqual([false, false, 0]);
    expect(last(first).distanceTo(at(4.7, 0, 1))).toBeLessThan(0.16);
    expect(last(second)).toEqual(last(first));
  });

  test('stairs lead to the storey above, and the feet keep to their treads', () => {
    const steps = seeds(15).map((i) => box(at(-5.14 + i * 0.28, i * 0.1, -3), [0.28, i * 0.2, 1.5]));
    const ground = new WalkableGround(sceneOf(floor(), ...steps, box(at(2.2, 2.9, 0), [6, 0.2, 8])));
    expect(ground.findPath(at(2, 0, 2), at(3, 0, 2)).lengthMetres).toBeCloseTo(1, 3);
    const follower = new PathFollower(ground, at(2, 0, 2));
    expect(follower.goTo(at(2, 3, 2)).isWhole).toBe(true);
    const heights = new Set();
    for (let tick = 0; tick < 1000 && !follower.update(1 / 60); tick++)
      heights.add(Math.abs(follower.position.y).toFixed(3));
    expect([...heights]).toEqual([0, ...seeds(15)].map((i) => (i * 0.2).toFixed(3)));
    expect(follower.position.distanceTo(at(2, 3, 2))).toBeLessThan(1e-3);
  });

  test.each(seeds(6))('steep stairs at an angle are climbed on their treads (seed %i)', (seed) => {
    const steps = seeds(10).map((i) => box(at(i * 0.3, i * 0.15, 0), [0.3, i * 0.3, 1.5]));
    const scene = sceneOf(floor(14), ...steps, box(at(4.15, 2.9, 0), [2, 0.2, 2])).rotateY(seed * 0.23);
    const follower = new PathFollower(new WalkableGround(scene), scene.localToWorld(at(-1, 0, 0)));
    expect(follower.goTo(scene.localToWorld(at(4, 3, 0))).isWhole).toBe(true);
    for (let tick = 0; tick < 1000 && !follower.update(1 / 60); tick++) {
      const { x, y } = scene.worldToLocal(follower.position.clone());
      expect(y).toBeCloseTo(0.3 * Math.min(10, Math.max(0, Math.round(x / 0.3))), 4);
    }
  });

  test.each([
    [40, true],
    [55, false],
  ])('a slope of %i° is walkable: %s', (degrees, isWhole) => {
    const slope = sheet(ORIGIN, 8).rotateZ((degrees * Math.PI) / 180);
    const top = at(3, 0, 0).applyQuaternion(slope.quaternion);
    expect(new WalkableGround(sceneOf(floor(), slope)).findPath(at(-3, 0, 0), top).isWhole).toBe(isWhole);
  });

  test('a low beam and glass bar the way; a high beam, a sky, sparks and what is ignored do not', () => {
    const passes = (obstacle, options) =>
      new WalkableGround(sceneOf(floor(6), obstacle), options).findPath(at(0, 0, -2), at(0, 0, 2)).isWhole;
    const [glass, guard] = [wall(0, 0, 8, 0.01), wall(0, 0, 8, 1)];
    [glass.castShadow, glass.material.transparent] = [false, true];
    const unlit = (size, look) => new Mesh(new BoxGeometry(...size), new MeshBasicMaterial(look));
    expect([box(at(0, 1.6, 0), [8, 0.2, 1]), glass, guard].map((each) => passes(each))).toEqual([false, false, false]);
    expect(passes(box(at(0, 2.1, 0), [8, 0.2, 1]))).toBe(true);
    expect(passes(unlit([5000, 5000, 5000], { side: BackSide }))).toBe(true);
    expect(passes(unlit([8, 3, 1], { transparent: true }))).toBe(true);
    expect(passes(guard, { ignore: guard })).toBe(true);
  });

  test('a door that shuts turns a follower aside after a rebuild', () => {
    const scene = sceneOf(floor());
    const follower = new PathFollower(new WalkableGround(scene), at(-6, 0, 0));
    follower.goTo(at(6, 0, 0));
    const door = wall(0, 0, 0.1, 4);
    scene.add(door);
    follower.ground.rebuild();
    let nearest = Infinity;
    for (let tick = 0; tick < 1000 && !follower.update(1 / 60); tick++)
      nearest = Math.min(nearest, new Box3().setFromObject(door).distanceToPoint(follower.position));
    expect(nearest).toBeGreaterThan(0.2);
    expect(follower.position.x).toBeCloseTo(6, 3);
  });

  test('nobody stands inside a pillar, but a room may be one cube, or shut', () => {
    const [pillar, mirrored] = [wall(0, 0, 4, 4), wall(6, 0, 2, 2)];
    mirrored.scale.x = -1;
    const shut = [
      wall(-6, 2, 4, 0.2),
      wall(-6, -2, 4, 0.2),
      wall(-8, 0, 0.2, 4),
      wall(-4, 0, 0.2, 4),
      box(at(-6, 3, 0), [4, 0.2, 4]),
    ];
    const ground = new WalkableGround(sceneOf(floor(), pillar, mirrored, ...shut));
    expect([0, 6, -6].map((x) => ground.nearest(at(x, 0, 0), 0.5) !== null)).toEqual([false, false, true]);
    expect(new WalkableGround(sceneOf(wall(0, 0, 8, 8))).nearest(ORIGIN, 0.5)).not.toBe(null);
  });

  test('the floor under a point on the floor is that floor', () => {
    const ground = new WalkableGround(sceneOf(box(at(0, -0.1, 0), [6, 0.2, 6])));
    expect([0, 2].map((y) => ground.floorUnder(at(1, y, 0)).y)).toEqual([expect.closeTo(0, 6), expect.closeTo(0, 6)]);
  });

  test('a follower whose floor goes finishes, with a partial path', () => {
    const scene = sceneOf(floor());
    const follower = new PathFollower(new WalkableGround(scene), ORIGIN);
    follower.goTo(at(8, 0, 0));
    scene.children[0].position.y = -5;
    follower.ground.rebuild();
    expect(follower.update(0.3)).toMatchObject({ isWhole: false, points: [] });
    follower.metresPerSecond = Number.NaN;
    expect(() => follower.update(0.1)).toThrow('metresPerSecond must be');
  });

  test('no ground gives no path, and bad input is named', () => {
    const empty = new WalkableGround(new Scene());
    expect(empty.findPath(ORIGIN, at(1, 0, 0))).toEqual({ points: [], isWhole: false, lengthMetres: 0 });
    expect(() => empty.nearest(at(Number.NaN, 0, 0))).toThrow('not a usable point');
    expect(() => empty.findPath(ORIGIN, ORIGIN, { safe: { safeLux: 10 } })).toThrow('needs a meter');
    expect(() => new WalkableGround(sceneOf(floor()), { radiusMetres: -1 })).toThrow('radiusMetres must be');
    expect(() => empty.findPath(ORIGIN, ORIGIN, { meter: {}, safeLux: 10 })).toThrow(
      '"meter" is not an option here. They are: safe',
    );
    expect(() => empty.floorUnder(floor())).toThrow("needs x, y and z, as an object's position has");
    expect(() => new WalkableGround(new Scene(), { radius: 1 })).toThrow('"radius" is not an option');
    expect(() => new WalkableGround(new Scene(), { ignore: 'monk' })).toThrow('ignore must be');
    const vast = sceneOf(floor(5000));
    expect(() => new WalkableGround(vast)).toThrow('Give { bounds }');
    const part = new WalkableGround(vast, { bounds: new Box3(at(-5, -1, -5), at(5, 3, 5)) });
    expect(part.findPath(ORIGIN, at(4, 0, 4)).isWhole).toBe(true);
  });
});

describe('keeping to safe light', () => {
  /** Each lamp hangs 2 m above the height of a reading, so 10 lx reaches √6 m from under it. */
  function lit(places) {
    const lamps = places.map(([x, z]) => lamp(at(x, 2.25, z), { distance: 0, decay: 2 }));
    const scene = sceneOf(floor(40), ...lamps);
    const safe = { meter: new LightMeter(scene), safeLux: 10 };
    return { scene, lamps, safe, ground: new WalkableGround(scene) };
  }
  const HORSESHOE = [
    ...[-10, 10].flatMap((x) => [0, 4, 8, 12].map((z) => [x, z])),
    ...[-6, -2, 2, 6].map((x) => [x, 12]),
  ];
  const dimmest = ({ meter }, points) => Math.min(...points.map((point) => meter.safetyLux(point)));

  test('it goes the long way round', () => {
    const { ground, safe } = lit(HORSESHOE);
    const [direct, careful] = [{}, { safe }].map((options) => ground.findPath(at(-10, 0, 0), at(10, 0, 0), options));
    expect(dimmest(safe, along(direct))).toBeLessThan(10);
    expect(careful.isWhole).toBe(true);
    expect(dimmest(safe, along(careful))).toBeGreaterThanOrEqual(10);
  });

  test('it stops at the edge of the light, and from the dark makes for the nearest', () => {
    const { ground, safe } = lit([[0, 0]]);
    const outward = ground.findPath(ORIGIN, at(8, 0, 0), { safe });
    expect(outward.isWhole).toBe(false);
    expect(last(outward).x).toBeGreaterThan(Math.sqrt(6) - 0.2);
    expect(last(outward).length()).toBeLessThanOrEqual(Math.sqrt(6));
    const inward = ground.findPath(at(0, 0, 6), at(2, 0, 0), { safe });
    expect(inward.isWhole).toBe(true);
    expect(inward.points[1].distanceTo(at(0, 0, Math.sqrt(6)))).toBeLessThan(0.35);
    expect(ground.findPath(at(0, 0, 18), ORIGIN, { safe })).toMatchObject({ isWhole: false, lengthMetres: 0 });
  });

  test('a goal just inside the edge of safety is reached, and one just outside is not', () => {
    const { ground, safe } = lit([[0, 0]]);
    const reaches = (metres) =>
      seeds(12).map(
        (turn) => ground.findPath(ORIGIN, at(Math.cos(turn), 0, Math.sin(turn)).setLength(metres), { safe }).isWhole,
      );
    expect(reaches(Math.sqrt(6) - 0.01)).not.toContain(false);
    expect(reaches(Math.sqrt(6) + 0.01)).not.toContain(true);
  });

  test('a follower stops short when the lamps ahead go out', () => {
    const { ground, safe, lamps } = lit([-8, -4, 0, 4, 8].map((x) => [x, 0]));
    const follower = new PathFollower(ground, at(-8, 0, 0), { safe });
    expect(follower.goTo(at(8, 0, 0)).isWhole).toBe(true);
    lamps[2].visible = lamps[3].visible = false;
    safe.meter.update();
    const trodden = [];
    let finished = null;
    for (let tick = 0; tick < 1000 && !finished; tick++) {
      finished = follower.update(1 / 60);
      trodden.push(follower.position.clone());
    }
    expect(finished.isWhole).toBe(false);
    expect(dimmest(safe, trodden)).toBeGreaterThanOrEqual(10);
  });

  test('where all is lit it is the plain path', () => {
    const scene = sceneOf(floor(), wall(0, 0, 1, 5), new AmbientLight(0xffffff, 20));
    const [ground, safe] = [new WalkableGround(scene), { meter: new LightMeter(scene), safeLux: 10 }];
    expect(ground.findPath(at(-4, 0, 0), at(4, 0, 1), { safe })).toEqual(ground.findPath(at(-4, 0, 0), at(4, 0, 1)));
  });
});
