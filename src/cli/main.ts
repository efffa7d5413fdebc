#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { LevelError, messageOf } from '../level/level-error.js';
import { WORLD_LIMIT_METRES } from '../light/reach.js';
import { MOST_SHADOW_SAMPLES } from '../meter/light-meter.js';
import type { EditOptions } from './edit.js';
import { InputError } from './input-error.js';
import { type MeasureOptions, measure } from './measure.js';
import { FORMATS, printable } from './measure-formats.js';
import type { Triple } from './points-table.js';
import type { ReapplyOptions } from './reapply.js';

const { version } = createRequire(import.meta.url)('../../package.json');

function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

function triple(text: string): Triple {
  const values = text.split(',').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  if (values.length === 3 && values.every((value) => Math.abs(value) <= WORLD_LIMIT_METRES)) return values as Triple;
  throw new InvalidArgumentError('Give three numbers with commas between, such as 1.5,0.25,-3.');
}

function direction(text: string): Triple {
  const values = triple(text);
  if (Math.hypot(...values) > 1e-100) return values;
  throw new InvalidArgumentError('A normal cannot be 0,0,0. Leave it out for light from every direction.');
}

function sampleCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_SHADOW_SAMPLES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_SHADOW_SAMPLES}.`);
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a whole number up to 65535.');
}

/** Without this, the last of a repeated option would win in silence. */
function once<Value>(
  parse: (text: string) => Value,
  advice: string,
): (text: string, earlier: Value | undefined) => Value {
  return (text, earlier) => {
    if (earlier !== undefined) throw new InvalidArgumentError(`It can be given only once. ${advice}`);
    return parse(text);
  };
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
      'a table with the columns x,y,z, and optionally id and nx,ny,nz; - for standard input',
    )
      .argParser(once(String, 'Join the tables, or run the command for each.'))
      .conflicts(['at', 'normal']),
  )
  .option('--at <x,y,z>', 'one point; may be repeated', (text, earlier: Triple[] = []) => [...earlier, triple(text)])
  .option(
    '--normal <x,y,z>',
    'for every --at: measure on a plane that faces this way, not from every direction',
    once(direction, 'For a normal at each point, use --points.'),
  )
  .addOption(new Option('--format <format>', 'how to print the results').choices(Object.keys(FORMATS)).default('table'))
  .option('--samples <count>', 'points on each rect light that its soft shadow is judged from', sampleCount, 1024)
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
    return measure(level, options, warn);
  });

program
  .command('edit')
  .description("Tune a level's lights and paint its ground, in a browser.")
  .argument('<level>', 'a .glb or .gltf file')
  .option('--port <number>', 'on 127.0.0.1 (default: any that is free)', portNumber)
  .option('--no-open', 'only print the address')
  .action(async (level: string, options: EditOptions) => (await import('./edit.js')).edit(level, options));

program
  .command('reapply')
  .description("Put the editor's tuning and paint back on a new export of a level.")
  .argument('<level>', 'a .glb or .gltf file, with its .edits.json beside it')
  .option('--dry-run', 'say what would be put back, and write nothing')
  .option('--strict', 'exit with status 2 if an edit found no home, or the export changed the same thing')
  .action(async (level: string, options: ReapplyOptions) =>
    (await import('./reapply.js')).reapply(level, options, warn),
  );

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`error: the results cannot be written: ${messageOf(error)}.`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError || error instanceof LevelError)) throw error;
  console.error(`error: ${printable(error.message)}`);
  process.exitCode = 1;
}
