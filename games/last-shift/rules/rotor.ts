import { MathUtils, type Object3D, type Quaternion } from 'three';
import { moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import type { Part, Parts } from './parts.js';

const [SPIN_UP_SECONDS, BRAKE_SECONDS] = [1.5, 0.4];
/** It starts to slow when a stop is this long away at full speed. */
const SETTLE_SECONDS = 0.35;
const REST_SPEED_SCALE = 0.02;

/** A fan, a wheel or a needle, whose shadows count. It turns about its own z while it has power. */
export class Rotor {
  readonly node: Object3D;
  readonly settings: Parts['rotor'];
  turns = 0;
  /** From -1, on the way back at full speed, to 1. */
  speedScale: number;
  private readonly initialRotation: Quaternion;

  constructor({ node, settings }: Part<'rotor'>, isPowered: boolean) {
    [this.node, this.settings, this.initialRotation] = [node, settings, node.quaternion.clone()];
    this.speedScale = Number(isPowered && settings.maxTurns === undefined);
  }

  step(isPowered: boolean): void {
    const { turnsPerSecond, stopsPerTurn, maxTurns } = this.settings;
    const tickTurns = turnsPerSecond * TICK_SECONDS;
    const settleOn = (turns: number): void => {
      const wanted = MathUtils.clamp((turns - this.turns) / (turnsPerSecond * SETTLE_SECONDS), -1, 1);
      this.speedScale = moveToward(this.speedScale, wanted, TICK_SECONDS / BRAKE_SECONDS);
      const isThere = Math.max(Math.abs(wanted), Math.abs(this.speedScale)) < REST_SPEED_SCALE;
      // It must come to a true rest, or its shadow would be worked out again in every tick.
      if (isThere) this.speedScale = 0;
      this.turnTo(isThere ? turns : this.turns + this.speedScale * tickTurns);
    };
    if (maxTurns !== undefined) settleOn(isPowered ? maxTurns : 0);
    else if (stopsPerTurn && !isPowered) settleOn(Math.round(this.turns * stopsPerTurn) / stopsPerTurn);
    else {
      this.speedScale = moveToward(this.speedScale, Number(isPowered), TICK_SECONDS / SPIN_UP_SECONDS);
      this.turnTo(this.turns + this.speedScale * tickTurns);
    }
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
