import { expect, inject, test } from 'vitest';
import { useBrowser } from '../../support/browser.js';

const openPage = useBrowser();

test.runIf(inject('renderer') === 'webgpu')(
  "the same renderer draws again after its browser's GPU process has been ended",
  async () => {
    const page = await openPage('scripts/blank.html?renderer=webgpu', {
      allow: /Instance reference|available adapters/,
    });
    await page.evaluate("import('/tests/browser/in-page/behaviour.js').then((module) => module.keepDrawing())");
    await page.waitForFunction(() => window.pictures?.length === 1);
    const session = await page.context().browser().newBrowserCDPSession();
    await session.send('Browser.crashGpuProcess');
    await page.waitForFunction(() => window.pictures.length === 2);
    expect(await page.evaluate(() => window.pictures)).toEqual(Array(2).fill([25, 0]));
  },
);
