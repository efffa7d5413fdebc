// Reads the light over every cell of the floor, and notes what each light does there.
import { Box3, Color, type Light, Sphere, Vector3 } from 'three';
import type { Doors } from '../floor/doors.js';
import type { Emitter } from '../light/emitter.js';
import { rangeWindow } from '../light/photometry.js';
import { mayReach } from '../light/reach.js';
import { type LightMeter, SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { Cells } from './cells.js';
import { floorPointOf } from './patches.js';
import type { Stepwise } from './work.js';

/** A shorter range will do if it takes no more than this share of any reading, or of the safe level. */
export const RANGE_TOLERANCE = 0.05;
/** Cells are read a block at a time, as the meter remembers what is near where it last read. */
const BLOCK_METRES = 4;

export interface LightUse {
  readonly emitter: Emitter;
  litCells: number;
  /** Those that are safe only because of it. */
  neededCells: number;
  /** Summed over the cells. */
  lux: number;
  neededRangeMetres: number;
  /** By cell, what it gives by way of the bounce. Kept only for a light that no cell needs. */
  bouncedLux?: ReadonlyMap<number, number>;
}

export interface Survey {
  readonly lux: Float32Array;
  /** Three bytes a cell: the light's linear colour, with its largest part 255. */
  readonly tints: Uint8Array;
  /** How many lights with shadows have the cell in their range and cone, whether or not they are blocked. */
  readonly shadowedLights: Uint16Array;
  readonly uses: ReadonlyMap<Light, LightUse>;
}

export function sensorPointOf(cells: Cells, cell: number, target = new Vector3()): Vector3 {
  floorPointOf(cells, cell, target).y += SAFETY_HEIGHT_METRES;
  return target;
}

export function shadowedLightsIn(meter: LightMeter, box: Box3): Emitter[] {
  const ball = box.getBoundingSphere(new Sphere());
  return meter.lights
    .near(box)
    .filter((emitter) => emitter.castsShadow && emitter.brightness > 0 && mayReach(emitter, ball));
}

export function* surveyLight(meter: LightMeter, cells: Cells, safeLux: number, doors: Doors): Stepwise<Survey> {
  const { count, width, depth, cellMetres } = cells;
  const { sampler, lights } = meter;
  const uses = new Map<Light, LightUse>(
    lights
      .list()
      .map((emitter) => [emitter.light, { emitter, litCells: 0, neededCells: 0, lux: 0, neededRangeMetres: 0 }]),
  );
  const survey = {
    lux: new Float32Array(count),
    tints: new Uint8Array(count * 3),
    shadowedLights: new Uint16Array(count),
    uses,
  };
  const sample = { lux: 0, rayCount: 0, color: new Color(), luxByLight: new Map<Light, number>() };
  const spot = { center: new Vector3(), radius: 0 };

  const read = (cell: number, shadowed: readonly Emitter[]): void => {
    const point = sensorPointOf(cells, cell, spot.center);
    // Nobody stands on a threshold while its door is shut.
    sampler.sample(point, sample, doors.holding(point));
    const { lux } = sample;
    const { r, g, b } = sample.color;
    const scale = 255 / (Math.max(r, g, b) || 1);
    // Rounded to 32 bits, a reading must stay on its own side of the safe level.
    survey.lux[cell] = lux >= safeLux ? Math.max(lux, safeLux * (1 + 2e-7)) : Math.min(lux, safeLux * (1 - 2e-7));
    survey.tints.set([r * scale + 0.5, g * scale + 0.5, b * scale + 0.5], cell * 3);
    for (const emitter of shadowed) if (mayReach(emitter, spot)) survey.shadowedLights[cell]++;
    for (const [light, share] of sample.luxByLight) {
      const use = uses.get(light);
      // A probe has no range or place to review.
      if (use === undefined) continue;
      use.litCells++;
      use.lux += share;
      if (lux >= safeLux && lux - share < safeLux) use.neededCells++;
      use.neededRangeMetres = Math.max(
        use.neededRangeMetres,
        rangeNeededFor(use.emitter, point, share, RANGE_TOLERANCE * Math.max(lux, safeLux)),
      );
    }
  };

  const side = Math.ceil(BLOCK_METRES / cellMetres);
  const box = new Box3();
  for (let [top, done] = [0, 0]; top < depth; top += side) {
    for (let left = 0; left < width; left += side) {
      const block = cells.inSquare(left, top, side);
      if (block.length === 0) continue;
      box.makeEmpty();
      for (const cell of block) box.expandByPoint(sensorPointOf(cells, cell, spot.center));
      const shadowed = shadowedLightsIn(meter, box);
      for (const cell of block) read(cell, shadowed);
      done += block.length;
      yield done / count;
    }
  }
  return survey;
}

/** The range at which a light's part of a reading would have fallen by the tolerance: its window, solved for the range. */
function rangeNeededFor({ position, rangeMetres }: Emitter, point: Vector3, lux: number, toleranceLux: number): number {
  if (lux <= toleranceLux) return 0;
  const distanceSquared = position.distanceToSquared(point);
  const window = (rangeWindow(distanceSquared, rangeMetres) * (lux - toleranceLux)) / lux;
  return Math.sqrt(distanceSquared / Math.sqrt(1 - Math.sqrt(window)));
}
