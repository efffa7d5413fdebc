// `npm run bench` runs every part; `npm run bench -- meter` runs one.
import { cpus } from 'node:os';
import { benchMeter } from './meter.js';

const PARTS: Record<string, () => Promise<void>> = { meter: benchMeter };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log(`Node ${process.versions.node}, ${process.arch}, ${cpus().length} cores`);
for (const name of chosen) {
  if (!Object.hasOwn(PARTS, name))
    throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  console.log(name);
  await PARTS[name]();
}
