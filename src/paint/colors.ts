// A mesh's vertex colours, as paint.
import { BufferAttribute, type BufferGeometry, type InterleavedBufferAttribute, type Mesh } from 'three';
import { firstMaterial } from '../scene/meshes.js';
import { isPainted } from './description.js';

export type Colors = BufferAttribute | InterleavedBufferAttribute;

export function isInverted(mesh: Mesh): boolean {
  const material = firstMaterial(mesh);
  return isPainted(material) && material.invert;
}

/** Red, green and blue for each vertex, if it has any. */
export function readColors(geometry: BufferGeometry): Float32Array | undefined {
  const colors = paintedSetOf(geometry);
  const values = colors && new Float32Array(colors.count * 3);
  for (let i = 0; values && i < values.length; i++) values[i] = colors.getComponent((i / 3) | 0, i % 3);
  return values;
}

/** The mesh's colours as plain floats, which a weak brush can change. They are made so if they are not. */
export function paintableColors(mesh: Mesh): BufferAttribute {
  const { geometry } = mesh;
  const { color, position } = geometry.attributes;
  if (color && !('isInterleavedBufferAttribute' in color) && color.array instanceof Float32Array) return color;
  const size = color?.itemSize ?? 3;
  const floats = new BufferAttribute(new Float32Array(position.count * size).fill(isInverted(mesh) ? 1 : 0), size);
  for (let i = 0; color !== undefined && i < floats.array.length; i++)
    floats.array[i] = color.getComponent((i / size) | 0, i % size);
  setColors(geometry, floats);
  return floats;
}

export function setColors(geometry: BufferGeometry, colors: Colors | undefined): void {
  const { color, color_1 } = geometry.attributes;
  // Paint that came from the second set goes back there too.
  for (const name of color !== undefined && color === color_1 ? ['color', 'color_1'] : ['color']) {
    if (colors) geometry.setAttribute(name, colors);
    else geometry.deleteAttribute(name);
  }
}

/** Blender 4.2 and later write white to the first set of colours, and the paint to the second. */
function paintedSetOf({ attributes: { color, color_1 } }: BufferGeometry): Colors | undefined {
  return color && color_1 && !isWhite(color) ? color : (color_1 ?? color);
}

export function isWhite(colors: Colors): boolean {
  for (let i = 0; i < colors.count; i++) if (Math.min(colors.getX(i), colors.getY(i), colors.getZ(i)) < 1) return false;
  return true;
}

export function usePaintedSet(geometry: BufferGeometry): void {
  const colors = paintedSetOf(geometry);
  if (colors) geometry.setAttribute('color', colors);
}
