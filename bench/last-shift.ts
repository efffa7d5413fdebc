import { Vector3 } from 'three';
import { loadChambersFromDisk, stageScript } from '../games/last-shift/replays/replay.js';
import { Campaign } from '../games/last-shift/rules/campaign.js';
import type { ChamberAssets } from '../games/last-shift/rules/chamber-assets.js';
import { CHAMBER_NAMES } from '../games/last-shift/rules/progress.js';
import { seededRandom } from '../games/shared/random.js';
import { TICK_SECONDS } from '../games/shared/ticks.js';
import { Toxin } from '../src/index.js';
import { baselineMeter } from './baseline.js';
import { benchGameFrames } from './game-frames.js';
import { duration, microseconds, repeated, report, reportRatio } from './timing.js';

const POINTS = 20_000;
/** The baseline has no rect light and no sun. */
const BEYOND_THE_BASELINE = ['kiln', 'launch-hall'];

export async function benchLastShift(): Promise<void> {
  const chambers = await loadChambersFromDisk();
  for (const assets of chambers) if (!BEYOND_THE_BASELINE.includes(assets.name)) await benchReading(assets);
  // The first time through warms the compiler.
  for (const isTimed of [false, true]) benchTicks(chambers, isTimed);
  await benchGameFrames('last-shift', CHAMBER_NAMES);
}

async function benchReading({ name, level, meter }: ChamberAssets): Promise<void> {
  const [{ min, max }, random, baseline] = [level.toxinVolumes[0].bounds, seededRandom(1), baselineMeter(level.scene)];
  const points = Array.from({ length: POINTS }, () => new Vector3(random(min.x, max.x), 0.25, random(min.z, max.z)));
  const skyLux = meter.lux({ x: 0, y: 999, z: 0 });
  const differing = points.filter(
    (point) => Math.abs(meter.lux(point) - skyLux - baseline.lux(point)) > 1e-3 && !baseline.isOnSurface(point),
  );
  if (differing.length > 0)
    report(`${name}: readings that differ from the baseline`, differing.length, '', '', { atMost: 0 });
  const times = await microseconds({
    baseline: repeated(POINTS, (i) => baseline.lux(points[i])),
    gloam: repeated(POINTS, (i) => meter.lux(points[i])),
  });
  reportRatio(`${name}: a reading, baseline over Gloam`, times.baseline, times.gloam);
}

function benchTicks(chambers: readonly ChamberAssets[], isTimed: boolean): void {
  const campaign = new Campaign(chambers);
  for (const { name, level, meter } of chambers) {
    const micros = { rules: 0, physics: 0, toxin: 0 };
    const time = (part: keyof typeof micros, work: () => unknown): void => {
      const start = performance.now();
      work();
      micros[part] += 1000 * (performance.now() - start);
    };
    const { chamber } = campaign;
    const { world } = chamber.physics;
    const step = world.step.bind(world);
    world.step = (): void => time('physics', step);
    const toxin = new Toxin(meter, level.toxinVolumes[0]);
    toxin.settle();
    for (const input of stageScript(campaign)) {
      time('rules', () => campaign.step(input));
      time('toxin', () => toxin.update(TICK_SECONDS));
    }
    toxin.dispose();
    const [rules, physics, field] = Object.values(micros).map((total) => duration(total / chamber.ticks));
    const detail = `${rules} / ${physics}; the toxin's field ${field}`;
    if (isTimed)
      report(`${name}: a tick of the rules, over its physics step`, micros.rules / micros.physics, '×', detail);
  }
  campaign.dispose();
}
