// The drawing tests, the slow ones too, under a GPU's float rules and on a second compiler and rasteriser. Linux only.
import { defineConfig } from 'vitest/config';
import config, { inBrowser } from './vitest.config.js';

export default defineConfig({
  test: {
    ...config.test,
    projects: ['flushed', 'firefox'].map((browser) => inBrowser(browser, browser, 'tests/drawing/**/*.test.js')),
  },
});
