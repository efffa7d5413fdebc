import type { Matrix4, Mesh } from 'three';
import { PosedMesh } from '../scene/posed-mesh.js';
import type { Rig } from '../scene/rig.js';
import { buildOf, type Figure } from './figure.js';
import type { MeshBvh } from './mesh-bvh.js';
import { PosedBvh } from './posed-bvh.js';

/** One placement of a mesh that can deform. */
export class Pose {
  readonly posed: PosedMesh;
  /** Undefined until it deforms, and in an index that holds no triangles. */
  bvh: PosedBvh | undefined = undefined;
  build: ReturnType<typeof buildOf> = 'body';
  /** Itself, if it is a body. */
  figure: Figure | undefined = undefined;

  constructor(
    mesh: Mesh,
    instanceId: number,
    rig: Rig,
    readonly rest: MeshBvh,
  ) {
    this.posed = new PosedMesh(mesh, instanceId, rig);
  }

  /** Returns whether anything differs from the last call. */
  update(toWorld: Matrix4): boolean {
    const { posed, rest } = this;
    if (!posed.update(toWorld)) return false;
    if (!posed.isDeformed || rest.corners.length === 0) return true;
    this.bvh ??= new PosedBvh(posed, rest);
    this.bvh.forget();
    this.build = buildOf(posed, toWorld);
    this.figure = this.build === 'body' ? (this.figure ?? [this.bvh]) : undefined;
    return true;
  }
}
