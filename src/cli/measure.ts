import { Vector3 } from 'three';
import { LightMeter } from '../meter/light-meter.js';
import { InputError } from './input-error.js';
import { loadAsSaved } from './load-as-saved.js';
import { FORMATS, type Measured } from './measure-formats.js';
import { readPointsFile, type UpAxis } from './points-file.js';
import type { TablePoint, Triple } from './points-table.js';
import { Progress } from './progress.js';
import { print, warn } from './terminal.js';

export interface MeasureOptions {
  readonly points?: string;
  readonly up?: UpAxis;
  readonly at?: Triple[];
  readonly normal?: Triple;
  readonly format: string;
  readonly samples: number;
}

const CHUNK_CHARACTERS = 1 << 16;

export async function measure(levelPath: string, options: MeasureOptions): Promise<void> {
  const points = await pointsOf(options);
  const level = await loadAsSaved(levelPath);
  const meter = new LightMeter(level.scene, {
    shadowSamples: options.samples,
    onWarning: (message) => warn(`${level.name}: ${message}`),
  });
  const format = FORMATS[options.format](points);
  const progress = new Progress('Measuring');
  let pending = format.head;
  for (const [index, point] of points.entries()) {
    pending += format.row(measurePoint(meter, point), index);
    progress.show(index + 1, points.length);
    if (pending.length < CHUNK_CHARACTERS) continue;
    if (process.stdout.isTTY) progress.clear();
    if (!(await print(pending))) return progress.clear();
    pending = '';
  }
  progress.clear();
  await print(pending + format.foot);
}

function measurePoint(meter: LightMeter, point: TablePoint): Measured {
  const { lux, rgb, sources } = meter.read(
    new Vector3(...point.position),
    point.normal && new Vector3(...point.normal),
  );
  return { ...point, lux, rgb, lights: sources.map(({ name, lux }) => ({ name, lux })) };
}

async function pointsOf({ points: file, up, at, normal }: MeasureOptions): Promise<TablePoint[]> {
  if (at) return at.map((position, i) => ({ id: String(i + 1), position, normal }));
  if (file === undefined)
    throw new InputError('say where to measure: --at x,y,z for one point, or --points FILE for a table.');
  return readPointsFile(file, up);
}
