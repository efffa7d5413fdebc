import type { Vector3 } from 'three';
import { quoted } from '../level/level-error.js';
import type { Emitter } from '../light/emitter.js';
import { atLeast, brightnessText, type Study } from './findings.js';

/** Beyond this many times its brightness, another lamp is the better advice. */
const MOST_RAISE = 4;
/** A new lamp is taken to hang 2.5 m up, which is this far over where safety is judged. */
const NEW_LAMP_METRES = 2.25;

export function brightestAt({ meter, survey }: Study, point: Vector3): { emitter: Emitter; lux: number } | undefined {
  const [brightest] = meter.read(point).lights;
  return brightest && { emitter: survey.uses.get(brightest.light)?.emitter as Emitter, lux: brightest.lux };
}

/** How to make a place safe, out to a radius: by the light that gives it most, or by a new one. */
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
    const { emitter } = brightest;
    return `Raise ${quoted(emitter.light.name)} from ${brightnessText(emitter, emitter.brightness)} to ${brightnessText(emitter, atLeast(emitter.brightness * times))}`;
  }
  const candela = atLeast((study.safeLux - leastLux) * (radiusMetres ** 2 + NEW_LAMP_METRES ** 2));
  return `Hang a point light of ${candela.toLocaleString('en-GB', { maximumFractionDigits: 6 })} cd 2.5 m over it`;
}
