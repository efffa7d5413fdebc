import { expect, inject, test } from 'vitest';
import { holdFrames } from '../../../scripts/by-hand.ts';
import { useBrowser } from '../../support/browser.js';
import { addVisibleShare, meanDifference } from '../../support/pictures.js';

const openPage = useBrowser({ showsWebGpu: true });

/** The first frame in which the level is open: the canvas's bytes, how much of it is visible, and what drew it. */
async function firstPicture(page) {
  await expect.poll(() => page.evaluate('document.body.dataset.loading'), { timeout: 150_000 }).toBe('false');
  return page.evaluate(`{
    frame(0);
    ({ bytes: [...canvasBytes()], visible: visibleShare(), backend: document.querySelector('#backend').textContent });
  }`);
}

test('the viewer shows the sample alike with either renderer, and fetches only the half that it uses', async () => {
  const page = await openPage('viewer.html?quality=high&renderer=webgpu', {
    viewport: { width: 320, height: 180 },
    allow: /KHR_parallel_shader_compile|WebGPU is not available/,
    prepare: (page) =>
      Promise.all([
        holdFrames(page),
        page.addInitScript(addVisibleShare),
        page.addInitScript('performance.setResourceTimingBufferSize(10_000)'),
      ]),
  });
  const webgpu = await firstPicture(page);
  expect(webgpu.backend).toBe(`drawn with ${inject('browser') === 'firefox' ? "three's WebGL2 fallback" : 'WebGPU'}`);
  const fetched = await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)");
  const halves = ['/src/render/', '/src/webgpu/'];
  expect(halves.filter((half) => fetched.some((url) => url.includes(half)))).toEqual(['/src/webgpu/']);

  await page.evaluate("document.querySelector('#switch').click()");
  const webgl = await firstPicture(page);
  expect([webgl.backend, await page.evaluate('location.search')]).toEqual([
    'drawn with WebGL',
    '?quality=high&renderer=webgl',
  ]);
  expect(webgl.visible).toBeGreaterThan(0.2);
  // About 0.7 is left, at edges, glass and motes: WebGPURenderer blends before its tone mapping, and WebGLRenderer after.
  expect(meanDifference(webgl.bytes, webgpu.bytes)).toBeLessThan(1.2);
}, 400_000);
