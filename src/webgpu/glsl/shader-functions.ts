import { getCurrentStack, screenCoordinate, screenSize, vec2 } from 'three/tsl';
import type { Node, TextureNode } from 'three/webgpu';
import { arrayOf, matrixOf, vectorOf } from './glsl-types.js';
import { Linker } from './linker.js';
import { Sampler } from './samplers.js';
import type { Definition, Language, ShaderLibrary } from './shader-library.js';
import { type ShaderValue, ValueShapes } from './shader-values.js';
import { type Plan, StatementNode, type Store } from './statement-node.js';

/** WebGL counts rows from the bottom. */
const BUILT_IN_INPUTS = { gl_FragCoord: vec2(screenCoordinate.x, screenSize.y.sub(screenCoordinate.y)) };

/**
 * The functions of one library of GLSL, for TSL to call on either of `WebGPURenderer`'s backends. Make one and use it in
 * every material. Its methods add statements, so call them within a `Fn`, or a node's `setup`.
 *
 * ```ts
 * const shading = new ShaderFunctions(lights, { gloamFour: uniform(4, 'int') }, ['GLOAM_WITH_BOUNCE']);
 * material.colorNode = Fn(() => shading.call('gloamPanelShare', seen, depth, toSurface))();
 * ```
 */
export class ShaderFunctions {
  private readonly definitions: ReadonlyMap<string, Definition>;
  private readonly inputs: Readonly<Record<string, ShaderValue>>;
  private readonly samplers = new Map<string, Sampler>();
  private readonly prefix: string;
  private readonly shapes: ValueShapes;
  private readonly linker: Linker;

  /**
   * @param inputs For each uniform, sampler and varying, by its name. Only those that a call reaches are needed.
   * @param defines The library's switches that are on.
   * @param prefix For its names in a shader. Two that are used in one stage of a shader must differ in it.
   */
  constructor(
    private readonly library: ShaderLibrary,
    inputs: Readonly<Record<string, ShaderValue>>,
    defines: readonly string[] = [],
    prefix = library.name,
  ) {
    const { name, switches, variants } = library;
    const unknown = defines.find((macro) => !switches.includes(macro));
    if (unknown !== undefined) throw new RangeError(`The shader library "${name}" has no switch ${unknown}.`);
    const bits = switches.reduce((sum, macro, bit) => sum + (defines.includes(macro) ? 2 ** bit : 0), 0);
    this.definitions = new Map(variants[bits].map((definition) => [definition.name, definition]));
    this.inputs = { ...BUILT_IN_INPUTS, ...inputs };
    this.prefix = `${prefix}_`;
    this.shapes = new ValueShapes(this.definitions);
    this.linker = new Linker(this.prefix, this.definitions, (definition) => this.samplerOf(definition));
  }

  /**
   * Calls a function as GLSL would. An `out` or `inout` argument is a variable, and is assigned to.
   * The call is made here and now, so one that is written as a `Loop`'s condition is made only once.
   */
  call<Result extends ShaderValue | undefined = Node>(name: string, ...values: ShaderValue[]): Result {
    const { type, parameters } = this.find(name, 'function');
    if (!parameters) throw new TypeError(`${name} takes a sampler, so only another function of GLSL can call it.`);
    if (values.length !== parameters.length)
      throw new TypeError(`${name} takes ${parameters.length} arguments, and was given ${values.length}.`);
    const given = parameters.map((each, index) =>
      this.storesOf(`${name}'s ${each.name}`, each.type, values[index], index),
    );
    const locals = [...parameters.map((each) => each.type), ...(type === 'void' ? [] : [type])];

    const statement = this.addStatement(name, (language) => {
      const reached = this.linker.closureOf(name, language);
      const inputs = reached.filter(({ kind }) => kind === 'input');
      return {
        uses: [name],
        samplers: reached.filter(({ kind }) => kind === 'sampler').map((each) => this.samplerOf(each)),
        locals,
        stores: [
          ...inputs.flatMap((each) => this.storesOf(each.name, each.type, this.inputs[each.name], `$${each.name}`)),
          ...given.filter((_, index) => parameters[index].direction !== 'out').flat(),
        ],
        code(names) {
          const list = parameters.map(
            ({ direction }, i) => (language === 'wgsl' && direction !== 'in' ? '&' : '') + names[i],
          );
          return `${type === 'void' ? '' : `${names[list.length]} = `}$${name}(${list.join(', ')})`;
        },
      };
    });
    for (const [index, { direction }] of parameters.entries())
      for (const store of direction === 'in' ? [] : given[index]) store.node.assign(statement.read(index, store));
    if (type === 'void') return undefined as Result;
    return this.shapes.build(type, (leaf) => statement.read(parameters.length, leaf)) as Result;
  }

  /** A new variable of any of the library's types, with no value yet, for an `out` argument. */
  variable<Result extends ShaderValue = Node>(type: string): Result {
    const element = arrayOf(type)?.element ?? type;
    const uses = vectorOf(element) || matrixOf(element) ? [] : [this.find(element, 'struct').name];
    const plan = { uses, samplers: [], locals: [type], stores: [], code: () => '' };
    const statement = this.addStatement(type, () => plan);
    return this.shapes.build(type, (leaf) => statement.read(0, leaf)) as Result;
  }

  /** A copy of a global, such as `gl_FragColor` after a call of `main`. */
  read<Result extends ShaderValue = Node>(name: string): Result {
    const { type } = this.find(name, 'variable');
    const statement = this.addStatement(name, () => ({
      uses: [name],
      samplers: [],
      locals: [type],
      stores: [],
      code: ([copy]) => `${copy} = $${name}`,
    }));
    return this.shapes.build(type, (leaf) => statement.read(0, leaf)) as Result;
  }

  private find(name: string, kind: Definition['kind']): Definition {
    const definition = this.definitions.get(name);
    if (definition?.kind === kind) return definition;
    throw new RangeError(`The shader library "${this.library.name}" has no ${kind} ${name}, with these switches.`);
  }

  private addStatement(name: string, planFor: (language: Language) => Plan): StatementNode {
    if (!getCurrentStack()) throw new Error(`${name} must be used within a Fn.`);
    return new StatementNode(this.linker, planFor).toStack() as StatementNode;
  }

  private storesOf(label: string, type: string, value: ShaderValue, variable: string | number): Store[] {
    return this.shapes.leavesOf(label, type, value).map((leaf) => ({ ...leaf, label, variable }));
  }

  private samplerOf({ name, type }: Definition): Sampler {
    const sampler =
      this.samplers.get(name) ?? new Sampler(name, this.prefix + name, type, this.inputs[name] as TextureNode);
    this.samplers.set(name, sampler);
    return sampler;
  }
}
