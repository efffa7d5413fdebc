import { launchChromium } from '../scripts/chromium.js';
import { serveRepository } from '../scripts/serve.js';
import type * as WebGLPage from './drawing-page.js';
import type { Size } from './hall.js';
import { duration, report, reportRatio } from './timing.js';
import type * as WebGPUPage from './webgpu-page.js';

type Page = typeof WebGLPage & typeof WebGPUPage;
type Call = <Name extends keyof Page>(
  name: Name,
  ...args: Parameters<Page[Name]>
) => Promise<Awaited<ReturnType<Page[Name]>>>;

export const benchDrawing = (): Promise<void> => inBrowsers(timeLampsAndLooks);
export const benchDrawingBounce = (): Promise<void> => inBrowsers(timeBounce);
export const benchDrawingWebGPU = (): Promise<void> => inBrowsers(timeWebGPU);

async function inBrowsers(time: (call: Call, size: Size) => Promise<void>): Promise<void> {
  const server = await serveRepository();
  /** Each call has a browser of its own, so that no shader comes from a cache. */
  const call: Call = async (name, ...args) => {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(`${server.url}scripts/blank.html`);
      return await page.evaluate<never>(
        `import('/bench/${name === 'race' ? 'webgpu' : 'drawing'}-page.ts').then((page) => page.${name}(...${JSON.stringify(args)}))`,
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

async function timeLampsAndLooks(call: Call, size: Size): Promise<void> {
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

async function timeBounce(call: Call, size: Size): Promise<void> {
  for (const place of ['house', 'hall'] as const) {
    const { without, withBounce } = await call('bounced', { place, size });
    reportRatio(`A frame of the ${place} with bounce, over without`, withBounce, without, { atMost: 1.3 });
  }
}

async function timeWebGPU(call: Call, size: Size): Promise<void> {
  const races = [{ lampCount: 28 }, { lampCount: 28, forceWebGL: true }, { lampCount: 64 }, { lampCount: 256 }];
  for (const { lampCount, forceWebGL } of races) {
    // Stock three.js takes minutes to compile for more lamps.
    const contenders = ['webgpu', 'webgl', ...(lampCount > 28 ? [] : ['stock' as const])] as const;
    const [ours, webgl, stock] = await call('race', { lampCount, size, contenders, forceWebGL });
    const label = `${lampCount} lamps on ${forceWebGL ? 'the WebGL2 fallback' : 'WebGPU'}: a frame, over`;
    const compare = (other: string, { frameMicros, firstMicros }: WebGPUPage.Times, atMost: number): void => {
      reportRatio(`${label} ${other}`, ours.frameMicros, frameMicros, lampCount === 28 ? { atMost } : undefined);
      reportRatio('  the first frame', ours.firstMicros, firstMicros);
    };
    compare('Gloam on WebGLRenderer', webgl, 1.3);
    if (stock) compare(`stock with ${stock.shadowedLamps} of them shadowed`, stock, 0.5);
  }
}
