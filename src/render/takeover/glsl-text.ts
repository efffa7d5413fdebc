// Reading and reshaping GLSL that someone else wrote.
import { ShaderChunk } from 'three';

export const MAIN = /void\s+main\s*\(\s*(?:void\s*)?\)\s*\{/;
const INCLUDE = /^[ \t]*#include +<([\w./]+)>/gm;
const EXTENSION = /^[ \t]*#[ \t]*extension\b.*$/gm;
const OUTPUT = /(?:layout\s*\(\s*location\s*=\s*(\d+)\s*\)\s*)?\bout\s+(?:\w+\s+)?vec4\s+(\w+)\s*;/g;

/** Lines keep their numbers. */
export function withoutComments(glsl: string): string {
  return glsl.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]+/g, ' '));
}

/** With three's chunks written out, and no comments. A chunk that three lacks is left for it to report. */
export function expanded(glsl: string): string {
  return withoutComments(glsl).replace(INCLUDE, (line, name: string) =>
    name in ShaderChunk ? expanded(ShaderChunk[name as keyof typeof ShaderChunk]) : line,
  );
}

export function countOf(word: string, glsl: string): number {
  return glsl.match(new RegExp(`\\b${word}\\b`, 'g'))?.length ?? 0;
}

/** Puts code before a shader's own, and after its `#extension` lines, which must come first. */
export function prepend(header: string, glsl: string): string {
  return [...(glsl.match(EXTENSION) ?? []), header, glsl.replace(EXTENSION, '')].join('\n');
}

/** Gives a shader a new `main`, which calls the old as `gloamOwnMain`. So its end is reached whichever way that returns. */
export function wrapMain(glsl: string, body: string): string {
  return `#define main gloamOwnMain\n${glsl}\n#undef main\nvoid main() {\n${body}\n}\n`;
}

/** The name of a GLSL 3 fragment shader's first output, if that is a colour. */
export function colorOutputOf(glsl: string): string | undefined {
  return [...glsl.matchAll(OUTPUT)].find(([, location = '0']) => location === '0')?.[2];
}

/** Replaces each whole call of a function, arguments and all. */
export function replaceCalls(glsl: string, name: RegExp, replacement: string): string {
  const call = new RegExp(`\\b(?:${name.source})\\s*\\(`).exec(glsl);
  if (call === null) return glsl;
  let end = call.index + call[0].length;
  for (let depth = 1; depth > 0 && end < glsl.length; end++)
    depth += Number(glsl[end] === '(') - Number(glsl[end] === ')');
  return glsl.slice(0, call.index) + replacement + replaceCalls(glsl.slice(end), name, replacement);
}
