// The server of `gloam edit`. src/editor/served.ts is the other end.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { editsFromText } from '../level/edits/edits-file.js';
import { LevelError, messageOf } from '../level/level-error.js';
import { LEVEL_LIMITS } from '../level/limits.js';
import { InputError } from './input-error.js';
import type { LevelOnDisk } from './level-on-disk.js';

const PAGE_FOLDER = fileURLToPath(new URL('../../dist/editor-page', import.meta.url));
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
};
const BYTES_TYPE = 'application/octet-stream';
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'; connect-src 'self' blob: data:; img-src 'self' blob: data:",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

type Reply = [status: number, body: string | Uint8Array, type?: string];
const NOT_FOUND: Reply = [404, 'There is nothing here. Use the whole address that "gloam edit" printed.'];

/** Serves the editor and one level, to this machine alone. The address holds a secret, as other users share the loopback. */
export async function serveEditor(level: LevelOnDisk, port = 0): Promise<{ url: string; server: Server }> {
  const base = `/${randomBytes(12).toString('base64url')}/`;
  const pageFiles = new Set(await readdir(PAGE_FOLDER));

  async function save(request: IncomingMessage): Promise<Reply> {
    if (!(Number(request.headers['content-length']) <= LEVEL_LIMITS.fileBytes + LEVEL_LIMITS.jsonBytes))
      return [413, 'The level is too large to save.'];
    const form = await new Response(request as never, {
      headers: { 'content-type': request.headers['content-type'] ?? '' },
    }).formData();
    const bytes = new Uint8Array(await (form.get('level') as Blob).arrayBuffer());
    const edits = await (form.get('edits') as Blob).text();
    await editsFromText(level.editsPath, edits);
    const files = { level: bytes, edits, hasEdits: form.get('hasEdits') === 'true' };
    return [200, await level.write(files, String(form.get('revision')))];
  }

  async function reply(request: IncomingMessage): Promise<Reply> {
    if (!isOwn(request)) return [403, 'Only the editor itself may ask.'];
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
    if (!pathname.startsWith(base)) return NOT_FOUND;
    const name = pathname.slice(base.length) || 'served.html';
    if (request.method === 'PUT' && name === 'level') return save(request);
    if (request.method !== 'GET') return [405, 'Only the level can be written.'];
    if (pageFiles.has(name)) return [200, await readFile(join(PAGE_FOLDER, name)), TYPES[extname(name)]];
    if (name === 'revision') return [200, await level.revision()];
    if (name === 'about') {
      await level.settle();
      // Taken first, so that a change during the reading shows as a newer revision.
      const revision = await level.revision();
      const about = { name: level.name, revision, paths: await level.pathsBeside(), edits: await level.readEdits() };
      return [200, JSON.stringify(about), 'application/json'];
    }
    if (name === 'level') return [200, await level.readLevel(), BYTES_TYPE];
    const bytes = name === 'file' && (await level.readBeside(searchParams.get('path') ?? ''));
    return bytes ? [200, bytes, BYTES_TYPE] : NOT_FOUND;
  }

  const server = createServer(async (request, response) => {
    const [status, body, type = 'text/plain; charset=utf-8'] = await reply(request).catch(
      (error): Reply => [error instanceof LevelError ? 409 : 400, messageOf(error)],
    );
    response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    throw new InputError(`port ${port} cannot be used (${error.code}). Give another, or leave --port out.`);
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, server };
}

/** The Host header tells a name that has been pointed at the loopback, and the others a page from elsewhere. */
function isOwn({ headers }: IncomingMessage): boolean {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  const isFollowedLink = headers['sec-fetch-dest'] === 'document';
  return (
    /^(?:127\.0\.0\.1|localhost):\d+$/.test(host) &&
    origin === `http://${host}` &&
    (site === 'none' || site === 'same-origin' || isFollowedLink)
  );
}
