import { SAMPLERS, wgslName, wgslType } from '../../src/webgpu/glsl/glsl-types.js';
import { type Definition, REFERENCE, type ShaderLibrary } from '../../src/webgpu/glsl/shader-library.js';
import { times } from './constructors.js';
import { Expressions, FRAG_COORD } from './expressions.js';
import { FunctionTranslator } from './functions.js';
import { Parser } from './parse.js';
import { preprocess } from './preprocess.js';
import { Globals, Scope } from './scope.js';
import type { Declaration, FunctionDeclaration, Variable } from './syntax.js';
import { refuse, type Token, tokenise } from './tokens.js';
import { Writer } from './writer.js';

export type LibrarySource = {
  readonly name: string;
  /** Declarations and whole functions. A `main` is one like any other. */
  readonly glsl: string;
  /** The macros that the caller may define. */
  readonly switches?: readonly string[];
};

/** One variant of a library. Its GLSL is the source's own tokens, with the globals' names marked. */
class Translation {
  private readonly definitions = new Map<string, Definition>();
  private readonly globals = new Globals();

  run(tokens: readonly Token[]): Definition[] {
    const { definitions, globals } = this;
    const parser = new Parser(tokens);
    const declarations = parser.declarations();
    for (const token of parser.structNames) globals.references.add(token);
    const wgsl = `var<private> $${FRAG_COORD}: vec2f;`;
    definitions.set(FRAG_COORD, { name: FRAG_COORD, kind: 'input', type: 'vec2', wgsl });
    for (const declaration of declarations) {
      const { at } = declaration;
      globals.references.add(at);
      const translated = this.declare(declaration);
      const glsl = translated.kind === 'sampler' ? undefined : this.glslOf(declaration.tokens);
      this.add(at, { name: at.text, ...translated, glsl });
    }
    return [...definitions.values()];
  }

  private add(at: Token, definition: Definition): void {
    const { name } = definition;
    if (this.definitions.has(name)) refuse(at, `${name} is declared twice. Overloading is not translated.`);
    this.definitions.set(name, definition);
  }

  private glslOf(tokens: readonly Token[]): string {
    const words = tokens.map((token, index) => {
      const last = tokens[index - 1];
      const isTight = !last || /^[.,;()[\]]$/.test(token.text) || /^[.([]$/.test(last.text);
      const space = last && last.line !== token.line ? '\n' : isTight ? '' : ' ';
      return `${space}${this.globals.references.has(token) ? '$' : ''}${token.text}`;
    });
    return words.join('');
  }

  private declare(declaration: Declaration): Omit<Definition, 'name'> {
    if (declaration.kind === 'function') return this.function(declaration);
    if (declaration.kind === 'variable') return this.variable(declaration);
    const { at, members } = declaration;
    this.globals.structs.set(at.text, members);
    const list = members.map(({ name, type }) => `${wgslName(name)}: ${wgslType(type)}`);
    return { kind: 'struct', type: at.text, members, wgsl: `struct $${at.text} { ${list.join(', ')} }` };
  }

  private variable({
    at,
    type,
    isConstant,
    isInput,
    value,
  }: Variable & { isInput: boolean }): Omit<Definition, 'name'> {
    const code = `$${at.text}`;
    const writer = new Writer();
    const start = value && new Expressions(new Scope(this.globals), writer).typed(value, type);
    const used = [...(start ?? '').matchAll(REFERENCE)].map(([, name]) => this.definitions.get(name)?.kind);
    if (writer.lines.length > 0 || used.some((kind) => kind !== 'constant' && kind !== 'struct'))
      refuse(at, 'A global must start as a plain constant.');
    if (isInput ? value || isConstant : SAMPLERS.has(type) || (isConstant && !value))
      refuse(at, 'A constant needs a value, a uniform can have none, and a sampler must be a uniform.');
    this.globals.variables.set(at.text, { code, type, isGlobal: true, isReadOnly: isConstant || isInput });
    if (SAMPLERS.has(type)) return { kind: 'sampler', type };
    const wgsl = `${isConstant ? 'const' : 'var<private>'} ${code}: ${wgslType(type)}${start ? ` = ${start}` : ''};`;
    return { kind: isInput ? 'input' : isConstant ? 'constant' : 'variable', type, wgsl };
  }

  /** A function that takes samplers is written in WGSL once for each set that it is given. */
  private function(declaration: FunctionDeclaration): Omit<Definition, 'name'> {
    const { at, type } = declaration;
    const parameters = declaration.parameters.map(({ name, type, direction }) => ({ name, type, direction }));
    const translate = (name: string, samplers: readonly string[]) =>
      new FunctionTranslator(declaration, this.globals).translate(`$${name}`, samplers);
    const ownSamplers = parameters.filter((each) => SAMPLERS.has(each.type)).map(({ name }) => name);
    // Those names are no globals. So what it calls is checked here, and written only for real samplers.
    const { wgsl, hasEffects } = translate(at.text, ownSamplers);
    const written = new Set<string>();
    const instance = (samplers: readonly string[]) => {
      const name = [at.text, ...samplers].join('').replaceAll('$', '_of_');
      if (samplers.length > 0 && samplers.every((code) => code.startsWith('$')) && !written.has(name)) {
        written.add(name);
        this.add(at, { name, kind: 'function', type, wgsl: translate(name, samplers).wgsl });
      }
      return { code: `$${name}`, hasEffects };
    };
    this.globals.functions.set(at.text, { type, parameters, instance });
    return ownSamplers.length > 0 ? { kind: 'function', type } : { kind: 'function', type, parameters, wgsl };
  }
}

/** Translates every variant. It throws a `Refusal` at the first line that any of them cannot take. */
export function translateLibrary({ name, glsl, switches = [] }: LibrarySource): ShaderLibrary {
  const lines = tokenise(glsl);
  const variants = times(2 ** switches.length, (bits) => {
    const defined = new Map(switches.map((macro, index) => [macro, (bits & (1 << index)) !== 0]));
    return new Translation().run(preprocess(lines, defined));
  });
  return { name, switches, variants };
}
