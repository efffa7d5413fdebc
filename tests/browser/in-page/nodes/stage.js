// One WebGPURenderer for all of a page's cases, so that they share its pipelines.
import { Lighting, newRenderer } from '../renderer.js';
import { floatTarget, pictureOf } from '../rig.js';

export const SIZE = 48;
export const renderer = await newRenderer();
renderer.setSize(SIZE, SIZE);
export const target = floatTarget(SIZE);

/** Draws a scene as it is, or runs `render`, into the target. */
export function photograph(scene, camera, render = () => renderer.render(scene, camera)) {
  renderer.setRenderTarget(target);
  render();
  return pictureOf(renderer, target, camera);
}

/** Gives `work` a Lighting, and a function that draws one frame with it. */
export async function withLighting(scene, camera, work) {
  const lighting = new Lighting(renderer, scene, { quality: 'low' });
  const draw = (render) => {
    lighting.update(camera);
    return photograph(scene, camera, render);
  };
  try {
    return await work(draw, lighting);
  } finally {
    lighting.dispose();
  }
}

/** The point on the plane y = `height` that a pixel of `cameraAbove(metres)` shows. */
export const pointOf = (x, y, metres, height = 0) => ({
  x: ((x + 0.5) / SIZE - 0.5) * metres,
  y: height,
  z: (0.5 - (y + 0.5) / SIZE) * metres,
});

/** A pass draws once in each of the browser's frames. */
export const nextFrame = () => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
