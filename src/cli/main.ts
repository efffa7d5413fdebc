#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { LevelError } from '../level/level-error.js';
import { BUDGETS } from '../review/budgets.js';
import { FIGURES } from '../review/figures.js';
import * as parse from './arguments.js';
import type { EditOptions } from './edit.js';
import { InputError } from './input-error.js';
import { type MeasureOptions, measure } from './measure.js';
import { FORMATS } from './measure-formats.js';
import type { Triple } from './points-table.js';
import type { ReapplyOptions } from './reapply.js';
import type { ReviewCommandOptions } from './review.js';
import { outliveReaders, printable } from './terminal.js';

const { version } = createRequire(import.meta.url)('../../package.json');

function upOption(): Option {
  return new Option('--up <axis>', 'the axis that is up in the --points file (default: y)').choices(['y', 'z']);
}

const program = new Command('gloam')
  .description('Light as a game mechanic in three.js.')
  .version(version, '-v, --version');

program
  .command('measure')
  .description('Print the lux at points in a level. Metres, Y up.')
  .argument('<level>', 'a .glb or .gltf file')
  .addOption(
    new Option(
      '--points <file>',
      'a table with the columns x,y,z, and optionally id and nx,ny,nz, or a Radiance .pts; - for standard input',
    )
      .argParser(parse.once(String, 'Join the tables, or run the command for each.'))
      .conflicts(['at', 'normal']),
  )
  .addOption(upOption().conflicts(['at', 'normal']))
  .option('--at <x,y,z>', 'one point; may be repeated', (text, earlier: Triple[] = []) => [
    ...earlier,
    parse.triple(text),
  ])
  .option(
    '--normal <x,y,z>',
    'for every --at: measure on a plane that faces this way, not from every direction',
    parse.once(parse.direction, 'For a normal at each point, use --points.'),
  )
  .option('--bounce', 'with bounced light over the whole level (default: as the level declares)')
  .addOption(new Option('--format <format>', 'how to print the results').choices(Object.keys(FORMATS)).default('table'))
  .option('--samples <count>', 'points on each rect light that its soft shadow is judged from', parse.sampleCount, 1024)
  .addHelpText(
    'after',
    '\nExamples:\n  gloam measure level.glb --at 2,0.25,-3\n  gloam measure level.glb --points points.csv --format csv > lux.csv',
  )
  .allowExcessArguments()
  .action((level: string, options: MeasureOptions, { args }: Command) => {
    if (args.length > 1)
      throw new InputError(
        `measure takes one level, and ${args[1]} is one argument more. A table goes after --points.`,
      );
    return measure(level, options);
  });

program
  .command('edit')
  .description("Tune a level's lights and paint its ground, in a browser.")
  .argument('<level>', 'a .glb or .gltf file')
  .option('--port <number>', 'on 127.0.0.1 (default: any that is free)', parse.portNumber)
  .option('--no-open', 'only print the address')
  .action(async (level: string, options: EditOptions) => (await import('./edit.js')).edit(level, options));

program
  .command('reapply')
  .description("Put the editor's tuning and paint back on a new export of a level.")
  .argument('<level>', 'a .glb or .gltf file, with its .edits.json beside it')
  .option('--dry-run', 'say what would be put back, and write nothing')
  .option('--forget', 'drop the edits that have no home, rather than keep them for a later export')
  .option('--strict', 'exit with status 2 if an edit found no home, or the export changed the same thing')
  .action(async (level: string, options: ReapplyOptions) => (await import('./reapply.js')).reapply(level, options));

const reviewCommand = program
  .command('review')
  .description("Measure a level's lighting, and write index.html and review.json.")
  .argument('<level>', 'a .glb or .gltf file')
  .option('--safe-lux <lux>', "the threshold of safety (default: the level's own)", parse.positive)
  .option('--bounce', 'with bounced light over the whole level (default: as the level declares)')
  .option('--out <folder>', 'where to write (default: LEVEL-review, here)')
  .option('--against <review.json>', 'an earlier review, to show what this pass changed')
  .option('--points <file>', 'more points of interest, as a table with the columns x,y,z and optionally id')
  .addOption(upOption())
  .option('--within <x,y,z,x,y,z>', 'only the floor in the box with these corners', parse.box)
  .option('--cell <metres>', 'between readings (default: 0.125, or more for a large level)', parse.positive)
  .optionsGroup('Budgets, which give exit status 2 if missed:')
  .action(async (level: string, options: ReviewCommandOptions) => (await import('./review.js')).review(level, options));
for (const [budget, figure] of Object.entries(BUDGETS)) {
  const { title, unit } = FIGURES[figure];
  const flag = budget.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  reviewCommand.option(`--${flag} <${unit}>`, title.toLowerCase(), unit === 'share' ? parse.share : parse.amount);
}

outliveReaders();
// A write past a limit on file size should fail with its message. On this signal the write libraries end the process.
process.on('SIGXFSZ', () => undefined);

try {
  await program.parseAsync(parse.joinLists(process.argv, program));
} catch (error) {
  if (!(error instanceof InputError || error instanceof LevelError)) throw error;
  console.error(`error: ${printable(error.message)}`);
  process.exitCode = 1;
}
