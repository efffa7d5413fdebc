import { Vector3 } from 'three';
import { freshWatcher, LightMeter, seeBeam, seeBody, stepWatcher, traceBeam, WatchedLamps } from '../src/index.js';
import { WatcherHelper } from '../src/render/index.js';
import { buildFactory, flashlight, pointsOver } from './factory.js';
import { microseconds, repeated, reportRatio } from './timing.js';

const [GUARDS, TICKS, SECONDS] = [30, 60, 1 / 60];

/** Thirty guards who turn on the spot, within 20 m of a thief with a flashlight. */
function heist(area: number) {
  const factory = buildFactory({ area });
  const torch = flashlight(2000, 0.3);
  const meter = new LightMeter(factory.scene);
  const lamps = new WatchedLamps(meter, factory.scene);
  const feet = new Vector3(44, 0, 44);
  factory.scene.add(torch);
  torch.position.copy(feet).setY(1.3);
  meter.update();
  const guards = Array.from({ length: GUARDS }, (_, i) => ({
    watcher: freshWatcher(),
    view: { eye: new Vector3().setFromCylindricalCoords(3 + 0.55 * i, 2.4 * i, 1.6).add(feet), forward: new Vector3() },
  }));
  const tick = (index: number): void => {
    const spots = traceBeam(meter, torch);
    for (const [i, guard] of guards.entries()) {
      const { view, watcher } = guard;
      view.forward.setFromCylindricalCoords(1, i + (2 * Math.PI * index) / TICKS, 0);
      const seen = {
        body: seeBody(meter, view, { feet }),
        beam: seeBeam(meter, view, spots),
        lamps: lamps.seenBy(watcher, view, SECONDS),
      };
      guard.watcher = stepWatcher(watcher, seen, SECONDS).watcher;
    }
  };
  return { factory, meter, guards, tick };
}

export async function benchStealth(): Promise<void> {
  const [small, large] = [heist(1), heist(10)];
  const { meter, factory, guards } = small;
  const points = pointsOver(factory, 1000);
  const ends = points.map((point, i) => new Vector3().setFromCylindricalCoords(4, i, 1.5).add(point));
  const helper = new WatcherHelper(meter);
  const times = await microseconds({
    small: repeated(TICKS, small.tick),
    large: repeated(TICKS, large.tick),
    reading: repeated(1000, (i) => meter.lux(points[i])),
    blocked: repeated(1000, (i) => meter.blocked(points[i], ends[i])),
    raycast: repeated(1000, (i) => meter.raycast(points[i], ends[i])),
    sphereCast: repeated(1000, (i) => meter.sphereCast(points[i], ends[i], 0.2)),
    cone: repeated(5, () => helper.update([guards[0]])),
  });
  reportRatio('A tick of 30 watchers, over 30 readings', times.small, GUARDS * times.reading);
  reportRatio('The same in ten times the level', times.large, times.small, { atMost: 1.5 });
  reportRatio('raycast, over blocked', times.raycast, times.blocked);
  reportRatio('sphereCast of 4 m, over blocked', times.sphereCast, times.blocked);
  reportRatio('Drawing a cone, over a reading', times.cone, times.reading);
}
