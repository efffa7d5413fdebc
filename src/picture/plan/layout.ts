// How lights are laid out for the shaders. light-table.ts and clusters.ts write it, and the .glsl.ts files read it.

import type { ShadowLayout } from '../../light/light-kind.js';

export const CLUSTERS = { columns: 16, rows: 8, slices: 20 } as const;
/** One more list follows the clusters': every light, for points outside the view. */
export const CLUSTER_COUNT = CLUSTERS.columns * CLUSTERS.rows * CLUSTERS.slices;
/** The lights and then the clusters' lists lie in one texture of this width, four numbers to a texel. */
export const TABLE_WIDTH_TEXELS = 256;

/** The shaders tell kinds of light apart by the layout of their shadows. */
export const KIND_CODES: Readonly<Record<ShadowLayout, number>> = { cascades: 0, cube: 1, cone: 2, panel: 3 };

/** The texels of a light's row. A to D are the four numbers that its kind packs. */
export const Texel = {
  /** Position, and 1 / range. */
  PLACE: 0,
  /** Colour times intensity, and kind. */
  COLOR: 1,
  /** Forward, and A. */
  FORWARD: 2,
  /** Right, and B. */
  RIGHT: 3,
  /** C, D, a shadow view's side in texels (0 with no shadow), and its tangent (negative for a cube). */
  SHAPE: 4,
  /** Six texels of atlas tiles: six for each of up to four viewpoints. A sun has one for each cascade. */
  TILES: 5,
  /** Four texels: a cascade's centre across the light, its near plane along it, and its radius (0 if unused). */
  CASCADES: 11,
  /** The depth of each cascade. */
  CASCADE_DEPTHS: 15,
  /** The filter tiles of its cookie and its profile, and the first texel of its shadow layers. Each is -1 for none. Then its `shadowLeak`. */
  FILTERS: 16,
  /** Its cookie's two inverse tangents, and its near and far depths. */
  COOKIE: 17,
} as const;
export const ROW_TEXELS = 18;
/**
 * After the rows come the shadow layers of the lights that have any, with a texel for each of these slots: the filter
 * tiles of its cut-outs and of its glass, and the depth that each counts from.
 */
export const VIEW_SLOTS = 24;
/** A profile's tile has the square root of the polar angle across it, and the azimuth up it, each from edge to edge. */
export const PROFILE_TEXELS = 256;

/** Tiles lie on a grid of this many texels, and one is named by `x + y · TILE_GRID` in those steps. */
export const TILE_STEP_TEXELS = 16;
export const TILE_GRID = 256;
/** A filter tile's number also holds its side: this many times the side's base-two logarithm is added. */
export const TILE_SIDE_FACTOR = TILE_GRID ** 2;
/** A cascade's rim that is left to the filters, on both sides together. */
export const CASCADE_MARGIN_TEXELS = 9;
/** Nothing nearer to a light than this casts a shadow from it. */
export const SHADOW_NEAR_METRES = 0.02;

/** A rect's shadow is seen from four points on it, given in half widths and half heights. No two share a row or a column. */
export const PANEL_VIEWPOINTS = [
  [-0.75, -0.25],
  [-0.25, 0.75],
  [0.25, -0.75],
  [0.75, 0.25],
] as const;

/** Each cube face's right, up and forward, in a light's own right, up and forward. */
export const FACE_AXES = [
  [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  [
    [-1, 0, 0],
    [0, 1, 0],
    [0, 0, -1],
  ],
  [
    [0, 0, -1],
    [0, 1, 0],
    [1, 0, 0],
  ],
  [
    [0, 0, 1],
    [0, 1, 0],
    [-1, 0, 0],
  ],
  [
    [1, 0, 0],
    [0, 0, -1],
    [0, 1, 0],
  ],
  [
    [1, 0, 0],
    [0, 0, 1],
    [0, -1, 0],
  ],
] as const;
