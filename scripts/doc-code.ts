import { readFileSync } from 'node:fs';

/** The JavaScript and TypeScript blocks of a Markdown page, in order. */
export function codeBlocksOf(page: string | URL): { language: string; code: string }[] {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(js|tsx?)\n(.*?)^```/gms);
  return [...blocks].map(([, language, code]) => ({ language, code }));
}

/** A page's code with the changes of its `diff` block, where each run of lines with "-" gives way to the next with "+". */
export function withDiffOf(page: string | URL, code: string): string {
  const [, diff = ''] = /^```diff\n(.*?)^```/ms.exec(readFileSync(page, 'utf8')) ?? [];
  const changes = [...diff.matchAll(/((?:^-.*\n)+)((?:^\+.*\n)+)/gm)];
  if (changes.length === 0) throw new Error(`${page} has no diff.`);
  return changes.reduce((changed, [, ...sides]) => {
    const [before, after] = sides.map((lines) => lines.replace(/^./gm, ''));
    if (!changed.includes(before)) throw new Error(`The diff in ${page} changes what its code lacks: ${before}`);
    return changed.replace(before, () => after);
  }, code);
}
