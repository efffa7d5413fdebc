// The surfaces of rocks and buildings. On a wall, v runs up.
import { MathUtils } from 'three';
import { seams } from '../../../../shared/art/textures.js';
import { NOISES, type Pattern } from './pattern.js';
import { mosaic, once, sheetOf, TEXELS } from './sheet.js';

const { smoothstep, lerp } = MathUtils;

/** The texel that is across the diagonal from this one. */
const transposed = (texel: number): number => (texel % TEXELS) * TEXELS + Math.floor(texel / TEXELS);

/** Dabs of a brush, in a few flat tones. */
function mottled(tileMetres: number, depthMetres: number, contrast: number): Pattern {
  const { broad, middling, fine } = NOISES();
  const dabs = sheetOf((_u, _v, i) => {
    const value = 0.5 * broad[i] + 0.4 * middling[i] + 0.1 * fine[i];
    return (smoothstep(value, 0.36, 0.4) + smoothstep(value, 0.48, 0.52) + smoothstep(value, 0.6, 0.64)) / 3;
  });
  const height = sheetOf((_u, _v, i) => 0.6 * dabs[i] + 0.3 * middling[i] + 0.1 * fine[i]);
  return { tileMetres, depthMetres, height, shade: dabs.map((dab) => 0.97 - contrast * (1 - dab)), warmth: broad };
}

function blocks(tileMetres: number, columns: number, rows: number, gap: number, joints: number): Pattern {
  const { middling, broad, fibres } = NOISES();
  const { joint, piece } = mosaic(columns, rows, 0.12, broad);
  const top = sheetOf((_u, _v, i) => smoothstep(joint[i], 0, gap * (0.3 + 1.4 * middling[i])));
  return {
    tileMetres,
    depthMetres: 0.06,
    height: sheetOf((_u, _v, i) => top[i] * (0.5 + 0.3 * piece[i]) + 0.2 * middling[i]),
    shade: sheetOf(
      (_u, _v, i) => lerp(joints, 1, top[i]) * (0.79 + 0.12 * piece[i] + 0.05 * middling[i] + 0.04 * fibres[i]),
    ),
    warmth: piece.map((value) => (value * 11) % 1),
  };
}

function grained(tileMetres: number, depthMetres: number, contrast: number, courses = 0): Pattern {
  const { fibres, broad } = NOISES();
  const height = sheetOf(
    (_u, v, i) => 0.6 * fibres[transposed(i)] + 0.4 * (1 - ((courses * v + 0.2 * fibres[transposed(i)]) % 1)),
  );
  return { tileMetres, depthMetres, height, shade: height.map((value) => 1 - contrast * (1 - value)), warmth: broad };
}

function planks(): Pattern {
  const { fibres } = NOISES();
  const boards = 8;
  const tone = sheetOf((_u, v) => (Math.floor(v * boards) * 0.618) % 1);
  const top = sheetOf((u, v, i) => seams(v, boards, 0.009) * seams(u + tone[i], 1, 0.006));
  const grain = (i: number): number => fibres[i - (i % TEXELS) + ((i + Math.floor(tone[i] * TEXELS)) % TEXELS)];
  return {
    tileMetres: 3,
    depthMetres: 0.03,
    height: sheetOf((_u, _v, i) => top[i] * (0.75 + 0.15 * tone[i] + 0.08 * grain(i))),
    shade: sheetOf((_u, _v, i) => lerp(0.4, 0.72 + 0.13 * tone[i] + 0.15 * grain(i), top[i])),
    warmth: tone,
  };
}

function tiles(): Pattern {
  const { broad, middling } = NOISES();
  const [ribs, courses] = [8, 6];
  const rib = sheetOf((u) => Math.abs(Math.sin(Math.PI * ribs * u)) ** 1.5);
  const tone = sheetOf((u, v) => (Math.floor(ribs * u) * 0.618 + Math.floor(courses * v) ** 2 * 0.377) % 1);
  return {
    tileMetres: 2.6,
    depthMetres: 0.07,
    height: sheetOf((_u, v, i) => 0.8 * rib[i] + 0.2 * (1 - ((courses * v) % 1))),
    shade: sheetOf(
      (_u, v, i) =>
        (0.58 + 0.26 * rib[i] + 0.1 * tone[i] + 0.06 * middling[i]) * lerp(0.8, 1, seams(v, courses, 0.014)),
    ),
    warmth: broad,
  };
}

export interface SolidLook {
  readonly pattern: () => Pattern;
  /** How much moss may grow on its tops, from 0 to 1. */
  readonly moss?: number;
  /** Its pattern runs down its slope. */
  readonly isRoof?: boolean;
  readonly flutterMetres?: number;
}

export const PLAIN_LOOK: SolidLook = { pattern: once(() => mottled(4, 0.006, 0.08)) };

/** By the last word of a material's name. */
export const SOLID_LOOKS: Readonly<Record<string, SolidLook>> = {
  crag: { pattern: once(() => blocks(7, 3, 10, 0.07, 0.74)), moss: 1 },
  stone: { pattern: once(() => mottled(3, 0.02, 0.14)), moss: 0.55 },
  masonry: { pattern: once(() => blocks(3.6, 4, 7, 0.08, 0.55)), moss: 0.5 },
  wood: { pattern: once(() => grained(2, 0.008, 0.26)) },
  bark: { pattern: once(() => grained(1.6, 0.04, 0.42)) },
  planks: { pattern: once(planks) },
  plaster: { pattern: once(() => mottled(5, 0.012, 0.11)) },
  tile: { pattern: once(tiles), isRoof: true, moss: 0.2 },
  thatch: { pattern: once(() => grained(2.2, 0.07, 0.4, 4)), isRoof: true, moss: 0.4 },
  cloth: { ...PLAIN_LOOK, flutterMetres: 0.05 },
};
