import {
  DataUtils,
  FloatType,
  HalfFloatType,
  NoBlending,
  RGB_BPTC_SIGNED_Format,
  RGB_BPTC_UNSIGNED_Format,
  ShaderMaterial,
  SRGBColorSpace,
  type Texture,
  UnsignedByteType,
  WebGLRenderTarget,
} from 'three';
import { FULL_SCREEN_VERTEX_GLSL, type WebGLOffscreen } from '../gpu/webgl-offscreen.js';
import {
  CUBE_FACES,
  isCube,
  isEquirectangular,
  MAX_FACE_TEXELS,
  maxEquirectangularTexelsOf,
} from '../scene/panorama.js';
import type { Texels } from '../scene/texels.js';

/** The longest side of a copy. What may change is read often, and so smaller. */
const MAX_SIDE = { still: 2048, target: 1024, video: 256 };
const HDR_FORMATS: readonly number[] = [RGB_BPTC_SIGNED_Format, RGB_BPTC_UNSIGNED_Format];

const SAMPLING_GLSL = {
  flat: /* glsl */ `
    uniform sampler2D source;
    vec4 texelAt(vec2 uv, float layer) { return textureLod(source, uv, lod); }`,
  volume: /* glsl */ `
    uniform highp sampler3D source;
    vec4 texelAt(vec2 uv, float layer) { return textureLod(source, vec3(uv, (layer + 0.5) / size.z), lod); }`,
  cube: /* glsl */ `
    uniform samplerCube source;
    const mat3 FACES[6] = mat3[](${CUBE_FACES.map((face) => `mat3(${face})`)});
    vec4 texelAt(vec2 uv, float layer) { return textureLod(source, FACES[int(layer)] * vec3(2.0 * uv - 1.0, 1.0), lod); }`,
};
type Shape = keyof typeof SAMPLING_GLSL;

const copyGlsl = (shape: Shape): string => /* glsl */ `
// Of the copy: its width, the height of one layer, and the layers.
uniform vec3 size;
// A box filter, as mipmaps may be missing, and a sun of one texel must not be.
uniform ivec2 taps;
uniform float lod;
uniform bool encodesSrgb;
${SAMPLING_GLSL[shape]}
void main() {
  float layer = floor(gl_FragCoord.y / size.y);
  vec2 corner = gl_FragCoord.xy - 0.5 - vec2(0.0, layer * size.y);
  vec4 sum = vec4(0.0);
  for (int y = 0; y < taps.y; y++)
    for (int x = 0; x < taps.x; x++) sum += texelAt((corner + (vec2(x, y) + 0.5) / vec2(taps)) / size.xy, layer);
  sum /= float(taps.x * taps.y);
  gl_FragColor = encodesSrgb ? sRGBTransferOETF(sum) : sum;
}
`;

/** How a texture is copied. */
interface Layout {
  readonly shape: Shape;
  readonly size: readonly [width: number, height: number, layers: number];
  readonly taps: readonly number[];
  readonly lod: number;
}

function layoutOf(texture: Texture): Layout {
  const image = (isCube(texture) ? texture.image[0] : texture.image) as Partial<Record<string, number>> | null;
  const shape = isCube(texture) ? 'cube' : 'isData3DTexture' in texture ? 'volume' : 'flat';
  // The last level of a prefiltered environment is its diffuse light.
  const lod = 'isPMREMTexture' in texture && texture.isPMREMTexture ? (texture.mipmaps?.length ?? 1) - 1 : 0;
  // An external texture does not say its size.
  const sides = [image?.videoWidth ?? image?.width, image?.videoHeight ?? image?.height].map(
    (side) => (side || MAX_SIDE.video) >> lod,
  );
  const maxSide = shape === 'volume' ? Infinity : maxSideOf(texture);
  const [width, height] = sides.map((side) => Math.min(side, maxSide));
  const layers = { flat: 1, cube: 6, volume: image?.depth ?? 1 }[shape];
  return { shape, size: [width, height, layers], taps: sides.map((side) => Math.ceil(side / maxSide) || 1), lod };
}

