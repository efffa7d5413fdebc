import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { findOnPath, findWithin, installFromDebian, isDebianRoot, namedProgram, run } from './programs.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MAC_APPS = ['Google Chrome', 'Chromium'].map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'];

/** A browser that is already here: the one in CHROME_PATH, on PATH, where macOS or Windows puts it, or Playwright's. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return (
    namedProgram('CHROME_PATH', env) ??
    findOnPath(COMMANDS, env) ??
    findWithin(['/', env.HOME], MAC_APPS) ??
    findWithin([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_APPS) ??
    [chromium.executablePath()].find(existsSync)
  );
}

/** Finds a browser, or else installs one: Debian's as root, and otherwise Playwright's. */
export function ensureChromium(): string {
  const found = findChromium();
  if (found) return found;
  console.error('No Chromium or Chrome was found, so one is being installed. Set CHROME_PATH to use your own.');
  if (isDebianRoot()) {
    installFromDebian('chromium', 'fonts-liberation');
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
    run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
  }
  const installed = findChromium();
  if (installed) return installed;
  throw new Error('Chromium could not be installed. Install Chrome or Chromium, or set CHROME_PATH.');
}

/** In software, the first draw to a WebGPU canvas loses the device without these. With CHROME_FLAGS the choice is yours. */
export const WEBGPU_CANVAS_FLAGS = process.env.CHROME_FLAGS
  ? []
  : ['--enable-features=Vulkan', '--use-vulkan=swiftshader'];

/** Headless, with no traffic of its own. It draws in software, the same everywhere, unless CHROME_FLAGS says otherwise. */
export function launchChromium(env: NodeJS.ProcessEnv = process.env, moreFlags: string[] = []): Promise<Browser> {
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ];
  const drawing = env.CHROME_FLAGS?.split(' ') ?? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
  // On Linux, a page has no WebGPU without this.
  const args = [...quiet, ...drawing, '--enable-unsafe-webgpu', ...moreFlags];
  return chromium.launch({ executablePath: ensureChromium(), args, env });
}
