import type { Vector3 } from 'three';
import { quoted } from '../level/level-error.js';
import type { Emitter } from '../light/emitter.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { amountText, atLeast, brightnessText, type Study } from './findings.js';

/** Beyond this many times its brightness, another lamp is the better advice. */
const MOST_RAISE = 4;
const HANG_METRES = 2.5;
const CEILING_GAP_METRES = 0.2;
/** One new lamp is asked to light no farther to the side. */
const WIDEST_POOL_METRES = 4;
/** A new lamp's range is this many times the distance to its pool's edge, where it then gives this share of its light. */
const [RANGE_TIMES, SHARE_AT_EDGE] = [2, 0.87];

export function brightestAt({ meter, survey }: Study, point: Vector3): { emitter: Emitter; lux: number } | undefined {
  const [brightest] = meter.read(point).lights;
  return brightest && { emitter: survey.uses.get(brightest.light)?.emitter as Emitter, lux: brightest.lux };
}

/** How to make a place safe, out to a radius: by the light that gives it most, or by new ones. */
export function howToLight(
  study: Study,
  point: Vector3,
  radiusMetres: number,
  leastLux = study.meter.lux(point),
): string {
  const brightest = brightestAt(study, point);
  // Where it is dimmest, that light is taken to give the same share as here.
  const times = brightest ? 1 + (study.safeLux / leastLux - 1) * (study.meter.lux(point) / brightest.lux) : Infinity;
  if (brightest && times <= MOST_RAISE) {
    const { light, brightness } = brightest.emitter;
    const percent = Math.ceil(100 * (times - 1));
    const [from, to] = [brightness, brightness * (1 + percent / 100)].map((each) =>
      brightnessText(brightest.emitter, each),
    );
    return `Raise ${quoted(light.name)} by ${percent}% (from ${from} to ${to}, as the editor shows it)`;
  }
  const ceiling = study.solids.firstHit(point, point.clone().setY(point.y + HANG_METRES));
  const overMetres = Math.max(
    0.1,
    (ceiling?.distance ?? HANG_METRES - SAFETY_HEIGHT_METRES + CEILING_GAP_METRES) - CEILING_GAP_METRES,
  );
  const count = Math.ceil(radiusMetres / WIDEST_POOL_METRES);
  const edgeMetres = Math.hypot(radiusMetres / count, Math.min(overMetres, HANG_METRES));
  const candela = amountText(atLeast(((study.safeLux - leastLux) * edgeMetres ** 2) / SHARE_AT_EDGE), 'cd');
  const lamp = `of ${candela} with a range of ${amountText(atLeast(RANGE_TIMES * edgeMetres), 'm')}, ${amountText(Math.min(overMetres + SAFETY_HEIGHT_METRES, HANG_METRES), 'm')} up`;
  return count === 1
    ? `Hang a white point light there, ${lamp}`
    : `Hang ${count} white point lights evenly along it, each ${lamp}`;
}
