import type { Object3D, Quaternion } from 'three';
import { moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import type { Part, Parts } from './parts.js';

const SPIN_UP_SECONDS = 1.5;

/** A fan or a shutter wheel, whose shadows count. It turns about its own z while it has power, and coasts to a stop. */
export class Rotor {
  readonly node: Object3D;
  readonly settings: Parts['rotor'];
  turns = 0;
  /** From 0 to 1. */
  speedScale: number;
  private readonly initialRotation: Quaternion;

  constructor({ node, settings }: Part<'rotor'>, isPowered: boolean) {
    [this.node, this.settings, this.initialRotation] = [node, settings, node.quaternion.clone()];
    this.speedScale = Number(isPowered);
  }

  step(isPowered: boolean): void {
    this.speedScale = moveToward(this.speedScale, Number(isPowered), TICK_SECONDS / SPIN_UP_SECONDS);
    this.turnTo(this.turns + this.speedScale * this.settings.turnsPerSecond * TICK_SECONDS);
  }

  /** Returns what puts another on the same node as this one is now. */
  snapshot(): (other: Rotor) => void {
    const { turns, speedScale } = this;
    return (other) => Object.assign(other, { speedScale }).turnTo(turns);
  }

  private turnTo(turns: number): void {
    this.turns = turns;
    this.node.quaternion.copy(this.initialRotation);
    this.node.rotateZ(2 * Math.PI * turns);
  }
}
