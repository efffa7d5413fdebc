import { MathUtils } from 'three';
import { seededRandom } from '../../../../shared/random.js';
import { noiseSheet, once, type Sheet, sheetOf, stampBlade, TEXELS } from './sheet.js';

/** A surface that tiles. Its material gives its colour. */
export interface Pattern {
  readonly tileMetres: number;
  /** From its height of 0 to that of 1. */
  readonly depthMetres: number;
  readonly height: Sheet;
  /** sRGB, up to 1. */
  readonly shade: Sheet;
  /** From 0, cooler, to 1, warmer. */
  readonly warmth: Sheet;
}

export const NOISES = once(() => ({
  broad: noiseSheet(21, 4),
  middling: noiseSheet(22, 13),
  fine: noiseSheet(23, 56, 56, 2),
  fibres: noiseSheet(24, 3, 40, 2),
}));

export function colorChannels({ shade, warmth }: Pattern): Sheet[] {
  return [0.07, 0.01, -0.1].map((gain) => shade.map((value, i) => value * (1 + gain * (warmth[i] - 0.5))));
}

interface Litter {
  readonly count: number;
  readonly lengthTexels: number;
  readonly halfWidthTexels: number;
  /** How far the pieces differ in shade, and the shade of what lies between them. */
  readonly variety: number;
  readonly under: number;
}

/** Leaves, needles or blades, that lie over each other. */
export function litter(tileMetres: number, depthMetres: number, look: Litter): Pattern {
  const { count, lengthTexels, halfWidthTexels, variety, under } = look;
  const { broad, middling } = NOISES();
  const random = seededRandom(count);
  const height = middling.map((value) => 0.1 + 0.25 * value);
  const shade = sheetOf((_u, _v, i) => under + 0.08 * broad[i]);
  const warmth = broad.slice();
  for (let n = 0; n < count; n++) {
    const [size, tone, hue] = [random(0.7, 1.3), 1 - variety * random(), random(-0.3, 1.3)];
    const blade = {
      x: random(0, TEXELS),
      y: random(0, TEXELS),
      radians: random(-Math.PI, Math.PI),
      length: size * lengthTexels,
      halfWidth: size * halfWidthTexels,
    };
    stampBlade(blade, (column, row, cover, along, across) => {
      const i = ((row + TEXELS) % TEXELS) * TEXELS + ((column + TEXELS) % TEXELS);
      height[i] = MathUtils.lerp(height[i], 0.45 + (0.45 * n) / count - 0.12 * across * across, cover);
      shade[i] = MathUtils.lerp(shade[i], tone * (0.92 + 0.08 * along), cover);
      warmth[i] = MathUtils.lerp(warmth[i], hue, cover);
    });
  }
  return { tileMetres, depthMetres, height, shade, warmth };
}
