import { Color, type Light, type Object3D } from 'three';
import { MAP_LABELS, type MapSource } from '../diffuse/sources.js';
import type { Tally } from './sampler.js';

/** One part of a reading: a light, or an image that gives light. */
export interface ReadingSource {
  /** A three.js light, `scene.environment`, or the `lightMap` or `envMap` of the floor below. */
  readonly kind: 'light' | 'environment' | 'lightMap' | 'envMap' | 'bounce';
  /** The light, the scene, or the floor's mesh. */
  readonly object: Object3D;
  /** For showing: a light's own name, `environment`, or such as `Hall (light map)`. */
  readonly name: string;
  /** What it gives the point. */
  readonly lux: number;
}

/** The light at a point, with its colour and its sources. */
export interface Reading {
  /** The illuminance from all sources together. */
  readonly lux: number;
  /** Linear colour, scaled so that its luminance is `lux`. */
  readonly rgb: [number, number, number];
  /** Each three.js light that reaches the point and the lux that it gives, brightest first. */
  readonly lights: { readonly light: Light; readonly lux: number }[];
  /** Those lights, with the environment and the floor's maps, brightest first. They add up to `lux`. */
  readonly sources: ReadingSource[];
}

export function newTally(): Required<Tally> {
  return { color: new Color(0, 0, 0), luxByLight: new Map(), luxByMap: new Map() };
}

/** The mean of the points that were added up in a tally. */
export function readingOf(
  { color, luxByLight, luxByMap }: Required<Tally>,
  totalLux: number,
  pointCount: number,
): Reading {
  const lights = Array.from(luxByLight, ([light, lux]) => ({ light, lux: lux / pointCount }));
  lights.sort((a, b) => b.lux - a.lux || a.light.id - b.light.id);
  const sources = lights.map(
    ({ light, lux }): ReadingSource => ({ kind: 'light', object: light, name: light.name, lux }),
  );
  for (const [map, lux] of luxByMap) sources.push({ ...map, name: nameOf(map), lux: lux / pointCount });
  if (luxByMap.size > 0) sources.sort((a, b) => b.lux - a.lux);
  return {
    lux: totalLux / pointCount,
    rgb: [color.r / pointCount, color.g / pointCount, color.b / pointCount],
    lights,
    sources,
  };
}

function nameOf({ kind, object }: MapSource): string {
  return kind === 'environment' || kind === 'bounce' || !object.name
    ? MAP_LABELS[kind]
    : `${object.name} (${MAP_LABELS[kind]})`;
}
