// `npm run stress`: an hour of random play in each game, houses that change under bounced light, and thousands of damaged files.
import { stressBounce } from './bounce.js';
import { GAMES, stressGame } from './games.js';
import { stressReaders } from './mutations.js';

const MAX_GROWTH_MB = 8;
const MUTATION_ROUNDS = 1000;
const BOUNCE = { houses: 8, ticks: 1500 };

/** With WebAssembly's, where Rapier lives. */
function liveMegabytes(): number {
  (gc as () => void)();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

for (const name of Object.keys(GAMES) as (keyof typeof GAMES)[]) {
  const megabytes: number[] = [];
  const ticks = await stressGame(name, 60, () => megabytes.push(liveMegabytes()));
  const [early, late] = [megabytes[19], megabytes[59]];
  console.log(
    `${name}: ${ticks} random ticks. ${early.toFixed(1)} MB after 20 minutes, and ${late.toFixed(1)} after 60.`,
  );
  if (late - early > MAX_GROWTH_MB) process.exitCode = 1;
}

const drifts = Array.from({ length: BOUNCE.houses }, (_, n) => stressBounce(n + 1, BOUNCE.ticks));
console.log(
  `Bounced light: ${BOUNCE.houses} houses end within ${(100 * Math.max(...drifts)).toFixed(1)}% of a fresh solve.`,
);

const { tallies, failures, mostMegabytes } = await stressReaders(MUTATION_ROUNDS);
for (const failure of failures) console.log(failure);
console.table(tallies);
console.log(`Damaged files: ${failures.length} failures, in at most ${mostMegabytes} MB.`);
if (failures.length > 0) process.exitCode = 1;
