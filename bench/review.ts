import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Object3D } from 'three';
import { sceneToGlb } from '../scripts/authoring/scene-to-gltf.js';
import { type CommandCost, reportGrowth, runCommand } from './command.js';
import { buildFactory } from './factory.js';

/** The whole command in a new process, with a route from corner to corner. */
async function reviewFactory(folder: string, area: number): Promise<CommandCost & { squareMetres: number }> {
  const { scene, sideMetres } = buildFactory({ area });
  for (const [name, metres] of Object.entries({ Spawn: 4, POI_Exit: sideMetres - 4 }))
    scene.add(Object.assign(new Object3D(), { name }).translateX(metres).translateZ(metres));
  const level = join(folder, 'factory.glb');
  await writeFile(level, await sceneToGlb(scene));
  const cost = runCommand(['review', level, '--out', folder]);
  const { floorSquareMetres, visibility } = JSON.parse(await readFile(join(folder, 'review.json'), 'utf8'));
  if (!visibility.routes[0].metres) throw new Error('The factory has no route from corner to corner.');
  return { ...cost, squareMetres: floorSquareMetres };
}

export async function benchReview(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'gloam-bench-'));
  try {
    const [small, large] = [await reviewFactory(folder, 1), await reviewFactory(folder, 10)];
    const atMost = Number((large.squareMetres / small.squareMetres).toFixed(1));
    reportGrowth('Reviewing ten times the factory', large, small, { time: atMost, memory: atMost });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
