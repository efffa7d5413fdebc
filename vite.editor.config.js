// The page that `gloam edit` serves, with three.js and the decoders in it, so that it needs nothing from the user's app.
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/editor',
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../dist/editor-page',
    emptyOutDir: true,
    assetsDir: '',
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { input: 'src/editor/served.html' },
  },
});
