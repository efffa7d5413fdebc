import { Node, type NodeBuilder, NodeUpdateType } from 'three/webgpu';
import { type FullBuilder, full, languageOf } from '../three-internals.js';
import { glslType, wgslType } from './glsl-types.js';
import type { Linker } from './linker.js';
import type { Sampler } from './samplers.js';
import type { Language } from './shader-library.js';
import type { Leaf } from './shader-values.js';

/** A node's value, and the variable that takes it: a global as `$name`, or one of the statement's own by its index. */
export type Store = Leaf & { readonly label: string; readonly variable: string | number; readonly node: Node };

/** What a statement does in one language, in this order. */
export type Plan = {
  /** The definitions that it needs. */
  readonly uses: readonly string[];
  readonly samplers: readonly Sampler[];
  /** The types of its own variables. */
  readonly locals: readonly string[];
  readonly stores: readonly Store[];
  code(locals: readonly string[]): string;
};

/** Counted for each shader, so that like materials get the same text, and share a program. */
const localCounts = new WeakMap<NodeBuilder, number>();

/** Native code in the flow of a `Fn`, with TSL's values copied in before it. */
export class StatementNode extends Node {
  override updateType = NodeUpdateType.RENDER;
  private readonly plans = new Map<Language, Plan>();

  constructor(
    private readonly linker: Linker,
    private readonly planFor: (language: Language) => Plan,
  ) {
    super('void');
  }

  /** A copy of a part of one of its variables, as the statement leaves it. */
  read(local: number, leaf: Leaf): Node {
    return (new ResultNode(this, local, leaf) as Node as Node<'float'>).toVar();
  }

  override setup(builder: NodeBuilder): null {
    const { stores, samplers } = this.planIn(builder);
    const children = full(builder).getNodeProperties(this);
    for (const [index, { node }] of [...stores, ...samplers].entries()) children[`node${index}`] = node;
    return null;
  }

  override update(): undefined {
    for (const { samplers } of this.plans.values()) for (const sampler of samplers) sampler.requireSameKind();
  }

  // With one parameter, three would write it once, even where it is wanted in two branches.
  override generate(builder: NodeBuilder, _output?: string | null): string {
    const { linker } = this;
    const language = languageOf(builder);
    const plan = this.planIn(builder);
    // All are evaluated before any is stored, as one may itself call a function that has the same inputs.
    const values = plan.stores.map((store) => codeOf(full(builder), store));
    const first = localCounts.get(builder) ?? 0;
    localCounts.set(builder, first + plan.locals.length);
    const locals = plan.locals.map((_, index) => `gloamLocal${first + index}`);
    full(builder).getDataFromNode(this).locals = locals;

    const lines = [
      ...plan.locals.map((type, index) =>
        language === 'wgsl' ? `var ${locals[index]}: ${wgslType(type)}` : `${glslType(type)} ${locals[index]}`,
      ),
      ...plan.stores.map(({ variable, path }, index) => {
        return `${typeof variable === 'number' ? locals[variable] : variable}${path[language]} = ${values[index]}`;
      }),
      plan.code(locals),
    ];
    for (const name of plan.uses) linker.include(builder, name);
    for (const line of lines) full(builder).addLineFlowCode(linker.resolve(builder, line));
    return '';
  }

  private planIn(builder: NodeBuilder): Plan {
    const language = languageOf(builder);
    const plan = this.plans.get(language) ?? this.planFor(language);
    this.plans.set(language, plan);
    return plan;
  }
}

/** three would pad or cut a vector of the wrong size without a word. */
function codeOf(builder: FullBuilder, { label, path, type, node }: Store): string {
  const found = node.getNodeType(builder) as string;
  if (
    builder.getTypeLength(found) !== builder.getTypeLength(type) ||
    builder.isMatrix(found) !== builder.isMatrix(type)
  )
    throw new TypeError(`${label}${path.glsl} is a ${type}, and was given a ${found}.`);
  return node.build(builder, type) as string;
}

class ResultNode extends Node {
  constructor(
    // three takes a public member for a child, and would write the statement again.
    private readonly _statement: StatementNode,
    private readonly local: number,
    private readonly leaf: Leaf,
  ) {
    super(leaf.type);
  }

  override generate(builder: NodeBuilder, output?: string | null): string {
    const { type, path } = this.leaf;
    const locals = full(builder).getDataFromNode(this._statement).locals as string[] | undefined;
    if (!locals) throw new Error('The result of a shader function was used outside the Fn that called it.');
    return full(builder).format(locals[this.local] + path[languageOf(builder)], type, output ?? type);
  }
}
