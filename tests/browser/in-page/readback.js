import {
  Color,
  CompressedTexture,
  DataTexture,
  FloatType,
  LinearFilter,
  MeshBasicMaterial,
  MeshLambertMaterial,
  RGB_S3TC_DXT1_Format,
  SRGBColorSpace,
  Vector4,
  VideoTexture,
  WebGLRenderTarget,
} from 'three';
import { LightMeter } from '../../../src/index.ts';
import { sampleTexels, texelsOf } from '../../../src/scene/texels.ts';
import { at, sceneOf, spot } from '../../support/scenes.js';
import { drawnToTarget } from './features/environments.js';
import { loseGpu } from './renderer.js';
import { cameraAbove, floorOf, readBack, rigFor } from './rig.js';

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
  return rigFor(sceneOf(floor), { size: 8 });
}

/** Two DXT1 blocks, the lower red and the upper grey: 16 of 31 and 32 of 63. */
export async function compressed() {
  const data = new Uint8Array(Uint16Array.of(0xf800, 0, 0, 0, 0x8410, 0, 0, 0).buffer);
  const map = new CompressedTexture([{ data, width: 4, height: 8 }], 4, 8, RGB_S3TC_DXT1_Format);
  Object.assign(map, { colorSpace: SRGBColorSpace, minFilter: LinearFilter });
  const { lighting } = await rigWith({ map });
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
  const { renderer, lighting } = await rigWith({ lightMap: target.texture, emissiveMap: unasked.texture });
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

export async function lostGpu() {
  const target = new WebGLRenderTarget(512, 512);
  const { renderer, lighting } = await rigWith({ lightMap: target.texture });
  fill(renderer, target, 1, 0, 0);
  texelsOf(target.texture);
  await readBack(lighting, camera);
  fill(renderer, target, 0, 1, 0);
  while (![...lighting.drawer.backend.readback.followed.values()][0].arrival) lighting.update(camera);
  const restore = await loseGpu(renderer);
  lighting.update(camera);
  const whileLost = firstTexel(target.texture);
  await restore();
  fill(renderer, target, 0, 0, 1);
  await readBack(lighting, camera);
  return { whileLost, after: firstTexel(target.texture) };
}

const QUARTERS = [
  [255, 0, 0],
  [0, 128, 0],
  [0, 0, 64],
  [200, 200, 200],
];

const PICTURES = {
  target(renderer) {
    const bytes = Uint8Array.from(QUARTERS.flatMap((rgb) => [...rgb, 255]));
    return drawnToTarget(renderer, Object.assign(new DataTexture(bytes, 2, 2), { needsUpdate: true }), 8, 8);
  },
  async video() {
    const context = Object.assign(document.createElement('canvas'), { width: 64, height: 64 }).getContext('2d');
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      srcObject: context.canvas.captureStream(),
    });
    const map = Object.assign(new VideoTexture(video), { colorSpace: SRGBColorSpace });
    for (const [i, rgb] of QUARTERS.entries()) {
      context.fillStyle = `rgb(${rgb})`;
      context.fillRect(32 * (i % 2), 32 * (i >> 1), 32, 32);
    }
    await video.play();
    return Object.assign(map, { needsUpdate: true });
  },
};

/** The colour in each quarter of a floor, as stock three draws its map and as `prepare` has read that back. */
export async function asDrawn(kind) {
  const floor = floorOf(4, new MeshBasicMaterial());
  const rig = await rigFor(sceneOf(floor), { size: 8 });
  const map = await PICTURES[kind](rig.renderer);
  floor.material.map = map;
  const picture = await rig.draw(camera, null);
  texelsOf(map);
  await rig.lighting.prepare(floor, camera);
  const places = [0, 1, 2, 3].map((i) => ({ x: 0.125 + 0.75 * (i % 2), y: 0.125 + 0.75 * (i >> 1) }));
  return {
    drawn: places.flatMap(({ x, y }) => picture.rgbAt(at(4 * x - 2, 0, 2 - 4 * y))),
    read: places.flatMap((uv) => sampleTexels(map, texelsOf(map), uv, new Vector4()).toArray().slice(0, 3)),
  };
}

/** Which channels are strong in each quarter of a spot's pool, whose cookie is a render target: in stock three, under Lighting, and read. */
export async function drawnCookie() {
  const beam = spot(at(0, 2, 0), { angle: 0.9 });
  const scene = sceneOf(floorOf(4, new MeshLambertMaterial()), beam);
  const rig = await rigFor(scene, { size: 8, quality: 'low' });
  beam.map = PICTURES.target(rig.renderer);
  const meter = new LightMeter(scene);
  const points = [at(-0.75, 0, -0.75), at(0.75, 0, -0.75), at(-0.75, 0, 0.75), at(0.75, 0, 0.75)];
  const hues = (rgbAt) =>
    points.map(rgbAt).map((rgb) => rgb.map((part) => Number(part > 0.5 * Math.max(...rgb))).join(''));
  const [stock, ours] = [await rig.draw(camera, null), await rig.draw(camera)];
  await readBack(rig.lighting, camera);
  meter.update();
  return [hues(stock.rgbAt), hues(ours.rgbAt), hues((point) => meter.read(point).rgb)];
}
