// The subset of GLSL ES 3.00 that is translated, as a tree. `at` is the name, the number or the operator.
import type { Member, Parameter } from '../../src/webgpu/glsl/shader-library.js';
import type { Token } from './tokens.js';

export type Call = { kind: 'call'; at: Token; operands: Expression[] };
export type Step = { kind: 'step'; at: Token; target: Expression; isPrefix: boolean };

export type Expression =
  | { kind: 'literal' | 'name'; at: Token }
  | { kind: 'member'; at: Token; base: Expression }
  | { kind: 'index'; at: Token; base: Expression; index: Expression }
  | { kind: 'construct'; at: Token; type: string; operands: Expression[] }
  | { kind: 'unary'; at: Token; operand: Expression }
  | { kind: 'binary'; at: Token; left: Expression; right: Expression }
  | { kind: 'ternary'; at: Token; condition: Expression; ifTrue: Expression; ifFalse: Expression }
  | Call
  | Step;

export type Variable = { kind: 'variable'; at: Token; type: string; isConstant: boolean; value?: Expression };
export type Loop = {
  kind: 'loop';
  at: Token;
  start?: Statement;
  condition?: Expression;
  step?: Statement;
  body: Statement;
};

export type Statement =
  | { kind: 'block'; at: Token; statements: Statement[] }
  | { kind: 'assign'; at: Token; target: Expression; value: Expression }
  | { kind: 'if'; at: Token; condition: Expression; ifTrue: Statement; ifFalse?: Statement }
  | { kind: 'return'; at: Token; value?: Expression }
  | { kind: 'break' | 'continue' | 'discard'; at: Token }
  | Variable
  | Loop
  | Call
  | Step;

export type FunctionDeclaration = {
  kind: 'function';
  at: Token;
  type: string;
  parameters: (Parameter & { at: Token; isConstant: boolean })[];
  body: Statement[];
};

/** `tokens` are its own text, less any qualifier that ties it to a program, such as `uniform`. */
export type Declaration = { tokens: Token[] } & (
  | FunctionDeclaration
  | { kind: 'struct'; at: Token; members: Member[] }
  | (Variable & { isInput: boolean })
);
