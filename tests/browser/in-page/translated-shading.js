import { Box3, DataArrayTexture, DataTexture, LinearFilter, Matrix3, Matrix4, Vector2, Vector3, Vector4 } from 'three';
import { seededRandom } from '../../../games/shared/random.ts';
import { Bounce, LightMeter, setIesProfile, Toxin } from '../../../src/index.ts';
import { setShadowSoftness } from '../../../src/light/shadow-softness.ts';
import { TIERS } from '../../../src/picture/quality.ts';
import { SHARED_UNIFORMS } from '../../../src/render/takeover/uniforms.ts';
import { arrayOf, SAMPLERS, vectorType, wgslType } from '../../../src/webgpu/glsl/glsl-types.ts';
import { REFERENCE } from '../../../src/webgpu/glsl/shader-library.ts';
import { STREET_LAMP } from '../../support/ies.js';
import { at, box, lamp, ORIGIN, panel, randomDirection, sceneOf, sheet, spot, sun, UP } from '../../support/scenes.js';
import { textureOf } from './features/props.js';
import { cameraAt, floorOf, webglRigFor } from './rig.js';
import { compare, compareProbe, drawGlsl, floatTexture, ways, worstError } from './three-ways.js';

const SIZE = [32, 32];
const PATTERN_GLSL =
  'void main() { gl_FragColor = 0.3 * fract(gl_FragCoord.xyyx * vec4(0.137, 0.291, 0.073, 0.419)); }';

// Each atlas is copied to both backends, so they are kept small.
Object.assign(TIERS.high, { atlasTexels: 1024, viewTexels: { cascades: 128, cone: 128, cube: 64, panel: 64 } });

function lightsOf(random) {
  const place = () => at(random(-3, 3), random(2.6, 3.4), random(-3, 3));
  const tilted = (light) => light.rotateOnAxis(randomDirection(random), random(0.1, 0.6));
  const lights = [
    tilted(sun(2)),
    lamp(place(), { intensity: 20 }),
    lamp(place(), { intensity: 20, distance: 5, decay: 1.3 }),
    tilted(spot(place(), { angle: 0.9, penumbra: 0.5, distance: 7 })),
    tilted(panel(place(), { nits: 100, range: 7 })),
    tilted(panel(place(), { nits: 200, barnDoors: { angle: 30, length: 0.4 } })),
  ];
  for (const light of lights) light.color.setRGB(random(0.2, 1), random(0.2, 1), random(0.2, 1));
  return lights;
}

/** A frame that the WebGL backend has drawn, with seeded points: half in the air, and half on the floor or on any plane. */
function frameOf(scene, random, prepare) {
  const rig = webglRigFor(scene, { size: 48, quality: 'high' });
  prepare?.(rig.lighting);
  rig.lighting.update(cameraAt(at(4, 4, 6), ORIGIN));
  const frame = rig.lighting.drawer.main.values;
  const samples = Array.from({ length: SIZE[0] * SIZE[1] }, (_, i) => ({
    point: at(random(-4, 4), i % 4 === 0 ? 0 : random(0.1, 2), random(-4, 4)),
    normal: [UP, randomDirection(random), undefined, undefined][i % 4],
  }));
  const numbers = samples.flatMap(({ point, normal = ORIGIN }) => [
    ...point.clone().sub(frame.gloamOrigin),
    0,
    ...normal,
    0,
  ]);
  const values = {
    ...Object.fromEntries(Object.keys(SHARED_UNIFORMS).map((name) => [name, frame[name]])),
    samples: floatTexture(Float32Array.from(numbers), 2 * SIZE[0], SIZE[1]),
  };
  // A scene with no cookie has no filter atlas.
  values.gloamFilters ??= floatTexture(new Float32Array(4), 1, 1);
  return {
    scene,
    samples,
    effects: rig.lighting.drawer.effects,
    values,
    webgl: rig.renderer,
    size: SIZE,
    floor: 0.01,
  };
}

let room;

/** Every kind of light and of caster, with bounce and fog. */
function fullRoom() {
  if (room) return room;
  const random = seededRandom(3);
  const lights = lightsOf(random);
  const [, profiled, , cookie] = lights;
  setShadowSoftness(lights[0], 3);
  setIesProfile(profiled, STREET_LAMP);
  cookie.map = textureOf(8, (u, v) => [u, v, 1 - u, 1]);
  const [net, glass] = [sheet(at(-1.5, 2.2, 1), 3), sheet(at(2, 2.3, -1), 3)];
  Object.assign(net.material, { alphaTest: 0.5, map: textureOf(16, (u, v) => [1, 1, 1, Number((u * 4) % 1 < v)]) });
  Object.assign(glass.material, { transparent: true, opacity: 0.5 }).color.set(0xff4020);
  const crates = [0, 1, 2].map(() => box(at(random(-3, 3), 0.8, random(-3, 3)), [1.5, 1.6, 1]).rotateY(random(0, 3)));
  const bounce = new Bounce({ cellMetres: 2 });
  const scene = sceneOf(floorOf(9), net, glass, ...crates, ...lights, bounce);
  bounce.settle();
  const toxin = new Toxin(new LightMeter(scene), {
    bounds: new Box3(at(-4, 0, -4), at(4, 3, 4)),
    safeLux: 20,
    cellMetres: 0.5,
  });
  toxin.settle();
  let slowPasses;
  room = frameOf(scene, random, (lighting) => {
    const { effects } = lighting.drawer;
    const fog = lighting.addFog(toxin);
    // These take seconds to compile, and their own tests do that. The later passes need only something to work on.
    slowPasses = [effects.passes.get(fog), effects.buffer.beams].map(({ material }) => [
      material,
      material.fragmentShader,
    ]);
    for (const [material] of slowPasses) material.fragmentShader = PATTERN_GLSL;
  });
  for (const [material, glsl] of slowPasses) material.fragmentShader = glsl;
  return room;
}

