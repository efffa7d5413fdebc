import { type Light, Vector3 } from 'three';
import { Dimmer } from '../../shared/dimmer.js';
import { TICK_SECONDS, toward } from '../../shared/ticks.js';
import type { Tell } from './happenings.js';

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

  kindle(tell: Tell): void {
    this.ticksLeft = BURN_TICKS;
    tell('kindle', this.position);
  }

  step(tell: Tell): void {
    if (this.ticksLeft > 0 && --this.ticksLeft === 0) tell('snuff', this.position);
    const isLit = this.ticksLeft > 0;
    this.glow = toward(this.glow, Number(isLit), TICK_SECONDS / (isLit ? KINDLE_SECONDS : FADE_SECONDS));
  }
}
