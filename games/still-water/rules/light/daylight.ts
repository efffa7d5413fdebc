import { blendSunLooks, Sun, type SunLook } from 'gloam';
import type { Level } from 'gloam/level';
import { MathUtils } from 'three';
import { TICK_SECONDS } from '../../../shared/ticks.js';
import { type Parts, partsIn } from '../parts.js';

/** The sun and the sky. They swing, and change from one of the level's presets to another, starting from any tuning. */
export class Daylight {
  /** The preset that it is in, or on its way to. */
  hour: string | undefined;
  /** How far it has got there, from 0 to 1. */
  change = 1;
  private readonly exposed: { toneMappingExposure: number };
  private readonly sun: Sun;
  private readonly sundial: Parts['sundial'] | undefined;
  private swungDegrees = 0;
  private ticks = 0;
  private changeSeconds = 0;
  /** As it was before its first change, and before its latest. */
  private first: SunLook | undefined;
  private from: SunLook | undefined;

  constructor(private readonly level: Level) {
    this.exposed = { toneMappingExposure: level.exposure ?? 1 };
    this.sun = new Sun(level.scene, this.exposed);
    this.sundial = partsIn(level.scene, 'sundial')[0]?.settings;
  }

  /** What the picture's exposure is to be multiplied by. */
  get exposureScale(): number {
    return this.exposed.toneMappingExposure / (this.level.exposure ?? 1);
  }

  /** The sun swings no more. */
  changeTo(hour: string, seconds: number): void {
    this.from = this.sun.look;
    this.first ??= this.from;
    [this.hour, this.change, this.changeSeconds] = [hour, 0, seconds];
    if (seconds === 0) this.step();
  }

  step(): void {
    const { sundial, from, hour } = this;
    if (from && hour && this.change < 1) {
      this.change = Math.min(1, this.change + TICK_SECONDS / this.changeSeconds);
      this.sun.set(blendSunLooks(from, this.level.sunPresets[hour] ?? from, MathUtils.smoothstep(this.change, 0, 1)));
    } else if (sundial && !from)
      this.swingTo(sundial.swingDegrees * Math.sin((2 * Math.PI * ++this.ticks * TICK_SECONDS) / sundial.seconds));
  }

  dispose(): void {
    if (this.first) this.sun.set(this.first);
    this.first = undefined;
    if (this.swungDegrees !== 0) this.swingTo(0);
  }

  private swingTo(degrees: number): void {
    this.sun.set({ headingDegrees: this.sun.look.headingDegrees + degrees - this.swungDegrees });
    this.swungDegrees = degrees;
  }
}
