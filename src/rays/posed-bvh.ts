import type { BufferGeometry } from 'three';
import { emptyBox, growByMoved } from '../scene/affine.js';
import { vertexAt } from '../scene/attributes.js';
import type { PosedMesh } from '../scene/posed-mesh.js';
import { refitBranch, skipSubtree } from './bvh.js';
import { type Chunks, chunksOf } from './chunks.js';
import type { MeshBvh } from './mesh-bvh.js';

interface Region {
  touches(boxes: Float32Array, at: number): boolean;
}

const [centred, box] = [new Float64Array(6), new Float64Array(6)];

/**
 * The tree of a deforming mesh, in world space. It keeps the shape of the tree at rest, and is posed a chunk at a time,
 * only where a query comes. That allocates nothing.
 */
export class PosedBvh {
  /** Only what `reveal` has covered is up to date. */
  readonly tree: MeshBvh;
  /** After `fitInner` or `fitExact`: a box within the one around its vertices, or that very one. */
  readonly ownBox = new Float64Array(6);

  private readonly chunks: Chunks;
  private readonly places: Float32Array;
  /** The pose that each vertex and each chunk was last worked out for. */
  private readonly vertexPoses: Int32Array;
  private readonly chunkPoses: Int32Array;
  private pose = 1;
  private blendedPose = 0;
  private boundedPose = 0;
  private innerPose = 0;
  private exactPose = 0;

  constructor(
    readonly posed: PosedMesh,
    private readonly rest: MeshBvh,
    private readonly geometry: BufferGeometry = posed.mesh.geometry,
  ) {
    const { bounds, links, order, corners } = rest;
    this.tree = {
      bounds: new Float32Array(bounds.length),
      links,
      order,
      corners: new Float32Array(corners.length),
      slivers: undefined,
    };
    this.chunks = chunksOf(rest, posed.rig, geometry);
    this.places = new Float32Array(posed.rig.positions.length);
    this.vertexPoses = new Int32Array(this.places.length / 3);
    this.chunkPoses = new Int32Array(this.chunks.nodes.length);
  }

  /** Call when the mesh's pose has changed. */
  forget(): void {
    this.pose++;
  }

  /** Poses all of the tree that a search within the region can reach. */
  reveal(region: Region): void {
    const { bounds, links } = this.tree;
    const { byNode } = this.chunks;
    this.boundChunks();
    for (let at = 0; at < links.length; ) {
      const touches = region.touches(bounds, at);
      const chunk = byNode[at >> 3];
      if (touches && chunk >= 0 && this.chunkPoses[chunk] !== this.pose) this.poseChunk(chunk);
      at = touches && chunk < 0 ? at + 8 : skipSubtree(links, at);
    }
  }

  /** From only the six vertices that are outermost at rest. */
  fitInner(): void {
    if (this.innerPose === this.pose || this.exactPose === this.pose) return;
    this.innerPose = this.pose;
    const { ownBox, places } = this;
    const { extremes } = this.posed.rig;
    emptyBox(ownBox, 0);
    this.blend();
    for (let i = 0; i < 6; i++) {
      this.posed.place(extremes[i], places);
      for (let k = 0; k < 3; k++) {
        ownBox[k] = Math.min(ownBox[k], places[3 * extremes[i] + k]);
        ownBox[k + 3] = Math.max(ownBox[k + 3], places[3 * extremes[i] + k]);
      }
    }
  }

  /** For each side it poses the chunk that may reach farthest, until that is one that is posed. */
  fitExact(): void {
    if (this.exactPose === this.pose) return;
    this.exactPose = this.pose;
    this.boundChunks();
    const { nodes } = this.chunks;
    const { bounds } = this.tree;
    for (let side = 0; side < 6; ) {
      const sign = side < 3 ? -1 : 1;
      let farthest = 0;
      for (let chunk = 1; chunk < nodes.length; chunk++)
        if (sign * bounds[nodes[chunk] + side] > sign * bounds[nodes[farthest] + side]) farthest = chunk;
      this.ownBox[side] = bounds[nodes[farthest] + side];
      if (this.chunkPoses[farthest] === this.pose) side++;
      else this.poseChunk(farthest);
    }
  }

  private blend(): void {
    if (this.blendedPose !== this.pose) this.posed.blend();
    this.blendedPose = this.pose;
  }

  /** Gives each chunk the box that its bones allow, and fits the nodes above. */
  private boundChunks(): void {
    if (this.boundedPose === this.pose) return;
    this.boundedPose = this.pose;
    this.blend();
    const { nodes, boneStarts, bones, above } = this.chunks;
    const { shift, matrices, boneCount } = this.posed;
    const rest = this.rest.bounds;
    for (let chunk = 0; chunk < nodes.length; chunk++) {
      const at = nodes[chunk];
      for (let k = 0; k < 3; k++) {
        centred[k] = (rest[at + k + 3] + rest[at + k]) / 2 + shift[k];
        centred[k + 3] = (rest[at + k + 3] - rest[at + k]) / 2 + shift[k + 3];
      }
      emptyBox(box, 0);
      if (boneCount === 0) growByMoved(box, centred, matrices, 0);
      else
        for (let i = boneStarts[chunk]; i < boneStarts[chunk + 1]; i++)
          growByMoved(box, centred, matrices, 16 * bones[i]);
      this.storeBox(at);
    }
    for (let i = above.length - 1; i >= 0; i--) refitBranch(this.tree, above[i]);
  }

  private poseChunk(chunk: number): void {
    const { places, vertexPoses, pose } = this;
    const { links, order, corners } = this.tree;
    const first = this.chunks.nodes[chunk];
    this.chunkPoses[chunk] = pose;
    for (let at = skipSubtree(links, first) - 8; at >= first; at -= 8) {
      if (links[at + 7] === 0) {
        refitBranch(this.tree, at);
        continue;
      }
      emptyBox(box, 0);
      for (let slot = links[at + 6], end = slot + links[at + 7]; slot < end; slot++) {
        for (let corner = 0; corner < 3; corner++) {
          const vertex = vertexAt(this.geometry, 3 * order[slot] + corner);
          if (vertexPoses[vertex] !== pose) this.posed.place(vertex, places);
          vertexPoses[vertex] = pose;
          for (let k = 0; k < 3; k++) {
            const metres = places[3 * vertex + k];
            corners[9 * slot + 3 * corner + k] = metres;
            if (metres < box[k]) box[k] = metres;
            if (metres > box[k + 3]) box[k + 3] = metres;
          }
        }
      }
      this.storeBox(at);
    }
  }

  /** Widened for the rounding of the vertices. A box of nothing finite is left inside out, so that it grows no other. */
  private storeBox(at: number): void {
    const { bounds } = this.tree;
    for (let k = 0; k < 3; k++) {
      const margin = (Math.abs(box[k]) + Math.abs(box[k + 3])) * 2 ** -21 + 1e-9;
      bounds[at + k] = margin < 1e20 ? box[k] - margin : 1e30;
      bounds[at + k + 3] = margin < 1e20 ? box[k + 3] + margin : -1e30;
    }
  }
}
