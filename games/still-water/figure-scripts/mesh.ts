// A sculpture's triangles, welded, shaded and quantised.
import { MeshoptEncoder } from 'meshoptimizer';
import type { Weights } from './armature.js';
import type { Design } from './design.js';
import { occlusionIn } from './occlusion.js';

await MeshoptEncoder.ready;

/** Positions are whole numbers of these. The inverse bind matrices scale them back. */
export const GRID_METRES = 1 / 400;
const OCCLUSION = { reach: 0.2, strength: 0.6 };
/** Coarse weights pack well, and weld more. */
const WEIGHT_STEPS = 15;

export interface PackedMesh {
  readonly indices: Uint16Array<ArrayBuffer>;
  readonly positions: Int16Array<ArrayBuffer>;
  readonly normals: Float32Array<ArrayBuffer>;
  readonly colors: Uint8Array<ArrayBuffer>;
  readonly joints: Uint8Array<ArrayBuffer>;
  readonly weights: Uint8Array<ArrayBuffer>;
}

/** The four strongest, as a joint and a byte each. The bytes add up to 255. */
function influencesOf(weights: Weights, names: readonly string[]): number[][] {
  const strongest = Object.entries(weights)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 4);
  const total = strongest.reduce((sum, [, weight]) => sum + weight, 0);
  const steps = strongest.map(([name, weight]) => {
    if (!names.includes(name)) throw new Error(`A vertex is skinned to "${name}", which is not a bone.`);
    return [names.indexOf(name), (255 / WEIGHT_STEPS) * Math.round((WEIGHT_STEPS * weight) / total)];
  });
  steps[0][1] += 255 - steps.reduce((sum, [, byte]) => sum + byte, 0);
  const used = steps.filter(([, byte]) => byte > 0).sort((a, b) => a[0] - b[0]);
  return [0, 1, 2, 3].map((i) => used[i] ?? [0, 0]);
}

export function packMesh({ sculpture, scale }: Design): PackedMesh {
  const names = [...sculpture.armature.bones.keys()];
  const occlusionAt = occlusionIn(sculpture.vertices, OCCLUSION.reach);
  const indexOf = new Map<string, number>();
  const welded: Record<Exclude<keyof PackedMesh, 'indices'>, number[]>[] = [];
  const indices = Uint32Array.from(sculpture.vertices, (vertex) => {
    const { point, normal, color } = vertex;
    const positions = point.toArray().map((value) => Math.round((value * scale) / GRID_METRES));
    const key = [positions, [...normal, ...color].map((value) => Math.round(50 * value))].join();
    if (!indexOf.has(key)) {
      const shade = 1 - OCCLUSION.strength * color.w * occlusionAt(vertex);
      const influences = influencesOf(vertex.weights, names);
      indexOf.set(key, welded.length);
      welded.push({
        positions,
        normals: normal.toArray(),
        colors: [shade * color.x, shade * color.y, shade * color.z, color.w].map((value) => Math.round(255 * value)),
        joints: influences.map(([joint]) => joint),
        weights: influences.map(([, byte]) => byte),
      });
    }
    return indexOf.get(key) as number;
  });
  const [remap] = MeshoptEncoder.reorderMesh(indices, true, true);
  const ordered: typeof welded = [];
  for (const [i, vertex] of welded.entries()) ordered[remap[i]] = vertex;
  const all = (attribute: keyof (typeof welded)[number]): number[] => ordered.flatMap((vertex) => vertex[attribute]);
  return {
    indices: Uint16Array.from(indices),
    positions: Int16Array.from(all('positions')),
    normals: Float32Array.from(all('normals')),
    colors: Uint8Array.from(all('colors')),
    joints: Uint8Array.from(all('joints')),
    weights: Uint8Array.from(all('weights')),
  };
}
