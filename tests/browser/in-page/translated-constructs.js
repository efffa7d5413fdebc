import {
  Data3DTexture,
  DataArrayTexture,
  DataTexture,
  DepthTexture,
  HalfFloatType,
  IntType,
  LinearFilter,
  Matrix3,
  Matrix4,
  MirroredRepeatWrapping,
  NearestFilter,
  NoBlending,
  RepeatWrapping,
  RGBAIntegerFormat,
  ShaderMaterial,
  Vector3,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { Break, Fn, float, If, Loop, positionGeometry, texture, uniform, varying, vec3, vec4 } from 'three/tsl';
import { seededRandom } from '../../../games/shared/random.ts';
import { FULL_SCREEN_VERTEX_GLSL, WebGLOffscreen } from '../../../src/gpu/webgl-offscreen.ts';
import { SAMPLERS, vectorType, wgslType } from '../../../src/webgpu/glsl/glsl-types.ts';
import { ShaderFunctions } from '../../../src/webgpu/glsl/shader-functions.ts';
import { REFERENCE } from '../../../src/webgpu/glsl/shader-library.ts';
import { compareProbe, floatTexture, ways } from './three-ways.js';

const SIZE = [16, 12];
const random = seededRandom(17);
const webgl = new WebGLRenderer();

const numbers = (Type, count, least, most) => Type.from({ length: count }, () => random(least, most));
const smooth = (map) => Object.assign(map, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });

/** A picture that differs from itself flipped either way, in colour and in depth. */
function drawnTarget(filter) {
  const options = { type: HalfFloatType, minFilter: filter, magFilter: filter, depthTexture: new DepthTexture(8, 4) };
  const target = new WebGLRenderTarget(8, 4, options);
  const fragmentShader = `void main() {
    gl_FragColor = vec4(gl_FragCoord.xy, gl_FragCoord.x * gl_FragCoord.y, 2.0) / 8.0;
    gl_FragDepth = dot(gl_FragCoord.xy, vec2(0.01, 0.2));
  }`;
  const offscreen = new WebGLOffscreen(webgl);
  offscreen.pass(
    new ShaderMaterial({ vertexShader: FULL_SCREEN_VERTEX_GLSL, fragmentShader, blending: NoBlending }),
    target,
  );
  return target;
}

const nearest = drawnTarget(NearestFilter);
const values = {
  samples: floatTexture(numbers(Float32Array, 8 * SIZE[0] * SIZE[1], -2, 2), 2 * SIZE[0], SIZE[1]),
  isOn: true,
  counts: new Vector3(5, -7, 100_001),
  turns: [0, 1].map(() => new Matrix3().fromArray(numbers(Array, 9, -1, 1))),
  projection: new Matrix4().fromArray(numbers(Array, 16, -1, 1)),
  uploaded: smooth(new DataTexture(numbers(Uint8Array, 128, 0, 256), 4, 8)),
  tiled: Object.assign(floatTexture(numbers(Float32Array, 64, 0, 1), 4, 4), {
    wrapS: RepeatWrapping,
    wrapT: MirroredRepeatWrapping,
  }),
  drawn: drawnTarget(LinearFilter).texture,
  drawnNearest: nearest.texture,
  drawnDepth: nearest.depthTexture,
  words: Object.assign(new DataTexture(numbers(Int32Array, 64, -2e9, 2e9), 4, 4, RGBAIntegerFormat, IntType), {
    needsUpdate: true,
  }),
  volume: Object.assign(smooth(new Data3DTexture(numbers(Uint8Array, 256, 0, 256), 4, 4, 4)), {
    wrapS: RepeatWrapping,
    wrapR: RepeatWrapping,
  }),
  layers: smooth(new DataArrayTexture(numbers(Uint8Array, 256, 0, 256), 4, 4, 4)),
};
const settingFor = (library) => ({ library, values, webgl, size: SIZE, floor: 1 });

export const construct = ({ glsl, library }) => compareProbe('run', glsl, settingFor(library));

