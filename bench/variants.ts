import type { Scene } from 'three';
import { LightMeter } from '../src/index.js';
import { buildFactory, pointsOver } from './factory.js';
import { type Job, microseconds, repeated } from './timing.js';

const POINTS = 40_000;

/** Times a reading and an update, in microseconds, in a factory that each of these has changed. */
export async function timeVariants<Name extends string>(
  changes: Record<Name, (scene: Scene) => unknown>,
): Promise<Record<'readings' | 'updates', Record<Name, number>>> {
  const [readings, updates] = [{}, {}] as Record<Name, Job>[];
  for (const name of Object.keys(changes) as Name[]) {
    const factory = buildFactory();
    changes[name](factory.scene);
    const [meter, points] = [new LightMeter(factory.scene), pointsOver(factory, POINTS)];
    readings[name] = repeated(POINTS, (i) => meter.lux(points[i]));
    updates[name] = repeated(50, () => meter.update());
  }
  return { readings: await microseconds(readings), updates: await microseconds(updates) };
}
