import type { Vector3 } from 'three';
import { LightMeter } from '../src/index.js';
import { type PathOptions, WalkableGround } from '../src/nav/index.js';
import { buildFactory, pointsOver } from './factory.js';
import { type Job, microseconds, repeated, reportRatio } from './timing.js';

export async function benchPaths(): Promise<void> {
  const factory = buildFactory();
  const ground = new WalkableGround(factory.scene);
  const safe = { meter: new LightMeter(factory.scene), safeLux: 10 };
  const places = pointsOver(factory, 41).map((point) => ground.nearest(point.setY(0)) as Vector3);
  const across = (options?: PathOptions): Job =>
    repeated(40, (i) => ground.findPath(places[i], places[i + 1], options));
  const times = await microseconds(
    {
      build: { run: () => ground.rebuild() },
      near: repeated(40, (i) => ground.findPath(places[i], places[i].clone().lerp(places[i + 1], 0.2))),
      across: across(),
      safe: across({ safe }),
    },
    3,
  );
  reportRatio("Building the factory's ground, over a path across it", times.build, times.across);
  reportRatio('A path a fifth as far, over one across', times.near, times.across);
  reportRatio('A path in safe light, over a plain one', times.safe, times.across);
}
