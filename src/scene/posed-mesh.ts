import { Box3, Matrix4, type Mesh, Ray, type SkinnedMesh, Triangle, Vector3 } from 'three';
import { DrawnSpans } from './drawn-spans.js';
import { SurfacePoint } from './surface-point.js';

const [matrix, piece] = [new Matrix4(), new Box3()];

/** Follows a skinned or morphing mesh: the box that it is in, and the triangles of its present pose. */
export class PosedMesh {
  readonly box = new Box3();
  private pose: number[] = [];

  constructor(readonly mesh: Mesh) {}

  /** Tells of its box before and after any change. */
  update(onChange?: (box: Box3) => void): void {
    const { geometry, matrixWorld, morphTargetInfluences = [] } = this.mesh;
    const { skeleton, bindMatrix, bindMatrixInverse } = this.mesh as SkinnedMesh;
    const pose = [geometry.id, ...morphTargetInfluences, ...matrixWorld.elements];
    for (const bone of skeleton?.bones ?? []) pose.push(...bone.matrixWorld.elements);
    if (pose.length === this.pose.length && pose.every((value, i) => value === this.pose[i])) return;
    this.pose = pose;
    onChange?.(this.box);
    // three's box of a geometry holds its morph targets too.
    if (geometry.boundingBox === null) geometry.computeBoundingBox();
    const rest = geometry.boundingBox as Box3;
    if (skeleton === undefined) this.box.copy(rest).applyMatrix4(matrixWorld);
    else this.box.makeEmpty();
    // A skinned vertex is a blend of where each bone would put it, so it lies among the rest box as each bone moves it.
    for (const [i, bone] of skeleton?.bones.entries() ?? []) {
      matrix
        .multiplyMatrices(matrixWorld, bindMatrixInverse)
        .multiply(bone.matrixWorld)
        .multiply(skeleton.boneInverses[i])
        .multiply(bindMatrix);
      this.box.union(piece.copy(rest).applyMatrix4(matrix));
    }
    onChange?.(this.box);
  }

  /** Every triangle between two points, in no order. There is no BVH, so each is tried, but only if the ray meets the box. */
  allHits(from: Vector3, to: Vector3): SurfacePoint[] {
    const { mesh } = this;
    const ray = new Ray(from, to.clone().sub(from).normalize());
    if (!ray.intersectsBox(this.box)) return [];
    const { index, attributes } = mesh.geometry;
    const vertices = Array.from({ length: attributes.position.count }, (_, i) =>
      mesh.getVertexPosition(i, new Vector3()).applyMatrix4(mesh.matrixWorld),
    );
    const [spans, point, hits] = [DrawnSpans.of(mesh), new Vector3(), [] as SurfacePoint[]];
    for (let span = 0; span < spans.length; span += 2) {
      for (let first = spans[span]; first + 3 <= spans[span + 1]; first += 3) {
        const [a, b, c] = [first, first + 1, first + 2].map((i) => vertices[index?.getX(i) ?? i]);
        if (ray.intersectTriangle(a, b, c, false, point) && point.distanceTo(from) <= to.distanceTo(from))
          hits.push(new SurfacePoint(mesh, -1, first / 3, new Triangle(a, b, c), point.clone()));
      }
    }
    return hits;
  }
}
