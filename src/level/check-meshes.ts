import type { BufferGeometry, InstancedMesh, Mesh } from 'three';
import { ownParts } from './apply-settings.js';
import { type Gltf, labelOf } from './gltf-schema.js';
import { LevelError } from './level-error.js';
import type { Parsed } from './parse.js';

/** Refuses vertex data that would leave a hole in a wall. */
export function checkMeshes(file: string, gltf: Gltf, { objects }: Parsed): void {
  const seen = new Set<BufferGeometry>();
  for (const [index, object] of objects) {
    const node = gltf.nodes[index];
    for (const mesh of [object, ...ownParts(object, node.children.length)] as Mesh[]) {
      if (!mesh.isMesh) continue;
      const problem =
        instanceProblem(mesh as InstancedMesh) ??
        (seen.has(mesh.geometry) ? undefined : geometryProblem(mesh.geometry));
      if (problem)
        throw new LevelError(file, `${labelOf('nodes', index, node)}: ${problem}. Mend the mesh and export it again.`);
      seen.add(mesh.geometry);
    }
  }
}

function instanceProblem({ instanceMatrix }: Partial<InstancedMesh>): string | undefined {
  const at = instanceMatrix?.array.findIndex((value) => !Number.isFinite(value)) ?? -1;
  return at < 0 ? undefined : `the place of instance ${at >> 4} is NaN or infinite`;
}

function geometryProblem({ attributes: { position }, index }: BufferGeometry): string | undefined {
  if (position === undefined) return undefined;
  if (position.itemSize !== 3 || (index && index.itemSize !== 1))
    return 'its vertices or triangles are of the wrong type';
  for (let i = 0; i < position.count; i++) {
    if (!Number.isFinite(position.getX(i) + position.getY(i) + position.getZ(i)))
      return `vertex ${i} is NaN or infinite`;
  }
  for (let i = 0; index !== null && i < index.count; i++) {
    const vertex = index.getX(i);
    if (!(Number.isInteger(vertex) && vertex >= 0 && vertex < position.count))
      return `a triangle uses vertex ${vertex}, and there are only ${position.count}`;
  }
  return undefined;
}
