// What a pass has improved, and what it has made worse.

import * as v from 'valibot';
import { addTo } from '../level/collections.js';
import { readStored } from '../level/stored.js';
import { finite, listOf, numbers, positive, text, whole } from '../options/schema-parts.js';
import { MAX_COLUMNS } from './extent.js';
import { FIGURE_NAMES, FIGURES, type Figures, figuresOf, figureText } from './figures.js';
import { type Finding, rounded } from './findings.js';
import { floorPointOf } from './patches.js';
import { REVIEW_FORMAT, type Reviewed } from './review.js';
import { DEADLY, NO_FLOOR, readerOf, SAFE } from './safe-map.js';

/** A finding about a place is the same one if it has moved no farther. */
const SAME_PLACE_METRES = 3;
const SAME_STOREY_METRES = 1.5;

const map = v.object({ corner: numbers(2), columns: whole, rows: whole, runs: text });
const schema = v.object({
  level: text,
  safeLux: positive,
  cellMetres: positive,
  bounce: v.nullish(v.object({ cellMetres: positive })),
  figures: v.record(text, v.nullable(finite)),
  findings: listOf(v.object({ kind: text, name: v.optional(text), place: numbers(3), text, suggestion: text })),
  storeys: v.pipe(
    listOf(v.object({ heightMetres: finite, map })),
    v.check(
      (storeys) => storeys.every(({ map: { columns, rows } }) => columns * rows <= 2 * MAX_COLUMNS),
      'maps of a size that a review makes',
    ),
  ),
});
export type EarlierReview = v.InferOutput<typeof schema>;

export function readEarlierReview(file: string, source: string): EarlierReview {
  return readStored(file, source, { ...REVIEW_FORMAT, title: 'reviews', schema });
}

export interface Change {
  readonly figure: keyof Figures;
  readonly was: number | null;
  readonly now: number | null;
  readonly text: string;
}

export interface Comparison {
  /** What makes the two less than comparable. */
  readonly cautions: string[];
  readonly better: Change[];
  readonly worse: Change[];
  readonly gainedSquareMetres: number;
  readonly lostSquareMetres: number;
  readonly newFindings: Finding[];
  readonly goneFindings: Finding[];
}

/** `wasByCell` has what each cell of the floor was before: no floor, deadly or safe. */
export function compare(reviewed: Reviewed, earlier: EarlierReview): { comparison: Comparison; wasByCell: Uint8Array } {
  const { review, survey } = reviewed;
  const figures = figuresOf(review);
  const changes = FIGURE_NAMES.map((figure): Change => {
    const [was, now] = [earlier.figures[figure] ?? null, figures[figure]];
    return {
      figure,
      was,
      now,
      text: `${FIGURES[figure].title}: ${figureText(figure, was)} → ${figureText(figure, now)}`,
    };
  }).filter(({ figure, was, now }) => figureText(figure, was) !== figureText(figure, now));
  const measured = changes.filter(({ was, now }) => was !== null && now !== null);
  const isBetter = ({ figure, was, now }: Change): boolean =>
    ((now as number) - (was as number)) * FIGURES[figure].sign > 0;

  const wasByCell = earlierStates(reviewed, earlier);
  const areaThat = (was: number, isSafe: boolean): number =>
    rounded(
      wasByCell.reduce(
        (count, state, cell) => count + Number(state === was && survey.lux[cell] >= review.safeLux === isSafe),
        0,
      ) *
        review.cellMetres ** 2,
      7,
    );
  const cautions = [
    earlier.level !== review.level && `The earlier review is of ${earlier.level}.`,
    earlier.safeLux !== review.safeLux && `The safe level was ${earlier.safeLux} lx, and is ${review.safeLux} lx.`,
    earlier.cellMetres !== review.cellMetres &&
      `The cells were ${earlier.cellMetres} m, and are ${review.cellMetres} m.`,
    earlier.bounce?.cellMetres !== review.bounce?.cellMetres &&
      `Bounced light was ${bounceText(earlier.bounce)}, and is ${bounceText(review.bounce)}.`,
    ...changes.filter((change) => !measured.includes(change)).map((change) => `${change.text}.`),
  ];
  const comparison = {
    cautions: cautions.filter((caution) => caution !== false),
    better: measured.filter(isBetter),
    worse: measured.filter((change) => !isBetter(change)),
    gainedSquareMetres: areaThat(DEADLY, true),
    lostSquareMetres: areaThat(SAFE, false),
    newFindings: notAmong(review.findings, earlier.findings as Finding[]),
    goneFindings: notAmong(earlier.findings as Finding[], review.findings),
  };
  return { comparison, wasByCell };
}

function bounceText(bounce: EarlierReview['bounce']): string {
  return bounce ? `on, in cells of ${bounce.cellMetres} m` : 'off';
}

function earlierStates({ floor: { cells }, storeys }: Reviewed, earlier: EarlierReview): Uint8Array {
  const readers = storeys.heights.map((height) => {
    const gapOf = ({ heightMetres }: EarlierReview['storeys'][0]): number => Math.abs(heightMetres - height);
    const [nearest] = earlier.storeys.toSorted((a, b) => gapOf(a) - gapOf(b));
    const isSame =
      nearest && (gapOf(nearest) <= SAME_STOREY_METRES || earlier.storeys.length + storeys.heights.length === 2);
    return isSame
      ? readerOf({ ...nearest.map, corner: nearest.map.corner as [number, number] }, earlier.cellMetres)
      : () => NO_FLOOR;
  });
  return Uint8Array.from({ length: cells.count }, (_, cell) => {
    const { x, z } = floorPointOf(cells, cell);
    return readers[storeys.ofCell[cell]](x, z);
  });
}

function notAmong(findings: readonly Finding[], others: readonly Finding[]): Finding[] {
  const keyOf = ({ kind, name, place }: Finding, dx = 0, dz = 0): string =>
    JSON.stringify([
      kind,
      name ?? [Math.floor(place[0] / SAME_PLACE_METRES) + dx, Math.floor(place[2] / SAME_PLACE_METRES) + dz],
    ]);
  const byKey = new Map<string, Finding[]>();
  for (const other of others) addTo(byKey, keyOf(other), other);
  const isSame = (a: Finding, b: Finding): boolean =>
    a.name !== undefined || Math.hypot(...a.place.map((metres, k) => metres - b.place[k])) <= SAME_PLACE_METRES;
  return findings.filter(
    (finding) =>
      ![-1, 0, 1].some((dx) =>
        [-1, 0, 1].some((dz) => byKey.get(keyOf(finding, dx, dz))?.some((other) => isSame(finding, other))),
      ),
  );
}
