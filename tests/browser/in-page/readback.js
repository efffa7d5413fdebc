import {
  Color,
  CompressedTexture,
  FloatType,
  LinearFilter,
  RGB_S3TC_DXT1_Format,
  SRGBColorSpace,
  WebGLRenderTarget,
} from 'three';
import { texelsOf } from '../../../src/scene/texels.ts';
import { sceneOf } from '../../support/scenes.js';
import { cameraAbove, floorOf, readBack, webglRigFor } from './rig.js';

const camera = cameraAbove(4);
const firstTexel = (texture) =>
  typeof texelsOf(texture) === 'string' ? texelsOf(texture) : [...texelsOf(texture).data.subarray(0, 3)];

function fill(renderer, target, ...rgb) {
  renderer.setRenderTarget(target);
  renderer.setClearColor(new Color(...rgb));
  // It stays bound, which is not the same as being drawn to.
  renderer.clear();
}

function rigWith(maps) {
  const floor = floorOf(4);
  Object.assign(floor.material, maps);
  return webglRigFor(sceneOf(floor), { size: 8 });
}

/** Two DXT1 blocks, the lower red and the upper grey: 16 of 31 and 32 of 63. */
export async function compressed() {
  const data = new Uint8Array(Uint16Array.of(0xf800, 0, 0, 0, 0x8410, 0, 0, 0).buffer);
  const map = new CompressedTexture([{ data, width: 4, height: 8 }], 4, 8, RGB_S3TC_DXT1_Format);
  Object.assign(map, { colorSpace: SRGBColorSpace, minFilter: LinearFilter });
  const { lighting } = rigWith({ map });
  texelsOf(map);
  lighting.update(camera);
  const whileLoading = texelsOf(map);
  map.needsUpdate = true;
  await readBack(lighting, camera);
  const texels = texelsOf(map);
  return { whileLoading, lower: firstTexel(map), upper: [...texels.data.slice(-4, -1)], height: texels.height };
}

export async function liveTarget() {
  const [target, unasked] = [512, 4].map((side) => new WebGLRenderTarget(side, side, { type: FloatType }));
  const elsewhere = new WebGLRenderTarget(4, 4);
  const { renderer, lighting } = rigWith({ lightMap: target.texture, emissiveMap: unasked.texture });
  const { clear, readRenderTargetPixels, readRenderTargetPixelsAsync } = renderer;
  const reads = { awaited: 0, async: 0 };
  renderer.readRenderTargetPixels = (...args) => ++reads.awaited && readRenderTargetPixels.apply(renderer, args);
  renderer.readRenderTargetPixelsAsync = (...args) =>
    ++reads.async && readRenderTargetPixelsAsync.apply(renderer, args);
  fill(renderer, target, 1, 0.5, 0);
  lighting.update(camera);
  const { textures } = renderer.info.memory;
  const seen = [firstTexel(target.texture), firstTexel(elsewhere.texture)];
  for (const blue of [0, 1]) {
    fill(renderer, target, 1, 0.5, blue);
    await readBack(lighting, camera);
    seen.push(firstTexel(target.texture));
  }
  for (let frame = 0; frame < 100; frame++) lighting.update(camera);
  const leaked = renderer.info.memory.textures - textures;
  lighting.dispose();
  return {
    seen,
    elsewhere: firstTexel(elsewhere.texture),
    reads,
    leaked,
    isWatched: renderer.clear !== clear,
  };
}

export async function lostContext() {
  const target = new WebGLRenderTarget(512, 512);
  const { renderer, lighting } = rigWith({ lightMap: target.texture });
  const event = (name) => new Promise((resume) => renderer.domElement.addEventListener(name, () => setTimeout(resume)));
  fill(renderer, target, 1, 0, 0);
  texelsOf(target.texture);
  await readBack(lighting, camera);
  fill(renderer, target, 0, 1, 0);
  while (![...lighting.drawer.backend.readback.followed.values()][0].isInFlight) lighting.update(camera);
  renderer.forceContextLoss();
  await event('webglcontextlost');
  lighting.update(camera);
  const whileLost = firstTexel(target.texture);
  renderer.forceContextRestore();
  await event('webglcontextrestored');
  fill(renderer, target, 0, 0, 1);
  await readBack(lighting, camera);
  return { whileLost, after: firstTexel(target.texture) };
}
