import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { gloamAliases } from './gloam-aliases.js';

const inNode = { include: ['tests/**/*.test.js'], exclude: ['tests/{browser,drawing}/**'], testTimeout: 60_000 };

/** @param browser A key of BROWSERS, in tests/support/browsers.js. */
export const inBrowser = (name, browser, include) => ({
  test: {
    name,
    include: [include],
    provide: { browser },
    globalSetup: 'tests/support/browser-setup.js',
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      { resolve: { alias: gloamAliases('node') }, test: { ...inNode, name: 'node' } },
      {
        resolve: { alias: [{ find: /^three(?=\/|$)/, replacement: 'three-oldest' }] },
        test: {
          ...inNode,
          name: 'oldest three',
          include: ['tests/{meter,level}/*.test.js'],
          // three's addons import "three" themselves, and must get the alias too.
          server: { deps: { inline: [/three-oldest\/examples/] } },
          env: { EXPECTED_THREE: '187' },
        },
      },
      inBrowser('browser', 'chromium', 'tests/browser/*.test.js'),
      inBrowser('drawing', 'chromium', 'tests/drawing/*.test.js'),
    ],
  },
});
