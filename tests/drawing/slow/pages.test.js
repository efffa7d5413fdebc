import { expect, test } from 'vitest';
import { holdFrames } from '../../../scripts/by-hand.ts';
import { isLeftToFirefox, useBrowser } from '../../support/browser.js';
import { addVisibleShare } from '../../support/pictures.js';

const openPage = useBrowser({ sharesCache: true });
const SOON = { timeout: 150_000, interval: 200 };

const open = (path) =>
  openPage(path, {
    viewport: { width: 720, height: 300 },
    allow: /KHR_parallel_shader_compile/,
    prepare: (page) =>
      Promise.all([
        holdFrames(page),
        page.addInitScript(addVisibleShare),
        page.addInitScript('devicePixelRatio = 0.3'),
      ]),
  });

const nextVisibleShare = (page) => page.evaluate("frame(0.02), document.querySelector('canvas') ? visibleShare() : 0");

// both-renderers.test.js does so for the viewer.
test.each(['meter', 'toxin', 'bounce', 'painted-ground', 'click-to-move', 'light-panel'])(
  'the %s example shows its scene',
  async (name) => {
    const page = await open(`examples/${name}.html`);
    await expect.poll(() => nextVisibleShare(page), SOON).toBeGreaterThan(0.2);
  },
);

test("the night yard's window paints the ground only with Gloam, and the meter reads it either way", async () => {
  const page = await open('examples/night-yard.html');
  const look = () =>
    page.evaluate(`import('/examples/stage.ts').then(({ camera, renderer }) => {
      frame(0.02);
      const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
      const { x, y } = camera.position.clone().set(-2.8, 0, -1.2).project(camera).addScalar(1).divideScalar(2);
      gl.readPixels(x * gl.drawingBufferWidth, y * gl.drawingBufferHeight, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return { shade: Math.max(...pixel.subarray(0, 3)), text: document.querySelector('output').value, visible: visibleShare() };
    })`);
  const withGloam = await look();
  expect(withGloam.visible).toBeGreaterThan(0.2);
  // The rest draws with stock three.js.
  if (isLeftToFirefox) return;
  await page.evaluate("document.querySelector('input').click()");
  const stock = await look();
  expect(withGloam.shade).toBeGreaterThan(stock.shade + 60);
  expect(stock.text).toBe(withGloam.text);
  expect(Number(/[\d.]+/.exec(stock.text))).toBeGreaterThan(20);
});

test('the editor shows the sample level', async () => {
  const page = await open('editor.html');
  await page.evaluate(
    "[...document.querySelectorAll('button')].find((each) => /sample/.test(each.textContent)).click()",
  );
  await expect.poll(() => nextVisibleShare(page), SOON).toBeGreaterThan(0.2);
});
