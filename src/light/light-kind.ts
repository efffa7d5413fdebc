// What every kind of light answers. The kinds are in kinds/, and docs/architecture.md says how to add one.
import type { Color, Light, Vector3, Vector3Like } from 'three';
import type { Emitter } from './emitter.js';
import type { Sensor } from './sensor.js';

/** As stored files name them. */
export type LightKindName = 'point' | 'spot' | 'rect' | 'directional' | 'ambient' | 'hemisphere';

export interface Ball {
  readonly center: Vector3Like;
  readonly radius: number;
}

/** How its shadow maps are laid out, which also decides their size and how the shaders read them. */
export type ShadowLayout = 'cascades' | 'cube' | 'cone' | 'panel';

interface Common {
  readonly name: LightKindName;
  /** What an artist calls it. */
  readonly label: string;
  /** A three.js light that has any of these properties is of this kind. */
  readonly flags: readonly string[];
  /** Of its brightness. */
  readonly unit: 'lux' | 'candela' | 'nits';
  create(): Light;
  /**
   * Fills in its own part of an emitter that has been reset, and has its colour and position.
   * Returns what is wrong with the light, if it cannot be modelled.
   */
  describe(light: Light, out: Emitter): string | undefined;
}

interface Evaluated {
  /** Sets the sensor's `attenuation` for the unshadowed light, and returns the colour that it scales. Allocates nothing. */
  evaluate(sensor: Sensor, emitter: Emitter): Color;
}

interface Direct {
  readonly shadowLayout: ShadowLayout;
  /** Whether it has a direction of its own. */
  readonly isAimed: boolean;
  /** Its four numbers in the shaders' table of lights: see `Texel`. */
  pack(emitter: Emitter): [number, number, number, number];
}

interface Lamp extends Direct {
  /** The flux that leaves it for each candela or nit, before any range, barn doors, cookie or profile. */
  lumensPerBrightness(light: Light): number;
  /** Paths that outline its reach, out to a radius, for helpers to draw. */
  outline(emitter: Emitter, radiusMetres: number): Vector3[][];
}

/** Light that is everywhere, and casts no shadow. */
export interface FillKind extends Common, Evaluated {
  readonly source: 'fill';
  /** It gives a surface `constant + slope × (normal · forward)`. */
  irradiance(emitter: Emitter): { constant: Color; slope: Color };
}

/** Parallel rays from infinitely far. */
export interface DistantKind extends Common, Evaluated, Direct {
  readonly source: 'distant';
}

/** Light from one point. All such kinds share one law, in punctual.ts. */
export interface PunctualKind extends Common, Lamp {
  readonly source: 'punctual';
}

/** Light from a surface, whose shadow is soft. */
export interface AreaKind extends Common, Evaluated, Lamp {
  readonly source: 'area';
  /** A closer bound than its range and cone: true only if no part of the ball can be lit. */
  excludes(emitter: Emitter, ball: Ball): boolean;
  /** How far aside its light spreads for each metre ahead, along its right and its up. */
  spread(emitter: Emitter): [number, number];
}

export type LampKind = PunctualKind | AreaKind;
export type DirectKind = DistantKind | LampKind;
export type LightKind = FillKind | DirectKind;

/** A light that has a place and a range, as a sun, ambient light and a sky have not. */
export function isLampKind(kind: LightKind | undefined): kind is LampKind {
  return kind?.source === 'punctual' || kind?.source === 'area';
}
