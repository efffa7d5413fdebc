/** The default `onWarning`. */
export function warnOnConsole(message: string): void {
  console.warn(`Gloam: ${message}`);
}
