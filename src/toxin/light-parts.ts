import type { Objects } from '../scene/walk.js';
import { Drift } from './drift.js';
import { Field } from './field.js';
import { type Grid, NodeList } from './grid.js';
import { Marker } from './marker.js';
import { Safety } from './safety.js';
import { Scheduler } from './scheduler.js';
import { ShadowEdges } from './shadow-edges.js';
import { ShareReader } from './share-reader.js';
import { ShareTable } from './share-table.js';
import type { ToxinScene } from './toxin-scene.js';

/** What works out one grid's light. */
export class LightParts {
  readonly scheduler = new Scheduler();
  readonly field: Field;
  readonly drift: Drift;
  readonly table: ShareTable;
  readonly safety: Safety;
  readonly reader: ShareReader;
  readonly marker: Marker;
  readonly edges: ShadowEdges;
  /** For use within one step of a job. */
  readonly nodes: NodeList;

  constructor(
    grid: Grid,
    readonly scene: ToxinScene,
    safeLux: number,
    ignore: Objects | undefined,
  ) {
    const { scheduler } = this;
    this.field = new Field(grid, scene, scheduler.budget, ignore);
    this.drift = new Drift(this.field);
    this.table = new ShareTable(grid);
    this.safety = new Safety(grid, this.table, this.drift, scheduler, safeLux);
    this.reader = new ShareReader(this.field, scene, this.table, this.safety, scheduler);
    this.marker = new Marker(this.field, scheduler.budget);
    this.edges = new ShadowEdges(this.field, this.reader);
    this.nodes = new NodeList(grid);
  }
}
