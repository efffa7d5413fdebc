import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// Vitest reads a missing export as undefined. Node and bundlers refuse the whole module, so this runs in Node itself.
test('every entry point imports under the oldest three.js, and Lighting says which release it needs', () => {
  const program = `
    (await import('node:module')).register('./tests/support/oldest-three-hooks.js', import.meta.url);
    for (const entry of ['gloam', 'gloam/nav', 'gloam/level', 'gloam/editor', './dist/level/browser.js']) await import(entry);
    const [{ Scene }, { Lighting }] = [await import('three'), await import('gloam/render')];
    try {
      new Lighting({ isWebGLRenderer: true }, new Scene());
    } catch ({ message }) {
      console.log(message);
    }`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' });
  expect(output).toMatch(/three 0\.187.* this is 0\.177/);
});
