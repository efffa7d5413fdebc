import { join } from 'node:path';
import { Object3D } from 'three';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { loadLevel } from '../../src/level/node.ts';
import { colorAt, useBrowser } from '../support/browser.js';
import { drawFrame, playUntil, stepByHand } from '../support/frames.js';
import { dataUri, edited, folderWith, packedGlb, solidKtx2 } from '../support/levels.js';
import { at, box, lamp, sceneOf, spot, sun } from '../support/scenes.js';

const openPage = useBrowser();
const openWebGpuPage = useBrowser({ showsWebGpu: true });
const SOON = { timeout: 90_000 };
const viewport = { width: 480, height: 320 };
const spawn = () => Object.assign(new Object3D(), { name: 'Spawn' });
const ground = () => box(at(0, -0.1, 0), [30, 0.2, 30]);
const numberIn = async (page, selector) => Number(await page.textContent(selector));

/** The sample is slow to load, so an empty level stands in for it where it is not the subject. */
async function openViewer({ withSample = false, open = openPage, fetched = [], ...options } = {}) {
  const body = Buffer.from(await sceneToGlb(sceneOf(lamp())));
  async function prepare(page) {
    page.on('request', (request) => fetched.push(request.url()));
    await stepByHand(page, 0.5);
    if (!withSample) await page.route('**/pump-hall.glb', (route) => route.fulfill({ body }));
  }
  const page = await open('viewer.html', { viewport, prepare, ...options });
  await page.waitForSelector('body[data-loading=false]');
  return page;
}

/** Drops real files or folders, as from a file manager. */
async function drop(page, files, names = Object.keys(files)) {
  const folder = folderWith(files);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: names.map((name) => join(folder, name)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 200, data });
}

const opened = (page, name) => expect.poll(() => page.textContent('#level-name'), SOON).toBe(name);
const hideHud = (page) => page.addStyleTag({ content: 'body > :not(canvas) { visibility: hidden }' });

test('a dropped level is walked from light into shadow, where health falls, and back, where it returns', async () => {
  const page = await openViewer();
  const [canopy, backWall] = [box(at(0, 3, -4), [8, 0.2, 6]), box(at(0, 1.5, -3), [8, 3, 0.1])];
  const scene = sceneOf(ground(), canopy, backWall, spawn(), Object.assign(sun(80), { name: '<b>Sun</b>.001' }));
  await drop(page, { 'yard.glb': await sceneToGlb(scene) });
  await opened(page, 'yard.glb');
  await drawFrame(page);
  expect(await numberIn(page, '#lux')).toBe(80);
  expect(await page.locator('#lights span').allTextContents()).toEqual(['<b>Sun</b>.001', '80.0']);
  expect([await page.textContent('#state'), await numberIn(page, '#health')]).toEqual(['Safe', 100]);

  await page.keyboard.down('KeyW');
  await playUntil(page, '#health', /^[1-7]\d$/);
  const inShadow = await page.evaluate(() =>
    ['lux', 'state', 'place'].map((id) => document.getElementById(id).textContent),
  );
  await page.keyboard.up('KeyW');
  await page.keyboard.down('KeyS');
  expect(inShadow).toEqual(['0.0', 'In the dark', 'measured at 0.00,0.25,-2.65']);
  await playUntil(page, '#state', /Safe/);
  await page.keyboard.up('KeyS');
  await playUntil(page, '#health', /^100$/);
});

test('the sample opens, and its lantern is picked up and carried', async () => {
  const page = await openViewer({ withSample: true, viewport: { width: 240, height: 160 } });
  await drawFrame(page);
  await page.keyboard.down('KeyW');
  await playUntil(page, '#prompt', /^E picks up the Lantern$/);
  await page.keyboard.press('KeyE');
  await page.keyboard.up('KeyW');
  await playUntil(page, '#prompt', /^E sets down the Lantern$/, 1);
  await drawFrame(page);
  // The walk never comes nearer to the bench than the lantern's x.
  const lantern = (await loadLevel('examples/pump-hall.glb')).scene.getObjectByName('Lantern');
  const { r, g, b } = lantern.color;
  const mostFromBenchLux = (lantern.intensity * (0.2126 * r + 0.7152 * g + 0.0722 * b)) / lantern.position.x ** 2;
  const lanternLux = page.locator('#lights li', { hasText: 'Lantern' }).locator('span').last();
  expect(Number(await lanternLux.textContent())).toBeGreaterThan(mostFromBenchLux);
  for (const map of [/^Field/, /^Floor/, /^Mask/, /^Footprints/]) {
    await page.keyboard.press('KeyM');
    await drawFrame(page);
    expect(await page.textContent('#legend')).toMatch(map);
  }
  expect(await page.locator('#notices li').count()).toBe(0);
});

