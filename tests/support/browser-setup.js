import { serveRepository } from '../../scripts/serve.ts';
import { BROWSERS } from './browsers.js';

/**
 * Vite would put a source map in each module, which makes three.js five times as long, and which no test reads.
 * It drops the map of a transform that changes nothing, hence the new line.
 */
const noSourceMaps = {
  name: 'no-source-maps',
  enforce: 'post',
  transform: (code) => ({ code: `${code}\n`, map: { mappings: '' } }),
};

/** No file changes during a run, so a page need not ask again for each of its hundreds of modules. */
const FOR_TESTS = { plugins: [noSourceMaps], server: { headers: { 'Cache-Control': 'max-age=3600' } } };

/** With no browser to be had this throws, and the run fails: browser tests are never skipped. */
export default async function setup(project) {
  BROWSERS[project.getProvidedContext().browser].install();
  const newest = await serveRepository(FOR_TESTS);
  const oldest = await serveRepository({
    ...FOR_TESTS,
    resolve: { alias: [{ find: /^three(?=\/|$)/, replacement: 'three-oldest' }] },
  });
  project.provide('url', newest.url);
  project.provide('oldestThreeUrl', oldest.url);
  return () => Promise.all([newest.close(), oldest.close()]);
}
