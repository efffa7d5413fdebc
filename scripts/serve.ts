import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, createServer, type InlineConfig, preview } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Serves the repository on a free loopback port, as `npm start` does. */
export async function serveRepository(config: InlineConfig = {}): Promise<{ url: string; close(): Promise<void> }> {
  const server = await createServer({
    root,
    logLevel: 'error',
    ...config,
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null, ...config.server },
  });
  await server.listen();
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

/** Builds the site into a folder of its own, and serves it from a sub-path, as itch.io and GitHub Pages do. */
export async function serveSite(): Promise<{ url: string; close(): Promise<void> }> {
  const outDir = await mkdtemp(join(tmpdir(), 'gloam-site-'));
  const config: InlineConfig = { root, logLevel: 'error', build: { outDir } };
  await build(config);
  const server = await preview({
    ...config,
    base: '/some/where/',
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    url: server.resolvedUrls?.local[0] as string,
    close: () => server.close().then(() => rm(outDir, { recursive: true })),
  };
}
