import {
  array,
  cubeTexture,
  Fn,
  float,
  int,
  Loop,
  screenCoordinate,
  screenSize,
  sRGBTransferOETF,
  texture3D,
  texture as textureNode,
  uniform,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import {
  type Material,
  NoBlending,
  type Node,
  RenderTarget,
  SRGBColorSpace,
  type Texture,
  type TextureNode,
  Vector2,
  Vector3,
} from 'three/webgpu';
import {
  copyTypeOf,
  type Layout,
  layoutOf,
  type Numbers,
  type Shape,
  type TextureReader,
  texelsFrom,
} from '../picture/readback/copy.js';
import { CUBE_FACES } from '../scene/panorama.js';
import type { Texels } from '../scene/texels.js';
import { coveringMaterial } from './bare-material.js';
import { kindOf } from './glsl/samplers.js';
import type { WebGPUOffscreen } from './offscreen.js';
import { contextOf } from './three-internals.js';

type Vec2 = Node<'vec2'>;
type Vec3 = Node<'vec3'>;
type Copier = { readonly source: TextureNode; readonly material: Material };

const NODES: Record<Shape, (of: never) => TextureNode> = { flat: textureNode, volume: texture3D, cube: cubeTexture };

/** It samples through three's own nodes, so a copy holds what a material would find at each uv, whichever way up the texture lies. */
export class WebGPUTextureReader implements TextureReader {
  /** A shader is built for one kind of texture. */
  private readonly copiers = new Map<string, Copier>();
  private readonly size = uniform(new Vector3());
  private readonly taps = uniform(new Vector2());
  private readonly lod = uniform(0);

  constructor(private readonly offscreen: WebGPUOffscreen) {}

  async read(texture: Texture): Promise<Texels | undefined> {
    const { offscreen } = this;
    const gl = contextOf(offscreen.renderer);
    const layout = layoutOf(texture);
    const type = copyTypeOf(layout, !gl || gl.getExtension('EXT_color_buffer_float') !== null);
    const [width, rows, layers] = layout.size;
    const target = new RenderTarget(width, rows * layers, { type, depthBuffer: false });
    offscreen.pass(this.materialFor(texture, layout), target);
    const arrival = offscreen.renderer.readRenderTargetPixelsAsync(target, 0, 0, width, target.height);
    target.dispose();
    // A device may abort the read before it tells of its loss.
    const numbers = await arrival.catch((error) =>
      gl?.isContextLost() || error?.name === 'AbortError' ? undefined : Promise.reject(error),
    );
    return numbers && !gl?.isContextLost() ? texelsFrom(target, numbers as Numbers) : undefined;
  }

  dispose(): void {
    for (const { material } of this.copiers.values()) material.dispose();
    this.copiers.clear();
  }

  private materialFor(texture: Texture, layout: Layout): Material {
    const key = [layout.shape, layout.isBytes, 'isVideoTexture' in texture, kindOf(texture)].join();
    const copier = this.copiers.get(key) ?? this.createCopier(texture, layout);
    this.copiers.set(key, copier);
    copier.source.value = texture;
    this.size.value.fromArray(layout.size);
    this.taps.value.fromArray(layout.taps);
    this.lod.value = layout.lod;
    return copier.material;
  }

  private createCopier(texture: Texture, { shape, isBytes }: Layout): Copier {
    const { size, taps, lod } = this;
    // With no uv of its own, 0.187 would give each sample the texture's transform.
    const source = Object.assign(NODES[shape](texture as never), { uvNode: shape === 'flat' ? vec2(0) : vec3(0) });
    const placeOf = {
      flat: (uv: Vec2) => uv,
      volume: (uv: Vec2, layer: Node<'float'>) => vec3(uv, layer.add(0.5).div(size.z)),
      // `Texels` has a cube's faces as they are stored, and three mirrors those that were not drawn.
      cube: (uv: Vec2, face: Node<'float'>) =>
        directionOf(uv, face).mul(vec3(texture.isRenderTargetTexture ? 1 : -1, 1, 1)),
    }[shape];
    const copy = Fn(() => {
      // WebGL is read from its bottom row, and WebGPU from its top.
      const row = contextOf(this.offscreen.renderer) ? screenSize.y.sub(screenCoordinate.y) : screenCoordinate.y;
      const layer = row.div(size.y).floor().toVar();
      const corner = vec2(screenCoordinate.x, row.sub(layer.mul(size.y)))
        .floor()
        .toVar();
      const sum = vec4(0).toVar();
      Loop({ start: 0, end: int(taps.x.mul(taps.y)), type: 'int' }, ({ i }) => {
        const tap = vec2(float(i.mod(int(taps.x))), float(i.div(int(taps.x))));
        const uv = corner.add(tap.add(0.5).div(taps)).div(size.xy);
        sum.addAssign(vec4(source.sample(placeOf(uv, layer)).level(lod)));
      });
      const mean = sum.div(taps.x.mul(taps.y)).toVar();
      return isBytes && texture.colorSpace === SRGBColorSpace ? vec4(sRGBTransferOETF(mean.rgb) as Vec3, mean.a) : mean;
    });
    return { source, material: Object.assign(coveringMaterial(copy()), { blending: NoBlending, depthTest: false }) };
  }
}

function directionOf(uv: Vec2, face: Node<'float'>): Vec3 {
  const [along, across, out] = [0, 3, 6].map((at) => {
    const columns = CUBE_FACES.map((matrix) => vec3(matrix[at], matrix[at + 1], matrix[at + 2]));
    return array(columns).element(int(face)) as Node as Vec3;
  });
  const { x, y } = uv.mul(2).sub(1);
  return along.mul(x).add(across.mul(y)).add(out);
}
