import {
  DataUtils,
  FloatType,
  HalfFloatType,
  Mesh,
  MeshPhysicalMaterial,
  NeverDepth,
  OrthographicCamera,
  PerspectiveCamera,
  PlaneGeometry,
  Vector3,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { LightMeter } from '../../../src/index.ts';
import { Lighting as WebGLLighting } from '../../../src/render/index.ts';
import { Lighting, newRenderer, readPixels } from './renderer.js';

/** π times one of its pixels is the lux there. */
export const sensorWhite = () => new MeshPhysicalMaterial({ specularIntensity: 0 });
export const floorOf = (size, material = sensorWhite()) =>
  new Mesh(new PlaneGeometry(size, size).rotateX(-Math.PI / 2), material);

/** Has casters draw nothing. They shadow, and are stood on, all the same. */
export function unseen(...objects) {
  const blank = (material) => Object.assign(material.clone(), { colorWrite: false, depthFunc: NeverDepth });
  for (const object of objects)
    object.traverse((part) => {
      if (part.isMesh) part.material = Array.isArray(part.material) ? part.material.map(blank) : blank(part.material);
    });
  return objects;
}

/** For a scene that is unlit on purpose, so that its pixels have a closed form. */
export const meterOfUnlit = (scene) =>
  new LightMeter(scene, {
    onWarning: (message) => message.startsWith('Every material is unlit') || console.warn(message),
  });

export function cameraAbove(size, centre = new Vector3()) {
  const camera = new OrthographicCamera(-size / 2, size / 2, size / 2, -size / 2, 0.1, 100);
  camera.position.copy(centre).y += 20;
  return camera.rotateX(-Math.PI / 2);
}

export function cameraAt(position, target, fov = 60) {
  const camera = new PerspectiveCamera(fov, 1, 0.1, 200);
  camera.position.copy(position);
  camera.lookAt(target);
  return camera;
}

/** Some tests draw with stock three.js first, through the same rig. */
const warnButForStock = (message) => message.includes('update has never been called') || console.warn(message);

export const floatTarget = (size, options) => new WebGLRenderTarget(size, size, { type: FloatType, ...options });

function rigOn(renderer, Kind, read, scene, { size = 128, quality, onWarning = warnButForStock }) {
  renderer.setSize(size, size);
  const target = floatTarget(size);
  const rig = {
    renderer,
    target,
    lighting: new Kind(renderer, scene, { quality, onWarning }),
    draw(camera, updateWith = camera) {
      if (updateWith) rig.lighting.update(updateWith);
      renderer.setRenderTarget(target);
      renderer.render(scene, camera);
      return read(renderer, target, camera);
    },
  };
  return rig;
}

/** The page's kind of renderer, and a Lighting, that draw to a square float target. Await it, and what `draw` returns. */
export const rigFor = async (scene, options = {}) =>
  rigOn(await newRenderer(options.rendererOptions), Lighting, pictureOf, scene, options);

let sharedRenderer;

/** As `rigFor`, but on one renderer for all of the page's plain rigs, so that each shader is compiled once. */
export async function sharedRigFor(scene, options = {}) {
  if (options.rendererOptions) return rigFor(scene, options);
  sharedRenderer ??= await newRenderer();
  return rigOn(sharedRenderer, Lighting, pictureOf, scene, options);
}

/** For what only WebGLRenderer does. Nothing need be awaited. */
export const webglRigFor = (scene, options = {}) =>
  rigOn(new WebGLRenderer(options.rendererOptions), WebGLLighting, webglPictureOf, scene, options);

export async function pictureOf(renderer, target, camera) {
  const isHalf = target.texture.type === HalfFloatType;
  const numbers = await readPixels(renderer, target, isHalf ? Uint16Array : Float32Array);
  return pictureFrom(isHalf ? Float32Array.from(numbers, DataUtils.fromHalfFloat) : numbers, target.width, camera);
}

export function webglPictureOf(renderer, target, camera) {
  const { width: size } = target;
  const pixels = new Float32Array(size * size * 4);
  renderer.readRenderTargetPixels(target, 0, 0, size, size, pixels);
  return pictureFrom(pixels, size, camera);
}

function pictureFrom(pixels, size, camera) {
  const rgb = (x, y) => [...pixels.subarray((y * size + x) * 4, (y * size + x) * 4 + 3)];
  const lux = (x, y) => Math.PI * rgb(x, y).reduce((sum, part, k) => sum + part * [0.2126, 0.7152, 0.0722][k], 0);
  const pixelOf = (point) =>
    point
      .clone()
      .project(camera)
      .toArray()
      .slice(0, 2)
      .map((place) => Math.floor(((place + 1) / 2) * size));
  return { size, pixels, rgb, lux, rgbAt: (point) => rgb(...pixelOf(point)), luxAt: (point) => lux(...pixelOf(point)) };
}

/** As `map`, for work that must not overlap. */
export async function inTurn(items, work) {
  const results = [];
  for (const [i, item] of items.entries()) results.push(await work(item, i));
  return results;
}

export const largestDifference = (a, b) =>
  a.pixels.reduce((most, value, i) => Math.max(most, Math.abs(value - b.pixels[i])), 0);

/** Counts every program that the renderer links from now on, or on WebGPU every pipeline that it builds. */
export function linkCounter(renderer) {
  const device = renderer.backend?.device;
  const owner = device ?? renderer.getContext();
  const counter = { links: 0 };
  for (const name of device ? ['createRenderPipeline', 'createRenderPipelineAsync'] : ['linkProgram']) {
    const make = owner[name].bind(owner);
    owner[name] = (...args) => {
      counter.links++;
      return make(...args);
    };
  }
  return counter;
}

/** Updates until all that readings have asked for has come back from the GPU. */
export async function readBack(lighting, camera) {
  for (lighting.update(camera); !lighting.isCurrent; lighting.update(camera))
    await new Promise((resume) => setTimeout(resume, 20));
}
