import { elementsOf, SAMPLERS, vectorOf, vectorType, wgslName, wgslType } from '../../src/webgpu/glsl/glsl-types.js';
import { callBuiltIn } from './built-ins.js';
import { construct, literal, make } from './constructors.js';
import { binary, unary } from './operators.js';
import type { Scope } from './scope.js';
import type { Call, Expression, Step } from './syntax.js';
import { refuse, type Token } from './tokens.js';
import { refuseTypes, requireType, type Value, type Writer } from './writer.js';

/** What can be assigned to. WGSL cannot assign to a swizzle, so one also has each of its components. */
type Place = Value & { readonly components?: readonly string[] };

/** Only its x and y are the same in both languages, or can be made so. */
export const FRAG_COORD = 'gl_FragCoord';

/** Checks the types of one function's expressions, and translates them. */
export class Expressions {
  /** Whether the function writes a global, or discards. */
  hasEffects = false;
  /** Counts calls of functions and reads of textures, which are worth branching round. */
  private costlyCalls = 0;

  constructor(
    private readonly scope: Scope,
    private readonly writer: Writer,
  ) {}

  typed(expression: Expression, type: string): string {
    return requireType(expression.at, this.value(expression), type);
  }

  value(expression: Expression): Value {
    const { at } = expression;
    switch (expression.kind) {
      case 'literal':
        return literal(at);
      case 'name':
        return at.text === FRAG_COORD
          ? refuse(at, `Only x and y of ${FRAG_COORD} are translated.`)
          : this.scope.find(at);
      case 'member': {
        const { base } = expression;
        if (base.kind !== 'name' || base.at.text !== FRAG_COORD) return this.member(at, this.value(base));
        if (/[^xy]/.test(at.text)) refuse(at, `Only x and y of ${FRAG_COORD} are translated.`);
        return this.member(at, { code: `$${FRAG_COORD}`, type: 'vec2' });
      }
      case 'index': {
        const [base, index] = this.values([expression.base, expression.index]);
        return this.element(at, base, index);
      }
      case 'construct': {
        const { type, operands } = expression;
        return construct(at, type, this.scope.globals.structs.get(type), this.values(operands), this.writer);
      }
      case 'unary':
        return unary(at, this.value(expression.operand));
      case 'binary': {
        if (at.text === '&&' || at.text === '||') return this.shortCircuit(at, expression.left, expression.right);
        const [left, right] = this.values([expression.left, expression.right]);
        return binary(at, at.text, left, right);
      }
      case 'ternary':
        return this.ternary(at, expression.condition, expression.ifTrue, expression.ifFalse);
      case 'step':
        return this.step(expression);
      case 'call': {
        const value = this.call(expression);
        return value.type === 'void' ? refuse(at, `${at.text} returns nothing.`) : value;
      }
    }
  }

  /** @param at `=`, or an operator and `=`. */
  assign(at: Token, target: Expression, source: Expression): void {
    const place = this.place(target);
    const operator = at.text.slice(0, -1);
    const operands = operator ? this.writer.inOrder([() => place, () => this.value(source)]) : undefined;
    this.store(at, place, operands ? binary(at, operator, operands[0], operands[1]) : this.value(source));
  }

  step({ at, target, isPrefix }: Step): Value {
    const place = this.place(target);
    const scalar = vectorOf(place.type)?.scalar ?? refuseTypes(at, [place]);
    const before = this.writer.freeze(place);
    const after = binary(at, at.text[0], before, make(scalar, ['1']));
    this.store(at, place, after);
    return isPrefix ? after : before;
  }

  /** An `out` argument is copied out after the call, and `inout` in before it too. So none is ever aliased. */
  call({ at, operands }: Call): Value {
    const { writer } = this;
    const callee = this.scope.globals.functions.get(at.text);
    if (callee || at.text.startsWith('tex')) this.costlyCalls++;
    if (!callee) return callBuiltIn(at, this.values(operands), writer);
    const { parameters, type } = callee;
    if (operands.length !== parameters.length) refuse(at, `${at.text} takes ${parameters.length} arguments.`);
    this.scope.globals.references.add(at);

    const copies: { place: Place; copy: Value }[] = [];
    const values = writer.inOrder(
      parameters.map(({ direction, type }, index) => () => {
        if (direction === 'in') return { code: this.typed(operands[index], type), type };
        const place = this.place(operands[index]);
        const [code, start] = [writer.newName(), requireType(at, place, type)];
        writer.write(`var ${code}: ${wgslType(type)}${direction === 'inout' ? ` = ${start}` : ''};`);
        copies.push({ place, copy: { code, type } });
        return { code: `&${code}`, type };
      }),
    );
    const codesOf = (areSamplers: boolean): string[] =>
      values.filter((value) => SAMPLERS.has(value.type) === areSamplers).map(({ code }) => code);
    const instance = callee.instance(codesOf(true));
    this.hasEffects ||= instance.hasEffects;

    let result = { code: `${instance.code}(${codesOf(false).join(', ')})`, type };
    if (type === 'void') writer.write(`${result.code};`);
    else if (instance.hasEffects || copies.length > 0) result = writer.freeze(result);
    for (const { place, copy } of copies) this.store(at, place, copy);
    return result;
  }

