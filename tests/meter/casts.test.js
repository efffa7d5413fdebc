import {
  BoxGeometry,
  DataTexture,
  DoubleSide,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  PlaneGeometry,
  Raycaster,
  SphereGeometry,
  Triangle,
} from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { figureOf, morphing } from '../support/figures.js';
import { at, box, placed, randomDirection, sceneOf, seeds } from '../support/scenes.js';

const pane = (x, look) => box(at(x, 1, 0), [0.02, 4, 4], { material: new MeshPhysicalMaterial(look) });
const [FROM, TO] = [at(0, 1, 0), at(10, 1, 0)];

function clutter(random) {
  const anywhere = () => at(random(-4, 4), random(-4, 4), random(-4, 4));
  const material = new MeshPhysicalMaterial({ side: DoubleSide });
  const meshes = Array.from({ length: 8 }, (_, i) => {
    const mesh = placed(new Mesh(i % 2 ? new BoxGeometry() : new SphereGeometry(0.6, 5, 4), material), anywhere());
    mesh.scale.set(random(0.3, 4), random(0.3, 4), -random(0.3, 4));
    return mesh.rotateOnAxis(randomDirection(random), random(0, 3));
  });
  const crates = placed(new InstancedMesh(new BoxGeometry(), material, 6), at(0, 0, 0));
  for (let i = 0; i < 6; i++) crates.setMatrixAt(i, new Matrix4().makeRotationY(i).setPosition(anywhere()));
  const scene = sceneOf(...meshes, crates);
  return { scene, meter: new LightMeter(scene), anywhere };
}

function trianglesOf(scene) {
  return scene.children.flatMap((mesh) =>
    Array.from({ length: mesh.isInstancedMesh ? mesh.count : 1 }, (_, instance) => {
      const matrix = mesh.isInstancedMesh
        ? new Matrix4().fromArray(mesh.instanceMatrix.array, instance * 16)
        : mesh.matrix;
      const { position } = mesh.geometry.toNonIndexed().applyMatrix4(matrix).attributes;
      return Array.from({ length: position.count / 3 }, (_, i) =>
        new Triangle().setFromAttributeAndIndices(position, 3 * i, 3 * i + 1, 3 * i + 2),
      );
    }).flat(),
  );
}

test.each(seeds(5))("raycast agrees with three's Raycaster (seed %i)", (seed) => {
  const { scene, meter, anywhere } = clutter(seededRandom(seed));
  let hits = 0;
  for (let i = 0; i < 100; i++) {
    const [from, to] = [anywhere(), anywhere()];
    const direction = to.clone().sub(from).normalize();
    const [expected] = new Raycaster(from, direction, 0, from.distanceTo(to)).intersectObject(scene);
    const hit = meter.raycast(from, to);
    expect([hit?.object.id, hit?.instanceId]).toEqual([expected?.object.id, expected?.instanceId]);
    if (!hit) continue;
    hits++;
    expect(hit.distance).toBeCloseTo(expected.distance, 4);
    expect(hit.point.distanceTo(expected.point)).toBeLessThan(1e-4);
    expect(hit.normal.dot(direction)).toBeLessThan(0);
    if (hit.instanceId !== undefined) continue;
    const normal = expected.face.normal.transformDirection(hit.object.matrixWorld.clone().invert().transpose());
    expect(Math.abs(hit.normal.dot(normal))).toBeCloseTo(1, 5);
  }
  expect(hits).toBeGreaterThan(10);
});

test.each(seeds(4))('sphereCast agrees with creeping up on every triangle (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const { scene, meter, anywhere } = clutter(random);
  const [triangles, closest] = [trianglesOf(scene), at(0, 0, 0)];
  const clearance = (point) =>
    Math.min(...triangles.map((each) => each.closestPointToPoint(point, closest).distanceTo(point)));
  let hits = 0;
  for (let i = 0; i < 30; i++) {
    const [from, to, radius] = [anywhere(), anywhere(), random(0.02, 0.6)];
    if (clearance(from) <= radius) continue;
    const length = from.distanceTo(to);
    const centreAt = (metres) => from.clone().lerp(to, metres / length);
    let metres = 0;
    for (let gap = 1; gap > 1e-6 && metres < length; metres += gap) gap = clearance(centreAt(metres)) - radius;
    const hit = meter.sphereCast(from, to, radius);
    expect(hit?.distance ?? length).toBeCloseTo(Math.min(metres, length), 3);
    if (!hit) continue;
    hits++;
    expect(hit.point.addScaledVector(hit.normal, radius).distanceTo(centreAt(hit.distance))).toBeLessThan(1e-4);
  }
  expect(hits).toBeGreaterThan(3);
});

