import { DataTexture, type Light, LinearFilter, type PointLight, SRGBColorSpace } from 'three';
import { seededRandom } from '../games/shared/random.js';
import { LightMeter, setIesProfile } from '../src/index.js';
import { Photometry, writeIes } from '../src/light/ies-file.js';
import { buildFactory, pointsOver } from './factory.js';
import { type Job, microseconds, repeated, reportRatio } from './timing.js';

const POINTS = 40_000;
const COOKIES = 8;
const COOKIE_TEXELS = 512;

export async function benchLamps(): Promise<void> {
  const cookies = Array.from({ length: COOKIES }, (_, seed) => noiseCookie(seed));
  const profile = unevenDownlight();
  const factories = {
    plain: factoryWith(() => undefined),
    cookies: factoryWith((light, i) => 'map' in light && Object.assign(light, { map: cookies[(i >> 1) % COOKIES] })),
    profiles: factoryWith((light) => setIesProfile(light as PointLight, profile)),
  };
  const timeEach = (job: 'reading' | 'update') =>
    microseconds(Object.fromEntries(Object.entries(factories).map(([name, jobs]) => [name, jobs[job]])));
  const [readings, updates] = [await timeEach('reading'), await timeEach('update')];
  reportRatio('A reading with a cookie on every spot', readings.cookies, readings.plain, { atMost: 2 });
  reportRatio('A reading with a profile on every lamp', readings.profiles, readings.plain);
  reportRatio('An update with a cookie on every spot', updates.cookies, updates.plain);
  reportRatio('An update with a profile on every lamp', updates.profiles, updates.plain);
}

function factoryWith(change: (light: Light, index: number) => unknown): { reading: Job; update: Job } {
  const factory = buildFactory();
  (factory.scene.getObjectsByProperty('isLight', true) as Light[]).forEach(change);
  const [meter, points] = [new LightMeter(factory.scene), pointsOver(factory, POINTS)];
  return { reading: repeated(POINTS, (i) => meter.lux(points[i])), update: repeated(50, () => meter.update()) };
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
