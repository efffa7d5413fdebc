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
  /** Where each slice starts, from the near plane. */
  private readonly sliceMetres = new Float64Array(slices);
  private readonly inViewSpace = new Emitter();
  private readonly reach = new Sphere();
  private readonly cell = new Sphere();
  private readonly columnSpans = new CellSpans(0, columns);
  private readonly rowSpans = new CellSpans(1, rows);

  /** @param emitters The table's rows. */
  fill(emitters: readonly Emitter[], view: View): void {
    const { counts } = this;
    this.slicesPerOctave =
      slices / Math.log2(1 + MathUtils.clamp(view.farMetres - view.nearMetres, 1, FARTHEST_SLICED_METRES));
    for (let slice = 0; slice < slices; slice++) this.sliceMetres[slice] = 2 ** (slice / this.slicesPerOctave) - 1;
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
    const { sliceMetres } = this;
    for (let slice = 0; slice < slices; slice++) {
      const front = Math.max(-center.z - radius, view.nearMetres + sliceMetres[slice] - 0.01);
      const back = Math.min(
        -center.z + radius,
        slice === slices - 1 ? view.farMetres : view.nearMetres + sliceMetres[slice + 1] + 0.01,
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
    const { columnSpans, rowSpans } = this;
    columnSpans.fit(view, center.x - disc, center.x + disc, front, back);
    rowSpans.fit(view, center.y - disc, center.y + disc, front, back);
    const isCone = emitter.cosOuter !== NO_CONE;
    for (let j = rowSpans.first; j <= rowSpans.last; j++) {
      const bottom = rowSpans.lows[j];
      const top = rowSpans.highs[j];
      const gapY = Math.max(0, bottom - center.y, center.y - top);
      for (let i = columnSpans.first; i <= columnSpans.last; i++) {
        const left = columnSpans.lows[i];
        const right = columnSpans.highs[i];
        const gapX = Math.max(0, left - center.x, center.x - right);
        if (gapX * gapX + gapY * gapY > discSquared) continue;
        cell.center.set((left + right) / 2, (bottom + top) / 2, -(front + back) / 2);
        cell.radius = Math.sqrt((right - left) ** 2 + (top - bottom) ** 2 + (back - front) ** 2) / 2;
        if (!isCone || mayReach(emitter, cell)) this.add((slice * rows + j) * columns + i, row);
      }
    }
  }
}

/** The columns or rows of cells that something covers between two depths, and the least and the most that each lies aside. */
class CellSpans {
  first = 0;
  last = 0;
  readonly lows: Float64Array;
  readonly highs: Float64Array;

  constructor(
    private readonly axis: number,
    private readonly count: number,
  ) {
    this.lows = new Float64Array(count);
    this.highs = new Float64Array(count);
  }

  fit(view: View, lowMetres: number, highMetres: number, front: number, back: number): void {
    const { axis, count } = this;
    const a = view.place(axis, lowMetres, front);
    const b = view.place(axis, lowMetres, back);
    const c = view.place(axis, highMetres, front);
    const d = view.place(axis, highMetres, back);
    this.first = MathUtils.clamp(Math.floor(((Math.min(a, b, c, d) + 1) / 2) * count), 0, count - 1);
    this.last = MathUtils.clamp(Math.floor(((Math.max(a, b, c, d) + 1) / 2) * count), 0, count - 1);
    for (let i = this.first; i <= this.last; i++) {
      const from = i === 0 ? -EDGE : (i / count) * 2 - 1;
      const to = i === count - 1 ? EDGE : ((i + 1) / count) * 2 - 1;
      const fromFront = view.aside(axis, from, front);
      const fromBack = view.aside(axis, from, back);
      const toFront = view.aside(axis, to, front);
      const toBack = view.aside(axis, to, back);
      this.lows[i] = Math.min(fromFront, fromBack, toFront, toBack);
      this.highs[i] = Math.max(fromFront, fromBack, toFront, toBack);
    }
  }
}
