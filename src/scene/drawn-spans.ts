import type { Material, Mesh } from 'three';
import { countsWhileHidden } from './walk.js';

/** Follows which of a mesh's triangles are drawn: its draw range, less the groups whose material is invisible. */
export class DrawnSpans {
  /** Pairs of first and last-plus-one index (or vertex, with no index). */
  readonly spans: number[] = [];
  private length = 0;
  private differs = false;

  /** Returns whether anything differs from the last call. */
  refresh(mesh: Mesh): boolean {
    const { geometry, material } = mesh;
    const { start, count } = geometry.drawRange;
    const end = Math.min(start + count, (geometry.index ?? geometry.attributes.position).count) | 0;
    this.length = 0;
    this.differs = false;
    if (Array.isArray(material)) {
      for (const group of geometry.groups) {
        if (!isDrawn(mesh, material[group.materialIndex ?? 0])) continue;
        this.append(Math.max(start, group.start), Math.min(end, group.start + group.count));
      }
    } else if (isDrawn(mesh, material)) {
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

function isDrawn(mesh: Mesh, material: Material | undefined): boolean {
  return material !== undefined && (material.visible || countsWhileHidden(mesh));
}
