import { readFileSync } from 'node:fs';

/** The JavaScript and TypeScript blocks of a Markdown page, in order. */
export function codeBlocksOf(page: string | URL): { language: string; code: string }[] {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(js|tsx?)\n(.*?)^```/gms);
  return [...blocks].map(([, language, code]) => ({ language, code }));
}
