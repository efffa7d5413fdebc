// A character that is not in `ignore` would wall itself in. So what stands on a walker's feet is taken to be its body.
import { Box3, type InstancedMesh, Matrix4, type Mesh, type Object3D, Vector3, type Vector3Like } from 'three';
import { doorOf } from '../floor/doors.js';
import type { Solids } from '../floor/solids.js';
import { type Batch, hasTriangles } from '../scene/meshes.js';
import type { BodyShape } from './voxelise.js';

/** How near to the feet, seen from above, a body's origin is if it was put there, and if it is only following them. */
const [PLACED_METRES, FOLLOWING_METRES] = [0.02, 0.12];
/** A body that is left this far behind its feet is an obstacle again. */
const MAX_LAG_METRES = 1;
/** In the walker's radii. Anything wider is scenery. */
const MAX_WIDTH_RADII = 10;
/** What is thinner than this share of its length is a door or a wall. */
const MIN_THICKNESS_SHARE = 0.3;

/**
 * Whose the feet are. An object is the body of its own `position`, whoever asks. Feet that slide may also have a body
 * that moves with them, and a follower one that has yet to move. A point may be anywhere, even inside a pillar.
 */
export type Asker = 'point' | 'feet' | 'follower';

interface Body {
  /** Where the walker keeps its feet. */
  readonly feet: Vector3Like;
  /** -1 for a whole object. If one instance of a mesh is a body, they all are. */
  readonly instanceId: number;
  /** How far from its origin feet can stand clear of it. */
  readonly clearMetres: number;
  /** Its origin at the last look. */
  readonly place: Vector3;
}

const [matrix, origin] = [new Matrix4(), new Vector3()];

function originOf(object: Object3D, instanceId: number): Vector3 {
  origin.set(0, 0, 0);
  if (instanceId >= 0) {
    (object as InstancedMesh).getMatrixAt(instanceId, matrix);
    origin.setFromMatrixPosition(matrix);
  }
  return origin.applyMatrix4(object.matrixWorld);
}

function metresApart(object: Object3D, instanceId: number, feet: Vector3Like): number {
  const { x, z } = originOf(object, instanceId);
  return Math.hypot(x - feet.x, z - feet.z);
}

export class Bodies {
  /** Meshes that have moved, come or changed since the ground was built. */
  readonly moved: WeakSet<Mesh> = new WeakSet();
  private readonly known = new Map<Object3D, Body>();

  constructor(private readonly shape: BodyShape) {}

  has(object: Object3D | null): boolean {
    return this.known.size > 0 && object !== null && (this.known.has(object) || this.has(object.parent));
  }

  /** Returns whether any has parted from its feet. */
  release(): boolean {
    const { known } = this;
    const before = known.size;
    for (const [object, { feet, instanceId, clearMetres, place }] of known) {
      if (!object.parent || ('isBatchedMesh' in object && !hasInstance(object, instanceId))) {
        known.delete(object);
        continue;
      }
      // What stays put while the feet step out of it is a door or a crate that was pushed onto them.
      const isStill = place.equals(originOf(object, instanceId));
      place.copy(originOf(object, instanceId));
      const maxMetres = Math.min(MAX_LAG_METRES, isStill ? clearMetres : Infinity);
      if (!(metresApart(object, instanceId, feet) < maxMetres)) known.delete(object);
    }
    return known.size < before;
  }

  /** Returns whether it found a new body at these feet. */
  adopt(solids: Solids, feet: Vector3Like, asker: Asker): boolean {
    const { radiusMetres, heightMetres, stepMetres } = this.shape;
    const reach = 3 * radiusMetres;
    const around = new Box3(new Vector3(-reach, stepMetres, -reach), new Vector3(reach, heightMetres, reach)).translate(
      new Vector3().copy(feet),
    );
    const before = this.known.size;
    for (const { mesh, box, placement } of solids.placementsNear(around)) {
      if (this.has(mesh) || this.isWide(box) || doorOf(mesh)) continue;
      const instanceId = solids.placements.instanceIds[placement];
      const hasMoved = this.moved.has(mesh);
      const maxMetres = maxOffsetOf(asker, hasMoved, holds(box, feet));
      if (instanceId >= 0) {
        if (hasMoved && metresApart(mesh, instanceId, feet) <= maxMetres && !isSlab(mesh))
          this.add(mesh, instanceId, box, feet);
        continue;
      }
      let root: Object3D | undefined;
      for (let object: Object3D | null = mesh; object?.parent; object = object.parent) {
        if (object.position !== feet && metresApart(object, -1, feet) > maxMetres) continue;
        if (this.isWide(new Box3().setFromObject(object))) break;
        root = object;
      }
      if (root && (root.position === feet || metresApart(root, -1, feet) <= PLACED_METRES || !isSlab(root)))
        this.add(root, -1, new Box3().setFromObject(root), feet);
    }
    return this.known.size > before;
  }

  private add(object: Object3D, instanceId: number, { min, max }: Box3, feet: Vector3Like): void {
    const clearMetres = Math.min(max.x - min.x, max.z - min.z) / 2 + this.shape.radiusMetres;
    this.known.set(object, { feet, instanceId, clearMetres, place: originOf(object, instanceId).clone() });
  }

  private isWide({ min, max }: Box3): boolean {
    return Math.max(max.x - min.x, max.z - min.z) > MAX_WIDTH_RADII * this.shape.radiusMetres;
  }
}

function maxOffsetOf(asker: Asker, hasMoved: boolean, isAroundFeet: boolean): number {
  if (asker === 'point') return -1;
  if (hasMoved) return isAroundFeet ? MAX_LAG_METRES / 2 : FOLLOWING_METRES;
  return asker === 'follower' ? PLACED_METRES : -1;
}

function hasInstance(batch: Object3D, instanceId: number): boolean {
  return (batch as Batch)._instanceInfo[instanceId]?.active === true;
}

function holds({ min, max }: Box3, { x, z }: Vector3Like): boolean {
  return x > min.x && x < max.x && z > min.z && z < max.z;
}

/** Whether it is a thin slab, by its largest mesh: a door that has shut on somebody is not their body. */
function isSlab(root: Object3D): boolean {
  const sizes: Vector3[] = [];
  root.traverse((object) => {
    if (!hasTriangles(object)) return;
    if (!object.geometry.boundingBox) object.geometry.computeBoundingBox();
    sizes.push((object.geometry.boundingBox as Box3).getSize(new Vector3()).multiply(object.getWorldScale(origin)));
  });
  const [thickness, width] = [...sizes.reduce((a, b) => (b.lengthSq() > a.lengthSq() ? b : a))]
    .map(Math.abs)
    .sort((a, b) => a - b);
  return thickness < MIN_THICKNESS_SHARE * width;
}
