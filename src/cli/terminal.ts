import { messageOf } from '../level/level-error.js';

/** Windows may say EOF. Where the pipe is a socket, as from a Node parent, it may be reset. */
const CLOSED_PIPE_CODES = ['EPIPE', 'EOF', 'ECONNRESET'];

/** Names come from files, and must not be able to move the cursor or recolour a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

/** Waits until standard output has taken the text. False if it takes no more. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

/** A reader that has seen enough, such as `head`, is no error: the command goes on to its own end and exit status. */
export function outliveReaders(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (CLOSED_PIPE_CODES.includes(error.code ?? '')) return;
    console.error(`error: the results cannot be written: ${messageOf(error)}.`);
    process.exitCode = 1;
  });
}
