import {
  EffectPass,
  EffectComposer as PmndrsComposer,
  RenderPass as PmndrsRenderPass,
  ToneMappingEffect,
  ToneMappingMode,
} from 'postprocessing';
import { HalfFloatType, LinearToneMapping, WebGLRenderer, WebGLRenderTarget } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { Lighting } from '../../../src/render/index.ts';
import { at, box, lamp, ORIGIN, sceneOf } from '../../support/scenes.js';
import { toxinIn } from './fog.js';
import { cameraAt, floorOf } from './rig.js';

/** The same frame drawn straight to the screen and through each composer, all multisampled. Returns how far their bytes differ. */
export function composers() {
  const scene = sceneOf(floorOf(16), box(at(1, 0.5, 0)), lamp(at(-1, 2, 0), { intensity: 150 }));
  const toxin = toxinIn(scene);
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(128, 128);
  Object.assign(renderer, { toneMapping: LinearToneMapping, toneMappingExposure: 0.1 });
  const lighting = new Lighting(renderer, scene);
  const looks = [lighting.addFog(toxin, { glow: 6 }), lighting.addMotes(toxin, { glow: 3 })];
  const camera = cameraAt(at(0, 5, 7), ORIGIN);
  const stock = new EffectComposer(renderer, new WebGLRenderTarget(128, 128, { type: HalfFloatType, samples: 4 }));
  for (const pass of [new RenderPass(scene, camera), new OutputPass()]) stock.addPass(pass);
  const pmndrs = new PmndrsComposer(renderer, { multisampling: 4, frameBufferType: HalfFloatType });
  for (const pass of [
    new PmndrsRenderPass(scene, camera),
    new EffectPass(camera, new ToneMappingEffect({ mode: ToneMappingMode.LINEAR })),
  ])
    pmndrs.addPass(pass);
  const gl = renderer.getContext();
  const bytesOf = (draw) => {
    const bytes = new Uint8Array(128 * 128 * 4);
    renderer.autoClear = true;
    lighting.update(camera);
    draw();
    gl.readPixels(0, 0, 128, 128, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  };
  const plain = () => renderer.render(scene, camera);
  const first = bytesOf(plain);
  const meanDifference = (bytes) =>
    bytes.reduce((sum, value, i) => sum + Math.abs(value - first[i]), 0) / (128 * 128 * 3);
  const [viaStock, viaPmndrs] = [stock, pmndrs].map((composer) => meanDifference(bytesOf(() => composer.render())));
  for (const look of looks) look.visible = false;
  return { viaStock, viaPmndrs, withoutLooks: meanDifference(bytesOf(plain)) };
}
