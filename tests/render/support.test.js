import { Scene } from 'three';
import { expect, test } from 'vitest';
import { requireSupport } from '../../src/render/support.ts';

const renderer = { isWebGLRenderer: true, extensions: new Set(['EXT_color_buffer_float']) };

test('a three.js older than 0.187 is refused by name, and a newer one is left to be tried', () => {
  expect(() => requireSupport(renderer, new Scene(), '186')).toThrow(/needs three 0\.187 or later, and this is 0\.186/);
  for (const revision of ['187', '189dev']) expect(() => requireSupport(renderer, new Scene(), revision)).not.toThrow();
});
