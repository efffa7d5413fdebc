// A meter is updated once a tick, so what has no update of its own can tell from this that time has passed.
import type { Object3D } from 'three';

const counts = new WeakMap<Object3D, number>();

export function countTick(scene: Object3D): void {
  counts.set(scene, ((counts.get(scene) ?? 0) + 1) & 0xfffffff);
}

/** It changes whenever a meter of this object, or of one above it, is updated. */
export function tickOf(object: Object3D | null): number {
  return object ? (counts.get(object) ?? 0) + tickOf(object.parent) : 0;
}
