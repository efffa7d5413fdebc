import { join } from 'node:path';
import { encode } from 'fast-png';
import { expect, inject, test } from 'vitest';
import { sceneToGlb } from '../../../scripts/authoring/scene-to-gltf.ts';
import { LightMeter } from '../../../src/index.ts';
import { useBrowser } from '../../support/browser.js';
import { startEditor } from '../../support/editing.js';
import { drawCoarsely } from '../../support/frames.js';
import { STREET_LAMP } from '../../support/ies.js';
import { folderWith } from '../../support/levels.js';
import { named, quietly, yard } from '../../support/saving.js';
import { at } from '../../support/scenes.js';

const openPage = useBrowser();
/** White above, and transparent below. */
const SLIDE = encode({ width: 1, height: 16, data: new Uint8Array(64).fill(255, 0, 32) });

function drop(page, name, bytes, type = '') {
  return page.evaluate(
    ([name, bytes, type]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name, { type }));
      const event = Object.defineProperty(new Event('drop'), 'dataTransfer', { value: dataTransfer });
      document.querySelector('.gloam-editor').dispatchEvent(event);
    },
    [name, [...Buffer.from(bytes)], type],
  );
}

// It needs Playwright's selectors and file chooser, which Firefox's driver lacks.
test.skipIf(inject('browser') === 'firefox')(
  'an artist gives lights a profile and a cookie by button and by drop, removes one, undoes that, and saves',
  async () => {
    const folder = folderWith({ 'yard.glb': await sceneToGlb(yard({ cells: 1 })), 'street.ies': STREET_LAMP });
    const page = await openPage('', {
      base: await startEditor(join(folder, 'yard.glb')),
      viewport: { width: 960, height: 520 },
      prepare: (page) => page.addInitScript(drawCoarsely, 0.25),
    });
    await page.click('.list .name:text("Point")');
    await drop(page, 'cut.ies', STREET_LAMP.slice(0, -40));
    await page.waitForSelector(':text("expected 475 candela values")');
    await drop(page, 'slide.png', SLIDE, 'image/png');
    await page.waitForSelector(':text("select a spot light first")');
    const chooser = page.waitForEvent('filechooser');
    await page.click('[aria-label="Load IES profile"]');
    await (await chooser).setFiles(join(folder, 'street.ies'));
    await page.waitForSelector('.gloam-pattern:has([aria-label="Polar plot"]) :text("peak 900 cd")');

    await page.click('.list .name:text("Spot")');
    await drop(page, 'slide.png', SLIDE, 'image/png');
    await page.click('[aria-label="Remove cookie"]');
    await page.waitForSelector('[aria-label="Load cookie"]');
    await page.keyboard.press('Control+z');
    await page.waitForSelector('[aria-label="The cookie"]');
    await page.keyboard.press('Control+s');
    await page.waitForSelector('.status :text("Saved yard.glb")');

    const level = await quietly(join(folder, 'yard.glb'));
    const meter = new LightMeter(level.scene);
    const luxFrom = (name, point) => meter.sampler.luxFrom(named(level, name), point);
    expect(luxFrom('Point', at(-3.5, 2 - Math.SQRT1_2, -4.5))).toBeCloseTo(900, 2);
    expect([3.5, 4.5].map((z) => luxFrom('Spot', at(4, 2, z)))).toEqual([expect.closeTo(800 / 4.25, 2), 0]);
  },
);
