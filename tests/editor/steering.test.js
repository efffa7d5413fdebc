import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { keyNameOf } from '../../src/editor/shortcuts.ts';
import { FlyCamera } from '../../src/editor/view/fly-camera.ts';
import { at } from '../support/scenes.js';

test.each([
  ['[', { key: '[', code: 'BracketLeft' }],
  ['[', { key: '[', code: 'Digit8', ctrlKey: true, altKey: true }],
  ['[', { key: '[', code: 'Digit5', altKey: true }],
  ['Ctrl+[', { key: '[', code: 'BracketLeft', metaKey: true }],
  ['Ctrl+/', { key: '/', code: 'Slash', ctrlKey: true }],
])('a key is named %s for %j', (name, event) => expect(keyNameOf(event)).toBe(name));

test('framing a box ends a glide that is under way', () => {
  const camera = new FlyCamera();
  camera.glideTo(at(50, 5, 50), at(60, 0, 60));
  camera.fly(0.1);
  camera.frame(new Box3(at(0, 0, 0), at(2, 2, 2)));
  camera.fly(1);
  expect(camera.orbitCentre.distanceTo(at(1, 1, 1))).toBeCloseTo(0, 6);
});
