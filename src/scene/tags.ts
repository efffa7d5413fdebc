// What Gloam keeps in `userData.gloam`. Those that a level may store are listed in tag-schemas.ts.
import type { Object3D } from 'three';
import type { StoredTags } from './tag-schemas.js';

export const MAX_BARN_DOOR_DEGREES = 90;
export const MIN_BOUNCE_CELL_METRES = 0.1;
export const MAX_BOUNCE_CELL_METRES = 16;
export const MAX_SHADOW_SOFTNESS_DEGREES = 10;

/**
 * Flaps `length` metres long, at `angle` degrees from the forward axis: 0 is a straight tube, 90 wide open.
 * @inline
 */
export interface BarnDoors {
  angle: number;
  length: number;
}

/** What a `RectAreaLight` lacks. It lives in `light.userData.gloam.rectLight`. */
export interface RectLightSettings {
  /** Metres from the panel's centre at which the light has faded to nothing. No limit if absent or 0. */
  range?: number;
  /** Four flaps, `length` metres long, at `angle` degrees from the forward axis: 0 is a tube, and 90 is wide open. */
  barnDoors?: BarnDoors;
}

/** All of an outdoor light, as plain data. Colours are linear, and each lux is what the meter reads, whatever the colour. */
export interface SunLook {
  /** Where the sun stands, clockwise from north, which is −Z: 90 is +X. */
  readonly headingDegrees: number;
  /** Above the horizon. */
  readonly elevationDegrees: number;
  /** The sun's colour, as `[r, g, b]`. */
  readonly color: readonly number[];
  /** From the sun, on a surface that faces it. */
  readonly lux: number;
  /** The angle by which the sun's drawn shadows spread, from 0 to 10. It changes no reading. */
  readonly softnessDegrees: number;
  /** The ambient light's colour. */
  readonly ambientColor: readonly number[];
  /** From the ambient light, on any surface. */
  readonly ambientLux: number;
  /** The hemisphere light's colour from above. */
  readonly skyColor: readonly number[];
  /** The hemisphere light's colour from below. */
  readonly groundColor: readonly number[];
  /** From the hemisphere light, on a surface that faces up. */
  readonly skyLux: number;
  /** The renderer's `toneMappingExposure`. */
  readonly exposure: number;
}

/** Of a scene, an object or a material. docs/levels.md says what each means. */
export interface Tags extends Omit<StoredTags, 'rectLight' | 'bounce' | 'alphaTest' | 'alphaHash' | 'alphaToCoverage'> {
  /** The rest of a stored one is read into the light itself. */
  rectLight?: RectLightSettings;
  /** The text of a light's IES file. A level stores it as `EXT_lights_ies`. */
  ies?: string;
  /** False keeps the toxin's fog off a material. No level stores it. */
  fog?: boolean;
}

type Tagged = Pick<Object3D, 'userData'>;

const NO_TAGS: Tags = Object.freeze({});

export function tagsOf({ userData }: Tagged): Readonly<Tags> {
  return userData.gloam ?? NO_TAGS;
}

/** Sets a copy of the value, or with `undefined` removes the tag. */
export function setTag<Key extends keyof Tags>(holder: Tagged, key: Key, value: Tags[Key]): void {
  const { [key]: _, ...tags } = tagsOf(holder);
  holder.userData.gloam = value === undefined ? tags : { ...tags, [key]: structuredClone(value) };
  if (Object.keys(holder.userData.gloam).length === 0) delete holder.userData.gloam;
}

/**
 * Keeps in a tag a property that three.js has no place for on a light. Spread it into the property's row in
 * light/properties.ts, which is all that a level needs to store it.
 * @param extrasDefault What a light with no such tag has.
 */
export function lightTag<Value>(key: string, extrasDefault: Value) {
  return {
    extrasDefault,
    read: (light: Tagged): Value => light.userData.gloam?.[key] ?? extrasDefault,
    write: (light: Tagged, value: Value): void =>
      setTag(light, key as keyof Tags, value === extrasDefault ? undefined : (value as never)),
  };
}
