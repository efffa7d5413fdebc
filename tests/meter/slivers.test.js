import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { rayEffort } from '../../src/rays/effort.ts';
import { SceneIndex } from '../../src/rays/scene-index.ts';
import { hitDistances, referenceLux, referenceLuxFrom, worldTriangles } from '../support/reference.js';
import { at, lamp, panel, placed, sceneOf, seeds, slivers, sun } from '../support/scenes.js';

const LIES = [
  ['parallel', 0],
  ['fanned', 0.4],
  ['tangled', 9],
];

function heap(spread, count = 600) {
  const random = seededRandom(count);
  const mesh = slivers(random, count, spread).rotateY(0.3).translateY(2);
  mesh.scale.set(1.2, 0.8, -1);
  const scene = sceneOf(mesh);
  const index = new SceneIndex(() => true);
  index.update(scene);
  expect(index.placements.bvhs[0].slivers).toBeDefined();
  return { mesh, scene, index, somewhere: (y) => at(random(-4, 4), y, random(-4, 4)) };
}

test.each(LIES)('rays through %s slivers meet each once, as trying every triangle does', (_, spread) => {
  const { scene, index, somewhere } = heap(spread);
  const triangles = worldTriangles(scene);
  let hitCount = 0;
  for (let i = 0; i < 150; i++) {
    const [from, to] = [somewhere(i % 2 ? -9 : 1.5), somewhere(i % 2 ? 12 : 2.5)];
    if (i % 4 === 1) to.set(from.x, to.y, from.z);
    const expected = hitDistances(triangles, from, to, 0).sort((a, b) => a - b);
    const found = index.allHits(from, to).map(({ t }) => t * from.distanceTo(to));
    expect(found.sort((a, b) => a - b)).toEqual(expected.map((metres) => expect.closeTo(metres, 6)));
    expect(index.firstHit(from, to)?.distance ?? Infinity).toBeCloseTo(expected[0] ?? Infinity, 6);
    hitCount += found.length;
  }
  expect(hitCount).toBeGreaterThan(40);
  const region = new Box3().setFromCenterAndSize(somewhere(2), at(1, 1, 1));
  const inRegion = (list) => list.filter((triangle) => region.intersectsTriangle(triangle)).length;
  expect(inRegion(index.trianglesNear(region))).toBe(inRegion(triangles));
});

test.each(LIES)('%s slivers shadow as they should, solid or of glass', (_, spread) => {
  const { mesh, scene, somewhere } = heap(spread);
  const bulb = lamp(at(0, 12, 0));
  const [meter, triangles] = [new LightMeter(scene.add(bulb, sun(2))), worldTriangles(scene)];
  const points = seeds(60).map(() => somewhere(1));
  for (const point of points) expect(meter.lux(point)).toBeCloseTo(referenceLux(scene, triangles, point), 9);
  Object.assign(mesh.material, { transparent: true, opacity: 0.5 });
  meter.update();
  for (const point of points) {
    const passed = 0.5 ** hitDistances(triangles, point, bulb.position).length;
    expect(meter.sampler.luxFrom(bulb, point)).toBeCloseTo(passed * referenceLuxFrom(bulb, [], point), 9);
  }
});

test.each(LIES)(
  "a panel's shadow and a ball's path are the same with %s slivers in one mesh as in many",
  (_, spread) => {
    const { mesh, scene, somewhere } = heap(spread);
    const pieces = seeds(30).map((i) => {
      const piece = placed(mesh.clone(), mesh.position, { geometry: mesh.geometry.clone() });
      piece.geometry.setDrawRange(60 * (i - 1), 60);
      return piece;
    });
    const [one, many] = [scene, sceneOf(...pieces)].map((root) => new LightMeter(root.add(panel(at(0, 9, 0)))));
    for (const point of seeds(10).map(() => somewhere(0))) {
      expect(one.lux(point)).toBeCloseTo(many.lux(point), 9);
      const [inOne, inMany] = [one, many].map(({ blockers }) => blockers.sphereCast(point, at(0, 4, 0), 0.2)?.distance);
      expect(inOne).toBe(inMany);
    }
  },
);

test.each(LIES)('a ray through 3,000 %s slivers makes few tests', (_, spread) => {
  const { index, somewhere } = heap(spread, 3000);
  const before = rayEffort[0];
  for (const from of seeds(100).map(() => somewhere(-9))) index.allHits(from, from.clone().setY(12));
  // With one box for each triangle it is over 50.
  expect((rayEffort[0] - before) / 100).toBeLessThan(15);
});
