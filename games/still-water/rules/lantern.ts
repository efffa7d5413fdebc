import { type Light, Vector3 } from 'three';
import { Dimmer } from '../../shared/dimmer.js';
import { moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import type { Emit } from './events.js';

export const BURN_TICKS = 22 * 60;
const [KINDLE_SECONDS, FADE_SECONDS] = [0.2, 0.8];

/** It is struck alight, and burns for a while. */
export class Lantern extends Dimmer {
  readonly position: Vector3;
  readonly radiusMetres = 0.4;
  ticksLeft = 0;

  constructor(
    readonly id: number,
    light: Light,
  ) {
    super(light);
    this.position = light.getWorldPosition(new Vector3()).setY(0);
    this.glow = 0;
  }

  kindle(emit: Emit): void {
    this.ticksLeft = BURN_TICKS;
    emit('kindle', this.position);
  }

  step(emit: Emit): void {
    if (this.ticksLeft > 0 && --this.ticksLeft === 0) emit('snuff', this.position);
    const isLit = this.ticksLeft > 0;
    this.glow = moveToward(this.glow, Number(isLit), TICK_SECONDS / (isLit ? KINDLE_SECONDS : FADE_SECONDS));
  }
}
