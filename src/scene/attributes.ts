import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute, Texture } from 'three';

export type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** It rises with each `needsUpdate`. */
export function versionOf(attribute: Attribute): number {
  return (attribute as BufferAttribute).version ?? (attribute as InterleavedBufferAttribute).data.version;
}

const copies = new WeakMap<Attribute, { version: number; floats: Float32Array }>();

/** An attribute's values as a shader gets them, side by side, for loops that must not allocate. */
export function floatsOf(attribute: Attribute): Float32Array {
  const { array, count, itemSize } = attribute;
  if (array instanceof Float32Array && !('data' in attribute)) return array;
  const known = copies.get(attribute);
  if (known?.version === versionOf(attribute)) return known.floats;
  const floats = new Float32Array(count * itemSize);
  // Only these four decode half floats.
  const getters = [attribute.getX, attribute.getY, attribute.getZ, attribute.getW].slice(0, itemSize);
  for (const [k, get] of getters.entries())
    for (let i = 0; i < count; i++) floats[i * itemSize + k] = get.call(attribute, i);
  copies.set(attribute, { version: versionOf(attribute), floats });
  return floats;
}

/** The coordinates that a texture is laid out by. */
export function uvsFor({ attributes }: BufferGeometry, { channel }: Texture): Attribute | undefined {
  return attributes[channel === 0 ? 'uv' : `uv${channel}`];
}

export function triangleCountOf({ index, attributes }: BufferGeometry): number {
  return Math.floor((index ?? attributes.position).count / 3);
}

/** The vertex at a corner. Triangle t has corners 3t, 3t + 1 and 3t + 2. */
export function vertexAt({ index }: BufferGeometry, corner: number): number {
  return index === null ? corner : index.array[corner];
}

/** A well mixed 32-bit hash of another hash and a whole number. */
export function mixHash(hash: number, value: number): number {
  const once = Math.imul(hash ^ value, 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return (twice ^ (twice >>> 13)) + 0x632be5ab;
}

/** For each vertex, a hash that is the same for vertices whose values are, to a millionth of the largest. */
export function weldHashes(attribute: Attribute): Int32Array {
  const [floats, { count, itemSize }] = [floatsOf(attribute), attribute];
  const largest = floats.reduce((most, value) => Math.max(most, Math.abs(value) || 0), 0);
  const hashes = new Int32Array(count);
  for (let i = 0; i < count * itemSize; i++) {
    const vertex = Math.floor(i / itemSize);
    hashes[vertex] = mixHash(hashes[vertex], Math.round((floats[i] / largest) * 999_983));
  }
  return hashes;
}
