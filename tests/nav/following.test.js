import {
  BackSide,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Object3D,
  PerspectiveCamera,
  SphereGeometry,
} from 'three';
import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter, Picker } from '../../src/index.ts';
import { ClickToMove, Crowd, PathFollower, WalkableGround } from '../../src/nav/index.ts';
import { NO_FLOOR } from '../../src/nav/tile.ts';
import { at, box, ORIGIN, sceneOf, seeds, sheet } from '../support/scenes.js';

const TICK = 1 / 60;
const wall = (x, z, width, depth) => box(at(x, 1.5, z), [width, 3, depth]);
const tilesOf = (ground) => ground.parts.terrain.tiles;
const [WEST, EAST] = [at(-3, 0, 0), at(3, 0, 0)];

/** Two rooms with a doorway at the origin. It has enough objects that walkers do not look at every step. */
function house() {
  const door = wall(0, 0, 0.06, 1.4);
  const scene = sceneOf(sheet(ORIGIN, 10), wall(0, 2.85, 0.2, 4.3), wall(0, -2.85, 0.2, 4.3), door);
  scene.add(...seeds(3000).map(() => new Object3D()));
  return { scene, door, open: () => door.position.setZ(1.5), shut: () => door.position.setZ(0) };
}

function cellsOf(ground) {
  const cells = [];
  for (const x of [-2, -1, 0, 1]) {
    for (const z of [-2, -1, 0, 1]) {
      for (const { floors, gaps } of tilesOf(ground).tileAt(x, z).pages)
        floors.forEach((floor, i) => void (floor !== NO_FLOOR && cells.push(`${x} ${z} ${i} ${floor} ${gaps[i]}`)));
    }
  }
  return cells.join();
}

test.each(seeds(6))('ground that has followed random changes is the same as a fresh build (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const anywhere = () => at(random(-6, 6), random(0, 2.6), random(-6, 6));
  const prop = () =>
    box(anywhere(), [random(0.02, 4), random(0.1, 1), random(0.3, 3)])
      .rotateY(random(0, 3))
      .rotateX(random(-0.4, 0.4));
  const props = seeds(10).map(prop);
  const crates = new InstancedMesh(props[0].geometry, props[0].material, 2);
  const scene = sceneOf(sheet(ORIGIN, 12), crates, ...props);
  const options = { radiusMetres: random(0.2, 0.5), cellMetres: 0.15 };
  const ground = new WalkableGround(scene, options);
  const changes = [
    (each) => each.position.copy(anywhere()),
    (each) => each.rotateY(random(0, 1)),
    (each) => each.removeFromParent(),
    (each) => Object.assign(each, { visible: !each.visible }),
    (each) => each.geometry.scale(1.2, 1, 0.8),
    () => scene.add(prop()),
    () => scene.add(sheet(anywhere().setY(0).multiplyScalar(1.2), 3)),
    () => {
      crates.setMatrixAt(1, new Matrix4().setPosition(anywhere()));
      crates.instanceMatrix.needsUpdate = true;
    },
  ];
  for (let step = 0; step < 24; step++) {
    changes[step % changes.length](props[Math.floor(random(0, props.length))]);
    ground.findPath(anywhere().setY(0), anywhere().setY(0));
  }
  const fresh = new WalkableGround(scene, options);
  expect(cellsOf(ground) === cellsOf(fresh)).toBe(true);
  for (const _ of seeds(5)) {
    const [from, to] = [anywhere().setY(0), anywhere()];
    expect(ground.findPath(from, to)).toEqual(fresh.findPath(from, to));
  }
});

test('a door costs under a hundredth of the work of building a hall 30 m square', () => {
  const door = wall(0, 0, 0.06, 1);
  const ground = new WalkableGround(sceneOf(sheet(ORIGIN, 30), door));
  const built = tilesOf(ground).work;
  door.rotateY(1);
  ground.update();
  cellsOf(ground);
  expect(tilesOf(ground).work - built).toBeGreaterThan(0);
  expect(tilesOf(ground).work - built).toBeLessThan(built / 100);
});

test('a sky that is added later is left out', () => {
  const scene = sceneOf(sheet(ORIGIN, 10));
  const ground = new WalkableGround(scene);
  scene.add(new Mesh(new SphereGeometry(200), new MeshBasicMaterial({ side: BackSide })));
  scene.children[1].castShadow = true;
  expect(ground.floorUnder(at(1, 300, 1)).y).toBeCloseTo(0, 5);
});

