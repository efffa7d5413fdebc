import type { Collider } from '@dimforge/rapier3d-compat';
import { MathUtils, type Object3D, Quaternion, Vector3 } from 'three';
import { moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import type { Emit } from './events.js';
import type { Part, Parts } from './parts.js';
import { cuboid, groups, Layer, type Physics } from './physics.js';

const DEFAULT_TRAVEL_SECONDS = 0.7;
/** With less of a gap than this nothing can be in the way, so it shuts. */
const MIN_BLOCKED_OPENNESS = 0.05;

/** It starts shut, and never closes on anything. */
export class Door {
  readonly node: Object3D;
  readonly settings: Parts['door'];
  /** From 0, shut, to 1. */
  openness = 0;
  private readonly openPlace: Vector3;
  private readonly shutCentre: Vector3;
  private readonly rotation: Quaternion;
  private readonly collider: Collider | undefined;
  private direction = 0;

  constructor(
    { node, settings }: Part<'door'>,
    private readonly physics: Physics,
  ) {
    [this.node, this.settings] = [node, settings];
    this.openPlace = node.position.clone();
    this.shutCentre = this.place();
    this.rotation = node.getWorldQuaternion(new Quaternion());
    const layer = settings.isSeeThrough ? Layer.FENCE : Layer.WALL;
    this.collider =
      settings.half &&
      physics.addMovingCollider(
        cuboid(settings.half).setRotation(this.rotation).setCollisionGroups(groups(layer)),
        this.shutCentre,
      );
  }

  step(wantsOpen: boolean, emit: Emit): void {
    const { half, seconds = DEFAULT_TRAVEL_SECONDS } = this.settings;
    const isInTheWay =
      !wantsOpen &&
      half !== undefined &&
      this.openness > MIN_BLOCKED_OPENNESS &&
      this.physics.overlapsBox(
        this.shutCentre,
        half,
        Layer.CRATE | Layer.LAMP | Layer.SHEET | Layer.PLAYER,
        this.rotation,
      );
    const openness = moveToward(this.openness, Number(wantsOpen || isInTheWay), TICK_SECONDS / seconds);
    const direction = Math.sign(openness - this.openness);
    if (direction !== this.direction) emit(direction === 0 ? 'doorStops' : 'doorMoves', this.node);
    [this.openness, this.direction] = [openness, direction];
    if (direction === 0) return;
    const centre = this.place();
    this.collider?.setTranslation(centre);
  }

  /** Returns what puts another on the same node as this one is now. */
  snapshot(): (other: Door) => void {
    const { openness } = this;
    return (other) => {
      other.openness = openness;
      const centre = other.place();
      other.collider?.setTranslation(centre);
    };
  }

  private place(): Vector3 {
    const shutness = 1 - MathUtils.smoothstep(this.openness, 0, 1);
    this.node.position
      .copy(this.openPlace)
      .addScaledVector(new Vector3(...this.settings.shut).applyQuaternion(this.node.quaternion), shutness);
    return this.node.getWorldPosition(new Vector3());
  }
}
