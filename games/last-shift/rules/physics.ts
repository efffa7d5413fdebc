import RAPIER, { type Collider, type ColliderDesc, type RigidBody, type World } from '@dimforge/rapier3d-compat';
import { type Object3D, Quaternion, Vector3, type Vector3Like } from 'three';
import { TICK_SECONDS } from '../../shared/ticks.js';
import { partsIn, type Triple } from './parts.js';

export const GRAVITY = 20;

export const Layer = { WALL: 1, FENCE: 2, CRATE: 4, LAMP: 8, PLAYER: 16, SHEET: 32 } as const;
const ALL_LAYERS = 0xffff;

/** Rapier's interaction groups: what a thing is, and what it meets. */
export function groups(is: number, meets = ALL_LAYERS): number {
  return ((is << 16) | meets) >>> 0;
}

/** Rapier would be fetched again by each call that comes before the first has finished. */
let loading: Promise<void> | undefined;

export function loadPhysics(): Promise<void> {
  loading ??= RAPIER.init().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** A chamber's solids, and the questions that the rules ask of them. */
export class Physics {
  readonly world: World = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 });

  constructor(scene: Object3D) {
    this.world.timestep = TICK_SECONDS;
    for (const { node, settings } of partsIn(scene, 'solid')) {
      const [place, turn, half] = [new Vector3(), new Quaternion(), new Vector3()];
      node.updateWorldMatrix(true, false);
      node.matrixWorld.decompose(place, turn, half);
      const shape = settings.isRound ? RAPIER.ColliderDesc.cylinder(half.y, half.x) : cuboid(half.toArray());
      const layer = settings.isSeeThrough ? Layer.FENCE : Layer.WALL;
      this.world.createCollider(
        shape
          .setTranslation(place.x, place.y, place.z)
          .setRotation(turn)
          .setCollisionGroups(groups(layer, settings.passesLoads ? Layer.PLAYER : ALL_LAYERS)),
      );
    }
  }

  /** A shape that the rules move themselves. It has no body, as Rapier's character sticks to any kinematic one. */
  addMovingCollider(shape: ColliderDesc, { x, y, z }: Vector3Like): Collider {
    return this.world.createCollider(shape.setTranslation(x, y, z));
  }

  /** The first thing of these layers along a unit direction. */
  raycast(
    from: Vector3Like,
    direction: Vector3Like,
    metres: number,
    layers: number,
    except?: RigidBody,
  ): { collider: Collider; metres: number } | undefined {
    const hit = this.world.castRay(
      new RAPIER.Ray(from, direction),
      metres,
      true,
      undefined,
      groups(ALL_LAYERS, layers),
      undefined,
      except,
    );
    return hit ? { collider: hit.collider, metres: hit.timeOfImpact } : undefined;
  }

  overlapsBox(centre: Vector3Like, half: Triple, layers: number, rotation = new Quaternion()): boolean {
    const box = new RAPIER.Cuboid(...half);
    return this.world.intersectionWithShape(centre, rotation, box, undefined, groups(ALL_LAYERS, layers)) !== null;
  }

  dispose(): void {
    this.world.free();
  }
}

export function cuboid(half: Triple): ColliderDesc {
  return RAPIER.ColliderDesc.cuboid(...half);
}
