// Seeded damage to the project's own files. Each reader must load what it is given, or refuse it in words.
import assert from 'node:assert/strict';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Outcome } from './case-server.js';
import { READERS } from './readers.js';

const MAX_SECONDS = 20;
const MAX_MEGABYTES = 1024;

async function replyOf(child: ChildProcess, mostSeconds: number): Promise<Outcome> {
  const done = new AbortController();
  const timer = setTimeout(() => child.kill('SIGKILL'), mostSeconds * 1000);
  try {
    return await Promise.race([
      once(child, 'message', done).then(([reply]) => reply),
      once(child, 'exit', done).then(() => ({
        result: 'failed',
        detail: child.killed ? `it took over ${mostSeconds} s` : 'it crashed',
        megabytes: 0,
      })),
    ]);
  } finally {
    clearTimeout(timer);
    done.abort();
  }
}

interface Tally {
  loaded: number;
  refused: number;
  failed: number;
  slowestMs: number;
}

interface StressReport {
  readonly tallies: Record<string, Tally>;
  /** Each names its reader and its seed. */
  readonly failures: string[];
  mostMegabytes: number;
}

/** A round is one seed, and gives each reader one case. */
export async function stressReaders(rounds: number): Promise<StressReport> {
  const folder = mkdtempSync(join(tmpdir(), 'gloam-stress-'));
  const report: StressReport = { tallies: {}, failures: [], mostMegabytes: 0 };
  let child: ChildProcess | undefined;
  try {
    for (let seed = 1; seed <= rounds; seed++) {
      for (const name of Object.keys(READERS)) {
        if (!child?.connected || child.killed) {
          const execArgv = ['--import', 'tsx', `--max-old-space-size=${MAX_MEGABYTES}`];
          child = fork(new URL('case-server.ts', import.meta.url), [folder], {
            cwd: new URL('..', import.meta.url),
            execArgv,
            stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
          });
          assert.equal(await replyOf(child, 3 * MAX_SECONDS), 'ready');
        }
        const start = performance.now();
        child.send([name, seed]);
        const { result, detail, megabytes } = await replyOf(child, MAX_SECONDS);
        const isTooLarge = megabytes > MAX_MEGABYTES;
        if (isTooLarge) child.kill();
        if (isTooLarge || result === 'failed')
          report.failures.push(`${name}, seed ${seed}${isTooLarge ? `, ${Math.round(megabytes)} MB` : ''}: ${detail}`);
        report.tallies[name] ??= { loaded: 0, refused: 0, failed: 0, slowestMs: 0 };
        const tally = report.tallies[name];
        tally[isTooLarge ? 'failed' : result]++;
        tally.slowestMs = Math.max(tally.slowestMs, Math.round(performance.now() - start));
        report.mostMegabytes = Math.max(report.mostMegabytes, Math.round(megabytes));
      }
    }
    return report;
  } finally {
    child?.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}
