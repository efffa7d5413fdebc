// Runs a part of the benchmark here and at another commit. The two take turns, so that a busy moment slows them alike.
import { type ChildProcess, execFileSync, execSync, fork } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BenchMessage, duration } from './timing.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The commit's files, built, with today's packages and today's way of timing. */
function checkOut(revision: string): string {
  const git = (...args: string[]): Buffer => execFileSync('git', args, { cwd: ROOT, maxBuffer: 2 ** 30 });
  const commit = git('rev-parse', '--verify', `${revision}^{commit}`).toString().trim();
  const folder = join(ROOT, 'tmp', commit);
  if (!existsSync(folder)) {
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-x', '-C', folder], { input: git('archive', commit) });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    execSync('npm run --silent prepare', { cwd: folder });
  }
  copyFileSync(join(ROOT, 'bench/timing.ts'), join(folder, 'bench/timing.ts'));
  return folder;
}

class Side {
  readonly ratios: NonNullable<BenchMessage>[] = [];
  isDone = false;
  private child: ChildProcess | undefined;
  private endTurn = (): void => {};

  constructor(
    private readonly folder: string,
    private readonly part: string,
  ) {}

  takeTurn(): Promise<void> {
    if (this.child) this.child.send('go');
    else this.start();
    return new Promise((resolve) => {
      this.endTurn = resolve;
    });
  }

  private start(): void {
    this.child = fork('bench/main.ts', [this.part], { cwd: this.folder, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
      .on('message', (message: BenchMessage) => (message ? this.ratios.push(message) : this.endTurn()))
      .on('close', () => {
        this.isDone = true;
        this.endTurn();
      });
  }
}

/** Prints both times of each ratio that the part reports, over the same times at the other commit. */
export async function compareWith(revision: string, part: string): Promise<void> {
  const [before, now] = [new Side(checkOut(revision), part), new Side(ROOT, part)];
  while (!before.isDone || !now.isDone) for (const side of [before, now]) if (!side.isDone) await side.takeTurn();
  for (const { what, micros } of now.ratios) {
    const at = before.ratios.findIndex((ratio) => ratio.what === what);
    if (at < 0) continue;
    const [old] = before.ratios.splice(at, 1);
    const changes = micros.map((time, i) => `${(time / old.micros[i]).toFixed(2)}× (${duration(time)})`.padEnd(18));
    console.log(`  ${what.padEnd(64)} ${changes.join(' / ')}`.trimEnd());
  }
}
