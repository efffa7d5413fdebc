import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findChromium } from '../../scripts/chromium.ts';
import { importBreaches } from '../../scripts/import-rules.ts';
import { folderWith } from '../support/levels.js';

test.each([
  [
    [],
    { 'src/meter/a.ts': "import { b } from '../rays/b.js';", 'src/rays/b.ts': "import { c } from '../light/c.js';" },
  ],
  [[/rays\/a\.ts imports .*above/], { 'src/rays/a.ts': "import type {\n  B,\n} from '../meter/b.js';" }],
  [[/render\/deep\/a\.ts imports .*above/], { 'src/render/deep/a.ts': "await import('../../cli/b.js');" }],
  [
    [/cycle: light, rays/],
    { 'src/light/a.ts': "export * from '../rays/b.js';", 'src/rays/c.ts': "import '../light/d.js';" },
  ],
  [[/a\.ts imports .*src/], { 'src/meter/a.ts': '', 'games/one/view/a.ts': "import '../../../src/meter/a.js';" }],
  [
    [/a\.ts imports .*two/],
    { 'src/meter/a.ts': '', 'games/one/a.ts': "import '../two/b.js';\nimport '../shared/c.js';" },
  ],
  [
    [/a\.ts imports gloam.render/],
    { 'src/meter/a.ts': '', 'games/one/rules/a.ts': "import 'gloam/render';\nimport 'gloam';" },
  ],
  [
    [/one\/main\.ts imports .*level-scripts/, /one\/main\.ts imports .*authoring/],
    {
      'src/meter/a.ts': '',
      'games/one/main.ts': "import type { A } from './level-scripts/a.js';\nimport '../../scripts/authoring/b.js';",
    },
  ],
  [
    [/one\/main\.ts imports .*figure-scripts/],
    {
      'src/meter/a.ts': '',
      'games/one/main.ts': "import './figure-scripts/a.js';",
      'games/one/figure-scripts/b.ts': "import './a.js';",
    },
  ],
  [
    [/a\.ts imports .*view/, /a\.ts imports .*two/, /a\.ts imports .*src\/meter/, /a\.ts imports .*serve/],
    {
      'src/meter/a.ts': '',
      'games/one/level-scripts/a.ts': [
        ...['gloam', './b.js', '../rules/b.js', '../../shared/art/b.js'],
        ...['../../../scripts/authoring/b.js', '../../../src/light/b.js'],
        ...['../view/b.js', '../../two/level-scripts/b.js', '../../../src/meter/a.js', '../../../scripts/serve.js'],
      ]
        .map((specifier) => `import '${specifier}';`)
        .join('\n'),
    },
  ],
  [
    [/cycle: games\/one\/rules\/a\.ts, games\/one\/rules\/b\.ts, games\/one\/rules\/deep\/c\.ts\.$/],
    {
      'src/meter/a.ts': '',
      'games/one/main.ts': "import './rules/a.js';",
      'games/one/rules/a.ts': "import { b } from './b.js';",
      'games/one/rules/b.ts': "import type { C } from './deep/c.js';",
      'games/one/rules/deep/c.ts': "import type { A } from '../a.js';",
    },
  ],
  [
    [/viewer\/a\.ts imports react, .*optional/],
    { 'src/viewer/a.ts': "import 'react';", 'src/react/a.ts': "import 'react';" },
  ],
  [[], { 'src/render/a.ts': "import '../picture/c.js';", 'src/webgpu/b.ts': "import '../picture/c.js';" }],
  [[/render\/a\.ts imports .*neither renderer/], { 'src/render/a.ts': "import type { B } from '../webgpu/b.js';" }],
  [
    [/webgpu\/deep\/a\.ts imports .*neither renderer/],
    { 'src/webgpu/deep/a.ts': "await import('../../render/b.js');" },
  ],
  [[/picture\/a\.ts imports .*above/], { 'src/picture/a.ts': "import '../webgpu/b.js';" }],
  [
    [/picture\/a\.ts imports three\/tsl, .*WebGPU/, /render\/a\.ts imports three\/webgpu, .*WebGPU/],
    {
      'src/picture/a.ts': "import 'three/tsl';",
      'src/render/a.ts': "import 'three/webgpu';",
      'src/webgpu/a.ts': "import 'three/webgpu';",
    },
  ],
  [[/misc has no place/], { 'src/misc/a.ts': '' }],
  [[/no sources/], { 'src/a.txt': '' }],
])('the import check finds planted breaches: %s', (patterns, files) => {
  expect(importBreaches(folderWith(files))).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});

test.each([
  ['CHROME_PATH', 'my/browser', 'my/browser'],
  ['PATH', '', 'google-chrome'],
  ['LOCALAPPDATA', '', 'Google/Chrome/Application/chrome.exe'],
])('a browser is found through %s', (variable, value, file) => {
  const folder = folderWith({ [file]: '' });
  const found = findChromium({ [variable]: join(folder, value) });
  // On a Mac, a Chrome in /Applications comes before one in a Windows place.
  if (!found.startsWith('/Applications')) expect(found).toBe(join(folder, file));
});

test('a CHROME_PATH that leads nowhere is an error, not a skip', () => {
  expect(() => findChromium({ CHROME_PATH: join(folderWith({}), 'gone') })).toThrow(/no such file/);
});
