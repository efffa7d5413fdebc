import { type Bvh, skipSubtree } from './bvh.js';
import { EFFORT_PER_TEST, rayEffort } from './effort.js';
import type { Segment } from './segment.js';

/** Walks the leaves that a segment touches, roughly in the order that it meets them, so that a near hit soon shortens it. */
export class NearestFirst {
  private stack = new Int32Array(64);
  private depth = 0;

  begin(tree: Bvh): void {
    this.stack[0] = 0;
    this.depth = tree.links.length > 0 ? 1 : 0;
  }

  /** The next leaf, or -1. */
  next({ bounds, links }: Bvh, segment: Segment): number {
    let { depth } = this;
    let leaf = -1;
    let tests = 0;
    while (depth > 0 && leaf < 0) {
      let at = this.stack[--depth];
      for (tests++; segment.touches(bounds, at); tests++) {
        if (links[at + 7] > 0) {
          leaf = at;
          break;
        }
        const first = at + 8;
        const second = skipSubtree(links, first);
        const ahead =
          (bounds[second] + bounds[second + 3] - bounds[first] - bounds[first + 3]) * segment.dx +
          (bounds[second + 1] + bounds[second + 4] - bounds[first + 1] - bounds[first + 4]) * segment.dy +
          (bounds[second + 2] + bounds[second + 5] - bounds[first + 2] - bounds[first + 5]) * segment.dz;
        if (depth === this.stack.length) this.stack = Int32Array.of(...this.stack, ...this.stack);
        this.stack[depth++] = ahead < 0 ? first : second;
        at = ahead < 0 ? second : first;
      }
    }
    this.depth = depth;
    rayEffort[0] += tests * EFFORT_PER_TEST;
    return leaf;
  }
}
