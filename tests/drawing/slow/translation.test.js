import { describe, expect, inject, test } from 'vitest';
import { LIBRARIES } from '../../../scripts/shaders/libraries.ts';
import { translateLibrary } from '../../../scripts/shaders/translate.ts';
import { useOnePage } from '../../support/browser.js';
import { BOUNDARY, CONSTRUCTS, programOf } from '../../support/glsl-constructs.js';

const translated = (glsl, switches) => ({ glsl, library: translateLibrary({ name: 'probe', glsl, switches }) });

/** Both backends give WebGL's numbers, and those are not all alike. */
function expectSame(result, share) {
  expect(result.variety).toBeGreaterThan(100);
  expect(result.webgpu).toBeLessThan(share);
  expect(result.fallback).toBeLessThan(share);
}

const isFirefox = inject('browser') === 'firefox';
const inPage = isFirefox ? undefined : useOnePage('translated-constructs');

describe.skipIf(isFirefox)('translated GLSL, on WebGPU and on its WebGL2 fallback', () => {
  test.each(Object.keys(CONSTRUCTS))('%s', async (name) => {
    expectSame(await inPage('construct', translated(programOf(CONSTRUCTS[name]))), 1e-5);
  });

  test('structs, arrays and out arguments pass to and from TSL, within its loops and branches', async () => {
    expectSame(await inPage('acrossTheBoundary', translated(BOUNDARY)), 1e-5);
  });

  const { library } = translated(
    `uniform float scale;
    uniform sampler2D map;
    float scaled(float x) {
      #ifdef NEGATED
        x = -x;
      #endif
      return scale * x + texelFetch(map, ivec2(0), 0).r;
    }`,
    ['NEGATED'],
  );

  test('a library is bound twice in one shader, and called in a vertex shader and in a function with a layout', async () => {
    const pixels = [102, 197, 108, 185, 1200, 1100, 0, 0];
    expect(await inPage('anywhere', library)).toEqual({ webgpu: pixels, fallback: pixels });
  });

  test('a missing input, a wrong type and a wrong texture are named', async () => {
    const messages = [
      'scale is a float, so it needs a node.',
      "scaled's x is a float, and was given a vec3.",
      'map is declared as sampler2D, and its texture suits isampler2D.',
      'map was bound to a texture that is uploaded, nearest',
    ].map((message) => expect.stringContaining(message));
    expect(await inPage('misuses', library)).toEqual({ webgpu: messages, fallback: messages });
  });
});

describe.skipIf(isFirefox)("Gloam's own shading, translated", () => {
  // The tests of pixels hold it to the meter, but need not reach every function.
  test('all of it is valid WGSL', async () => {
    // With every switch off, and with every one on.
    const libraries = LIBRARIES.map(translateLibrary).map(({ name, variants }) => ({
      name,
      variants: [...new Set([variants[0], variants.at(-1)])],
    }));
    expect(await inPage('complaintsAbout', libraries)).toEqual([]);
  });
});
