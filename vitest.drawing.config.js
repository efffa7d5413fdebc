// The drawing tests, the slow ones too, under a GPU's float rules and on a second compiler and rasteriser. Linux only.
// With them go the browser tests that are too slow for `npm test`.
import { defineConfig } from 'vitest/config';
import config, { inBrowser } from './vitest.config.js';

const ON_WEBGPU_ONLY = 'tests/browser/webgpu/*.test.js';
const ON_EVERY_RENDERER = [
  'tests/drawing/slow/{environment,gpu-check,level-images,lighting,paint,readback,redraws}.test.js',
  'tests/drawing/**/{agreement,any-scene,bounce,cookies,extremes,filters,fog,fog-range,haze,soft-sun}.test.js',
];

export default defineConfig({
  test: {
    ...config.test,
    projects: [
      ...['flushed', 'firefox'].map((browser) => inBrowser(browser, browser, 'tests/drawing/**/*.test.js')),
      inBrowser('webgpu', 'flushed', [...ON_EVERY_RENDERER, ON_WEBGPU_ONLY], 'webgpu'),
      inBrowser('fallback', 'firefox', [...ON_EVERY_RENDERER, ON_WEBGPU_ONLY], 'fallback'),
      inBrowser('played', 'chromium', 'tests/browser/slow/*.test.js'),
    ],
  },
});
