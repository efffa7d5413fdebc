// Exports Still Water's figures: `npm run figures [NAME...]`.
import { writeFile } from 'node:fs/promises';
import { FIGURE_NAMES, type FigureName } from '../view/characters/figure.js';
import { anger } from './cast/anger.js';
import { captain } from './cast/captain.js';
import { ember } from './cast/ember.js';
import { fear } from './cast/fear.js';
import { grief } from './cast/grief.js';
import { grudge } from './cast/grudge.js';
import { lurker } from './cast/lurker.js';
import { monk } from './cast/monk.js';
import { mourner } from './cast/mourner.js';
import { shroud } from './cast/shroud.js';
import { soldier } from './cast/soldier.js';
import { watcher } from './cast/watcher.js';
import { youth } from './cast/youth.js';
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
