import type { Browser } from 'playwright-core';
import type { Shot } from './screenshots-page.js';

const HALF = { width: 640, height: 360 };

/**
 * A JPEG with a row for each shot of the sample level: WebGL on the left, and WebGPU on the right.
 * @param browser One that shows a WebGPU canvas.
 * @returns With it, each row's mean difference between the two, in steps of 255.
 */
export async function photographRenderers(
  browser: Browser,
  url: string,
  shots: readonly Shot[],
): Promise<{ jpeg: Buffer; differences: number[] }> {
  const page = await browser.newPage({ viewport: HALF });
  const columns: string[][] = [];
  for (const renderer of ['webgl', 'webgpu']) {
    await page.goto(`${url}scripts/blank.html?renderer=${renderer}`);
    const column: string[] = [];
    for (const shot of shots)
      column.push(
        await page.evaluate<string>(
          `import('/scripts/screenshots-page.ts').then((page) => page.take(${JSON.stringify(shot)}, 'image/png'))`,
        ),
      );
    columns.push(column);
  }
  const { jpeg, differences } = await page.evaluate<{ jpeg: string; differences: number[] }>(
    `import('/scripts/screenshots-page.ts').then((page) => page.sideBySide(...${JSON.stringify(columns)}))`,
  );
  await page.close();
  return { jpeg: Buffer.from(jpeg.split(',')[1], 'base64'), differences };
}
