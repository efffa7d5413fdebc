import { readableJson } from '../level/json-text.js';
import { type BudgetResult, type Budgets, checkBudgets } from './budgets.js';
import { type Comparison, compare, type EarlierReview } from './comparison.js';
import { FIGURE_NAMES, FIGURES, type Figures, figuresOf, figureText } from './figures.js';
import { amountText, FINDING_KINDS, type FindingKind, shareText } from './findings.js';
import type { Reviewed } from './review.js';

/** A review, held against its budgets and an earlier one. */
export interface Report extends Reviewed {
  readonly figures: Figures;
  readonly budgets: BudgetResult[];
  readonly comparison?: Comparison;
  readonly wasByCell?: Uint8Array;
}

export function reportOf(reviewed: Reviewed, budgets: Budgets = {}, earlier?: EarlierReview): Report {
  const figures = figuresOf(reviewed.review);
  return { ...reviewed, figures, budgets: checkBudgets(figures, budgets), ...(earlier && compare(reviewed, earlier)) };
}

/** The text of review.json, with what is short first. */
export function jsonOfReport({ review, figures, budgets, comparison }: Report): string {
  const { findings, lights, appeal, storeys, ...brief } = review;
  const json = { ...brief, figures, budgets, comparison: comparison ?? null, findings, lights, appeal, storeys };
  return readableJson(json);
}

export function scopeOf({ review }: Report): string {
  const counted = (count: number, what: string): string =>
    `${count.toLocaleString('en-GB')} ${what}${count === 1 ? '' : 's'}`;
  return `${amountText(review.floorSquareMetres, 'm²')} of floor on ${counted(review.storeys.length, 'storey')}, ${counted(review.lights.length, 'light')}, safe from ${review.safeLux} lx${review.bounce ? ', with bounced light' : ''}`;
}

export function summaryOf(report: Report): string[] {
  const { review, figures, budgets, comparison } = report;
  const { warmShare, neutralShare, coldShare } = review.appeal;
  const row = (title: string, text: string): string => `  ${title.padEnd(26)}${text}`;
  const firsts = (Object.keys(FINDING_KINDS) as FindingKind[]).flatMap((kind) => {
    const all = review.findings.filter((finding) => finding.kind === kind);
    return all.length > 0 ? `  ${all[0].text}${all.length > 1 ? ` (${all.length - 1} more like it)` : ''}` : [];
  });
  const measured = [
    ...FIGURE_NAMES.filter((name) => figures[name] !== null).map((name) =>
      row(FIGURES[name].title, figureText(name, figures[name])),
    ),
    row('Warm, neutral, cold', [warmShare, neutralShare, coldShare].map(shareText).join(', ')),
    ...(firsts.length > 0 ? ['Findings:', ...firsts] : ['No findings.']),
  ];
  const compared = comparison && [
    `Against the earlier review: ${amountText(comparison.gainedSquareMetres, 'm²')} became safe and ${amountText(comparison.lostSquareMetres, 'm²')} deadly; findings: ${comparison.goneFindings.length} gone, ${comparison.newFindings.length} new.`,
    ...comparison.better.map(({ text }) => `  better  ${text}`),
    ...comparison.worse.map(({ text }) => `  worse   ${text}`),
    ...comparison.cautions.map((text) => `  note    ${text}`),
  ];
  return [
    ...(review.statement
      ? [`${review.level}: ${review.statement}`]
      : [`${review.level}: ${scopeOf(report)}`, ...measured]),
    ...(compared ?? []),
    ...(budgets.length > 0
      ? ['Budgets:', ...budgets.map(({ isMet, text }) => `  ${isMet ? 'met   ' : 'MISSED'}  ${text}`)]
      : []),
  ];
}
