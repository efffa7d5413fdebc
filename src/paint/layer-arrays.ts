import {
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  type MeshStandardMaterial,
  NoBlending,
  RepeatWrapping,
  ShaderMaterial,
  SRGBColorSpace,
  type Texture,
  WebGLArrayRenderTarget,
  type WebGLRenderer,
} from 'three';
import { WebGLOffscreen } from '../gpu/webgl-offscreen.js';

const MAPS = ['map', 'normalMap', 'roughnessMap', 'metalnessMap', 'aoMap'] as const;
const LARGEST_TEXELS = 2048;

const PACK_VERTEX_GLSL =
  'varying vec2 vUv; void main() { vUv = position.xy * 0.5 + 0.5; gl_Position = vec4(position.xy, 0.0, 1.0); }';

const PACK_GLSL = /* glsl */ `
uniform sampler2D maps[${MAPS.length}];
uniform bool has[${MAPS.length}];
uniform bool isColor;
varying vec2 vUv;
void main() {
  vec3 color = has[0] ? texture2D(maps[0], vUv).rgb : vec3(1.0);
  // Hollows are occluded, and most often darker too.
  float height = has[4] ? texture2D(maps[4], vUv).r : has[0] ? sqrt(dot(color, vec3(0.2126, 0.7152, 0.0722))) : 0.5;
  vec2 slope = has[1] ? texture2D(maps[1], vUv).xy : vec2(0.5);
  gl_FragColor = isColor ? vec4(color, height) : vec4(slope, has[2] ? texture2D(maps[2], vUv).g : 1.0, has[3] ? texture2D(maps[3], vUv).b : 1.0);
}
`;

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
  readonly colors = this.createTarget(SRGBColorSpace);
  readonly surfaces = this.createTarget();
  private packed = '';

  constructor(private readonly renderer: WebGLRenderer) {
    renderer.domElement.addEventListener('webglcontextlost', this.release);
  }

  /** Packs again if any map has changed. It may be called in the midst of a render. */
  update(layers: readonly MeshStandardMaterial[]): void {
    const textures = layers.map((layer) => MAPS.map((name) => layer[name]));
    const wanted = textures.map((maps) => maps.map((map) => map && `${map.id}.${map.version}`)).join(';');
    if (wanted === this.packed) return;
    this.packed = wanted;

    const side = MathUtils.clamp(
      MathUtils.ceilPowerOfTwo(Math.max(1, ...textures.flat().map(sideOf))),
      1,
      LARGEST_TEXELS,
    );
    const uniforms = { maps: { value: textures[0] }, has: { value: [false] }, isColor: { value: false } };
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: PACK_VERTEX_GLSL,
      fragmentShader: PACK_GLSL,
      blending: NoBlending,
      depthTest: false,
    });
    const offscreen = new WebGLOffscreen(this.renderer);
    offscreen.borrow(() => {
      for (const array of [this.colors, this.surfaces]) {
        array.setSize(side, side, 4);
        uniforms.isColor.value = array === this.colors;
        for (const [layer, maps] of textures.entries()) {
          uniforms.maps.value = maps;
          uniforms.has.value = maps.map((map) => sideOf(map) > 0);
          offscreen.pass(material, array, layer);
        }
      }
    });
    offscreen.dispose();
    material.dispose();
  }

  dispose(): void {
    this.renderer.domElement.removeEventListener('webglcontextlost', this.release);
    this.release();
  }

  private readonly release = (): void => {
    this.colors.dispose();
    this.surfaces.dispose();
    this.packed = '';
  };

  private createTarget(colorSpace?: typeof SRGBColorSpace): WebGLArrayRenderTarget {
    const sampling = {
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      minFilter: LinearMipmapLinearFilter,
      magFilter: LinearFilter,
      generateMipmaps: true,
      anisotropy: 8,
    };
    return new WebGLArrayRenderTarget(1, 1, 4, { ...sampling, depthBuffer: false, ...(colorSpace && { colorSpace }) });
  }
}
