import { MathUtils, Sphere } from 'three';
import { Emitter, NO_CONE } from '../../light/emitter.js';
import { mayReach, reachSphere } from '../../light/reach.js';
import { enlarged } from '../../rays/dynamic-bvh.js';
import { FloatTable } from './float-table.js';
import { CLUSTER_COUNT, CLUSTERS } from './layout.js';
import { MAX_DRAWN_LIGHTS } from './lights-in-view.js';
import type { View } from './view.js';

const { columns, rows, slices } = CLUSTERS;
/** The last slice takes all beyond this. */
const FARTHEST_SLICED_METRES = 400;
/** As the shaders count a point this far outside the picture as in it. */
const EDGE = 1.01;
const LIST_COUNT = 2 * (CLUSTER_COUNT + 1);

/**
 * Cuts the view into cells, and lists for each the lights that may reach it, so that a pixel pays only for those.
 * Each cell has two lists, the second for its rect lights. The table starts with where each list starts.
 */
export class Clusters extends FloatTable {
  slicesPerOctave = 1;
  /** The longest list. */
  mostLights = 0;

  private pairs = new Int32Array(1024);
  private pairCount = 0;
  /** 1 while the light being added goes in its cells' second lists. */
  private second = 0;
  private readonly counts = new Int32Array(LIST_COUNT);
  private readonly inViewSpace = new Emitter();
  private readonly reach = new Sphere();
  private readonly cell = new Sphere();

  /** @param emitters The table's rows. */
  fill(emitters: readonly Emitter[], view: View): void {
    const { counts } = this;
    this.slicesPerOctave =
      slices / Math.log2(1 + MathUtils.clamp(view.farMetres - view.nearMetres, 1, FARTHEST_SLICED_METRES));
    this.pairCount = 0;
    counts.fill(0);
    for (const [row, emitter] of emitters.entries()) {
      this.second = Number(emitter.kind.source === 'area');
      this.addLight(row, emitter, view);
      this.add(CLUSTER_COUNT, row);
    }

    const numbers = this.write(LIST_COUNT + 1 + this.pairCount);
    numbers[0] = LIST_COUNT + 1;
    this.mostLights = 0;
    for (let list = 0; list < LIST_COUNT; list++) {
      numbers[list + 1] = numbers[list] + counts[list];
      counts[list] = numbers[list];
      if (list % 2 === 1 && list < LIST_COUNT - 2)
        this.mostLights = Math.max(this.mostLights, numbers[list + 1] - numbers[list - 1]);
    }
    for (let i = 0; i < this.pairCount; i++)
      numbers[counts[Math.floor(this.pairs[i] / MAX_DRAWN_LIGHTS)]++] = this.pairs[i] % MAX_DRAWN_LIGHTS;
  }

  private add(cluster: number, row: number): void {
    if (this.pairCount === this.pairs.length) this.pairs = enlarged(this.pairs, this.pairCount * 2);
    this.pairs[this.pairCount++] = (cluster * 2 + this.second) * MAX_DRAWN_LIGHTS + row;
    this.counts[cluster * 2 + this.second]++;
  }

  private addLight(row: number, source: Emitter, view: View): void {
    if (source.rangeMetres === Infinity && source.cosOuter === NO_CONE) {
      for (let cluster = 0; cluster < CLUSTER_COUNT; cluster++) this.add(cluster, row);
      return;
    }
    const { matrixWorldInverse } = view.camera;
    const emitter = this.inViewSpace.copy(source);
    emitter.position.applyMatrix4(matrixWorldInverse);
    for (const axis of [emitter.forward, emitter.right, emitter.up]) axis.transformDirection(matrixWorldInverse);
    const { center, radius } = reachSphere(emitter, this.reach);
    for (let slice = 0; slice < slices; slice++) {
      const front = Math.max(-center.z - radius, view.nearMetres + 2 ** (slice / this.slicesPerOctave) - 1.01);
      const back = Math.min(
        -center.z + radius,
        slice === slices - 1 ? view.farMetres : view.nearMetres + 2 ** ((slice + 1) / this.slicesPerOctave) - 0.99,
      );
      if (front <= back) this.addSlice(row, emitter, view, slice, Math.max(front, view.nearMetres), back);
    }
  }

  private addSlice(row: number, emitter: Emitter, view: View, slice: number, front: number, back: number): void {
    const { cell } = this;
    const { center, radius } = this.reach;
    const offCentre = -center.z - MathUtils.clamp(-center.z, front, back);
    const discSquared = radius * radius - offCentre * offCentre;
    const disc = Math.min(Math.sqrt(Math.max(0, discSquared)), 1e9);
    const cellsOf = (axis: number, count: number): [number, number] => {
      const middle = center.getComponent(axis);
      const places = [
        view.place(axis, middle - disc, front),
        view.place(axis, middle - disc, back),
        view.place(axis, middle + disc, front),
        view.place(axis, middle + disc, back),
      ];
      const indexOf = (place: number): number => MathUtils.clamp(Math.floor(((place + 1) / 2) * count), 0, count - 1);
      return [indexOf(Math.min(...places)), indexOf(Math.max(...places))];
    };
    const [[firstColumn, lastColumn], [firstRow, lastRow]] = [cellsOf(0, columns), cellsOf(1, rows)];
    for (let j = firstRow; j <= lastRow; j++) {
      const [bottom, top] = spanOf(view, 1, j, rows, front, back);
      for (let i = firstColumn; i <= lastColumn; i++) {
        const [left, right] = spanOf(view, 0, i, columns, front, back);
        const [gapX, gapY] = [
          center.x - MathUtils.clamp(center.x, left, right),
          center.y - MathUtils.clamp(center.y, bottom, top),
        ];
        if (gapX * gapX + gapY * gapY > discSquared) continue;
        cell.center.set((left + right) / 2, (bottom + top) / 2, -(front + back) / 2);
        cell.radius = Math.sqrt((right - left) ** 2 + (top - bottom) ** 2 + (back - front) ** 2) / 2;
        if (emitter.cosOuter === NO_CONE || mayReach(emitter, cell)) this.add((slice * rows + j) * columns + i, row);
      }
    }
  }
}

/** The least and the most that a column or row of cells lies aside between two depths. */
function spanOf(view: View, axis: number, index: number, count: number, front: number, back: number): [number, number] {
  const from = index === 0 ? -EDGE : (index / count) * 2 - 1;
  const to = index === count - 1 ? EDGE : ((index + 1) / count) * 2 - 1;
  const [a, b, c, d] = [
    view.aside(axis, from, front),
    view.aside(axis, from, back),
    view.aside(axis, to, front),
    view.aside(axis, to, back),
  ];
  return [Math.min(a, b, c, d), Math.max(a, b, c, d)];
}