/** Each gives the feet, and a function that makes one tick of a walk from WEST to EAST. */
const WALKERS = {
  PathFollower(ground) {
    const follower = new PathFollower(ground, WEST, { waitsForWay: true });
    follower.goTo(EAST);
    return [follower.position, () => follower.update(TICK)];
  },
  ClickToMove(ground) {
    const figure = new Group().add(box(at(0, 0.9, 0), [0.5, 1.8, 0.5]));
    ground.scene.add(figure.translateX(WEST.x));
    const picker = new Picker(ground.scene, new PerspectiveCamera(), { getBoundingClientRect: () => ({}) });
    const mover = new ClickToMove(ground, picker, figure, { waitsForWay: true });
    mover.goTo(EAST);
    return [figure.position, () => mover.update(TICK)];
  },
  Crowd(ground) {
    const [crowd, feet] = [new Crowd(ground), WEST.clone()];
    crowd.leadTo(EAST);
    return [feet, () => ground.slide(feet, crowd.wayFrom(feet).multiplyScalar(4 * TICK))];
  },
};

describe.each(Object.keys(WALKERS))('%s', (name) => {
  test.each([-2, -0.4, -0.12])('stops for a door that shuts when it is at x = %f, and goes on when it opens', (x) => {
    const { scene, open, shut } = house();
    open();
    const [feet, tick] = WALKERS[name](new WalkableGround(scene));
    for (let i = 0; i < 99 && feet.x < x; i++) tick();
    expect(feet.x).toBeGreaterThanOrEqual(x);
    shut();
    for (const _ of seeds(40)) {
      tick();
      expect(feet.x).toBeLessThan(-0.03);
    }
    open();
    for (const _ of seeds(110)) tick();
    expect(feet.distanceTo(EAST)).toBeLessThan(0.1);
  });
});

test('a follower takes a door that opens on its way, but one that has finished stays at rest', () => {
  const { scene, open, shut } = house();
  const ground = new WalkableGround(scene);
  const [early, late] = seeds(2).map(() => new PathFollower(ground, WEST));
  expect([early, late].map((each) => each.goTo(EAST).isWhole)).toEqual([false, false]);
  expect(early.update(5).isWhole).toBe(false);
  late.update(0.1);
  open();
  expect([early.update(5), late.update(5).isWhole]).toEqual([null, true]);
  late.goTo(WEST);
  shut();
  expect(late.update(5).isWhole).toBe(false);
  expect(late.position.x).toBeGreaterThan(0);
});

test('thirty followers, and a crowd of thirty, look at the scene once a tick or less', () => {
  const { scene, open } = house();
  open();
  const ground = new WalkableGround(scene);
  const followers = seeds(30).map(() => new PathFollower(ground, WEST, { metresPerSecond: 1 }));
  const [crowd, bodies] = [new Crowd(ground), seeds(30).map(() => WEST.clone())];
  const tick = (isChasing) => {
    for (const follower of followers) {
      if (isChasing) follower.goTo(EAST);
      follower.update(TICK);
    }
    crowd.leadTo(EAST);
    for (const feet of bodies) ground.slide(feet, crowd.wayFrom(feet).multiplyScalar(TICK));
  };
  tick(true);
  const walks = vi.spyOn(scene, 'updateMatrixWorld');
  for (const isChasing of [true, false]) {
    walks.mockClear();
    for (const _ of seeds(20)) tick(isChasing);
    expect(walks.mock.calls.length).toBeLessThanOrEqual(21);
  }
});

test("quick queries see a change after a meter's update, and with autoUpdate off only after the ground's", () => {
  const { scene, open } = house();
  const meter = new LightMeter(scene, { onWarning() {} });
  const grounds = [true, false].map((autoUpdate) => new WalkableGround(scene, { autoUpdate }));
  open();
  meter.update();
  expect(grounds.map((each) => each.isClear(WEST, EAST))).toEqual([true, false]);
  grounds[1].update();
  expect(grounds[1].isClear(WEST, EAST)).toBe(true);
});

test('a fan that nobody is near is never built again', () => {
  const fan = box(at(12, 1, 12), [3, 0.1, 0.3]);
  const ground = new WalkableGround(sceneOf(sheet(ORIGIN, 30), fan));
  const follower = new PathFollower(ground, WEST);
  follower.goTo(EAST);
  const built = tilesOf(ground).work;
  while (fan.rotateY(0.1) && !follower.update(TICK));
  expect(tilesOf(ground).work).toBe(built);
});

