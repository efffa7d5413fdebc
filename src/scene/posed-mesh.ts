import { Box3, type InstancedMesh, Matrix4, type Mesh, type Skeleton, type SkinnedMesh, Vector3 } from 'three';
import { copyMatrix, emptyBox, growByMoved, multiplyAffine } from './affine.js';
import type { Rig } from './rig.js';

const IDENTITY = new Matrix4();
const [matrix, piece, vector] = [new Matrix4(), new Box3(), new Vector3()];
const [centred, bounds, product] = [new Float64Array(6), new Float64Array(6), new Float64Array(16)];

/**
 * A skinned or morphing mesh, or one instance of it, as it was at the last update. That takes its bones and weights, and
 * the box that they allow. Vertices are worked out only when asked for, which allocates nothing.
 */
export class PosedMesh {
  /** In the world: min xyz, then max xyz. It holds every vertex, and is loose by up to about a limb's width. */
  readonly box = new Float64Array(6);
  /** The box around all that its morph targets now add to a vertex: its centre, then its half sizes. */
  readonly shift = new Float64Array(6);
  /** The number of bones that move it, or 0. */
  readonly boneCount: number;
  /** After `blend`: for each bone, from the geometry to the world. With no skin there is one, for the whole mesh. */
  readonly matrices: Float64Array;

  private readonly weights: Float64Array;
  /** The first `activeCount` of these are the targets whose weights are not 0. */
  private readonly active: Int32Array;
  private activeCount = 0;
  /** Applied after the bones. */
  private readonly toWorld = new Float64Array(16).fill(Number.NaN);
  private readonly boneWorlds: Float64Array;
  /** For each bone, from the geometry to its own space; and there, its vertices' box as a centre and half sizes, and its scale. */
  private readonly toBones: Float64Array;
  private readonly boneBoxes: Float64Array;
  private readonly bindMatrix = new Float64Array(16);
  private readonly inverses: Matrix4[] = [];

  /** @param instanceId -1 for a plain mesh. */
  constructor(
    readonly mesh: Mesh,
    private readonly instanceId: number,
    readonly rig: Rig,
  ) {
    this.boneCount = (mesh as SkinnedMesh).isSkinnedMesh ? rig.bones.length : 0;
    this.matrices = new Float64Array(16 * Math.max(this.boneCount, 1));
    this.weights = new Float64Array(rig.targets.length);
    this.active = new Int32Array(rig.targets.length);
    this.boneWorlds = new Float64Array(16 * this.boneCount);
    this.toBones = new Float64Array(16 * this.boneCount);
    this.boneBoxes = new Float64Array(7 * this.boneCount);
  }

  /** If not, it is where its geometry says, as a mesh whose shape keys are unused is. */
  get isDeformed(): boolean {
    return this.activeCount > 0 || (this.mesh as SkinnedMesh).isSkinnedMesh === true;
  }

  /** Returns whether anything differs from the last call. */
  update(meshToWorld: Matrix4): boolean {
    const { skeleton, bindMatrixInverse } = this.mesh as SkinnedMesh;
    const isBound = this.boneCount > 0 && skeleton !== undefined;
    const toWorld = isBound ? matrix.multiplyMatrices(meshToWorld, bindMatrixInverse) : meshToWorld;
    const hasMoved = copyMatrix(this.toWorld, 0, toWorld.elements);
    const hasMorphed = this.takeWeights();
    if (!(this.takeBones(skeleton) || hasMoved || hasMorphed)) return false;
    this.fitBox();
    return true;
  }

  /** Call after an update, before `matrices` or `place` are used. */
  blend(): void {
    if (this.boneCount === 0) this.matrices.set(this.toWorld);
    for (let at = 0; at < 16 * this.boneCount; at += 16) {
      multiplyAffine(product, 0, this.boneWorlds, at, this.toBones, at);
      multiplyAffine(this.matrices, at, this.toWorld, 0, product, 0);
    }
  }

