// The ground's layers. Each has a real height, by which it stands out of its neighbours or lies in their cracks.
import { MathUtils } from 'three';
import { litter, NOISES, type Pattern } from './pattern.js';
import { mosaic, once, sheetOf } from './sheet.js';

const { smoothstep, lerp } = MathUtils;

interface Stones {
  readonly count: number;
  /** The joints' width and the corners' rounding, in cells. */
  readonly gap: number;
  readonly rounding: number;
  /** How far the stones differ in height and in shade, and the joints' shade. */
  readonly unevenness: number;
  readonly variety: number;
  readonly joints: number;
}

function stones(tileMetres: number, depthMetres: number, look: Stones): Pattern {
  const { count, gap, rounding, unevenness, variety, joints } = look;
  const { broad, middling, fine } = NOISES();
  const { joint, piece } = mosaic(count, count, rounding, broad);
  const top = sheetOf((_u, _v, i) => smoothstep(joint[i] + gap * (middling[i] - 0.5), 0.2 * gap, 1.3 * gap));
  return {
    tileMetres,
    depthMetres,
    height: sheetOf(
      (_u, _v, i) =>
        top[i] * (0.8 - unevenness * ((piece[i] * 7) % 1) + 0.3 * joint[i] + 0.07 * middling[i]) + 0.02 * fine[i],
    ),
    shade: sheetOf((_u, _v, i) =>
      lerp(joints, (1 - variety * piece[i]) * (0.89 + 0.07 * middling[i] + 0.04 * fine[i]), top[i]),
    ),
    warmth: piece.map((value) => (value * 13) % 1),
  };
}

/** Ground that swells gently about a height. */
function soft(level: number, swell: number, depthMetres: number, speckle: number): Pattern {
  const { broad, middling, fine } = NOISES();
  const height = sheetOf((_u, _v, i) => level + swell * (0.5 * broad[i] + 0.45 * middling[i] + 0.05 * fine[i] - 0.5));
  const shade = sheetOf(
    (_u, _v, i) => 0.8 + 0.06 * broad[i] + 0.07 * middling[i] + speckle * (smoothstep(fine[i], 0.6, 0.85) - 0.2),
  );
  return { tileMetres: 5, depthMetres, height, shade, warmth: broad };
}

/** Baked mud, whose cracks open and close along their way. */
function cracked(): Pattern {
  const { broad, middling, fine } = NOISES();
  const { joint, piece } = mosaic(9, 9, 0.06, middling);
  const crack = sheetOf((_u, _v, i) => {
    const opening = smoothstep(broad[i] + 0.5 * middling[i], 0.5, 1.05);
    return Math.min(1, 2.5 * opening) * (1 - smoothstep(joint[i], 0, 0.03 + 0.06 * opening));
  });
  return {
    tileMetres: 7,
    depthMetres: 0.03,
    height: sheetOf((_u, _v, i) => (1 - crack[i]) * (0.45 + 0.15 * piece[i] + 0.2 * middling[i] + 0.04 * fine[i])),
    shade: sheetOf(
      (_u, _v, i) => (0.87 + 0.03 * piece[i] + 0.06 * middling[i] + 0.03 * fine[i]) * (1 - 0.26 * crack[i]),
    ),
    warmth: broad,
  };
}

function moss(): Pattern {
  const { broad, middling, fine } = NOISES();
  const { joint, piece } = mosaic(15, 15, 0.5, middling);
  const height = sheetOf((_u, _v, i) => 0.2 + 0.5 * joint[i] + 0.3 * broad[i] + 0.12 * fine[i]);
  const shade = sheetOf((_u, _v, i) => 0.68 + 0.3 * height[i] + 0.04 * piece[i]);
  return { tileMetres: 5, depthMetres: 0.03, height, shade, warmth: height };
}

function raked(): Pattern {
  const { broad, fine } = NOISES();
  const ridge = sheetOf((u, v, i) =>
    Math.sin(2 * Math.PI * (15 * v + 0.5 * Math.sin(2 * Math.PI * u) + 0.1 * broad[i])),
  );
  return {
    tileMetres: 5,
    // The ridges take little of its range of heights, or they would cut teeth in the edge of the next layer.
    depthMetres: 1,
    height: sheetOf((_u, _v, i) => 0.42 + 0.012 * ridge[i] + 0.004 * fine[i] + 0.04 * broad[i]),
    shade: sheetOf((_u, _v, i) => 0.83 + 0.04 * ridge[i] + 0.1 * fine[i]),
    warmth: broad,
  };
}

/** Nearly level, so that it fills the hollows of what it meets. */
const PUDDLE = once(() => soft(0.42, 0.25, 0.05, 0.04));
const stonesOf = (tileMetres: number, depthMetres: number, look: Stones): (() => Pattern) =>
  once(() => stones(tileMetres, depthMetres, look));

/** By the name of a paint layer. One that is not here is drawn as earth. */
export const GROUND_PATTERNS: Readonly<Record<string, () => Pattern>> = {
  'Scorched earth': once(cracked),
  Basalt: stonesOf(4.5, 0.06, { count: 6, gap: 0.05, rounding: 0.05, unevenness: 0.4, variety: 0.2, joints: 0.5 }),
  Paving: stonesOf(4.5, 0.05, { count: 5, gap: 0.06, rounding: 0.22, unevenness: 0.35, variety: 0.18, joints: 0.55 }),
  Marble: stonesOf(5.5, 0.025, { count: 4, gap: 0.022, rounding: 0.06, unevenness: 0.2, variety: 0.1, joints: 0.62 }),
  Cinders: once(() =>
    litter(4, 0.03, { count: 1000, lengthTexels: 8, halfWidthTexels: 3.4, variety: 0.3, under: 0.76 }),
  ),
  Ash: once(() => soft(0.45, 0.4, 0.16, 0.02)),
  Earth: once(() => soft(0.42, 0.5, 0.16, 0.08)),
  Moss: once(moss),
  Needles: once(() =>
    litter(4.5, 0.003, { count: 420, lengthTexels: 19, halfWidthTexels: 1.1, variety: 0.12, under: 0.77 }),
  ),
  Petals: once(() =>
    litter(4, 0.012, { count: 1500, lengthTexels: 9, halfWidthTexels: 3.2, variety: 0.14, under: 0.74 }),
  ),
  Gravel: once(raked),
  Bog: PUDDLE,
  Mire: PUDDLE,
};
