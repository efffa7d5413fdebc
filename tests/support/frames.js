// Drawing in software is most of a page test's time. These draw less.
import { holdFrames } from '../../scripts/by-hand.ts';

/** For `page.addInitScript`: no multisampling, and this many canvas pixels to each of the page's. Layout is unchanged. */
export function drawCoarsely(pixelRatio) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
  window.devicePixelRatio = pixelRatio;
}

/** The page gets a frame only from `stepFrame`, a quarter of a second after the last. */
function addStepFrame() {
  let isDrawn = true;
  window.stepFrame = (draws) => {
    isDrawn = draws;
    frame(0.25);
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = gl[name];
    gl[name] = function (...args) {
      if (isDrawn) draw.apply(this, args);
    };
  }
}

/** For `openPage`'s `prepare`: a page that moves only by `drawFrame` and `playUntil`. */
export async function stepByHand(page, pixelRatio = 1) {
  await page.addInitScript(drawCoarsely, pixelRatio);
  await holdFrames(page);
  await page.addInitScript(addStepFrame);
}

export const drawFrame = (page) => page.evaluate('stepFrame(true)');

/**
 * Runs frames, with no pixels, until an element's text matches, and gives that text. A shadow that is due in such a
 * frame stays blank, so judge no pixels afterwards.
 */
export function playUntil(page, selector, pattern, mostFrames = 300) {
  return page.evaluate(
    ([selector, pattern, mostFrames]) => {
      const text = () => document.querySelector(selector).textContent;
      for (let frame = 0; frame < mostFrames; frame++) {
        stepFrame(false);
        if (pattern.test(text())) return text();
      }
      throw new Error(`After ${mostFrames} frames ${selector} says "${text()}", and not ${pattern}.`);
    },
    [selector, pattern, mostFrames],
  );
}
