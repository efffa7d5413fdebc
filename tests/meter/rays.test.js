import {
  Box3,
  BoxGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { rayEffort } from '../../src/rays/effort.ts';
import { SceneIndex } from '../../src/rays/scene-index.ts';
import { hitDistances, isBlocked, referenceLux, worldTriangles } from '../support/reference.js';
import {
  at,
  box,
  lamp,
  ORIGIN,
  panel,
  placed,
  randomDirection,
  sceneOf,
  seeds,
  sheet,
  spot,
  sun,
  UP,
} from '../support/scenes.js';

/** A scene of meshes, instances and lights, and a step that changes a few of them at random. */
function restlessScene(random) {
  const shapes = [
    new BoxGeometry(),
    new PlaneGeometry(),
    new TorusGeometry(0.5, 0.2, 4, 6).toNonIndexed(),
    new SphereGeometry(0.5, 6, 4),
  ];
  const material = new MeshStandardMaterial();
  const groups = [new Group(), new Group(), new Group()];
  const scene = sceneOf(...groups, sun(3).rotateX(0.4));
  const things = [];
  const any = (list) => list[Math.floor(random(0, list.length))];
  const somewhere = () => at(random(-9, 9), random(-3, 3), random(-9, 9));
  const pose = (object) => {
    object.position.copy(somewhere());
    object.scale.set(random(-3, 3), random(0.1, 3), random(0.1, 3));
    return object.rotateOnAxis(randomDirection(random), random(0, 3));
  };
  const add = (object) => things.push(any([scene, scene, ...groups]).add(pose(object)) && object);
  const addMesh = () => add(placed(new Mesh(any(shapes), material), ORIGIN));
  const addLight = () => add(any([lamp, spot])(ORIGIN, { distance: any([0, 5, 9, 14]), castShadow: random() < 0.9 }));
  const instances = placed(new InstancedMesh(shapes[0], material, 6), ORIGIN);
  const moveInstance = () => {
    instances.setMatrixAt(
      Math.floor(random(0, 6)),
      new Matrix4().makeRotationAxis(randomDirection(random), 1).setPosition(somewhere()),
    );
    instances.instanceMatrix.needsUpdate = true;
  };
  scene.add(instances);
  for (let i = 0; i < 40; i++) addMesh();
  for (let i = 0; i < 14; i++) addLight();
  const changes = [
    addMesh,
    addLight,
    moveInstance,
    () => pose(any(things)),
    () => any(things).translateX(0.2),
    () => any(things).removeFromParent(),
    () => any(groups).add(any(things)),
    () => Object.assign(any([...things, ...groups]), { visible: random() < 0.6 }),
    () => any(groups).translateX(random(-1, 1)).rotateY(0.1),
    () => any(shapes).rotateX(0.5),
    () => Object.assign(instances, { count: Math.floor(random(0, 7)) }),
  ];
  return { scene, somewhere, change: () => any(changes)() };
}

test.each(seeds(25))('rays and readings agree with trying every triangle while the scene changes (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const { scene, somewhere, change } = restlessScene(random);
  const [meter, index] = [new LightMeter(scene), new SceneIndex(() => true)];
  const outcomes = new Set();
  for (let round = 0; round < 14; round++) {
    // Some rounds are long enough for things to come to rest, and the settled trees to be rebuilt.
    for (let tick = 0, ticks = round % 5 === 4 ? 45 : 3; tick < ticks; tick++) {
      for (let i = 0; tick < 3 && i < 2; i++) change();
      meter.update();
      index.update(scene);
    }
    const triangles = worldTriangles(scene);
    for (let i = 0; i < 8; i++) {
      const [from, to, normal] = [somewhere(), somewhere(), i % 2 ? randomDirection(random) : undefined];
      if (i === 0) to.set(from.x, to.y, from.z);
      outcomes.add(meter.blocked(from, to));
      expect(meter.blocked(from, to)).toBe(isBlocked(triangles, from, to));
      expect(index.firstHit(from, to)?.distance ?? Infinity).toBeCloseTo(
        Math.min(...hitDistances(triangles, from, to, 0)),
        6,
      );
      expect(meter.lux(from, normal)).toBeCloseTo(referenceLux(scene, triangles, from, normal), 6);
    }
    const region = new Box3().setFromCenterAndSize(somewhere(), at(4, 4, 4));
    const inRegion = (list) =>
      list.filter((triangle) => triangle.getArea() > 1e-6 && region.intersectsTriangle(triangle)).length;
    expect(inRegion(index.trianglesNear(region))).toBe(inRegion(triangles));
  }
  expect(outcomes.size).toBe(2);
});

test('a query leaves out only what it is given, and its hits outlast the next query', () => {
  const [near, far] = [2, 5].map((x) => box(at(x, 0, 0)));
  const index = new SceneIndex(() => true);
  index.update(sceneOf(near, far));
  const [from, to] = [at(0, 0.1, 0.2), at(10, 0.1, 0.2)];
  const facesOf = (hits) => hits.map(({ t, faceNormal }) => [Math.round(t * 100), Math.sign(faceNormal.x)]).sort();
  const pastNear = index.allHits(from, to, near);
  expect(index.blocked(from, to, [near, far])).toBe(false);
  expect(index.allHits(from, to)).toHaveLength(4);
  expect([near, undefined].map((ignore) => index.firstHit(from, to, ignore).object)).toEqual([far, near]);
  expect(facesOf(pastNear)).toEqual([
    [45, -1],
    [55, 1],
  ]);
});

