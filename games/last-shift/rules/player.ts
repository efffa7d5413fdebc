import RAPIER, { type Collider, type KinematicCharacterController, type RigidBody } from '@dimforge/rapier3d-compat';
import { Euler, Vector3 } from 'three';
import { TICK_SECONDS } from '../../shared/ticks.js';
import type { Emit } from './events.js';
import type { Input } from './input.js';
import { GRAVITY, groups, Layer, type Physics } from './physics.js';

export const WALK_METRES_PER_SECOND = 3.3;
export const RUN_METRES_PER_SECOND = 5.2;
const PLAYER_RADIUS_METRES = 0.3;
const HEIGHT_METRES = 1.75;
const EYE_METRES = 1.62;
const SKIN_METRES = 0.03;
/** The body rides this high on legs that are rays. Dragged along a floor, Rapier's character stalls on one tick in fifty. */
export const STEP_METRES = 0.3;
const GROUND_PROBES = [
  [0, 0],
  [0.22, 0],
  [-0.22, 0],
  [0, 0.22],
  [0, -0.22],
];
/** With a step, enough for a crate of 1 m, and not for a ledge of 1.9 m. */
const JUMP_METRES_PER_SECOND = 6.2;
const [GROUND_TRACTION_PER_SECOND, AIR_TRACTION_PER_SECOND] = [13, 3];
/** A jump still counts this long after leaving an edge, and this long before landing. */
const [COYOTE_TICKS, JUMP_BUFFER_TICKS] = [7, 7];
const TETHER_SLACK_METRES = 0.7;
const STRIDE_METRES = 1.7;
const GROUND_LAYERS = Layer.WALL | Layer.FENCE | Layer.CRATE;
const DOWN = new Vector3(0, -1, 0);
/** The ground probes start this far above the highest step. */
const PROBE_MARGIN_METRES = 0.1;
/** In the air, the floor is looked for this far down. */
const MAX_DROP_METRES = 30;
/** A rise or a fall that makes less than this fraction of its way has hit something. */
const BLOCKED_FRACTION = 0.1;
/** A fall this fast that is stopped between the probes has landed too. */
const MIN_FALL_METRES_PER_SECOND = 1;
const HARD_LANDING_METRES_PER_SECOND = 3;

/** What a load does to whoever carries it. */
export interface Encumbrance {
  /** Under 1 with a heavy one. */
  readonly speedScale: number;
  /** A cable holds its carrier back, who would otherwise walk on out of the lamp's light. */
  readonly tether: { readonly reel: Vector3; readonly metres: number } | undefined;
}

export class Player {
  readonly feet: Vector3;
  readonly velocity = new Vector3();
  readonly look = new Euler(0, 0, 0, 'YXZ');
  isOnGround = true;
  /** How far it has walked, which sets the swing of its steps. */
  strides = 0;
  private readonly collider: Collider;
  private readonly controller: KinematicCharacterController;
  private airTicks = 0;
  private ticksSinceJumpPress = Infinity;

  constructor(
    private readonly physics: Physics,
    feet: Vector3,
  ) {
    this.feet = feet.clone();
    const capsule = RAPIER.ColliderDesc.capsule(
      (HEIGHT_METRES - STEP_METRES) / 2 - PLAYER_RADIUS_METRES,
      PLAYER_RADIUS_METRES,
    );
    // The controller keeps it out of things. As a solid it could shove a crate through a wall.
    this.collider = physics.addMovingCollider(
      capsule.setCollisionGroups(groups(Layer.PLAYER)).setSolverGroups(0),
      this.centre(),
    );
    this.controller = physics.world.createCharacterController(SKIN_METRES);
    this.controller.setNormalNudgeFactor(0.001);
  }

  get eye(): Vector3 {
    return this.feet.clone().setY(this.feet.y + EYE_METRES);
  }

  get lookDirection(): Vector3 {
    return new Vector3(0, 0, -1).applyEuler(this.look);
  }

  /** Where safety is judged from. A jump does not lift a player out of the toxin. */
  get floor(): Vector3 {
    const drop = this.isOnGround ? undefined : this.physics.raycast(this.feet, DOWN, MAX_DROP_METRES, GROUND_LAYERS);
    return this.feet.clone().setY(this.feet.y - (drop?.metres ?? 0));
  }

