export type Line = { readonly number: number; readonly text: string };

/** A macro's tokens take the line where it is used. */
export type Token = { readonly text: string; readonly line: Line };

/** GLSL that is wrong, or outside the subset that can be translated. */
export class Refusal extends Error {
  constructor(
    readonly line: Line,
    readonly reason: string,
  ) {
    super(`Line ${line.number}: ${reason}\n  ${line.text.trim()}`);
  }
}

export function refuse(at: Token, reason: string): never {
  throw new Refusal(at.line, reason);
}

const TOKEN = /[A-Za-z_]\w*|0[xX]\w+|\.?\d(?:[eE][-+]|[\w.])*|(?:<<|>>|[-+*/%&|^<>=!])=|([-+&|^<>])\1|\S/g;

export const isName = (text: string): boolean => /^[A-Za-z_]/.test(text);

/** The tokens of each line, with no comments. */
export function tokenise(source: string): Token[][] {
  const texts = source.split('\n');
  const bare = source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ' '));
  return bare.split('\n').map((code, index) => {
    const line = { number: index + 1, text: texts[index] };
    // It would carry even a comment on to the next line.
    if (line.text.trimEnd().endsWith('\\')) throw new Refusal(line, 'A continued line is not translated.');
    return (code.match(TOKEN) ?? []).map((text) => ({ text, line }));
  });
}
