import { REVISION, Scene, ShaderChunk, ShaderLib, WebGLRenderer } from 'three';
import { Lighting } from '../../../src/render/index.ts';

const [chunks, shaders] = [ShaderChunk, ShaderLib.physical].map((each) => ({ ...each }));
const renamed = (glsl) => glsl.replaceAll('geometryViewDir', 'viewDirection');

const DOCTORS = {
  renamedVariable() {
    for (const name of Object.keys(ShaderChunk)) ShaderChunk[name] = renamed(ShaderChunk[name]);
  },
  renamedChunk() {
    ShaderChunk.exposure_fragment = ShaderChunk.tonemapping_fragment;
    ShaderLib.physical.fragmentShader = shaders.fragmentShader.replace('tonemapping_fragment', 'exposure_fragment');
  },
  otherUnits() {
    ShaderChunk.lights_fragment_end += '\nreflectedLight.directDiffuse *= PI;';
  },
  harmless() {
    ShaderChunk.lights_fragment_end += '\nfloat unused = 1.0;';
  },
};

/** Makes a Lighting on each doctored three.js in turn. */
export function outcomes() {
  const results = Object.entries(DOCTORS).map(([name, doctor]) => {
    Object.assign(ShaderChunk, chunks);
    Object.assign(ShaderLib.physical, shaders);
    doctor();
    const renderer = new WebGLRenderer();
    try {
      new Lighting(renderer, new Scene());
      return [name, [renderer.getRenderTarget(), renderer.debug.onShaderError, renderer.info.memory.geometries]];
    } catch ({ message }) {
      return [name, message];
    }
  });
  return { revision: REVISION, ...Object.fromEntries(results) };
}
