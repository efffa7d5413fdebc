import type { Vector3Like } from 'three';

export function requirePlace(point: Vector3Like): void {
  const parts = [point?.x, point?.y, point?.z];
  if (parts.every(Number.isFinite)) return;
  throw new RangeError(
    `A place needs a finite x, y and z, as an object's position has, not ${parts.map(String).join(', ')}.`,
  );
}

/** A misplaced option would be silent, and could send a path through the dark. */
export function requireKnownOptions(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`There is no option "${unknown}" here. Use: ${known.join(', ')}.`);
}

export function requireNotNegative(name: string, value: number): void {
  if (!(Number.isFinite(value) && value >= 0))
    throw new RangeError(`${name} must be a number, 0 or more, not ${shown(value)}.`);
}

export function shown(value: unknown): string {
  return typeof value === 'string' ? `the text "${value}"` : String(value);
}