function maxSideOf(texture: Texture): number {
  if (isCube(texture)) return MAX_FACE_TEXELS;
  if (isEquirectangular(texture)) return maxEquirectangularTexelsOf(texture);
  if ('isVideoTexture' in texture) return MAX_SIDE.video;
  return 'isCompressedTexture' in texture ? MAX_SIDE.still : MAX_SIDE.target;
}

/** How many texels a texture's copy has. */
export function copyTexelsOf(texture: Texture): number {
  return layoutOf(texture).size.reduce((product, side) => product * side);
}

/** Copies textures from the GPU, laid out as `Texels` says. Call it within `Offscreen.borrow`. */
export class TextureReader {
  private readonly materials = new Map<Shape, ShaderMaterial>();

  constructor(private readonly offscreen: WebGLOffscreen) {}

  /** Waits for the GPU. */
  readNow(texture: Texture): Texels {
    const { target, numbers } = this.copy(texture);
    this.offscreen.renderer.readRenderTargetPixels(target, 0, 0, target.width, target.height, numbers);
    target.dispose();
    return texelsFrom(target, numbers);
  }

  /** Rejects if the context is lost meanwhile. */
  async read(texture: Texture): Promise<Texels> {
    const { target, numbers } = this.copy(texture);
    const { renderer } = this.offscreen;
    const arrival = renderer.readRenderTargetPixelsAsync(target, 0, 0, target.width, target.height, numbers);
    target.dispose();
    await arrival;
    return texelsFrom(target, numbers);
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.materials.clear();
  }

  private copy(texture: Texture): { target: WebGLRenderTarget; numbers: Uint8Array | Uint16Array | Float32Array } {
    const { offscreen } = this;
    const { shape, size, taps, lod } = layoutOf(texture);
    // three leaves a video's colours encoded until a material reads them, so only bytes can say what they are.
    const isVideo = 'isVideoTexture' in texture;
    const isPlain = shape === 'flat' && !isEquirectangular(texture) && !HDR_FORMATS.includes(texture.format);
    const isBytes = isVideo || (isPlain && texture.type === UnsignedByteType);
    const [type, Numbers] = isBytes
      ? [UnsignedByteType, Uint8Array]
      : offscreen.renderer.extensions.has('EXT_color_buffer_float')
        ? [FloatType, Float32Array]
        : [HalfFloatType, Uint16Array];
    const target = new WebGLRenderTarget(size[0], size[1] * size[2], { type, depthBuffer: false });
    const encodesSrgb = isBytes && !isVideo && texture.colorSpace === SRGBColorSpace;
    const material = this.materialFor(shape);
    for (const [name, value] of Object.entries({ source: texture, size, taps, lod, encodesSrgb }))
      material.uniforms[name].value = value;
    offscreen.pass(material, target);
    material.uniforms.source.value = null;
    return { target, numbers: new Numbers(target.width * target.height * 4) };
  }

  private materialFor(shape: Shape): ShaderMaterial {
    const material =
      this.materials.get(shape) ??
      new ShaderMaterial({
        uniforms: Object.fromEntries(
          ['source', 'size', 'taps', 'lod', 'encodesSrgb'].map((name) => [name, { value: null }]),
        ),
        vertexShader: FULL_SCREEN_VERTEX_GLSL,
        fragmentShader: copyGlsl(shape),
        blending: NoBlending,
        depthTest: false,
      });
    this.materials.set(shape, material);
    return material;
  }
}

function texelsFrom({ width, height }: WebGLRenderTarget, numbers: Uint8Array | Uint16Array | Float32Array): Texels {
  const data = numbers instanceof Uint16Array ? Float32Array.from(numbers, DataUtils.fromHalfFloat) : numbers;
  return { width, height, data, ignoresFlipY: true };
}
