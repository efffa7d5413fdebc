import Papa from 'papaparse';
import type { TablePoint } from './points-table.js';
import { printable } from './terminal.js';

export interface Measured extends TablePoint {
  readonly lux: number;
  readonly rgb: readonly number[];
  readonly lights: readonly { readonly name: string; readonly lux: number }[];
}

/** Output comes a row at a time, so that a long run holds none of it. */
interface Format {
  /** Is shown every point before anything is printed. */
  fit?(point: TablePoint): void;
  head(): string;
  row(point: Measured, index: number): string;
  readonly foot: string;
}

const LIGHTS_IN_A_TABLE_ROW = 4;

function rounded(value: number): number {
  return Number(value.toPrecision(6));
}

function forPeople(lux: number): string {
  return lux > 0 && lux < 0.1 ? lux.toPrecision(2) : lux.toFixed(2);
}

function json(): Format {
  return {
    head: () => '{"points": [',
    row: ({ id, position, normal = null, lux, rgb, lights }, index) =>
      `${index > 0 ? ',' : ''}\n  ${JSON.stringify({ id, position, normal, lux, rgb, lights })}`,
    foot: '\n]}\n',
  };
}

function csv(): Format {
  return {
    head: () => 'id,x,y,z,nx,ny,nz,lux,r,g,b,lights\n',
    row({ id, position, normal, lux, rgb, lights }) {
      const shares = lights.map((light) => `${light.name}: ${rounded(light.lux)}`).join(' | ');
      const cells = [id, ...position, ...(normal ?? ['', '', '']), ...[lux, ...rgb].map(rounded), shares];
      // A spreadsheet set to semicolons or tabs splits on them, and would find a formula after one.
      const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
      return `${Papa.unparse([cells], { escapeFormulae: /^\s*[=+\-@]/, quotes })}\n`;
    },
    foot: '',
  };
}

function table(): Format {
  const titles = ['id', 'x', 'y', 'z', 'normal'];
  const widths = titles.map((title) => title.length);
  let hasNormals = false;
  const leadOf = ({ id, position, normal }: TablePoint): string[] => [
    printable(id),
    ...position.map(String),
    ...(hasNormals ? [normal?.join(',') ?? ''] : []),
  ];
  const line = (lead: string[], lux: string, lights: string): string =>
    `${[...lead.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))), lux.padStart(9), lights].join('  ')}\n`;
  return {
    fit(point) {
      hasNormals ||= point.normal !== undefined;
      for (const [i, cell] of leadOf(point).entries()) widths[i] = Math.max(widths[i], Math.min(cell.length, 40));
    },
    head: () => line(hasNormals ? titles : titles.slice(0, -1), 'lux', 'lights'),
    row(point) {
      const shown = point.lights
        .slice(0, LIGHTS_IN_A_TABLE_ROW)
        .map(({ name, lux }) => `${printable(name)} ${forPeople(lux)}`);
      if (point.lights.length > shown.length) shown.push(`and ${point.lights.length - shown.length} more`);
      return line(leadOf(point), forPeople(point.lux), shown.join(', ') || '(none)');
    },
    foot: '',
  };
}

export const FORMATS: Readonly<Record<string, () => Format>> = { table, csv, json };
