import { expect, test } from 'vitest';
import { positive } from '../../src/cli/arguments.ts';

test.each(['-1', '0', '', '10lx', 'Infinity'])('"%s" is told to be a number above 0', (text) => {
  expect(() => positive(text)).toThrow(/above 0/);
});
