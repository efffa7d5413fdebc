import type { Light } from 'three';

/** Turns a level's light up and down. Its full intensity is the level's own, or whatever the light panel has made it. */
export class Dimmer {
  private full: number;
  private written: number;
  private fraction = 1;

  constructor(readonly light: Light) {
    this.full = this.written = light.intensity;
  }

  /** From 0 to 1. */
  get glow(): number {
    return this.fraction;
  }

  set glow(fraction: number) {
    if (this.light.intensity !== this.written && this.fraction > 0) this.full = this.light.intensity / this.fraction;
    this.fraction = fraction;
    this.written = this.light.intensity = this.full * fraction;
  }
}
