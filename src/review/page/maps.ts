// What each map shows: a number for every cell, whose whole part picks a colour.
import { MathUtils } from 'three';
import { FALSE_COLORS, labelOfBand, shadeOf } from '../../light/false-color.js';
import { isLingering, LINGERING_SHARE } from '../clarity.js';
import type { Report } from '../report.js';
import { NO_FLOOR, SAFE } from '../safe-map.js';

export interface MapKind {
  readonly id: string;
  readonly title: string;
  readonly caption: string;
  readonly bands: readonly (readonly [color: string, label: string])[];
  /** Whether the labels are the bands' lower bounds, and not their names. */
  readonly isScale: boolean;
  /** Whether values between two cells mean anything. */
  readonly blends?: boolean;
  bandOf(cell: number): number;
}

/** Lighter throughout, so that they read with any colour vision. */
const RAMP = ['#1b1530', '#3a2a63', '#5d3f85', '#87529a', '#b269a0', '#d888a0', '#f0b0a8', '#fddcc8'];
const KELVIN_COLORS = ['#a8320a', '#d15f14', '#e08f3c', '#d9b683', '#bdb7ab', '#a3adba', '#6f9bd6', '#3868c9'];
const KELVINS = [1000, 2200, 2800, 3500, 4500, 5500, 7500, 10_000];

export function mapsOf({ review, survey, kelvins, contrastStops, wasByCell }: Report): MapKind[] {
  const { safeLux, efficiency, appeal } = review;
  const isSafe = (cell: number): boolean => survey.lux[cell] >= safeLux;
  const overlapStep = Math.max(1, Math.ceil((efficiency.mostOverlap + 1) / RAMP.length));
  const maps: MapKind[] = [
    {
      id: 'lux',
      title: 'Lux',
      caption: 'Lux 0.25 m above the floor. Each band is twice the last, and the green line is the edge of safety.',
      bands: FALSE_COLORS.map((color, band) => [color, labelOfBand(band, safeLux)]),
      isScale: true,
      blends: true,
      bandOf: (cell) => shadeOf(survey.lux[cell], safeLux),
    },
    {
      id: 'clarity',
      title: 'Clarity',
      caption: `Lingering floor has ${LINGERING_SHARE * 100}% or more of the safe level: it looks lit, and is deadly.`,
      bands: [
        ['#1d1a55', 'dark'],
        ['#e8740c', 'lingering'],
        ['#fdf3d0', 'safe'],
      ],
      isScale: false,
      bandOf: (cell) => (isSafe(cell) ? 2 : Number(isLingering(survey.lux[cell], safeLux))),
    },
    {
      id: 'overlap',
      title: 'Overlap',
      caption: 'How many lights with shadows have each place in their range and cone. Walls do not lessen the cost.',
      bands: RAMP.map((color, band) => [color, String(band * overlapStep)]),
      isScale: true,
      bandOf: (cell) => Math.floor(survey.shadowedLights[cell] / overlapStep),
    },
    {
      id: 'temperature',
      title: 'Colour temperature',
      caption:
        'Kelvin, from each label up, from warm to cold, whatever the brightness. Greens and purples have no temperature.',
      bands: [
        ['#15171c', 'dark'],
        ['#4f8f6a', 'tinted'],
        ...KELVINS.map((kelvin, band) => [KELVIN_COLORS[band], String(kelvin)] as const),
      ],
      isScale: false,
      bandOf: (cell) =>
        kelvins[cell] <= 0 ? -kelvins[cell] : 2 + KELVINS.findLastIndex((kelvin) => kelvins[cell] >= kelvin),
    },
    {
      id: 'contrast',
      title: 'Contrast',
      caption: `Stops from the darkest tenth of each ${appeal.areaMetres} m square to its brightest. One stop is twice the light.`,
      bands: RAMP.map((color, band) => [color, String(band)]),
      isScale: true,
      bandOf: (cell) => MathUtils.clamp(Math.floor(contrastStops[cell]), 0, RAMP.length - 1),
    },
  ];
  if (!wasByCell) return maps;
  return maps.toSpliced(1, 0, {
    id: 'change',
    title: 'Change',
    caption: 'Against the earlier review.',
    bands: [
      ['#20232e', 'still dark'],
      ['#7d7a6e', 'still safe'],
      ['#ffd24a', 'now safe'],
      ['#3f8cff', 'now deadly'],
      ['#4d3a5e', 'new floor'],
    ],
    isScale: false,
    bandOf(cell) {
      if (wasByCell[cell] === NO_FLOOR) return 4;
      if (wasByCell[cell] === SAFE) return isSafe(cell) ? 1 : 3;
      return isSafe(cell) ? 2 : 0;
    },
  });
}
