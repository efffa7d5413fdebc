import { Box3, type Mesh, type Object3D, Vector3, type Vector3Like } from 'three';
import { tagsOf } from '../scene/tags.js';
import { FloorSampler } from './floor-sampler.js';
import { Solids } from './solids.js';

/** A walk needs a door that it meets at any of these heights: a gate, a leaf, a shutter that is half down. */
const CROSSING_HEIGHTS_METRES = [0.45, 1, 1.6];

/** The nearest object, from this one up, that is tagged as a door. `door: false` takes a part, such as a frame, out of one. */
export function doorOf(object: Object3D | null): Object3D | undefined {
  if (!object) return undefined;
  const { door } = tagsOf(object);
  return door === undefined ? doorOf(object.parent) : door ? object : undefined;
}

/** The solid meshes of a scene's doors. */
export class Doors extends Solids {
  private readonly sampler = new FloorSampler(this);

  constructor(isLeftOut?: (mesh: Mesh) => boolean) {
    super((mesh) => !doorOf(mesh) || Boolean(isLeftOut?.(mesh)));
  }

  /** The doors that a walk passes through, in order. @param feet Places on the floor, close together. */
  along(feet: readonly Vector3Like[]): Object3D[] {
    const doors = new Set<Object3D | undefined>();
    const [from, to] = [new Vector3(), new Vector3()];
    for (let i = 1; i < feet.length && !this.isEmpty; i++) {
      for (const metres of CROSSING_HEIGHTS_METRES) {
        from.copy(feet[i - 1]).y += metres;
        to.copy(feet[i]).y += metres;
        for (const { object } of this.allHits(from, to)) doors.add(doorOf(object));
      }
    }
    return [...doors].filter((door) => door !== undefined);
  }

  /** The doors whose leaves a point is inside, if it is inside any. */
  holding(point: Vector3): Object3D[] | undefined {
    const near = this.isEmpty ? [] : this.placementsNear(new Box3(point, point));
    return near.length > 0 && this.sampler.isInside(point) ? near.map(({ mesh }) => doorOf(mesh) ?? mesh) : undefined;
  }
}
