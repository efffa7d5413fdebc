// What Gloam keeps in `userData.gloam`. A level's tags are checked as it loads, by level/extras.ts.
import type { Object3D } from 'three';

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
export interface Tags {
  safeLux?: number;
  exposure?: number;
  guessedExposure?: number;
  sunPresets?: Readonly<Record<string, SunLook>>;
  edits?: string;

  rectLight?: RectLightSettings;
  shadowSoftness?: number;
  toxin?: { size?: number[]; safeLux?: number; height?: number; cell?: number; color?: number[] };
  displacesToxin?: boolean;
  carriable?: boolean;
  spawn?: boolean;
  pointOfInterest?: boolean;
  floor?: boolean;
  castShadow?: boolean;
  countsWhileHidden?: boolean;

  paint?: { layers: string[]; invert?: boolean; heightBlend?: number; tiling?: number[] };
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