  /** Writes a vertex's place in the world at its own three numbers of `places`. */
  place(vertex: number, places: Float32Array): void {
    const { matrices: m, weights, active, boneCount } = this;
    const { positions, targets, isRelative, skinBones, skinWeights } = this.rig;
    const at = 3 * vertex;
    let x = positions[at];
    let y = positions[at + 1];
    let z = positions[at + 2];
    const base = isRelative ? 0 : 1;
    for (let i = 0; i < this.activeCount; i++) {
      const target = targets[active[i]];
      x += weights[active[i]] * (target[at] - base * positions[at]);
      y += weights[active[i]] * (target[at + 1] - base * positions[at + 1]);
      z += weights[active[i]] * (target[at + 2] - base * positions[at + 2]);
    }
    places[at] = places[at + 1] = places[at + 2] = 0;
    for (let i = 0; i < (boneCount > 0 ? 4 : 1); i++) {
      const weight = boneCount > 0 ? skinWeights[4 * vertex + i] : 1;
      if (weight === 0) continue;
      const row = boneCount > 0 ? 16 * skinBones[4 * vertex + i] : 0;
      for (let k = 0; k < 3; k++)
        places[at + k] += weight * (m[row + k] * x + m[row + 4 + k] * y + m[row + 8 + k] * z + m[row + 12 + k]);
    }
  }

  private takeWeights(): boolean {
    const { weights, active, shift, instanceId } = this;
    const { morphTexture, morphTargetInfluences } = this.mesh as InstancedMesh;
    // Each instance has a row of the texture, which starts with the weight of the rest pose.
    const source = morphTexture ? morphTexture.image.data : morphTargetInfluences;
    const first = morphTexture ? instanceId * morphTexture.image.width + 1 : 0;
    let differs = false;
    for (let i = 0; i < weights.length; i++) {
      const weight = source?.[first + i] || 0;
      differs ||= weight !== weights[i];
      weights[i] = weight;
    }
    if (!differs) return false;
    this.activeCount = 0;
    shift.fill(0);
    for (let i = 0; i < weights.length; i++) {
      if (weights[i] === 0) continue;
      active[this.activeCount++] = i;
      storeCentred(this.rig.shiftBoxes[i], centred, 0);
      for (let k = 0; k < 6; k++) shift[k] += centred[k] * (k < 3 ? weights[i] : Math.abs(weights[i]));
    }
    return true;
  }

  /** A bone that is missing leaves its vertices where they are, as in three. */
  private takeBones(skeleton: Skeleton | undefined): boolean {
    const { boneCount, inverses, boneWorlds } = this;
    if (boneCount === 0) return false;
    const { bones } = this.rig;
    const bindMatrix = skeleton ? (this.mesh as SkinnedMesh).bindMatrix : IDENTITY;
    const isRebound = copyMatrix(this.bindMatrix, 0, bindMatrix.elements);
    let differs = false;
    for (let i = 0; i < boneCount; i++) {
      const inverse = skeleton?.boneInverses[bones[i]] ?? IDENTITY;
      if (isRebound || inverse !== inverses[i]) {
        inverses[i] = inverse;
        this.bind(i, matrix.multiplyMatrices(inverse, bindMatrix));
        differs = true;
      }
      if (copyMatrix(boneWorlds, 16 * i, (skeleton?.bones[bones[i]]?.matrixWorld ?? IDENTITY).elements)) differs = true;
    }
    return differs;
  }

  private bind(bone: number, toBone: Matrix4): void {
    this.toBones.set(toBone.elements, 16 * bone);
    storeCentred(piece.copy(this.rig.boneBoxes[bone]).applyMatrix4(toBone), this.boneBoxes, 7 * bone);
    this.boneBoxes[7 * bone + 6] = toBone.getMaxScaleOnAxis();
  }

  /** A skinned vertex is a blend of where each of its bones would put it, so it lies among the bones' boxes. */
  private fitBox(): void {
    const { box, shift, boneBoxes, boneCount } = this;
    emptyBox(box, 0);
    if (boneCount === 0) {
      storeCentred(this.rig.box, centred, 0);
      for (let k = 0; k < 6; k++) centred[k] += shift[k];
    } else {
      const reach = vector.fromArray(shift, 0).length() + vector.fromArray(shift, 3).length();
      emptyBox(bounds, 0);
      for (let bone = 0; bone < boneCount; bone++) {
        for (let k = 0; k < 3; k++) {
          centred[k] = boneBoxes[7 * bone + k];
          centred[k + 3] = boneBoxes[7 * bone + k + 3] + reach * boneBoxes[7 * bone + 6];
        }
        growByMoved(bounds, centred, this.boneWorlds, 16 * bone);
      }
      for (let k = 0; k < 3; k++) {
        centred[k] = (bounds[k + 3] + bounds[k]) / 2;
        centred[k + 3] = (bounds[k + 3] - bounds[k]) / 2;
      }
    }
    growByMoved(box, centred, this.toWorld, 0);
  }
}

function storeCentred(box: Box3, target: Float64Array, at: number): void {
  box.getCenter(vector).toArray(target, at);
  box
    .getSize(vector)
    .divideScalar(2)
    .toArray(target, at + 3);
}
