import { decode } from 'fast-png';
import { afterAll, afterEach, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { BROWSERS } from './browsers.js';
import { holdToSixteenUnits } from './sixteen-units.js';

const DRIVER_NOTE = /GPU stall|GL Driver Message.*Performance/;

/**
 * Starts a browser for a test file. A page that it opens fails its test on an error, on a shader of over 16 texture units or,
 * in Chromium, on a request to any other host. With `sharesCache` its pages share their storage too, and three.js is
 * fetched and compiled once. With `showsWebGpu` a WebGPU canvas can be copied, and shows in screenshots.
 */
export function useBrowser({ sharesCache = false, showsWebGpu = false } = {}) {
  const { launch, lacks = /^$/ } = BROWSERS[inject('browser')];
  let [browser, shared] = [];
  beforeAll(async () => {
    browser = await launch({ usesWebGpu: inject('renderer') === 'webgpu', showsWebGpu });
    if (!sharesCache) return;
    shared = await browser.newContext();
    // This keeps the window open between tests. Chromium takes most of a second to make one.
    await shared.newPage();
  });
  afterAll(() => browser?.close());

  return async function openPage(path, { viewport, base = inject('url'), allow = /^$/, prepare, problems } = {}) {
    const page = await (shared?.newPage() ?? browser.newPage({ viewport: viewport ?? { width: 400, height: 300 } }));
    if (shared && viewport) await page.setViewportSize(viewport);
    // A caller that collects the problems keeps the page beyond one test.
    if (problems === undefined) {
      problems = [];
      onTestFinished(async () => {
        await page.close();
        expect(problems).toEqual([]);
      });
    }
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => problems.push(error.stack));
    page.on('console', (message) => {
      const text = message.text();
      if (/error|warn/.test(message.type()) && ![DRIVER_NOTE, lacks, allow].some((pattern) => pattern.test(text)))
        problems.push(text);
    });
    page.on(
      'request',
      (request) => /^https?:/.test(request.url()) && !request.url().startsWith(base) && problems.push(request.url()),
    );
    await page.addInitScript(holdToSixteenUnits);
    await prepare?.(page);
    await page.goto(base + path);
    return page;
  };
}

/** The red, green and blue of the page at a place, from 0 to 255. */
export async function colorAt(page, x, y) {
  return [...decode(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data.subarray(0, 3)];
}

/** Whether this project draws with WebGLRenderer. */
export const isWebGL = inject('renderer') === 'webgl';

/**
 * WebGLRenderer is tested in two browsers, and SwiftShader takes three times as long as Mesa over each shader. So what
 * scripts decide, and no driver's compiler or arithmetic, is left to Firefox.
 */
export const isLeftToFirefox = isWebGL && inject('browser') === 'flushed';

/** A test of such a thing. */
export const oncePerRenderer = test.skipIf(isLeftToFirefox);

/** The values of `oldestThree` to try. Releases of three.js differ in their scripts. */
export const NEWEST_AND_OLDEST = isLeftToFirefox ? [false] : [false, true];

const blankPage = () => `scripts/blank.html?renderer=${inject('renderer')}`;

/** Gives a function that calls an export of a module in tests/browser/in-page, in a new page, and returns its result. */
export function usePageModule(moduleName) {
  const openPage = useBrowser({ sharesCache: true });
  return async (name, argument, { oldestThree = false, allow } = {}) => {
    const page = await openPage(blankPage(), {
      base: inject(oldestThree ? 'oldestThreeUrl' : 'url'),
      allow,
    });
    return callIn(page, moduleName, name, argument);
  };
}

/** As `usePageModule`, but all of a file's tests share one page, and so its compiled shaders. The oldest three.js has another. */
export function useOnePage(moduleName, { allow } = {}) {
  const openPage = useBrowser();
  const problems = [];
  const pages = {};
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  return async (name, argument, { oldestThree = false } = {}) => {
    const url = oldestThree ? 'oldestThreeUrl' : 'url';
    pages[url] ??= await openPage(blankPage(), { base: inject(url), problems, allow });
    // A tab behind another gets no animation frames, on which three's WebGL2 fallback waits to read pixels.
    await pages[url].bringToFront();
    return callIn(pages[url], moduleName, name, argument);
  };
}

function callIn(page, moduleName, name, argument) {
  return page.evaluate(
    `import('/tests/browser/in-page/${moduleName}.js').then((module) => module.${name}(${JSON.stringify(argument)}))`,
  );
}
