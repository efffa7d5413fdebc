import { Box3, Color, type Light, Vector3 } from 'three';
import type { Emitter } from '../../light/emitter.js';
import { reachBox } from '../../light/reach.js';
import { requireToxin, type Toxin } from '../../toxin/toxin.js';
import { LineBatch } from './line-batch.js';

const LIFT_METRES = 0.04;
/** Readings that one update may take, so that a large level's outlines come in over some frames. */
const READINGS_AN_UPDATE = 30_000;

interface Outline {
  readonly edge: Vector3[][];
  readonly safeEdge: Vector3[][];
  /** The toxin's version that it was traced at. */
  readonly version: number;
}

/**
 * Outlines each light's footprint on a toxin's floor, shadows and all, in the light's colour: faintly where it reaches
 * at all, and boldly where it is safe by itself. Add it to the scene's root, and call `update` each frame.
 */
export class FootprintHelper extends LineBatch {
  private outlines = new Map<Light, Outline>();

  constructor(
    /** Whose floor the outlines lie on. */
    readonly toxin: Toxin,
  ) {
    super(true);
    requireToxin(toxin);
  }

  /** Call it each frame, after the toxin's update. */
  update(): void {
    const { field, meter } = this.toxin;
    const emitters = meter.lights.list().filter(({ kind, brightness }) => brightness > 0 && kind.source !== 'fill');
    const versionOf = ({ light }: Emitter): number => this.outlines.get(light)?.version ?? -1;
    const outlines = new Map<Light, Outline>();
    let readingsLeft = READINGS_AN_UPDATE;
    for (const emitter of emitters.sort((a, b) => versionOf(a) - versionOf(b))) {
      let outline = this.outlines.get(emitter.light);
      if (readingsLeft > 0 && versionOf(emitter) !== field.version) {
        const traced = this.trace(emitter);
        outline = { ...traced, version: field.version };
        readingsLeft -= traced.readings;
      }
      if (!outline) continue;
      outlines.set(emitter.light, outline);
      const { r, g, b } = emitter.color;
      const tint = new Color(r, g, b).multiplyScalar(1 / Math.max(r, g, b));
      for (const path of outline.edge) this.path(path, tint, 0.35);
      for (const path of outline.safeEdge) this.path(path, tint, 1);
    }
    this.outlines = outlines;
    this.flush();
  }

  private trace(emitter: Emitter): Omit<Outline, 'version'> & { readings: number } {
    const { field } = this.toxin;
    const { grid } = field;
    const patch = grid.patchUnder(reachBox(emitter, new Box3()), grid.cellMetres);
    const lux = new Map<number, number>();
    grid.each(patch, (node, i, j) => lux.set(node, field.luxFrom(emitter.light, i, j)));

    // Each cell joins the middles of those of its sides that have one end inside and the other out.
    const contour = (isInside: (lux: number) => boolean): Vector3[][] => {
      const paths: Vector3[][] = [];
      grid.each({ ...patch, i1: patch.i1 - 1, j1: patch.j1 - 1 }, (node, i, j) => {
        const ring = [node, node + 1, node + grid.columns + 1, node + grid.columns];
        const inside = ring.map((corner) => isInside(lux.get(corner) as number));
        const crossings = [
          [0.5, 0],
          [1, 0.5],
          [0.5, 1],
          [0, 0.5],
        ].flatMap(([u, v], side) => {
          const next = (side + 1) % 4;
          if (inside[side] === inside[next]) return [];
          return new Vector3(
            grid.x(i + u),
            field.read(ring[inside[side] ? side : next]).floorMetres + LIFT_METRES,
            grid.z(j + v),
          );
        });
        for (let k = 0; k < crossings.length; k += 2) paths.push(crossings.slice(k, k + 2));
      });
      return paths;
    };
    return {
      edge: contour((value) => value > 0),
      safeEdge: contour((value) => value >= this.toxin.safeLux),
      readings: lux.size,
    };
  }
}
