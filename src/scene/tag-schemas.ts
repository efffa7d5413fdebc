// Every tag that a level may store. Both the loader's checks and the type `Tags` come from here, and docs/levels.md says
// what each means. Outside src/level import only types from it, so that the meter needs no valibot.

import * as v from 'valibot';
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
  textsByKey,
  whole,
} from '../options/schema-parts.js';
import {
  MAX_BARN_DOOR_DEGREES,
  MAX_BOUNCE_CELL_METRES,
  MAX_SHADOW_SOFTNESS_DEGREES,
  MIN_BOUNCE_CELL_METRES,
  type SunLook,
} from './tags.js';

const { optional } = v;
const tint = optional(numbers(3, between(0, 1)));

export const layerNames = v.pipe(
  listOf(text),
  v.minLength(1, 'one to four names'),
  v.maxLength(4, 'one to four names'),
);

const sunLook: v.GenericSchema<SunLook> = settings({
  headingDegrees: finite,
  elevationDegrees: between(-90, 90, ' degrees'),
  color,
  lux: notNegative,
  softnessDegrees: between(0, MAX_SHADOW_SOFTNESS_DEGREES, ' degrees'),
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

const wholeBounce = {
  cell: optional(between(MIN_BOUNCE_CELL_METRES, MAX_BOUNCE_CELL_METRES, ' metres')),
  rayBudget: optional(positive),
};
const bounceEntries = { size: optional(numbers(3, positive)), center: optional(numbers(3)), ...wholeBounce };
export const bounceSettings = settings(bounceEntries);
export type BounceSettings = v.InferOutput<typeof bounceSettings>;

const barnDoors = settings({ angle: between(0, MAX_BARN_DOOR_DEGREES, ' degrees'), length: notNegative });

const switches = { visible: optional(flag), measured: optional(flag) };

export const SCENE_TAGS = {
  version: optional(v.pipe(whole, v.minValue(1, '1 or more'))),
  safeLux: optional(positive),
  ambient: optional(settings({ lux: notNegative, color: tint, ...switches })),
  sky: optional(settings({ lux: notNegative, color: tint, groundColor: tint, ...switches })),
  bounce: optional(settings({ ...wholeBounce, visible: optional(flag) })),
  exposure: optional(positive),
  guessedExposure: optional(positive),
  sunPresets: optional(sunPresets),
  edits: optional(text),
  cookies: optional(textsByKey),
};

export const NODE_TAGS = {
  rectLight: optional(
    settings({
      width: positive,
      height: positive,
      nits: notNegative,
      color: tint,
      range: optional(notNegative),
      barnDoors: optional(barnDoors),
    }),
  ),
  toxin: optional(toxinSettings),
  bounce: optional(settings({ ...bounceEntries, visible: optional(flag) })),
  displacesToxin: optional(flag),
  carriable: optional(flag),
  spawn: optional(flag),
  pointOfInterest: optional(flag),
  floor: optional(flag),
  door: optional(flag),
};

/** Of a node that shines or blocks light. */
export const LIGHTING_TAGS = {
  castShadow: optional(flag),
  countsWhileHidden: optional(flag),
  measured: optional(flag),
  drawsShadow: optional(flag),
  blocksReadings: optional(flag),
  blocksSight: optional(flag),
};

export const MATERIAL_TAGS = {
  measured: optional(flag),
  castShadow: optional(flag),
  alphaTest: optional(notNegative),
  alphaHash: optional(flag),
  alphaToCoverage: optional(flag),
  paint: optional(
    settings({
      layers: layerNames,
      invert: optional(flag),
      heightBlend: optional(between(0, 1)),
      tiling: optional(v.pipe(listOf(positive), v.maxLength(4, 'up to four numbers'))),
    }),
  ),
};

export type StoredTags = v.InferOutput<
  v.ObjectSchema<
    Omit<typeof SCENE_TAGS, 'bounce'> & typeof NODE_TAGS & typeof LIGHTING_TAGS & typeof MATERIAL_TAGS,
    undefined
  >
>;
