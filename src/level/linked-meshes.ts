// Linked duplicates share their vertices, and so their paint, until one is given colours of its own.
import { BufferAttribute, BufferGeometry, type Mesh } from 'three';
import { setColors } from '../paint/colors.js';
import type { Origins } from './save/origins.js';

/** An optimiser also shares equal colours between different geometries. */
export function sharesColors({ geometry }: Mesh, other: Mesh): boolean {
  const { color } = geometry.attributes;
  const theirs = other.geometry.attributes;
  return other.geometry === geometry || (color !== undefined && (theirs.color === color || theirs.color_1 === color));
}

/** Gives a mesh a geometry that shares all but its colours with the one that it had. */
export function unlinkColors(mesh: Mesh, origins: Origins): void {
  const { geometry } = mesh;
  const { name, index, attributes, morphAttributes, morphTargetsRelative, boundingBox, boundingSphere } = geometry;
  mesh.geometry = Object.assign(new BufferGeometry(), {
    name,
    index,
    attributes: { ...attributes },
    morphAttributes,
    morphTargetsRelative,
    boundingBox: boundingBox?.clone() ?? null,
    boundingSphere: boundingSphere?.clone() ?? null,
  });
  // Interleaved colours are replaced when they are painted, and never written to.
  if (attributes.color instanceof BufferAttribute) setColors(mesh.geometry, attributes.color.clone());
  origins.noteFork(geometry, mesh.geometry);
}
