import {
  BatchedMesh,
  Box3,
  BoxGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  Object3D,
  PlaneGeometry,
  Vector3,
} from 'three';
import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { Solids } from '../../src/floor/solids.ts';
import { LightMeter } from '../../src/index.ts';
import { DynamicBvh } from '../../src/rays/dynamic-bvh.ts';
import { SceneIndex } from '../../src/rays/scene-index.ts';
import { at, box, lamp, ORIGIN, placed, sceneOf, seeds } from '../support/scenes.js';

const EVERYWHERE = new Box3().expandByPoint(ORIGIN).expandByScalar(1e4);
const pick = (random, list) => list[Math.floor(random(0, list.length))];
const contentsOf = (index) =>
  index
    .placementsNear(EVERYWHERE)
    .map(({ mesh, box, placement }) => {
      const { roles, layers, isSeeThrough } = index.placements.blockers[placement] ?? {};
      return [mesh.id, ...box.min, ...box.max, roles, layers, isSeeThrough].join();
    })
    .sort();

function field(kind, count) {
  const [geometry, material] = [new BoxGeometry(0.2, 0.2, 0.2), new MeshStandardMaterial()];
  const mesh =
    kind === 'batched' ? new BatchedMesh(count, 100, 200, material) : new InstancedMesh(geometry, material, count);
  if (kind === 'batched') for (const each of [geometry, new BoxGeometry()]) mesh.addGeometry(each);
  for (let i = 0; i < count; i++) {
    mesh.addInstance?.(0);
    mesh.setMatrixAt(i, new Matrix4().setPosition(i, 0, 0));
  }
  return placed(mesh, ORIGIN);
}

describe('instances', () => {
  test.each(['instanced', 'batched'])(
    'of one %s mesh: only that which moved is placed again, in each index',
    (kind) => {
      const mesh = field(kind, 500);
      const scene = sceneOf(mesh);
      const [meter, other] = [new LightMeter(scene), new SceneIndex(() => true)];
      other.update(scene);
      const reads = vi.spyOn(mesh, 'getMatrixAt');
      mesh.setMatrixAt(7, new Matrix4().setPosition(0, 5, 0));
      if (kind === 'instanced') mesh.instanceMatrix.needsUpdate = true;
      meter.update();
      other.update(scene);
      expect(reads.mock.calls.map(([instance]) => instance)).toEqual([7, 7]);
      expect([meter, other].map((each) => each.blocked(at(0, 4, 0), at(0, 6, 0)))).toEqual([true, true]);
    },
  );

  test('with update ranges, the rest is not even compared, though a renderer has cleared them', () => {
    const mesh = field('instanced', 500);
    const meter = new LightMeter(sceneOf(mesh));
    for (const i of [1, 2, 3]) mesh.setMatrixAt(i, new Matrix4().setPosition(i, 5, 0));
    for (const i of [1, 2]) {
      mesh.instanceMatrix.addUpdateRange(16 * i, 16);
      mesh.instanceMatrix.needsUpdate = true;
    }
    expect(mesh.instanceMatrix.updateRanges).toHaveLength(2);
    mesh.instanceMatrix.clearUpdateRanges();
    meter.update();
    expect([1, 2, 3].map((x) => meter.blocked(at(x, 4, 0), at(x, 6, 0)))).toEqual([true, true, false]);
  });

  test.each(seeds(4))('are never missed, whoever looks or uploads in between (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const [grass, batch] = [field('instanced', 80), field('batched', 20)];
    const scene = sceneOf(grass, batch);
    const indices = [0, 1].map(() => new SceneIndex(() => true));
    const move = (mesh, count) => {
      const instance = Math.floor(random(0, count));
      mesh.setMatrixAt(instance, new Matrix4().setPosition(random(0, 50), random(0, 5), 0));
      return instance;
    };
    const range = () => grass.instanceMatrix.addUpdateRange(16 * move(grass, 80) + 12, 3);
    const flag = () => Object.assign(grass.instanceMatrix, { needsUpdate: true });
    const steps = [
      () => [range(), flag()],
      () => [range(), range(), flag()],
      () => [flag(), range()],
      () => [move(grass, 80), flag()],
      () => [Array.from({ length: 100 }, range), flag()],
      () => grass.instanceMatrix.clearUpdateRanges(),
      () => Object.assign(grass, { count: Math.floor(random(40, 81)) }),
      () => random(0, 1) < 0.2 && Object.assign(grass, { instanceMatrix: grass.instanceMatrix.clone() }),
      () => pick(random, [grass, batch]).translateZ(1),
      () => move(batch, 20),
      () => batch.setVisibleAt(Math.floor(random(0, 20)), random(0, 1) < 0.5),
      () => batch.setGeometryIdAt(Math.floor(random(0, 20)), Math.floor(random(0, 2))),
      () => batch.deleteInstance(Math.floor(random(0, 20))).addInstance(1),
      () => batch.setInstanceCount(batch.maxInstanceCount + 1),
    ];
    for (let round = 0; round < 60; round++) {
      for (let left = random(0, 4); left > 0; left--) pick(random, steps)();
      const [index, fresh] = [indices[Number(random(0, 1) < 0.2)], new SceneIndex(() => true)];
      for (const each of [index, fresh]) each.update(scene);
      expect(contentsOf(index)).toEqual(contentsOf(fresh));
    }
  });
});

