import { Fn, float, int, ivec2, ivec3, ivec4, vec2, vec4 } from 'three/tsl';
import {
  ClampToEdgeWrapping,
  NearestFilter,
  type Node,
  type NodeBuilder,
  RepeatWrapping,
  type Texture,
  type TextureNode,
} from 'three/webgpu';
import { full, includeFunction } from '../three-internals.js';
import { SAMPLERS, vectorType } from './glsl-types.js';
import type { SamplerUse } from './shader-library.js';

/** Whether WebGPU keeps its rows in the opposite order to WebGL's: it draws from the top down. */
function isDrawn(texture: Texture): boolean {
  return texture.isRenderTargetTexture || 'isDepthTexture' in texture || 'isFramebufferTexture' in texture;
}

function isNearest({ minFilter, magFilter }: Texture): boolean {
  return minFilter === NearestFilter && magFilter === NearestFilter;
}

/** Some devices cannot filter full floats. */
function canFilter(builder: NodeBuilder, texture: Texture): boolean {
  return !isNearest(texture) && !full(builder).isUnfilterable(texture);
}

function glslTypeOf(texture: Texture, texel: string): string {
  const prefix = /^[iu]/.exec(texel)?.[0] ?? '';
  if (texture.isArrayTexture || 'isDataArrayTexture' in texture) return `${prefix}sampler2DArray`;
  if ('isCubeTexture' in texture) return `${prefix}samplerCube`;
  return `${prefix}sampler${'isData3DTexture' in texture ? '3D' : '2D'}`;
}

/** What a shader is compiled for. */
export function kindOf(texture: Texture): string {
  const { wrapS, wrapT, type, format, colorSpace } = texture;
  const filter = isNearest(texture) ? `nearest, wrapped by ${wrapS} and ${wrapT}` : 'filtered';
  return `${isDrawn(texture) ? 'drawn' : 'uploaded'}, ${filter}, of type ${type} and format ${format}${colorSpace && `, in ${colorSpace}`}`;
}

function nearestTexel(place: Node<'float'>, texels: Node<'int'>, wrap: number): Node<'int'> {
  const mirrored = place.mul(0.5).fract().mul(2).oneMinus().abs().oneMinus();
  const wrapped = wrap === ClampToEdgeWrapping ? place : wrap === RepeatWrapping ? place.fract() : mirrored;
  return int(wrapped.mul(float(texels)).clamp(0, float(texels).sub(1)));
}

/** A texture as the GLSL sees it under WebGL: row 0 of a render target is the bottom of its picture. */
export class Sampler {
  private readonly kind: string;
  /** For each stage of each shader, as three 0.187 would keep a function's text from the first, with that one's name for the texture. */
  private readonly readers = new WeakMap<NodeBuilder, Record<string, unknown>>();

  /** @param label For errors. `name` is for the shader. */
  constructor(
    private readonly label: string,
    private readonly name: string,
    private readonly type: string,
    readonly node: TextureNode,
  ) {
    if (!node?.isTextureNode) throw new TypeError(`${label} is a ${type}, so it needs a texture node.`);
    this.kind = kindOf(node.value);
  }

  /** The texture may be replaced, but only by one that is read in the same way. */
  requireSameKind(): void {
    const kind = kindOf(this.node.value);
    if (kind !== this.kind)
      throw new Error(`${this.label} was bound to a texture that is ${this.kind}. Now it is ${kind}.`);
  }

  /** The name in the shader: of the sampler itself in GLSL, and of a function that reads it in WGSL. */
  nameIn(builder: NodeBuilder, use: SamplerUse | undefined): string {
    const { node, label, type } = this;
    const found = glslTypeOf(node.value, node.getNodeType(builder) as string);
    if (found !== type) throw new TypeError(`${label} is declared as ${type}, and its texture suits ${found}.`);
    if (!use) return node.build(builder, 'property') as string;
    const isFiltered = use === 'texture' || use === 'textureLod';
    if (type === 'sampler3D' && (isDrawn(node.value) || (isFiltered && !canFilter(builder, node.value))))
      throw new TypeError(`On this device, ${use} cannot read ${label}, which is ${this.kind}.`);
    const readers = this.readers.get(builder) ?? {};
    const key = `${full(builder).shaderStage} ${use}`;
    readers[key] ??= this.reader(use);
    this.readers.set(builder, readers);
    return includeFunction(builder, readers[key]);
  }

  /** It goes through three's nodes, which know how each kind of texture is bound. */
  private reader(use: SamplerUse): unknown {
    const { dimensions, texel } = SAMPLERS.get(this.type) as { dimensions: number; texel: string };
    const name = `${this.name}_${use}`;
    const level = { name: 'level', type: use === 'textureLod' ? 'float' : 'int' };
    if (use === 'textureSize')
      return Fn(([at]: [Node]) => this.sizeAt(at)).setLayout({ name, type: 'ivec2', inputs: [level] });
    const place = { name: 'place', type: vectorType(use === 'texelFetch' ? 'int' : 'float', dimensions) };
    return Fn(([at, mip]: [Node, Node], builder: NodeBuilder) => {
      const read =
        use === 'texelFetch'
          ? this.fetch(at as Node<'ivec3'>, mip)
          : this.sample(at as Node<'vec3'>, use === 'texture' ? undefined : mip, builder);
      // three gives only the channels that the format has.
      const absent = [0, 0, 0, 1].slice(full(builder).getTypeLength(read.getNodeType(builder)));
      return ((texel === 'vec4' ? vec4 : ivec4) as (...parts: unknown[]) => Node)(read, ...absent);
    }).setLayout({ name, type: texel, inputs: use === 'texture' ? [place] : [place, level] });
  }

  private sizeAt(level: Node): Node<'ivec2'> {
    return ivec2(this.node.size(level) as Node<'ivec2'>);
  }

  private fetch(place: Node<'ivec3'>, level: Node): TextureNode {
    const { node, type } = this;
    const row = isDrawn(node.value) ? this.sizeAt(level).y.sub(1).sub(place.y) : place.y;
    const read = (node.load(type === 'sampler3D' ? place : ivec2(place.x, row)) as TextureNode).level(level);
    return type === 'sampler2DArray' ? read.depth(place.z) : read;
  }

  private sample(place: Node<'vec3'>, level: Node | undefined, builder: NodeBuilder): TextureNode {
    const { node, type } = this;
    const { value } = node;
    const layer = type === 'sampler2DArray' ? int(place.z.add(0.5).floor()) : undefined;
    // three binds no sampler for these. Its own stand-in takes the size for 0 within a function.
    if (!canFilter(builder, value)) {
      const { x, y } = this.sizeAt(int(0));
      const texel = ivec3(nearestTexel(place.x, x, value.wrapS), nearestTexel(place.y, y, value.wrapT), layer ?? 0);
      return this.fetch(texel, int(0));
    }
    const at = type === 'sampler3D' ? place : vec2(place.x, isDrawn(value) ? place.y.oneMinus() : place.y);
    const read = layer ? node.sample(at).depth(layer) : node.sample(at);
    return (level ? read.level(level) : read) as TextureNode;
  }
}
