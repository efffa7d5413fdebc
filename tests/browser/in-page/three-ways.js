// Draws one thing as GLSL under WebGLRenderer, and translated on each of WebGPURenderer's backends.
import {
  DataTexture,
  DepthTexture,
  FloatType,
  GLSL3,
  Mesh,
  NoBlending,
  OrthographicCamera,
  RenderTarget,
  RGBAFormat,
  ShaderMaterial,
  WebGLRenderTarget,
} from 'three';
import { Fn, ivec2, positionGeometry, texture, texture3D, textureLoad, uniform, vec2, vec4 } from 'three/tsl';
import { NodeMaterial, WebGPURenderer } from 'three/webgpu';
import { fullScreenTriangle } from '../../../src/gpu/offscreen.ts';
import { FULL_SCREEN_VERTEX_GLSL, WebGLOffscreen } from '../../../src/gpu/webgl-offscreen.ts';
import { arrayOf } from '../../../src/webgpu/glsl/glsl-types.ts';
import { ShaderFunctions } from '../../../src/webgpu/glsl/shader-functions.ts';

const floatTarget = (Target, [width, height]) => new Target(width, height, { type: FloatType, depthBuffer: false });

export function floatTexture(numbers, width, height) {
  return Object.assign(new DataTexture(numbers, width, height, RGBAFormat, FloatType), { needsUpdate: true });
}

/** Returns four numbers for each pixel, bottom row first. A discarded pixel is 0. */
function drawGlsl(renderer, fragmentShader, values, size, { defines = [], glslVersion = null } = {}) {
  const material = new ShaderMaterial({
    uniforms: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
    defines: Object.fromEntries(defines.map((name) => [name, true])),
    vertexShader: FULL_SCREEN_VERTEX_GLSL,
    fragmentShader,
    blending: NoBlending,
    glslVersion,
  });
  const target = floatTarget(WebGLRenderTarget, size);
  const offscreen = new WebGLOffscreen(renderer);
  offscreen.borrow(() => offscreen.pass(material, target));
  const pixels = new Float32Array(4 * size[0] * size[1]);
  renderer.readRenderTargetPixels(target, 0, 0, ...size, pixels);
  return pixels;
}

/** One of WebGPURenderer's backends. */
class Way {
  screen = Object.assign(new Mesh(fullScreenTriangle()), { frustumCulled: false });
  camera = new OrthographicCamera();
  copies = new Map();

  constructor(renderer) {
    this.renderer = renderer;
  }

  render(target, nodes) {
    const vertexNode = vec4(positionGeometry.xy, 0, 1);
    this.screen.material = Object.assign(new NodeMaterial(), { vertexNode, blending: NoBlending }, nodes);
    this.renderer.setRenderTarget(target);
    this.renderer.render(this.screen, this.camera);
  }

  /** As `drawGlsl`, from the body of a `Fn`. */
  async draw(body, [width, height]) {
    const target = floatTarget(RenderTarget, [width, height]);
    this.render(target, { fragmentNode: Fn(body)() });
    const read = await this.renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height);
    if (!this.renderer.backend.isWebGPUBackend) return read;
    // WebGPU gives the top row first.
    const stride = 4 * width;
    const pixels = new Float32Array(4 * width * height);
    for (let y = 0; y < height; y++) pixels.set(read.subarray(y * stride, (y + 1) * stride), stride * (height - 1 - y));
    return pixels;
  }

  /** What WebGL drew is drawn here again, the same way up in clip space, as a pass of this backend's own would. */
  copyOf(drawn, webgl) {
    if (this.copies.has(drawn)) return this.copies.get(drawn);
    const { width, height } = drawn.image;
    const reader = 'uniform sampler2D map; void main() { gl_FragColor = texelFetch(map, ivec2(gl_FragCoord.xy), 0); }';
    drawn.userData.readBack ??= drawGlsl(webgl, reader, { map: drawn }, [width, height]);
    const data = floatTexture(drawn.userData.readBack, width, height);
    const texel = textureLoad(data, ivec2(positionGeometry.xy.mul(0.5).add(0.5).mul(vec2(width, height))));
    const { type, minFilter, magFilter, isDepthTexture } = drawn;
    const options = isDepthTexture ? { depthTexture: new DepthTexture(width, height) } : { type, minFilter, magFilter };
    const target = new RenderTarget(width, height, options);
    this.render(target, { fragmentNode: texel, depthNode: isDepthTexture ? texel.x : null });
    this.copies.set(drawn, isDepthTexture ? target.depthTexture : target.texture);
    return this.copies.get(drawn);
  }

  /** A library, bound to the same values that WebGL's uniforms have. */
  bind(library, values, webgl, defines = []) {
    const nodeOf = (type, value) => {
      if (arrayOf(type)) return value.map((each) => nodeOf(arrayOf(type).element, each));
      if (!value.isTexture) return value.isColor ? uniform(value) : uniform(value, type);
      const own = value.isRenderTargetTexture || value.isDepthTexture ? this.copyOf(value, webgl) : value;
      return type === 'sampler3D' ? texture3D(own) : texture(own);
    };
    const declared = library.variants
      .flat()
      .filter(({ kind, name }) => /input|sampler/.test(kind) && values[name] != null);
    const inputs = Object.fromEntries(declared.map(({ name, type }) => [name, nodeOf(type, values[name])]));
    return new ShaderFunctions(library, inputs, defines);
  }
}

let started;

/** Each backend by name. One that is not what it was asked to be is an error. */
export function ways() {
  const start = async (name, forceWebGL) => {
    const renderer = new WebGPURenderer({ forceWebGL });
    await renderer.init();
    if (Boolean(renderer.backend.isWebGLBackend) !== forceWebGL) throw new Error('This browser has no WebGPU.');
    renderer.setClearColor(0, 0);
    return [name, new Way(renderer)];
  };
  started ??= Promise.all([start('webgpu', false), start('fallback', true)]);
  return started;
}

/** The largest difference, as a share of the expected number or of `floor` where that is more. NaN counts as infinite. */
function worstError(found, expected, floor) {
  if (found.length !== expected.length) return Infinity;
  const errorAt = (value, i) => Math.abs(found[i] - value) / Math.max(Math.abs(value), floor);
  return expected.reduce(
    (worst, value, i) => Math.max(worst, Number.isNaN(errorAt(value, i)) ? Infinity : errorAt(value, i)),
    0,
  );
}

/**
 * Holds both backends to WebGL's pixels. `variety` is how many different numbers those have, so that a test can tell that
 * it compared something.
 * @param body Gives a pixel's four numbers, from the library's `ShaderFunctions`.
 */
async function compare(expected, { library, values, webgl, defines, size, floor }, body) {
  const result = { variety: new Set(expected).size };
  for (const [name, way] of await ways()) {
    const functions = way.bind(library, values, webgl, defines);
    result[name] = worstError(await way.draw(() => body(functions), size), expected, floor);
  }
  return result;
}

/** Compares a library's `vec4 NAME()`, which is drawn under WebGL from `glsl`. */
export function compareProbe(name, glsl, setting, body = (functions) => functions.call(name)) {
  const { webgl, values, size, defines } = setting;
  const shader = `${glsl}\nout vec4 probed;\nvoid main() { probed = ${name}(); }`;
  return compare(drawGlsl(webgl, shader, values, size, { defines, glslVersion: GLSL3 }), setting, body);
}
