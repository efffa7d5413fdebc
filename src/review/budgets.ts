import { FIGURES, type Figures, figureText } from './figures.js';

/** Each is the bound of one figure. */
export const BUDGETS = {
  minSafeShare: 'safeShare',
  maxSafeShare: 'safeShare',
  maxLingeringShare: 'lingeringShare',
  maxSmallIslands: 'smallIslands',
  maxIdleLights: 'idleLights',
  maxRemovableLights: 'removableLights',
  maxLongRanges: 'longRanges',
  maxOverlap: 'overlap',
  minPointLux: 'pointLux',
  maxDarkStretch: 'darkStretch',
} as const satisfies Record<string, keyof Figures>;

export type Budgets = Partial<Record<keyof typeof BUDGETS, number>>;

export interface BudgetResult {
  readonly budget: keyof Budgets;
  readonly limit: number;
  readonly value: number | null;
  readonly isMet: boolean;
  readonly text: string;
}

/** A budget with nothing to measure is missed, and so is that of the dark on a route that does not exist. */
export function checkBudgets(figures: Figures, budgets: Budgets): BudgetResult[] {
  return (Object.keys(BUDGETS) as (keyof Budgets)[]).flatMap((budget) => {
    const [name, limit, isLeast] = [BUDGETS[budget], budgets[budget], budget.startsWith('min')];
    if (limit === undefined) return [];
    const isCutOff = name === 'darkStretch' && Boolean(figures.cutOffPoints);
    const value = isCutOff ? null : figures[name];
    const isMet = value !== null && (isLeast ? value >= limit : value <= limit);
    const isHairline = !isMet && figureText(name, value) === figureText(name, limit);
    const measured = isCutOff
      ? 'a point has no route'
      : `${isHairline ? `just ${isLeast ? 'under' : 'over'} ` : ''}${figureText(name, value)}`;
    return {
      budget,
      limit,
      value,
      isMet,
      text: `${FIGURES[name].title}: ${measured}, against at ${isLeast ? 'least' : 'most'} ${figureText(name, limit)}`,
    };
  });
}
