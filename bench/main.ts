// `npm run bench` runs every part; `npm run bench -- meter` runs one; `--against COMMIT` compares with a commit.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchBlockers } from './blockers.js';
import { benchBounce } from './bounce.js';
import { benchChanges } from './changes.js';
import { compareWith } from './compare.js';
import { benchDiffuse } from './diffuse.js';
import { benchDrawing, benchDrawingBounce, benchDrawingWebGPU } from './drawing.js';
import { benchLamps } from './lamps.js';
import { benchLastShift } from './last-shift.js';
import { benchMeasure } from './measure.js';
import { benchMeter } from './meter.js';
import { benchPainting } from './painting.js';
import { benchPaths } from './paths.js';
import { benchPicking } from './picking.js';
import { benchReview } from './review.js';
import { benchRunning } from './running.js';
import { benchStealth } from './stealth.js';
import { benchStillWater } from './still-water.js';
import { benchToxin } from './toxin.js';

const PARTS: Record<string, () => Promise<void>> = {
  meter: benchMeter,
  blockers: benchBlockers,
  changes: benchChanges,
  lamps: benchLamps,
  diffuse: benchDiffuse,
  toxin: benchToxin,
  bounce: benchBounce,
  stealth: benchStealth,
  running: benchRunning,
  picking: benchPicking,
  painting: benchPainting,
  paths: benchPaths,
  measure: benchMeasure,
  review: benchReview,
  drawing: benchDrawing,
  'drawing-bounce': benchDrawingBounce,
  'drawing-webgpu': benchDrawingWebGPU,
  'last-shift': benchLastShift,
  'still-water': benchStillWater,
};

const { values, positionals } = parseArgs({ options: { against: { type: 'string' } }, allowPositionals: true });
const chosen = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
console.log(`Node ${process.versions.node}, ${process.arch}, ${cpus().length} cores`);
for (const name of chosen) {
  console.log(name);
  await (values.against ? compareWith(values.against, name) : PARTS[name]());
}
