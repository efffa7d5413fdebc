import { expect, onTestFinished, test, vi } from 'vitest';
import { suitedQuality } from '../../src/render/index.ts';
import { suitedQuality as suitedForWebGpu } from '../../src/webgpu/index.ts';

const [LINUX, MAC] = ['Mozilla/5.0 (X11; Linux x86_64)', 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)'];

test.each([
  ['Chromium', 'WebKit WebGL', 'ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11)', LINUX, 'high'],
  ['Firefox, which warns of the extension', 'llvmpipe, or similar', undefined, LINUX, 'low'],
  ['Chromium, for a card of Intel', 'WebKit WebGL', 'ANGLE (Intel, Intel(R) Arc(TM) A770 Graphics)', LINUX, 'medium'],
  ['Chromium, on a phone', 'WebKit WebGL', 'PowerVR Rogue GE8320', LINUX, 'low'],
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
  expect(suitedQuality({ isWebGLRenderer: true, getContext: () => gl })).toBe(quality);
});

const webGpuRenderer = (backend) => ({ isWebGPURenderer: true, initialized: true, backend });
const onAdapter = (adapterInfo) => webGpuRenderer({ device: { queue: {}, adapterInfo } });
const glNamed = (name) => ({ getParameter: () => name, getExtension: () => null });

// The names are those of Dawn's table of GPUs, which Chromium uses. Safari says only "apple".
test.each([
  ['high', ['nvidia ampere', 'nvidia lovelace']],
  ['medium', ['amd rdna-3', 'amd gcn-5', 'apple metal-3', 'apple apple', 'intel gen-12hp', 'intel xe-2hpg']],
  ['low', ['intel gen-12lp', 'intel xe-2lpg', 'qualcomm adreno-7xx', 'qualcomm', 'arm valhall', 'arm gen-5']],
  ['low', ['img-tec rogue', 'samsung rdna-2', 'broadcom videocore', 'huawei maleoon']],
  ['low', ['google swiftshader', 'microsoft warp', 'mesa software']],
])('on WebGPU, %s quality suits %j', (quality, names) => {
  for (const [vendor, architecture = ''] of names.map((name) => name.split(' ')))
    expect(suitedForWebGpu(onAdapter({ vendor, architecture, description: '' })), `${vendor} ${architecture}`).toBe(
      quality,
    );
});

test("WebGL's name for the GPU serves three's fallback, and an adapter that has none", () => {
  const gl = glNamed('NVIDIA GeForce GTX 980, or similar');
  expect(suitedForWebGpu(webGpuRenderer({ gl }))).toBe('high');
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => gl;
    },
  );
  onTestFinished(() => vi.unstubAllGlobals());
  expect(suitedForWebGpu(onAdapter({ vendor: '', architecture: '', description: '' }))).toBe('high');
});
