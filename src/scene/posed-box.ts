import { Box3, Matrix4, type Mesh, type SkinnedMesh } from 'three';

const [matrix, piece] = [new Matrix4(), new Box3()];

/** Follows where a skinned or morphing mesh is, and whether its pose has changed. */
export class PosedBox {
  readonly box = new Box3();
  private pose: number[] = [];

  constructor(readonly mesh: Mesh) {}

  /** Tells of its box before and after any change. */
  update(onChange: (box: Box3) => void): void {
    const {
      geometry,
      matrixWorld,
      morphTargetInfluences = [],
      skeleton,
      bindMatrix,
      bindMatrixInverse,
    } = this.mesh as SkinnedMesh;
    const pose = [geometry.id, ...morphTargetInfluences, ...matrixWorld.elements];
    for (const bone of skeleton?.bones ?? []) pose.push(...bone.matrixWorld.elements);
    if (pose.length === this.pose.length && pose.every((value, i) => value === this.pose[i])) return;
    this.pose = pose;
    onChange(this.box);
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
    onChange(this.box);
  }
}
