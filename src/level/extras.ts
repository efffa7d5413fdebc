// The one schema of `extras.gloam`. docs/levels.md describes it.
import * as v from 'valibot';
import { between, color, flag, listOf, notNegative, positive, text, whole } from './schema-parts.js';

export const LEVEL_FORMAT_VERSION = 1;

/** Blender's custom-property panel cannot make nested values, so artists type the JSON in as text. */
function typedOrNested<Schema extends v.GenericSchema>(schema: Schema) {
  const fromText = (value: unknown): unknown => {
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  };
  return v.pipe(v.unknown(), v.transform(fromText), schema as v.GenericSchema<unknown, v.InferOutput<Schema>>);
}

const sceneExtras = v.strictObject({
  version: v.optional(v.pipe(whole, v.minValue(1, '1 or more'))),
  safeLux: v.optional(positive),
  ambient: v.optional(v.strictObject({ lux: notNegative, color: v.optional(color) })),
  sky: v.optional(v.strictObject({ lux: notNegative, color: v.optional(color), groundColor: v.optional(color) })),
});

const nodeExtras = v.strictObject({
  rectLight: v.optional(
    v.strictObject({
      width: positive,
      height: positive,
      nits: notNegative,
      color: v.optional(color),
      range: v.optional(notNegative),
      barnDoors: v.optional(v.strictObject({ angle: between(0, 90, ' degrees'), length: notNegative })),
    }),
  ),
  spawn: v.optional(flag),
  castShadow: v.optional(flag),
  countsWhileHidden: v.optional(flag),
});

const materialExtras = v.strictObject({
  castShadow: v.optional(flag),
  paint: v.optional(
    v.strictObject({
      layers: v.pipe(listOf(text), v.minLength(1, 'one to four names'), v.maxLength(4, 'one to four names')),
      invert: v.optional(flag),
    }),
  ),
});

export type SceneExtras = v.InferOutput<typeof sceneExtras>;
export type NodeExtras = v.InferOutput<typeof nodeExtras>;
export type MaterialExtras = v.InferOutput<typeof materialExtras>;

/** glTF lets `extras` be any value, and only `gloam` in it is ours. */
function extrasWith<Schema extends v.GenericSchema>(schema: Schema) {
  return v.optional(
    v.pipe(
      v.unknown(),
      v.transform((extras): unknown => (typeof extras === 'object' && extras !== null ? extras : {})),
      v.looseObject({ gloam: v.optional(typedOrNested(schema)) }) as v.GenericSchema<
        unknown,
        { gloam?: v.InferOutput<Schema> }
      >,
    ),
  );
}

export const EXTRAS = {
  scene: extrasWith(sceneExtras),
  node: extrasWith(nodeExtras),
  material: extrasWith(materialExtras),
};
