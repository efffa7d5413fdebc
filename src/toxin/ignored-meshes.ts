import type { Mesh, Object3D } from 'three';
import type { Objects } from '../scene/walk.js';

/** The meshes under a toxin's `ignore`. They change as a body picks things up and puts them down. */
export class IgnoredMeshes {
  private meshes = new Set<Object3D>();

  constructor(ignore: Objects | undefined) {
    this.update(ignore);
  }

  /** As of the last update. */
  has(mesh: Mesh): boolean {
    return this.meshes.has(mesh);
  }

  /** Returns those that have joined or left since the last update. */
  update(ignore: Objects | undefined): Set<Object3D> {
    const before = this.meshes;
    const now = new Set<Object3D>();
    for (const root of [ignore].flat()) root?.traverse((object) => (object as Mesh).isMesh && now.add(object));
    this.meshes = now;
    return new Set([...before, ...now].filter((mesh) => before.has(mesh) !== now.has(mesh)));
  }
}
