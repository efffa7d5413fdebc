import { Matrix3, type Texture } from 'three';

interface UvTransform {
  readonly offset: number[];
  readonly scale: number[];
  readonly rotation: number;
}

/**
 * A texture's tiling in glTF's terms, or undefined if it has shear. glTF scales and then turns, and three turns and then
 * scales, so a turned texture with an uneven repeat mostly has.
 */
export function uvTransformOf(texture: Texture): UvTransform | undefined {
  const { offset, repeat, center } = texture;
  const { elements } = texture.matrixAutoUpdate
    ? new Matrix3().setUvTransform(offset.x, offset.y, repeat.x, repeat.y, texture.rotation, center.x, center.y)
    : texture.matrix;
  const [ux, uy, , vx, vy] = elements;
  for (const rotation of [texture.rotation, Math.atan2(-uy, ux)]) {
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const leftOver = Math.hypot(ux * sin + uy * cos, vx * cos - vy * sin);
    // A value that is not a number passes, and is named when the result is checked.
    if (!(leftOver > 1e-6 * Math.hypot(ux, uy, vx, vy)))
      return { offset: elements.slice(6, 8), scale: [ux * cos - uy * sin, vx * sin + vy * cos], rotation };
  }
  return undefined;
}
