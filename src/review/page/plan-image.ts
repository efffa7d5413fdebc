import { encode } from 'fast-png';
import { BODY } from '../../floor/body.js';
import { dataUriOf } from '../../level/bytes.js';
import { FIRST_SAFE_BAND, SAFE_CONTOUR_COLOR, shadeOf } from '../../light/false-color.js';
import { MINUS_X, MINUS_Z, PLUS_X, PLUS_Z } from '../../nav/cells.js';
import type { Report } from '../report.js';
import type { MapKind } from './maps.js';

export const WALL_COLOR = '#59605c';
const WANTED_PIXELS = 1100;
/** The first colours of every image. A map's own bands follow. */
const [NOTHING, WALL, CONTOUR, FIRST_BAND] = [0, 1, 2, 3];

/** Draws one storey's maps, all at one size and with the same walls and contour. */
export class PlanImages {
  private readonly scale: number;
  private readonly width: number;
  private readonly height: number;
  /** A pixel's colour on every map, or `FIRST_BAND` where it is each map's own. */
  private readonly common: Uint8Array;

  constructor(
    private readonly report: Report,
    private readonly storey: number,
  ) {
    const { columns, rows } = report.plans[storey];
    this.scale = Math.max(1, Math.round(WANTED_PIXELS / Math.max(columns, rows)));
    [this.width, this.height] = [columns * this.scale, rows * this.scale];
    this.common = this.drawWalls();
    this.drawContour();
  }

  dataUriOf({ bands, bandOf, blends = false }: MapKind): string {
    const values = this.spread(bandOf, blends);
    const data = this.common.map((color, at) => (color === FIRST_BAND ? FIRST_BAND + Math.floor(values[at]) : color));
    const colors = ['#101413', WALL_COLOR, SAFE_CONTOUR_COLOR, ...bands.map(([color]) => color)];
    const palette = colors.map((hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)));
    return dataUriOf(encode({ width: this.width, height: this.height, data, channels: 1, palette }), 'image/png');
  }

  private drawWalls(): Uint8Array {
    const { report, scale, width, height } = this;
    const { cells, tops } = report.floor;
    const plan = report.plans[this.storey];
    const wallTop = report.storeys.heights[this.storey] + BODY.stepMetres;
    const pixels = new Uint8Array(width * height);
    const thin = Math.ceil(scale / 3);
    for (const [at, cell] of plan.cells.entries()) {
      const [column, row] = [at % plan.columns, Math.floor(at / plan.columns)];
      const [x, z] = [plan.left + column, plan.top + row];
      const isWall =
        x >= 0 &&
        x < cells.width &&
        tops[z * cells.width + x] > wallTop &&
        cells.firstInColumn[z * cells.width + x] === cells.firstInColumn[z * cells.width + x + 1];
      // A wall that is thinner than a cell shows only as a parting between two.
      const isParted = (side: number, other: number): boolean =>
        cell >= 0 && other >= 0 && cells.links[cell * 4 + side] !== other;
      const [right, below] = [isParted(PLUS_X, plan.cells[at + 1]), isParted(PLUS_Z, plan.cells[at + plan.columns])];
      for (let y = 0; y < scale; y++) {
        const start = (row * scale + y) * width + column * scale;
        pixels.fill(
          cell < 0 ? (isWall ? WALL : NOTHING) : below && y >= scale - thin ? WALL : FIRST_BAND,
          start,
          start + scale,
        );
        if (right) pixels.fill(WALL, start + scale - thin, start + scale);
      }
    }
    return pixels;
  }

  private drawContour(): void {
    const { common, width, report } = this;
    const shades = this.spread((cell) => shadeOf(report.survey.lux[cell], report.review.safeLux), true);
    const floors = common.slice();
    for (let at = 0; at < common.length - width; at++) {
      for (let other = at + 1; other <= at + width; other += Math.max(1, width - 1)) {
        const isEdge =
          floors[at] === FIRST_BAND &&
          floors[other] === FIRST_BAND &&
          shades[at] < FIRST_SAFE_BAND !== shades[other] < FIRST_SAFE_BAND;
        if (!isEdge) continue;
        common[shades[at] < FIRST_SAFE_BAND ? other : at] = CONTOUR;
        if (this.scale > 2) common[at] = common[other] = CONTOUR;
      }
    }
  }

  /** A value for each pixel. Blending takes in only the neighbours that a cell is joined to, so no light crosses a wall. */
  private spread(valueOfCell: (cell: number) => number, blends: boolean): Float32Array {
    const { scale, width, report } = this;
    const plan = report.plans[this.storey];
    const { links } = report.floor.cells;
    const values = new Float32Array(this.common.length);
    const beside = (cell: number, side: number): number => (links[cell * 4 + side] < 0 ? cell : links[cell * 4 + side]);
    const byCell = new Float32Array(report.floor.cells.count);
    for (const cell of plan.cells) if (cell >= 0) byCell[cell] = valueOfCell(cell);
    for (const [at, cell] of plan.cells.entries()) {
      const first = Math.floor(at / plan.columns) * scale * width + (at % plan.columns) * scale;
      for (let i = 0; cell >= 0 && i < scale * scale; i++) {
        const [x, y] = [i % scale, Math.floor(i / scale)];
        const [u, v] = blends ? [(x + 0.5) / scale - 0.5, (y + 0.5) / scale - 0.5] : [0, 0];
        const [sideX, sideZ] = [u > 0 ? PLUS_X : MINUS_X, v > 0 ? PLUS_Z : MINUS_Z];
        const [across, down] = [beside(cell, sideX), beside(cell, sideZ)];
        const near = byCell[cell] + (byCell[across] - byCell[cell]) * Math.abs(u);
        const far = byCell[down] + (byCell[beside(down, sideX)] - byCell[down]) * Math.abs(u);
        values[first + y * width + x] = near + (far - near) * Math.abs(v);
      }
    }
    return values;
  }
}
