import { Object3D } from 'three';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { reviewSteps } from '../../src/review/review.ts';
import { quietly } from './saving.js';
import { at, box, sceneOf } from './scenes.js';

/** A slab whose top is at `y`. */
export const slab = (width, depth, y = 0, x = 0, z = 0) => box(at(x, y - 0.1, z), [width, 0.2, depth]);
export const mark = (name, x, y, z) =>
  Object.assign(new Object3D(), { name }).translateX(x).translateY(y).translateZ(z);

/** Four walls around the origin, standing at `y`. */
export const walls = (width, depth, height = 3, y = 0) =>
  [-1, 1].flatMap((side) => [
    box(at(side * (width / 2 + 0.1), y + height / 2, 0), [0.2, height, depth + 0.4]),
    box(at(0, y + height / 2, side * (depth / 2 + 0.1)), [width, height, 0.2]),
  ]);

export const reviewed = async (objects, options) =>
  reviewedLevel(await quietly(await sceneToGlb(sceneOf(...objects))), options);

export function reviewedLevel(level, options) {
  const steps = reviewSteps(level, options);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

export const reviewOf = async (objects, options) => (await reviewed(objects, options)).review;
export const findingsOf = ({ findings }, kind) => findings.filter((finding) => finding.kind === kind);
