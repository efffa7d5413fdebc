/** A level that cannot be loaded. The message names the file, the place in it, and the fix. */
export class LevelError extends Error {
  /** Always `'LevelError'`. */
  override readonly name = 'LevelError';

  constructor(
    /** The file's path, URL or given name. */
    readonly file: string,
    /** The message without the file's name. */
    readonly problem: string,
    options?: ErrorOptions,
  ) {
    super(`${file}: ${problem}`, options);
  }
}

/** What a warning is about, where an artist can mend that in the editor. */
export type WarningCause = { readonly kind: 'no-lights' } | { readonly kind: 'missing-layer'; readonly layer: string };
export type Warn = (problem: string, cause?: WarningCause) => void;

export const EXPORT_AGAIN = 'Export it again.';

/** Text from a file, made safe to show: quoted, short, and with control characters escaped. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text);
}

/** On one line. */
export function messageOf(error: unknown): string {
  // three's Draco worker rejects with a plain object.
  const { message, error: inner } = (error ?? {}) as { message?: string; error?: string };
  return String(message ?? inner ?? error)
    .replace(/^THREE\.\w+: /, '')
    .replace(/\s+/g, ' ');
}
