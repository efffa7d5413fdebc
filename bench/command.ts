import { spawnSync } from 'node:child_process';
import { report, reportRatio } from './timing.js';

const TELL_MEMORY = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

/** Node's first arguments for starting it by way of a small process. On Linux a process's peak memory starts at its parent's. */
export const FRESH_PROCESS = [
  '--eval',
  'process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: "inherit" }).status ?? 1',
  '--',
];

export interface CommandCost {
  readonly micros: number;
  readonly megabytes: number;
}

/** Runs `gloam` in a new process, and drops its results. */
export function runCommand(args: readonly string[]): CommandCost {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    [...FRESH_PROCESS, '--import', TELL_MEMORY, 'dist/cli/main.js', ...args],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(`gloam ${args.join(' ')} failed: ${stderr}`);
  return { micros: (performance.now() - start) * 1000, megabytes: Number(stderr.trim().split('\n').pop()) / 1024 };
}

export function reportGrowth(
  what: string,
  large: CommandCost,
  small: CommandCost,
  maxRatios: { time: number; memory: number },
): void {
  reportRatio(`${what}: time`, large.micros, small.micros, { atMost: maxRatios.time });
  const detail = `${Math.round(large.megabytes)} MB / ${Math.round(small.megabytes)} MB`;
  report('The same: peak memory', large.megabytes / small.megabytes, '×', detail, { atMost: maxRatios.memory });
}
