import { CylinderGeometry, Mesh, MeshStandardMaterial, PlaneGeometry } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { PaintStroke } from '../../src/index.ts';
import { Crowd, WalkableGround } from '../../src/nav/index.ts';
import { at, box, ORIGIN, sceneOf, seeds, sheet } from '../support/scenes.js';

const wall = (x, z, width, depth) => box(at(x, 1.5, z), [width, 3, depth]);
const groundOf = (...walls) => new WalkableGround(sceneOf(sheet(ORIGIN, 20), ...walls));

test('feet slide along a thin wall, round a pillar, and never through either or off the edge', () => {
  const pillar = new Mesh(new CylinderGeometry(1, 1, 6, 24), new MeshStandardMaterial()).translateX(-5);
  const ground = groundOf(wall(2, 0, 0.02, 20), pillar);
  const slid = (from, offset) => ground.slide(from, offset) ?? from;
  expect(slid(at(0, 0, 0), at(1, 5, 1)).distanceTo(at(1, 0, 1))).toBeLessThan(1e-3);
  const alongWall = slid(at(1.4, 0, 0), at(3, 0, 3));
  expect([alongWall.x < 1.75, alongWall.z]).toEqual([true, expect.closeTo(3, 1)]);
  const headOn = slid(at(0, 0, 0), at(500, 0, 0));
  expect([headOn.x > 1.4 && headOn.x < 1.75, Math.abs(headOn.z) < 0.2]).toEqual([true, true]);
  expect(slid(at(-4.3, 0, 3), at(0, 0, -7)).z).toBeLessThan(-2);
  expect(slid(at(0, 0, 0), at(0, 0, 50)).z).toBeLessThan(10);
});

test('sliding feet keep to the floor, from the level up a ramp and back', () => {
  const ground = groundOf(sheet(at(0.03, 0, 0), 12).rotateOnWorldAxis(at(0, 0, 1), Math.atan(0.3)));
  const feet = at(-2, 0, 0);
  for (let step = 0; step < 200; step++) {
    ground.slide(feet, at(step < 100 ? 0.04 : -0.04, 0, 0));
    expect(feet.y, `at x = ${feet.x}`).toBeCloseTo(Math.max(0, 0.3 * (feet.x - 0.03)), 3);
    if (step === 99) expect(feet.x).toBeCloseTo(2, 2);
  }
});

test.each(seeds(8))('a body that follows the crowd walks within 6% of the shortest path (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const ground = groundOf(
    ...Array.from({ length: 8 }, () => wall(random(-6, 6), random(-6, 6), random(0.2, 5), random(0.2, 3))),
  );
  const [feet, goal] = [at(random(-9, 9), 0, 9), at(random(-9, 9), 0, -9)];
  const { lengthMetres } = ground.findPath(feet, goal);
  const crowd = new Crowd(ground);
  crowd.leadTo(at(0, 0, 9));
  crowd.leadTo(goal);
  let metres = 0;
  for (; feet.distanceTo(goal) > 0.06 && metres < 99; metres += 0.05)
    ground.slide(feet, crowd.wayFrom(feet).multiplyScalar(0.05));
  expect(Math.abs(metres / lengthMetres - 1)).toBeLessThan(0.06);
});

test('it follows a goal that steps behind a wall, and a rebuilt ground, and gives no way to an island', () => {
  const door = wall(0, 7.5, 0.1, 5);
  const ground = groundOf(wall(0, -2.5, 0.1, 15), door);
  const crowd = new Crowd(ground);
  crowd.leadTo(at(0.45, 0, 0));
  expect(crowd.wayFrom(at(-3, 0, 0)).length()).toBe(0);
  door.removeFromParent();
  ground.rebuild();
  crowd.leadTo(at(-0.45, 0, 0));
  expect(crowd.wayFrom(at(-3, 0, 0)).x).toBeCloseTo(1, 2);
  crowd.leadTo(at(0.45, 0, 0));
  expect(crowd.wayFrom(at(-3, 0, 0)).z).toBeGreaterThan(0.8);
});

test('bodies on one spot spread until none overlaps, on their own side of a wall, and the heavy give least', () => {
  const crowd = new Crowd(groundOf(wall(1, 0, 0.05, 20)));
  const bodies = Array.from({ length: 40 }, () => ({ position: at(0, 0, 0), radiusMetres: 0.4 }));
  for (let tick = 0; tick < 200; tick++) crowd.spread(bodies);
  const gaps = bodies.flatMap((a, i) => bodies.slice(0, i).map((b) => a.position.distanceTo(b.position)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.78);
  expect(Math.max(...bodies.map(({ position }) => position.x))).toBeLessThan(1);

  const pair = [
    { position: at(-5, 0, 0), radiusMetres: 0.5, mass: 3 },
    { position: at(-4.4, 0, 0), radiusMetres: 0.5 },
  ];
  crowd.spread(pair);
  expect(pair.map(({ position }) => position.x)).toEqual([expect.closeTo(-5.1, 3), expect.closeTo(-4.1, 3)]);
  expect(() => crowd.spread([{ position: ORIGIN }])).toThrow(/radiusMetres/);
});

test('the paint underfoot is what was last painted there', () => {
  const floor = new Mesh(new PlaneGeometry(8, 8, 16, 16).rotateX(-Math.PI / 2), new MeshStandardMaterial());
  const ground = new WalkableGround(sceneOf(floor));
  expect(ground.paintUnder(ORIGIN)).toBeNull();
  new PaintStroke(floor, { layer: 2, radiusMetres: 1.2, falloff: 0, strength: 0.75 }).to(at(2, 0, 2));
  expect(ground.paintUnder(at(2.1, 0, 1.8))).toEqual([0.25, 0, 0.75, 0].map((weight) => expect.closeTo(weight, 5)));
  expect(ground.paintUnder(ORIGIN)).toEqual([1, 0, 0, 0]);
});