  private values(expressions: readonly Expression[]): Value[] {
    return this.writer.inOrder(expressions.map((expression) => () => this.value(expression)));
  }

  private member(at: Token, base: Place): Place {
    const member = this.scope.globals.structs.get(base.type)?.find(({ name }) => name === at.text);
    if (member) return { code: `${base.code}.${wgslName(member.name)}`, type: member.type };
    const vector = vectorOf(base.type);
    const letters = ['xyzw', 'rgba', 'stpq'].find((set) => set.includes(at.text[0])) ?? '';
    const indices = [...at.text].map((letter) => letters.slice(0, vector?.size).indexOf(letter));
    if (!vector || vector.size === 1 || indices.length > 4 || indices.includes(-1))
      refuse(at, `A ${base.type} has no "${at.text}".`);
    const components = indices.map((index) => base.components?.[index] ?? `${base.code}.${'xyzw'[index]}`);
    const type = vectorType(vector.scalar, indices.length);
    if (indices.length === 1) return { code: components[0], type };
    return { code: `${base.code}.${indices.map((index) => 'xyzw'[index]).join('')}`, type, components };
  }

  private element(at: Token, base: Value, index: Value): Value {
    const elements = elementsOf(base.type);
    if (!elements || !['int', 'uint'].includes(index.type)) refuseTypes(at, [base, index]);
    if (Number.parseInt(index.code, 10) >= elements.length) refuse(at, `A ${base.type} has no such element.`);
    return { code: `${base.code}[${index.code}]`, type: elements.element };
  }

  private place(expression: Expression): Place {
    const { at } = expression;
    if (expression.kind === 'member') return this.member(at, this.place(expression.base));
    if (expression.kind === 'index') {
      const base = this.place(expression.base);
      if (base.components) refuse(at, 'Assigning to an element of a swizzle is not translated.');
      const index = this.value(expression.index);
      return this.element(at, base, expression.index.kind === 'literal' ? index : this.writer.freeze(index));
    }
    const binding = expression.kind === 'name' ? this.scope.find(at) : undefined;
    if (!binding || binding.isReadOnly) refuse(at, `"${at.text}" cannot be assigned to.`);
    binding.isWritten = true;
    this.hasEffects ||= binding.isGlobal;
    return binding;
  }

  private store(at: Token, { code, type, components }: Place, value: Value): void {
    requireType(at, value, type);
    if (!components) {
      this.writer.write(`${code} = ${value.code};`);
      return;
    }
    if (new Set(components).size < components.length) refuse(at, 'A component is assigned to twice.');
    const whole = this.writer.freeze(value);
    this.writer.write(...components.map((component, index) => `${component} = ${whole.code}[${index}];`));
  }

  private shortCircuit(at: Token, first: Expression, second: Expression): Value {
    const { writer } = this;
    const left = { code: this.typed(first, 'bool'), type: 'bool' };
    const callsBefore = this.costlyCalls;
    const { lines, result } = writer.capture(() => this.typed(second, 'bool'));
    // WGSL's compilers make a branch of each short circuit, which costs more than a comparison does.
    if (lines.length === 0 && this.costlyCalls === callsBefore)
      return { code: `(${left.code} ${at.text[0]} ${result})`, type: 'bool' };
    if (lines.length === 0) return binary(at, at.text, left, { code: result, type: 'bool' });
    const code = writer.newName();
    writer.write(`var ${code} = ${left.code};`, `if (${at.text === '||' ? '!' : ''}${code}) {`);
    writer.write(...lines, `${code} = ${result};`, '}');
    return { code, type: 'bool' };
  }

  /** WGSL's `select` evaluates both sides, and takes no matrix or struct. */
  private ternary(at: Token, test: Expression, ifTrue: Expression, ifFalse: Expression): Value {
    const { writer } = this;
    const condition = this.typed(test, 'bool');
    const callsBefore = this.costlyCalls;
    const yes = writer.capture(() => this.value(ifTrue));
    const { type } = yes.result;
    const no = writer.capture(() => this.typed(ifFalse, type));
    if (SAMPLERS.has(type)) refuse(at, 'A choice between samplers is not translated.');
    if (vectorOf(type) && yes.lines.length + no.lines.length === 0 && this.costlyCalls === callsBefore)
      return { code: `select(${no.result}, ${yes.result.code}, ${condition})`, type };
    const code = writer.newName();
    writer.write(
      `var ${code}: ${wgslType(type)};`,
      `if (${condition}) {`,
      ...yes.lines,
      `${code} = ${yes.result.code};`,
    );
    writer.write('} else {', ...no.lines, `${code} = ${no.result};`, '}');
    return { code, type };
  }
}
