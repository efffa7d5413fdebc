// Environment maps are large, and diffuse light needs little of them. So only a small copy is kept.
import {
  type CubeTexture,
  EquirectangularReflectionMapping,
  EquirectangularRefractionMapping,
  type Texture,
  UnsignedByteType,
} from 'three';

/** The side of a cube's faces, which is the size at which three integrates them too. */
export const MAX_FACE_TEXELS = 16;

/** Each face in OpenGL's order, as the columns of a matrix: along its rows, across them, and out through its middle. */
export const CUBE_FACES: readonly (readonly number[])[] = [
  [0, 0, -1, 0, -1, 0, 1, 0, 0],
  [0, 0, 1, 0, -1, 0, -1, 0, 0],
  [1, 0, 0, 0, 0, 1, 0, 1, 0],
  [1, 0, 0, 0, 0, -1, 0, -1, 0],
  [1, 0, 0, 0, -1, 0, 0, 0, 1],
  [-1, 0, 0, 0, -1, 0, 0, 0, -1],
];

export function isCube(texture: Texture): texture is CubeTexture {
  return 'isCubeTexture' in texture;
}

export function isEquirectangular({ mapping }: Texture): boolean {
  return mapping === EquirectangularReflectionMapping || mapping === EquirectangularRefractionMapping;
}

/** An HDR image keeps more texels, so that its sun stays where it is. */
export function maxEquirectangularTexelsOf({ type }: Texture): number {
  return type === UnsignedByteType ? 256 : 1024;
}

/** Four numbers a texel. */
interface Image<Numbers> {
  readonly width: number;
  readonly height: number;
  readonly data: Numbers;
}

/**
 * A copy in linear floats, no larger than `maxSide` each way. It keeps the image's sum, and so all of a sun of one texel.
 * @param colors The linear value of each number, unless they are floats already.
 */
export function shrunk(image: Image<ArrayLike<number>>, maxSide: number, colors?: Float32Array): Image<Float32Array> {
  const [width, height] = [Math.min(image.width, maxSide), Math.min(image.height, maxSide)];
  const weight = (width * height) / (image.width * image.height);
  const offsets = Int32Array.from({ length: image.width }, (_, x) => 4 * Math.floor(((x + 0.5) * width) / image.width));
  const data = new Float32Array(width * height * 4);
  const from = image.data;
  for (let y = 0, at = 0; y < image.height; y++) {
    const row = 4 * width * Math.floor(((y + 0.5) * height) / image.height);
    for (let x = 0; x < offsets.length; x++, at += 4) {
      const to = row + offsets[x];
      for (let k = 0; k < 3; k++) data[to + k] += weight * (colors ? colors[from[at + k]] : from[at + k]);
      data[to + 3] = 1;
    }
  }
  return { width, height, data };
}
