import { Mesh, MeshStandardMaterial, PlaneGeometry, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { PaintedMaterial, PaintStroke, paintWeights } from '../../src/index.ts';
import { at, ORIGIN, seeds } from '../support/scenes.js';

const ground = (invert = false, cells = 20) =>
  new Mesh(
    new PlaneGeometry(10, 10, cells, cells).rotateX(-Math.PI / 2),
    new PaintedMaterial({ layers: [new MeshStandardMaterial()], invert }),
  );
const MIDDLE = 220;

function weightsOf({ geometry, material }, vertex) {
  const { color } = geometry.attributes;
  return color
    ? paintWeights(color.getX(vertex), color.getY(vertex), color.getZ(vertex), material.invert)
    : [1, 0, 0, 0];
}

function dab(mesh, brush, point = ORIGIN) {
  const stroke = new PaintStroke(mesh, brush);
  stroke.to(point);
  return stroke;
}

test.each(seeds(12))(
  'strokes move each weight toward their layer by the falloff, as trying every vertex does (seed %d)',
  (seed) => {
    const random = seededRandom(seed);
    const mesh = ground(seed % 2 === 0);
    mesh.rotateY(random(0, 6)).translateX(random(-1, 1)).scale.set(random(0.5, 2), 1, -random(0.5, 2));
    mesh.updateMatrixWorld();
    const { position } = mesh.geometry.attributes;
    const expected = Array.from({ length: position.count }, () => [1, 0, 0, 0]);
    for (let i = 0; i < 5; i++) {
      const brush = {
        layer: Math.floor(random(0, 4)),
        radiusMetres: random(0.5, 3),
        strength: random(0.2, 1),
        falloff: random(0.1, 1),
      };
      const [from, to] = [0, 1].map(() => at(random(-4, 4), 0, random(-4, 4)));
      dab(mesh, brush, from).to(to);
      for (const [vertex, weights] of expected.entries()) {
        const offset = new Vector3().fromBufferAttribute(position, vertex).applyMatrix4(mesh.matrixWorld).sub(from);
        const way = to.clone().sub(from);
        const reach =
          offset.distanceTo(way.multiplyScalar(Math.min(1, Math.max(0, offset.dot(way) / way.lengthSq())))) /
          brush.radiusMetres;
        const t = Math.min(1, Math.max(0, (1 - reach) / brush.falloff));
        const amount = brush.strength * t * t * (3 - 2 * t);
        expected[vertex] = weights.map((weight, layer) => weight + (Number(layer === brush.layer) - weight) * amount);
      }
    }
    const errors = expected.flatMap((weights, vertex) =>
      weights.map((weight, layer) => Math.abs(weight - weightsOf(mesh, vertex)[layer])),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-5);
    expect(expected.some(([base]) => base < 0.9)).toBe(true);
  },
);

test('a stroke is the same in two events or two hundred, and going back over it adds nothing', () => {
  const [quick, slow] = [ground(), ground()];
  dab(quick, { layer: 2, strength: 0.4 }, at(-4, 0, 0)).to(at(4, 0, 0));
  const stroke = new PaintStroke(slow, { layer: 2, strength: 0.4 });
  for (let i = 0; i <= 200; i++) stroke.to(at(4 - Math.abs(i - 100) * 0.08, 0, 0));
  expect([...slow.geometry.attributes.color.array]).toEqual(
    [...quick.geometry.attributes.color.array].map((part) => expect.closeTo(part, 6)),
  );
  expect(weightsOf(slow, MIDDLE)[2]).toBeCloseTo(0.4, 6);
});

test('a lifted brush leaves a gap', () => {
  const mesh = ground();
  const stroke = dab(mesh, { layer: 1 }, at(-4, 0, 0));
  stroke.lift();
  stroke.to(at(4, 0, 0));
  expect([MIDDLE - 8, MIDDLE, MIDDLE + 8].map((vertex) => weightsOf(mesh, vertex)[1])).toEqual([1, 0, 1]);
});

test('erasing a layer shows what it covered, and erasing with the base takes all paint away', () => {
  const mesh = ground();
  new PaintStroke(mesh, { layer: 1 }).fill();
  dab(mesh, { layer: 3 });
  expect([weightsOf(mesh, MIDDLE), weightsOf(mesh, 0)]).toEqual([
    [0, 0, 0, 1],
    [0, 1, 0, 0],
  ]);
  dab(mesh, { layer: 3, erase: true });
  expect(weightsOf(mesh, MIDDLE)).toEqual([0, 1, 0, 0]);
  dab(mesh, { layer: 0, erase: true });
  expect(weightsOf(mesh, MIDDLE)).toEqual([1, 0, 0, 0]);
});

test('undo leaves a mesh as it was, even with no colours, and redo paints it again', () => {
  const mesh = ground();
  const strokes = [dab(mesh, { layer: 1, radiusMetres: 3 }), dab(mesh, { layer: 2, strength: 0.5 })];
  const painted = [...mesh.geometry.attributes.color.array];
  strokes[1].undo();
  expect(weightsOf(mesh, MIDDLE)).toEqual([0, 1, 0, 0]);
  strokes[0].undo();
  expect(mesh.geometry.hasAttribute('color')).toBe(false);
  for (const stroke of strokes) stroke.redo();
  expect([...mesh.geometry.attributes.color.array]).toEqual(painted);
});

test('on 250,000 vertices, a dab reads and sends to the GPU little more than those under it', () => {
  const mesh = ground(false, 499);
  dab(mesh, { layer: 1 }, at(4, 0, 4));
  const { position, color } = mesh.geometry.attributes;
  color.clearUpdateRanges();
  let reads = 0;
  const getX = position.getX.bind(position);
  position.getX = (vertex) => ++reads && getX(vertex);
  const { vertexCount } = dab(mesh, { layer: 2, radiusMetres: 0.4 });
  expect(vertexCount / (Math.PI * (0.4 * 49.9) ** 2)).toBeCloseTo(1, 1);
  expect(reads).toBeLessThan(3 * vertexCount);
  expect(color.updateRanges.reduce((sum, { count }) => sum + count / 3, 0)).toBe(vertexCount);
});

test.each([
  [{ layer: 4 }, /layer must be 0, 1, 2 or 3/],
  [{ layer: 1, size: 2 }, /"size" is not an option/],
  [{ layer: 1, radiusMetres: 0 }, /radiusMetres must be more than 0/],
  [{ layer: 1, strength: 50 }, /strength must be from 0 to 1/],
])('a bad brush is refused (%j)', (brush, message) => {
  expect(() => new PaintStroke(ground(), brush)).toThrow(message);
});
