import { ensureChromium } from '../../scripts/chromium.ts';
import { serveRepository } from '../../scripts/serve.ts';

/** With no browser to be had this throws, and the run fails: browser tests are never skipped. */
export default async function setup({ provide }) {
  ensureChromium();
  const server = await serveRepository();
  provide('url', server.url);
  return server.close;
}
