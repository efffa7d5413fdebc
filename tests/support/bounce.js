import { BoxGeometry, Color, Mesh, MeshStandardMaterial } from 'three';
import { expect } from 'vitest';
import { Bounce, LightMeter } from '../../src/index.ts';
import { ORIGIN, placed, sceneOf } from './scenes.js';

export const grey = (reflectance) => new MeshStandardMaterial({ color: new Color().setScalar(reflectance) });

/** One sheet, around the origin. */
export const closedRoom = (size, material) => placed(new Mesh(new BoxGeometry(...size), material), ORIGIN);

/** @param contents A scene, or a list of objects. */
export function settled(contents, options) {
  const [scene, bounce] = [Array.isArray(contents) ? sceneOf(...contents) : contents, new Bounce(options)];
  scene.add(bounce);
  bounce.settle();
  return { scene, bounce, meter: new LightMeter(scene, { onWarning() {} }) };
}

export const bouncedLux = (meter, point, normal) =>
  meter.read(point, normal).sources.find(({ kind }) => kind === 'bounce')?.lux ?? 0;

export function expectWithin(lux, expectedLux, share) {
  expect(Math.abs(lux / expectedLux - 1), `${lux} lx for ${expectedLux}`).toBeLessThan(share);
}
