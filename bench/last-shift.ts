import { type Light, type Material, type Mesh, Vector3 } from 'three';
import { loadChamberFromDisk, stageScript } from '../games/last-shift/replays/replay.js';
import { Campaign } from '../games/last-shift/rules/campaign.js';
import { CHAMBER_NAMES, type ChamberName, NEW_GAME } from '../games/last-shift/rules/progress.js';
import { toxinsOf } from '../games/last-shift/view/toxins.js';
import { seededRandom } from '../games/shared/random.js';
import { TICK_SECONDS } from '../games/shared/ticks.js';
import { baselineMeter } from './baseline.js';
import { benchGameFrames } from './game-frames.js';
import { duration, microseconds, repeated, report, reportRatio } from './timing.js';

const POINTS = 20_000;

export async function benchLastShift(): Promise<void> {
  for (const name of CHAMBER_NAMES) await benchReading(name);
  for (const name of CHAMBER_NAMES) await benchTicks(name);
  await benchGameFrames('last-shift', CHAMBER_NAMES, 200);
}

/** With only what the baseline knows: plain point and spot lights, and opaque meshes. */
async function benchReading(name: ChamberName): Promise<void> {
  const { level, meter } = await loadChamberFromDisk(name);
  level.bounce?.removeFromParent();
  for (const light of level.scene.getObjectsByProperty('isLight', true) as Light[])
    if (!('decay' in light) || light.userData.gloam?.ies || (light as { map?: unknown }).map) light.removeFromParent();
  for (const mesh of level.scene.getObjectsByProperty('isMesh', true) as Mesh<never, Material>[])
    if (mesh.material.transparent || mesh.material.alphaTest > 0) mesh.removeFromParent();
  meter.update();
  const [{ min, max }, random, baseline] = [level.toxinVolumes[0].bounds, seededRandom(1), baselineMeter(level.scene)];
  const points = Array.from(
    { length: POINTS },
    () => new Vector3(random(min.x, max.x), min.y + 0.35, random(min.z, max.z)),
  );
  const differing = points.filter(
    (point) => Math.abs(meter.lux(point) - baseline.lux(point)) > 1e-3 && !baseline.isOnSurface(point),
  );
  if (differing.length > 0)
    report(`${name}: readings that differ from the baseline`, differing.length, '', '', { atMost: 0 });
  const times = await microseconds({
    baseline: repeated(POINTS, (i) => baseline.lux(points[i])),
    gloam: repeated(POINTS, (i) => meter.lux(points[i])),
  });
  reportRatio(`${name}: a reading, baseline over Gloam`, times.baseline, times.gloam);
}

function microsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return 1000 * (performance.now() - start);
}

/** Microseconds: of building the field anew, and of the rules and the field in each tick of the walkthrough. */
async function play(name: ChamberName): Promise<{ rebuild: number; rules: number[]; field: number[] }> {
  const [assets, stage] = [await loadChamberFromDisk(name), CHAMBER_NAMES.indexOf(name)];
  const campaign = new Campaign(Object.assign([], { [stage]: assets }), { ...NEW_GAME, stage });
  assets.level.bounce?.settle();
  const toxins = toxinsOf(assets);
  const rebuild = microsOf(() => toxins.map((toxin) => toxin.settle()));
  const [rules, field]: number[][] = [[], []];
  for (const input of stageScript(campaign)) {
    rules.push(microsOf(() => campaign.step(input)));
    field.push(microsOf(() => toxins.map((toxin) => toxin.update(TICK_SECONDS))));
    if (campaign.chamber.isWon) break;
  }
  campaign.dispose();
  return { rebuild, rules, field };
}

/** Each figure is the quicker of two plays, so that neither the compiler nor a busy moment sets it. */
async function benchTicks(name: ChamberName): Promise<void> {
  const [first, second] = [await play(name), await play(name)];
  const [rules, field] = (['rules', 'field'] as const).map((part) =>
    first[part].map((micros, tick) => Math.min(micros, second[part][tick])),
  );
  const mean = (values: number[]): string => duration(values.reduce((sum, value) => sum + value) / values.length);
  const [worst, rebuild] = [Math.max(...field), Math.min(first.rebuild, second.rebuild)];
  const detail = `${duration(worst)} / ${duration(rebuild)}; a mean tick: the rules ${mean(rules)}, the field ${mean(field)}`;
  report(`${name}: the field's worst tick, over its rebuild`, worst / rebuild, '×', detail, { atMost: 0.1 });
}
