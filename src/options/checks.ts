import type { Vector3Like } from 'three';

export function requirePlace(point: Vector3Like): void {
  const parts = [point?.x, point?.y, point?.z];
  if (parts.every(Number.isFinite)) return;
  throw new RangeError(
    `A place needs a finite x, y and z, as an object's position has, not ${parts.map(String).join(', ')}.`,
  );
}

/**
 * A misplaced option would otherwise be silent.
 * @param unknown What is left of the options once the known ones are taken out.
 */
export function requireNoOthers(unknown: object, known: string): void {
  const [name] = Object.keys(unknown);
  if (name !== undefined) throw new TypeError(`"${name}" is not an option here. They are: ${known}.`);
}

export function requireAmounts(amounts: Record<string, number>): void {
  for (const [name, value] of Object.entries(amounts)) {
    if (!(Number.isFinite(value) && value >= 0))
      throw new RangeError(`${name} must be a number, 0 or more, not ${shown(value)}.`);
  }
}

export function shown(value: unknown): string {
  return typeof value === 'string' ? `the text "${value}"` : String(value);
}
