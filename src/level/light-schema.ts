import * as v from 'valibot';
import type { LightState, NumberRange, PropertyEntry, ValueType } from '../light/properties.js';
import { between, color, finite, settings, text, yesOrNo } from '../options/schema-parts.js';

function numberSchemaOf({ min, max, unit }: NumberRange): v.GenericSchema<number> {
  if (min === undefined) return finite;
  return max === undefined ? v.pipe(finite, v.minValue(min, `${min} or more`)) : between(min, max, unit);
}

function schemaOf(type: ValueType): v.GenericSchema {
  if (type === 'flag') return yesOrNo;
  if (type === 'color') return color;
  if (type === 'file') return v.nullable(text);
  if (!('group' in type)) return numberSchemaOf(type);
  const entries = Object.entries(type.group).map(([key, range]) => [key, numberSchemaOf(range)]);
  return v.nullable(settings(Object.fromEntries(entries)));
}

type Entries = {
  [Key in keyof LightState]-?: v.OptionalSchema<v.GenericSchema<Exclude<LightState[Key], undefined>>, undefined>;
};

/** The entries of an object's schema for these properties, each optional. */
export function lightEntriesOf(properties: readonly PropertyEntry[]): Entries {
  return Object.fromEntries(properties.map(([key, { type }]) => [key, v.optional(schemaOf(type))])) as Entries;
}
