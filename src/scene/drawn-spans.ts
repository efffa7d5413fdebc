import type { Mesh } from 'three';
import { materialOccludes } from './occluder.js';

/** Follows which of a mesh's triangles are drawn: its draw range, less the groups whose material is invisible. */
export class DrawnSpans {
  /** Pairs of first and last-plus-one index (or vertex, with no index). */
  readonly spans: number[] = [];
  private length = 0;
  private differs = false;

  /** A mesh's spans as they are now. */
  static of(mesh: Mesh): number[] {
    const drawn = new DrawnSpans();
    drawn.refresh(mesh);
    return drawn.spans;
  }

  /** Returns whether anything differs from the last call. */
  refresh(mesh: Mesh): boolean {
    const { geometry, material } = mesh;
    const { start, count } = geometry.drawRange;
    const end = Math.min(start + count, (geometry.index ?? geometry.attributes.position).count) | 0;
    this.length = 0;
    this.differs = false;
    if (Array.isArray(material)) {
      for (const group of geometry.groups) {
        if (!materialOccludes(mesh, material[group.materialIndex ?? 0])) continue;
        this.append(Math.max(start, group.start), Math.min(end, group.start + group.count));
      }
    } else if (materialOccludes(mesh, material)) {
      this.append(start, end);
    }
    if (this.length === this.spans.length) return this.differs;
    this.spans.length = this.length;
    return true;
  }

  private append(start: number, end: number): void {
    if (end <= start) return;
    if (this.spans[this.length] !== start || this.spans[this.length + 1] !== end) {
      this.spans[this.length] = start;
      this.spans[this.length + 1] = end;
      this.differs = true;
    }
    this.length += 2;
  }
}
