import { serveRepository } from '../../scripts/serve.ts';
import { BROWSERS } from './browsers.js';

/** With no browser to be had this throws, and the run fails: browser tests are never skipped. */
export default async function setup(project) {
  BROWSERS[project.getProvidedContext().browser].install();
  const newest = await serveRepository();
  const oldest = await serveRepository({
    resolve: { alias: [{ find: /^three(?=\/|$)/, replacement: 'three-oldest' }] },
  });
  project.provide('url', newest.url);
  project.provide('oldestThreeUrl', oldest.url);
  return () => Promise.all([newest.close(), oldest.close()]);
}
