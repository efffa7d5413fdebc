import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const openPage = useBrowser();

const SET_UP = `(async () => {
  const { picker, canvas } = await import('/tests/browser/in-page/picking.js');
  window.clicks = [];
  canvas.onmousedown = ({ clientX, clientY }) => clicks.push([...picker.deviceCoordinates(clientX, clientY), picker.pick(clientX, clientY)?.object.name]);
})()`;

test('real clicks on a scaled canvas with a border, through a cut-out, and under pointer lock', async () => {
  const page = await openPage('scripts/blank.html', { viewport: { width: 700, height: 500 } });
  await page.evaluate(SET_UP);
  await page.mouse.click(275, 150);
  await page.mouse.click(425, 150);
  await page.evaluate("document.querySelector('canvas').onclick = ({ target }) => target.requestPointerLock()");
  await page.mouse.click(206, 104);
  await page.waitForFunction('document.pointerLockElement');
  await page.mouse.down();
  const [onLeaf, throughHole, , locked] = await page.evaluate('clicks');
  const near = (value) => expect.closeTo(value, 6);
  expect([onLeaf, throughHole, locked]).toEqual([
    [near(-0.5), near(0.5), 'leaf'],
    [near(0.5), near(0.5), 'wall'],
    [0, 0, 'switch'],
  ]);
});
