import type { Collider } from '@dimforge/rapier3d-compat';
import { MathUtils, type Object3D, Vector3 } from 'three';
import { TICK_SECONDS, toward } from '../../shared/ticks.js';
import type { Tell } from './happenings.js';
import type { Part, Parts } from './parts.js';
import { cuboid, groups, Layer, type Physics } from './physics.js';

/** It starts shut, and never closes on anything. */
export class Door {
  readonly node: Object3D;
  readonly settings: Parts['door'];
  /** From 0, shut, to 1. */
  openness = 0;
  private readonly openPlace: Vector3;
  private readonly shutCentre: Vector3;
  private readonly collider: Collider | undefined;
  private heading = 0;

  constructor(
    { node, settings }: Part<'door'>,
    private readonly physics: Physics,
  ) {
    [this.node, this.settings] = [node, settings];
    this.openPlace = node.position.clone();
    this.shutCentre = this.place();
    const layer = settings.isSeeThrough ? Layer.FENCE : Layer.WALL;
    this.collider =
      settings.half && physics.addMoved(cuboid(settings.half).setCollisionGroups(groups(layer)), this.shutCentre);
  }

  step(wantsOpen: boolean, tell: Tell): void {
    const { half, seconds = 0.7 } = this.settings;
    const isInTheWay =
      !wantsOpen &&
      half !== undefined &&
      this.openness > 0.05 &&
      this.physics.isOccupied(this.shutCentre, half, Layer.CRATE | Layer.LAMP | Layer.PLAYER);
    const openness = toward(this.openness, Number(wantsOpen || isInTheWay), TICK_SECONDS / seconds);
    const heading = Math.sign(openness - this.openness);
    if (heading !== this.heading) tell(heading === 0 ? 'doorStops' : 'doorMoves', this.node);
    [this.openness, this.heading] = [openness, heading];
    if (heading === 0) return;
    const centre = this.place();
    this.collider?.setTranslation(centre);
  }

  private place(): Vector3 {
    const shutness = 1 - MathUtils.smoothstep(this.openness, 0, 1);
    this.node.position.copy(this.openPlace).addScaledVector(new Vector3(...this.settings.shut), shutness);
    return this.node.getWorldPosition(new Vector3());
  }
}
