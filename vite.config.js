import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { gloamAliases } from './gloam-aliases.js';
import { apiReference } from './scripts/reference/vite-plugin.js';
import { unpackRapier } from './scripts/unpack-rapier.js';

const pagesIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url), { recursive: true })
    .filter((path) => path.endsWith('.html'))
    .map((path) => `${folder}/${path}`);

export default defineConfig({
  base: './',
  plugins: [apiReference(), unpackRapier()],
  resolve: { alias: gloamAliases('browser') },
  // Everything is an ES module already. A dependency found late would make Vite reload the page, and lose a dropped level.
  optimizeDeps: { noDiscovery: true, include: [] },
  build: {
    outDir: 'site',
    // Rapier is one file, with its WebAssembly inside.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: ['index.html', 'editor.html', 'viewer.html', ...['examples', 'games', 'gpu-check'].flatMap(pagesIn)],
      // The editor shows the sample by its file's name.
      output: { assetFileNames: 'assets/[hash]/[name][extname]' },
    },
  },
});
