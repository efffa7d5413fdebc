import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { gloamAliases } from './gloam-aliases.js';

const inNode = {
  include: ['tests/**/*.test.js'],
  exclude: ['tests/{browser,drawing}/**', '**/slow/**'],
  testTimeout: 60_000,
};

/** These spend long in Gloam's inner loops. */
const HEAVY = [
  'tests/{bounce,stress}/*.test.js',
  'tests/{nav/searches,review/advice,review/bounce,toxin/running,viewer/walking}.test.js',
];
const SOURCE_FOLDER = normalizePath(fileURLToPath(new URL('src/', import.meta.url)));

/**
 * Node itself loads Gloam, through tsx, which adds a second to each file. Vitest's own loader turns each use of an import
 * into a call, and that makes tracing rays half as slow again.
 */
export const atFullSpeed = (test) => ({
  resolve: { alias: gloamAliases('node') },
  test: {
    ...test,
    execArgv: ['--import', 'tsx', '--max-semi-space-size=64'],
    server: { deps: { external: [new RegExp(SOURCE_FOLDER.replace(/\W/g, '\\$&'))] } },
  },
});

/**
 * @param browser A key of BROWSERS, in tests/support/browsers.js.
 * @param renderer As in tests/browser/in-page/renderer.js.
 */
export const inBrowser = (name, browser, include, renderer = 'webgl') => ({
  test: {
    name,
    include: [include].flat(),
    provide: { browser, renderer },
    globalSetup: 'tests/support/browser-setup.js',
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});

/** Node tests on the oldest three.js that the package accepts. The browser tests use the oldest that `Lighting` does. */
export const onOldestThree = (include) => ({
  resolve: { alias: [{ find: /^three(?=\/|$)/, replacement: 'three-177' }, ...gloamAliases('node')] },
  test: {
    ...inNode,
    name: 'oldest three',
    include,
    // three's addons import "three" themselves, and must get the alias too.
    server: { deps: { inline: [/three-177\/examples/, /three-mesh-bvh/] } },
    env: { EXPECTED_THREE: '177' },
  },
});

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      {
        resolve: { alias: gloamAliases('node') },
        test: { ...inNode, name: 'node', exclude: [...inNode.exclude, ...HEAVY] },
      },
      atFullSpeed({ ...inNode, name: 'heavy', include: HEAVY }),
      onOldestThree(['tests/{meter,toxin,pick}/*.test.js', 'tests/nav/paths.test.js']),
      inBrowser('browser', 'chromium', 'tests/browser/*.test.js'),
      inBrowser('drawing', 'chromium', 'tests/drawing/*.test.js'),
    ],
  },
});
