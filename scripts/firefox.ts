import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, launch } from 'puppeteer-core';
import { findOnPath, installFromDebian, namedProgram } from './programs.js';

const findFirefox = (): string | undefined => namedProgram('FIREFOX_PATH') ?? findOnPath(['firefox-esr', 'firefox']);

/** Finds Firefox and a virtual X server, or else installs them, with Mesa. Linux only. */
export function ensureFirefox(): string {
  if (!findFirefox() || !findOnPath(['Xvfb']))
    installFromDebian(
      'firefox-esr',
      'xvfb',
      'libgl1',
      'libegl1',
      'libgles2',
      'libgl1-mesa-dri',
      'libpci3',
      'fonts-liberation',
    );
  return findFirefox() as string;
}

/**
 * Firefox on a virtual screen, where it draws with Mesa's llvmpipe: headless, it has no WebGL.
 * Puppeteer drives it, as Playwright drives only a Firefox of its own making.
 */
export async function launchFirefox(): Promise<Browser> {
  const executablePath = ensureFirefox();
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  try {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      headless: false,
      protocolTimeout: 600_000,
      // Reporting each of a page's hundreds of requests takes Firefox longer than loading them does.
      networkEnabled: false,
      env: { ...process.env, DISPLAY: `:${Number(display)}`, WAYLAND_DISPLAY: undefined },
      extraPrefsFirefox: { 'webgl.force-enabled': true },
    });
    browser.on('disconnected', () => screen.kill());
    return browser;
  } catch (error) {
    screen.kill();
    throw error;
  }
}
