// What the meter remembers about a cell must never show in a reading.
import { AmbientLight, Box3, BoxGeometry, Mesh, MeshStandardMaterial, PlaneGeometry, SphereGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { rayEffort } from '../../src/rays/effort.ts';
import { netting } from '../browser/in-page/features/props.js';
import { hitDistances, referenceLuxFrom, worldTriangles } from '../support/reference.js';
import { at, box, lamp, ORIGIN, panel, placed, randomDirection, sceneOf, seeds, spot, sun } from '../support/scenes.js';

const SHAPES = [new BoxGeometry(1, 1, 0.04), new PlaneGeometry(), new PlaneGeometry(1, 1, 3, 3)];
const BALL = new SphereGeometry(0.5, 6, 4);
const GLASS_OPACITY = 0.25;

/** A thin box of glass dims light once, and a sheet at each crossing, which is simpler to count. */
const isSheet = ({ geometry }) => geometry.type === 'PlaneGeometry';

function effortOf(work) {
  const before = rayEffort[0];
  work();
  return rayEffort[0] - before;
}

function mergedCopy(meshes) {
  const parts = meshes.map((mesh) => mesh.updateMatrix() ?? mesh.geometry.clone().applyMatrix4(mesh.matrix));
  return placed(new Mesh(mergeGeometries(parts), new MeshStandardMaterial()), ORIGIN);
}

/** Walls and balls round the origin, some of them merged, among lights with no range. */
function maze(random) {
  const any = (list) => list[Math.floor(random(0, list.length))];
  const somewhere = (metres) => at(random(-metres, metres), random(0.2, 3), random(-metres, metres));
  const wall = () => {
    const mesh = placed(new Mesh(any(SHAPES), new MeshStandardMaterial()), somewhere(13));
    mesh.scale.set(random(3, 12) * any([1, -1]), random(4, 12), random(1, 6));
    return mesh.rotateY(any([0, Math.PI / 2, random(0, 7)])).rotateX(any([0, random(-0.3, 0.3)]));
  };
  const ball = () => placed(new Mesh(BALL, new MeshStandardMaterial()), somewhere(6));
  const joined = mergedCopy([wall(), wall(), wall(), wall(), ball(), ball(), ball()]).rotateY(random(0, 7));
  joined.scale.set(random(0.7, 1.4), 1, random(0.7, 1.4));
  const meshes = [joined, ...Array.from({ length: 8 }, wall), ball(), ball()];
  const lights = Array.from({ length: 9 }, () => lamp(somewhere(18)));
  lights.push(spot(at(1, 9, 1)), sun(3).rotateOnAxis(randomDirection(random), 1.4), sun(2).rotateX(1.3));
  const scene = sceneOf(box(at(0, -0.1, 0), [40, 0.2, 40]), ...meshes, ...lights);
  const changes = [
    () => any(meshes).translateX(random(-3, 3)),
    () => any(meshes).removeFromParent(),
    () => meshes.push(scene.add(wall()).children.at(-1)),
    () => any(meshes).layers.set(any([0, 1])),
    () => Object.assign(any(meshes.filter(isSheet)).material, { transparent: true, opacity: GLASS_OPACITY }),
    () => any(lights).translateX(random(-3, 3)),
    () => any(lights).shadow.camera.layers.set(1),
    () => Object.assign(any(lights).shadow, { intensity: 0.5 }),
  ];
  return { scene, meshes, lights, any, change: () => any(changes)() };
}

/** Tries every triangle of every mesh. White glass passes what its opacity leaves, at each face. */
function bruteForce(scene, allLights) {
  const meshes = scene.children.filter(({ isMesh }) => isMesh).map((mesh) => [mesh, worldTriangles(mesh)]);
  return (point, ignore, lights = allLights) =>
    lights.reduce((lux, light) => {
      const toSun = light.isDirectionalLight && at(0, 0, 1e4).applyQuaternion(light.quaternion).add(point);
      let passed = 1;
      for (const [mesh, triangles] of meshes) {
        if (mesh === ignore || !mesh.layers.test(light.shadow.camera.layers)) continue;
        passed *= (1 - mesh.material.opacity) ** hitDistances(triangles, point, toSun || light.position).length;
      }
      return lux + referenceLuxFrom(light, [], point) * (1 - light.shadow.intensity * (1 - passed));
    }, 0);
}

/** In four cells, and often on their faces. */
const nearOrigin = (random, i) => at(i % 9 ? random(-4, 4) : 0, i % 5 ? random(0, 2) : 0, random(-4, 4));

test.each(seeds(12))('cells that are read often agree with brute force while the scene changes (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const { scene, meshes, lights, any, change } = maze(random);
  const meter = new LightMeter(scene);
  for (let round = 0; round < 5; round++) {
    const expected = bruteForce(scene, lights);
    for (let i = 0; i < 80; i++) meter.lux(nearOrigin(random, i));
    for (let i = 0; i < 24; i++) {
      const [point, ignore] = [nearOrigin(random, i), i % 2 ? any(meshes) : undefined];
      expect(meter.lux(point, undefined, { ignore })).toBeCloseTo(expected(point, ignore), 6);
    }
    for (let i = 0; i < 3; i++) change();
    for (let tick = 0; tick < (round === 3 ? 45 : 1); tick++) meter.update();
  }
});

