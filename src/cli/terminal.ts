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
