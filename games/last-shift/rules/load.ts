import RAPIER, { type RigidBody } from '@dimforge/rapier3d-compat';
import { Euler, MathUtils, type Object3D, type Quaternion, Vector3 } from 'three';
import { nodeNamed } from '../../shared/parts.js';
import type { Emit } from './events.js';
import { HUES, type Part, type Parts } from './parts.js';
import { cuboid, groups, Layer, type Physics } from './physics.js';
import type { Player } from './player.js';

const PULL_PER_SECOND = 11;
const MAX_METRES_PER_SECOND = 7;
/** The Grip sets things down, and cannot throw them. */
const MAX_RELEASE_METRES_PER_SECOND = 1.2;
const MAX_HOLD_METRES = 3.9;
const KILL_PLANE_METRES = -30;
const BODY = { kilogramsPerCubicMetre: 200, friction: 0.9, angularDamping: 6 };
/** A crate rides just off the floor, so it is no step in the air and no light gets under it. */
const CRATE_LIFT_METRES = 0.14;
/** Glass rides high, so that a low beam passes under it to the feet of whoever carries it toward the lamp. */
const PANE_LIFT_METRES = 0.7;
/** A lamp rises and falls with the player's look. */
const LAMP_LIFT_METRES = { level: 0.9, min: 0.1, max: 1.2 };
const MIN_CRATE_DISTANCE_METRES = 1.15;
const ALIGN_PER_SECOND = 6;
const RECALL_DROP_METRES = 1.3;
/** A fall that slows from one to the other in a tick is heard. */
const THUD_METRES_PER_SECOND = { from: 1.2, to: 0.3 };

const isPane = ({ sheet }: Parts['load']): boolean => HUES.some((hue) => hue === sheet);

/** Where a load is carried, from the feet of a player who looks along −Z. What would hide the way is held to the left. */
export function carryOffset(settings: Parts['load']): Vector3 {
  if (settings.cable) return new Vector3(-0.45, 0, -1.45);
  if (settings.sheet === 'white') return new Vector3(-0.15 - settings.half[0], 0, -2.1);
  if (settings.sheet === 'netting') return new Vector3(-1, 0, -1.6);
  return new Vector3(0, 0, isPane(settings) ? -2 : -1.65);
}

/** Something that the Grip can lift. It stays upright, and is moved by its velocity alone, so it goes through nothing. */
export class Load {
  readonly node: Object3D;
  readonly settings: Parts['load'];
  readonly body: RigidBody;
  readonly reel: Vector3 | undefined;
  private readonly initialPosition: Vector3;
  private readonly initialRotation: Quaternion;
  private fallMetresPerSecond = 0;

  constructor({ node, settings }: Part<'load'>, physics: Physics, scene: Object3D) {
    [this.node, this.settings, this.initialPosition, this.initialRotation] = [
      node,
      settings,
      node.position.clone(),
      node.quaternion.clone(),
    ];
    const { x, y, z } = this.initialPosition;
    const body = RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(x, y, z)
      .setRotation(this.initialRotation)
      .enabledRotations(false, true, false);
    this.body = physics.world.createRigidBody(body.setCcdEnabled(true).setAngularDamping(BODY.angularDamping));
    const layer = settings.cable ? Layer.LAMP : settings.sheet ? Layer.SHEET : Layer.CRATE;
    physics.world.createCollider(
      cuboid(settings.half)
        .setDensity(BODY.kilogramsPerCubicMetre)
        .setFriction(BODY.friction)
        .setCollisionGroups(groups(layer)),
      this.body,
    );
    this.reel = settings.cable && nodeNamed(scene, settings.cable.reel).getWorldPosition(new Vector3());
  }

  get isHeavy(): boolean {
    return !this.settings.cable;
  }

  /** From 0 to 1: how much of its cable is out. */
  get tautness(): number {
    return this.reel && this.settings.cable ? this.node.position.distanceTo(this.reel) / this.settings.cable.metres : 0;
  }

  /** Pulls it toward its place in front of the player. Returns false if the Grip has lost it. */
  follow(player: Player): boolean {
    const { body, reel, settings, isHeavy } = this;
    const { position } = this.node;
    const ahead = carryOffset(settings).applyEuler(new Euler(0, player.look.y, 0));
    const { level, min, max } = LAMP_LIFT_METRES;
    const heavyLiftMetres = isPane(settings) ? PANE_LIFT_METRES : CRATE_LIFT_METRES;
    const liftMetres = isHeavy ? heavyLiftMetres : MathUtils.clamp(level + player.look.x, min, max);
    const goal = player.floor.add(ahead);
    goal.y += settings.half[1] + liftMetres;
    if (reel && settings.cable) goal.sub(reel).clampLength(0, settings.cable.metres).add(reel);
    const velocity = goal.sub(position).multiplyScalar(PULL_PER_SECOND).clampLength(0, MAX_METRES_PER_SECOND);
    // Held against something, it is not pulled in through the player.
    const toPlayer = player.feet.clone().sub(position).setY(0);
    if (isHeavy && toPlayer.length() < MIN_CRATE_DISTANCE_METRES)
      velocity.addScaledVector(toPlayer.normalize(), -Math.max(0, velocity.dot(toPlayer)));
    body.setGravityScale(0, true);
    body.setLinvel(velocity, true);
    const yaw = new Euler().setFromQuaternion(this.node.quaternion, 'YXZ').y;
    // It turns its nearest face to the player.
    const symmetry = settings.sheet ? Math.PI : Math.PI / 2;
    const angleOff = MathUtils.euclideanModulo(player.look.y - yaw + symmetry / 2, symmetry) - symmetry / 2;
    body.setAngvel({ x: 0, y: angleOff * ALIGN_PER_SECOND, z: 0 }, true);
    return position.distanceTo(player.eye) < MAX_HOLD_METRES && !(isHeavy && player.isOver(body));
  }

  letGo(): void {
    this.body.setGravityScale(1, true);
    // A sheet is aimed, so it stays where it was let go.
    const maxSpeed = this.settings.sheet ? 0 : MAX_RELEASE_METRES_PER_SECOND;
    this.body.setLinvel(new Vector3().copy(this.body.linvel()).clampLength(0, maxSpeed), true);
  }

  /** Drops it back where it started. */
  recall(): void {
    const { body, initialPosition } = this;
    body.setTranslation({ ...initialPosition, y: initialPosition.y + RECALL_DROP_METRES }, true);
    body.setRotation(this.initialRotation, true);
    body.setLinvel({ x: 0, y: 0, z: 0 }, true);
  }

  /** Returns what puts another on the same node as this one is now. */
  snapshot(): (other: Load) => void {
    const [position, rotation] = [this.node.position.clone(), this.node.quaternion.clone()];
    return ({ body, node }) => {
      body.setTranslation(node.position.copy(position), true);
      body.setRotation(node.quaternion.copy(rotation), true);
    };
  }

  /** Call after the physics has stepped. */
  syncFromPhysics(emit: Emit): void {
    const { body, node } = this;
    if (!(body.translation().y > KILL_PLANE_METRES)) this.recall();
    node.position.copy(body.translation());
    node.quaternion.copy(body.rotation());
    const fall = -body.linvel().y;
    if (
      this.fallMetresPerSecond > THUD_METRES_PER_SECOND.from &&
      fall < THUD_METRES_PER_SECOND.to &&
      body.gravityScale() > 0
    )
      emit('thud', node);
    this.fallMetresPerSecond = fall;
  }
}
