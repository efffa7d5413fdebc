import { type Light, Vector3 } from 'three';
import { Dimmer } from '../../../shared/dimmer.js';
import type { PartOf } from '../../../shared/parts.js';
import { moveToward, TICK_SECONDS } from '../../../shared/ticks.js';
import type { Emit } from '../events.js';
import type { Fixture } from '../fixture.js';
import type { Parts } from '../parts.js';

export const BURN_TICKS = 22 * 60;
const GUTTERING_TICKS = 8 * 60;
const [KINDLE_SECONDS, FADE_SECONDS] = [0.2, 0.8];

/** It is struck alight, and burns for a while. */
export class Lantern extends Dimmer implements Fixture {
  readonly position: Vector3;
  readonly radiusMetres = 0.4;
  readonly heightMetres: number;
  ticksLeft = 0;

  constructor(
    readonly id: number,
    { node, settings }: PartOf<Parts['lantern']>,
    private readonly emit: Emit,
  ) {
    super(node as Light);
    this.heightMetres = settings.flameMetres;
    this.position = node.getWorldPosition(new Vector3());
    this.position.y -= settings.flameMetres;
    this.glow = 0;
  }

  get wantsStrike(): boolean {
    return this.ticksLeft < GUTTERING_TICKS;
  }

  strike(): void {
    this.ticksLeft = BURN_TICKS;
    this.emit('kindle', this.position);
  }

  snuff(): void {
    this.ticksLeft = Math.min(this.ticksLeft, 1);
  }

  step(): void {
    if (this.ticksLeft > 0 && --this.ticksLeft === 0) this.emit('snuff', this.position);
    const isLit = this.ticksLeft > 0;
    this.glow = moveToward(this.glow, Number(isLit), TICK_SECONDS / (isLit ? KINDLE_SECONDS : FADE_SECONDS));
  }

  dispose(): void {
    this.glow = 1;
  }
}
