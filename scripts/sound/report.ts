// What the figures must be, and their tables.
import { decibels } from './filters.js';
import { OCTAVES_HZ } from './measure.js';
import type { Row } from './page.js';

export const LIMITS = {
  maxTruePeakDecibels: -1,
  maxDcDecibels: -70,
  maxHarshShare: 0.25,
  maxTrebleShare: 0.1,
  maxSpeakerLossLu: 6,
  minMarginDecibels: 6,
  playLufs: [-26, -18],
};
/** A margin in a lower octave would be lost on a small speaker. */
const MIN_MARGIN_HZ = 500;

/** In each octave, the loudest place with the loudest music over it. With no bed among the rows, there is none. */
export function bedOf(rows: readonly Row[]): number[] | undefined {
  if (!rows.some(({ kind }) => kind === 'place')) return undefined;
  const loudest = (kind: Row['kind'], i: number): number =>
    Math.max(0, ...rows.filter((row) => row.kind === kind).map((row) => 10 ** (row.octaveDecibels[i] / 10)));
  return OCTAVES_HZ.map((_, i) => decibels(loudest('place', i) + loudest('music', i)));
}

const marginsOf = ({ octaveDecibels }: Row, bed: readonly number[]): number[] =>
  octaveDecibels.map((level, i) => level - bed[i]);

/** Only in octaves within 12 dB of its strongest: a trace of treble over a bed with none is not the cue being heard. */
export function bestMarginOf(row: Row, bed: readonly number[]): number {
  const levels = row.octaveDecibels.map((level, i) => (OCTAVES_HZ[i] >= MIN_MARGIN_HZ ? level : -Infinity));
  return Math.max(...marginsOf(row, bed).filter((_, i) => levels[i] > Math.max(...levels) - 12));
}

/** Each limit that is broken, in words. */
export function faultsIn(rows: readonly Row[]): string[] {
  const bed = bedOf(rows);
  return rows.flatMap((row) => {
    const [minLufs, maxLufs] = LIMITS.playLufs;
    const holds = {
      clips: row.truePeakDecibels <= LIMITS.maxTruePeakDecibels,
      'has DC': row.dcDecibels <= LIMITS.maxDcDecibels,
      [`clicks at ${row.clickSeconds.slice(0, 5).join(', ')} s`]: row.clickSeconds.length === 0,
      'is harsh': row.harshShare <= LIMITS.maxHarshShare && row.trebleShare <= LIMITS.maxTrebleShare,
      'is lost on a small speaker': row.speakerLossLu <= LIMITS.maxSpeakerLossLu,
      'is masked': !bed || !row.isImportant || bestMarginOf(row, bed) >= LIMITS.minMarginDecibels,
      'is too loud or too quiet': row.kind !== 'play' || (row.lufs >= minLufs && row.lufs <= maxLufs),
    };
    return Object.entries(holds).flatMap(([fault, isMet]) => (isMet ? [] : [`${row.kind}/${row.name} ${fault}`]));
  });
}

export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const text = (cell: string | number): string => (typeof cell === 'number' ? cell.toFixed(1) : cell);
  return [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.map(text).join(' | ')} |`).join('\n');
}

export function levelsTable(rows: readonly Row[]): string {
  return table(
    ['Take', 'Peak dBFS', 'dBTP', 'LUFS', 'Max LUFS', 'DC dBFS', 'Clicks', '2-5 kHz %', 'Above %', 'Speaker loss LU'],
    rows.map((row) => [
      `${row.kind}/${row.name}`,
      row.peakDecibels,
      row.truePeakDecibels,
      row.lufs,
      row.maxLufs,
      row.dcDecibels,
      `${row.clickSeconds.length}`,
      100 * row.harshShare,
      100 * row.trebleShare,
      row.speakerLossLu,
    ]),
  );
}

export function maskingTable(rows: readonly Row[], bed: readonly number[]): string {
  const whole = (levels: readonly number[]): string[] => levels.map((level) => level.toFixed(0));
  return table(
    ['dB over the bed', ...OCTAVES_HZ.map((hz) => `${hz} Hz`), 'Best'],
    [
      ['The bed, in dBFS', ...whole(bed), ''],
      ...rows
        .filter(({ isImportant }) => isImportant)
        .map((row) => [row.name, ...whole(marginsOf(row, bed)), bestMarginOf(row, bed)]),
    ],
  );
}
