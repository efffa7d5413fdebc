import { Color, Matrix4, type Texture, Vector2, Vector3, Vector4 } from 'three';
import { NOISES } from './textures/pattern.js';
import { mosaic, noiseSheet, sheetOf, slopeOf, textureOf } from './textures/sheet.js';

export const MAX_WATCHED = 8;
export const MAX_RINGS = 12;

const uniform = <Value>(value: Value): { value: Value } => ({ value });
const vectors = (length: number): Vector4[] => Array.from({ length }, () => new Vector4());

/** Two kinds of cloud, and a finer noise. */
function noiseMap(): Texture {
  return textureOf([noiseSheet(31, 4, 4, 5), noiseSheet(32, 6, 6, 3), NOISES().middling]);
}

/** The two slopes of a rippled surface, and the joints and pieces of a crust. */
function rippleMap(): Texture {
  const waves = noiseSheet(33, 7, 12, 2);
  const { joint, piece } = mosaic(8, 8, 0.25, NOISES().middling);
  const slopes = (['u', 'v'] as const).map((axis) => sheetOf((_u, _v, i) => 0.5 + 8 * slopeOf(waves, i, axis)));
  return textureOf([...slopes, joint.map((cells) => 2 * cells), piece]);
}

/** The uniforms that all of the scenery shares. elements.glsl.ts declares them. Colours are in nits. */
export class Elements {
  readonly uSeconds = uniform(0);
  /** What is drawn as white. */
  readonly uWhite = uniform(1);
  readonly uWind = uniform(1);
  readonly uRain = uniform(0);
  /** Where the camera looks. */
  readonly uFocus = uniform(new Vector3());
  /** The x and z of where mastery spreads from, its radius, and how brightly its edge shines. */
  readonly uFront = uniform(new Vector4());

  readonly uToSun = uniform(new Vector3(0, 1, 0));
  readonly uSunLux = uniform(new Color());
  readonly uZenith = uniform(new Color());
  readonly uHorizon = uniform(new Color());
  readonly uCloud = uniform(new Color());
  readonly uMist = uniform(new Color());
  readonly uNight = uniform(0);
  /** The height that mist lies under. */
  readonly uMistLevel = uniform(0);
  /** Albedos. */
  readonly uShallows = uniform(new Color());
  readonly uDeeps = uniform(new Color());

  /** The feet of those who must be seen, each with a weight from 0 to 1. */
  readonly uWatched = uniform(vectors(MAX_WATCHED));
  readonly uWatchedCount = uniform(0);
  /** Each has an x, a z, a radius and a strength. One that is stronger than 1 is a blast. */
  readonly uRings = uniform(vectors(MAX_RINGS));
  readonly uRingCount = uniform(0);

  readonly uNoiseMap = uniform(noiseMap());
  readonly uRippleMap = uniform(rippleMap());
  /** See `LandMap`. */
  readonly uHeightsMap = uniform<Texture | null>(null);
  readonly uGrowthMap = uniform<Texture | null>(null);
  readonly uMapPlace = uniform(new Vector4());
  readonly uHasLava = uniform(0);
  /** The albedo of grass and moss, before mastery and after. */
  readonly uGrass = uniform([new Color(), new Color()]);

  readonly uMirrorMap = uniform<Texture | null>(null);
  readonly uMirrorMatrix = uniform(new Matrix4());
  /** The mirror's height, and how much of it shows. */
  readonly uMirror = uniform(new Vector2());
}
