import { expect, test } from 'vitest';
import { bytesOf, roofedLamp } from '../support/levels.js';
import { quietly } from '../support/saving.js';
import { isThreeBefore } from '../support/three-release.js';

test('a level that this three.js cannot decode is refused, with the release that can', async () => {
  const loading = quietly(bytesOf({ ...roofedLamp(), extensionsRequired: ['KHR_meshopt_compression'] }));
  if (isThreeBefore(183)) await expect(loading).rejects.toThrow(/KHR_meshopt_compression, which needs three 0\.183/);
  else expect((await loading).scene.getObjectByName('Roof')).toBeDefined();
});
