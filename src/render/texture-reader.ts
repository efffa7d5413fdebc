import { FloatType, NoBlending, ShaderMaterial, SRGBColorSpace, type Texture, WebGLRenderTarget } from 'three';
import { FULL_SCREEN_VERTEX_GLSL, type WebGLOffscreen } from '../gpu/webgl-offscreen.js';
import {
  copyTypeOf,
  layoutOf,
  type Numbers,
  type Shape,
  type TextureReader,
  texelsFrom,
} from '../picture/readback/copy.js';
import { CUBE_FACES } from '../scene/panorama.js';
import type { Texels } from '../scene/texels.js';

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

const copyGlsl = (shape: Shape): string => /* glsl */ `
// Of the copy: its width, the height of one layer, and the layers.
uniform vec3 size;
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

export class WebGLTextureReader implements TextureReader {
  private readonly materials = new Map<Shape, ShaderMaterial>();

  constructor(private readonly offscreen: WebGLOffscreen) {}

  readNow(texture: Texture): Texels {
    const { target, numbers } = this.copy(texture);
    this.offscreen.renderer.readRenderTargetPixels(target, 0, 0, target.width, target.height, numbers);
    target.dispose();
    return texelsFrom(target, numbers);
  }

  async read(texture: Texture): Promise<Texels | undefined> {
    const { target, numbers } = this.copy(texture);
    const { renderer } = this.offscreen;
    const arrival = renderer.readRenderTargetPixelsAsync(target, 0, 0, target.width, target.height, numbers);
    target.dispose();
    const isLost = (): boolean => renderer.getContext().isContextLost();
    await arrival.catch((error) => isLost() || Promise.reject(error));
    return isLost() ? undefined : texelsFrom(target, numbers);
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.materials.clear();
  }

  private copy(texture: Texture): { target: WebGLRenderTarget; numbers: Numbers } {
    const { offscreen } = this;
    const layout = layoutOf(texture);
    const { shape, size, taps, lod, isBytes } = layout;
    const type = copyTypeOf(layout, offscreen.renderer.extensions.has('EXT_color_buffer_float'));
    const Numbers = isBytes ? Uint8Array : type === FloatType ? Float32Array : Uint16Array;
    const target = new WebGLRenderTarget(size[0], size[1] * size[2], { type, depthBuffer: false });
    const encodesSrgb = isBytes && !('isVideoTexture' in texture) && texture.colorSpace === SRGBColorSpace;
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
