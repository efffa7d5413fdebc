import { Box3, type Euler, type Object3D, Vector3 } from 'three';
import type { SceneIndex } from '../rays/scene-index.js';
import { tagsOf } from '../scene/tags.js';

const REACH_METRES = 2.6;
/** Where a carried thing hangs: to the right of the eye, below it, and ahead. */
const HOLD = new Vector3(0.46, -0.36, -0.85);
const CLEARANCE_METRES = 0.16;
const FALL_METRES = 30;

/** Picks up, carries and sets down the nodes that a level tags `carriable`. */
export class Hands {
  held: Object3D | undefined;
  private readonly homes = new Map<Object3D, Vector3>();

  constructor(
    scene: Object3D,
    private readonly solids: SceneIndex,
  ) {
    scene.traverse((object) => tagsOf(object).carriable && this.homes.set(object, object.position.clone()));
  }

  /** The nearest thing that can be picked up from here. */
  withinReach(eye: Vector3): Object3D | undefined {
    const places = [...this.homes.keys()].map((object) => ({ object, place: object.getWorldPosition(new Vector3()) }));
    const near = places.filter(({ place }) => place.distanceTo(eye) < REACH_METRES && !this.solids.blocked(eye, place));
    return near.sort((a, b) => a.place.distanceTo(eye) - b.place.distanceTo(eye))[0]?.object;
  }

  /** Sets down what is held on whatever is under it, or else picks something up. */
  use(eye: Vector3): void {
    const { held } = this;
    this.held = held ? undefined : this.withinReach(eye);
    if (!held) return;
    const place = held.getWorldPosition(new Vector3());
    const under = this.solids.firstHit(place, place.clone().setY(place.y - FALL_METRES));
    const standing = Math.max(0.05, place.y - new Box3().setFromObject(held).min.y);
    if (under) moveTo(held, place.setY(under.point.y + standing));
  }

  /** It is drawn back from a wall, so that a lamp never lights the far side. */
  follow(eye: Vector3, look: Euler): void {
    if (!this.held) return;
    const offset = HOLD.clone().applyEuler(look);
    const reach = offset.clone().setLength(offset.length() + CLEARANCE_METRES);
    const wall = this.solids.firstHit(eye, reach.add(eye));
    if (wall) offset.setLength(Math.max(0, wall.distance - CLEARANCE_METRES));
    moveTo(this.held, offset.add(eye));
  }

  /** Returns each to where the level has it. */
  reset(): void {
    this.held = undefined;
    for (const [object, home] of this.homes) object.position.copy(home);
  }
}

function moveTo(object: Object3D, place: Vector3): void {
  object.position.copy(object.parent?.worldToLocal(place) ?? place);
}

export function isCarriable(object: Object3D | null): boolean {
  return object !== null && (Boolean(tagsOf(object).carriable) || isCarriable(object.parent));
}
