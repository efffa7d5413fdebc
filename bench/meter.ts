import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  BufferAttribute,
  CapsuleGeometry,
  Group,
  Mesh,
  MeshStandardMaterial,
  SphereGeometry,
  type Vector3,
} from 'three';
import { sceneToGlb } from '../scripts/authoring/scene-to-gltf.js';
import { LightMeter } from '../src/index.js';
import { loadLevel } from '../src/level/node.js';
import { type MeshBvh, meshBvhOf } from '../src/rays/mesh-bvh.js';
import { indexMesh } from '../src/rays/mesh-follower.js';
import { finishNow } from '../src/scene/work.js';
import { baselineMeter } from './baseline.js';
import { buildFactory, type Factory, flashlight, pointsOver } from './factory.js';
import { benchShadowRays } from './shadow-rays.js';
import { duration, type Job, microseconds, repeated, report, reportRatio } from './timing.js';

const POINTS = 40_000;

export async function benchMeter(): Promise<void> {
  await benchReadings();
  await benchShadowRays();
  await benchUpdates();
  await benchGuards();
  await benchLoading();
}

function readings(factory: Factory, meter = new LightMeter(factory.scene)): Job {
  const points = pointsOver(factory, POINTS);
  return repeated(POINTS, (i) => meter.lux(points[i]));
}

async function benchReadings(): Promise<void> {
  const factory = buildFactory();
  const points = pointsOver(factory, POINTS);
  const [meter, baseline] = [new LightMeter(factory.scene), baselineMeter(factory.scene)];
  const differs = (point: Vector3): boolean =>
    Math.abs(meter.lux(point) - baseline.lux(point)) > 1e-4 * (1 + baseline.lux(point));
  // Gloam lets no surface shadow a point within a millimetre of it, and the baseline has no such rule.
  const compared = points.filter((point) => !baseline.isOnSurface(point));
  report('Readings that differ from the baseline', compared.filter(differs).length, '', `of ${compared.length}`, {
    atMost: 0,
  });

  const times = await microseconds({
    baseline: repeated(POINTS / 4, (i) => baseline.lux(points[i])),
    gloam: readings(factory, meter),
    tenfold: readings(buildFactory({ area: 10 })),
    rects: readings(buildFactory({ rectShare: 0.2 })),
    isLit: repeated(POINTS, (i) => meter.isLit(points[i])),
  });
  reportRatio('A reading: baseline over Gloam', times.baseline, times.gloam, { atLeast: 10 });
  reportRatio('A reading on ten times the level', times.tenfold, times.gloam, { atMost: 1.5 });
  reportRatio('A reading with a fifth of the lights rect', times.rects, times.gloam);
  reportRatio('isLit beside a reading', times.isLit, times.gloam);

  const fresh = Array.from({ length: 11 }, () => new LightMeter(factory.scene));
  const oneForEachCell = points
    .slice(0, 24 * 24)
    .map((point, i) => point.clone().set((i % 24) * 4 + 1.7, 1, Math.floor(i / 24) * 4 + 2.2));
  const { first } = await microseconds({
    first: { count: oneForEachCell.length, run: () => readAll(fresh.pop() as LightMeter, oneForEachCell) },
  });
  reportRatio('The first reading in a 4 m cell: baseline over Gloam', times.baseline, first);
}

function readAll(meter: LightMeter, points: readonly Vector3[]): void {
  for (const point of points) meter.lux(point);
}

function treeOf({ geometry }: Mesh): MeshBvh {
  return finishNow(meshBvhOf(geometry, [0, (geometry.index ?? geometry.attributes.position).count]));
}

