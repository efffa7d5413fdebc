// The drawing tests, the slow ones too, under a GPU's float rules and on a second compiler and rasteriser. Linux only.
// With them go the tests of the games that are too slow for `npm test`.
import { defineConfig } from 'vitest/config';
import config, { atFullSpeed, inBrowser } from './vitest.config.js';

/** Each is written once, and runs on any renderer. These reach all that differs between WebGPURenderer's two backends. */
const ON_BOTH_BACKENDS = [
  'tests/browser/webgpu/*.test.js',
  'tests/drawing/agreement.test.js',
  'tests/drawing/slow/{bounce,filters,fog,gpu-check,lighting,paint,readback,redraws}.test.js',
];
const ON_WEBGPU = [
  ...ON_BOTH_BACKENDS,
  'tests/drawing/slow/{agreement,any-scene,cookies,environment,extremes,fog-range,haze,level-images,soft-sun}.test.js',
];

export default defineConfig({
  test: {
    ...config.test,
    projects: [
      ...['flushed', 'firefox'].map((browser) => inBrowser(browser, browser, 'tests/drawing/**/*.test.js')),
      inBrowser('webgpu', 'flushed', ON_WEBGPU, 'webgpu'),
      inBrowser('fallback', 'firefox', ON_BOTH_BACKENDS, 'fallback'),
      inBrowser('played', 'chromium', 'tests/browser/slow/*.test.js'),
      atFullSpeed({ name: 'chambers', include: ['tests/games/slow/*.test.js'], testTimeout: 900_000 }),
    ],
  },
});
