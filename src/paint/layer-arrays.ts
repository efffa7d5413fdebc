import {
  LinearFilter,
  LinearMipmapLinearFilter,
  type Material,
  MathUtils,
  type MeshStandardMaterial,
  type RenderTarget,
  type RenderTargetOptions,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
} from 'three';
import type { Offscreen } from '../gpu/offscreen.js';

/** In the order of `packedTexel`'s parameters. */
export const MAPS = ['map', 'normalMap', 'roughnessMap', 'metalnessMap', 'aoMap'] as const;
const LARGEST_TEXELS = 2048;

const SAMPLING = {
  wrapS: RepeatWrapping,
  wrapT: RepeatWrapping,
  minFilter: LinearMipmapLinearFilter,
  magFilter: LinearFilter,
  generateMipmaps: true,
  anisotropy: 8,
  depthBuffer: false,
};

/** What packing needs of one kind of renderer. */
export interface Packer {
  readonly offscreen: Offscreen;
  /** Of four layers. */
  createTarget(options: RenderTargetOptions): RenderTarget;
  /** One that runs `packedTexel` over its target. A map is null unless its image has arrived. */
  materialFor(maps: readonly (Texture | null)[], isColor: boolean): Material;
  /** It may be used again afterwards. */
  dispose(): void;
}

/** The width of an image that has arrived, or 0. */
function sideOf(texture: Texture | null): number {
  const { width = 0, height = 0 } = ((texture?.version ? texture.image : undefined) ?? {}) as {
    width?: number;
    height?: number;
  };
  return Math.max(width, height);
}

/**
 * Four layers' maps, which could take sixteen texture units, packed on the GPU into two: colour with height, and normal
 * with roughness and metalness. So compressed textures serve as well as any.
 */
export class LayerArrays {
  readonly colors: RenderTarget;
  readonly surfaces: RenderTarget;
  private packed = '';

  constructor(private readonly packer: Packer) {
    this.colors = packer.createTarget({ ...SAMPLING, colorSpace: SRGBColorSpace });
    this.surfaces = packer.createTarget(SAMPLING);
  }

  /** Packs again if any map has changed. It may be called in the midst of a render. */
  update(layers: readonly MeshStandardMaterial[]): void {
    const { packer } = this;
    const textures = layers.map((layer) => MAPS.map((name) => layer[name]));
    const wanted = textures.map((maps) => maps.map((map) => map && `${map.id}.${map.version}`)).join(';');
    if (wanted === this.packed) return;
    this.packed = wanted;

    const side = Math.min(MathUtils.ceilPowerOfTwo(Math.max(1, ...textures.flat().map(sideOf))), LARGEST_TEXELS);
    const arrived = textures.map((maps) => maps.map((map) => (sideOf(map) > 0 ? map : null)));
    packer.offscreen.borrow(() => {
      for (const array of [this.colors, this.surfaces]) {
        array.setSize(side, side, 4);
        for (const [layer, maps] of arrived.entries())
          packer.offscreen.pass(packer.materialFor(maps, array === this.colors), array, layer);
      }
    });
  }

  /** The next `update` packs again. */
  dispose(): void {
    for (const part of [this.colors, this.surfaces, this.packer]) part.dispose();
    this.packed = '';
  }
}
