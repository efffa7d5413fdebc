import { AmbientLight, PerspectiveCamera, Raycaster, Triangle } from 'three';
import { expect, test, vi } from 'vitest';
import { freshWatcher, LightMeter, Picker, watcherRules } from '../../src/index.ts';
import { WatcherHelper } from '../../src/render/index.ts';
import { isSolid } from '../../src/scene/solid.ts';
import { at, box, sceneOf } from '../support/scenes.js';

const rules = watcherRules({ rangeMetres: 10, halfAngleDegrees: 45 });
const GUARD = { watcher: freshWatcher(), view: { eye: at(0, 1.6, 0), forward: at(0, 0, 1) }, rules };
const floor = () => box(at(0, -0.1, 0), [40, 0.2, 40]);

function drawn(objects, guard = GUARD) {
  const scene = sceneOf(new AmbientLight(), ...objects);
  const helper = new WatcherHelper(new LightMeter(scene));
  scene.add(helper);
  helper.update([guard]);
  return { scene, helper, fill: helper.children[0] };
}

function trianglesOf({ geometry: { attributes, drawRange } }) {
  return Array.from({ length: drawRange.count / 3 }, (_, i) =>
    new Triangle().setFromAttributeAndIndices(attributes.position, 3 * i, 3 * i + 1, 3 * i + 2),
  );
}
/** A standing body's layer and a crouching one's lie on each other. */
const areaOf = (fill) => trianglesOf(fill).reduce((sum, triangle) => sum + triangle.getArea(), 0) / 2;
const layersAt = (fill, x, z) =>
  trianglesOf(fill).filter((triangle) => triangle.getArea() > 0 && triangle.containsPoint(at(x, 0, z))).length;

test('a cone is a sector, and a wall cuts it to a triangle', () => {
  expect(areaOf(drawn([floor()]).fill) / (25 * Math.PI)).toBeCloseTo(1, 1);
  expect(areaOf(drawn([]).fill) / (25 * Math.PI)).toBeCloseTo(1, 1);
  expect(areaOf(drawn([floor(), box(at(0, 2, 5.1), [40, 4, 0.2])]).fill) / 25).toBeCloseTo(1, 1);
});

test('it is fainter behind low cover, and ends at a drop', () => {
  const { fill } = drawn([box(at(0, -0.1, 0), [40, 0.2, 16]), box(at(0, 0.6, 3), [1, 1.2, 0.4])]);
  expect(
    [
      [0.03, 2.2],
      [0.03, 4.1],
      [2, 4.1],
      [0.03, 8.2],
    ].map(([x, z]) => layersAt(fill, x, z)),
  ).toEqual([2, 1, 2, 0]);
});

test('it lies on a platform and on the floor around it, and nowhere between', () => {
  const guard = { ...GUARD, rules: watcherRules({ rangeMetres: 20 }) };
  const { fill } = drawn([box(at(0, -0.1, 0), [60, 0.2, 60]), box(at(0, 0.35, 8), [4, 0.7, 4])], guard);
  const triangles = trianglesOf(fill);
  expect(triangles.filter(({ a, b, c }) => Math.abs(a.y - b.y) + Math.abs(a.y - c.y) > 1e-4)).toEqual([]);
  const onTop = triangles.filter(({ a }) => a.y > 0.7).reduce((sum, triangle) => sum + triangle.getArea(), 0) / 2;
  expect(onTop / 16).toBeCloseTo(1, 1);
});

test('a camera that looks down from a wall has a patch of the floor', () => {
  const view = { eye: at(0, 5, 0), forward: at(0, -1, 1) };
  const { fill } = drawn([floor()], { ...GUARD, view, rules: watcherRules({ rangeMetres: 12, halfAngleDegrees: 15 }) });
  expect([1, 4.1, 9].map((z) => layersAt(fill, 0.03, z))).toEqual([0, 2, 0]);
});

test('it takes the colour of its level', () => {
  const { fill, helper } = drawn([floor()], {
    ...GUARD,
    watcher: { ...GUARD.watcher, awareness: 1, level: 'alerted' },
  });
  expect([...fill.geometry.attributes.color.array.subarray(0, 3)]).toEqual(
    helper.colors.alerted.toArray().map(Math.fround),
  );
});

test('it is no blocker, floor or pick target, and frees its memory', () => {
  const ground = floor();
  const { scene, helper, fill } = drawn([ground]);
  scene.traverse((object) => Object.assign(object, { castShadow: true }));
  helper.meter.update();
  const camera = new PerspectiveCamera()
    .translateY(9)
    .translateZ(3)
    .rotateX(-Math.PI / 2);
  const canvas = { getBoundingClientRect: () => ({ left: 0, top: 0, width: 100, height: 100 }) };
  expect(new Picker(scene, camera, canvas).pick(50, 50).object).toBe(ground);
  expect(new Raycaster(at(0, 9, 0.5), at(0, -1, 0)).intersectObject(helper)).toEqual([]);
  expect([isSolid(fill), helper.meter.sphereCast(at(0, 9, 3), at(0, -1, 3), 0.1).object]).toEqual([false, ground]);
  const freed = vi.fn();
  for (const { geometry, material } of helper.children)
    for (const each of [geometry, material]) each.addEventListener('dispose', freed);
  helper.dispose();
  expect(freed).toHaveBeenCalledTimes(4);
});

test('cones take turns within the budget, and none is left behind', () => {
  const { helper, fill } = drawn([floor()]);
  helper.raysPerUpdate = 1;
  helper.update([GUARD, GUARD, GUARD]);
  const turned = Array(3).fill({ ...GUARD, view: { ...GUARD.view, forward: at(0, 0, -1) } });
  const layersBehind = [1, 2, 3].map(() => {
    helper.update(turned);
    return layersAt(fill, 0.03, -4.1);
  });
  expect(layersBehind).toEqual([2, 4, 6]);
});
