import * as v from 'valibot';

/** A whole number in a save, from 0 to this. */
export function countUpTo(max = Number.MAX_SAFE_INTEGER): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
}
