import { BloomEffect, EffectComposer, EffectPass, RenderPass, ToneMappingEffect } from 'postprocessing';
import {
  ACESFilmicToneMapping,
  DataTexture,
  HalfFloatType,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  ShaderMaterial,
  Vector2,
} from 'three';
import { EffectComposer as StockComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass as StockRenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { seededRandom } from '../../../games/shared/random.ts';
import { at, lamp, ORIGIN, sceneOf } from '../../support/scenes.js';
import { cameraAbove, cameraAt, floorOf, sensorWhite, webglRigFor } from './rig.js';

const pixelTexture = (...rgb) =>
  Object.assign(new DataTexture(new Uint8Array([...rgb, 255]), 1, 1), { needsUpdate: true });

/** 10⁻²⁰ squared, and then scaled by 10⁴⁰: 1 if subnormal floats are kept. */
export function subnormal() {
  const material = new ShaderMaterial({
    uniforms: { tiny: { value: 1e-20 }, huge: { value: 1e20 } },
    fragmentShader:
      'uniform float tiny, huge; void main() { gl_FragColor = vec4(max(tiny * tiny, 0.0) * huge * huge); }',
  });
  return webglRigFor(sceneOf(floorOf(2, material)), { size: 1 }).draw(cameraAbove(1), null).pixels[0];
}

const COMPOSERS = {
  stock(renderer, scene, camera) {
    const composer = new StockComposer(renderer);
    const bloom = new UnrealBloomPass(new Vector2(), 1, 0.4, 1 / renderer.toneMappingExposure);
    for (const pass of [new StockRenderPass(scene, camera), bloom, new OutputPass()]) composer.addPass(pass);
    return composer;
  },
  pmndrs(renderer, scene, camera) {
    const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType });
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(new EffectPass(camera, new BloomEffect({ mipmapBlur: true }), new ToneMappingEffect()));
    return composer;
  },
};

/** For each composer and lamp, the share of pixels that bloom leaves black, over a polished metal floor under glass. */
export function bloomedHighlight(lamps) {
  const light = lamp(at(0, 2, -2));
  const glass = floorOf(1, new MeshPhysicalMaterial({ transmission: 1, roughness: 0.3 })).translateY(0.1);
  const scene = sceneOf(floorOf(100, new MeshStandardMaterial({ metalness: 1, roughness: 0.1 })), glass, light);
  const { renderer, lighting } = webglRigFor(scene, { size: 65, quality: 'low' });
  const camera = cameraAt(at(0, 2, 2), ORIGIN, 20);
  const gl = renderer.getContext();
  renderer.toneMapping = ACESFilmicToneMapping;
  return Object.values(COMPOSERS).flatMap((composerOf) =>
    lamps.map(({ candela, exposure }) => {
      light.intensity = candela;
      renderer.toneMappingExposure = exposure;
      lighting.update(camera);
      composerOf(renderer, scene, camera).render();
      const bytes = new Uint8Array(65 * 65 * 4);
      gl.readPixels(0, 0, 65, 65, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return bytes.filter((byte, i) => i % 4 === 1 && byte === 0).length / 65 ** 2;
    }),
  );
}

const MAPS = Object.keys(new MeshPhysicalMaterial()).filter((name) => /^map$|Map$/.test(name) && name !== 'envMap');

/** For materials with seeded choices of maps: the units that each program takes, its light, and what the user is told. */
export function crowdedMaterials({ textureUnits, mapCounts }) {
  window.textureUnits = textureUnits;
  const random = seededRandom(16);
  const floor = floorOf(4);
  const warnings = [];
  const rig = webglRigFor(sceneOf(floor, lamp()), {
    size: 1,
    quality: 'low',
    onWarning: (text) => warnings.push(text),
  });
  const features = {
    clearcoat: 0.01,
    clearcoatRoughness: 1,
    sheen: 0.01,
    iridescence: 0.01,
    anisotropy: 0.01,
    diffuseRoughness: 0.01,
  };
  // An opaque material has no use for its alphaMap, and a compiler may see that.
  const neutral = {
    transparent: true,
    specularIntensity: 0,
    lightMapIntensity: 0,
    displacementScale: 0,
    transmission: 0.01,
  };
  return mapCounts.map((count) => {
    const names = MAPS.map((name) => [random(), name])
      .sort(([a], [b]) => a - b)
      .slice(0, count);
    const maps = names.map(([, name]) => [
      name,
      /normal/i.test(name) ? pixelTexture(128, 128, 255) : pixelTexture(255, 255, 255),
    ]);
    floor.material = new MeshPhysicalMaterial({
      name: `Floor ${count}`,
      ...features,
      ...neutral,
      ...Object.fromEntries(maps),
    });
    const lux = rig.draw(cameraAbove(0.1)).lux(0, 0);
    const { program } = rig.renderer.properties.get(floor.material).currentProgram;
    return { units: samplersOf(rig.renderer.getContext(), program), lux, warnings: warnings.splice(0) };
  });
}

/** What the user is told of a material whose own hook adds fourteen samplers. */
export function overfullHook() {
  window.textureUnits = 32;
  const material = Object.assign(sensorWhite(), { name: 'Terrain' });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.splat = { value: null };
    shader.uniforms.layers = { value: Array.from({ length: 13 }, () => null) };
    shader.fragmentShader = `uniform highp sampler2D splat, layers[13];\n${shader.fragmentShader}`;
  };
  const warnings = [];
  webglRigFor(sceneOf(floorOf(1, material)), { size: 1, onWarning: (text) => warnings.push(text) }).draw(
    cameraAbove(1),
  );
  return warnings;
}
