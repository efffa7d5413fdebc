/** Whether two settings are alike: lists and plain objects by their contents, and three's boxes and colours by value. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!(a instanceof Object && b instanceof Object) || a.constructor !== b.constructor) return false;
  if ('equals' in a) return (a as { equals(other: unknown): boolean }).equals(b);
  if (a.constructor !== Object && !Array.isArray(a)) return false;
  const [left, right] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...left, ...right }).every((key) => isSame(left[key], right[key]));
}

/** The settings of `now` that are not as they were. One that has gone is there as `undefined`. */
export function changesBetween<Settings extends object>(before: Settings, now: Settings): Partial<Settings> {
  const keys = Object.keys({ ...before, ...now }) as (keyof Settings)[];
  const changed = keys.filter((key) => !isSame(before[key], now[key]));
  return Object.fromEntries(changed.map((key) => [key, now[key]])) as Partial<Settings>;
}
