// Paints the letters, spaces them by their ink, and packs them as WOFF2.
import { createFont, woff2 } from 'fonteditor-core';
import { Vector3 } from 'three';
import { type Brush, type Ink, paint, parseStrokes, type Stroke } from './brush.js';
import { LETTERS } from './letters.js';
import { trace } from './trace.js';

const BRUSH: Brush = { roundness: 0.62, dryness: 0.62, dryLength: 95, bristle: 1.7, roughness: 0.55, cell: 0.3 };
const [SLANT, WIDTH_PER_PRESSURE] = [0.14, 1.62];
/** The font's units in one of the letters' hundredths of an em. */
const UNITS = 8;
/** In hundredths of an em. Two letters are set so that the white between them looks `GAP` wide, and is nowhere under `MIN_GAP`. */
const [GAP, MIN_GAP, SPACE, MIN_KERN] = [12.5, 4, 26, 2];
const HEIGHTS = Array.from({ length: 54 }, (_, i) => 2 * i - 26);
/** Fixed, so that the same strokes give the same file. */
const CREATED = Date.UTC(2026, 0, 1);

/** Where the ink starts and ends at each of `HEIGHTS`. */
type Profile = readonly (readonly [left: number, right: number] | undefined)[];

export function strokesOf(letter: string): Stroke[] {
  return parseStrokes(LETTERS[letter]).map((stroke) =>
    stroke.map(({ x, y, z }) => new Vector3(x + SLANT * (y - 24), -y, WIDTH_PER_PRESSURE * z)),
  );
}

function profileOf({ left, top, columns, rows, cell, depths }: Ink): Profile {
  return HEIGHTS.map((height) => {
    const row = Math.round((-height - top) / cell);
    const line = depths.subarray(row * columns, row >= 0 && row < rows ? (row + 1) * columns : row * columns);
    const ends = [line.findIndex((depth) => depth > 0), line.findLastIndex((depth) => depth > 0)];
    return ends[0] < 0 ? undefined : [left + ends[0] * cell, left + ends[1] * cell];
  });
}

/** How far the second letter's origin goes after the first's. The eye weighs the narrow places most, hence a soft maximum. */
function pitch(first: Profile, second: Profile): number | undefined {
  const overlaps = first.flatMap((span, i) => (span && second[i] ? [span[1] - second[i][0]] : []));
  if (overlaps.length === 0) return undefined;
  const soft = 6 * Math.log(overlaps.reduce((sum, each) => sum + Math.exp(each / 6), 0) / overlaps.length);
  return Math.max(soft + GAP, Math.max(...overlaps) + MIN_GAP);
}

/** OpenType's `kern` table, format 0. The pairs are in order. */
function kernTable(pairs: readonly (readonly [first: number, second: number, units: number])[]): number[] {
  const power = Math.floor(Math.log2(pairs.length));
  const header = [
    0,
    1,
    0,
    14 + 6 * pairs.length,
    1,
    pairs.length,
    6 * 2 ** power,
    power,
    6 * (pairs.length - 2 ** power),
  ];
  return [...header, ...pairs.flat()].flatMap((word) => [(word >> 8) & 255, word & 255]);
}

export async function buildFont(): Promise<Uint8Array> {
  const post: Profile = HEIGHTS.map((height) =>
    height >= 0 && height <= 74 ? [SLANT * (height - 24), SLANT * (height - 24)] : undefined,
  );
  const glyphs = Object.keys(LETTERS)
    .sort()
    .map((letter) => {
      const ink = paint(strokesOf(letter), BRUSH);
      const profile = profileOf(ink);
      const shift = (pitch(post, profile) ?? 0) - GAP / 2;
      return { letter, ink, profile, shift, advance: shift + (pitch(profile, post) ?? 0) - GAP / 2 };
    });
  const font = createFont();
  const ttf = font.get();
  const blank = { xMin: 0, yMin: 0, xMax: 0, yMax: 0, leftSideBearing: 0, contours: [] };
  ttf.glyf.push({ ...blank, name: 'space', unicode: [32], advanceWidth: SPACE * UNITS });
  const firstIndex = ttf.glyf.length;
  for (const { letter, ink, shift, advance } of glyphs) {
    const contours = trace(ink, 0.11).map((outline) =>
      outline.map(({ x, y }) => ({ x: Math.round((x + shift) * UNITS), y: Math.round(-y * UNITS), onCurve: true })),
    );
    const [xs, ys] = [contours.flat().map(({ x }) => x), contours.flat().map(({ y }) => y)];
    const box = { xMin: Math.min(...xs), yMin: Math.min(...ys), xMax: Math.max(...xs), yMax: Math.max(...ys) };
    const unicode = [letter.charCodeAt(0)];
    ttf.glyf.push({
      ...box,
      contours,
      unicode,
      name: '',
      leftSideBearing: box.xMin,
      advanceWidth: Math.round(advance * UNITS),
    });
  }
  const pairs = glyphs.flatMap((first, i) =>
    glyphs.flatMap((second, j) => {
      const wanted = /^[A-Za-z’][a-z’.,]$/.test(first.letter + second.letter) && pitch(first.profile, second.profile);
      const kern = wanted ? Math.round(wanted - (first.advance - first.shift + second.shift)) : 0;
      return Math.abs(kern) < MIN_KERN ? [] : [[firstIndex + i, firstIndex + j, Math.max(kern, -12) * UNITS] as const];
    }),
  );
  const [ascent, descent] = [86 * UNITS, 30 * UNITS];
  Object.assign(ttf, { kern: kernTable(pairs) });
  Object.assign(ttf.head, { unitsPerEm: 100 * UNITS, created: CREATED, modified: CREATED });
  Object.assign(ttf.hhea, { ascent, descent: -descent, lineGap: 0 });
  Object.assign(ttf['OS/2'], {
    sTypoAscender: ascent,
    sTypoDescender: -descent,
    sTypoLineGap: 0,
    usWinAscent: ascent,
    usWinDescent: descent,
  });
  const name = 'Still Water Brush';
  ttf.name = {
    fontFamily: name,
    fontSubFamily: 'Regular',
    uniqueSubFamily: name,
    fullName: name,
    version: 'Version 1.0',
    postScriptName: 'StillWaterBrush',
  };
  await woff2.init();
  return font.write({ type: 'woff2', kerning: true, toBuffer: true });
}
