import { Group, PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { Picker } from '../../src/index.ts';
import { ClickToMove, WalkableGround } from '../../src/nav/index.ts';
import { at, box, ORIGIN, sceneOf, sheet } from '../support/scenes.js';

const CANVAS = { getBoundingClientRect: () => ({ left: 0, top: 0, width: 1000, height: 1000 }) };

function yard(...more) {
  const figure = new Group().add(box(at(0, 0.9, 0), [0.5, 1.8, 0.5]));
  const scene = sceneOf(sheet(ORIGIN, 10), ...more, figure);
  const camera = new PerspectiveCamera(90, 1, 0.1, 100);
  camera.position.set(0, 6, 9);
  camera.lookAt(ORIGIN);
  camera.updateMatrixWorld();
  const mover = new ClickToMove(
    new WalkableGround(scene, { ignore: figure }),
    new Picker(scene, camera, CANVAS),
    figure,
  );
  const pixelOf = (point) => {
    const { x, y } = point.clone().project(camera);
    return { clientX: 500 + 500 * x, clientY: 500 - 500 * y };
  };
  const clickOn = (point) => mover.click(pixelOf(point).clientX, pixelOf(point).clientY);
  return { scene, camera, figure, mover, pixelOf, clickOn };
}

/** Connects the mover to a stand-in element, and gives a function that sends it an event of the main button. */
function pointerOf(mover) {
  const element = Object.assign(new EventTarget(), { ownerDocument: {}, setPointerCapture() {} });
  mover.connect(element);
  const mainButton = { pointerId: 1, isPrimary: true, button: 0, buttons: 1 };
  return (type, details) => element.dispatchEvent(Object.assign(new Event(type), mainButton, details));
}

test.each([1 / 144, 1 / 30, 0.25])('the figure walks to the click at its speed, in steps of %f s', (seconds) => {
  const { figure, mover, clickOn } = yard();
  clickOn(at(4, 0, 0));
  expect(mover.marker.visible).toBe(true);
  expect(mover.marker.position.distanceTo(at(4, 0, 0))).toBeLessThan(1e-3);
  let elapsed = seconds;
  while (elapsed < 5 && !mover.update(seconds)) elapsed += seconds;
  expect(Math.abs(elapsed - 1)).toBeLessThan(seconds + 1e-3);
  expect(figure.position.distanceTo(at(4, 0, 0))).toBeLessThan(1e-3);
  expect(figure.getWorldDirection(at(0, 0, 0)).x).toBeCloseTo(1, 3);
  expect(mover.marker.visible).toBe(false);
});

test('a click just past the edge means the nearest floor, and one on the sky leaves the order standing', () => {
  const { mover, clickOn } = yard();
  const path = clickOn(at(5.6, 0, 1));
  expect(path.points.at(-1).distanceTo(at(4.7, 0, 1))).toBeLessThan(0.16);
  expect([clickOn(at(0, 8, -20)), clickOn(at(0, 0, -30))]).toEqual([null, null]);
  expect(mover.follower.path).toBe(path);
});

test.each([0, 0.04, 0.08, 0.12])('a click high on a thin wall means its near side (%f m along)', (offset) => {
  const { clickOn } = yard(box(at(0, 2, -2 + offset), [4, 4, 0.001]));
  const { points, isWhole } = clickOn(at(1, 3.8, -2 + offset));
  expect(isWhole).toBe(true);
  expect(points.at(-1).distanceTo(at(1, 0, -1.55 + offset))).toBeLessThan(0.16);
});

test('a click goes through the figure, and a moved parent changes nothing', () => {
  const { scene, figure, mover, clickOn } = yard();
  scene.add(new Group().translateX(7).rotateY(1).attach(figure));
  clickOn(at(0, 0, -1));
  mover.update(5);
  expect(figure.getWorldPosition(at(0, 0, 0)).distanceTo(at(0, 0, -1))).toBeLessThan(1e-3);
  expect(figure.getWorldDirection(at(0, 0, 0)).z).toBeCloseTo(-1, 3);
  mover.dispose();
  expect(mover.marker.parent).toBe(null);
});

test.each([
  ['held keeps walking, to the edge', null, 4.7],
  ['let go stops where it was pressed', 'pointerup', 1.5],
  ['cancelled stops where it was pressed', 'pointercancel', 1.5],
])('under a camera that follows the figure, a pointer that is %s', (_, ending, endX) => {
  const { camera, figure, mover, pixelOf } = yard();
  const send = pointerOf(mover);
  send('pointerdown', pixelOf(at(1.5, 0, 0)));
  if (ending) send(ending);
  for (let tick = 0; tick < 120; tick++) {
    mover.update(1 / 60);
    camera.position.x = figure.position.x;
  }
  expect(figure.position.distanceTo(at(endX, 0, 0))).toBeLessThan(0.16);
});

test('a held pointer steers the figure, a second finger does not, and a release that was missed ends the hold', () => {
  const { figure, mover, pixelOf } = yard();
  const send = pointerOf(mover);
  send('pointerdown', pixelOf(at(3, 0, 0)));
  send('pointermove', pixelOf(at(-3, 0, 2)));
  for (const type of ['pointerdown', 'pointermove', 'pointerup'])
    send(type, { ...pixelOf(at(0, 0, -4)), pointerId: 2, isPrimary: false });
  mover.update(5);
  expect(figure.position.distanceTo(at(-3, 0, 2))).toBeLessThan(1e-3);
  send('pointermove', { ...pixelOf(at(3, 0, 3)), buttons: 0 });
  mover.update(5);
  expect(figure.position.distanceTo(at(-3, 0, 2))).toBeLessThan(1e-3);
});
