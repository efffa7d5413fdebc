import RAPIER, { type RigidBody } from '@dimforge/rapier3d-compat';
import { Euler, MathUtils, type Object3D, type Quaternion, Vector3 } from 'three';
import { nodeNamed } from '../../shared/parts.js';
import type { Emit } from './events.js';
import type { Part, Parts } from './parts.js';
import { cuboid, groups, Layer, type Physics } from './physics.js';
import type { Player } from './player.js';

const PULL_PER_SECOND = 11;
const MAX_METRES_PER_SECOND = 7;
/** The Grip sets things down, and cannot throw them. */
const MAX_RELEASE_METRES_PER_SECOND = 1.2;
const MAX_HOLD_METRES = 3.9;
const KILL_PLANE_METRES = -6;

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
    this.body = physics.world.createRigidBody(body.setCcdEnabled(true).setAngularDamping(6));
    const layer = settings.cable ? Layer.LAMP : Layer.CRATE;
    physics.world.createCollider(
      cuboid(settings.half).setDensity(200).setFriction(0.9).setCollisionGroups(groups(layer)),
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
    const ahead = new Vector3(isHeavy ? 0 : -0.45, 0, isHeavy ? -1.65 : -1.45).applyEuler(
      new Euler(0, player.look.y, 0),
    );
    // A crate rides just off the floor, so it is no step in the air and no light gets under it.
    const liftMetres = isHeavy ? 0.14 : MathUtils.clamp(0.9 + player.look.x, 0.1, 1.2);
    const goal = player.floor.add(ahead);
    goal.y += settings.half[1] + liftMetres;
    if (reel && settings.cable) goal.sub(reel).clampLength(0, settings.cable.metres).add(reel);
    const velocity = goal.sub(position).multiplyScalar(PULL_PER_SECOND).clampLength(0, MAX_METRES_PER_SECOND);
    // Held against something, it is not pulled in through the player.
    const toPlayer = player.feet.clone().sub(position).setY(0);
    if (isHeavy && toPlayer.length() < 1.15)
      velocity.addScaledVector(toPlayer.normalize(), -Math.max(0, velocity.dot(toPlayer)));
    body.setGravityScale(0, true);
    body.setLinvel(velocity, true);
    const yaw = new Euler().setFromQuaternion(this.node.quaternion, 'YXZ').y;
    const angleOff = MathUtils.euclideanModulo(player.look.y - yaw + Math.PI / 4, Math.PI / 2) - Math.PI / 4;
    body.setAngvel({ x: 0, y: angleOff * 6, z: 0 }, true);
    return position.distanceTo(player.eye) < MAX_HOLD_METRES && !(isHeavy && player.isOver(body));
  }

  letGo(): void {
    this.body.setGravityScale(1, true);
    this.body.setLinvel(new Vector3().copy(this.body.linvel()).clampLength(0, MAX_RELEASE_METRES_PER_SECOND), true);
  }

  /** Drops it back where it started. */
  recall(): void {
    const { body, initialPosition } = this;
    body.setTranslation({ ...initialPosition, y: initialPosition.y + 1.3 }, true);
    body.setRotation(this.initialRotation, true);
    body.setLinvel({ x: 0, y: 0, z: 0 }, true);
  }

  /** Call after the physics has stepped. */
  syncFromPhysics(emit: Emit): void {
    const { body, node } = this;
    if (!(body.translation().y > KILL_PLANE_METRES)) this.recall();
    node.position.copy(body.translation());
    node.quaternion.copy(body.rotation());
    const fall = -body.linvel().y;
    if (this.fallMetresPerSecond > 1.2 && fall < 0.3 && body.gravityScale() > 0) emit('thud', node);
    this.fallMetresPerSecond = fall;
  }
}
