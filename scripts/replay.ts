// Plays a game's walkthrough through its rules: `npm run --silent replay -- GAME [--idle]`.
import { Argument, program } from 'commander';

const GAMES = {
  'last-shift': () => import('../games/last-shift/replays/replay.js'),
  'still-water': () => import('../games/still-water/replays/replay.js'),
};

await program
  .name('replay')
  .addArgument(new Argument('<game>').choices(Object.keys(GAMES)))
  .option('--idle', 'play a minute of no input')
  .action(async (game: keyof typeof GAMES, { idle = false }) =>
    console.log(JSON.stringify(await (await GAMES[game]()).replay(idle))),
  )
  .parseAsync();
