import { Box3, type Triangle, Vector3 } from 'three';
import { BODY, STEEPEST_NORMAL_Y } from '../floor/body.js';
import type { SceneIndex } from '../rays/scene-index.js';

const GRAVITY = 18;
const JUMP_METRES_PER_SECOND = 5.6;
const FASTEST_FALL_METRES_PER_SECOND = 40;
const GROUND_GRIP_PER_SECOND = 12;
const AIR_GRIP_PER_SECOND = 2.5;
/** The body is a stack of balls that floats a step above the feet, so that it rides over kerbs and stairs. */
const BALL_HEIGHTS = [0, 0.33, 0.67, 1].map((share) => {
  const [lowest, highest] = [BODY.stepMetres + BODY.radiusMetres, BODY.heightMetres - BODY.radiusMetres];
  return lowest + share * (highest - lowest);
});
/** Several feelers, so that a gap between planks is not a hole. */
const FEELERS = [
  [0, 0],
  [0.15, 0],
  [-0.15, 0],
  [0, 0.15],
  [0, -0.15],
];

/** A first-person body that stands on floors and stops at walls. */
export class Walker {
  readonly feet = new Vector3();
  readonly velocity = new Vector3();
  isOnGround = false;

  constructor(private readonly solids: SceneIndex) {}

  /** @param wish The level velocity that the player asks for, in metres a second. */
  step(wish: Vector3, jump: boolean, seconds: number): void {
    const { velocity } = this;
    const grip = 1 - Math.exp(-seconds * (this.isOnGround ? GROUND_GRIP_PER_SECOND : AIR_GRIP_PER_SECOND));
    velocity.x += (wish.x - velocity.x) * grip;
    velocity.z += (wish.z - velocity.z) * grip;
    if (jump && this.isOnGround) {
      velocity.y = JUMP_METRES_PER_SECOND;
      this.isOnGround = false;
    }
    velocity.y = Math.max(velocity.y - GRAVITY * seconds, -FASTEST_FALL_METRES_PER_SECOND);

    // No move is longer than half the body's radius, so that none passes through a thin wall.
    const moves = Math.ceil((velocity.length() * seconds) / (BODY.radiusMetres / 2));
    for (let move = 0; move < moves; move++) {
      this.feet.addScaledVector(velocity, seconds / moves);
      this.leaveWalls();
      this.findGround();
    }
  }

  /** Whether a body standing here would touch nothing. */
  hasRoomAt(feet: Vector3): boolean {
    return this.deepestOverlap(feet, this.trianglesAround(feet)) === undefined;
  }

  private trianglesAround(feet: Vector3): Triangle[] {
    const reach = BODY.radiusMetres * 1.6;
    const min = new Vector3(-reach, BODY.stepMetres - 0.1, -reach).add(feet);
    return this.solids.trianglesNear(new Box3(min, new Vector3(reach, BODY.heightMetres + 0.1, reach).add(feet)));
  }

  private leaveWalls(): void {
    const triangles = this.trianglesAround(this.feet);
    for (let pass = 0; pass < 6; pass++) {
      const push = this.deepestOverlap(this.feet, triangles);
      if (push === undefined) return;
      const level = Math.hypot(push.x, push.z);
      // A wall or a low ceiling pushes sideways only: else the body would climb the one or be pressed into the floor.
      if ((push.y > 0 || this.isOnGround) && level > 0.2 * push.length())
        push.multiplyScalar(push.length() / level).setY(0);
      this.feet.add(push);
      push.normalize();
      this.velocity.addScaledVector(push, Math.max(0, -this.velocity.dot(push)));
    }
  }

  private deepestOverlap(feet: Vector3, triangles: readonly Triangle[]): Vector3 | undefined {
    const [centre, nearest] = [new Vector3(), new Vector3()];
    let [push, deepest]: [Vector3 | undefined, number] = [undefined, 1e-4];
    for (const height of BALL_HEIGHTS) {
      centre.copy(feet).y += height;
      for (const triangle of triangles) {
        const depth = BODY.radiusMetres - triangle.closestPointToPoint(centre, nearest).distanceTo(centre);
        if (!(depth > deepest && depth < BODY.radiusMetres)) continue;
        deepest = depth;
        push = centre.clone().sub(nearest).setLength(depth);
      }
    }
    return push;
  }

  private findGround(): void {
    const { feet, velocity } = this;
    // On the ground it reaches a step down, to keep to stairs and ramps.
    const reachDown = this.isOnGround ? BODY.stepMetres : 0;
    this.isOnGround = false;
    if (velocity.y > 0) return;
    for (const [x, z] of FEELERS) {
      const from = new Vector3(x, BODY.stepMetres + 0.05, z).add(feet);
      const hit = this.solids.firstHit(from, from.clone().setY(feet.y - reachDown));
      if (!hit || hit.normal.y < STEEPEST_NORMAL_Y) continue;
      feet.y = hit.point.y;
      velocity.y = 0;
      this.isOnGround = true;
      return;
    }
  }
}