test('the nearest hit in a row of meshes is as cheap to find from either end', () => {
  const index = new SceneIndex(() => true);
  index.update(sceneOf(...seeds(200).map((x) => box(at(2 * x, 0, 0)))));
  for (const [from, to] of [
    [0, 402],
    [402, 0],
  ]) {
    const before = rayEffort[0];
    expect(index.firstHit(at(from, 0.1, 0.2), at(to, 0.1, 0.2)).distance).toBeCloseTo(1.5, 9);
    expect(rayEffort[0] - before).toBeLessThan(1);
  }
});

test('readings stay right after more places are read than the meter can remember', () => {
  const scene = sceneOf(lamp(at(0, 60, 0)), sun(2), box(at(0, 30, 0), [20, 1, 20]));
  const [meter, triangles, random] = [new LightMeter(scene), worldTriangles(scene), seededRandom(1)];
  for (let i = 0; i < 5000; i++) {
    const point = at(random(-40, 40), random(-20, 20), random(-40, 40));
    expect(meter.lux(point)).toBeCloseTo(referenceLux(scene, triangles, point), 9);
  }
});

test('a crowd of blockers, too many to list for a light, still shadows it', () => {
  const slats = Array.from({ length: 80 }, (_, i) => box(at(i * 0.04, 1, 1), [0.02, 0.01, 4]));
  const scene = sceneOf(lamp(), ...slats);
  const [meter, triangles] = [new LightMeter(scene), worldTriangles(scene)];
  for (let x = 0.003; x < 3; x += 0.031)
    expect(meter.lux(at(x, 0, 1))).toBeCloseTo(referenceLux(scene, triangles, at(x, 0, 1)), 9);
});

test('a soft shadow is the same from two triangles as from 80,000', () => {
  const under = (segments) => {
    const blocker = placed(
      new Mesh(new PlaneGeometry(0.31, 0.43, segments, segments).rotateX(Math.PI / 2), new MeshStandardMaterial()),
      UP,
    );
    return new LightMeter(sceneOf(panel(at(0, 2, 0), { height: 1 }), blocker)).lux(at(0.1, 0, 0.03));
  };
  expect(under(1)).toBeGreaterThan(10);
  expect(under(200)).toBeCloseTo(under(1), 9);
});

describe.each([
  ['point', () => lamp()],
  ['spot', () => spot(at(0, 2, 0))],
  ['directional', () => sun(10)],
  ['rect', () => panel(at(0, 2, 0))],
])('a %s light', (_, makeLight) => {
  test('passes no one-sided wall, either way round, nor the seam of its triangles', () => {
    for (const turn of [0, Math.PI]) {
      const meter = new LightMeter(sceneOf(makeLight(), sheet(UP, 4).rotateX(turn)));
      for (const x of [0, 0.25, -0.5]) expect(meter.lux(at(x, 0, x)) + meter.lux(at(x, 0, -x))).toBe(0);
    }
  });

  test('passes no mesh that is scaled flat', () => {
    const blocker = box(UP, [4, 4, 4]);
    blocker.scale.y = 0;
    const tilted = Array.from({ length: 40 }, (_, i) => {
      const group = new Group()
        .add(
          box(ORIGIN, [4, 4, 4])
            .rotateX(0.5 + i)
            .rotateZ(0.3 + 1.7 * i),
        )
        .translateY(1);
      group.scale.y = 0;
      return group.rotateX(0.02 * (i % 4)).rotateY(i);
    });
    for (const flat of [blocker, ...tilted]) {
      const meter = new LightMeter(sceneOf(makeLight(), flat));
      expect([meter.lux(ORIGIN), meter.isLit(at(0, 1.5, 0))]).toEqual([0, true]);
    }
  });

  test('is not shadowed by the ceiling that it lies on, unless it is the sun', () => {
    const light = makeLight();
    expect(new LightMeter(sceneOf(light, box(at(0, 2.1, 0), [4, 0.2, 4]))).isLit(ORIGIN)).toBe(
      !light.isDirectionalLight,
    );
  });

  test.each(seeds(10))('reaches a point on a slope 10 km out, and none just under it (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const place = new Group()
      .translateX(random(5000, 10_000))
      .translateZ(random(-10_000, -5000))
      .translateY(random(0, 900));
    place.rotateOnAxis(randomDirection(random), 0.9).add(makeLight()).updateMatrixWorld();
    const ground = sheet(ORIGIN, 20);
    const open = new LightMeter(place);
    // Baked into 32-bit vertices, or placed by its matrix.
    if (seed % 2) ground.geometry.applyMatrix4(place.matrixWorld);
    else ground.applyMatrix4(place.matrixWorld);
    const meter = new LightMeter(sceneOf(place, ground));
    for (let i = 0; i < 20; i++) {
      const [x, z] = [random(-2, 2), random(-2, 2)];
      const on = place.localToWorld(at(x, 0, z));
      const rounded = at(...on.toArray().map(Math.fround));
      expect([meter.lux(on), meter.lux(rounded)]).toEqual([open.lux(on), open.lux(rounded)]);
      expect(meter.lux(on)).toBeGreaterThan(0);
      expect(meter.lux(place.localToWorld(at(x, -0.01, z)))).toBe(0);
    }
  });
});
