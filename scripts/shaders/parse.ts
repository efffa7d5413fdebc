import { matrixOf, matrixType, SAMPLERS, vectorOf } from '../../src/webgpu/glsl/glsl-types.js';
import type { Member } from '../../src/webgpu/glsl/shader-library.js';
import type { Declaration, Expression, FunctionDeclaration, Statement, Variable } from './syntax.js';
import { isName, refuse, type Token } from './tokens.js';

/** Loosest first. */
const BINARY = ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];
const PRECEDENCE = new Map(BINARY.flatMap((row, level) => row.split(' ').map((operator) => [operator, level])));
const ASSIGNMENTS = ['=', '+=', '-=', '*=', '/=', '%=', '<<=', '>>=', '&=', '|=', '^='];

/** By recursive descent. What the grammar here lacks is refused. */
export class Parser {
  /** The tokens that name a struct. */
  readonly structNames = new Set<Token>();
  private readonly structs = new Set<string>();
  private position = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  declarations(): Declaration[] {
    const declarations: Declaration[] = [];
    while (this.position < this.tokens.length) declarations.push(this.declaration());
    return declarations;
  }

  private get next(): Token {
    return this.tokens[this.position] ?? refuse(this.tokens[this.position - 1], 'The text ends too soon.');
  }

  private take(): Token {
    const { next } = this;
    this.position++;
    return next;
  }

  private accept(...texts: string[]): Token | undefined {
    return texts.includes(this.tokens[this.position]?.text) ? this.take() : undefined;
  }

  private unexpected(wanted: string): never {
    return refuse(this.next, `"${this.next.text}" is not translated here. Expected ${wanted}.`);
  }

  private expect(text: string): Token {
    return this.accept(text) ?? this.unexpected(`"${text}"`);
  }

  private name(): Token {
    return isName(this.next.text) && !this.isAtType() ? this.take() : this.unexpected('a name');
  }

  /** After an opening parenthesis. */
  private list<T>(item: () => T): T[] {
    const items: T[] = [];
    while (!this.accept(')')) {
      if (items.length > 0) this.expect(',');
      items.push(item());
    }
    return items;
  }

  private isAtType(): boolean {
    const { text } = this.next;
    return Boolean(vectorOf(text) ?? matrixOf(text)) || SAMPLERS.has(text) || this.structs.has(text);
  }

  private type(): string {
    this.accept('highp');
    if (!this.isAtType()) this.unexpected('a type');
    const token = this.take();
    if (this.structs.has(token.text)) this.structNames.add(token);
    const matrix = matrixOf(token.text);
    return this.withLength(matrix ? matrixType(matrix.columns, matrix.rows) : token.text);
  }

  private withLength(type: string): string {
    const bracket = this.accept('[');
    if (!bracket) return type;
    if (SAMPLERS.has(type) || type.endsWith(']')) refuse(bracket, `An array of ${type} is not translated.`);
    const length = /^[1-9]\d*$/.test(this.next.text) ? this.take().text : this.unexpected("an array's length");
    this.expect(']');
    return `${type}[${length}]`;
  }

  private typedName(): { at: Token; type: string } {
    const type = this.type();
    return { at: this.name(), type: this.withLength(type) };
  }

  private declaration(): Declaration {
    const isInput = this.accept('uniform', 'varying') !== undefined;
    if (!isInput && this.accept('layout')) {
      for (const text of ['(', 'location', '=']) this.expect(text);
      this.take();
      for (const text of [')', 'out']) this.expect(text);
    }
    const start = this.position;
    const isFunction = !isInput && this.tokens[start + (this.next.text === 'highp' ? 3 : 2)]?.text === '(';
    if (isFunction) return { ...this.function(), tokens: this.tokens.slice(start, this.position) };
    const declared = !isInput && this.accept('struct') ? this.struct() : { ...this.variable(), isInput };
    this.expect(';');
    return { ...declared, tokens: this.tokens.slice(start, this.position) };
  }

  private struct(): { kind: 'struct'; at: Token; members: Member[] } {
    const at = this.name();
    const members: Member[] = [];
    this.expect('{');
    do {
      const member = this.typedName();
      if (SAMPLERS.has(member.type)) refuse(member.at, 'A sampler in a struct is not translated.');
      members.push({ name: member.at.text, type: member.type });
      this.expect(';');
    } while (!this.accept('}'));
    this.structs.add(at.text);
    return { kind: 'struct', at, members };
  }

