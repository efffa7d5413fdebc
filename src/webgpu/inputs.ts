// A library's uniforms as nodes. Each asks for its value whenever three sends it, so nothing has to be kept in step.
import { texture3D, uniform, uniformTexture, vec2 } from 'three/tsl';
import {
  type Color,
  Matrix3,
  Matrix4,
  type Node,
  type UniformGroupNode,
  Vector2,
  Vector3,
  Vector4,
} from 'three/webgpu';
import { arrayOf } from './glsl/glsl-types.js';
import type { Definition, ShaderLibrary } from './glsl/shader-library.js';
import type { ShaderValue } from './glsl/shader-values.js';

const HOLDERS = { vec2: Vector2, vec3: Vector3, vec4: Vector4, mat3: Matrix3, mat4: Matrix4 };

/** The uniforms, samplers and varyings of all its variants. */
export function inputsOf({ variants }: ShaderLibrary): Definition[] {
  const all = variants.flat().filter(({ kind, name }) => /input|sampler/.test(kind) && name !== 'gl_FragCoord');
  return [...new Map(all.map((each) => [each.name, each])).values()];
}

function live<Live extends Node>(node: Live, get: () => unknown): Live {
  return Object.defineProperty(node, 'value', { get, set() {} });
}

/** @param group Says how often it is sent. */
export function liveInput(type: string, get: () => unknown, group: UniformGroupNode): ShaderValue {
  const array = arrayOf(type);
  if (array)
    return Array.from({ length: array.length }, (_, i) =>
      liveInput(array.element, () => (get() as unknown[])[i], group),
    );
  if (type === 'sampler3D') return live(Object.assign(texture3D(null as never), { mergeable: false }), get);
  // In 0.187, each sample of a node that was given no uv takes the texture's own transform.
  if (type.includes('sampler')) return live(Object.assign(uniformTexture(), { uvNode: vec2(0) }), get);
  const number = (as: string, read: () => unknown): Node<'int'> =>
    live(uniform(0, as as 'int').setGroup(group), read) as Node<'int'>;
  // three keeps a bool in a variable that it sets where it is first used, which may be in a branch.
  if (type === 'bool') return number('int', () => Number(get())).notEqual(0);
  const Holder = HOLDERS[type.replace(/^i/, '') as keyof typeof HOLDERS];
  if (!Holder) return number(type, get);
  const fromColor = new Vector3();
  const read = (): unknown => {
    const value = get() as Color;
    return value.isColor ? fromColor.setFromColor(value) : value;
  };
  return live(uniform(new Holder() as Vector3, type as 'vec3').setGroup(group), read);
}
