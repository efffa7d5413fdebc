import {
  type Material,
  NoBlending,
  type RenderTarget,
  type RenderTargetOptions,
  ShaderMaterial,
  type Texture,
  WebGLArrayRenderTarget,
  type WebGLRenderer,
} from 'three';
import { WebGLOffscreen } from '../gpu/webgl-offscreen.js';
import { MAPS, type Packer } from './layer-arrays.js';
import { PAINT_PACK_GLSL } from './paint.glsl.js';

const VERTEX_GLSL =
  'varying vec2 vUv; void main() { vUv = position.xy * 0.5 + 0.5; gl_Position = vec4(position.xy, 0.0, 1.0); }';

export class WebGLPacker implements Packer {
  readonly offscreen: WebGLOffscreen;
  private readonly material = new ShaderMaterial({
    vertexShader: VERTEX_GLSL,
    fragmentShader: /* glsl */ `
      uniform sampler2D maps[${MAPS.length}];
      varying vec2 vUv;
      ${PAINT_PACK_GLSL}
      void main() { gl_FragColor = packedTexel(${MAPS.map((_, i) => `texture2D(maps[${i}], vUv)`)}); }`,
    uniforms: { maps: { value: [] }, has: { value: [] }, isColor: { value: false } },
    blending: NoBlending,
    depthTest: false,
  });

  constructor(renderer: WebGLRenderer) {
    this.offscreen = new WebGLOffscreen(renderer);
  }

  createTarget(options: RenderTargetOptions): RenderTarget {
    return new WebGLArrayRenderTarget(1, 1, 4, options);
  }

  materialFor(maps: readonly (Texture | null)[], isColor: boolean): Material {
    const { uniforms } = this.material;
    [uniforms.maps.value, uniforms.has.value, uniforms.isColor.value] = [maps, maps.map(Boolean), isColor];
    return this.material;
  }

  dispose(): void {
    this.offscreen.dispose();
    this.material.dispose();
  }
}
