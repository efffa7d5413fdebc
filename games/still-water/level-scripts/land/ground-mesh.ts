// The terraces' tops, and their banks, as painted geometry.
import { BufferGeometry, Float32BufferAttribute, MathUtils, Uint8BufferAttribute } from 'three';
import { repacked } from '../props/weld.js';
import { nearestOn } from './outline.js';
import type { Plan, Terrace } from './plan.js';

/** What a place is painted, from 0 to 1: the second layer, the third over that, and the fourth over all. */
export type Painter = (x: number, z: number, y: number) => readonly [number, number, number];

const CELL_METRES = { flooded: 0.5, walked: 0.75, outer: 1 };
const PAINT_STEPS = 15;
/** A bank's cross-section: parts of its run, and of its drop. */
const BANK = [
  [0, 0],
  [0.2, 0.1],
  [0.55, 0.55],
  [1, 1.05],
];
const MAX_BANK = { runMetres: 3.5, dropMetres: 2.5 };

class Sheet {
  private readonly positions: number[] = [];
  private readonly colors: number[] = [];
  private readonly indices: number[] = [];

  constructor(private readonly paint: Painter) {}

  vertex(x: number, y: number, z: number): number {
    this.positions.push(...[x, y, z].map((metres) => Math.round(64 * metres) / 64));
    for (const part of this.paint(x, z, y))
      this.colors.push((Math.round(MathUtils.clamp(part, 0, 1) * PAINT_STEPS) * 255) / PAINT_STEPS);
    return this.positions.length / 3 - 1;
  }

  /** A triangle that has been folded over, or flat, is left out. */
  quad(a: number, b: number, c: number, d: number): void {
    for (const corners of [
      [a, b, c],
      [a, c, d],
    ]) {
      const [[x0, z0], [x1, z1], [x2, z2]] = corners.map((i) => [this.positions[3 * i], this.positions[3 * i + 2]]);
      if ((z1 - z0) * (x2 - x0) - (x1 - x0) * (z2 - z0) > 1e-3) this.indices.push(...corners);
    }
  }

  get geometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('color', new Uint8BufferAttribute(this.colors, 3, true));
    geometry.computeVertexNormals();
    const { normal } = geometry.attributes;
    for (let i = 0; i < normal.count; i++) if (normal.getY(i) === 0) normal.setXYZ(i, 0, 1, 0);
    return repacked(geometry, this.indices);
  }
}

/** A grid, whose corners outside the outline are drawn in to it. What lies under another terrace is left out. */
function layTop(sheet: Sheet, plan: Plan, terrace: Terrace, cell: number): void {
  const { outline, heightAt } = terrace;
  const [min, max] = [outline.bounds.min, outline.bounds.max].map((end) => end.clone().divideScalar(cell).floor());
  const numbers = new Map<string, number>();
  const vertexAt = ([x, z]: number[]): number => {
    const key = `${x} ${z}`;
    const [atX, atZ] = numbers.has(key) || outline.contains(x, z) ? [x, z] : nearestOn(outline.points, x, z);
    if (!numbers.has(key)) numbers.set(key, sheet.vertex(atX, heightAt(atX, atZ), atZ));
    return numbers.get(key) as number;
  };
  for (let row = min.y; row <= max.y; row++)
    for (let column = min.x; column <= max.x; column++) {
      const corners = [0, 1, 3, 2].map((bits) => [(column + (bits >> 1)) * cell, (row + (bits & 1)) * cell]);
      if (!corners.some(([x, z]) => outline.contains(x, z) && plan.terraceAt(x, z) === terrace)) continue;
      const [a, b, c, d] = corners.map(vertexAt);
      sheet.quad(a, b, c, d);
    }
}

function layBank(sheet: Sheet, plan: Plan, terrace: Terrace): void {
  const sections = terrace.outline.stations(1).map(({ point, outward }) => {
    const top = terrace.heightAt(point.x, point.y);
    const [x, z] = point.clone().addScaledVector(outward, 0.8);
    const drop = Math.min(MAX_BANK.dropMetres, top - (plan.terraceAt(x, z, terrace)?.heightAt(x, z) ?? -Infinity));
    const run = MathUtils.clamp(2.2 * drop, 0.3, MAX_BANK.runMetres);
    const corners = BANK.map(([out, down], i) => {
      const [atX, atZ] = point.clone().addScaledVector(outward, i === 0 ? -0.25 : out * run);
      return sheet.vertex(atX, top - 0.016 - down * Math.max(drop, 0.05), atZ);
    });
    return { corners, isShown: drop > 0.1 };
  });
  for (const [i, { corners, isShown }] of sections.entries()) {
    const next = sections[(i + 1) % sections.length];
    for (let k = 1; k < BANK.length && (isShown || next.isShown); k++)
      sheet.quad(corners[k - 1], next.corners[k - 1], next.corners[k], corners[k]);
  }
}

/** @param floods Whether it is painted in play, which needs a finer grid. */
export function groundGeometries(
  plan: Plan,
  paint: Painter,
  floods: boolean,
): Record<'walked' | 'outer', BufferGeometry> {
  const [walked, outer] = [new Sheet(paint), new Sheet(paint)];
  for (const terrace of plan.terraces) {
    if (terrace.isWalked) layTop(walked, plan, terrace, floods ? CELL_METRES.flooded : CELL_METRES.walked);
    else layTop(outer, plan, terrace, CELL_METRES.outer);
    if (terrace.edge === 'bank') layBank(outer, plan, terrace);
  }
  return { walked: walked.geometry, outer: outer.geometry };
}
