import {
  Box3,
  BoxGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  Ray,
  SkinnedMesh,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { PosedMesh } from '../../src/scene/posed-mesh.ts';
import { netting } from '../browser/in-page/features/props.js';
import { figureOf, morphing, tube } from '../support/figures.js';
import { at, box, lamp, ORIGIN, panel, placed, randomDirection, sceneOf, seeds, sun } from '../support/scenes.js';

const meterOf = (...objects) => new LightMeter(sceneOf(...objects));
const shift = (x, y, z) => new Matrix4().makeTranslation(x, y, z);

/** By three's own posing, and its own test of each triangle. */
function referenceOf(mesh) {
  const { index, attributes } = mesh.geometry;
  const vertices = Array.from({ length: attributes.position.count }, (_, i) =>
    mesh.getVertexPosition(i, new Vector3()).applyMatrix4(mesh.matrixWorld),
  );
  const own = new Box3().setFromPoints(vertices).expandByScalar(0.3);
  const isBlocked = (from, to) => {
    const [ray, point] = [new Ray(from, to.clone().sub(from).normalize()), new Vector3()];
    for (let i = 0; i < index.count && !own.containsPoint(from) && !own.containsPoint(to); i += 3) {
      const [a, b, c] = [i, i + 1, i + 2].map((corner) => vertices[index.getX(corner)]);
      if (ray.intersectTriangle(a, b, c, false, point) && point.distanceTo(from) < to.distanceTo(from)) return true;
    }
    return false;
  };
  return { centre: own.getCenter(new Vector3()), isBlocked };
}

test.each(seeds(6))('a figure blocks just as three poses it, but for its own box (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const { root, bones, meshes } = figureOf(at(random(-50, 50), 0, 3), [tube(0, 1.8, { boneCount: 5 })], 5);
  const [mesh] = meshes;
  if (seed % 2) morphing(mesh, 0, new Matrix4().makeShear(0.3, 0, 0.4, 0, 0, 0.2));
  if (seed === 3) mesh.geometry.morphTargetsRelative = true;
  if (seed > 4) Object.assign(mesh, { bindMode: 'detached' }).bind(mesh.skeleton, shift(0.2, 0, 0.1));
  const meter = meterOf(root);
  let blockedCount = 0;
  for (let pose = 0; pose < 4; pose++) {
    for (const bone of bones) bone.rotateOnAxis(randomDirection(random), random(0, 0.6));
    root.rotateY(1).scale.setScalar(random(0.7, 1.3));
    mesh.morphTargetInfluences?.fill(random(-0.3, 0.8));
    meter.update();
    const { centre, isBlocked } = referenceOf(mesh);
    // Readings keep to the last update.
    bones[0].translateX(0.5).updateMatrixWorld();
    for (let i = 0; i < 120; i++) {
      const from = randomDirection(random).multiplyScalar(random(0.5, 3)).add(centre);
      const to = randomDirection(random).multiplyScalar(0.4).add(centre).sub(from).setLength(8).add(from);
      expect(meter.blocked(from, to)).toBe(isBlocked(from, to));
      blockedCount += isBlocked(from, to);
    }
  }
  expect(blockedCount).toBeGreaterThan(30);
});

describe('nobody stands in their own shadow', () => {
  const lights = () => [lamp(at(4, 3, 0)), panel(at(0, 4, 0)), sun(5)];
  const openLux = (floorPoint) => meterOf(...lights()).safetyLux(floorPoint);

  test('though a bystander does', () => {
    const meter = meterOf(lamp(at(4, 3, 0)), figureOf(ORIGIN).root);
    expect([-0.54, -0.56, -1.5].map((x) => meter.safetyLux(at(x, 0, 0)) > 0)).toEqual([true, false, false]);
    const eye = at(3, 1, 0);
    expect([-0.54, -0.56].map((x) => meter.blocked(eye, at(x, 1, 0)))).toEqual([false, true]);
  });

  test('nor in that of their other meshes, their hat or their gun', () => {
    const { root, bones, meshes } = figureOf(ORIGIN, [tube(0, 0.9), tube(0.9, 1.8)]);
    bones[1].add(new Group().add(box(at(0, 1, 0), [0.8, 0.05, 0.8])));
    meshes[1].add(box(at(1, 1, 0), [0.5, 0.5, 0.5]));
    const meter = meterOf(...lights(), root);
    expect(meter.safetyLux(ORIGIN)).toBe(openLux(ORIGIN));
    expect(meter.blocked(at(0.35, -1, 0.35), at(0.35, 5, 0.35))).toBe(true);

    // Dropped, the hat is a thing like any other.
    meter.scene.attach(bones[1].children[0]);
    meter.update();
    expect(meter.read(at(0, 0.25, 0)).lights.map(({ light }) => light.type)).toEqual(['PointLight']);
  });

  test.each([0.5, 0])('nor a figure of several morphing meshes, at weight %f', (weight) => {
    const parts = [box(at(0, 0.5, 0), [0.5, 1, 0.3]), box(at(0, 1.4, 0), [0.6, 0.8, 0.4])];
    const meter = meterOf(...lights(), new Group().add(...parts.map((part) => morphing(part, weight))));
    expect(meter.safetyLux(ORIGIN)).toBe(openLux(ORIGIN));
  });

  test('but a crowd on one skeleton shades its own members', () => {
    const { root, meshes } = figureOf(ORIGIN);
    const twin = placed(new SkinnedMesh(meshes[0].geometry, meshes[0].material), at(1.5, 0, 0));
    twin.bind(meshes[0].skeleton, new Matrix4());
    twin.bindMode = meshes[0].bindMode = 'detached';
    const meter = meterOf(lamp(at(4, 1, 0)), root, twin);
    expect([0, 1.5].map((x) => meter.safetyLux(at(x, 0, 0)) > 0)).toEqual([false, true]);
  });
});

