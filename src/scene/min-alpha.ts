// How low a material's alpha gets on a mesh's own triangles. An atlas may have holes that a mesh never touches.
import type { BufferGeometry, Material, Mesh, Texture } from 'three';
import { type Attribute, floatsOf, triangleCountOf, uvsFor, vertexAt } from './attributes.js';
import { ALPHA, alphaChannelOf, castLookOf, type Look } from './look.js';
import type { Batch } from './meshes.js';
import { Stamp } from './stamp.js';
import { minimaUnder, minimumOf } from './texel-minima.js';
import { type Texels, texelsOf } from './texels.js';

/** One factor of alpha, at its least on each triangle. */
class Minima {
  readonly stamp = new Stamp();
  byTriangle: Float64Array = new Float64Array(0);
  private readonly byRange = new Map<string, number>();

  set(byTriangle: Float64Array): void {
    this.byTriangle = byTriangle;
    this.byRange.clear();
  }

  over(start: number, count: number): number {
    const key = `${start} ${count}`;
    const least =
      this.byRange.get(key) ??
      this.byTriangle.subarray(start / 3, (start + count) / 3).reduce((a, b) => Math.min(a, b), 1);
    this.byRange.set(key, least);
    return least;
  }
}

const cache = new WeakMap<BufferGeometry, WeakMap<object, Minima[]>>();

function minimaFor(geometry: BufferGeometry, source: Texture | Attribute, channel: number): Minima {
  const sources = cache.get(geometry) ?? new WeakMap<object, Minima[]>();
  const channels = sources.get(source) ?? [];
  cache.set(geometry, sources.set(source, channels));
  channels[channel] ??= new Minima();
  channels[channel].stamp.noteAttribute(geometry.index).note(geometry.attributes.position.count);
  return channels[channel];
}

function ofMap(geometry: BufferGeometry, texture: Texture | null | undefined, channel: number): Minima | undefined {
  if (!texture) return undefined;
  const texels = texelsOf(texture);
  if (typeof texels !== 'string' && minimumOf(texels, channel) >= 1) return undefined;
  const minima = minimaFor(geometry, texture, channel);
  if (!minima.stamp.noteTexture(texture).noteAttribute(uvsFor(geometry, texture)).finish()) return minima;
  // What only the GPU can read may have holes anywhere.
  if (typeof texels === 'string') minima.set(new Float64Array(triangleCountOf(geometry)));
  else minima.set(minimaUnder(geometry, texture, texels, channel));
  return minima;
}

function ofVertices(geometry: BufferGeometry): Minima | undefined {
  const { color } = geometry.attributes;
  if (color?.itemSize !== 4) return undefined;
  const minima = minimaFor(geometry, color, ALPHA);
  if (!minima.stamp.noteAttribute(color).finish()) return minima;
  const floats = floatsOf(color);
  const at = (corner: number): number => floats[vertexAt(geometry, corner) * 4 + ALPHA];
  const length = triangleCountOf(geometry);
  minima.set(Float64Array.from({ length }, (_, i) => Math.min(at(3 * i), at(3 * i + 1), at(3 * i + 2))));
  return minima;
}

function factorsOf(geometry: BufferGeometry, look: Look): Minima[] {
  const { map, alphaMap, vertexColors } = look;
  const colors = vertexColors ? ofVertices(geometry) : undefined;
  return [ofMap(geometry, map, ALPHA), ofMap(geometry, alphaMap, alphaChannelOf(look)), colors].filter(
    (each) => each !== undefined,
  );
}

/** For each of a geometry's triangles. It may err low. */
export function minAlphasOf(geometry: BufferGeometry, material: Material): Float64Array {
  const alphas = new Float64Array(triangleCountOf(geometry)).fill(material.opacity);
  for (const { byTriangle } of factorsOf(geometry, material))
    for (let i = 0; i < alphas.length; i++) alphas[i] *= byTriangle[i];
  return alphas;
}

/** Over the triangles that have this material. It may err low. */
export function minAlphaOf(mesh: Mesh, material: Material): number {
  const { geometry, material: all, _colorsTexture: colors } = mesh as Batch;
  const ranges = Array.isArray(all)
    ? geometry.groups.filter(({ materialIndex = 0 }) => all[materialIndex] === material)
    : [{ start: 0, count: Infinity }];
  const look = castLookOf(material);
  let alpha = look.opacity * (colors ? minimumOf(texelsOf(colors) as Texels, ALPHA) : 1);
  for (const factor of factorsOf(geometry, look))
    alpha *= ranges.reduce((least, { start, count }) => Math.min(least, factor.over(start, count)), 1);
  return alpha;
}