  private function(): FunctionDeclaration {
    const type = this.accept('void')?.text ?? this.type();
    const at = this.name();
    this.expect('(');
    const parameters = this.list(() => {
      const isConstant = this.accept('const') !== undefined;
      const direction = (this.accept('in', 'out', 'inout')?.text ?? 'in') as 'in' | 'out' | 'inout';
      const parameter = this.typedName();
      return { ...parameter, name: parameter.at.text, direction, isConstant };
    });
    this.expect('{');
    return { kind: 'function', at, type, parameters, body: this.statements() };
  }

  private variable(): Variable {
    const isConstant = this.accept('const') !== undefined;
    return { kind: 'variable', ...this.typedName(), isConstant, value: this.accept('=') && this.expression() };
  }

  /** After an opening brace. */
  private statements(): Statement[] {
    const statements: Statement[] = [];
    while (!this.accept('}')) statements.push(this.statement());
    return statements;
  }

  private statement(): Statement {
    const at = this.next;
    if (['do', 'switch'].includes(at.text)) refuse(at, `"${at.text}" is not translated.`);
    if (this.accept('{')) return { kind: 'block', at, statements: this.statements() };
    if (this.accept('while')) return { kind: 'loop', at, condition: this.condition(), body: this.statement() };
    if (this.accept('if')) {
      const [condition, ifTrue] = [this.condition(), this.statement()];
      return { kind: 'if', at, condition, ifTrue, ifFalse: this.accept('else') && this.statement() };
    }
    if (this.accept('for')) {
      this.expect('(');
      const start = this.upTo(';', () => this.simpleStatement());
      const condition = this.upTo(';', () => this.expression());
      const step = this.upTo(')', () => this.action());
      return { kind: 'loop', at, start, condition, step, body: this.statement() };
    }
    if (this.accept('return')) return { kind: 'return', at, value: this.upTo(';', () => this.expression()) };
    const jump = this.accept('break', 'continue', 'discard')?.text as 'break' | 'continue' | 'discard' | undefined;
    const statement = jump ? { kind: jump, at } : this.simpleStatement();
    this.expect(';');
    return statement;
  }

  /** Something that may be left out, and then its end. */
  private upTo<T>(end: string, part: () => T): T | undefined {
    const parsed = this.next.text === end ? undefined : part();
    this.expect(end);
    return parsed;
  }

  private condition(): Expression {
    this.expect('(');
    const condition = this.expression();
    this.expect(')');
    return condition;
  }

  private simpleStatement(): Statement {
    return ['const', 'highp'].includes(this.next.text) || this.isAtType() ? this.variable() : this.action();
  }

  private action(): Statement {
    const target = this.expression();
    const at = this.accept(...ASSIGNMENTS);
    if (at) return { kind: 'assign', at, target, value: this.expression() };
    if (target.kind === 'call' || target.kind === 'step') return target;
    return refuse(target.at, 'A statement must declare a variable of a known type, assign, count or call.');
  }

  private expression(): Expression {
    const condition = this.binary(0);
    const at = this.accept('?');
    if (!at) return condition;
    const ifTrue = this.expression();
    this.expect(':');
    return { kind: 'ternary', at, condition, ifTrue, ifFalse: this.expression() };
  }

  private binary(loosest: number): Expression {
    let left = this.unary();
    for (;;) {
      const level = PRECEDENCE.get(this.next.text) ?? -1;
      if (level < loosest) return left;
      left = { kind: 'binary', at: this.take(), left, right: this.binary(level + 1) };
    }
  }

  private unary(): Expression {
    const at = this.next;
    if (this.accept('++', '--')) return { kind: 'step', at, target: this.unary(), isPrefix: true };
    if (this.accept('-', '+', '!', '~')) return { kind: 'unary', at, operand: this.unary() };
    let base = this.primary();
    for (;;) {
      const mark = this.accept('.', '[', '++', '--');
      if (!mark) return base;
      if (mark.text === '.') {
        base = { kind: 'member', at: this.name(), base };
      } else if (mark.text === '[') {
        base = { kind: 'index', at: mark, base, index: this.expression() };
        this.expect(']');
      } else {
        base = { kind: 'step', at: mark, target: base, isPrefix: false };
      }
    }
  }

  private primary(): Expression {
    const at = this.next;
    if (at.text === '(') return this.condition();
    if (/^(?:\.?\d|true$|false$)/.test(at.text)) return { kind: 'literal', at: this.take() };
    if (this.isAtType()) {
      const type = this.type();
      this.expect('(');
      return { kind: 'construct', at, type, operands: this.list(() => this.expression()) };
    }
    this.name();
    return this.accept('(') ? { kind: 'call', at, operands: this.list(() => this.expression()) } : { kind: 'name', at };
  }
}
