import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // Everything is an ES module already. A dependency found late would make Vite reload the page, and lose a dropped level.
  optimizeDeps: { noDiscovery: true, include: [] },
});