/** A maze with cut-outs, coloured glass, a panel and ambient light too. */
function motley(random) {
  const { scene, meshes, any } = maze(random);
  Object.assign(meshes[1].material, { alphaTest: 0.5, map: netting(9) });
  for (const { material } of meshes.slice(2, 6))
    Object.assign(material, { transparent: true, opacity: random(0.1, 0.9) }).color.setHSL(random(), 1, 0.5);
  scene.add(panel(at(2, 5, 0), { nits: 100 }), new AmbientLight(0xffffff, 0.3));
  return { scene, ignoreAny: () => ({ ignore: random() < 0.3 ? any(meshes) : undefined }) };
}

test.each(seeds(4))('a reading is the same to the last bit, whatever was read before (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const { scene, ignoreAny } = motley(random);
  const busy = new LightMeter(scene);
  for (let i = 0; i < 300; i++) busy.lux(nearOrigin(random, i), undefined, ignoreAny());
  for (let i = 0; i < 12; i++) {
    const [point, query] = [nearOrigin(random, i), ignoreAny()];
    expect(busy.lux(point, undefined, query)).toBe(new LightMeter(scene).lux(point, undefined, query));
  }
});

test.each(seeds(8))('isAtLeast agrees with the reading, to the last bit (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const { scene, ignoreAny } = motley(random);
  const meter = new LightMeter(scene);
  scene.add(lamp(at(0, 3, 0)));
  meter.update();
  for (let i = 0; i < 60; i++) {
    const [point, query] = [nearOrigin(random, i), ignoreAny()];
    const lux = meter.lux(point, undefined, query);
    const levels = [0, lux / 2, lux, lux * (1 + Number.EPSILON), lux * 1.1, lux * 9];
    expect(levels.map((level) => meter.isAtLeast(point, level, query))).toEqual(levels.map((level) => lux >= level));
  }
});

const ringOfLamps = (count) => Array.from({ length: count }, (_, i) => lamp(at(30 * Math.cos(i), 3, 30 * Math.sin(i))));

test('isAtLeast casts no ray that cannot change its answer', () => {
  const scene = sceneOf(...ringOfLamps(40), lamp(), box(at(9, 1, 0)));
  const [reading, bright, dark] = [
    (meter) => meter.lux(ORIGIN),
    (meter) => meter.isAtLeast(ORIGIN, 20),
    (meter) => meter.isAtLeast(ORIGIN, 40),
  ].map((ask) => effortOf(() => ask(new LightMeter(scene))));
  expect(bright).toBeLessThan(reading / 30);
  expect(dark).toBe(0);
});

