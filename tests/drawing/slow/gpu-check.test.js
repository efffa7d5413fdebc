import { expect, inject, test } from 'vitest';
import { useBrowser } from '../../support/browser.js';

const openPage = useBrowser({ sharesCache: true });
const LONG = { timeout: 600_000 };

/** Runs the page until its report matches, and gives the report. */
async function reportOf(pattern, prepare) {
  const page = await openPage(`gpu-check/index.html?renderer=${inject('renderer')}&rows=72&frames=2`, { prepare });
  const report = () => page.evaluate("document.querySelector('#report').value");
  await page.click('#run');
  await expect.poll(report, { ...LONG, interval: 300 }).toMatch(pattern);
  return report();
}

test('the GPU check passes, times each quality, and names the machine in its report', LONG, async () => {
  const report = await reportOf(/checks (?:passed|failed)|stopped/);
  expect(report).toMatch(/All 14 checks passed/);
  const backend = { webgl: 'WebGL', webgpu: 'WebGPU', fallback: "three's WebGL2 fallback" }[inject('renderer')];
  expect(report).toContain(`Drawn with: ${backend}\n`);
  expect(report).toMatch(/GPU: .*(?:SwiftShader|llvmpipe)/i);
  expect(report.match(/^\w+(?=: mean [1-9][\d.]* ms)/gm)).toEqual(['low', 'medium', 'high']);
});

/** A driver that makes rect lights 30% too bright, and draws no fog. */
function plantFaults() {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    const faulty = source.replace('abs(sum) * 0.5', 'abs(sum) * 0.65').replace('gloamFogMode != 0', 'false');
    shaderSource.call(this, shader, faulty);
  };
}

// This is a test of the check and not of a GPU, so one will do.
test.runIf(inject('browser') === 'firefox' && inject('renderer') === 'webgl')(
  'and it fails just what a faulty driver draws wrongly',
  LONG,
  async () => {
    const report = await reportOf(/Fog, high|stopped/, (page) => page.addInitScript(plantFaults));
    expect(report.match(/(?<=^FAILED )[^.]+/gm)).toEqual([
      'Rect',
      'Rect with barn doors',
      'All lights, low',
      'All lights, medium',
      'Fog, low',
      'Fog, medium',
      'Fog, high',
    ]);
  },
);