test('a usual and a blinding spot each get an exposure that shows them, and a deadly one stays dark', async () => {
  const page = await openViewer();
  expect(await page.getAttribute('#whereabouts a', 'href')).toBe('./');
  await hideHud(page);
  // 130 cd gives the floor 8 lx.
  for (const intensity of [0.5, 130, 1000, 10_870, 1e6]) {
    const [floor, name] = [ground(), `${intensity} cd.glb`];
    floor.material.color.setScalar(0.4);
    const scene = sceneOf(floor, spawn(), spot(at(0, 4, -4), { intensity, angle: 0.6, penumbra: 0.2 }));
    await drop(page, { [name]: await sceneToGlb(scene) });
    await opened(page, name);
    for (const key of ['KeyF', 'KeyT']) await page.keyboard.press(key);
    await drawFrame(page);
    const [[inPool], [outside]] = [await colorAt(page, 240, 250), await colorAt(page, 20, 205)];
    const isSafe = intensity >= 1000;
    expect(inPool, name).toBeLessThan(isSafe ? 235 : 90);
    if (isSafe) expect(inPool, name).toBeGreaterThan(Math.max(110, 2 * outside));
  }
});

test("L draws the lights' reach", async () => {
  const page = await openViewer();
  await drop(page, {
    'lamp.glb': await sceneToGlb(sceneOf(ground(), spawn(), lamp(at(0, 2, -2), { distance: 6, intensity: 300 }))),
  });
  await opened(page, 'lamp.glb');
  await page.keyboard.press('KeyT');
  await hideHud(page);
  const sky = () => drawFrame(page).then(() => page.screenshot({ clip: { x: 200, y: 20, width: 80, height: 80 } }));
  const plain = await sky();
  await page.keyboard.press('KeyL');
  expect((await sky()).equals(plain)).toBe(false);
  await page.keyboard.press('KeyL');
  expect((await sky()).equals(plain)).toBe(true);
});

test('Draco and meshopt levels open, and a bad file leaves the level in place with a message', async () => {
  const page = await openViewer();
  for (const packing of ['draco', 'meshopt']) {
    const scene = sceneOf(ground(), spawn(), sun(80), box(at(0, 5, 0)), lamp(at(0, 2.25, 0)));
    await drop(page, { [`${packing}.glb`]: await packedGlb(scene, packing) });
    await opened(page, `${packing}.glb`);
    await drawFrame(page);
    expect(await numberIn(page, '#lux')).toBe(25);
  }
  await drop(page, { 'notes.glb': 'hello' });
  expect(await page.textContent('#notices .error')).toMatch(/^notes\.glb: this is not a glTF file/);
  expect(await page.textContent('#level-name')).toBe('meshopt.glb');
});

test('a dropped folder with a .gltf shows its KTX2 texture on either renderer, and names the image that is missing', async () => {
  const fetched = [];
  const page = await openViewer({ open: openWebGpuPage, fetched, allow: /Couldn't load texture/ });
  const level = edited((json) => {
    json.extensionsUsed.push('KHR_texture_basisu');
    json.images = [{ uri: 'maps/green.ktx2' }, { uri: 'maps/gone.png' }];
    json.textures = [{ extensions: { KHR_texture_basisu: { source: 0 } } }, { source: 1 }];
    json.materials[0] = {
      doubleSided: true,
      pbrMetallicRoughness: { metallicFactor: 0, baseColorTexture: { index: 0 } },
      occlusionTexture: { index: 1 },
    };
    json.buffers.push({ byteLength: 24, uri: dataUri(new Float32Array([0, 0, 1, 0, 0, 1])) });
    json.bufferViews.push({ buffer: 1, byteLength: 24 });
    json.meshes[0].primitives[0].attributes.TEXCOORD_0 =
      json.accessors.push({ bufferView: 1, componentType: 5126, count: 3, type: 'VEC2' }) - 1;
    json.nodes[0].translation = [0, 1, 2];
    json.nodes[1].rotation = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
  });
  await drop(page, { 'art/sign.gltf': level, 'art/maps/green.ktx2': solidKtx2([0, 90, 0]) }, ['art']);
  await opened(page, 'sign.gltf');
  expect(await page.locator('#notices li').allTextContents()).toEqual([
    expect.stringMatching(/flying/),
    expect.stringMatching(/image "maps\/gone\.png" cannot be read/),
  ]);
  await hideHud(page);
  await drawFrame(page);
  const [red, green] = await colorAt(page, 240, 160);
  expect(green).toBeGreaterThan(red + 40);
  await page.keyboard.press('KeyF');
  await playUntil(page, '#notices', /^(?!.*flying)/s, 1);

  expect(fetched.filter((url) => /three\.(?:webgpu|tsl)|src\/webgpu/.test(url))).toEqual([]);
  await page.dispatchEvent('#switch', 'click');
  await opened(page, 'sign.gltf');
  expect(await page.textContent('#backend')).toBe('drawn with WebGPU');
  await drawFrame(page);
  for (const [k, byte] of (await colorAt(page, 240, 160)).slice(0, 2).entries())
    expect(Math.abs(byte - [red, green][k])).toBeLessThan(3);
});

test('a browser without WebGL2 is told so', async () => {
  const prepare = (page) =>
    page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  const page = await openPage('viewer.html', { prepare });
  expect(await page.textContent('#notices .error')).toMatch(/needs WebGL2/);
});