test.each(['apart', 'merged'])('lamps behind walls that are %s soon cost no ray', (kind) => {
  const walls = [box(at(20, 0, 0), [0.3, 30, 90]), ...seeds(30).map((i) => box(at(-9, i, 0)))];
  const lamps = seeds(20).map((i) => lamp(at(25, 1 + i / 9, i - 10)));
  const meter = new LightMeter(sceneOf(...lamps, ...(kind === 'apart' ? walls : [mergedCopy(walls)])));
  const efforts = seeds(14).map((i) => effortOf(() => meter.lux(at(i / 4, 1, 1))));
  expect(efforts[0]).toBeGreaterThan(0);
  expect(efforts.at(-1)).toBe(0);
});

test('more places than the meter can remember cost little more than remembering none', () => {
  const crates = seeds(30).map((i) => box(at(3 * i - 45, 30, 0), [2, 1, 30]));
  const meter = new LightMeter(sceneOf(lamp(at(0, 60, 0)), ...crates));
  const places = Array.from({ length: 3000 }, (_, i) => at(4 * (i % 60) - 118, 1, 4 * Math.floor(i / 60) - 98));
  const [first, ...later] = seeds(8).map(() => effortOf(() => places.map((place) => meter.lux(place))));
  expect(later.at(-1)).toBeLessThan(0.7 * first);
});

test.each(seeds(8))('shares agree with brute force, at an effort that no other query changes (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const { scene, meshes, lights, any, change } = maze(random);
  const [quiet, busy] = [new LightMeter(scene), new LightMeter(scene)];
  for (let round = 0; round < 4; round++) {
    const [points, ignore] = [seeds(round * 2 + 1).map((i) => nearOrigin(random, i).multiplyScalar(0.4)), any(meshes)];
    const expected = bruteForce(scene, lights);
    for (const light of lights) {
      const [wanted, efforts] = [points.map((point) => expected(point, ignore, [light]) / light.intensity), []];
      for (const { shares, lights } of [quiet, busy]) {
        const trace = () => {
          shares.begin(lights.emitterOf(light), ignore);
          shares.narrowTo(new Box3().setFromPoints(points));
          for (const [i, point] of points.entries()) {
            shares.position.copy(point);
            shares.trace();
            expect(shares.share[1]).toBeCloseTo(wanted[i], 9);
          }
        };
        efforts.push(effortOf(trace));
      }
      expect(efforts[1]).toBe(efforts[0]);
      for (const point of points) busy.lux(point);
    }
    for (let i = 0; i < 4; i++) change();
    for (const meter of [quiet, busy]) meter.update();
  }
});

test.each([
  ['one large mesh', (meshes) => [mergedCopy(meshes).rotateY(0.4)]],
  ['too many meshes to list', (meshes) => meshes],
])('readings among %s agree with searching the whole tree', (_, arrange) => {
  const random = seededRandom(1);
  const shape = new SphereGeometry(0.3, 8, 6);
  const somewhere = () => at(random(-7, 7), random(1, 4), random(-7, 7));
  const balls = arrange(seeds(400).map(() => placed(new Mesh(shape, new MeshStandardMaterial()), somewhere())));
  const lights = [lamp(at(9, 5, 9)), lamp(at(-2, 6, 0)), sun(2).rotateX(1)];
  const meter = new LightMeter(sceneOf(...balls, ...lights));
  for (let i = 0; i < 1500; i++) {
    const [point, ignore] = [nearOrigin(random, i), balls.slice(1, 1 + (i % 3) * 60)];
    // One light's part is read without the grid.
    const expected = lights.reduce((lux, light) => lux + meter.sampler.luxFrom(light, point, ignore), 0);
    expect(meter.lux(point, undefined, { ignore })).toBeCloseTo(expected, 9);
  }
});

test('the wall that has hidden a lamp is tried first in cells that are new', () => {
  const posts = seeds(60).map((i) => box(at(-i, 9, 0), [0.5, 20, 400]));
  for (const post of posts) post.layers.set(1);
  const meter = new LightMeter(sceneOf(lamp(at(3, 1, 0)), ...posts, box(at(2, 0, 0), [0.3, 9, 9])));
  const [first, second] = [0, 9].map((z) => effortOf(() => expect(meter.lux(at(-70, 1, z))).toBe(0)));
  expect(second).toBeLessThan(first / 10);
});
