import { defineConfig } from 'vite';
import { gloamAliases } from './gloam-aliases.js';

export default defineConfig({
  base: './',
  resolve: { alias: gloamAliases('browser') },
  // Everything is an ES module already. A dependency found late would make Vite reload the page, and lose a dropped level.
  optimizeDeps: { noDiscovery: true, include: [] },
});
