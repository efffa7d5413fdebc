import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // three's loaders are imported on first use. Found only then, they would make Vite reload the page and lose a dropped level.
  optimizeDeps: { entries: ['index.html'], exclude: ['three'] },
});
