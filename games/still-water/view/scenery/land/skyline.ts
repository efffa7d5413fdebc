import { Box3, type Mesh, type Ray, Vector3 } from 'three';
import { FADE_METRES } from '../elements.glsl.js';
import { indicesOf, placementsOf, worldPositions } from './grid.js';

const ROW = 4096;
/** From the middle of a square metre to its corners, and a little for cloth that flutters. */
const SLACK_METRES = 0.8;
/** Nothing further from someone, over the ground, is tall enough to hide them. */
const REACH_METRES = 20;

/** How high each mesh stands over each square metre, which tells the few that may fade from those that only span the view. */
export class Skyline {
  private readonly tops = new Map<number, Map<Mesh, number>>();

  constructor(meshes: readonly Mesh[]) {
    const [box, corner] = [new Box3(), new Vector3()];
    for (const mesh of meshes)
      for (const placement of placementsOf(mesh)) {
        const [indices, points] = [indicesOf(mesh), worldPositions(mesh, placement)];
        for (let first = 0; first < indices.length; first += 3) {
          box.makeEmpty();
          for (let k = 0; k < 3; k++) box.expandByPoint(corner.fromArray(points, 3 * indices[first + k]));
          this.raise(mesh, box);
        }
      }
  }

  /** Adds to `found` each mesh that `fadeAt` may fade, for a ray from someone's chest to the camera. */
  findNear(ray: Ray, found: Set<Mesh>): void {
    const { origin, direction } = ray;
    const run = Math.hypot(direction.x, direction.z);
    const end = ray.at(REACH_METRES / run, new Vector3());
    const { min, max } = new Box3().setFromPoints([origin, end]).expandByScalar(FADE_METRES);
    const point = new Vector3();
    for (let z = Math.floor(min.z); z < max.z; z++)
      for (let x = Math.floor(min.x); x < max.x; x++) {
        const ahead = ((x + 0.5 - origin.x) * direction.x + (z + 0.5 - origin.z) * direction.z) / run;
        const tops = ahead > -SLACK_METRES ? this.tops.get(z * ROW + x) : undefined;
        for (const [mesh, top] of tops ?? []) {
          point.set(x + 0.5, Math.min(top, origin.y + (ahead * direction.y) / run), z + 0.5);
          if (top > origin.y - 0.2 && ray.distanceToPoint(point) < FADE_METRES + SLACK_METRES) found.add(mesh);
        }
      }
  }

  private raise(mesh: Mesh, { min, max }: Box3): void {
    for (let z = Math.floor(min.z); z <= max.z; z++)
      for (let x = Math.floor(min.x); x <= max.x; x++) {
        const tops = this.tops.get(z * ROW + x) ?? new Map<Mesh, number>();
        if (tops.size === 0) this.tops.set(z * ROW + x, tops);
        tops.set(mesh, Math.max(tops.get(mesh) ?? -Infinity, max.y));
      }
  }
}