test.each([
  ['a box', () => wall(0, 0, 0.6, 0.6)],
  [
    'a group that holds a lance out ahead',
    () => new Group().add(wall(0, 0, 0.5, 0.3), box(at(0.7, 1, 0), [0.8, 0.05, 0.05])),
  ],
])('%s that is not in ignore does not trap its own feet, and is an obstacle again once they leave it', (_, make) => {
  const { scene, open } = house();
  open();
  const body = make().translateX(WEST.x);
  const ground = new WalkableGround(scene.add(body));
  const follower = new PathFollower(ground, WEST);
  expect(follower.goTo(EAST)).toMatchObject({ isWhole: true, lengthMetres: expect.closeTo(6, 3) });
  for (const _ of seeds(91)) {
    follower.update(TICK);
    body.position.setX(follower.position.x).setZ(follower.position.z);
  }
  expect(follower.position.distanceTo(EAST)).toBeLessThan(1e-3);
  follower.position.copy(WEST);
  ground.update();
  expect(ground.nearest(EAST, 0.1)).toBeNull();
});

test('an object slides by its own position', () => {
  const body = new Group().add(wall(0, 0, 0.6, 0.6));
  const ground = new WalkableGround(sceneOf(sheet(ORIGIN, 10), body));
  for (const _ of seeds(60)) ground.slide(body.position, at(0.05, 0, 0));
  expect(body.position.distanceTo(EAST)).toBeLessThan(1e-3);
});

test('a body that opens doors is told which it needs', () => {
  const { scene, door } = house();
  const hinge = Object.assign(new Group().add(door), { userData: { gloam: { door: true } } });
  scene.add(hinge);
  const [guards, thief] = [true, false].map((opensDoors) => new WalkableGround(scene, { opensDoors }));
  const path = guards.findPath(WEST, EAST);
  expect([path.isWhole, path.doors.length, path.doors[0] === hinge]).toEqual([true, 1, true]);
  expect(guards.findPath(WEST, at(-1, 0, 3)).doors).toEqual([]);
  expect(thief.findPath(WEST, EAST).isWhole).toBe(false);
});

test('with nothing ticking, each quick query sees the change before it, even once a meter has stopped', () => {
  const { scene, open, shut } = house();
  const [ground, meter] = [new WalkableGround(scene), new LightMeter(scene, { onWarning() {} })];
  const answers = () => [
    ground.isClear(WEST, EAST),
    ground.nearest(ORIGIN, 0.1) !== null,
    ground.floorUnder(at(0, 4, 0)).y < 1,
  ];
  for (const tickCount of [0, 1, 5]) {
    for (const _ of seeds(tickCount)) {
      meter.update();
      ground.isClear(WEST, EAST);
    }
    open();
    expect(answers()).toEqual([true, true, true]);
    shut();
    expect(answers()).toEqual([false, false, false]);
  }
});

test.each(['meter', 'follower'])('while a %s ticks, the quick queries of a tick share a look', (ticker) => {
  const { scene, open, shut } = house();
  const [ground, meter] = [new WalkableGround(scene), new LightMeter(scene, { onWarning() {} })];
  const follower = new PathFollower(ground, WEST);
  follower.goTo(at(-3, 0, 4));
  for (const tick of seeds(8)) {
    const before = ground.parts.looks.count;
    (tick % 2 ? open : shut)();
    if (ticker === 'meter') meter.update();
    else follower.update(TICK);
    for (const _ of seeds(10 + tick)) expect(ground.isClear(WEST, EAST)).toBe(tick % 2 === 1);
    if (tick > 3) expect(ground.parts.looks.count - before).toBeLessThanOrEqual(2);
  }
});

test.each([
  ['door', 1, 0.5],
  ['crate', 14, 0.85],
])('a %s that is pushed onto a follower bars the way once they have stepped out of it', (_, scale, x) => {
  const { scene, door, open, shut } = house();
  open();
  door.scale.x = scale;
  const ground = new WalkableGround(scene);
  const follower = new PathFollower(ground, ORIGIN);
  shut();
  follower.goTo(at(x, 0, 0));
  for (const _ of seeds(20)) follower.update(TICK);
  expect(follower.position.x).toBeCloseTo(x, 3);
  expect(ground.findPath(WEST, EAST).isWhole).toBe(false);
});
