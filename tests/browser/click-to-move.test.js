import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const openPage = useBrowser();
const viewport = { width: 480, height: 300 };

function pixelOf(x, z) {
  const camera = new PerspectiveCamera(45, viewport.width / viewport.height);
  camera.position.set(0, 17, 15);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const seen = new Vector3(x, 0, z).project(camera);
  return [((1 + seen.x) / 2) * viewport.width, ((1 - seen.y) / 2) * viewport.height];
}

test('real clicks walk the example round by the lamps, up to the dark, and straight across it', async () => {
  const page = await openPage('examples/click-to-move.html', { viewport });
  await page.waitForFunction(`document.querySelector('canvas').width === ${viewport.width}`);
  async function walkTo(x, z) {
    await page.evaluate("document.querySelector('output').value = ''");
    await page.mouse.click(...pixelOf(x, z));
    const [, outcome, metres] = /(.*) after (.*) m/.exec(
      await page.locator('output', { hasText: 'after' }).innerText(),
    );
    return { outcome, metres: Number(metres) };
  }
  const round = await walkTo(7.5, 3.5);
  expect(round.outcome).toBe('Arrived');
  expect(round.metres).toBeGreaterThan(17);
  await page.uncheck('input');
  expect(await walkTo(-7.5, 3.5)).toEqual({ outcome: 'Arrived', metres: expect.closeTo(15, 0) });
  await page.check('input');
  expect((await walkTo(-2, 5)).outcome).toBe('Stopped short');
});
