import { Box3, Vector3 } from 'three';
import { LightMeter } from '../src/index.js';
import { baselineMeter } from './baseline.js';
import { buildFactory, type Factory, merged, pointsOver, withoutRanges, withSlivers } from './factory.js';
import { type Job, microseconds, repeated, report, reportRatio } from './timing.js';

const POINTS = 20_000;
/** For readings that cast a hundred rays or more each. */
const FEW_POINTS = 400;
/** The toxin reads a tile of this many nodes each way, a quarter of a metre apart. */
const TILE_NODES = 16;

/** Levels that make shadow rays many or dear: lamps with no range, one merged mesh, and slivers. */
export async function benchShadowRays(): Promise<void> {
  await benchUnranged();
  await benchShapes();
}

function readings(factory: Factory, count: number, meter = new LightMeter(factory.scene)): Job {
  const points = pointsOver(factory, count);
  return repeated(count, (i) => meter.lux(points[i]));
}

async function benchUnranged(): Promise<void> {
  const factory = withoutRanges(buildFactory());
  const [meter, baseline] = [new LightMeter(factory.scene), baselineMeter(factory.scene)];
  const points = pointsOver(factory, POINTS);
  const fresh = Array.from({ length: 7 }, () => new LightMeter(factory.scene));
  const times = await microseconds(
    {
      baseline: repeated(FEW_POINTS, (i) => baseline.lux(points[i])),
      gloam: readings(factory, POINTS, meter),
      cold: { count: FEW_POINTS, run: () => readings(factory, FEW_POINTS, fresh.pop()).run() },
      isAtLeast: repeated(POINTS, (i) => meter.isAtLeast(points[i], 10)),
      shares: tilesOfShares(factory, meter),
    },
    5,
  );
  const compared = points.slice(0, 2000).filter((point) => !baseline.isOnSurface(point));
  const differing = compared.filter((point) => {
    const lux = baseline.lux(point);
    return Math.abs(meter.lux(point) - lux) > 1e-4 * (1 + lux);
  });
  report('No ranges: readings that differ from the baseline', differing.length, '', `of ${compared.length}`, {
    atMost: 0,
  });
  reportRatio('No ranges: a reading, baseline over Gloam', times.baseline, times.gloam, { atLeast: 14 });
  reportRatio('No ranges: the same, in cells that are new', times.baseline, times.cold);
  reportRatio('No ranges: isAtLeast 10 lx beside a reading', times.isAtLeast, times.gloam);
  reportRatio("No ranges: one lamp's share, in a tile, beside a reading", times.shares, times.gloam);
}

function tilesOfShares(factory: Factory, { shares, lights }: LightMeter): Job {
  const [corners, emitters] = [pointsOver(factory, 1000), lights.list()];
  const [tile, size] = [new Box3(), new Vector3(TILE_NODES / 4, 0, TILE_NODES / 4)];
  const { run } = repeated(corners.length, (i) => {
    tile.min.copy(corners[i]).setY(0.25);
    tile.max.addVectors(tile.min, size);
    shares.begin(emitters[i % emitters.length], undefined);
    shares.narrowTo(tile);
    for (let node = 0; node < TILE_NODES ** 2; node++) {
      shares.position.set((node % TILE_NODES) / 4, 0, Math.floor(node / TILE_NODES) / 4).add(tile.min);
      shares.trace();
    }
  });
  return { run, count: corners.length * TILE_NODES ** 2 };
}

async function benchShapes(): Promise<void> {
  const times = await microseconds(
    {
      apart: readings(buildFactory(), POINTS),
      merged: readings(merged(buildFactory()), POINTS),
      parallel: readings(withSlivers(buildFactory(), 'parallel'), POINTS / 4),
      tangled: readings(withSlivers(buildFactory(), 'tangled'), 2 * FEW_POINTS),
    },
    7,
  );
  reportRatio('A reading on the level merged into one mesh', times.merged, times.apart, { atMost: 1.5 });
  reportRatio('A reading under 20,000 parallel slivers', times.parallel, times.apart);
  reportRatio('A reading under 20,000 tangled slivers', times.tangled, times.apart);
}
