import { type BufferGeometry, type Texture, Triangle, type Vector3 } from 'three';
import { type Attribute, mixHash, uvsFor, vertexAt, weldHashes } from './attributes.js';
import { FOOTPRINT_METRES } from './crossing.js';
import type { MapReader } from './map-reader.js';
import { Stamp } from './stamp.js';

/** In place of an island: the triangle is solid all over. */
export const SOLID = -1;

const cache = new WeakMap<BufferGeometry, { stamp: Stamp; holes: Uint8Array; islands: Int32Array }>();

/**
 * Numbers the islands of a cut-out: runs of triangles that join both in space and in the texture. Holes are averaged only
 * within an island, as what lies beside it in an atlas belongs to something else. A triangle with no hole is in none,
 * unless it is small and near to holes, as on a wire of a finely divided net.
 * @param holes For each triangle, 1 if it touches a hole.
 * @param scale Metres for each of the geometry's units.
 * @returns For each triangle, its island or `SOLID`.
 */
export function islandsOf(geometry: BufferGeometry, texture: Texture, holes: Uint8Array, scale: number): Int32Array {
  const uvs = uvsFor(geometry, texture);
  const known = cache.get(geometry);
  const stamp = known?.stamp ?? new Stamp();
  stamp.noteAttribute(geometry.index).noteAttribute(geometry.attributes.position).noteAttribute(uvs).note(scale);
  // A material that fades or scrolls asks at every tick, and mostly has its holes in the same triangles.
  if (!stamp.finish() && known?.holes.every((hole, i) => hole === holes[i])) return known.islands;
  const islands = findIslands(geometry, uvs, holes, scale);
  cache.set(geometry, { stamp, holes, islands });
  return islands;
}

function findIslands(
  geometry: BufferGeometry,
  uvs: Attribute | undefined,
  holes: Uint8Array,
  scale: number,
): Int32Array {
  const { position } = geometry.attributes;
  const triangleCount = holes.length;
  const hasHole = (triangle: number): boolean => holes[triangle] === 1;
  const [places, texturePlaces] = [weldHashes(position), uvs && weldHashes(uvs)];
  const shape = new Triangle();
  const cornersOf = (i: number): Vector3[] => {
    const [a, b, c] = [vertexAt(geometry, 3 * i), vertexAt(geometry, 3 * i + 1), vertexAt(geometry, 3 * i + 2)];
    shape.setFromAttributeAndIndices(position, a, b, c);
    return [shape.a, shape.b, shape.c];
  };
  const side = FOOTPRINT_METRES / scale;
  const cellOf = ({ x, y, z }: Vector3): number =>
    mixHash(mixHash(mixHash(1, Math.floor(x / side)), Math.floor(y / side)), Math.floor(z / side)) | 0;

  const parents = Int32Array.from({ length: triangleCount }, (_, i) => i);
  const holed = parents.filter(hasHole);
  const holedCells = new Set<number>();
  if (holed.length < triangleCount)
    for (const i of holed) for (const each of cornersOf(i)) holedCells.add(cellOf(each));
  const isOnWire = (i: number): boolean =>
    cornersOf(i).some((corner) => holedCells.has(cellOf(corner))) && shape.getArea() < side ** 2 / 8;
  const rootOf = (from: number): number => {
    let at = from;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };

  const users = new Map<number, number>();
  for (let i = 0; i < triangleCount; i++) {
    if (!hasHole(i) && !isOnWire(i)) continue;
    for (let corner = 3 * i; corner < 3 * i + 3; corner++) {
      const vertex = vertexAt(geometry, corner);
      const key = places[vertex] * 2 ** 21 + ((texturePlaces?.[vertex] ?? 0) >>> 11);
      parents[rootOf(i)] = rootOf(users.get(key) ?? i);
      users.set(key, i);
    }
  }
  const numbers = new Map<number, number>();
  for (const i of holed) if (!numbers.has(rootOf(i))) numbers.set(rootOf(i), numbers.size);
  return parents.map((_, i) => numbers.get(rootOf(i)) ?? SOLID);
}

/** For each island, its least and greatest u in a map, then its least and greatest v. */
export function islandBounds(islands: Int32Array, map: MapReader): Float64Array {
  const count = islands.reduce((most, island) => Math.max(most, island + 1), 0);
  const bounds = Float64Array.from({ length: count * 4 }, (_, i) => (i & 1 ? -Infinity : Infinity));
  for (const [triangle, island] of islands.entries()) {
    if (island === SOLID) continue;
    map.load(triangle);
    for (let i = 0; i < 6; i++) {
      const at = island * 4 + (i & 1) * 2;
      bounds[at] = Math.min(bounds[at], map.corners[i]);
      bounds[at + 1] = Math.max(bounds[at + 1], map.corners[i]);
    }
  }
  return bounds;
}
