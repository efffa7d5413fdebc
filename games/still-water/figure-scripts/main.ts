// Exports Still Water's figures: `npm run figures [NAME...]`.
import { writeFile } from 'node:fs/promises';
import { FIGURE_NAMES, type FigureName } from '../view/characters/figure.js';
import { anger, ember, grudge } from './cast/anger.js';
import { fear, lurker, watcher } from './cast/fear.js';
import { grief, mourner, shroud } from './cast/grief.js';
import { monk } from './cast/monk.js';
import { captain, soldier, youth } from './cast/past-self.js';
import type { Design } from './design.js';
import { figureToGlb } from './gltf.js';

const DESIGNS: Record<FigureName, () => Design> = {
  monk,
  ember,
  grudge,
  anger,
  lurker,
  watcher,
  fear,
  mourner,
  shroud,
  grief,
  soldier,
  captain,
  youth,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : FIGURE_NAMES) {
  if (!Object.hasOwn(DESIGNS, name))
    throw new Error(`There is no figure "${name}". Choose from: ${FIGURE_NAMES.join(', ')}.`);
  const design = DESIGNS[name as FigureName]();
  const bytes = await figureToGlb(name, design);
  await writeFile(new URL(`../figures/${name}.glb`, import.meta.url), bytes);
  console.log(`${name}: ${design.sculpture.vertices.length / 3} triangles, ${Math.round(bytes.length / 1000)} kB`);
}
