// Prints how a scripted player fares in each of Still Water's fights: `npm run fights`.
import { Argument, program } from 'commander';
import { TICK_SECONDS } from '../games/shared/ticks.js';
import { loadRealmsFromDisk } from '../games/still-water/replays/replay.js';
import { type Outcome, playTrial } from '../games/still-water/replays/trial.js';
import { REALM_NAMES } from '../games/still-water/rules/progress.js';

program
  .addArgument(new Argument('[realms...]').choices(REALM_NAMES))
  .option('--players <count>', 'each has its own seed', Number, 8)
  .option('--delay <seconds>', 'until a telegraph is noticed', Number, 0.4)
  .option('--gentle', 'with the gentler setting')
  .parse();
const { players, delay, gentle } = program.opts<{ players: number; delay: number; gentle?: boolean }>();
const realms = await loadRealmsFromDisk();

console.log('| Fight | Won by | Deaths each | Life lost each | Seconds each |\n| --- | --- | --- | --- | --- |');
for (const [stage, name] of REALM_NAMES.entries())
  for (const glades of program.args.length === 0 || program.args.includes(name) ? realms[stage].arenas.keys() : []) {
    const trial = { stage, glades, reactionTicks: Math.round(delay / TICK_SECONDS), isGentle: gentle };
    const outcomes = Array.from({ length: players }, (_, i) => playTrial(realms, { ...trial, seed: i + 1 }));
    const mean = (key: keyof Outcome): number => outcomes.reduce((sum, each) => sum + Number(each[key]), 0) / players;
    const cells = [
      `${name} ${glades + 1}`,
      `${Math.round(players * mean('isWon'))} of ${players}`,
      mean('deaths').toFixed(1),
      mean('healthLost').toFixed(0),
      (mean('ticks') * TICK_SECONDS).toFixed(0),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
