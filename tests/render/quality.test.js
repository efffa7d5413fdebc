import { expect, onTestFinished, test, vi } from 'vitest';
import { suitedQuality } from '../../src/render/index.ts';

const [LINUX, MAC] = ['Mozilla/5.0 (X11; Linux x86_64)', 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)'];

test.each([
  ['Chromium', 'WebKit WebGL', 'ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11)', LINUX, 'high'],
  ['Firefox, which warns of the extension', 'llvmpipe, or similar', undefined, LINUX, 'low'],
  ['Safari', 'WebKit WebGL', 'Apple GPU', MAC, 'medium'],
  ['WebKitGTK', 'WebKit WebGL', 'Apple GPU', LINUX, 'low'],
])('the first quality suits the GPU that %s names', (_, plain, unmasked, userAgent, quality) => {
  vi.stubGlobal('navigator', { userAgent });
  onTestFinished(() => vi.unstubAllGlobals());
  const gl = {
    RENDERER: 'plain',
    getParameter: (name) => ({ plain, unmasked })[name],
    getExtension: () => (unmasked ? { UNMASKED_RENDERER_WEBGL: 'unmasked' } : expect.unreachable()),
  };
  expect(suitedQuality({ getContext: () => gl })).toBe(quality);
});
