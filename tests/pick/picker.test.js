import {
  BackSide,
  Bone,
  BufferAttribute,
  DataTexture,
  DoubleSide,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  PerspectiveCamera,
  Plane,
  PlaneGeometry,
  Raycaster,
  Skeleton,
  SkinnedMesh,
  SphereGeometry,
  Sprite,
} from 'three';
import { ClippingGroup } from 'three/webgpu';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter, Picker, paintWeights } from '../../src/index.ts';
import { at, box, lamp, ORIGIN, placed, randomDirection, sceneOf, seeds, UP } from '../support/scenes.js';

const canvasAt = (left, top, width, height) => ({ getBoundingClientRect: () => ({ left, top, width, height }) });
const CANVAS = canvasAt(0, 0, 200, 200);
/** Faces the camera, which is at z = 10 and sees from -1 to 1. */
const card = (z, name = 'card') =>
  placed(new Mesh(new PlaneGeometry(2, 2), new MeshBasicMaterial()), at(0, 0, z), { name });
const pickerOf = (objects, options) =>
  new Picker(
    sceneOf(card(-5, 'wall'), ...objects),
    new OrthographicCamera(-1, 1, 1, -1, 1, 20).translateZ(10),
    CANVAS,
    options,
  );
const nameAt = (picker, x = 120, y = 90) => picker.pick(x, y)?.object.name;

test('a 600 × 400 canvas at (200, 100), halved by CSS, clicked at (275, 150)', () => {
  expect(
    new Picker(sceneOf(), new PerspectiveCamera(), canvasAt(200, 100, 300, 200)).deviceCoordinates(275, 150).toArray(),
  ).toEqual([-0.5, 0.5]);
});

test.each(seeds(40))('a point projected to the screen is picked back within a millimetre (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const centre = randomDirection(random).multiplyScalar(seed % 5 === 0 ? 9000 : 9);
  const camera =
    seed % 2
      ? new PerspectiveCamera(random(30, 100), random(0.5, 2), 0.1, 500)
      : new OrthographicCamera(-random(3, 6), 4, 4, -random(3, 6), -1, 100);
  camera.zoom = random(0.7, 1.2);
  camera.setViewOffset(100, 100, random(0, 10), random(0, 10), 90, 90);
  const rig = placed(new Group(), centre)
    .rotateOnAxis(randomDirection(random), random(0, 3))
    .add(camera.translateZ(12));
  const ball = placed(new Mesh(new SphereGeometry(2, 9, 7), new MeshBasicMaterial()), centre).rotateOnAxis(
    randomDirection(random),
    1,
  );
  ball.scale.set(seed % 3 ? 1 : -1, 1.3, 0.8);
  const canvas = canvasAt(random(0, 300), random(-50, 300), random(100, 900), random(100, 900));
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const scene = sceneOf(rig, ball);
  scene.updateMatrixWorld();
  const eye = camera.getWorldPosition(at(0, 0, 0));
  const [expected] = new Raycaster(
    eye,
    centre.clone().add(randomDirection(random).multiplyScalar(0.6)).sub(eye).normalize(),
  ).intersectObject(ball);
  const { x, y } = expected.point.clone().project(camera);
  const [clientX, clientY] = [left + ((x + 1) / 2) * width, top + ((1 - y) / 2) * height];

  const picker = new Picker(scene, camera, canvas);
  const hit = picker.pick(clientX, clientY);
  expect(hit.point.distanceTo(expected.point)).toBeLessThan(0.001);
  expect(
    hit.normal.dot(expected.face.normal.clone().applyNormalMatrix(ball.normalMatrix.getNormalMatrix(ball.matrixWorld))),
  ).toBeCloseTo(1, 6);
  expect(
    picker
      .ray(clientX, clientY)
      .at(hit.distance, at(0, 0, 0))
      .distanceTo(expected.point),
  ).toBeLessThan(0.001);
});

