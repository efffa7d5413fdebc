import type { Color, Light, Vector3Like } from 'three';
import type { MapSource } from '../diffuse/sources.js';
import type { Objects } from '../scene/walk.js';

/** The details of a reading: its colour and, if there are maps for them, each source's part. */
export interface Tally {
  readonly color: Color;
  readonly luxByLight?: Map<Light, number>;
  readonly luxByMap?: Map<MapSource, number>;
}

/** A reading that its caller owns, and may use again. */
export interface Sample extends Tally {
  lux: number;
  /** The shadow rays that it took. A rect light's beam costs about as much as four, and counts as that. */
  rayCount: number;
}

/**
 * Readings with no normal, for those who take thousands. Points must be finite, and are not checked.
 * `ignore` casts no shadow, but unlike in a meter's own queries, a light among it still shines.
 */
export interface Sampler {
  /** Overwrites `target` with the reading of every light. */
  sample(point: Vector3Like, target: Sample, ignore?: Objects): void;
  /** One light's part of that reading: 0 for a light that the meter does not count. */
  luxFrom(light: Light, point: Vector3Like, ignore?: Objects): number;
}
