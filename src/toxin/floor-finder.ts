import { BackSide, type Box3, type Mesh, Vector3 } from 'three';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { SceneIndex } from '../rays/scene-index.js';
import { firstMaterial } from '../scene/meshes.js';
import type { Objects } from '../scene/walk.js';

/** A floor this far under a volume still counts, as one drawn by eye seldom sits just on it. */
export const FLOOR_SLACK_METRES = 0.5;
const SKY_METRES = 1e4;
const SAME_HEIGHT_METRES = 1e-4;

/** Finds a column's floor: its lowest surface that faces up and has air above it. */
export class FloorFinder {
  heightMetres = 0;
  /** Whether the column is inside something solid, such as a wall, all the way up. */
  isBuried = false;

  private readonly surfaces: { y: number; facesUp: boolean }[] = [];
  private readonly from = new Vector3();
  private readonly to = new Vector3();

  constructor(
    private readonly ground: SceneIndex,
    private readonly bounds: Box3,
    private readonly ignore: Objects | undefined,
  ) {}

  find(x: number, z: number): void {
    const { surfaces, bounds } = this;
    const { rays } = this.ground;
    surfaces.length = 0;
    rays.ignore = this.ignore;
    rays.segment.between(
      this.from.set(x, bounds.min.y - FLOOR_SLACK_METRES, z),
      this.to.set(x, bounds.max.y + SKY_METRES, z),
    );
    rays.findAll(this.note);
    // Where a crate stands on the floor, its underside must come first, so that the floor is seen to be inside it.
    surfaces.sort((a, b) => a.y - b.y + (Number(a.facesUp) - Number(b.facesUp)) * SAME_HEIGHT_METRES);

    let buriedFloor: number | undefined;
    for (let i = 0; i < surfaces.length && surfaces[i].y <= bounds.max.y - SAFETY_HEIGHT_METRES; i++) {
      const { y, facesUp } = surfaces[i];
      const next = surfaces[i + 1];
      if (!facesUp) continue;
      buriedFloor ??= y;
      if (next !== undefined && (next.facesUp || next.y - y <= SAFETY_HEIGHT_METRES)) continue;
      this.heightMetres = y;
      this.isBuried = false;
      return;
    }
    // With nothing that faces up, the floor is a sheet that was turned over, or there is none.
    const lowest =
      surfaces.length > 0 && surfaces[0].y <= bounds.min.y + FLOOR_SLACK_METRES ? surfaces[0].y : bounds.min.y;
    this.heightMetres = buriedFloor ?? lowest;
    this.isBuried = buriedFloor !== undefined;
  }

  private readonly note = (t: number): void => {
    const { rays, placements } = this.ground;
    const isInsideOut = firstMaterial(placements.meshes[rays.hitId] as Mesh)?.side === BackSide;
    this.surfaces.push({ y: rays.segment.y + t * rays.segment.dy, facesUp: rays.facet.worldY > 0 !== isInsideOut });
  };
}
