import { BasicShadowMap, Color, Scene } from 'three';
import { seededRandom } from '../../../games/shared/random.ts';
import { LightMeter } from '../../../src/index.ts';
import { at, UP } from '../../support/scenes.js';
import { FEATURES } from './features/index.js';
import { isWebGL, Lighting, newRenderer } from './renderer.js';
import { cameraAbove, floatTarget, floorOf, pictureOf, readBack } from './rig.js';

const FLOOR_METRES = 8;
const PIXELS = 256;
/** The floor is compared a square metre at a time, by its mean, so that fine patterns count as much as plain light. */
const BLOCK_PIXELS = PIXELS / FLOOR_METRES;

// Every row shares these, as most of its time would otherwise go on compiling.
const renderer = await newRenderer();
Object.assign(renderer.shadowMap, { enabled: true, type: BasicShadowMap });
const target = floatTarget(PIXELS);
const [stockScene, scene] = [new Scene(), new Scene()];
const warnings = [];
const onWarning = (message) => warnings.push(message);
const lighting = new Lighting(renderer, scene, { onWarning });

/** The mean red, green and blue lux of each block. */
function blocksOf(rgbAt, stridePixels) {
  return Array.from({ length: FLOOR_METRES ** 2 }, (_, block) => {
    const [left, bottom] = [block % FLOOR_METRES, Math.floor(block / FLOOR_METRES)].map((i) => i * BLOCK_PIXELS);
    const sum = [0, 0, 0];
    for (let y = 0; y < BLOCK_PIXELS; y += stridePixels)
      for (let x = 0; x < BLOCK_PIXELS; x += stridePixels)
        for (const [k, lux] of rgbAt(left + x, bottom + y).entries()) sum[k] += lux;
    return sum.map((lux) => (lux * stridePixels ** 2) / BLOCK_PIXELS ** 2);
  });
}

async function draw(scene, camera) {
  renderer.setRenderTarget(target);
  renderer.render(scene, camera);
  const picture = await pictureOf(renderer, target, camera);
  return { picture, blocks: blocksOf((x, y) => picture.rgb(x, y).map((nits) => nits * Math.PI), 1) };
}

/** An error is a share of the reading or, in a block that is mostly shadow, of half the brightest block's. */
function worstOf(drawn, read) {
  const floorLux = Math.max(...read.flat()) / 2;
  const errors = read.flatMap((rgb, block) =>
    rgb.map((lux, k) => ({
      error: Math.abs(drawn[block][k] - lux) / Math.max(lux, floorLux),
      at: `${'rgb'[k]} of block ${block}: ${drawn[block][k].toPrecision(3)} lx drawn, and ${lux.toPrecision(3)} read`,
    })),
  );
  return errors.reduce((worst, each) => (each.error <= worst.error ? worst : each));
}

function withStockShadows(scene) {
  scene.traverse((object) => {
    object.receiveShadow = true;
    if (!object.shadow) return;
    object.shadow.mapSize.setScalar(object.isPointLight ? 512 : 1024);
    object.shadow.bias = -0.0005;
    if (object.isDirectionalLight) Object.assign(object.shadow.camera, { left: -6, right: 6, top: 6, bottom: -6 });
  });
}

/** Empties a scene, and builds the rows in it. With a seed, each object in the air is moved a little. */
async function build(scene, names, seed) {
  const [floor, camera, random] = [floorOf(FLOOR_METRES), cameraAbove(FLOOR_METRES), seededRandom(seed ?? 0)];
  // It sees the floor, and nothing that stands over it.
  Object.assign(camera, { near: 19.9, far: 20.005 }).updateProjectionMatrix();
  Object.assign(scene.clear().copy(new Scene()), { environment: null, background: null });
  const rows = [];
  for (const name of names) rows.push(await FEATURES[name]({ scene, floor, camera, renderer }));
  const objects = rows.flatMap((row) => row.objects);
  for (const { position } of seed ? objects : [])
    if (position.y > 0.5) position.add(at(random(-1, 1), random(0, 0.4), random(-1, 1)));
  scene.add(floor, ...objects);
  return { rows, camera };
}

async function drawStock(names, seed) {
  const { camera } = await build(stockScene, names, seed);
  withStockShadows(stockScene);
  const drawn = await draw(stockScene, camera);
  stockScene.traverse((object) => object.shadow?.dispose());
  return drawn;
}

/** Builds rows of FEATURES in one scene, and holds `Lighting`'s picture, and stock three.js's, against the meter. */
export async function compare({ names, seed, quality = 'medium', drawsStock = isWebGL, wantsImages = false }) {
  const { rows, camera } = await build(scene, names, seed);
  const stock = drawsStock && rows.every((row) => row.stock !== false) ? await drawStock(names, seed) : undefined;
  lighting.quality = quality;
  lighting.update(camera);
  const ours = await draw(scene, camera);

  const random = seededRandom(1);
  const meter = new LightMeter(scene, { onWarning });
  for (const row of rows) await row.beforeMeasuring?.(meter);
  await readBack(lighting, camera);
  meter.update();
  const placeOf = (pixel) => ((pixel + random(0, 2)) / PIXELS - 0.5) * FLOOR_METRES;
  const read = blocksOf((x, y) => meter.read(at(placeOf(x), 0, -placeOf(y)), UP).rgb, 2);
  meter.dispose();
  return {
    lighting: worstOf(ours.blocks, read),
    stock: stock && worstOf(stock.blocks, read),
    brightestLux: Math.max(...read.flat()),
    warnings: warnings.splice(0),
    images: wantsImages ? [ours, stock].map((each) => each && imageOf(each.picture, Math.max(...read.flat()))) : [],
  };
}

/** For looking at a row that fails. */
function imageOf({ rgb }, whiteLux) {
  const context = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS }).getContext('2d');
  for (let i = 0; i < PIXELS ** 2; i++) {
    const [x, y] = [i % PIXELS, Math.floor(i / PIXELS)];
    context.fillStyle = new Color(...rgb(x, y)).multiplyScalar(Math.PI / whiteLux).getStyle();
    context.fillRect(x, PIXELS - 1 - y, 1, 1);
  }
  return context.canvas.toDataURL();
}
