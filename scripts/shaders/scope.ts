import type { Member, Parameter } from '../../src/webgpu/glsl/shader-library.js';
import { refuse, type Token } from './tokens.js';
import type { Value } from './writer.js';

export type Binding = Value & {
  readonly isGlobal: boolean;
  readonly isReadOnly: boolean;
  isWritten?: boolean;
};

export type Callee = {
  readonly type: string;
  readonly parameters: readonly Parameter[];
  /** Its WGSL name when it is given these samplers, and whether it writes a global or discards. */
  instance(samplers: readonly string[]): { code: string; hasEffects: boolean };
};

/** What has been declared at the top level so far. */
export class Globals {
  readonly variables = new Map<string, Binding>();
  readonly functions = new Map<string, Callee>();
  readonly structs = new Map<string, readonly Member[]>();
  /** The tokens that have been found to name one of these. */
  readonly references = new Set<Token>();
}

/** The variables that a statement of a function can see. */
export class Scope {
  private readonly blocks = [new Map<string, Binding>()];

  constructor(readonly globals: Globals) {}

  within<T>(work: () => T): T {
    this.blocks.push(new Map());
    const result = work();
    this.blocks.pop();
    return result;
  }

  declare(at: Token, binding: Binding): void {
    const block = this.blocks[this.blocks.length - 1];
    if (block.has(at.text)) refuse(at, `${at.text} is declared twice.`);
    block.set(at.text, binding);
  }

  find(at: Token): Binding {
    const local = this.blocks.findLast((block) => block.has(at.text))?.get(at.text);
    if (local) return local;
    this.globals.references.add(at);
    return this.globals.variables.get(at.text) ?? refuse(at, `${at.text} is not declared.`);
  }
}
