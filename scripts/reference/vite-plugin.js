import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import sirv from 'sirv';

const here = fileURLToPath(new URL('.', import.meta.url));

/** In a process of its own, as the compiler would hold up the server for seconds. */
const writeReference = (folder) =>
  promisify(execFile)(process.execPath, ['--import', 'tsx', 'main.ts', folder], { cwd: here });

/** Puts the API reference at `reference/`. The development server builds it once, when it is first asked for. */
export const apiReference = () => ({
  name: 'gloam-api-reference',
  async writeBundle({ dir }) {
    await writeReference(resolve(dir, 'reference'));
  },
  configureServer({ config, middlewares }) {
    const folder = join(config.cacheDir, 'reference');
    const serve = sirv(folder, { dev: true });
    let written;
    middlewares.use('/reference/', (request, response, next) => {
      written ??= writeReference(folder);
      written.then(
        () => serve(request, response),
        (error) => {
          written = undefined;
          next(error);
        },
      );
    });
  },
});