test('a ray passes glass, and stops at the veil that takes the view past a half', () => {
  const veils = [6, 3, 4].map((x) => pane(x, { transparent: true, opacity: 0.35 }));
  const meter = new LightMeter(sceneOf(pane(2, { transmission: 1 }), ...veils, box(at(8, 1, 0))));
  expect(meter.raycast(FROM, TO).object).toBe(veils[2]);
  expect(meter.raycast(FROM, TO, { ignore: veils[1] }).object).toBe(veils[0]);
  expect(meter.raycast(FROM, TO, { ignore: veils }).distance).toBeCloseTo(7.5);
  for (let x = 0.25; x < 10; x += 0.5)
    expect(meter.raycast(FROM, at(x, 1, 0)) !== null).toBe(meter.blocked(FROM, at(x, 1, 0)));
});

test('a ray leaves the surface and the figure that it starts on, and meets another figure', () => {
  const figures = [0, 5].map((x) => figureOf(at(x, 0, 0)).root);
  const meter = new LightMeter(sceneOf(box(at(-0.5, 1, 0)), ...figures));
  expect(meter.raycast(FROM, TO).distance).toBeCloseTo(4.75, 1);
  expect(meter.raycast(FROM, at(5, 1, 0))).toBeNull();
});

test('a ball stops at glass, and passes figures, glows and what is ignored or tagged', () => {
  const [glass, crate] = [pane(8, { transmission: 1 }), box(at(6, 1, 0))];
  const bush = box(at(4, 1, 0), [1, 1, 1], { userData: { gloam: { blocksSight: false } } });
  const material = new MeshBasicMaterial({ transparent: true, opacity: 0.1, depthWrite: false });
  const glow = box(at(3, 1, 0), [1, 1, 1], { material });
  const meter = new LightMeter(sceneOf(figureOf(at(2, 0, 0)).root, glow, bush, crate, glass));
  const hit = meter.sphereCast(FROM, TO, 0.2, { ignore: crate });
  expect(hit.object).toBe(glass);
  expect(hit.distance).toBeCloseTo(7.79);
});

test('a ball that starts against a wall may go along it or away, and not into it', () => {
  const meter = new LightMeter(sceneOf(box(at(-0.6, 1, 0), [1, 20, 20])));
  expect(meter.sphereCast(FROM, TO, 0.3)).toBeNull();
  expect(meter.sphereCast(FROM, at(0, 1, 0.05), 0.1001)).toBeNull();
  expect(meter.sphereCast(FROM, at(0, 6, 1), 0.3)).toBeNull();
  expect(meter.sphereCast(FROM, at(-3, 1, 0), 0.3).distance).toBe(0);
  expect(() => meter.sphereCast(FROM, TO, { ignore: [] })).toThrow('radiusMetres must be a number');
});

test('a ray passes the holes of a cut-out, and a ball does not', () => {
  const map = new DataTexture(Uint8Array.of(255, 255, 255, 0, 255, 255, 255, 255), 2, 1);
  const material = new MeshPhysicalMaterial({ map, alphaTest: 0.5 });
  const screen = placed(new Mesh(new PlaneGeometry(4, 4), material), at(0, 0, -2));
  const meter = new LightMeter(sceneOf(screen));
  const [hole, solid] = [-1, 1].map((x) => [at(x, 0.3, 0), at(x, 0.3, -5)]);
  expect(meter.raycast(...hole)).toBeNull();
  expect(meter.raycast(...solid).distance).toBeCloseTo(2);
  expect(meter.sphereCast(...hole, 0.25).distance).toBeCloseTo(1.75);
});

test('a ball meets a morphing wall where it is now', () => {
  const wall = box(at(4, 1, 0), [0.2, 20, 20]);
  morphing(wall, 1, new Matrix4().makeTranslation(2, 0, 0));
  expect(new LightMeter(sceneOf(wall)).sphereCast(FROM, TO, 0.3).distance).toBeCloseTo(5.6);
});
