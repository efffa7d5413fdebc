// What the tests can be run in. A project of vitest's chooses one by name.
import { ensureChromium, launchChromium, WEBGPU_CANVAS_FLAGS } from '../../scripts/chromium.ts';
import { ensureFirefox, launchFirefox } from '../../scripts/firefox.ts';
import { buildFlushLibrary, FLUSH_LIBRARY } from '../../scripts/flush-subnormals.ts';

/** Gives Puppeteer's browser the few of Playwright's names that the drawing tests use. */
function likePlaywright(browser) {
  async function newPage({ viewport } = {}) {
    const page = await browser.newPage();
    if (viewport) await page.setViewport(viewport);
    return Object.assign(page, { addInitScript: page.evaluateOnNewDocument, setViewportSize: page.setViewport });
  }
  return { newPage, newContext: () => ({ newPage }), close: () => browser.close() };
}

/** Chromium's own painting of a page is far cheaper without the emulated GPU, but leaves a WebGPU canvas blank. */
const flagsFor = ({ usesWebGpu, showsWebGpu } = {}) => [
  ...(usesWebGpu || showsWebGpu ? WEBGPU_CANVAS_FLAGS : []),
  ...(showsWebGpu ? [] : ['--disable-gpu-compositing']),
];

export const BROWSERS = {
  chromium: { install: ensureChromium, launch: (needs) => launchChromium(process.env, flagsFor(needs)) },
  flushed: {
    install: () => [ensureChromium(), buildFlushLibrary()],
    // Forked from a zygote, the process that draws would not load the library by itself.
    launch: (needs) =>
      launchChromium({ ...process.env, LD_PRELOAD: FLUSH_LIBRARY }, [...flagsFor(needs), '--no-zygote']),
  },
  firefox: {
    install: ensureFirefox,
    launch: () => launchFirefox().then(likePlaywright),
    // three does without these, and says so.
    lacks: /EXT_clip_control|WEBGL_multi_draw|KHR_parallel_shader_compile/,
  },
};
