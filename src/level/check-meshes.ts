import { type BufferGeometry, type InstancedMesh, type Material, type Mesh, Sphere } from 'three';
import { isWhite } from '../paint/colors.js';
import { isPainted } from '../paint/description.js';
import { ownParts } from './apply-settings.js';
import { type Gltf, labelOf } from './gltf-schema.js';
import { LevelError, quoted, type Warn } from './level-error.js';
import type { Parsed } from './parse.js';

/** Refuses vertex data that would leave a hole in a wall, and measures the bounds of the rest. */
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
      if (!seen.has(mesh.geometry)) measureBounds(mesh.geometry);
      seen.add(mesh.geometry);
    }
  }
}

/** three trusts an accessor's `min` and `max`. Stale ones would cull a wall that blocks light, and slip past limits on size. */
function measureBounds(geometry: BufferGeometry): void {
  geometry.computeBoundingBox();
  geometry.boundingSphere = geometry.boundingBox?.getBoundingSphere(new Sphere()) ?? null;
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

/** Blender's own exporter may write a mesh's paint for its first material only, and white for the others. */
export function warnOfWhitePaint(gltf: Gltf, { objects }: Parsed, warn: Warn): void {
  const seen = new Set<number | undefined>();
  for (const [index, object] of objects) {
    const node = gltf.nodes[index];
    if (seen.has(node.mesh)) continue;
    seen.add(node.mesh);
    const parts = (ownParts(object, node.children.length) as Mesh<BufferGeometry, Material>[]).filter(
      ({ isMesh, geometry }) => isMesh && geometry.hasAttribute('color'),
    );
    const isBlank = ({ geometry }: Mesh): boolean => isWhite(geometry.attributes.color);
    const flooded = parts.find((part) => isPainted(part.material) && !part.material.invert && isBlank(part));
    if (!flooded || parts.every(isBlank)) continue;
    warn(
      `${labelOf('nodes', index, node)}: the faces with material ${quoted(flooded.material.name)} have only white ` +
        'vertex colours, which means all of the last layer, though other faces are painted. Their paint may have been ' +
        "lost on export: use Gloam's Blender add-on, or give the mesh one material. If the layer is meant, paint it blue.",
    );
  }
}
