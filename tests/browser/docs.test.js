import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Object3D } from 'three';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { gloamAliases } from '../../gloam-aliases.js';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { holdFrames } from '../../scripts/by-hand.ts';
import { withDiffOf } from '../../scripts/doc-code.ts';
import { programsInDocs } from '../docs/programs.js';
import { colorAt, useBrowser } from '../support/browser.js';
import { STREET_LAMP } from '../support/ies.js';
import { addVisibleShare, meanDifference } from '../support/pictures.js';
import { at, box, lamp, sceneOf } from '../support/scenes.js';

const FOLDER = 'tmp/docs';
const programs = programsInDocs();
const examples = [...programs.keys()].filter((name) => /-\d+\.ts$/.test(name));
const openPage = useBrowser();
const openWebGpuPage = useBrowser({ showsWebGpu: true });
let server;

const pageOf = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><div id="root" style="height:100vh"></div><script type="module">${script}</script>`;

function hall() {
  const volume = new Object3D().translateY(1);
  volume.userData.gloam = { toxin: { size: [8, 2, 8] } };
  const scene = sceneOf(box(at(0, -0.1, 0), [8, 0.2, 8]), Object.assign(lamp(at(0, 2, 0)), { name: 'Lamp' }), volume);
  const Morning = {
    headingDegrees: 90,
    elevationDegrees: 20,
    color: [1, 1, 1],
    lux: 50,
    softnessDegrees: 1,
    skyColor: [1, 1, 1],
    groundColor: [0, 0, 0],
    skyLux: 5,
    ambientColor: [1, 1, 1],
    ambientLux: 0,
    exposure: 0.1,
  };
  scene.userData.gloam = { sunPresets: { Morning } };
  return sceneToGlb(scene);
}

beforeAll(async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(`${FOLDER}/public`, { recursive: true });
  const tutorial = `${programs.get('tutorial.ts')}\nObject.assign(window, { game: { scene, player, guard, cones, seen: () => seen } });`;
  const files = {
    ...Object.fromEntries(programs),
    'tutorial.ts': tutorial,
    // Under the repository's own, which says that modules have no side effects, the programs would be left out.
    'package.json': '{ "type": "module" }',
    'released-react.tsx': readFileSync('tests/released/3619a2c/react.tsx', 'utf8'),
    'tutorial-webgpu.ts': withDiffOf('docs/tutorial.md', tutorial),
    'react-webgpu.tsx': withDiffOf('docs/react.md', programs.get('react.tsx')),
    'tutorial-webgpu.html': pageOf("import './tutorial-webgpu.ts';"),
    'react-webgpu.html': pageOf("import './react-webgpu.tsx';"),
    'public/hall.glb': await hall(),
    'tutorial.html': pageOf("import './tutorial.ts';"),
    'react.html': pageOf("import './react.tsx';"),
    'examples.html': pageOf(
      `window.examples = { ${examples.map((name) => `'${name}': () => import('./${name}')`)} }; window.context = import('../../tests/docs/context.ts');`,
    ),
    'tsconfig.json': JSON.stringify({
      extends: '../../tsconfig.json',
      compilerOptions: { jsx: 'react-jsx' },
      include: ['.'],
    }),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(`${FOLDER}/${name}`, content);
  const input = ['tutorial', 'react', 'tutorial-webgpu', 'react-webgpu', 'examples'].map(
    (name) => `${FOLDER}/${name}.html`,
  );
  // React's development build, as only that runs effects twice.
  const config = {
    configFile: false,
    root: FOLDER,
    logLevel: 'error',
    resolve: { alias: gloamAliases('browser') },
    define: { 'process.env.NODE_ENV': '"development"' },
  };
  await build({ ...config, build: { minify: false, rolldownOptions: { input } } });
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
});
afterAll(() => server?.close());

const open = (name, options) =>
  (name.endsWith('webgpu') ? openWebGpuPage : openPage)(`${name}.html`, {
    base: server.resolvedUrls.local[0],
    ...options,
  });

test("the docs' code compiles", () => {
  expect(examples.length).toBeGreaterThan(20);
  const { stdout, status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', FOLDER], {
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});

test("the docs' short examples run", async () => {
  const page = await open('examples', { allow: /KHR_parallel_shader_compile/ });
  const body = await page.evaluate('context.then(({ lightsFile }) => lightsFile)');
  await page.route('**/lights.json', (route) => route.fulfill({ body }));
  await page.route('**/downlight.ies', (route) => route.fulfill({ body: STREET_LAMP }));
  await page.route('**/{lens.jpg,chain-link.png}', (route) => route.fulfill({ path: 'docs/images/tutorial.jpg' }));
  for (const name of examples) {
    expect(await page.evaluate(`examples['${name}']().then(() => 'ran', ({ message }) => message)`), name).toBe('ran');
    await page.evaluate('context.then(({ tidyUp }) => tidyUp())');
  }
});

test("the tutorial's guard looks into a lamp that goes out, and sees a lit player, but not behind the wall", async () => {
  const page = await open('tutorial', { viewport: { width: 320, height: 180 }, prepare: holdFrames });
  await page.waitForSelector('body > p', { state: 'attached' });
  await page.addStyleTag({ content: '.gloam-floating, body > p { display: none }' });
  const captionAfter = (seconds) =>
    page.evaluate(
      `for (let i = 0; i < ${seconds * 10}; i++) frame(0.1); document.querySelector('body > p').textContent`,
    );
  expect(await captionAfter(0.1)).toMatch(/^Hidden/);

  await page.keyboard.press('KeyF');
  const [behindWall, withoutWall] = await page.evaluate(() => {
    const { scene, player, guard, seen } = window.game;
    const wall = scene.children.find(({ geometry }) => geometry?.type === 'BoxGeometry');
    const start = player.clone(false);
    player.position.set(-1.2, 0, 1.5);
    player.lookAt(guard.position);
    const visibilities = [true, false].map((visible) => {
      wall.visible = visible;
      window.frame(0.04);
      return seen().body.visibility;
    });
    wall.visible = true;
    player.position.copy(start.position);
    player.quaternion.copy(start.quaternion);
    return visibilities;
  });
  expect(behindWall).toBe(0);
  expect(withoutWall).toBeGreaterThan(0.2);
  await page.keyboard.press('KeyF');

  await page.keyboard.press('KeyE');
  expect(await captionAfter(1.2)).toBe('Who goes there?');
  await page.keyboard.press('KeyF');
  await page.mouse.click(197, 100);
  expect(await captionAfter(3.5)).toBe('Seen!');
});

test("after its change of imports and renderer, the tutorial's first frame is the same on WebGPU", async () => {
  const pictures = [];
  for (const name of ['tutorial', 'tutorial-webgpu']) {
    const prepare = (page) => Promise.all([holdFrames(page), page.addInitScript(addVisibleShare)]);
    const page = await open(name, { viewport: { width: 160, height: 90 }, prepare });
    await page.waitForSelector('.gloam-floating', { state: 'attached' });
    // The view cone is translucent, and the two blend on either side of the tone mapping. So it is drawn, and then left out.
    await page.evaluate('frame(0.1), (game.cones.visible = false)');
    pictures.push(await page.evaluate('frame(0), { bytes: [...canvasBytes()], visible: visibleShare() }'));
  }
  const [webgl, webgpu] = pictures;
  expect(webgl.visible).toBeGreaterThan(0.2);
  expect(meanDifference(webgl.bytes, webgpu.bytes)).toBeLessThan(1);
});

test.each(['react', 'react-webgpu'])('the components draw light and fog under StrictMode: %s', async (name) => {
  // three warns of both with any fiber app.
  const page = await open(name, { viewport: { width: 160, height: 120 }, allow: /THREE.Clock|PCFSoftShadowMap/ });
  await expect.poll(async () => Math.min(...(await colorAt(page, 80, 60))), { timeout: 60_000 }).toBeGreaterThan(150);
  const isGreen = async () => colorAt(page, 40, 100).then(([red, green]) => green > 10 && green > 1.3 * red);
  await expect.poll(isGreen, { timeout: 30_000 }).toBe(true);
});
