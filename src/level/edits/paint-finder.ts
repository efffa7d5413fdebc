import { Matrix3, Vector3 } from 'three';
import type { TriangleSet } from '../../rays/triangle-set.js';
import { joinedLists } from '../collections.js';
import { gapBetween, joined, MIN_PAINT, PAINT_REACH_METRES, type PaintPiece, type PlacedMesh } from './paint-pieces.js';

/** A mesh takes another's paint only where it lies this near to the old surface and faces its way, as a part split off it does. */
const SAME_SURFACE_METRES = 0.05;
const SAME_WAY_COSINE = 0.5;

/** Some pieces as one surface. */
class OldSurface {
  readonly triangles: TriangleSet;
  private readonly corners: Uint32Array;
  private readonly paints: Float32Array[];

  constructor(pieces: readonly PaintPiece[]) {
    ({ triangles: this.triangles, corners: this.corners } = joined(pieces));
    const [was, now] = [pieces.map((piece) => piece.was), pieces.map((piece) => piece.now)];
    this.paints = [joinedLists(Float32Array, was), joinedLists(Float32Array, now)];
  }

  /** The paint before and after, at the nearest point that was last found. */
  read(triangle: number, ...targets: [was: Vector3, now: Vector3]): void {
    for (const [i, target] of targets.entries()) {
      target.set(0, 0, 0);
      for (let k = 0; k < 3; k++)
        target.addScaledVector(
          corner.fromArray(this.paints[i], this.corners[triangle * 3 + k] * 3),
          this.triangles.shares.getComponent(k),
        );
    }
  }
}

const corner = new Vector3();

/** Finds the old paint at the vertices of new meshes. */
export class PaintFinder {
  private readonly byMesh = new Map<string, OldSurface>();
  /** From meshes that are gone or renamed, and from those that are still there. */
  private readonly strays: OldSurface;
  private readonly neighbours: OldSurface;

  constructor(pieces: readonly PaintPiece[], meshes: readonly PlacedMesh[]) {
    const groups = new Map(meshes.map(({ mesh }): [string, PaintPiece[]] => [mesh.name, []]));
    for (const piece of pieces) groups.get(piece.mesh)?.push(piece);
    for (const [name, own] of groups) if (own.length > 0) this.byMesh.set(name, new OldSurface(own));
    this.strays = new OldSurface(pieces.filter(({ mesh }) => !groups.has(mesh)));
    this.neighbours = new OldSurface(groups.size > 1 ? [...groups.values()].flat() : []);
  }

  /** Visits each vertex whose place was painted, with the paint before and after. */
  forEachPainted({ mesh, matrix }: PlacedMesh, visit: (vertex: number, was: Vector3, now: Vector3) => void): void {
    const { position, normal } = mesh.geometry.attributes;
    const toWorld = new Matrix3().getNormalMatrix(matrix);
    const [point, facing, was, now] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
    const surfaces = [this.byMesh.get(mesh.name), this.strays, this.neighbours].filter((each) => each !== undefined);
    for (let vertex = 0; vertex < position.count; vertex++) {
      point.fromBufferAttribute(position, vertex).applyMatrix4(matrix);
      let [reachMetres, isFound] = [PAINT_REACH_METRES, false];
      for (const surface of surfaces) {
        const { triangles } = surface;
        const isNeighbour = surface === this.neighbours;
        if (isNeighbour && reachMetres < SAME_SURFACE_METRES) break;
        const triangle = triangles.nearest(point, isNeighbour ? SAME_SURFACE_METRES : reachMetres);
        if (triangle < 0) continue;
        if (isNeighbour && normal) facing.fromBufferAttribute(normal, vertex).applyNormalMatrix(toWorld);
        if (isNeighbour && normal && triangles.normalOf(triangle).dot(facing) < SAME_WAY_COSINE) continue;
        surface.read(triangle, was, now);
        [reachMetres, isFound] = [triangles.distanceMetres, true];
      }
      if (isFound && gapBetween(was, now) > MIN_PAINT) visit(vertex, was, now);
    }
  }
}
