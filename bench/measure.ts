import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sceneToGlb } from '../scripts/authoring/scene-to-gltf.js';
import { type CommandCost, reportGrowth, runCommand } from './command.js';
import { buildFactory } from './factory.js';

/** A square grid over the floor, a line of it at a time. */
function* tableOver(sideMetres: number, count: number): Generator<string> {
  const across = Math.ceil(Math.sqrt(count));
  const metres = (step: number): string => (((step + 0.5) * sideMetres) / across).toFixed(3);
  yield 'id,x,y,z\n';
  for (let line = 0; line * across < count; line++) {
    const rowOf = (_: unknown, i: number): string => `p${line * across + i},${metres(i)},0.25,${metres(line)}\n`;
    yield Array.from({ length: Math.min(across, count - line * across) }, rowOf).join('');
  }
}

export async function benchMeasure(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'gloam-bench-'));
  const [level, table] = [join(folder, 'factory.glb'), join(folder, 'points.csv')];
  const { scene, sideMetres } = buildFactory();
  const measure = async (count: number): Promise<CommandCost> => {
    await writeFile(table, tableOver(sideMetres, count));
    return runCommand(['measure', level, '--points', table, '--format', 'csv', '--samples', '16']);
  };
  try {
    await writeFile(level, await sceneToGlb(scene));
    const [small, large] = [await measure(100_000), await measure(1_000_000)];
    reportGrowth('Measuring a million points over 100,000', large, small, { time: 10, memory: 1.25 });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
