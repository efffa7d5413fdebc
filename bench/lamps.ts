import { DataTexture, type Light, LinearFilter, type PointLight, type Scene, SRGBColorSpace } from 'three';
import { seededRandom } from '../games/shared/random.js';
import { setIesProfile } from '../src/index.js';
import { Photometry, writeIes } from '../src/light/ies-file.js';
import { reportRatio } from './timing.js';
import { timeVariants } from './variants.js';

const COOKIES = 8;
const COOKIE_TEXELS = 512;

export async function benchLamps(): Promise<void> {
  const cookies = Array.from({ length: COOKIES }, (_, seed) => noiseCookie(seed));
  const profile = unevenDownlight();
  const { readings, updates } = await timeVariants({
    plain: () => undefined,
    cookies: eachLight((light, i) => 'map' in light && Object.assign(light, { map: cookies[(i >> 1) % COOKIES] })),
    profiles: eachLight((light) => setIesProfile(light as PointLight, profile)),
  });
  reportRatio('A reading with a cookie on every spot', readings.cookies, readings.plain, { atMost: 2 });
  reportRatio('A reading with a profile on every lamp', readings.profiles, readings.plain);
  reportRatio('An update with a cookie on every spot', updates.cookies, updates.plain);
  reportRatio('An update with a profile on every lamp', updates.profiles, updates.plain);
}

function eachLight(change: (light: Light, index: number) => unknown): (scene: Scene) => void {
  return (scene) => (scene.getObjectsByProperty('isLight', true) as Light[]).forEach(change);
}

function noiseCookie(seed: number): DataTexture {
  const random = seededRandom(seed);
  const bytes = Uint8Array.from({ length: 4 * COOKIE_TEXELS ** 2 }, () => random(0, 255));
  const settings = { magFilter: LinearFilter, colorSpace: SRGBColorSpace, needsUpdate: true };
  return Object.assign(new DataTexture(bytes, COOKIE_TEXELS, COOKIE_TEXELS), settings);
}

/** A table of the usual size, with no symmetry. */
function unevenDownlight(): string {
  const [vertical, horizontal] = [2.5, 10].map((step) => Array.from({ length: 37 }, (_, i) => i * step));
  const candelas = horizontal.map((h) => vertical.map((v) => (90 - v) * (5 + Math.abs(h - 180) / 60)));
  return writeIes({ photometry: Photometry.C, vertical, horizontal, candelas });
}
