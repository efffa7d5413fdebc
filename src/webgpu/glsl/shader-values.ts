import { nodeObject } from 'three/tsl';
import type { Node } from 'three/webgpu';
import { elementsOf, matrixOf, vectorOf, wgslName } from './glsl-types.js';
import type { Definition, Language } from './shader-library.js';

/**
 * A value of GLSL's, in TSL. A struct is an object of its members, an array is an array, and so is a matrix that is not
 * square, of its columns. All else is a node, or a constant.
 */
export type ShaderValue = Node | number | boolean | readonly ShaderValue[] | { readonly [member: string]: ShaderValue };

/** A part of a value that TSL has a type for, and how the shader gets from the whole to it, such as `.ends[1]`. */
export type Leaf = { readonly type: string; readonly path: Readonly<Record<Language, string>> };

type Part = Leaf & { readonly key: string | number };

const WHOLE = { glsl: '', wgsl: '' };

/** Takes values apart into nodes, and puts them together. */
export class ValueShapes {
  constructor(private readonly definitions: ReadonlyMap<string, Definition>) {}

  build(type: string, nodeOf: (leaf: Leaf) => Node, path: Leaf['path'] = WHOLE): ShaderValue {
    const parts = this.partsOf({ type, path });
    if (!parts) return nodeOf({ type, path });
    const entries = parts.map((part) => [part.key, this.build(part.type, nodeOf, part.path)] as const);
    return parts[0].key === 0 ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  }

  /** @param label For errors. */
  leavesOf(label: string, type: string, value: unknown, path: Leaf['path'] = WHOLE): (Leaf & { node: Node })[] {
    const parts = this.partsOf({ type, path });
    const node = (parts || value == null ? value : nodeObject(value as Node)) as Node | undefined;
    if (node == null || Boolean(node.isNode) === Boolean(parts)) {
      const wanted = parts ? `each of ${parts.map(({ key }) => key).join(', ')}` : 'a node';
      throw new TypeError(`${label}${path.glsl} is a ${type}, so it needs ${wanted}.`);
    }
    if (!parts) return [{ type, path, node }];
    return parts.flatMap((part) => this.leavesOf(label, part.type, Reflect.get(node, part.key), part.path));
  }

  private partsOf({ type, path: { glsl, wgsl } }: Leaf): Part[] | undefined {
    const matrix = matrixOf(type);
    if (vectorOf(type) || (matrix && matrix.columns === matrix.rows)) return undefined;
    const elements = elementsOf(type);
    if (elements) {
      const { length, element } = elements;
      return Array.from({ length }, (_, key) => ({
        key,
        type: element,
        path: { glsl: `${glsl}[${key}]`, wgsl: `${wgsl}[${key}]` },
      }));
    }
    return this.definitions.get(type)?.members?.map(({ name, type }) => ({
      key: name,
      type,
      path: { glsl: `${glsl}.${name}`, wgsl: `${wgsl}.${wgslName(name)}` },
    }));
  }
}
