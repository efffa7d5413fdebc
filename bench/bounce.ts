import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { BounceCost, BounceLevel } from './bounce-level.js';
import { duration, report, reportRatio } from './timing.js';

/** Each level has a process of its own, so that its memory can be weighed. */
function costOf(level: BounceLevel): BounceCost {
  const script = fileURLToPath(new URL('bounce-level.ts', import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', '--import', 'tsx', script, JSON.stringify(level)], {
      encoding: 'utf8',
    }),
  );
}

function reportLevel(name: string, cost: BounceCost): void {
  const { cellMetres, probeCount, bytes, micros } = cost;
  report(
    `${name}: the first solve`,
    micros.solve / 1e6,
    ' s',
    `${probeCount} probes ${cellMetres} m apart, in ${Math.round(bytes / 1e6)} MB`,
  );
  reportRatio('  a reading with bounce, over one without', micros.reading, micros.plainReading, { atMost: 2 });
  report(
    '  work in a still scene, in rays',
    cost.stillRays,
    '',
    `update() takes ${duration(micros.update)}, and ${duration(micros.plainUpdate)} without`,
    { atMost: 0 },
  );
  reportRatio('  a tick of a moving flashlight, over the first solve', micros.flashlight, micros.solve, {
    atMost: 1 / 50,
  });
  report('  ticks for a switched lamp to show nine tenths', cost.switchTicks, '', '', { atMost: 15 });
}

export async function benchBounce(): Promise<void> {
  reportLevel('A house', costOf({ area: 'house' }));
  reportLevel('The factory', costOf({ area: 1 }));
  const [small, large] = [1, 10].map((area) => costOf({ area, cellMetres: 3 }));
  reportRatio('Ten times the factory, in 3 m cells: the first solve', large.micros.solve, small.micros.solve);
  report('  its work, in rays', large.solveRays / small.solveRays, '×', '', { atMost: 10.1 });
  report(
    '  its memory',
    large.bytes / small.bytes,
    '×',
    `${Math.round(large.bytes / 1e6)} MB / ${Math.round(small.bytes / 1e6)} MB`,
    { atMost: 10.1 },
  );
  const [tick, smallTick] = [large, small].map(({ micros }) => micros.flashlight - micros.update);
  reportRatio('  a moving flashlight, less a still update()', tick, smallTick);
  report(
    '  its work, in rays',
    large.flashlightRays / small.flashlightRays,
    '×',
    `${Math.round(large.flashlightRays)} / ${Math.round(small.flashlightRays)}`,
  );
}
