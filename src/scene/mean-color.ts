import { Color, SRGBColorSpace, type Texture } from 'three';
import { type Texels, texelsOf } from './texels.js';

const MAX_MEAN_TEXELS = 4096;
const [WHITE, BLACK] = [new Color(1, 1, 1), new Color(0, 0, 0)];
const means = new WeakMap<Texels, Color>();

/** Linear. White for no texture, and black while its image cannot be read, so that nothing is safe by accident. */
export function meanColorOf(texture: Texture | null | undefined): Readonly<Color> {
  if (!texture) return WHITE;
  const texels = texelsOf(texture);
  if (typeof texels === 'string') return BLACK;
  const known = means.get(texels);
  if (known) return known;
  const { data } = texels;
  const [sum, texel] = [new Color(0, 0, 0), new Color()];
  const [texelCount, isBytes] = [data.length / 4, !(data instanceof Float32Array)];
  const count = Math.min(texelCount, MAX_MEAN_TEXELS);
  let weight = 0;
  for (let n = 0; n < count; n++) {
    // Steps of the golden ratio fall in step with no pattern in the image.
    const at = 4 * (count === texelCount ? n : Math.floor(((n * 0.6180339887498949) % 1) * texelCount));
    texel.fromArray(data, at).multiplyScalar(isBytes ? 1 / 255 : 1);
    if (isBytes && texture.colorSpace === SRGBColorSpace) texel.convertSRGBToLinear();
    // What is cut out has any colour.
    const alpha = data[at + 3] > 0 ? data[at + 3] : 1e-6;
    sum.add(texel.multiplyScalar(alpha));
    weight += alpha;
  }
  means.set(texels, sum.multiplyScalar(1 / weight));
  return sum;
}
