// What the parts of diffuse light say to the meter.
import type { Box3, Color, Light, Object3D, Texture } from 'three';

/** An image that gives light. The same object stands for it in every reading. */
export interface MapSource {
  readonly kind: 'environment' | 'lightMap' | 'envMap' | 'bounce';
  /** The scene, or the floor. */
  readonly object: Object3D;
}

export const MAP_LABELS = {
  environment: 'environment',
  lightMap: 'light map',
  envMap: 'environment map',
  bounce: 'bounce',
} as const;

/** `sky` is the hemisphere lights, and `maps` the light maps, floors' own environments and probes. */
export type DiffusePart = 'environment' | 'sky' | 'maps' | 'bounce';

/** Adds up a reading. */
export interface DiffuseSink {
  /** @param lux Red, green and blue, none of them negative. */
  addDiffuse(source: MapSource | Light, lux: Color): void;
}

/** Told of a region in which readings may have changed, and of whether a source there has faded to half or gone. */
export type RegionListener = (region: Box3, hasFaded: boolean) => void;

/** Told, on every update, of what is drawn and cannot be measured. */
export interface Reporter {
  /** For a `Bounce` that does not count, as another does. */
  extraBounce(bounce: Object3D): void;
  light(light: Light, problem: string): void;
  map(role: string, owner: Object3D, texture: Texture, problem: string): void;
  /** For a texture that `texelsOf` has no texels for. */
  unreadable(role: string, owner: Object3D, texture: Texture): void;
}

const MAX_INTENSITY = 1e30;
export const BAD_INTENSITY = 'its intensity is negative, huge or not a number';
export const BAD_TEXELS = 'some of its texels are infinite or not a number, and count as black';

export function isUsableIntensity(intensity: number): boolean {
  return intensity >= 0 && intensity < MAX_INTENSITY;
}
