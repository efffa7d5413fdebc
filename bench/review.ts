import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Object3D } from 'three';
import { sceneToGlb } from '../scripts/authoring/scene-to-gltf.js';
import { buildFactory } from './factory.js';
import { report, reportRatio } from './timing.js';

const TELL_MEMORY = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

/** The whole command in a new process, with a route from corner to corner. */
async function reviewFactory(
  folder: string,
  area: number,
): Promise<{ micros: number; megabytes: number; squareMetres: number }> {
  const { scene, sideMetres } = buildFactory({ area });
  for (const [name, metres] of Object.entries({ Spawn: 4, POI_Exit: sideMetres - 4 }))
    scene.add(Object.assign(new Object3D(), { name }).translateX(metres).translateZ(metres));
  const level = join(folder, 'factory.glb');
  await writeFile(level, await sceneToGlb(scene));
  const start = performance.now();
  const output = execFileSync(
    process.execPath,
    ['--import', TELL_MEMORY, 'dist/cli/main.js', 'review', level, '--out', folder],
    { encoding: 'utf8' },
  );
  const micros = (performance.now() - start) * 1000;
  const { floorSquareMetres, visibility } = JSON.parse(await readFile(join(folder, 'review.json'), 'utf8'));
  if (!visibility.routes[0].metres) throw new Error('The factory has no route from corner to corner.');
  return { micros, megabytes: Number(output.trim().split('\n').pop()) / 1024, squareMetres: floorSquareMetres };
}

export async function benchReview(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'gloam-bench-'));
  try {
    const [small, large] = [await reviewFactory(folder, 1), await reviewFactory(folder, 10)];
    const atMost = Number((large.squareMetres / small.squareMetres).toFixed(1));
    reportRatio('Reviewing ten times the factory: time', large.micros, small.micros, { atMost });
    report(
      'The same: peak memory',
      large.megabytes / small.megabytes,
      '×',
      `${Math.round(large.megabytes)} MB / ${Math.round(small.megabytes)} MB`,
      { atMost },
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
