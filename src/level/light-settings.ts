// The light panel's file: every light of any scene, the exposure, and the sun's presets.

import type { Object3D } from 'three';
import * as v from 'valibot';
import { type Exposed, setExposure } from '../light/sun.js';
import { listOf, notNegative, settings, text, textsByKey, whole } from '../options/schema-parts.js';
import { sunPresets } from '../scene/tag-schemas.js';
import { type SunLook, setTag, tagsOf } from '../scene/tags.js';
import { objectsIn } from './collections.js';
import {
  addressesIn,
  entitiesByKey,
  entityKind,
  entityState,
  isLightKind,
  isLocal,
  keyOf,
  kindOfEntity,
  newEntity,
  setState,
  stateOf,
} from './entities.js';
import { quoted } from './level-error.js';
import { SharedFiles } from './shared-files.js';
import { readStored } from './stored.js';

const FORMAT = {
  name: 'gloam-lights',
  version: 2,
  title: 'light settings',
  schema: settings({
    format: text,
    version: whole,
    exposure: v.optional(notNegative),
    sunPresets,
    lights: listOf(settings({ name: text, nth: whole, kind: entityKind, state: entityState })),
    files: v.optional(textsByKey),
  }),
};

/** A scene's lights, its sun presets and the exposure, as plain data for `JSON.stringify`. */
export type LightSettings = v.InferOutput<typeof FORMAT.schema>;

/** Those of the scene, and of any level in it. */
export function sunPresetsIn(scene: Object3D): Record<string, SunLook> {
  // Of two with one name, the first in the scene stands.
  const holders = objectsIn(scene).reverse();
  return Object.fromEntries(holders.flatMap((object) => Object.entries(tagsOf(object).sunPresets ?? {})));
}

/** A copy of every light's settings, on or off, for `applyLightSettings`. With no `renderer` it has no exposure. */
export function lightSettingsOf(scene: Object3D, renderer?: Exposed): LightSettings {
  const files = new SharedFiles();
  const lights = [...addressesIn(scene)].flatMap(([entity, address]) => {
    const [kind, { name: _, toxin: __, ...state }] = [kindOfEntity(entity), stateOf(entity)];
    return !isLightKind(kind) ? [] : [{ ...address, kind, state: files.withKeys(state) }];
  });
  const sunPresets = structuredClone(sunPresetsIn(scene));
  const exposure = renderer?.toneMappingExposure;
  return { format: FORMAT.name, version: FORMAT.version, exposure, sunPresets, lights, files: files.stored };
}

/**
 * Gives lights their settings by name, or by order where names are the same. Returns the names that the scene lacks.
 * Throws a `LevelError`, and changes nothing, if the settings are damaged.
 * @param source The settings, or their text.
 */
export function applyLightSettings(scene: Object3D, source: LightSettings | string, renderer?: Exposed): string[] {
  const { exposure, sunPresets, ...stored } = readStored('light settings', source, FORMAT);
  const files = new SharedFiles(stored.files);
  const lights = stored.lights.map((light) => ({
    ...light,
    state: files.withFiles(light.state, 'light settings', `light ${quoted(light.name)}`),
  }));
  const entities = entitiesByKey(scene);
  const kinds = new Set([...entities.values()].map(kindOfEntity));
  const missing: string[] = [];
  for (const { kind, state, ...address } of lights) {
    const entity = entities.get(keyOf(address));
    // The panel adds a sun, an ambient light or a sky to a scene that has none.
    if (entity && kindOfEntity(entity) === kind) setState(entity, state);
    else if (!isLocal(kind) && !kinds.has(kind) && !state.target)
      scene.add(newEntity(kind, { ...state, name: address.name }));
    else missing.push(address.name || `unnamed light ${address.nth + 1}`);
  }
  if (renderer && exposure !== undefined) setExposure(renderer, exposure);
  if (Object.keys(sunPresets).length > 0) setTag(scene, 'sunPresets', { ...tagsOf(scene).sunPresets, ...sunPresets });
  return missing;
}
