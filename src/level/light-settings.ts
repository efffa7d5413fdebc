// The light panel's file: every light of any scene, the exposure, and the sun's presets.

import type { Object3D } from 'three';
import * as v from 'valibot';
import { type Exposed, setExposure } from '../light/sun.js';
import { listOf, notNegative, settings, text, whole } from '../options/schema-parts.js';
import { sunPresets } from '../scene/tag-schemas.js';
import { type SunLook, setTag, tagsOf } from '../scene/tags.js';
import { readStored } from './stored.js';
import {
  isLocal,
  keyOf,
  kindOfThing,
  newThing,
  setState,
  stateOf,
  type ThingKind,
  thingKind,
  thingState,
  thingsByKey,
  thingsIn,
} from './things.js';

const FORMAT = {
  name: 'gloam-lights',
  version: 1,
  title: 'light settings',
  schema: settings({
    format: text,
    version: whole,
    exposure: v.optional(notNegative),
    sunPresets,
    lights: listOf(settings({ name: text, nth: whole, kind: thingKind, state: thingState })),
  }),
};

/** A scene's lights, its sun presets and the exposure, as plain data for `JSON.stringify`. */
export type LightSettings = v.InferOutput<typeof FORMAT.schema>;

/** Those of the scene, and of any level in it. */
export function sunPresetsIn(scene: Object3D): Record<string, SunLook> {
  let presets: Record<string, SunLook> = {};
  scene.traverse((object) => {
    const { sunPresets } = tagsOf(object);
    if (sunPresets) presets = { ...sunPresets, ...presets };
  });
  return presets;
}

/** A copy of every light's settings, on or off, for `applyLightSettings`. With no `renderer` it has no exposure. */
export function lightSettingsOf(scene: Object3D, renderer?: Exposed): LightSettings {
  const lights = [...thingsIn(scene)].flatMap(([thing, address]) => {
    const [kind, { name: _, toxin: __, ...state }] = [kindOfThing(thing) as ThingKind, stateOf(thing)];
    return kind === 'toxin' ? [] : [{ ...address, kind, state }];
  });
  const sunPresets = structuredClone(sunPresetsIn(scene));
  return { format: FORMAT.name, version: FORMAT.version, exposure: renderer?.toneMappingExposure, sunPresets, lights };
}

/**
 * Gives lights their settings by name, or by order where names are the same. Returns the names that the scene lacks.
 * Throws a `LevelError`, and changes nothing, if the settings are damaged.
 * @param source The settings, or their text.
 */
export function applyLightSettings(scene: Object3D, source: LightSettings | string, renderer?: Exposed): string[] {
  const { lights, exposure, sunPresets } = readStored('light settings', source, FORMAT);
  const things = thingsByKey(scene);
  const kinds = new Set([...things.values()].map(kindOfThing));
  const missing: string[] = [];
  for (const { kind, state, ...address } of lights) {
    const thing = things.get(keyOf(address));
    // The panel adds a sun, an ambient light or a sky to a scene that has none.
    if (thing && kindOfThing(thing) === kind) setState(thing, state);
    else if (!isLocal(kind) && !kinds.has(kind) && !state.target)
      scene.add(newThing(kind, { ...state, name: address.name }));
    else missing.push(address.name || `unnamed light ${address.nth + 1}`);
  }
  if (renderer && exposure !== undefined) setExposure(renderer, exposure);
  if (Object.keys(sunPresets).length > 0) setTag(scene, 'sunPresets', { ...tagsOf(scene).sunPresets, ...sunPresets });
  return missing;
}
