import * as v from 'valibot';

/** A whole number in a save, from 0 to this. */
export function countUpTo(max = Number.MAX_SAFE_INTEGER): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
}

/** A stored format that has changed. */
export interface Versions<Value> {
  /** From version 1 on. Each reads its own version into today's shape, and the last is the one written. */
  readonly schemas: readonly v.GenericSchema<unknown, Value>[];
  toStored(value: Value): unknown;
}

/** A plain schema is version 1, and is stored as it stands. */
export type StoredSchema<Value> = v.GenericSchema<unknown, Value> | Versions<Value>;
