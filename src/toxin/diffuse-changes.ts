import type { Box3 } from 'three';
import type { DiffuseQueries } from '../diffuse/diffuse-light.js';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { Drift } from './drift.js';
import { type Field, FLOOR_SLACK_METRES, Stale } from './field.js';

/** Past this many, one box around them all is cheaper. */
const MAX_REGIONS = 256;

/** Hears of changes to the environment, the light maps and the probes, and marks the nodes in their regions. */
export class DiffuseChanges {
  readonly dispose: () => void;
  private readonly changed: Box3[] = [];
  private readonly faded: Box3[] = [];

  constructor(
    private readonly field: Field,
    private readonly drift: Drift,
    diffuse: DiffuseQueries,
  ) {
    const reach = field.grid.bounds.clone().expandByScalar(field.grid.cellMetres + FLOOR_SLACK_METRES);
    this.dispose = diffuse.subscribe((region, hasFaded) => {
      if (!region.intersectsBox(reach)) return;
      const regions = hasFaded ? this.faded : this.changed;
      const box = region.clone().intersect(reach);
      if (regions.length >= MAX_REGIONS) regions[0].union(box);
      else if (!regions.at(-1)?.containsBox(box)) regions.push(box);
    });
  }

  apply(): void {
    for (const region of this.changed.splice(0)) this.mark(region, Stale.LIGHT);
    for (const region of this.faded.splice(0)) this.mark(region, Stale.LIGHT | Stale.DIMMED);
  }

  private mark(region: Box3, what: number): void {
    const { field, drift } = this;
    const { grid, floorMetres } = field;
    grid.each(grid.patchUnder(region), (node, i, j) => {
      const y = floorMetres[node] + SAFETY_HEIGHT_METRES;
      if (y < region.min.y - 0.01 || y > region.max.y + 0.01) return;
      field.mark(i, j, what);
      if (what & Stale.DIMMED) drift.wake(grid.tileAt(i, j));
    });
  }
}
