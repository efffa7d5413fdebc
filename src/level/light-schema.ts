import * as v from 'valibot';
import type { LightState, NumberRange, PropertyEntry, ValueType } from '../light/properties.js';
import { between, color, finite, settings, yesOrNo } from './schema-parts.js';

function numberSchemaOf({ min, max, unit }: NumberRange): v.GenericSchema<number> {
  if (min === undefined) return finite;
  return max === undefined ? v.pipe(finite, v.minValue(min, `${min} or more`)) : between(min, max, unit);
}

/** For a group, it does not allow null. */
export function schemaOf<Value>(type: ValueType): v.GenericSchema<Value> {
  const groupOf = (group: Readonly<Record<string, NumberRange>>): v.GenericSchema =>
    settings(Object.fromEntries(Object.entries(group).map(([key, range]) => [key, numberSchemaOf(range)])));
  const schema =
    type === 'flag' ? yesOrNo : type === 'color' ? color : 'group' in type ? groupOf(type.group) : numberSchemaOf(type);
  return schema as v.GenericSchema<Value>;
}

type Entries = {
  [Key in keyof LightState]-?: v.OptionalSchema<v.GenericSchema<Exclude<LightState[Key], undefined>>, undefined>;
};

/** The entries of an object's schema for these properties, each optional. */
export function lightEntriesOf(properties: readonly PropertyEntry[]): Entries {
  const entries = properties.map(([key, { type }]) => {
    const isGroup = typeof type === 'object' && 'group' in type;
    return [key, v.optional(isGroup ? v.nullable(schemaOf(type)) : schemaOf(type))];
  });
  return Object.fromEntries(entries);
}
