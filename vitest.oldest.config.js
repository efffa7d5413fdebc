// The Node tests that `npm test` has no time to run on the oldest three.js. Build first.
import { defineConfig } from 'vitest/config';
import config, { onOldestThree } from './vitest.config.js';

export default defineConfig({
  test: {
    ...config.test,
    projects: [onOldestThree(['tests/{level,floor,light,nav,paint,review,scene,stealth}/*.test.js'])],
  },
});
