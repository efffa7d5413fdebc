import type { Matrix4, Mesh } from 'three';
import { PosedMesh } from '../scene/posed-mesh.js';
import type { Rig } from '../scene/rig.js';
import { buildOf } from './build.js';
import type { Figure } from './figure.js';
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

  /** A roof whose shape keys are unused is a plain blocker. A body is a figure even at rest. */
  get isPlain(): boolean {
    return !this.posed.isDeformed && this.build !== 'body';
  }

  /** Returns whether anything differs from the last call. */
  update(toWorld: Matrix4): boolean {
    const { posed, rest } = this;
    if (!posed.update(toWorld)) return false;
    this.build = buildOf(posed, rest, toWorld);
    if (this.isPlain || rest.corners.length === 0) return true;
    this.bvh ??= new PosedBvh(posed, rest);
    this.bvh.forget();
    this.figure = this.build === 'body' ? (this.figure ?? [this.bvh]) : undefined;
    return true;
  }
}
