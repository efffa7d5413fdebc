// How to make dark floor safe. Each figure is worked out for every reading in question, and rounded up.
import { Box3, type Light, MathUtils, Vector3 } from 'three';
import { BODY } from '../floor/body.js';
import { quoted } from '../level/level-error.js';
import type { Emitter } from '../light/emitter.js';
import { rangeWindow } from '../light/photometry.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import { amountText, atLeast, placeText, type Study, settingText, unitOf } from './findings.js';
import { sensorPointOf } from './survey.js';

/** Beyond this many times its brightness, another lamp is the better advice. */
const MAX_RAISE = 4;
const MAX_LIGHTS_TRIED = 3;
/** Advice aims this far over the safe level, so that no later rounding leaves the floor under it. */
const MARGIN = 1.02;
const HANG_METRES = 2.5;
const CEILING_GAP_METRES = 0.2;
/** One new lamp is asked to light a stretch of no more than this. */
const MAX_POOL_METRES = 8;
/** A new lamp's range is this many times the distance to its pool's edge. */
const RANGE_TIMES = 2;
const MAX_NEW_LAMPS = 12;

/** A reading under the safe level, where safety is judged. */
export interface DarkReading {
  readonly point: Vector3;
  readonly lux: number;
}

export interface Advice {
  readonly text: string;
  /** The light that it says to change. */
  readonly light?: Light;
}

export function darkReadingsOf({ floor, survey }: Study, cells: Iterable<number>): DarkReading[] {
  return Array.from(cells, (cell) => ({ point: sensorPointOf(floor.cells, cell), lux: survey.lux[cell] }));
}

/** The brightest first. */
function emittersAt({ meter, survey }: Study, point: Vector3): Emitter[] {
  return meter.read(point).lights.flatMap(({ light }) => survey.uses.get(light)?.emitter ?? []);
}

/** How to make some readings safe: by a light that gives their middle most, or by new ones. */
export function howToLight(study: Study, middle: Vector3, readings: readonly DarkReading[]): Advice {
  for (const emitter of emittersAt(study, middle).slice(0, MAX_LIGHTS_TRIED)) {
    const times = raiseNeededOf(study, emitter, readings);
    if (times > MAX_RAISE) continue;
    const { light, brightness } = emitter;
    const [unit, raised] = [unitOf(emitter), atLeast(brightness * times)];
    const change = `from ${amountText(brightness, unit)} to ${settingText(raised, unit)}`;
    const percent = Math.ceil(100 * (raised / brightness - 1) - 1e-6);
    return { light, text: `Raise ${quoted(light.name)} by ${percent}% (${change}, as the editor shows it)` };
  }
  return { text: howToHangLamps(study, readings) };
}

/** How many times as bright. It stops once that is too many. */
function raiseNeededOf({ meter, safeLux }: Study, { light }: Emitter, readings: readonly DarkReading[]): number {
  let times = 1;
  for (const { point, lux } of readings) {
    times = Math.max(times, 1 + (MARGIN * safeLux - lux) / meter.sampler.luxFrom(light, point));
    if (times > MAX_RAISE) break;
  }
  return times;
}

interface NewLamp {
  readonly position: Vector3;
  readonly lit: readonly DarkReading[];
}

function howToHangLamps(study: Study, readings: readonly DarkReading[]): string {
  const lamps: NewLamp[] = [];
  let left = readings;
  while (left.length > 0 && lamps.length < MAX_NEW_LAMPS) {
    const lamp = lampFor(study, left);
    const lit = new Set(lamp.lit);
    lamps.push(lamp);
    left = left.filter((reading) => !lit.has(reading));
  }
  const needs = lamps.flatMap(({ position, lit }) =>
    lit.map(({ point, lux }) => ({ metres: point.distanceTo(position), lux: MARGIN * study.safeLux - lux })),
  );
  const rangeMetres = atLeast(RANGE_TIMES * needs.reduce((most, { metres }) => Math.max(most, metres), 0.1));
  const candela = needs.reduce(
    (most, { metres, lux }) =>
      Math.max(most, (lux * Math.max(metres, 0.1) ** 2) / rangeWindow(metres ** 2, rangeMetres)),
    0,
  );
  const what = lamps.length === 1 ? 'a white point light' : `${lamps.length} white point lights`;
  const places = new Intl.ListFormat('en-GB').format(lamps.map(({ position }) => placeText(position)));
  const more = left.length > 0 ? ', and more like them over the rest' : '';
  return `Hang ${what} of ${settingText(candela, 'cd')} with a range of ${settingText(rangeMetres, 'm')} at ${places}${more}`;
}

/** A lamp that has the first reading in sight, over the middle of as wide a pool around that as it can. */
function lampFor(study: Study, readings: readonly DarkReading[]): NewLamp {
  const [first] = readings;
  for (let poolMetres = MAX_POOL_METRES; ; poolMetres /= 2) {
    const pool = readings.filter(({ point }) => point.distanceTo(first.point) <= poolMetres);
    const centre = new Box3().setFromPoints(pool.map(({ point }) => point)).getCenter(new Vector3());
    const middle = pool.reduce((a, b) => (b.point.distanceTo(centre) < a.point.distanceTo(centre) ? b : a));
    // Rounding can put a lamp over the rim of a canopy, so the last try is under any that a body fits beneath.
    const isLastTry = poolMetres < study.floor.cells.cellMetres;
    const position = placeOver(study, middle.point, isLastTry ? BODY.eyeMetres : HANG_METRES);
    const lit = pool.filter(({ point }) => !study.meter.blockers.dims(point, position));
    if (lit[0] === first) return { position, lit };
    if (isLastTry) return { position, lit: [first, ...lit] };
  }
}

/** As it is printed: to a tenth of a metre. */
function placeOver({ solids }: Study, point: Vector3, hangMetres: number): Vector3 {
  const ceiling = solids.firstHit(point, point.clone().setY(point.y + HANG_METRES));
  const freeMetres = (ceiling?.distance ?? Infinity) - CEILING_GAP_METRES;
  const y = point.y + MathUtils.clamp(freeMetres, 0, hangMetres - SAFETY_HEIGHT_METRES);
  return point.clone().setY(y).multiplyScalar(10).round().divideScalar(10);
}