describe('the hit is what the pixel shows, with no update call', () => {
  const holed = Object.assign(new DataTexture(new Uint8Array([0, 0, 0, 255, 0, 0, 0, 0]), 2, 1), { needsUpdate: true });
  test.each(
    Object.entries({
      hidden: (mesh) => Object.assign(mesh, { visible: false, userData: { gloam: { countsWhileHidden: true } } }),
      'of an invisible material': (mesh) =>
        Object.assign(mesh, { userData: { gloam: { countsWhileHidden: true } } }) &&
        Object.assign(mesh.material, { visible: false }),
      'on another layer': (mesh) => mesh.layers.set(2),
      moved: (mesh) => mesh.translateX(5),
      'turned away': (mesh) => mesh.rotateY(Math.PI),
      'drawn only from behind': (mesh) => Object.assign(mesh.material, { side: BackSide }),
      'nearer than the near plane': (mesh) => mesh.translateZ(9.5),
      clipped: (mesh) => Object.assign(mesh.material, { clippingPlanes: [new Plane(at(-1, 0, 0), 0)] }),
      'wholly clear': (mesh) => Object.assign(mesh.material, { transparent: true, opacity: 0 }),
      'cut out there': (mesh) => Object.assign(mesh.material, { map: holed, alphaTest: 0.5 }),
    }),
  )('a mesh that is %s is picked through', (_, change) => {
    const mesh = card(0);
    const picker = pickerOf([mesh]);
    expect(nameAt(picker)).toBe('card');
    change(mesh);
    expect(nameAt(picker)).toBe('wall');
  });

  test('what is left of a clipped or cut-out mesh, and the back of a two-sided one, is hit', () => {
    const mesh = card(0);
    Object.assign(mesh.material, { map: holed, alphaTest: 0.5, clippingPlanes: [new Plane(at(-1, 0, 0), 0)] });
    expect(nameAt(pickerOf([mesh]), 50)).toBe('card');
    const back = card(0).rotateY(Math.PI);
    back.material.side = DoubleSide;
    expect(pickerOf([back]).pick(120, 90).normal.z).toBeCloseTo(1, 9);
    const renderer = { clippingPlanes: [new Plane(at(0, 0, -1), -1)], localClippingEnabled: false };
    expect(nameAt(pickerOf([card(0)], { renderer }))).toBe('wall');
  });

  test('an instance, a posed figure and a sprite', () => {
    const cards = Object.assign(new InstancedMesh(new PlaneGeometry(), new MeshBasicMaterial(), 2), { name: 'cards' });
    for (const i of [0, 1]) cards.setMatrixAt(i, new Matrix4().setPosition(i - 0.5, 0, 0));
    expect([50, 150].map((x) => pickerOf([cards]).pick(x, 100).instanceId)).toEqual([0, 1]);

    const bone = new Bone();
    const figure = Object.assign(new SkinnedMesh(new PlaneGeometry(0.5, 0.5), new MeshBasicMaterial()), {
      name: 'figure',
    }).add(bone);
    figure.geometry.setAttribute('skinIndex', new BufferAttribute(new Uint16Array(16), 4));
    figure.geometry.setAttribute(
      'skinWeight',
      new BufferAttribute(
        new Float32Array(16).map((_, i) => Number(i % 4 === 0)),
        4,
      ),
    );
    figure.bind(new Skeleton([bone]));
    const picker = pickerOf([figure, placed(new Sprite(), at(-1, 0, 1), { name: 'sprite' })]);
    const across = () => [20, 100, 170].map((x) => nameAt(picker, x));
    expect(across()).toEqual(['sprite', 'figure', 'wall']);
    bone.translateX(0.7);
    expect(across()).toEqual(['sprite', 'wall', 'figure']);
  });
});

test('a filter picks through what it refuses, and the background and the page give null', () => {
  const picker = pickerOf([card(0)]);
  expect(picker.pick(120, 90, ({ object }) => object.name !== 'card')).toMatchObject({
    distance: expect.closeTo(15, 9),
  });
  expect([picker.pick(120, 90, () => false), picker.pick(201, 90)]).toEqual([null, null]);
  expect(() => picker.pick(undefined, 3)).toThrow(/clientX/);
});

test.each([
  [Float32Array, 0.5],
  [Uint8Array, 128],
  [Uint16Array, 32768],
])('a hit carries the four weights, from colours of any type (%#)', (Numbers, half) => {
  const mesh = card(0);
  mesh.geometry.setAttribute('color', new BufferAttribute(new Numbers(12).fill(half), 3, Numbers !== Float32Array));
  expect(pickerOf([mesh]).pick(120, 90).paint).toEqual(
    [0.125, 0.125, 0.25, 0.5].map((weight) => expect.closeTo(weight, 2)),
  );
});

test('paint is blended across a triangle, and may be inverted', () => {
  const mesh = card(0);
  mesh.geometry.setAttribute('color', new BufferAttribute(new Float32Array([0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0]), 3));
  expect(pickerOf([mesh]).pick(150, 90).paint).toEqual([0.25, 0.75, 0, 0].map((weight) => expect.closeTo(weight, 6)));
  expect([paintWeights(1, 0, 1, true), pickerOf([]).pick(150, 90).paint]).toEqual([[0, 0, 1, 0], undefined]);
});

test('a pick never changes a reading', () => {
  const roof = box(UP);
  const scene = sceneOf(lamp(), roof);
  const meter = new LightMeter(scene);
  roof.geometry.translate(5, 0, 0);
  roof.translateX(1);
  new Picker(scene, new PerspectiveCamera().translateZ(9), CANVAS).pick(100, 100);
  expect(meter.lux(ORIGIN)).toBe(0);
  meter.update();
  expect(meter.lux(ORIGIN)).toBe(25);
});

test('a ClippingGroup takes its part of what is under it out of picks, while it is enabled', () => {
  const group = Object.assign(new ClippingGroup(), { clippingPlanes: [new Plane(at(1, 0, 0), 0)] });
  const picker = pickerOf([group.add(new Group().add(card(0)))]);
  expect([nameAt(picker, 120), nameAt(picker, 80)]).toEqual(['card', 'wall']);
  group.enabled = false;
  expect(nameAt(picker, 80)).toBe('card');
});
