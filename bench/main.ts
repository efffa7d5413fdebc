// `npm run bench` runs every part; `npm run bench -- meter` runs one.
import { cpus } from 'node:os';
import { benchDrawing } from './drawing.js';
import { benchLastShift } from './last-shift.js';
import { benchMeter } from './meter.js';
import { benchPainting } from './painting.js';
import { benchPaths } from './paths.js';
import { benchPicking } from './picking.js';
import { benchReview } from './review.js';
import { benchStillWater } from './still-water.js';
import { benchToxin } from './toxin.js';

const PARTS: Record<string, () => Promise<void>> = {
  meter: benchMeter,
  toxin: benchToxin,
  picking: benchPicking,
  painting: benchPainting,
  paths: benchPaths,
  review: benchReview,
  drawing: benchDrawing,
  'last-shift': benchLastShift,
  'still-water': benchStillWater,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(`Node ${process.versions.node}, ${process.arch}, ${cpus().length} cores`);
for (const name of chosen) {
  if (!Object.hasOwn(PARTS, name))
    throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  console.log(name);
  await PARTS[name]();
}
