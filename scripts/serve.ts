import { fileURLToPath } from 'node:url';
import { createServer, type InlineConfig } from 'vite';

/** Serves the repository on a free loopback port, as `npm start` does. */
export async function serveRepository(config: InlineConfig = {}): Promise<{ url: string; close(): Promise<void> }> {
  const root = fileURLToPath(new URL('..', import.meta.url));
  const server = await createServer({
    root,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
    ...config,
  });
  await server.listen();
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}
