import { SAMPLERS } from '../../src/webgpu/glsl/glsl-types.js';
import { refuse, type Token } from './tokens.js';

/**
 * A WGSL expression, with its GLSL type. It has no side effect: those are written as statements before it.
 * So it may be used twice or not at all, but holds only until the next statement that writes.
 */
export type Value = { readonly code: string; readonly type: string };

export function requireType(at: Token, value: Value, type: string): string {
  return value.type === type ? value.code : refuse(at, `Expected ${type}, and found ${value.type}.`);
}

export function refuseTypes(at: Token, values: readonly Value[]): never {
  return refuse(at, `"${at.text}" is not translated for (${values.map(({ type }) => type).join(', ')}).`);
}

/** Gathers the statements of one WGSL function. */
export class Writer {
  lines: string[] = [];
  private temporaries = 0;

  write(...lines: string[]): void {
    this.lines.push(...lines);
  }

  /** Runs `work`, and gives back what it would have written. */
  capture<T>(work: () => T): { lines: string[]; result: T } {
    const outer = this.lines;
    this.lines = [];
    const result = work();
    const { lines } = this;
    this.lines = outer;
    return { lines, result };
  }

  newName(): string {
    return `t${this.temporaries++}`;
  }

  /** Evaluates it now, so that later writes do not change it. */
  freeze(value: Value): Value {
    if (SAMPLERS.has(value.type)) return value;
    const code = this.newName();
    this.write(`let ${code} = ${value.code};`);
    return { code, type: value.type };
  }

  /** For a value that is about to be used several times. */
  share(value: Value): Value {
    return /^[\w$.]+$/.test(value.code) ? value : this.freeze(value);
  }

  /** Evaluates from left to right, as GLSL does: one that has side effects cannot change those before it. */
  inOrder(evaluations: readonly (() => Value)[]): Value[] {
    const captured = evaluations.map((evaluate) => this.capture(evaluate));
    const lastWriter = captured.findLastIndex(({ lines }) => lines.length > 0);
    return captured.map(({ lines, result }, index) => {
      this.write(...lines);
      return index < lastWriter ? this.freeze(result) : result;
    });
  }
}
