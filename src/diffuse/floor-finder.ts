import { BackSide, DoubleSide, type Mesh, Vector3 } from 'three';
import { forEachNear } from '../rays/bvh.js';
import { forEachSlotNear, type MeshBvh } from '../rays/mesh-bvh.js';
import type { Placements } from '../rays/placements.js';
import { Segment } from '../rays/segment.js';
import { UNSET_DOUBLE } from '../scene/double.js';
import { isUnder, type Objects } from '../scene/walk.js';
import type { FloorMesh, FloorPart } from './floor-mesh.js';

/** A floor's own light counts this far above it. */
export const FLOOR_LIGHT_METRES = 2.5;
/** A point this far under a surface still lies on it. */
const SLACK_METRES = 0.005;
/** A blended surface this near above a mapped floor is a decal, which lets the floor show. */
const DECAL_METRES = 0.05;
/** Of two surfaces at one height, the mapped one counts. */
const TIE_METRES = 0.001;
const SEAM_OVERLAP = 1e-9;
const LENGTH_METRES = FLOOR_LIGHT_METRES + 2 * SLACK_METRES;

const [first, fromFirst, toSecond, toThird, face, turn, travel] = Array.from({ length: 7 }, () => new Vector3());

/** Finds the nearest surface under a point that faces up. Allocates nothing. */
export class FloorFinder {
  /** Of the surface that was found: its triangle's number, and the barycentric shares of the second and third corners. */
  triangle = 0;
  second = UNSET_DOUBLE;
  third = UNSET_DOUBLE;
  /** In world space, upward, at any length. */
  readonly normal = new Vector3();

  private part: FloorPart | undefined = undefined;
  private nearestMetres = UNSET_DOUBLE;
  private ignore: Objects | undefined = undefined;
  private isInRecent = false;
  private placement = 0;
  private readonly ray = new Segment();
  private readonly local = new Segment();
  private readonly turned = new Segment();

  constructor(
    private readonly placements: Placements,
    private readonly floorOf: (mesh: Mesh) => FloorMesh | undefined,
  ) {
    this.ray.between(new Vector3(), new Vector3(0, -LENGTH_METRES, 0));
  }

  find(point: Vector3, ignore: Objects | undefined): FloorPart | undefined {
    const { ray } = this;
    const { settled, recent } = this.placements.index;
    ray.x = point.x;
    ray.y = point.y + SLACK_METRES;
    ray.z = point.z;
    this.part = undefined;
    this.nearestMetres = Infinity;
    this.ignore = ignore;
    this.isInRecent = false;
    forEachNear(settled, ray, this.tryPlacement);
    this.isInRecent = true;
    forEachNear(recent, ray, this.tryPlacement);
    this.ignore = undefined;
    return this.part;
  }

  private readonly tryPlacement = (place: number): void => {
    const { index, toLocal, bvhs } = this.placements;
    const id = (this.isInRecent ? index.recent : index.settled).order[place];
    if (!this.isInRecent && index.isSettled[id] !== 1) return;
    this.placement = id;
    this.local.transform(this.ray, toLocal, id * 12);
    forEachSlotNear(bvhs[id] as MeshBvh, this.local, this.turned, this.tryTriangle);
  };

  private readonly tryTriangle = (slot: number): void => {
    const { placement, placements } = this;
    const { corners, order } = placements.bvhs[placement] as MeshBvh;
    const { local } = this;
    readCorner(first, corners, slot * 9);
    readCorner(toSecond, corners, slot * 9 + 3).sub(first);
    readCorner(toThird, corners, slot * 9 + 6).sub(first);
    fromFirst.x = local.x - first.x;
    fromFirst.y = local.y - first.y;
    fromFirst.z = local.z - first.z;
    travel.x = local.dx;
    travel.y = local.dy;
    travel.z = local.dz;
    // Cramer's rule, as in Möller and Trumbore's test.
    face.crossVectors(toSecond, toThird);
    turn.crossVectors(fromFirst, travel);
    const facing = -face.dot(travel);
    const second = toThird.dot(turn) / facing;
    const third = -toSecond.dot(turn) / facing;
    const t = face.dot(fromFirst) / facing;
    if (!(Math.min(second, third, 1 - second - third) >= -SEAM_OVERLAP && t >= 0 && t <= 1)) return;

    const mesh = placements.meshes[placement] as Mesh;
    const part = this.floorOf(mesh)?.partOf(order[slot]);
    if (part === undefined) return;
    const { side, isMapped, isBlended } = part.finish;
    const metres = t * LENGTH_METRES + (isMapped ? 0 : isBlended ? DECAL_METRES : TIE_METRES);
    if (metres >= this.nearestMetres) return;
    // A double-sided mesh that reaches above the point is likely a body around it, and its bottom is no floor.
    const isSheet = side === DoubleSide && (part.lightMap !== undefined || this.isAllBelow());
    if (facing > 0 === (side === BackSide) && !isSheet) return;
    if (this.ignore !== undefined && isUnder(mesh, this.ignore)) return;

    this.nearestMetres = metres;
    this.part = part;
    this.triangle = order[slot];
    this.second = second;
    this.third = third;
    const { toLocal } = placements;
    const row = placement * 12;
    const sign = Math.sign(facing);
    this.normal.x = sign * (toLocal[row] * face.x + toLocal[row + 4] * face.y + toLocal[row + 8] * face.z);
    this.normal.y = sign * (toLocal[row + 1] * face.x + toLocal[row + 5] * face.y + toLocal[row + 9] * face.z);
    this.normal.z = sign * (toLocal[row + 2] * face.x + toLocal[row + 6] * face.y + toLocal[row + 10] * face.z);
  };

  private isAllBelow(): boolean {
    return this.placements.index.boxes[this.placement * 6 + 4] <= this.ray.y;
  }
}

/** As `fromArray`, which allocates once a program has given it many kinds of array. */
function readCorner(target: Vector3, corners: Float32Array, at: number): Vector3 {
  target.x = corners[at];
  target.y = corners[at + 1];
  target.z = corners[at + 2];
  return target;
}
