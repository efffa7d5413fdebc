import { launchChromium } from '../scripts/chromium.js';
import { serveRepository } from '../scripts/serve.js';
import type * as Page from './drawing-page.js';
import { duration, report, reportRatio } from './timing.js';

type Call = <Name extends 'hall' | 'looks' | 'bounced' | 'gpuName'>(
  name: Name,
  ...args: Parameters<(typeof Page)[Name]>
) => Promise<Awaited<ReturnType<(typeof Page)[Name]>>>;

export const benchDrawing = (): Promise<void> => inBrowsers(timeLampsAndLooks);
export const benchDrawingBounce = (): Promise<void> => inBrowsers(timeBounce);

async function inBrowsers(time: (call: Call, size: Page.Size) => Promise<void>): Promise<void> {
  const server = await serveRepository();
  /** Each call has a browser of its own, so that no shader comes from a cache. */
  const call: Call = async (name, ...args) => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(`${server.url}scripts/blank.html`);
      return await page.evaluate<never>(
        `import('/bench/drawing-page.ts').then((page) => page.${name}(...${JSON.stringify(args)}))`,
      );
    } finally {
      await browser.close();
    }
  };
  try {
    const gpu = await call('gpuName');
    const size = /swiftshader|llvmpipe/i.test(gpu) ? { width: 640, height: 360 } : { width: 1920, height: 1080 };
    console.log(`  ${gpu}, ${size.width} × ${size.height}`);
    await time(call, size);
  } finally {
    await server.close();
  }
}

async function timeLampsAndLooks(call: Call, size: Page.Size): Promise<void> {
  for (const lampCount of [28, 64, 256]) {
    const ours = await call('hall', { lampCount, isStock: false, size });
    if (!ours) throw new Error("Gloam's shader did not link.");
    // Stock three.js takes a texture unit for each lamp, and is not made to wait minutes to find that 256 are too many.
    const stock = lampCount > 64 ? undefined : await call('hall', { lampCount, isStock: true, size });
    if (stock) {
      reportRatio(`${lampCount} lamps: a frame, over stock three.js`, ours.frameMicros, stock.frameMicros, {
        atMost: 0.5,
      });
      reportRatio('  over stock with its shadows frozen', ours.frameMicros, stock.frozenMicros as number);
      reportRatio(`${lampCount} lamps: the first frame, over stock`, ours.firstMicros, stock.firstMicros, {
        atMost: 0.2,
      });
    } else {
      report(
        `${lampCount} lamps, which stock cannot draw: a frame`,
        ours.frameMicros / 1000,
        ' ms',
        `the first in ${duration(ours.firstMicros)}`,
      );
    }
  }
  for (const quality of ['low', 'medium', 'high'] as const) {
    const { bare, fog, motes } = await call('looks', { quality, size });
    reportRatio(`Sample level, ${quality}: with fog, over without`, fog, bare);
    reportRatio(`Sample level, ${quality}: with motes, over without`, motes, bare);
  }
}

async function timeBounce(call: Call, size: Page.Size): Promise<void> {
  for (const place of ['house', 'hall'] as const) {
    const { without, withBounce } = await call('bounced', { place, size });
    reportRatio(`A frame of the ${place} with bounce, over without`, withBounce, without, { atMost: 1.3 });
  }
}
