// What can be told of a TSL node by looking at it. Nodes are known by their names, so that three/webgpu is not imported.
import { type Color, RedFormat, RGFormat, type Texture, type Vector4 } from 'three';

/** The members that are looked at. Each kind of node has a few of them. */
export interface ShaderNode {
  readonly id: number;
  readonly type?: string;
  readonly nodeType?: string | null;
  readonly updateType?: string;
  readonly value?: unknown;
  readonly uvNode?: { getAttributeName?(): string } | null;
  readonly node?: ShaderNode;
  readonly nodes?: readonly ShaderNode[];
  readonly aNode?: ShaderNode;
  readonly bNode?: ShaderNode;
  readonly op?: string;
  readonly components?: string;
  readonly convertTo?: string;
}

/** One component of a node's value: a factor, times a channel of a map if it has one. A factor of NaN is not known. */
export interface Component {
  readonly factor: number;
  readonly map?: Texture;
  readonly channel?: number;
}

const ONE: Component = { factor: 1 };
const UNKNOWN: Component = { factor: Number.NaN };
const SIZES: Readonly<Record<string, number | undefined>> = { float: 1, vec2: 2, vec3: 3, color: 3, vec4: 4 };

export const isKnown = ({ factor }: Component): boolean => !Number.isNaN(factor);

/** A node's value, converted to this many components as three would. It follows constants, uniforms, plain textures and their products. */
export function componentsOf(node: ShaderNode, size: number): readonly Component[] {
  return resized(read(node) ?? Array(4).fill(UNKNOWN), size);
}

/** Undefined if not even their number is known. */
function read(node: ShaderNode | undefined): readonly Component[] | undefined {
  switch (node?.type) {
    case 'ConstNode':
    case 'UniformNode':
      return ofValue(node);
    case 'TextureNode':
      return ofTexture(node);
    case 'ConvertNode': {
      const size = SIZES[node.convertTo as string];
      return size === undefined ? undefined : componentsOf(node.node as ShaderNode, size);
    }
    case 'SplitNode': {
      const whole = componentsOf(node.node as ShaderNode, 4);
      return [...(node.components as string)].map((letter) => whole['xyzw'.indexOf(letter)] ?? UNKNOWN);
    }
    case 'JoinNode':
      return joined(node);
    case 'OperatorNode':
      return node.op === '*' ? product(read(node.aNode), read(node.bNode)) : undefined;
    default:
      return undefined;
  }
}

function ofValue({ value, updateType }: ShaderNode): Component[] | undefined {
  const numbers = typeof value === 'number' ? [value] : (value as Color | Vector4 | null)?.toArray?.();
  if (numbers === undefined || numbers.length > 4) return undefined;
  // One that three updates, such as the time, changes in the midst of drawing.
  return numbers.map((factor) => (updateType === 'none' ? { factor } : UNKNOWN));
}

function ofTexture({ value, uvNode }: ShaderNode): Component[] {
  const map = value as Texture;
  // Given coordinates of its own, a texture node leaves out the map's transform.
  const isAsMapped = !uvNode || (uvNode.getAttributeName?.() === `uv${map.channel || ''}` && !isTransformed(map));
  const length = map.format === RedFormat ? 1 : map.format === RGFormat ? 2 : 4;
  return Array.from({ length }, (_, channel) => (isAsMapped ? { factor: 1, map, channel } : UNKNOWN));
}

function isTransformed({ offset, repeat, rotation, matrixAutoUpdate }: Texture): boolean {
  return !matrixAutoUpdate || offset.x !== 0 || offset.y !== 0 || repeat.x !== 1 || repeat.y !== 1 || rotation !== 0;
}

function joined({ nodes = [], nodeType }: ShaderNode): Component[] | undefined {
  const [size, parts] = [SIZES[nodeType as string], nodes.map(read)];
  if (size === undefined) return undefined;
  const known = parts.filter((part) => part !== undefined);
  const rest: Component[] = Array(size).fill(UNKNOWN);
  if (known.length < parts.length - 1) return rest;
  return parts.flatMap((part) => part ?? rest.slice(known.flat().length)).slice(0, size);
}

function product(a?: readonly Component[], b?: readonly Component[]): Component[] | undefined {
  if (!a || !b) return undefined;
  const size = Math.max(a.length, b.length);
  const others = resized(b, size);
  return resized(a, size).map((one, i) => {
    const other = others[i];
    return one.map && other.map ? UNKNOWN : { ...one, ...other, factor: one.factor * other.factor };
  });
}

function resized(components: readonly Component[], size: number): Component[] {
  const padding = (i: number): Component => (components.length === 1 ? components[0] : i === 3 ? ONE : { factor: 0 });
  return Array.from({ length: size }, (_, i) => components[i] ?? padding(i));
}
