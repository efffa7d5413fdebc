import type { Object3D } from 'three';
import { tagsOf } from '../scene/tags.js';
import { isShown, type SceneVisitor } from '../scene/walk.js';

/** The toxin volumes and the `safeLux` that a scene declares, gathered in the meter's own walk of it. */
export class TaggedNodes implements SceneVisitor {
  /** As of the last whole walk. Each walk makes a new list, as making a toxin starts a walk. */
  volumes: readonly Object3D[] = [];
  /** Of the first level that sets one. */
  safeLux: number | undefined;
  private found: Object3D[] = [];
  private foundSafeLux: number | undefined;

  visit(object: Object3D): void {
    const { toxin, safeLux } = tagsOf(object);
    if (toxin) this.found.push(object);
    this.foundSafeLux ??= safeLux;
  }

  /** An artist may hide the box that marks a volume. A hidden room, though, has no lights to clear a toxin. */
  visitHidden(object: Object3D): void {
    if (tagsOf(object).toxin && isShown(object.parent)) this.found.push(object);
  }

  finish(): void {
    [this.volumes, this.safeLux] = [this.found, this.foundSafeLux];
    [this.found, this.foundSafeLux] = [[], undefined];
  }
}

/** Of the level that a node belongs to. */
export function safeLuxAbove(node: Object3D | null): number | undefined {
  return node ? (tagsOf(node).safeLux ?? safeLuxAbove(node.parent)) : undefined;
}
