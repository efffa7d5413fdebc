// Prints the microseconds that a new process takes to load and index a level.
import { LightMeter } from '../src/index.js';
import { loadLevel } from '../src/level/node.js';

const start = performance.now();
new LightMeter((await loadLevel(process.argv[2])).scene).dispose();
process.stdout.write(String((performance.now() - start) * 1000));