test.each([
  ['a shelf whose shape key is unused', () => morphing(box(at(0, 0.4, 0), [1, 0.1, 2]), 0)],
  ['a morphing hatch', () => morphing(box(at(0, 0.4, 0), [1, 0.1, 2]), 1)],
  ['a morphing hall', () => morphing(box(at(0, 1, 0), [6, 3, 6]), 1)],
])('%s is no figure, and shades even what is near', (_, build) => {
  const meter = meterOf(sun(5), build());
  expect([meter.safetyLux(ORIGIN), meter.blocked(at(0, 0.25, 0), at(0, 9, 0))]).toEqual([0, true]);
});

test.each([0, 0.01])(
  'a door with a handle and a shape key at %f shades what is near, however it is turned',
  (weight) => {
    const geometry = mergeGeometries([new BoxGeometry(0.9, 2, 0.05), new BoxGeometry(0.1, 0.05, 0.25)]).rotateY(0.6);
    const door = morphing(box(at(0, 1, 0), [1, 1, 1], { geometry }), weight);
    expect(meterOf(lamp(at(0, 1, -2)), door).safetyLux(at(0.1, 0, 0.25))).toBe(0);
  },
);

test('each instance morphs by its own weights', () => {
  const model = morphing(box(ORIGIN), 0, shift(0, 0, 2));
  const crates = placed(new InstancedMesh(model.geometry, model.material, 2), at(0, 2, 0));
  crates.setMatrixAt(1, shift(3, 0, 0));
  const meter = meterOf(sun(1), crates);
  const shadesAfter = (...weights) => {
    for (const [i, weight] of weights.entries()) crates.setMorphAt(i, { morphTargetInfluences: [weight] });
    crates.morphTexture.needsUpdate = true;
    meter.update();
    return [at(0, 0, 0), at(0, 0, 2), at(3, 0, 0), at(3, 0, 2)].map((point) => meter.lux(point));
  };
  expect(shadesAfter(0, 1)).toEqual([0, 1, 1, 0]);
  expect(shadesAfter(1, 0)).toEqual([1, 0, 0, 1]);
});

test('a posed mesh shades a rect light, and passes light through its holes, as a rigid one of its shape does', () => {
  for (const look of [{}, { alphaTest: 0.5, map: netting(9) }]) {
    const { root, bones, meshes } = figureOf(at(0, 1, 0));
    const [mesh] = meshes;
    mesh.material = new MeshStandardMaterial(look);
    bones[1].rotateZ(1);
    const posed = meterOf(panel(at(0, 5, 0)), root);
    const twin = placed(new Mesh(mesh.geometry.clone(), mesh.material), root.position);
    const { position } = twin.geometry.attributes;
    for (let i = 0; i < position.count; i++) position.setXYZ(i, ...mesh.getVertexPosition(i, new Vector3()));
    const rigid = meterOf(panel(at(0, 5, 0)), twin);
    for (let x = -2; x < 1; x += 0.37) expect(posed.lux(at(x, 0, 0.1))).toBeCloseTo(rigid.lux(at(x, 0, 0.1)), 3);
  }
});

test('a hidden figure blocks only if it counts while hidden', () => {
  const { root, meshes } = figureOf(at(0, 1, 0));
  meshes[0].material = new MeshStandardMaterial({ visible: false });
  expect(meterOf(sun(1), root).lux(ORIGIN)).toBe(1);
  Object.assign(meshes[0], { visible: false, userData: { gloam: { countsWhileHidden: true } } });
  expect(meterOf(sun(1), root).lux(ORIGIN)).toBe(0);
});

test('only the vertices near a ray are posed', () => {
  const { root, bones, meshes } = figureOf(ORIGIN, [tube(0, 1.8, { detail: 60 })]);
  const meter = meterOf(sun(1), root);
  const place = vi.spyOn(PosedMesh.prototype, 'place');
  bones[1].rotateX(0.2);
  meter.update();
  expect([meter.lux(at(3, 0, 0)), place.mock.calls.length]).toEqual([1, 0]);
  expect(meter.blocked(at(-2, 0.5, 0), at(2, 0.5, 0))).toBe(true);
  expect(place.mock.calls.length).toBeLessThan(meshes[0].geometry.attributes.position.count / 5);
  place.mockRestore();
});
