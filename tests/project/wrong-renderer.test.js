import { Scene, WebGPURenderer } from 'three/webgpu';
import { expect, test } from 'vitest';
import * as render from '../../src/render/index.ts';
import * as webgpu from '../../src/webgpu/index.ts';

/** A real one needs a context. */
const webglRenderer = { isWebGLRenderer: true };
const unstarted = new WebGPURenderer({ canvas: { width: 1, height: 1, style: {} } });

test.each([
  ['Lighting', ({ Lighting }, renderer) => new Lighting(renderer, new Scene())],
  ['suitedQuality', ({ suitedQuality }, renderer) => suitedQuality(renderer)],
])('%s names the entry point for the other renderer, and asks for a WebGPURenderer to be started', (name, use) => {
  expect(() => use(render, unstarted)).toThrow(`import { ${name} } from 'gloam/webgpu'`);
  expect(() => use(webgpu, webglRenderer)).toThrow(`import { ${name} } from 'gloam/render'`);
  expect(() => use(webgpu, unstarted)).toThrow('await renderer.init()');
  // As from a call of init() that was not awaited.
  expect(() => use(webgpu, Promise.resolve(unstarted))).toThrow('await renderer.init()');
});

test('all that gloam/render exports, gloam/webgpu does too', () => {
  expect(Object.keys(webgpu)).toEqual(expect.arrayContaining(Object.keys(render)));
});
