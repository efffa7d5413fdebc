// What it costs to notice changes, and which shadows they redraw. None of it needs a browser.
import { Box3, Mesh, MeshStandardMaterial, PlaneGeometry, Scene, Vector3 } from 'three';
import { LightMeter, Toxin } from '../src/index.js';
import { FramePlanner } from '../src/picture/plan/frame-planner.js';
import { TIERS } from '../src/picture/quality.js';
import { type BusyScene, busyFactory, candleCrypt, meadow } from './busy-scenes.js';
import { duration, type Job, microseconds, repeated, report, reportRatio } from './timing.js';

const WARM_TICKS = 200;
const TICKS = 400;
/** A run is played this many times, and each tick counts at its quickest, which takes out what else the machine did. */
const REPLAYS = 4;

/** A meter with a toxin's two indices subscribed. The toxin itself is small, and is never updated. */
function meterOf(scene: Scene): LightMeter {
  const meter = new LightMeter(scene);
  new Toxin(meter, { bounds: new Box3(new Vector3(), new Vector3(2, 2, 2)) });
  return meter;
}

function updaterOf({ scene }: BusyScene): () => void {
  const meter = meterOf(scene);
  return () => meter.update();
}

function plannerOf({ scene, camera }: BusyScene): () => ReturnType<FramePlanner['plan']> {
  const planner = new FramePlanner(scene, console.warn);
  return () => planner.plan(camera, TIERS.medium);
}

function ticksOf(busy: BusyScene, update: () => unknown, count: number): Job {
  let tick = 0;
  return repeated(count, () => {
    busy.step(tick++);
    update();
  });
}

function reportSteadiness(what: string, updaterFor: (busy: BusyScene) => () => unknown): void {
  const micros = new Float64Array(TICKS).fill(Infinity);
  for (let replay = 0; replay < REPLAYS; replay++) {
    const busy = busyFactory();
    const update = updaterFor(busy);
    for (let tick = -WARM_TICKS; tick < TICKS; tick++) {
      busy.step(tick + WARM_TICKS);
      const start = performance.now();
      update();
      if (tick >= 0) micros[tick] = Math.min(micros[tick], 1000 * (performance.now() - start));
    }
  }
  micros.sort();
  reportRatio(`${what}: worst tick over the median`, micros[TICKS - 1], micros[TICKS >> 1], { atMost: 3 });
}

async function benchLevelSize(): Promise<void> {
  const [small, large] = [busyFactory(), busyFactory(10)];
  const times = await microseconds({
    small: ticksOf(small, updaterOf(small), 100),
    smallMatrices: ticksOf(small, () => small.scene.updateMatrixWorld(true), 100),
    large: ticksOf(large, updaterOf(large), 30),
    largeMatrices: ticksOf(large, () => large.scene.updateMatrixWorld(true), 30),
  });
  const matrices = times.largeMatrices - times.smallMatrices;
  reportRatio(
    'update() of the unchanged, less matrices, over matrices',
    times.large - times.small - matrices,
    matrices,
  );
}

async function benchGrass(what: string, updaterFor: (busy: BusyScene) => () => unknown): Promise<void> {
  const [crate, blade, unranged] = (['crate', 'blade', 'blade with no range'] as const).map((mover) => {
    const busy = meadow(mover);
    return ticksOf(busy, updaterFor(busy), 100);
  });
  const times = await microseconds({ crate, blade, unranged });
  reportRatio(`${what}: 1 of 100,000 instances, over 1 mesh`, times.blade, times.crate);
  report('  with no update range', times.unranged / 1000, ' ms');
}

async function benchTerrain(): Promise<void> {
  const terrain = (): Mesh =>
    Object.assign(new Mesh(new PlaneGeometry(100, 100, 316, 316), new MeshStandardMaterial()), { castShadow: true });
  const ground = terrain();
  const meter = new LightMeter(new Scene().add(ground));
  const { position } = ground.geometry.attributes;
  const times = await microseconds(
    {
      edit: repeated(10, (i) => {
        position.setZ(5000 + i, position.getZ(5000 + i) + 0.01).needsUpdate = true;
        meter.update();
      }),
      build: { run: () => new LightMeter(new Scene().add(terrain())) },
    },
    3,
  );
  reportRatio('One vertex of 200,000 triangles moves, over a build', times.edit, times.build);
}

function reportRedraws(what: string, busy: BusyScene): void {
  const plan = plannerOf(busy);
  let [views, maxViews, calls, texels, micros] = [0, 0, 0, 0, 0];
  for (let tick = -WARM_TICKS; tick < TICKS; tick++) {
    busy.step(tick + WARM_TICKS);
    const start = performance.now();
    const { shadowPasses } = plan();
    if (tick < 0) continue;
    micros += 1000 * (performance.now() - start);
    views += shadowPasses.length;
    maxViews = Math.max(maxViews, shadowPasses.length);
    for (const { casters, scissor } of shadowPasses) {
      calls += casters.length;
      texels += scissor[2] * scissor[3];
    }
  }
  const detail = `most ${maxViews}; ${Math.round(calls / TICKS)} draw calls, ${Math.round(texels / TICKS / 1000)} thousand texels, planned in ${duration(micros / TICKS)}`;
  report(`${what}: shadow views redrawn a frame`, views / TICKS, '', detail);
}

export async function benchChanges(): Promise<void> {
  reportSteadiness('update() in the running factory', updaterOf);
  await benchLevelSize();
  await benchGrass('update()', updaterOf);
  await benchGrass("A frame's plan", plannerOf);
  await benchTerrain();
  reportRedraws('Two figures among 36 candles', candleCrypt());
  reportRedraws('The running factory', busyFactory());
  reportSteadiness("A frame's plan there", plannerOf);
}
