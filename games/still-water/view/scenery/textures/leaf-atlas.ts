// One image for every plant. Red is a leaf's shade, green marks a flower's heart or a reed's plume, and alpha cuts it out.
import { type DataTexture, MathUtils } from 'three';
import { type Random, seededRandom } from '../../../../shared/random.js';
import { NOISES } from './pattern.js';
import { stampBlade, TEXELS, textureOf } from './sheet.js';

export const TILES_ACROSS = 4;
const TILE_TEXELS = 128;
const SIDE = TILES_ACROSS * TILE_TEXELS;

/** Draws one leaf. A tile runs from −1 to 1 each way, with y up. */
type Pen = (
  x: number,
  y: number,
  radians: number,
  length: number,
  halfWidth: number,
  shade: number,
  heart?: number,
) => void;

const UP = Math.PI / 2;

/** Places that fill a disc evenly, from its rim inward, so that the inner lie on top. */
function spiral(count: number, radius: number, visit: (x: number, y: number, radians: number) => void): void {
  for (let i = count - 1; i >= 0; i--) {
    const [out, radians] = [radius * Math.sqrt(i / (count - 1)), 2.4 * i];
    visit(out * Math.cos(radians), out * Math.sin(radians), radians);
  }
}

const DRAWINGS = {
  leaves: (pen: Pen, random: Random): void =>
    spiral(30, 0.56, (x, y, radians) => pen(x, y, radians + random(-0.6, 0.6), 0.4, 0.115, random(0.72, 1))),
  maple: (pen: Pen, random: Random): void =>
    spiral(13, 0.62, (x, y, radians) => {
      const shade = random(0.7, 1);
      for (let lobe = -2; lobe <= 2; lobe++)
        pen(x, y, radians + 0.85 * lobe, 0.34 - 0.04 * Math.abs(lobe), 0.075, shade);
    }),
  blossom: (pen: Pen, random: Random): void =>
    spiral(17, 0.7, (x, y, radians) => {
      const shade = random(0.8, 1);
      for (let petal = 0; petal < 5; petal++) {
        const turn = radians + 1.257 * petal;
        pen(x + 0.22 * Math.cos(turn), y + 0.22 * Math.sin(turn), turn + Math.PI, 0.26, 0.09, shade);
      }
      pen(x - 0.04, y, 0, 0.1, 0.04, shade, 0.7);
    }),
  needles: (pen: Pen, random: Random): void =>
    spiral(9, 0.46, (x, y) => {
      const shade = random(0.72, 1);
      for (let i = -6; i <= 6; i++) pen(x, y - 0.12, UP + 0.26 * i, random(0.4, 0.5), 0.04, shade * random(0.9, 1));
    }),
  bamboo: (pen: Pen, random: Random): void =>
    spiral(6, 0.34, (x, y, radians) => {
      for (let i = -1; i <= 1; i++) pen(x, y, radians + 0.5 * i, random(0.5, 0.62), 0.07, random(0.72, 1));
    }),
  strand: (pen: Pen, random: Random): void => {
    for (const x of [-0.55, 0, 0.55])
      for (let y = random(0.45, 0.72), side = 1; y > -0.96; y -= 0.055, side = -side)
        pen(x + 0.08 * Math.sin(4 * y + 9 * x), y, UP - side * random(0.6, 1), 0.34, 0.06, random(0.72, 1));
  },
  frond: (pen: Pen, random: Random): void => {
    pen(0, -0.98, UP, 1.9, 0.09, 0.75);
    for (let y = -0.85; y < 0.8; y += 0.14)
      for (const side of [-1, 1])
        pen(0, y, UP - side * 1.05, Math.min(1.02, 1.6 + y, 0.72 * (1.1 - y)), 0.085, random(0.78, 1));
  },
  reeds: (pen: Pen, random: Random): void => {
    for (let i = -3; i <= 3; i++) pen(0.11 * i, -1, UP - 0.1 * i, random(1.1, 1.7), 0.06, random(0.7, 1));
    for (const x of [-0.3, 0.25]) {
      pen(0.5 * x, -1, UP - 0.4 * x, 1.8, 0.04, 0.9);
      pen(1.1 * x, 0.48, UP - 1.2 * x, 0.5, 0.09, 1, 1);
    }
  },
  pad: (pen: Pen, random: Random): void => {
    for (let turn = 0.35; turn < 6; turn += 0.2)
      pen(0.92 * Math.cos(turn), 0.92 * Math.sin(turn), turn + Math.PI, 0.98, 0.2, random(0.86, 1));
  },
  flower: (pen: Pen): void => {
    for (const [length, shade] of [
      [0.92, 0.78],
      [0.62, 1],
    ])
      for (let petal = 0; petal < 8; petal++) pen(0, 0, 0.785 * petal + length, length, 0.22 * length, shade);
    pen(-0.15, 0, 0, 0.36, 0.15, 1, 1);
  },
  bark: (): void => {},
};

export type Tile = keyof typeof DRAWINGS;
export const TILES = Object.keys(DRAWINGS) as Tile[];

export function leafAtlas(): DataTexture {
  const [shades, hearts, covers] = [0.85, 0, 0].map((value) => new Float32Array(SIDE * SIDE).fill(value));
  const random = seededRandom(5);
  const half = TILE_TEXELS / 2;
  for (const [n, tile] of TILES.entries()) {
    const first = TILE_TEXELS * (Math.floor(n / TILES_ACROSS) * SIDE + (n % TILES_ACROSS));
    const pen: Pen = (x, y, radians, length, halfWidth, shade, heart = 0) => {
      const blade = {
        x: half * (x + 1),
        y: half * (y + 1),
        radians,
        length: half * length,
        halfWidth: half * halfWidth,
      };
      stampBlade(blade, (column, row, cover, along, across) => {
        if (Math.min(column, row) < 1 || Math.max(column, row) >= TILE_TEXELS - 1) return;
        const i = first + row * SIDE + column;
        shades[i] = MathUtils.lerp(shades[i], shade * (0.86 + 0.14 * along) * (across > 0 ? 1 : 0.94), cover);
        hearts[i] = MathUtils.lerp(hearts[i], heart, cover);
        covers[i] = Math.max(covers[i], cover);
      });
    };
    DRAWINGS[tile](pen, random);
    for (let texel = 0; tile === 'bark' && texel < TILE_TEXELS ** 2; texel++) {
      const [column, row] = [texel % TILE_TEXELS, Math.floor(texel / TILE_TEXELS)];
      shades[first + row * SIDE + column] = 0.55 + 0.45 * NOISES().fibres[column * TEXELS + 2 * row];
      covers[first + row * SIDE + column] = 1;
    }
  }
  return textureOf([shades, hearts, hearts, covers], SIDE);
}
