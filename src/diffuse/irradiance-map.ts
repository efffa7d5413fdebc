// An environment's diffuse light, worked out as three's PMREMGenerator does it: a cosine convolution of a cube of 16
// texels a side, into one of 8. Spherical harmonics would be smaller, but they ring around a sun.
import { Color, NearestFilter, type Texture, Vector2, Vector3, Vector4 } from 'three';
import { isCube, MAX_FACE_TEXELS } from '../scene/panorama.js';
import { sampleTexels, type Texels } from '../scene/texels.js';
import { CubeMap, CubePlace, texelCentres } from './cube-map.js';

const IRRADIANCE_FACE_TEXELS = 8;
/** An equirectangular map is sampled at least this finely, and what is far brighter than its mean more finely still. */
const MIN_COLUMNS = 128;
const SUN_COLUMNS = 4096;
const BRIGHT_TIMES = 200;
/** Of the cosine that blurs the radiance: to half at 17°. */
const RADIANCE_EXPONENT = 16;

/** In lux, at an intensity of 1 and with no rotation. */
export interface IrradianceMap {
  readonly byNormal: CubeMap;
  /** Its nits, blurred so that a few hundred rays find a sun. Of a prefiltered map only the far wider blur of `byNormal` is known. */
  byDirection(): CubeMap;
  /** Over all normals. */
  readonly mean: Color;
  /** Whether some texels were infinite or not a number, and were taken as black. */
  readonly isFlawed: boolean;
}

export function isPrefiltered(texture: Texture): boolean {
  return (texture as { isPMREMTexture?: boolean }).isPMREMTexture === true;
}

const known = new WeakMap<Texels, IrradianceMap>();

/** For a cube or an equirectangular map. It is worked out once for each image. */
export function irradianceMapOf(texture: Texture, texels: Texels): IrradianceMap {
  const map = known.get(texels) ?? build(texture, texels);
  known.set(texels, map);
  return map;
}

function build(texture: Texture, given: Texels): IrradianceMap {
  const texels = { ...given, data: given.data.slice() };
  let isFlawed = false;
  for (let i = 0, { data } = texels; i < data.length; i++) {
    if (data[i] >= 0 && data[i] < Infinity) continue;
    // An EXR file often has slightly negative texels.
    isFlawed ||= !Number.isFinite(data[i]);
    data[i] = 0;
  }
  const side = isPrefiltered(texture) ? texels.width : IRRADIANCE_FACE_TEXELS;
  const bins = isPrefiltered(texture) ? undefined : (isCube(texture) ? binCube : binEquirectangular)(texture, texels);
  const lux = (bins ? convolved(bins, 1) : Float64Array.from(texels.data)).map((nits) => Math.PI * nits);
  let radiance: CubeMap | undefined;
  const byDirection = (): CubeMap => {
    radiance ??= new CubeMap(side, bins ? convolved(bins, RADIANCE_EXPONENT) : lux.map((each) => each / Math.PI));
    return radiance;
  };
  const weights = texelCentres(side).map(solidAngleAt);
  const total = weights.reduce((sum, weight) => sum + weight);
  const [r, g, b] = [0, 1, 2].map((k) => weights.reduce((sum, weight, i) => sum + weight * lux[i * 4 + k], 0) / total);
  return { byNormal: new CubeMap(side, lux), byDirection, mean: new Color(r, g, b), isFlawed };
}

/** Of a texel, but for a constant factor. */
function solidAngleAt(centre: Vector3): number {
  return centre.length() ** -3;
}

/** Four numbers for each texel of a cube: the red, green and blue radiance times the solid angle, then the solid angle. */
type Bins = Float64Array;

function binCube(texture: Texture, { width, data }: Texels): Bins {
  const [cube, place, color] = [new CubeMap(width, data), new CubePlace(width), new Color()];
  const bins = texelCentres(MAX_FACE_TEXELS).flatMap((centre) => {
    const weight = solidAngleAt(centre);
    // A cube from an image is seen from inside, and one that was drawn is not.
    if (!texture.isRenderTargetTexture) centre.x *= -1;
    if (texture.magFilter === NearestFilter) color.fromArray(data, place.aim(centre).texel * 4);
    else cube.sample(centre, color);
    return [...color.multiplyScalar(weight), weight];
  });
  return Float64Array.from(bins);
}

function binEquirectangular(texture: Texture, texels: Texels): Bins {
  const bins = new Float64Array(6 * MAX_FACE_TEXELS ** 2 * 4);
  const [place, uv, toward, texel] = [new CubePlace(MAX_FACE_TEXELS), new Vector2(), new Vector3(), new Vector4()];
  // Whole samples for each texel, so that all count alike.
  const columns = texels.width * Math.ceil(MIN_COLUMNS / texels.width);
  const rows = texels.height * Math.ceil(MIN_COLUMNS / 2 / texels.height);
  const brightNits = BRIGHT_TIMES * meanOf(texels);
  const sunSplits = Math.ceil(SUN_COLUMNS / columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      sampleTexels(texture, texels, uv.set((column + 0.5) / columns, (row + 0.5) / rows), texel);
      const splits = texel.x + texel.y + texel.z > brightNits ? sunSplits : 1;
      for (let part = 0; part < splits * splits; part++) {
        const heading = 2 * Math.PI * ((column + ((part % splits) + 0.5) / splits) / columns - 0.5);
        const elevation = Math.PI * ((row + (Math.floor(part / splits) + 0.5) / splits) / rows - 0.5);
        const radius = Math.cos(elevation);
        const { x, y, z } = toward.set(radius * Math.cos(heading), Math.sin(elevation), radius * Math.sin(heading));
        const depth = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
        // Its area on the cube, by which a mipmap averages.
        const weight = radius / (splits * splits * depth * depth * depth);
        const at = 4 * place.aim(toward).texel;
        bins[at] += weight * texel.x;
        bins[at + 1] += weight * texel.y;
        bins[at + 2] += weight * texel.z;
        bins[at + 3] += weight;
      }
    }
  }
  const solidAngles = texelCentres(MAX_FACE_TEXELS).map(solidAngleAt);
  return bins.map((sum, i) => sum * solidAngles[i >> 2]);
}

/** Of red, green and blue added together. */
function meanOf({ data }: Texels): number {
  let sum = 0;
  for (let at = 0; at < data.length; at += 4) sum += data[at] + data[at + 1] + data[at + 2];
  return (4 * sum) / data.length;
}

/** Nits, blurred by a power of the cosine, four numbers a texel. Dividing by the sum of the weights makes an even environment exact. */
function convolved(bins: Bins, exponent: number): Float64Array {
  const directions = Float64Array.from(texelCentres(MAX_FACE_TEXELS).flatMap((centre) => [...centre.normalize(), 0]));
  const nits = texelCentres(IRRADIANCE_FACE_TEXELS).flatMap(({ x, y, z }) => {
    let [r, g, b, total] = [0, 0, 0, 0];
    for (let at = 0; at < bins.length; at += 4) {
      const cosine = x * directions[at] + y * directions[at + 1] + z * directions[at + 2];
      if (cosine <= 0) continue;
      const weight = exponent === 1 ? cosine : cosine ** exponent;
      r += weight * bins[at];
      g += weight * bins[at + 1];
      b += weight * bins[at + 2];
      total += weight * bins[at + 3];
    }
    return [r, g, b, 0].map((sum) => sum / total);
  });
  return Float64Array.from(nits);
}