async function benchUpdates(): Promise<void> {
  const [still, busy] = [buildFactory().scene, buildFactory().scene];
  const [stillMeter, busyMeter] = [new LightMeter(still), new LightMeter(busy)];
  const props = busy.children.filter(({ name }) => name.startsWith('prop')) as Mesh[];
  const treesBefore = props.map(treeOf);
  const times = await microseconds({
    matrices: repeated(300, () => still.updateMatrixWorld()),
    still: repeated(300, () => stillMeter.update()),
    busy: repeated(300, (tick) => {
      for (let i = 0; i < 20; i++) props[i].rotateY(0.01).position.x += Math.cos(tick / 48) / 50;
      busyMeter.update();
    }),
  });
  reportRatio('update() with no change, over updateMatrixWorld()', times.still, times.matrices, { atMost: 3 });
  reportRatio('update() with 20 moving props, over the same', times.busy, times.matrices);
  report(
    'Mesh trees rebuilt for those props',
    props.filter((prop, i) => treeOf(prop) !== treesBefore[i]).length,
    '',
    '',
    { atMost: 0 },
  );
  report('Trees for the 1,000 props', new Set(treesBefore).size, '', '', { atMost: 1 });

  const dense = new Mesh(new SphereGeometry(1, 500, 500));
  const { build } = await microseconds(
    {
      build: {
        run() {
          dense.geometry.setAttribute('position', new BufferAttribute(dense.geometry.attributes.position.array, 3));
          finishNow(indexMesh(meshBvhOf, dense));
        },
      },
    },
    1,
  );
  for (const mesh of [props[0], dense]) {
    const { bounds, order, corners } = treeOf(mesh);
    const bytes = bounds.buffer.byteLength + order.buffer.byteLength + corners.buffer.byteLength;
    const detail = mesh === dense ? `built in ${duration(build)}` : '';
    report(
      `Index of a mesh of ${order.length.toLocaleString('en')} triangles, for each`,
      bytes / order.length,
      ' B',
      detail,
      { atMost: 100 },
    );
  }
}

async function benchGuards(): Promise<void> {
  const factory = buildFactory();
  const { scene } = factory;
  const [figure, cloth] = [new CapsuleGeometry(0.3, 1.2).translate(0, -0.1, 0), new MeshStandardMaterial()];
  const guards = pointsOver(factory, 30).map((point) => {
    const guard = new Group().add(
      Object.assign(new Mesh(figure, cloth), { castShadow: true }),
      flashlight(300, 0.5).translateZ(-0.4).translateY(-0.7),
    );
    guard.position.copy(point);
    scene.add(guard);
    return { guard, query: { ignore: guard } };
  });
  const meter = new LightMeter(scene);
  const times = await microseconds({
    matrices: repeated(300, () => scene.updateMatrixWorld()),
    tick: repeated(300, () => {
      for (const { guard } of guards) guard.rotateY(0.005).translateZ(-0.025);
      meter.update();
      for (const { guard, query } of guards) meter.lux(guard.position, undefined, query);
    }),
  });
  reportRatio('A tick of 30 guards with flashlights, over updateMatrixWorld()', times.tick, times.matrices);
}

async function benchLoading(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'gloam-bench-'));
  const [small, large] = [join(folder, 'small.glb'), join(folder, 'large.glb')];
  await writeFile(small, await sceneToGlb(buildFactory().scene));
  await writeFile(large, await sceneToGlb(buildFactory({ area: 10 }).scene));

  const inNewProcess = (path: string): number => {
    const script = fileURLToPath(new URL('load-once.ts', import.meta.url));
    const times = [0, 1, 2].map(() => Number(execFileSync(process.execPath, [...process.execArgv, script, path])));
    return times.sort((a, b) => a - b)[1];
  };
  reportRatio('Loading and indexing ten times the level, once', inNewProcess(large), inNewProcess(small), {
    atMost: 10,
  });

  const loads = (path: string, count: number): Job => ({
    count,
    async run() {
      const kept: LightMeter[] = [];
      while (kept.length < count) kept.push(new LightMeter((await loadLevel(path)).scene));
    },
  });
  // Ten small levels stand beside one large one, so that both pay alike for collecting garbage.
  const times = await microseconds({ small: loads(small, 10), large: loads(large, 1) }, 7);
  reportRatio('The same, over and over in one process', times.large, times.small);
  await rm(folder, { recursive: true });
}
