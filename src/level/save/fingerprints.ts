// Tells whether vertex data has changed since it was loaded, with no copy of it and whether or not `needsUpdate` was set.
import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from 'three';

export type Attribute = BufferAttribute | InterleavedBufferAttribute;

export interface GeometryPrints {
  readonly attributes: Readonly<Record<string, string>>;
  readonly index: string;
  readonly morphs: string;
}

export function printOf(attribute: Attribute | null | undefined): string {
  if (!attribute) return '';
  const { array, count, itemSize, normalized } = attribute;
  const { data, offset = 0 } = attribute as Partial<InterleavedBufferAttribute>;
  const stride = data?.stride ?? itemSize;
  const values = array instanceof Float64Array ? Float32Array.from(array) : array;
  const words =
    values instanceof Float32Array ? new Int32Array(values.buffer, values.byteOffset, values.length) : values;
  let [first, second] = [1, 1];
  for (let start = offset; start < offset + count * stride; start += stride) {
    for (let at = start; at < start + itemSize; at++) {
      first = Math.imul(first ^ words[at], 0x9e3779b1);
      first ^= first >>> 15;
      second = (Math.imul(second, 0x85ebca6b) + first) | 0;
    }
  }
  return [array.constructor.name, count, itemSize, normalized, first, second].join();
}

export function printsOf({ attributes, index, morphAttributes }: BufferGeometry): GeometryPrints {
  return {
    attributes: Object.fromEntries(Object.entries(attributes).map(([name, each]) => [name, printOf(each)])),
    index: printOf(index),
    morphs: Object.values(morphAttributes).flat().map(printOf).join(';'),
  };
}
