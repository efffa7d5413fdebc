// The members of three's NodeBuilder that Gloam uses, and that three's types leave out.
import {
  type LightsNode,
  type Node,
  type NodeBuilder,
  type Texture,
  WebGPUCoordinateSystem,
  type WebGPURenderer,
} from 'three/webgpu';
import type { Language } from './glsl/shader-library.js';

export type FullBuilder = NodeBuilder & {
  readonly shaderStage: 'vertex' | 'fragment' | 'compute';
  readonly lightsNode: LightsNode;
  readonly environmentNode: Node | null;
  buildFunctionNode(shaderNode: Node): Node;
  format(code: string, from: string, to: string): string;
  getTypeLength(type: string): number;
  isMatrix(type: string): boolean;
  isUnfilterable(texture: Texture): boolean;
  addLineFlowCode(code: string): void;
  getNodeProperties(node: Node): Record<string, Node | null>;
  getDataFromNode(node: Node): Record<string, unknown>;
};

export const full = (builder: NodeBuilder): FullBuilder => builder as FullBuilder;

export function languageOf(builder: NodeBuilder): Language {
  return builder.renderer.coordinateSystem === WebGPUCoordinateSystem ? 'wgsl' : 'glsl';
}

/** Adds a `Fn` that has a layout to the shader, without calling it, and returns its name there. */
export function includeFunction(builder: NodeBuilder, fn: unknown): string {
  const { shaderNode } = fn as { shaderNode: Node };
  return full(builder).buildFunctionNode(shaderNode).build(builder, 'property') as string;
}

/** That of the WebGL2 fallback, if the renderer is on it. */
export function contextOf({ backend }: WebGPURenderer): WebGL2RenderingContext | undefined {
  return (backend as { gl?: WebGL2RenderingContext }).gl;
}
