import { Vector3 } from 'three';
import { LightMeter } from '../meter/light-meter.js';
import { InputError } from './input-error.js';
import { loadAsSaved } from './load-as-saved.js';
import { FORMATS, type Measured } from './measure-formats.js';
import { openPointsFile, type UpAxis } from './points-file.js';
import type { TablePoint, Triple } from './points-table.js';
import { Progress } from './progress.js';
import { solveBounce } from './solve-bounce.js';
import { print, warn } from './terminal.js';

export interface MeasureOptions {
  readonly points?: string;
  readonly up?: UpAxis;
  readonly at?: Triple[];
  readonly normal?: Triple;
  readonly bounce?: boolean;
  readonly format: string;
  readonly samples: number;
}

const CHUNK_CHARACTERS = 1 << 16;

export async function measure(levelPath: string, options: MeasureOptions): Promise<void> {
  const points = await pointsOf(options);
  const format = FORMATS[options.format]();
  // The points are read twice, so that a bad row, however far down, is found before anything is printed.
  let count = 0;
  for (const point of points) {
    format.fit?.(point);
    count++;
  }
  const level = await loadAsSaved(levelPath);
  await solveBounce(level, options.bounce);
  const meter = new LightMeter(level.scene, {
    shadowSamples: options.samples,
    onWarning: (message) => warn(`${level.name}: ${message}`),
  });
  const progress = new Progress('Measuring');
  let pending = format.head();
  let done = 0;
  try {
    for (const point of points) {
      pending += format.row(measurePoint(meter, point), done++);
      progress.show(done, count);
      if (pending.length < CHUNK_CHARACTERS) continue;
      if (process.stdout.isTTY) progress.clear();
      if (!(await print(pending))) return;
      pending = '';
    }
  } finally {
    progress.clear();
  }
  await print(pending + format.foot);
}

function measurePoint(meter: LightMeter, { id, position, normal }: TablePoint): Measured {
  const { lux, rgb, sources } = meter.read(new Vector3(...position), normal && new Vector3(...normal));
  return { id, position, normal, lux, rgb, lights: sources.map(({ name, lux }) => ({ name, lux })) };
}

async function pointsOf({ points: file, up, at, normal }: MeasureOptions): Promise<Iterable<TablePoint>> {
  if (at) return at.map((position, i) => ({ id: String(i + 1), position, normal }));
  if (file === undefined)
    throw new InputError('say where to measure: --at x,y,z for one point, or --points FILE for a table.');
  return openPointsFile(file, up);
}
