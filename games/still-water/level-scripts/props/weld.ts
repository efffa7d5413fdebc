// Turns loose triangles into geometry that is small in a file.
import { MeshoptEncoder } from 'meshoptimizer';
import { BufferAttribute, BufferGeometry, Triangle, Uint8BufferAttribute } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

await MeshoptEncoder.ready;

export type IsHidden = (triangle: Triangle) => boolean;

const STEPS_PER_METRE = 128;
/** A larger mesh is cut into bands, so that those out of view are culled. */
const MAX_TRIANGLES = 12_000;

/** Some of a geometry's triangles, in the order that meshopt packs best, with only the vertices that they use. */
export function repacked(geometry: BufferGeometry, corners: ArrayLike<number>): BufferGeometry {
  const indices = Uint32Array.from(corners);
  const [remap, count] = MeshoptEncoder.reorderMesh(indices, true, true);
  const packed = new BufferGeometry().setIndex([...indices]);
  for (const [name, { array, itemSize, normalized }] of Object.entries(geometry.attributes)) {
    const values = array.slice(0, count * itemSize);
    for (const [from, to] of remap.entries())
      if (to < count) values.set(array.subarray(from * itemSize, (from + 1) * itemSize), to * itemSize);
    packed.setAttribute(name, new BufferAttribute(values, itemSize, normalized));
  }
  return packed;
}

/** Indexed geometry, in as few bands along Z as it needs. It has no normals, so glTF draws it flat shaded, and it is a quarter of the size. */
export function welded(shapes: readonly BufferGeometry[], isHidden?: IsHidden): BufferGeometry[] {
  const merged = mergeGeometries([...shapes]);
  const { array } = merged.attributes.position;
  for (let i = 0; i < array.length; i++) array[i] = Math.round(array[i] * STEPS_PER_METRE) / STEPS_PER_METRE;
  const geometry = mergeVertices(merged);
  const { position, color } = geometry.attributes;
  const bytes = color?.array.map((part) => Math.round(255 * Math.min(1, part)));
  if (bytes) geometry.setAttribute('color', new Uint8BufferAttribute(bytes, 3, true));
  const [indices, triangle] = [[...(geometry.index as BufferAttribute).array], new Triangle()];
  const shown = Array.from({ length: indices.length / 3 }, (_, i) => indices.slice(3 * i, 3 * i + 3)).filter(
    ([a, b, c]) => triangle.setFromAttributeAndIndices(position, a, b, c).getArea() > 0 && !isHidden?.(triangle),
  );
  const count = Math.ceil(shown.length / MAX_TRIANGLES);
  const zs = shown.map(([corner]) => position.getZ(corner)).sort((a, b) => a - b);
  const starts = Array.from({ length: count }, (_, band) => zs[Math.floor((band * zs.length) / count)]);
  const bandOf = ([corner]: number[]): number => starts.findLastIndex((z) => z <= position.getZ(corner));
  return starts.map((_, band) => repacked(geometry, shown.filter((corners) => bandOf(corners) === band).flat()));
}
