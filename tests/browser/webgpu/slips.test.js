import { expect, test } from 'vitest';
import { useOnePage } from '../../support/browser.js';

const inPage = useOnePage('slips', { allow: /KHR_parallel_shader_compile/ });

test('compiling is not taken for a render with no update', async () => {
  expect(await inPage('compiledFirst')).toEqual([[], [expect.stringContaining('never been called')]]);
});

test("a compute shader that calls the scene's own lux is told of nodesFor", async () => {
  expect(await inPage('luxInCompute')).toContainEqual(expect.stringContaining('nodesFor(lighting)'));
});
