import { type BufferGeometry, Matrix3, Matrix4, type Mesh, Triangle, Vector3 } from 'three';
import { mixHash, triangleCountOf, vertexAt, weldHashes } from './attributes.js';
import { GeometryStamp } from './geometry-stamp.js';
import { typicalToWorld } from './meshes.js';

/** Twice the volume over the area: for a wide pane, its thickness. */
const MAX_SLAB_METRES = 0.2;

interface Solid {
  readonly volume: number;
  /** Each triangle's normal, as long as its area. */
  readonly faces: Float32Array;
  /** The last verdict for each mesh, and the stretch that it holds for. */
  readonly verdicts: WeakMap<Mesh, { stretch: number[]; isSlab: boolean }>;
}

const solids = new WeakMap<BufferGeometry, { stamp: GeometryStamp; solid?: Solid }>();
const [toWorld, linear, stretch, face] = [new Matrix4(), new Matrix3(), new Matrix3(), new Vector3()];

/**
 * A slab is a closed, thin mesh, such as a pane or a fence made from a box. Light that crosses it meets two faces, and
 * is dimmed only once: by the face where it leaves. All of a mesh's instances go by the first.
 */
export function isSlab(mesh: Mesh): boolean {
  const entry = solids.get(mesh.geometry) ?? { stamp: new GeometryStamp() };
  solids.set(mesh.geometry, entry);
  if (entry.stamp.refresh(mesh.geometry)) entry.solid = isClosed(mesh.geometry) ? solidOf(mesh.geometry) : undefined;
  if (entry.solid === undefined) return false;
  const { volume, faces, verdicts } = entry.solid;
  linear.setFromMatrix4(typicalToWorld(mesh, toWorld));
  // It is the same however the mesh is turned.
  const { elements } = stretch.copy(linear).transpose().multiply(linear);
  const known = verdicts.get(mesh);
  const tolerance = (i: number): number => 1e-6 * Math.sqrt(elements[(i % 3) * 4] * elements[Math.floor(i / 3) * 4]);
  if (known?.stretch.every((value, i) => Math.abs(value - elements[i]) <= tolerance(i))) return known.isSlab;
  // Areas go by the inverse transpose times the determinant, and the volume by the determinant, which cancels.
  linear.invert().transpose();
  let area = 0;
  for (let at = 0; at < faces.length; at += 3) area += face.fromArray(faces, at).applyMatrix3(linear).length();
  const isThin = area === 0 || 2 * volume < MAX_SLAB_METRES * area;
  verdicts.set(mesh, { stretch: [...elements], isSlab: isThin });
  return isThin;
}

/** Whether each edge is also run along the other way. If so, the edges' hashes cancel. */
function isClosed(geometry: BufferGeometry): boolean {
  const places = weldHashes(geometry.attributes.position);
  let sum = 0;
  for (let corner = 0, end = 3 * triangleCountOf(geometry); corner < end; corner++) {
    const from = places[vertexAt(geometry, corner)];
    const to = places[vertexAt(geometry, corner % 3 === 2 ? corner - 2 : corner + 1)];
    sum = (sum + mixHash(mixHash(1, from), to) - mixHash(mixHash(1, to), from)) | 0;
  }
  return sum === 0;
}

function solidOf(geometry: BufferGeometry): Solid {
  const [triangle, edge] = [new Triangle(), new Vector3()];
  const faces = new Float32Array(3 * triangleCountOf(geometry));
  let volume = 0;
  for (let at = 0; at < faces.length; at += 3) {
    const { a, b, c } = triangle.setFromAttributeAndIndices(
      geometry.attributes.position,
      vertexAt(geometry, at),
      vertexAt(geometry, at + 1),
      vertexAt(geometry, at + 2),
    );
    face.subVectors(b, a).cross(edge.subVectors(c, a)).divideScalar(2).toArray(faces, at);
    volume += face.dot(a) / 3;
  }
  return { volume: Math.abs(volume), faces, verdicts: new WeakMap() };
}
