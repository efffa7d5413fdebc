// Turns the code in the docs into programs.

import { readdirSync, readFileSync } from 'node:fs';
import { codeBlocksOf } from '../../scripts/doc-code.ts';
import * as core from '../../src/index.ts';
import * as level from '../../src/level/browser.ts';
import * as nav from '../../src/nav/index.ts';
import * as render from '../../src/render/index.ts';

const ENTRIES = { gloam: core, 'gloam/level': level, 'gloam/nav': nav, 'gloam/render': render };
const IMPORT = /^import .*;\n/gm;

const CONTEXT_NAMES = [...readFileSync('tests/docs/context.ts', 'utf8').matchAll(/^export const (.*?) =/gm)].flatMap(
  ([, names]) => names.match(/\w+/g),
);

/** A short example may use Gloam's names without importing them again. */
function missingImports(code) {
  const imported = code.match(IMPORT)?.join() ?? '';
  const lines = Object.entries(ENTRIES).map(([entry, exports]) => {
    const names = Object.keys(exports);
    const used = names.filter(
      (name) => new RegExp(`\\b${name}\\(`).test(code) && !new RegExp(`\\b${name}\\b`).test(imported),
    );
    return used.length > 0 ? `import { ${used.join(', ')} } from '${entry}';\n` : '';
  });
  return lines.join('');
}

/** By file name. A page's `ts` or `tsx` blocks are together one whole program. Each `js` block runs alone, in the context. */
export function programsInDocs() {
  const programs = new Map();
  for (const path of [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]) {
    const page = path.replace(/^docs\/|\.md$/g, '');
    for (const [i, { language, code }] of codeBlocksOf(path).entries()) {
      const whole = `${page}.${language}`;
      if (language !== 'js') programs.set(whole, (programs.get(whole) ?? '') + code);
      else {
        const imports = `import { ${CONTEXT_NAMES.join(', ')} } from '../../tests/docs/context.js';\n${missingImports(code)}${code.match(IMPORT)?.join('') ?? ''}`;
        const calls = /^(?:export )?function frame\(/m.test(code) ? 'frame(seconds);\n' : '';
        programs.set(
          `${page}-${i + 1}.ts`,
          `${imports}{\n${code.replace(IMPORT, '').replace(/^export /gm, '')}${calls}}\n`,
        );
      }
    }
  }
  return programs;
}