  /** Whether any of the body is over that one. */
  isOver(body: RigidBody): boolean {
    const { x, y, z } = this.feet;
    return (
      body.translation().y < y &&
      Boolean(
        body
          .collider(0)
          .intersectsShape(
            new RAPIER.Cylinder(1, PLAYER_RADIUS_METRES),
            { x, y: y - 0.9, z },
            { x: 0, y: 0, z: 0, w: 1 },
          ),
      )
    );
  }

  step(input: Input, { speedScale, tether }: Encumbrance, emit: Emit): void {
    const { velocity, controller, collider } = this;
    this.look.set(input.pitch, input.yaw, 0);
    const speed = (input.run && speedScale === 1 ? RUN_METRES_PER_SECOND : WALK_METRES_PER_SECOND) * speedScale;
    const wish = new Vector3(input.right, 0, -input.forward)
      .clampLength(0, 1)
      .applyEuler(new Euler(0, input.yaw, 0))
      .multiplyScalar(speed);
    const traction =
      1 - Math.exp(-(this.isOnGround ? GROUND_TRACTION_PER_SECOND : AIR_TRACTION_PER_SECOND) * TICK_SECONDS);
    velocity.lerp(wish.setY(velocity.y), traction);
    const out = tether && this.feet.clone().sub(tether.reel).setY(0);
    if (out && out.length() > tether.metres - TETHER_SLACK_METRES)
      velocity.addScaledVector(out.normalize(), -Math.max(0, velocity.dot(out)));
    this.ticksSinceJumpPress = input.jump ? 0 : this.ticksSinceJumpPress + 1;
    if (this.ticksSinceJumpPress <= JUMP_BUFFER_TICKS && this.airTicks <= COYOTE_TICKS) {
      velocity.y = JUMP_METRES_PER_SECOND;
      this.ticksSinceJumpPress = this.airTicks = Infinity;
      emit('jump');
    }
    const wasOnGround = this.isOnGround && velocity.y <= 0;
    const fall = wasOnGround ? 0 : GRAVITY * TICK_SECONDS;
    const wanted = velocity
      .clone()
      .setY(velocity.y - fall / 2)
      .multiplyScalar(TICK_SECONDS);
    velocity.y -= fall;
    controller.computeColliderMovement(collider, wanted, undefined, groups(Layer.PLAYER, GROUND_LAYERS | Layer.SHEET));
    const moved = new Vector3().copy(controller.computedMovement());
    this.feet.add(moved);
    const ground = velocity.y > 0 ? undefined : this.groundWithin(wasOnGround ? STEP_METRES : 0);
    this.feet.y = ground ?? this.feet.y;
    collider.setTranslation(this.centre());

    const isStopped = moved.y / wanted.y < BLOCKED_FRACTION && fall > 0;
    this.isOnGround = ground !== undefined || (isStopped && velocity.y < -MIN_FALL_METRES_PER_SECOND);
    if (this.isOnGround && velocity.y < -HARD_LANDING_METRES_PER_SECOND) emit('land');
    if (this.isOnGround || (isStopped && velocity.y > 0)) velocity.y = 0;
    this.airTicks = this.isOnGround ? 0 : this.airTicks + 1;
    const strides = this.strides + (this.isOnGround ? Math.hypot(moved.x, moved.z) / STRIDE_METRES : 0);
    if (Math.floor(strides) > Math.floor(this.strides)) emit('step');
    this.strides = strides;
  }

  /** The height of the highest floor under the legs, from a step above the feet to this far below them. */
  private groundWithin(metresBelow: number): number | undefined {
    const { x, y, z } = this.feet;
    const hip = y + STEP_METRES + PROBE_MARGIN_METRES;
    const drops = GROUND_PROBES.flatMap(
      ([across, along]) =>
        this.physics.raycast({ x: x + across, y: hip, z: z + along }, DOWN, hip - y + metresBelow, GROUND_LAYERS)
          ?.metres || [],
    );
    return drops.length > 0 ? hip - Math.min(...drops) : undefined;
  }

  private centre(): Vector3 {
    return this.feet.clone().setY(this.feet.y + (HEIGHT_METRES + STEP_METRES) / 2);
  }
}
