// The figures that a pass is compared by, and that a budget can hold.
import { amountText, shareText } from './findings.js';
import type { Review } from './review.js';

export type Figures = Record<keyof typeof FIGURES, number | null>;

interface Figure {
  readonly title: string;
  readonly unit: 'share' | 'count' | 'm' | 'lx';
  /** 1 if more is better, and -1 if less is. */
  readonly sign: 1 | -1;
  /** Null where the level gives nothing to measure. */
  of(review: Review): number | null;
}

function longestDark({ visibility: { routes } }: Review): number | null {
  const lengths = routes.flatMap(({ longestDarkMetres }) => longestDarkMetres ?? []);
  return lengths.length > 0 ? Math.max(...lengths) : null;
}

function dimmestPoint({ visibility: { points } }: Review): number | null {
  return points.length > 0 ? Math.min(...points.map(({ floorLux }) => floorLux ?? 0)) : null;
}

export const FIGURES = {
  safeShare: { title: 'Safe floor', unit: 'share', sign: 1, of: ({ safeShare }) => safeShare },
  lingeringShare: {
    title: 'Floor just under safe',
    unit: 'share',
    sign: -1,
    of: ({ clarity }) => clarity.lingeringShare,
  },
  smallIslands: { title: 'Islands too small', unit: 'count', sign: -1, of: ({ clarity }) => clarity.smallIslands },
  idleLights: { title: 'Idle lights', unit: 'count', sign: -1, of: ({ idleLights }) => idleLights.length },
  removableLights: {
    title: 'Lights that could go',
    unit: 'count',
    sign: -1,
    of: ({ efficiency }) => efficiency.removableLights.length,
  },
  longRanges: {
    title: 'Ranges too long',
    unit: 'count',
    sign: -1,
    of: ({ efficiency }) => efficiency.longRangeLights.length,
  },
  overlap: {
    title: 'Most shadows at a place',
    unit: 'count',
    sign: -1,
    of: ({ efficiency }) => efficiency.mostOverlap,
  },
  pointLux: { title: 'Dimmest point', unit: 'lx', sign: 1, of: dimmestPoint },
  darkStretch: { title: 'Longest dark on a route', unit: 'm', sign: -1, of: longestDark },
  cutOffPoints: {
    title: 'Points with no route',
    unit: 'count',
    sign: -1,
    of: ({ visibility: { routes } }) =>
      routes.length > 0 ? routes.filter(({ metres }) => metres === null).length : null,
  },
} as const satisfies Record<string, Figure>;

export const FIGURE_NAMES = Object.keys(FIGURES) as (keyof Figures)[];

export function figuresOf(review: Review): Figures {
  return Object.fromEntries(
    FIGURE_NAMES.map((name) => [name, review.floorSquareMetres > 0 ? FIGURES[name].of(review) : null]),
  ) as Figures;
}

export function figureText(name: keyof Figures, value: number | null): string {
  const { unit } = FIGURES[name];
  if (value === null) return 'not measured';
  return unit === 'share' ? shareText(value) : unit === 'count' ? String(value) : amountText(value, unit);
}
