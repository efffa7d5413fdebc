import { ensureChromium } from '../../scripts/chromium.ts';
import { serveRepository } from '../../scripts/serve.ts';

/** With no browser to be had this throws, and the run fails: browser tests are never skipped. */
export default async function setup({ provide }) {
  ensureChromium();
  const newest = await serveRepository();
  const oldest = await serveRepository({
    resolve: { alias: [{ find: /^three(?=\/|$)/, replacement: 'three-oldest' }] },
  });
  provide('url', newest.url);
  provide('oldestThreeUrl', oldest.url);
  return () => Promise.all([newest.close(), oldest.close()]);
}
