import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Handling } from '../../src/editor/view/handling.ts';
import { newEntity, stateOf } from '../../src/level/entities.ts';
import { directionOf } from '../../src/light/aim.ts';
import { at, sceneOf } from '../support/scenes.js';

test.each([
  ['point', { distance: 5 }, [2, 2, 2], { distance: 10 }],
  ['spot', { angle: Math.PI / 6, distance: 5 }, [3, 1, 1], { angle: expect.closeTo(Math.PI / 3, 9), distance: 5 }],
  ['spot', { angle: 0.5, distance: 5 }, [1, 1, 2], { angle: 0.5, distance: 10 }],
  ['rect', { width: 1, height: 0.5 }, [1, 4, 1], { width: 1, height: 2, distance: 0 }],
  ['toxin', { toxin: { size: [12, 4, 12], cell: 0.5 } }, [2, 1, 0.5], { toxin: { size: [24, 4, 6], cell: 0.5 } }],
  ['directional', { intensity: 5 }, [2, 2, 2], { intensity: 5, scale: [1, 1, 1] }],
])('a %s of %j is sized by %j from where the drag began', (kind, state, factors, expected) => {
  const entity = newEntity(kind, state);
  const handling = new Handling(entity, 10);
  for (const each of [[7, 7, 7], factors]) handling.sizeBy(new Vector3(...each));
  expect(stateOf(entity)).toMatchObject(expected);
  handling.cancel();
  expect(stateOf(entity)).toMatchObject(state);
});

test.each(['spot', 'rect', 'directional'])('a %s under a turned and stretched parent is aimed at a point', (kind) => {
  const light = newEntity(kind, { position: [1, 2, 3] });
  sceneOf(light).rotateX(1).rotateY(2).scale.set(1, 3, 0.5);
  const handling = new Handling(light, 10);
  handling.aimAt(at(4, 0, -2));
  expect(directionOf(light).distanceTo(at(4, 0, -2).sub(handling.place).normalize())).toBeLessThan(1e-6);
});
