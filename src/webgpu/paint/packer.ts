import { Fn, objectGroup, positionGeometry, vec4 } from 'three/tsl';
import {
  type Material,
  NoBlending,
  RenderTarget,
  type RenderTargetOptions,
  type Texture,
  type TextureNode,
  type WebGPURenderer,
} from 'three/webgpu';
import { MAPS, type Packer } from '../../paint/layer-arrays.js';
import { coveringMaterial } from '../bare-material.js';
import { kindOf } from '../glsl/samplers.js';
import { ShaderFunctions } from '../glsl/shader-functions.js';
import { liveInput } from '../inputs.js';
import { paintPack } from '../libraries.generated.js';
import { WebGPUOffscreen } from '../offscreen.js';

export class WebGPUPacker implements Packer {
  readonly offscreen: WebGPUOffscreen;
  /** A shader is built for one kind of each map. */
  private readonly materials = new Map<string, Material>();
  private readonly maps = new Map<Material, readonly (Texture | null)[]>();
  private isColor = false;

  constructor(renderer: WebGPURenderer) {
    this.offscreen = new WebGPUOffscreen(renderer);
  }

  createTarget(options: RenderTargetOptions): RenderTarget {
    return new RenderTarget(1, 1, { ...options, depth: 4 });
  }

  materialFor(maps: readonly (Texture | null)[], isColor: boolean): Material {
    const key = maps.map((map) => map && kindOf(map)).join(';');
    const material = this.materials.get(key) ?? this.createMaterial(maps.map(Boolean));
    this.materials.set(key, material);
    this.maps.set(material, maps);
    this.isColor = isColor;
    return material;
  }

  dispose(): void {
    for (const part of [this.offscreen, ...this.materials.values()]) part.dispose();
    this.materials.clear();
    this.maps.clear();
  }

  private createMaterial(has: boolean[]): Material {
    const pack = Fn(() => {
      const isColor = liveInput('bool', () => this.isColor, objectGroup);
      const place = positionGeometry.xy.mul(0.5).add(0.5);
      const mapAt = (i: number): TextureNode =>
        liveInput('sampler2D', () => this.maps.get(material)?.[i], objectGroup) as TextureNode;
      const texels = MAPS.map((_, i) => (has[i] ? vec4(mapAt(i).sample(place)) : vec4(0)));
      return new ShaderFunctions(paintPack, { has, isColor }).call('packedTexel', ...texels);
    });
    const material: Material = Object.assign(coveringMaterial(pack()), { blending: NoBlending, depthTest: false });
    return material;
  }
}