describe('meshes', () => {
  test('that have not changed are not put to an index again', () => {
    const crates = [0, 1, 2].map((x) => box(at(x, 0, 0)));
    crates[0].userData.gloam = { floor: true };
    const [meter, includes] = [new LightMeter(sceneOf(...crates)), vi.fn(() => true)];
    meter.subscribe(new SceneIndex(includes));
    meter.update();
    includes.mockClear();
    crates[1].translateY(1);
    meter.update();
    expect(includes.mock.calls.map(([mesh]) => crates.indexOf(mesh))).toEqual([1]);
  });

  test.each(seeds(4))('are indexed after any changes as a new index would have them (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const crates = [0, 1, 2, 3, 4, 5].map((x) => box(at(x, 0, 0)));
    const groups = [new Group(), new Group(), new Object3D()];
    const scene = sceneOf(groups[0].add(groups[1].add(...crates)), groups[2]);
    const [meter, solids] = [new LightMeter(scene, { onWarning() {} }), new Solids()];
    meter.subscribe(solids);
    const flip = (object, ...keys) => {
      const key = pick(random, keys);
      object[key] = !object[key];
    };
    const steps = [
      (crate) => crate.translateX(1),
      (crate) => flip(crate, 'castShadow', 'visible'),
      (crate) => flip(crate.material, 'visible', 'wireframe', 'depthWrite'),
      (crate) => Object.assign(crate.material, { transparent: random(0, 1) < 0.3, opacity: 0.5 }),
      (crate) => crate.layers.toggle(2),
      (crate) => pick(random, groups).add(crate),
      (crate) => crate.removeFromParent(),
      (crate) => crate.geometry.translate(0, 1, 0),
      (crate) => crate.geometry.setDrawRange(0, pick(random, [6, Infinity])),
      (crate) => Object.assign(crate, { geometry: pick(random, crates).geometry }),
      (crate) => Object.assign(crate, { material: pick(random, crates).material }),
      (crate) => {
        const { userData } = pick(random, [crate, scene, ...groups]);
        userData.gloam ??= {};
        flip(userData.gloam, 'blocksReadings', 'blocksSight', 'countsWhileHidden');
      },
      (crate) => delete pick(random, [crate, ...groups]).userData.gloam,
      () => pick(random, [groups[0], groups[2]]).add(groups[1]),
      (crate) => [crate.translateY(1), solids.update(scene), crate.translateY(-1)],
    ];
    for (let round = 0; round < 200; round++) {
      for (let left = random(0, 2); left > 0; left--) pick(random, steps)(pick(random, crates));
      meter.update();
      const fresh = new Solids();
      fresh.update(scene);
      expect(contentsOf(solids)).toEqual(contentsOf(fresh));
      expect(contentsOf(meter.blockers)).toEqual(contentsOf(new LightMeter(scene, { onWarning() {} }).blockers));
    }
  });
});

