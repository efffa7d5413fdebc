// Pictures and figures of the light's colour and contrast, for a person to judge.

import { Color, Vector3 } from 'three';
import { addTo } from '../level/collections.js';
import { nearestGlow } from '../light/kelvin.js';
import { type Place, placeOf, rounded, type Study } from './findings.js';
import { floorPointOf } from './patches.js';
import type { Storeys } from './storeys.js';

/** Under this share of the safe level, light has no colour to speak of, and all darks are alike. */
const VISIBLE_SHARE = 1 / 16;
export const WARM_BELOW_KELVIN = 4500;
export const COLD_ABOVE_KELVIN = 7500;
/** The CIE gives no temperature to a colour this far from a black body's, in its 1960 chromaticity. */
const MAX_OFF_GLOW = 0.05;
const PALETTE_COLORS = 8;
/** In sRGB, from 0 to 1. */
const SAME_COLOR_GAP = 0.16;

interface Area {
  readonly storey: number;
  /** The middle of its floor. */
  readonly place: Place;
  readonly medianLux: number;
  /** From its darkest tenth to its brightest. */
  readonly contrastStops: number;
}

export interface Appeal {
  /** Of the whole floor. The rest is too dark to tell. */
  readonly warmShare: number;
  readonly neutralShare: number;
  readonly coldShare: number;
  readonly tintedShare: number;
  readonly palette: { readonly color: string; readonly kelvin: number | null; readonly share: number }[];
  readonly areaMetres: number;
  readonly areas: Area[];
}

export interface AppealMaps {
  /** By cell: 0 where it is too dark, and -1 for a colour that has no temperature. */
  readonly kelvins: Int16Array;
  readonly contrastStops: Float32Array;
}

function kelvinIfAny(color: Color): number | null {
  const { kelvin, offGlow } = nearestGlow(color);
  return offGlow > MAX_OFF_GLOW ? null : Math.round(kelvin / 10) * 10;
}

export function reviewAppeal(study: Study, storeys: Storeys): { appeal: Appeal; maps: AppealMaps } {
  const { survey, safeLux } = study;
  const { count } = study.floor.cells;
  const shades = new Map<number, { color: Color; kelvin: number; cells: number }>();
  const kelvins = new Int16Array(count);
  for (let cell = 0; cell < count; cell++) {
    if (survey.lux[cell] < VISIBLE_SHARE * safeLux) continue;
    const key = (survey.tints[cell * 3] << 16) | (survey.tints[cell * 3 + 1] << 8) | survey.tints[cell * 3 + 2];
    let shade = shades.get(key);
    if (!shade) {
      const color = new Color().fromArray(survey.tints, cell * 3).multiplyScalar(1 / 255);
      shade = { color, kelvin: kelvinIfAny(color) ?? -1, cells: 0 };
      shades.set(key, shade);
    }
    shade.cells++;
    kelvins[cell] = shade.kelvin;
  }
  const shareOf = (least: number, most: number): number =>
    rounded(
      [...shades.values()].reduce(
        (sum, { kelvin, cells }) => sum + (kelvin >= least && kelvin <= most ? cells : 0),
        0,
      ) / (count || 1),
    );
  const { contrastStops, ...areas } = contrastByArea(study, storeys);
  const appeal = {
    warmShare: shareOf(1, WARM_BELOW_KELVIN - 1),
    neutralShare: shareOf(WARM_BELOW_KELVIN, COLD_ABOVE_KELVIN),
    coldShare: shareOf(COLD_ABOVE_KELVIN + 1, Infinity),
    tintedShare: shareOf(-1, -1),
    palette: paletteOf([...shades.values()], count),
    ...areas,
  };
  return { appeal, maps: { kelvins, contrastStops } };
}

/** The commonest colours gather those that look like them. */
function paletteOf(shades: { color: Color; cells: number }[], floorCells: number): Appeal['palette'] {
  const groups: { seen: Color; sum: Color; cells: number }[] = [];
  for (const { color, cells } of shades.sort((a, b) => b.cells - a.cells)) {
    const seen = color.clone().convertLinearToSRGB();
    const isLike = ({ seen: { r, g, b } }: (typeof groups)[0]): boolean =>
      Math.hypot(r - seen.r, g - seen.g, b - seen.b) < SAME_COLOR_GAP;
    const group = groups.find(isLike) ?? groups[groups.push({ seen, sum: new Color(0, 0, 0), cells: 0 }) - 1];
    group.sum.add(color.clone().multiplyScalar(cells));
    group.cells += cells;
  }
  return groups
    .sort((a, b) => b.cells - a.cells)
    .slice(0, PALETTE_COLORS)
    .map(({ sum, cells }) => ({
      color: `#${sum.multiplyScalar(1 / cells).getHexString()}`,
      kelvin: kelvinIfAny(sum),
      share: rounded(cells / floorCells),
    }));
}

function contrastByArea(
  { floor: { cells }, survey, safeLux }: Study,
  { ofCell }: Storeys,
): Pick<Appeal, 'areaMetres' | 'areas'> & Pick<AppealMaps, 'contrastStops'> {
  const areaMetres = Math.max(4, 16 * cells.cellMetres);
  const side = Math.round(areaMetres / cells.cellMetres);
  const { width, depth, origin, cellMetres } = cells;
  const [firstLeft, firstTop] = [origin.x, origin.z].map((metres) =>
    Math.round((Math.floor(metres / areaMetres) * areaMetres - metres) / cellMetres),
  );
  const [areas, contrastStops] = [[] as Area[], new Float32Array(cells.count)];
  for (let top = firstTop; top < depth; top += side) {
    for (let left = firstLeft; left < width; left += side) {
      const byStorey = new Map<number, number[]>();
      for (const cell of cells.inSquare(left, top, side)) addTo(byStorey, ofCell[cell], cell);
      for (const [storey, members] of byStorey) {
        const readings = Float32Array.from(members, (cell) => survey.lux[cell]).sort();
        const [low, median, high] = [0.1, 0.5, 0.9].map((share) => readings[Math.floor(share * readings.length)]);
        const stops = Math.log2(Math.max(high, VISIBLE_SHARE * safeLux) / Math.max(low, VISIBLE_SHARE * safeLux));
        for (const cell of members) contrastStops[cell] = stops;
        const middle = members
          .reduce((sum, cell) => sum.add(floorPointOf(cells, cell)), new Vector3())
          .divideScalar(members.length);
        // A sliver along a wall is not an area.
        if (members.length >= (side * side) / 8)
          areas.push({
            storey,
            place: placeOf(middle),
            medianLux: rounded(median, 3),
            contrastStops: rounded(stops, 3),
          });
      }
    }
  }
  return { areaMetres, areas, contrastStops };
}
