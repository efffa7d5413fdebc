// What each light gives the floor by way of the bounce. The solution is a sum over all lights, so each is put out in turn.
import { Box3, Color, type Light, Vector3 } from 'three';
import type { BounceSource } from '../diffuse/bounce-field.js';
import { luminance } from '../light/photometry.js';
import type { Study } from './findings.js';
import { type LightUse, sensorPointOf } from './survey.js';
import type { Stepwise } from './work.js';

/** A change of less than this share of the bounce at a place is within what the solver leaves unsettled. */
const NOISE_SHARE = 0.01;
const MIN_LUX = 1e-4;
const NO_NORMAL = new Vector3();

/** Adds to what the survey has noted of each light's direct light. */
export function* addBounceShares(study: Study): Stepwise<void> {
  const bounce = study.meter.diffuse.bounce.source?.object;
  if (!bounce) return;
  // Ambient light is a plain fill, and does not bounce.
  const uses = [...study.survey.uses.values()].filter(({ emitter }) => emitter.kind.name !== 'ambient');
  for (const [i, use] of uses.entries()) {
    addShares(study, use, sharesOf(study, bounce, use.emitter.light));
    yield (i + 1) / uses.length;
  }
}

/** Lux by cell. The light is back on, and the bounce settled, before it returns. */
function sharesOf({ floor: { cells } }: Study, bounce: BounceSource, light: Light): Map<number, number> {
  const [changed, point, color] = [new Box3(), new Vector3(), new Color()];
  const luxAt = (cell: number): number => {
    bounce.field?.evaluate(sensorPointOf(cells, cell, point), NO_NORMAL, color);
    return luminance(color.r, color.g, color.b);
  };
  const { intensity } = light;
  const without = new Map<number, number>();
  bounce.settle();
  const unfollow = bounce.follow((region) => changed.union(region));
  try {
    light.intensity = 0;
    bounce.settle();
    changed.intersect(bounce.field?.bounds ?? changed);
    for (let cell = 0; cell < cells.count && !changed.isEmpty(); cell++)
      if (changed.containsPoint(sensorPointOf(cells, cell, point))) without.set(cell, luxAt(cell));
  } finally {
    unfollow();
    light.intensity = intensity;
    bounce.settle();
  }
  const shares = new Map<number, number>();
  for (const [cell, othersLux] of without) {
    const lux = luxAt(cell) - othersLux;
    if (lux > Math.max(MIN_LUX, NOISE_SHARE * othersLux)) shares.set(cell, lux);
  }
  return shares;
}

function addShares({ meter, doors, floor, survey, safeLux }: Study, use: LightUse, shares: Map<number, number>): void {
  const point = new Vector3();
  for (const [cell, lux] of shares) {
    sensorPointOf(floor.cells, cell, point);
    const directLux = meter.sampler.luxFrom(use.emitter.light, point, doors.holding(point));
    const restLux = survey.lux[cell] - directLux;
    if (directLux === 0) use.litCells++;
    if (restLux >= safeLux && restLux - lux < safeLux) use.neededCells++;
    use.lux += lux;
  }
  // Only a light that may be spare is asked about again.
  if (use.neededCells === 0) use.bouncedLux = shares;
}
