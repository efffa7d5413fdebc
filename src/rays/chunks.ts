import type { BufferGeometry } from 'three';
import { vertexAt } from '../scene/attributes.js';
import type { Rig } from '../scene/rig.js';
import { skipSubtree } from './bvh.js';
import type { MeshBvh } from './mesh-bvh.js';

/** About a hundred triangles. */
const MAX_CHUNK_NODES = 63;

/** A deforming mesh's tree, cut into the subtrees that are posed whole. */
export interface Chunks {
  /** Where each chunk's top node lies in the tree. */
  readonly nodes: Int32Array;
  /** For each node, the chunk whose top it is, or -1. */
  readonly byNode: Int32Array;
  /** The nodes over the chunks, each before its children. */
  readonly above: Int32Array;
  /** The bones that move each chunk, one chunk after another, and where each chunk's start. */
  readonly bones: Int32Array;
  readonly boneStarts: Int32Array;
}

const cache = new WeakMap<MeshBvh, { rig: Rig; chunks: Chunks }>();

export function chunksOf(tree: MeshBvh, rig: Rig, geometry: BufferGeometry): Chunks {
  const known = cache.get(tree);
  if (known?.rig === rig) return known.chunks;
  const { links } = tree;
  const byNode = new Int32Array(links.length / 8).fill(-1);
  const [nodes, above, bones, boneStarts]: number[][] = [[], [], [], [0]];
  for (let at = 0; at < links.length; ) {
    const end = skipSubtree(links, at);
    const isChunk = end - at <= 8 * MAX_CHUNK_NODES;
    if (isChunk) {
      byNode[at / 8] = nodes.push(at) - 1;
      boneStarts.push(bones.push(...bonesUnder(tree, at, rig, geometry)));
    } else above.push(at);
    at = isChunk ? end : at + 8;
  }
  const chunks = {
    byNode,
    nodes: Int32Array.from(nodes),
    above: Int32Array.from(above),
    bones: Int32Array.from(bones),
    boneStarts: Int32Array.from(boneStarts),
  };
  cache.set(tree, { rig, chunks });
  return chunks;
}

function bonesUnder({ links, order }: MeshBvh, top: number, rig: Rig, geometry: BufferGeometry): Set<number> {
  const bones = new Set<number>();
  for (let at = top; at < skipSubtree(links, top) && rig.bones.length > 0; at += 8) {
    for (let corner = 0; corner < 3 * links[at + 7]; corner++) {
      const first = 4 * vertexAt(geometry, 3 * order[links[at + 6] + Math.floor(corner / 3)] + (corner % 3));
      for (let i = first; i < first + 4; i++) if (rig.skinWeights[i] !== 0) bones.add(rig.skinBones[i]);
    }
  }
  return bones;
}
