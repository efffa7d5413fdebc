// Checks `extras.gloam`, however an artist typed it, against the tags and the light properties that a level may store.

import * as v from 'valibot';
import { EXTRAS_PROPERTIES } from '../light/properties.js';
import { settings } from '../options/schema-parts.js';
import { LIGHTING_TAGS, MATERIAL_TAGS, NODE_TAGS, SCENE_TAGS } from '../scene/tag-schemas.js';
import { storedCookie } from './cookies.js';
import { parseJson } from './json-text.js';
import { messageOf } from './level-error.js';
import { lightEntriesOf } from './light-schema.js';

/** The newest `extras.gloam.version` that this Gloam reads, and the one that it writes. A newer level is refused. */
export const LEVEL_FORMAT_VERSION = 1;

const SCHEMAS = {
  scene: settings(SCENE_TAGS),
  node: settings({
    ...NODE_TAGS,
    ...lightEntriesOf(EXTRAS_PROPERTIES),
    cookie: v.optional(storedCookie),
    ...LIGHTING_TAGS,
  }),
  material: settings(MATERIAL_TAGS),
};

type Owner = keyof typeof SCHEMAS;
export type SceneExtras = v.InferOutput<typeof SCHEMAS.scene>;
export type NodeExtras = v.InferOutput<typeof SCHEMAS.node>;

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
  const checked = v.looseObject({ gloam: v.optional(schema) }) as v.GenericSchema<unknown, { gloam?: Settings }>;
  return v.optional(v.pipe(v.unknown(), tidy, checked));
}

export const EXTRAS = {
  file: extrasOn('file', v.never()),
  scene: extrasOn('scene', SCHEMAS.scene),
  node: extrasOn('node', SCHEMAS.node),
  material: extrasOn('material', SCHEMAS.material),
};
