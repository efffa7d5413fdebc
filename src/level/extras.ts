// The one schema of `extras.gloam`. docs/levels.md describes it.

import * as v from 'valibot';
import { EXTRAS_PROPERTIES, LIGHT_PROPERTIES } from '../light/properties.js';
import type { BarnDoors } from '../scene/tags.js';
import { parseJson } from './json-text.js';
import { messageOf } from './level-error.js';
import { lightEntriesOf, schemaOf } from './light-schema.js';
import {
  between,
  color,
  finite,
  flag,
  listOf,
  notNegative,
  numbers,
  positive,
  settings,
  text,
  whole,
} from './schema-parts.js';

export const LEVEL_FORMAT_VERSION = 1;

const { optional } = v;
const tint = optional(numbers(3, between(0, 1)));

export const layerNames = v.pipe(
  listOf(text),
  v.minLength(1, 'one to four names'),
  v.maxLength(4, 'one to four names'),
);

const sunLook = settings({
  headingDegrees: finite,
  elevationDegrees: between(-90, 90, ' degrees'),
  color,
  lux: notNegative,
  softnessDegrees: schemaOf<number>(LIGHT_PROPERTIES.shadowSoftness.type),
  ambientColor: color,
  ambientLux: notNegative,
  skyColor: color,
  groundColor: color,
  skyLux: notNegative,
  exposure: positive,
});

export const sunPresets = v.record(text, sunLook, 'an object');

export const toxinSettings = settings({
  size: optional(numbers(3, positive)),
  safeLux: optional(positive),
  height: optional(positive),
  cell: optional(positive),
  color: tint,
});

const SCHEMAS = {
  scene: settings({
    version: optional(v.pipe(whole, v.minValue(1, '1 or more'))),
    safeLux: optional(positive),
    ambient: optional(settings({ lux: notNegative, color: tint, visible: optional(flag) })),
    sky: optional(settings({ lux: notNegative, color: tint, groundColor: tint, visible: optional(flag) })),
    exposure: optional(positive),
    guessedExposure: optional(positive),
    sunPresets: optional(sunPresets),
    edits: optional(text),
  }),
  node: settings({
    rectLight: optional(
      settings({
        width: positive,
        height: positive,
        nits: notNegative,
        color: tint,
        range: optional(notNegative),
        barnDoors: optional(schemaOf<BarnDoors>(LIGHT_PROPERTIES.barnDoors.type)),
      }),
    ),
    toxin: optional(toxinSettings),
    displacesToxin: optional(flag),
    carriable: optional(flag),
    spawn: optional(flag),
    pointOfInterest: optional(flag),
    floor: optional(flag),
    ...lightEntriesOf(EXTRAS_PROPERTIES),
    castShadow: optional(flag),
    countsWhileHidden: optional(flag),
  }),
  material: settings({
    castShadow: optional(flag),
    paint: optional(
      settings({
        layers: layerNames,
        invert: optional(flag),
        heightBlend: optional(between(0, 1)),
        tiling: optional(v.pipe(listOf(positive), v.maxLength(4, 'up to four numbers'))),
      }),
    ),
  }),
};

type Owner = keyof typeof SCHEMAS;
export type SceneExtras = v.InferOutput<typeof SCHEMAS.scene>;
export type NodeExtras = v.InferOutput<typeof SCHEMAS.node>;
export type MaterialExtras = v.InferOutput<typeof SCHEMAS.material>;

/** Keys that no other program is likely to write, and that so mean a forgotten `gloam` around them. */
const UNMISTAKABLE_KEYS = ['rectLight', 'barnDoors', 'safeLux', 'displacesToxin', 'countsWhileHidden'];

/** Puts Gloam's settings under `gloam` as an object, however an artist typed them. Throws what is wrong, in words. */
function tidied(extras: unknown, owner: Owner | 'file'): Record<string, unknown> {
  const others: Record<string, unknown> = typeof extras === 'object' ? { ...extras } : {};
  const bare = UNMISTAKABLE_KEYS.find((key) => key in others);
  if (bare) throw new Error(`has ${bare} outside "gloam". Write it as {"gloam": {"${bare}": …}}.`);
  const keys = Object.keys(others).filter((key) => key.trim().toLowerCase() === 'gloam');
  if (keys.length === 0) return others;
  if (keys.length > 1) throw new Error('has "gloam" twice, in two spellings. Remove one.');
  if (owner === 'file') throw new Error('has "gloam" on the file as a whole. Move it to the scene.');
  let gloam = others[keys[0]];
  delete others[keys[0]];
  try {
    // Blender's custom-property panel cannot make nested values, so artists type the JSON in as text.
    if (typeof gloam === 'string') gloam = parseJson(gloam);
  } catch (error) {
    throw new Error(
      `has text in "gloam" that is not JSON (${messageOf(error)}). Check its brackets, and use straight double quotes.`,
    );
  }
  for (const key of Object.keys(gloam ?? {})) {
    const home = (Object.keys(SCHEMAS) as Owner[]).find((each) => Object.hasOwn(SCHEMAS[each].entries, key));
    if (home && !Object.hasOwn(SCHEMAS[owner].entries, key))
      throw new Error(`has gloam.${key}, which is a setting of a ${home}. Move it there.`);
  }
  return { ...others, gloam };
}

/** glTF lets `extras` be any value, and only `gloam` in it is ours. */
function extrasOn<Settings>(owner: Owner | 'file', schema: v.GenericSchema<unknown, Settings>) {
  const tidy = v.rawTransform<unknown, unknown>(({ dataset, addIssue }) => {
    try {
      return tidied(dataset.value, owner);
    } catch (error) {
      return addIssue({ message: messageOf(error) });
    }
  });
  return optional(
    v.pipe(
      v.unknown(),
      tidy,
      v.looseObject({ gloam: optional(schema) }) as v.GenericSchema<unknown, { gloam?: Settings }>,
    ),
  );
}

export const EXTRAS = {
  file: extrasOn('file', v.never()),
  scene: extrasOn('scene', SCHEMAS.scene),
  node: extrasOn('node', SCHEMAS.node),
  material: extrasOn('material', SCHEMAS.material),
};
