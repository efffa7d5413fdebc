import { CodeNode, type NodeBuilder } from 'three/webgpu';
import { languageOf } from '../three-internals.js';
import type { Sampler } from './samplers.js';
import { type Definition, type Language, REFERENCE, type SamplerUse } from './shader-library.js';

/** Puts the definitions that a function needs into a shader, under names that nothing else there has. */
export class Linker {
  private readonly closures = new Map<string, Definition[]>();
  /** By their text. three writes a node's code once in each shader, however many calls use it. */
  private readonly codes = new Map<string, CodeNode>();

  constructor(
    private readonly prefix: string,
    private readonly definitions: ReadonlyMap<string, Definition>,
    private readonly samplerOf: (definition: Definition) => Sampler,
  ) {}

  /** All that a definition uses by any route, and then itself. Each comes after what it uses. */
  closureOf(name: string, language: Language): readonly Definition[] {
    const key = `${language} ${name}`;
    let closure = this.closures.get(key);
    if (!closure) {
      const definition = this.definitions.get(name) as Definition;
      const used = [...(definition[language] ?? '').matchAll(REFERENCE)].map(([, each]) => each);
      const below = used.flatMap((each) => (each === name ? [] : this.closureOf(each, language)));
      closure = [...new Set([...below, definition])];
      this.closures.set(key, closure);
    }
    return closure;
  }

  include(builder: NodeBuilder, name: string): void {
    const language = languageOf(builder);
    for (const { [language]: text } of this.closureOf(name, language)) {
      if (!text) continue;
      const code = this.resolve(builder, text);
      const node = this.codes.get(code) ?? new CodeNode(code);
      this.codes.set(code, node);
      node.build(builder, 'void');
    }
  }

  /** Replaces each reference in a text with its name in this shader. */
  resolve(builder: NodeBuilder, text: string): string {
    return text.replace(REFERENCE, (_, name: string, use?: SamplerUse) => {
      const definition = this.definitions.get(name) as Definition;
      return definition.kind === 'sampler' ? this.samplerOf(definition).nameIn(builder, use) : this.prefix + name;
    });
  }
}
