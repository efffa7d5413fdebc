import { SAMPLERS, wgslName, wgslType } from '../../src/webgpu/glsl/glsl-types.js';
import { Expressions } from './expressions.js';
import { type Binding, type Globals, Scope } from './scope.js';
import type { FunctionDeclaration, Loop, Statement, Variable } from './syntax.js';
import { refuse } from './tokens.js';
import { Writer } from './writer.js';

function alwaysLeaves(statement: Statement | undefined): boolean {
  if (statement?.kind === 'block') return statement.statements.some(alwaysLeaves);
  if (statement?.kind === 'if') return alwaysLeaves(statement.ifTrue) && alwaysLeaves(statement.ifFalse);
  return statement?.kind === 'return' || statement?.kind === 'discard';
}

/** Translates one function into one of WGSL's, with the same branches, loops and returns. */
export class FunctionTranslator {
  private readonly writer = new Writer();
  private readonly scope: Scope;
  private readonly expressions: Expressions;
  private openLoops = 0;

  constructor(
    private readonly declaration: FunctionDeclaration,
    globals: Globals,
  ) {
    this.scope = new Scope(globals);
    this.expressions = new Expressions(this.scope, this.writer);
  }

  /** @param samplers What its sampler parameters stand for, in order. They are not parameters in WGSL. */
  translate(name: string, samplers: readonly string[]): { wgsl: string; hasEffects: boolean } {
    const { at, type, parameters, body } = this.declaration;
    const unbound = [...samplers];
    const bindings = parameters.map(({ at, name, type, direction, isConstant }) => {
      const sampler = SAMPLERS.has(type) ? unbound.shift() : undefined;
      const code = sampler ?? (direction === 'in' ? wgslName(name) : `(*${wgslName(name)})`);
      const binding: Binding = { code, type, isGlobal: false, isReadOnly: isConstant || sampler !== undefined };
      this.scope.declare(at, binding);
      return binding;
    });
    for (const statement of body) this.statement(statement);
    if (type !== 'void' && !body.some(alwaysLeaves)) refuse(at, `${at.text} must end with a return.`);

    // WGSL's parameters are read-only.
    const copies: string[] = [];
    const list = parameters.flatMap(({ name, type, direction }, index) => {
      if (SAMPLERS.has(type)) return [];
      if (direction !== 'in') return `${wgslName(name)}: ptr<function, ${wgslType(type)}>`;
      if (!bindings[index].isWritten) return `${wgslName(name)}: ${wgslType(type)}`;
      copies.push(`var ${wgslName(name)} = p${index};`);
      return `p${index}: ${wgslType(type)}`;
    });
    const head = `fn ${name}(${list.join(', ')})${type === 'void' ? '' : ` -> ${wgslType(type)}`} {`;
    return { wgsl: [head, ...copies, ...this.writer.lines, '}'].join('\n'), hasEffects: this.expressions.hasEffects };
  }

  private statement(statement: Statement): void {
    const { writer, expressions } = this;
    const { type } = this.declaration;
    switch (statement.kind) {
      case 'block':
        this.block('{', statement);
        break;
      case 'variable':
        this.variable(statement);
        break;
      case 'assign':
        expressions.assign(statement.at, statement.target, statement.value);
        break;
      case 'step':
        expressions.step(statement);
        break;
      case 'call':
        expressions.call(statement);
        break;
      case 'if':
        this.block(`if (${expressions.typed(statement.condition, 'bool')}) {`, statement.ifTrue);
        if (statement.ifFalse) this.block('else {', statement.ifFalse);
        break;
      case 'loop':
        this.scope.within(() => this.loop(statement));
        break;
      case 'return':
        if (!statement.value && type !== 'void') refuse(statement.at, `Expected ${type}, and found nothing.`);
        writer.write(statement.value ? `return ${expressions.typed(statement.value, type)};` : 'return;');
        break;
      case 'discard':
        // WGSL would run on after it, for the sake of derivatives.
        writer.write('discard;', type === 'void' ? 'return;' : `return ${wgslType(type)}();`);
        expressions.hasEffects = true;
        break;
      default:
        if (this.openLoops === 0) refuse(statement.at, `This ${statement.kind} is in no loop.`);
        writer.write(`${statement.kind};`);
    }
  }

  private block(opening: string, body: Statement): void {
    this.writer.write(opening);
    this.scope.within(() => {
      for (const statement of body.kind === 'block' ? body.statements : [body]) this.statement(statement);
    });
    this.writer.write('}');
  }

  private variable({ at, type, isConstant, value }: Variable): void {
    if (SAMPLERS.has(type)) refuse(at, 'A sampler must be a uniform or a parameter.');
    const code = wgslName(at.text);
    const start = value ? ` = ${this.expressions.typed(value, type)}` : `: ${wgslType(type)}`;
    this.writer.write(`var ${code}${start};`);
    this.scope.declare(at, { code, type, isGlobal: false, isReadOnly: isConstant });
  }

  /** A condition or a step may take several statements, which only `loop` has room for. */
  private loop({ start, condition, step, body }: Loop): void {
    const { writer } = this;
    writer.write('{');
    if (start) this.statement(start);
    writer.write('loop {');
    if (condition) writer.write(`if (!${this.expressions.typed(condition, 'bool')}) { break; }`);
    this.openLoops++;
    this.block('{', body);
    this.openLoops--;
    if (step) this.block('continuing {', step);
    writer.write('}', '}');
  }
}
