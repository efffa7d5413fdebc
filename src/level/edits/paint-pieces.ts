// Paint apart from any mesh's vertices: the painted triangles in world space, with their paint before and after.

import { Box3, Matrix4, type Mesh, Vector3 } from 'three';
import { TriangleSet } from '../../rays/triangle-set.js';
import { joinedLists } from '../collections.js';

/** A vertex of a new export takes the paint of the old surface if it is this near to it. */
export const PAINT_REACH_METRES = 1;
/** A smaller change of red, green or blue is none. */
export const MIN_PAINT = 0.002;

export interface Surface {
  readonly positions: Float64Array;
  /** Three vertex numbers for each triangle. */
  readonly corners: Uint32Array;
}

export interface PaintPiece extends Surface {
  /** The mesh that it was on, and where that was. */
  readonly mesh: string;
  readonly matrix: number[];
  /** Red, green and blue for each vertex, where 0 is all base whether or not the material inverts. */
  readonly was: Float32Array;
  readonly now: Float32Array;
  /** Whether the mesh's linked duplicates have this paint too, as all had in version 1 of the edits file. */
  readonly linked?: boolean;
}

/** A painted mesh, as it stood at some time. */
export interface PlacedMesh {
  readonly mesh: Mesh;
  readonly matrix: Matrix4;
  readonly invert: boolean;
}

export function surfaceOf({ mesh, matrix }: PlacedMesh): Surface {
  const { index, attributes } = mesh.geometry;
  const [positions, point] = [new Float64Array(attributes.position.count * 3), new Vector3()];
  for (let i = 0; i < attributes.position.count; i++)
    point
      .fromBufferAttribute(attributes.position, i)
      .applyMatrix4(matrix)
      .toArray(positions, i * 3);
  const corners = new Uint32Array(Math.floor((index ?? attributes.position).count / 3) * 3);
  for (let i = 0; i < corners.length; i++) corners[i] = index ? index.getX(i) : i;
  return { positions, corners };
}

export function joined(surfaces: readonly Surface[]): Surface & { readonly triangles: TriangleSet } {
  let vertexCount = 0;
  const renumbered = surfaces.map(({ positions, corners }) => {
    const first = vertexCount;
    vertexCount += positions.length / 3;
    return corners.map((vertex) => vertex + first);
  });
  const positions = joinedLists(
    Float64Array,
    surfaces.map((surface) => surface.positions),
  );
  const corners = joinedLists(Uint32Array, renumbered);
  return { positions, corners, triangles: new TriangleSet(positions, corners) };
}

export function isPaintedAt({ was, now }: PaintPiece, vertex: number): boolean {
  for (let at = vertex * 3; at < vertex * 3 + 3; at++) if (Math.abs(now[at] - was[at]) > MIN_PAINT) return true;
  return false;
}

/** Some of a piece's triangles, with only the vertices that they use. */
export function partOf(piece: PaintPiece, keeps: (a: number, b: number, c: number) => boolean): PaintPiece {
  const numbers = new Int32Array(piece.positions.length / 3).fill(-1);
  const vertices: number[] = [];
  const corners: number[] = [];
  for (let i = 0; i < piece.corners.length; i += 3) {
    if (!keeps(piece.corners[i], piece.corners[i + 1], piece.corners[i + 2])) continue;
    for (const vertex of piece.corners.subarray(i, i + 3)) {
      if (numbers[vertex] < 0) numbers[vertex] = vertices.push(vertex) - 1;
      corners.push(numbers[vertex]);
    }
  }
  const pick = <List extends Float32Array | Float64Array>(from: List, to: List): List => {
    for (let at = 0; at < to.length; at++) to[at] = from[vertices[(at / 3) | 0] * 3 + (at % 3)];
    return to;
  };
  const length = vertices.length * 3;
  return {
    ...piece,
    corners: Uint32Array.from(corners),
    positions: pick(piece.positions, new Float64Array(length)),
    was: pick(piece.was, new Float32Array(length)),
    now: pick(piece.now, new Float32Array(length)),
  };
}

/** Cuts whole meshes down to what was painted, with a margin that keeps the paint off the surfaces beside it. */
export function trimmed(wholes: readonly PaintPiece[]): PaintPiece[] {
  const cores = wholes.map((piece) =>
    partOf(piece, (a, b, c) => isPaintedAt(piece, a) || isPaintedAt(piece, b) || isPaintedAt(piece, c)),
  );
  const { triangles } = joined(cores);
  const [box, point] = [new Box3(), new Vector3()];
  const pieces = wholes.map((piece) =>
    partOf(piece, (...vertices) => {
      box.makeEmpty();
      for (const vertex of vertices) box.expandByPoint(point.fromArray(piece.positions, vertex * 3));
      return triangles.isNear(box.min, box.max, PAINT_REACH_METRES);
    }),
  );
  return pieces.filter(({ corners }) => corners.length > 0);
}

/** The piece carried along to where its mesh is now. */
export function carriedTo(piece: PaintPiece, matrix: Matrix4): PaintPiece {
  const shift = matrix.clone().multiply(new Matrix4().fromArray(piece.matrix).invert());
  const [positions, point] = [piece.positions.slice(), new Vector3()];
  for (let at = 0; at < positions.length; at += 3)
    point.fromArray(positions, at).applyMatrix4(shift).toArray(positions, at);
  return { ...piece, positions, matrix: matrix.toArray() };
}

/** With a piece of its own for each mesh that shares the paint of a `linked` one. */
export function withLinkedCopies(pieces: readonly PaintPiece[], meshes: readonly PlacedMesh[]): PaintPiece[] {
  return pieces.flatMap((piece) => {
    const own = piece.linked && meshes.find(({ mesh }) => mesh.name === piece.mesh);
    if (!own) return piece;
    const unlinked = { ...piece, linked: undefined };
    const copies = meshes
      .filter((other) => other !== own && other.mesh.geometry === own.mesh.geometry)
      .map(({ mesh, matrix }) => carriedTo({ ...unlinked, mesh: mesh.name, matrix: own.matrix.toArray() }, matrix));
    return [unlinked, ...copies];
  });
}

/** The most that two paints differ by in red, green or blue. */
export function gapBetween(a: Vector3, b: Vector3): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs(a.z - b.z));
}
