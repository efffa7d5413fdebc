// gloam/react beside the real drei and @react-three/postprocessing. With PICTURES set to a folder, it leaves each step's there.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { build, preview } from 'vite';
import { expect, inject, onTestFinished, test } from 'vitest';
import { gloamAliases } from '../../../gloam-aliases.js';
import { sceneToGlb } from '../../../scripts/authoring/scene-to-gltf.ts';
import { useBrowser } from '../../support/browser.js';
import { room } from '../../support/rooms.js';
import { box, ORIGIN, sceneOf } from '../../support/scenes.js';

const openPage = useBrowser();

/** A Radiance file whose every pixel is 0.5 nits, so that it gives π / 2 lx. */
const SKY = Buffer.concat([
  Buffer.from('#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 32 +X 64\n'),
  Buffer.alloc(32 * 64 * 4, 128),
]);

async function servePage() {
  mkdirSync('tmp', { recursive: true });
  const root = mkdtempSync('tmp/react-');
  mkdirSync(`${root}/public`);
  const files = {
    'package.json': '{ "type": "module" }',
    'index.html': `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;background:black"><div id="root" style="height:100vh;display:flex"></div><script type="module">import * as page from '../../tests/browser/in-page/react/main.jsx'; Object.assign(window, page);</script>`,
    'public/sky.hdr': SKY,
    'public/crate.glb': await sceneToGlb(sceneOf(box(ORIGIN))),
    'public/hall.glb': await sceneToGlb(sceneOf(...room().children)),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(`${root}/${name}`, content);
  const config = {
    configFile: false,
    root,
    logLevel: 'error',
    resolve: { alias: gloamAliases('browser') },
    // React's development build, as only that runs effects twice.
    define: { 'process.env.NODE_ENV': '"development"' },
  };
  await build({ ...config, build: { minify: false } });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close().then(() => rmSync(root, { recursive: true })));
  return server.resolvedUrls.local[0];
}

// Nothing here is up to the GPU, so one browser will do.
test.skipIf(inject('browser') === 'firefox')(
  'two canvases draw on demand, follow their props and remount without a leak',
  async () => {
    const page = await openPage('', {
      base: await servePage(),
      viewport: { width: 480, height: 180 },
      allow: /THREE.Clock/,
    });
    let picture;
    async function show(name, props) {
      await page.evaluate((each) => window.show(each), props);
      const path = process.env.PICTURES && `${process.env.PICTURES}/${name}.png`;
      picture = decode(await page.screenshot({ path }));
    }
    /** What a player would call each spot of floor. */
    async function looks(canvas, ...spots) {
      const pixels = await Promise.all(
        spots.map((spot) => page.evaluate((args) => pixelOf(...args), [canvas, ...spot])),
      );
      return pixels.map(([x, y]) => {
        const [red, green, blue] = picture.data.subarray((y * picture.width + x) * picture.channels);
        if (Math.min(red, green, blue) > 150) return 'lit';
        return green > 1.2 * red ? 'green' : blue > 1.2 * green ? 'violet' : 'bare';
      });
    }
    const [LIT, SHADED, FAR] = [
      [-1, 1],
      [2.3, 0],
      [-5, -3],
    ];

    await show('first', {});
    expect.soft(await looks('yard', LIT, SHADED, FAR)).toEqual(['lit', 'green', 'green']);
    expect.soft(await looks('hall', LIT, FAR)).toEqual(['lit', 'green']);
    // 200 cd at 2 m, and the sky.
    expect.soft(await page.textContent('output')).toBe('51.6');
    const memory = await page.evaluate("memoryOf('hall')");

    await show('changed', {
      isLampOn: false,
      color: 0x8060c0,
      bounds: [
        [-8, 0, -8],
        [0, 3, 8],
      ],
    });
    expect.soft(await looks('yard', LIT, FAR, [5, 0])).toEqual(['violet', 'violet', 'bare']);
    expect.soft(await page.textContent('output')).toBe('1.6');

    await page.mouse.move(120, 90);
    await page.mouse.down();
    await page.mouse.move(105, 95);
    await page.mouse.up();
    for (const [name, props] of Object.entries({
      orbited: {},
      above: { isFromAbove: true },
      baked: { isFromAbove: true, hasBakedShadows: true, mount: 2 },
    })) {
      await show(name, props);
      expect.soft(await looks('yard', LIT, SHADED, FAR), name).toEqual(['lit', 'green', 'green']);
    }
    // Fog that took its size from a small picture would smear over the edge of the pool.
    expect.soft(await looks('yard', [-3.3, 0], [0, -3.3])).toEqual(['lit', 'lit']);
    expect.soft(await looks('hall', LIT, FAR)).toEqual(['lit', 'green']);
    expect(await page.evaluate("memoryOf('hall')")).toEqual(memory);
  },
  400_000,
);
