import { BackSide, type Box3, Vector3 } from 'three';
import { SAFETY_HEIGHT_METRES } from '../meter/light-meter.js';
import type { SceneIndex } from '../rays/scene-index.js';
import type { RayHit } from '../rays/segment-caster.js';
import { firstMaterial } from '../scene/meshes.js';
import type { Objects } from '../scene/walk.js';

/** A floor this far under a volume still counts, as one drawn by eye seldom sits just on it. */
export const FLOOR_SLACK_METRES = 0.5;
const COLUMN_OVERREACH_METRES = 1e4;
const SAME_HEIGHT_METRES = 1e-4;
/** Under a sheet this high there is room to walk: it is an awning or a lampshade, and not a ramp. */
export const HEADROOM_METRES = 1.9;

interface Surface {
  readonly y: number;
  readonly facesUp: boolean;
  readonly placement: number;
}

/** Finds a column's floor: its lowest surface that faces up and has air above it. */
export class FloorFinder {
  heightMetres = 0;
  /** Whether the column is inside something solid, such as a wall, all the way up. */
  isBuried = false;
  /** Whether it has no floor, so that its height is the bottom of the bounds. */
  isVoid = false;

  private readonly surfaces: Surface[] = [];
  private readonly from = new Vector3();
  private readonly to = new Vector3();

  constructor(
    private readonly ground: SceneIndex,
    private readonly bounds: Box3,
    private readonly ignore: Objects | undefined,
  ) {}

  find(x: number, z: number): void {
    const { surfaces, from, to } = this;
    const { min, max } = this.bounds;
    surfaces.length = 0;
    from.set(x, min.y - COLUMN_OVERREACH_METRES, z);
    to.set(x, max.y + COLUMN_OVERREACH_METRES, z);
    for (const hit of this.ground.allHits(from, to, this.ignore)) this.note(hit);
    // Where a crate stands on the floor, its underside must come first, so that the floor is seen to be inside it.
    surfaces.sort((a, b) => a.y - b.y + (Number(a.facesUp) - Number(b.facesUp)) * SAME_HEIGHT_METRES);

    let [buriedFloor, upturnedFloor]: (number | undefined)[] = [];
    for (let i = 0; i < surfaces.length && surfaces[i].y <= max.y - SAFETY_HEIGHT_METRES; i++) {
      const { y, facesUp } = surfaces[i];
      if (y < min.y - FLOOR_SLACK_METRES) continue;
      if (y <= min.y + FLOOR_SLACK_METRES) upturnedFloor ??= y;
      if (!facesUp) continue;
      buriedFloor ??= y;
      if (this.isCovered(i)) continue;
      this.heightMetres = y;
      this.isBuried = this.isVoid = false;
      return;
    }
    // With nothing that faces up, the floor is a sheet that was turned over, or there is none.
    this.heightMetres = buriedFloor ?? upturnedFloor ?? min.y;
    this.isBuried = buriedFloor !== undefined;
    this.isVoid = (buriedFloor ?? upturnedFloor) === undefined;
  }

  private isCovered(index: number): boolean {
    const { surfaces } = this;
    const next = surfaces[index + 1];
    if (next === undefined) return false;
    const gap = next.y - surfaces[index].y;
    if (!next.facesUp) return gap <= SAFETY_HEIGHT_METRES;
    if (gap < HEADROOM_METRES) return true;
    // The surface above is the top of a solid that holds this one, if its mesh was entered more often than left.
    let depth = 0;
    for (let i = 0; i <= index; i++)
      if (surfaces[i].placement === next.placement) depth = Math.max(0, depth + (surfaces[i].facesUp ? -1 : 1));
    return depth > 0;
  }

  private note({ t, object, placement, faceNormal }: RayHit): void {
    const y = this.from.y + t * (this.to.y - this.from.y);
    const facesUp = faceNormal.y > 0 !== (firstMaterial(object)?.side === BackSide);
    // A column through an edge meets both of its triangles.
    const isKnown = this.surfaces.some(
      (other) => other.placement === placement && other.facesUp === facesUp && Math.abs(other.y - y) < 1e-7,
    );
    if (!isKnown) this.surfaces.push({ y, facesUp, placement });
  }
}