export function acrossTheBoundary({ glsl, library }) {
  return compareProbe('run', glsl, settingFor(library), (functions) => {
    const whole = functions.call('wholeOf', functions.call('sampled', 0), functions.call('sampled', 1));
    const sum = vec4(0).toVar();
    const part = functions.variable('Part');
    Loop(100, () => {
      If(functions.call('advance', whole, sum.w, part).not(), () => {
        Break();
      });
      sum.xyz.addAssign(whole.axes.mul(part.slopes[0]));
    });
    If(part.flags.y, () => {
      functions.call('advance', whole, sum.x, part);
    });
    return sum.add(functions.read('calls'));
  });
}

/** `scaled(x)` is x times the uniform `scale`, plus a texel. Gives the first pixel of each of two materials, on each backend. */
export async function anywhere(library) {
  const pixels = {};
  for (const [name, way] of await ways()) {
    const texel = (red) => texture(floatTexture(Float32Array.of(red, 0, 0, 0), 1, 1));
    const scale = uniform(2);
    const first = new ShaderFunctions(library, { scale, map: texel(100) });
    const second = new ShaderFunctions(library, { scale: float(3), map: texel(200) }, ['NEGATED'], 'second');
    const withLayout = Fn(([x]) => first.call('scaled', x), { x: 'float', return: 'float' });
    const inVertex = varying(Fn(() => second.call('scaled', positionGeometry.z.add(5)))());
    const both = () => vec4(first.call('scaled', 1), second.call('scaled', 1), withLayout(4), inVertex);
    const nested = () =>
      vec4(withLayout(withLayout(1)), first.call('scaled', Fn(() => first.call('scaled', 0))()), 0, 0);
    pixels[name] = [...(await way.draw(both, [1, 1]))];
    scale.value = 10;
    pixels[name].push(...(await way.draw(nested, [1, 1])));
  }
  return pixels;
}

/** What each backend says, by throwing or on the console, to each misuse of that library. */
export async function misuses(library) {
  const said = {};
  for (const [name, way] of await ways()) {
    const map = texture(floatTexture(new Float32Array(4), 1, 1));
    const scaled = (inputs, x) => () => vec4(new ShaderFunctions(library, inputs).call('scaled', x));
    const attempts = [
      () => way.draw(scaled({ map }, 1), [1, 1]),
      () => way.draw(scaled({ map, scale: 1 }, vec3(1)), [1, 1]),
      () => way.draw(scaled({ map: texture(values.words), scale: 1 }, 1), [1, 1]),
      async () => {
        await way.draw(scaled({ map, scale: 1 }, 1), [1, 1]);
        map.value = way.copyOf(values.drawn, webgl);
        way.renderer.render(way.screen, way.camera);
      },
    ];
    said[name] = [];
    const { error } = console;
    for (const attempt of attempts) {
      const messages = [];
      console.error = (...parts) => messages.push(parts.join(' '));
      await attempt().catch(({ message }) => messages.push(message));
      said[name].push(messages[0]);
    }
    console.error = error;
  }
  return said;
}

/** What WebGPU's own compiler says of each definition, whether or not any test calls it. */
export async function complaintsAbout(libraries) {
  const [[, { renderer }]] = await ways();
  const standIns = ({ name, type }) => {
    const { dimensions, texel } = SAMPLERS.get(type);
    const [place, whole] = ['float', 'int'].map((scalar) => wgslType(vectorType(scalar, dimensions)));
    const returns = `-> ${wgslType(texel)} { return ${wgslType(texel)}(); }`;
    return `fn $${name}$texelFetch(at: ${whole}, level: i32) ${returns}
      fn $${name}$textureLod(at: ${place}, level: f32) ${returns}
      fn $${name}$texture(at: ${place}) ${returns}
      fn $${name}$textureSize(level: i32) -> vec2i { return vec2i(); }`;
  };
  const complaints = libraries.flatMap(({ name, variants }) =>
    variants.map(async (definitions) => {
      const text = definitions.map((each) => (each.kind === 'sampler' ? standIns(each) : (each.wgsl ?? ''))).join('\n');
      const code = `diagnostic(off, derivative_uniformity);\n${text.replace(REFERENCE, 'own_$1$2')}`;
      const { messages } = await renderer.backend.device.createShaderModule({ code }).getCompilationInfo();
      return messages.map(({ message }) => `${name}: ${message}`);
    }),
  );
  return (await Promise.all(complaints)).flat();
}
