const QUIET_MILLISECONDS = 500;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 24;

/** A progress bar on standard error. It shows only on a terminal, and only once the work has proved long. */
export class Progress {
  private nextDraw = performance.now() + QUIET_MILLISECONDS;
  private isShowing = false;

  constructor(
    private readonly label: string,
    private readonly stream: NodeJS.WriteStream = process.stderr,
  ) {}

  show(done: number, total: number): void {
    if (!this.stream.isTTY || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MILLISECONDS;
    const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
    this.stream.write(`\r${this.label} [${bar}] ${Math.floor((100 * done) / total)}%`);
    this.isShowing = true;
  }

  /** Wipes the bar, as before other output. */
  clear(): void {
    if (this.isShowing) this.stream.write('\r\x1b[K');
    this.isShowing = false;
  }
}
