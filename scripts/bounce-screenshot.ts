import type { Browser } from 'playwright-core';
import { holdFrames } from './by-hand.js';

const HALF = { width: 720, height: 450 };

/** A JPEG of the bounce example: without it on the left, and with it on the right. */
export async function photographBounce(browser: Browser, url: string): Promise<Buffer> {
  const page = await browser.newPage({ viewport: HALF });
  await holdFrames(page);
  await page.goto(`${url}examples/bounce.html`, { timeout: 120_000 });
  const jpeg = await page.evaluate<string>(`{
    const pair = Object.assign(document.createElement('canvas'), { width: ${2 * HALF.width}, height: ${HALF.height} });
    const copyTo = (x) => pair.getContext('2d').drawImage(document.querySelector('canvas'), x, 0);
    frame(0.02);
    copyTo(${HALF.width});
    document.querySelector('input').click();
    // The toxin takes some seconds to creep back.
    for (let i = 0; i < 12; i++) frame(0.25);
    copyTo(0);
    pair.toDataURL('image/jpeg', 0.88);
  }`);
  await page.close();
  return Buffer.from(jpeg.split(',')[1], 'base64');
}
