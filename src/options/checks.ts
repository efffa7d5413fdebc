import type { Vector3Like } from 'three';

/** No point lies farther from the origin than this on any axis, so it stands for "without end". */
export const WORLD_LIMIT_METRES = 1e9;

export function requirePoint(point: Vector3Like): void {
  // With `point?.x`, V8 would allocate for each number.
  if (point && Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) <= WORLD_LIMIT_METRES) return;
  throw notA(
    `point: x, y and z must be finite, and within ${WORLD_LIMIT_METRES.toExponential()} m of the origin`,
    point,
  );
}

export function requireNormal(normal: Vector3Like): void {
  const size = Math.abs(normal.x) + Math.abs(normal.y) + Math.abs(normal.z);
  if (!(size > 1e-100 && size < 1e100)) throw notA('normal: it must be finite and not zero', normal);
}

function notA(what: string, value: Vector3Like): RangeError {
  const { x, y, z } = value ?? {};
  if (x === undefined && y === undefined) {
    return new RangeError(
      "A point or normal needs x, y and z, as an object's position has. Options come last: lux(point, null, { ignore }).",
    );
  }
  return new RangeError(`(${x}, ${y}, ${z}) is not a usable ${what}.`);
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