const luminanceAt = (pixels, i) => 0.2126 * pixels[4 * i] + 0.7152 * pixels[4 * i + 1] + 0.0722 * pixels[4 * i + 2];

/** `fromMeter` has the worst error of each of the three, against the meter's punctual and rect lights. */
export async function laws({ glsl, library }) {
  const random = seededRandom(1);
  const frame = frameOf(sceneOf(...lightsOf(random)), random);
  const result = await compareProbe('run', glsl, { ...frame, library });
  const meter = new LightMeter(frame.scene);
  const measured = frame.samples.flatMap(({ point, normal }) => {
    const { lights } = meter.read(point, normal);
    const sumOf = (isRect) => lights.reduce((sum, { light, lux }) => sum + ('width' in light === isRect ? lux : 0), 0);
    return [sumOf(false), sumOf(true)];
  });
  // With no normal, the picture takes a rect from its middle, where the meter takes it head on.
  const isCompared = (i) => i % 2 === 0 || frame.samples[i >> 1].normal !== undefined;
  const expected = measured.filter((_, i) => isCompared(i));
  const fromMeter = Object.values(result.pixels).map((pixels) =>
    worstError(
      pixels.filter((_, i) => i % 4 < 2).filter((_, i) => isCompared(i)),
      expected,
      0.1,
    ),
  );
  return { ...result, fromMeter };
}

export const probe = ({ glsl, library, defines }) => compareProbe('run', glsl, { ...fullRoom(), library, defines });

/** `shadowed` counts the points that have under half of what the meter reads there with no caster. */
export async function shadows(program) {
  const result = await probe(program);
  const { scene, samples } = fullRoom();
  const meter = new LightMeter(
    sceneOf(...scene.children.filter(({ isLight }) => isLight).map((light) => light.clone())),
  );
  const isShadowed = ({ point, normal }, i) => luminanceAt(result.pixels.webgpu, i) < 0.5 * meter.lux(point, normal);
  return { ...result, shadowed: samples.filter(isShadowed).length };
}

/** One of the fog's passes, whole: the WebGL backend's own shader with its own uniforms, against the library's `main`. */
export function pass(library) {
  const frame = fullRoom();
  const { buffer, passes } = frame.effects;
  const [fog] = passes.values();
  const [spread, widen] = fog.field.passes;
  const { name } = library;
  const material = {
    march: fog.material,
    beams: buffer.beams.material,
    join: buffer.join,
    blur: buffer.blur,
    spread,
    widen,
  }[name];
  const own = Object.entries(material.uniforms).map(([uniform, { value }]) => [uniform, value]);
  const values = { ...Object.fromEntries(own), ...frame.values };
  const { width, height } = (values.rawShape ?? values.source).image;
  const setting = { ...frame, library, values, size: [width, height], defines: Object.keys(material.defines) };
  const expected = drawGlsl(frame.webgl, material.fragmentShader, values, setting.size, {
    ...setting,
    glslVersion: material.glslVersion,
  });
  return compare(expected, setting, (functions) => {
    functions.call('main');
    return functions.read(name === 'widen' ? 'shape' : 'gl_FragColor');
  });
}

/** For a library that needs no scene. Each number of each uniform and texture is seeded, from 0 to 1. */
export function withSeededUniforms({ glsl, library }) {
  const random = seededRandom(4);
  const numbers = (count) => Array.from({ length: count }, () => random());
  const bytes = (count) => Uint8Array.from(numbers(count), (share) => 256 * share);
  const smooth = (map) => Object.assign(map, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
  const seeded = (type) => {
    const array = arrayOf(type);
    if (array) return numbers(array.length).map(() => seeded(array.element));
    if (type === 'sampler2D') return smooth(new DataTexture(bytes(64), 4, 4));
    if (type === 'sampler2DArray') return smooth(new DataArrayTexture(bytes(256), 4, 4, 4));
    const Type = { vec2: Vector2, vec3: Vector3, vec4: Vector4, mat3: Matrix3, mat4: Matrix4 }[type];
    return Type ? new Type().fromArray(numbers(16)) : type === 'float' ? random() : type === 'bool' ? true : undefined;
  };
  const frame = fullRoom();
  const uniforms = library.variants[0].filter(
    ({ kind, name }) => /input|sampler/.test(kind) && name !== 'gl_FragCoord',
  );
  const values = Object.fromEntries(uniforms.map(({ name, type }) => [name, seeded(type)]));
  values.samples = floatTexture(Float32Array.from(numbers(8 * SIZE[0] * SIZE[1])), 2 * SIZE[0], SIZE[1]);
  return compareProbe('run', glsl, { ...frame, values, library });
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