describe('a geometry that is edited', () => {
  const terrain = () => placed(new Mesh(new PlaneGeometry(20, 20, 20, 20).rotateX(-Math.PI / 2)), ORIGIN);
  const treeOf = (index) => index.placements.bvhs[0];

  test('keeps the order of its tree, and leaves the old one as it was for an index that has not looked', () => {
    const mesh = terrain();
    const [early, late] = [0, 1].map(() => new SceneIndex(() => true));
    for (const index of [early, late]) index.update(mesh);
    mesh.geometry.attributes.position.setY(220, 2).needsUpdate = true;
    early.update(mesh);
    expect(treeOf(early).order).toBe(treeOf(late).order);
    expect([early, late].map((index) => index.firstHit(at(0, 5, 0), at(0, -1, 0)).distance)).toEqual([3, 5]);
  });

  test.each(seeds(3))('is hit where a new copy of it is (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const [mesh, index] = [terrain(), new SceneIndex(() => true)];
    const { attributes, index: corners } = mesh.geometry;
    const vertex = () => Math.floor(random(0, attributes.position.count));
    const steps = [
      () => attributes.position.setY(vertex(), random(-2, 2)),
      () => attributes.position.setX(vertex(), random(-10, 10)),
      () => corners.setX(Math.floor(random(0, corners.count)), vertex()),
      () => attributes.position.setY(0, pick(random, [Number.NaN, Infinity, 0, 0, 0])),
    ];
    for (let round = 0; round < 30; round++) {
      pick(random, steps)().needsUpdate = true;
      const fresh = new SceneIndex(() => true);
      index.update(mesh);
      fresh.update(new Mesh(mesh.geometry.clone()));
      for (let i = 0; i < 50; i++) {
        const ends = [3, -3].map((y) => at(random(-10, 10), y, random(-10, 10)));
        const [hits, expected] = [index, fresh].map((each) =>
          each
            .allHits(...ends)
            .map(({ t }) => t)
            .sort(),
        );
        expect(hits).toEqual(expected);
      }
    }
  });
});

describe('the top-level index', () => {
  const cubeAt = (place) => new Box3().setFromCenterAndSize(place, new Vector3(1, 1, 1));

  test.each(seeds(3))('finds what trying every box does, while it is refitted and rebuilt (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const [index, boxes] = [new DynamicBvh(5), new Map()];
    const anywhere = () => cubeAt(at(random(0, 60), 0, random(0, 60)));
    const put = (id, place) => index.move(id, boxes.set(id, place).get(id));
    for (let update = 0; update < 300; update++) {
      for (let left = { 0: 1500, 200: 300 }[update] ?? 0; left > 0; left--) put(index.add(), anywhere());
      for (let left = random(0, 8); left > 0; left--) {
        const [id, chance] = [pick(random, [...boxes.keys()]), update < 60 ? 1 : random(0, 1)];
        if (chance < 0.1) boxes.delete(id) && index.remove(id);
        else if (chance < 0.5) put(chance < 0.3 ? index.add() : id, anywhere());
        else put(id, boxes.get(id).translate(at(0.4, 0, 0)));
      }
      index.commit();
      const region = anywhere().expandByScalar(8);
      const expected = [...boxes].flatMap(([id, each]) => (each.intersectsBox(region) ? id : []));
      expect(index.idsNear(region).sort()).toEqual(expected.sort());
    }
    expect(index.rebuildCount).toBeGreaterThan(4);
  });

  test('takes in a room over many updates', () => {
    const index = new DynamicBvh();
    const sizes = Array.from({ length: 40 }, (_, update) => {
      for (let i = 0; i < ([4000, 1000][update] ?? 0); i++) index.move(index.add(), cubeAt(at(i, update, 0)));
      index.commit();
      return index.settled.order.length;
    });
    expect([sizes[0], sizes[8], sizes[39], index.recent.order.length]).toEqual([4000, 4000, 5000, 0]);
  });

  test('is not rebuilt for lights that blink, or that are spawned and removed', () => {
    const lamps = Array.from({ length: 64 }, () => lamp());
    const scene = sceneOf(...lamps);
    const [meter, flares, heard] = [new LightMeter(scene), [], new Set(lamps)];
    meter.lights.subscribe((before, after) => {
      expect(heard.has((before ?? after).light)).toBe(before !== undefined);
      return after ? heard.add(after.light) : heard.delete(before.light);
    });
    for (let tick = 0; tick < 700; tick++) {
      for (const [i, each] of lamps.entries()) each.visible = i > 0 && (tick + 3 * i) % 100 < 50;
      if (tick % 3 === 0) scene.add(flares[flares.push(lamp()) - 1]);
      if (flares.length > 40) flares.shift().removeFromParent();
      meter.update();
      const count = lamps.filter(({ visible }) => visible).length + flares.length;
      const counts = [
        meter.lux(ORIGIN) / 25,
        meter.lights.list().length,
        meter.lights.near(EVERYWHERE).length,
        heard.size,
      ];
      expect(counts).toEqual([count, count, count, count]);
    }
    expect(meter.lights.index.rebuildCount).toBe(1);
    expect(meter.lights.emitters.some((each) => each?.light === lamps[0])).toBe(false);
  });
});
