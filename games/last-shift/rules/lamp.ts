import type { Light } from 'three';
import { Dimmer } from '../../shared/dimmer.js';
import { moveToward, TICK_SECONDS } from '../../shared/ticks.js';
import type { Circuit } from './circuit.js';
import type { Emit } from './events.js';
import type { Part, Parts } from './parts.js';

const HOOD_DEGREES_PER_SECOND = 22;
const [WARM_SECONDS, COOL_SECONDS] = [0.15, 0.45];
/** A failing lamp wavers for this long before it goes, and stays safe while it does. */
const WAVER_SECONDS = 0.9;
/** Its glow then swings about a mean, and back to full, this many times. */
const WAVER = { mean: 0.86, amplitude: 0.14, cycles: 2 };

export class Lamp extends Dimmer {
  readonly settings: Parts['lamp'];
  isOn: boolean;
  isWavering = false;
  /** Which of its hood's angles it is set to. */
  notch = 0;
  private readonly initialDegrees: number | undefined;

  constructor({ node, settings }: Part<'lamp'>, circuit: Circuit) {
    super(node as Light);
    this.settings = settings;
    this.isOn = circuit.powers(settings);
    this.glow = Number(this.isOn);
    this.initialDegrees = this.doors?.angle;
    if (this.doors && settings.hoodDegrees) this.doors.angle = settings.hoodDegrees[0];
  }

  get doors(): { angle: number; length: number } | undefined {
    return this.light.userData.gloam?.rectLight?.barnDoors;
  }

  step(seconds: number, circuit: Circuit, emit: Emit): void {
    const { fails, hoodDegrees } = this.settings;
    const left = fails ? fails.onSeconds - (seconds % (fails.onSeconds + fails.offSeconds)) : Infinity;
    const isOn = circuit.powers(this.settings) && left > 0;
    if (isOn !== this.isOn) emit(isOn ? 'lampOn' : 'lampOff', this.light);
    this.isOn = isOn;
    this.isWavering = isOn && left < WAVER_SECONDS;
    const waver = WAVER.mean + WAVER.amplitude * Math.cos((2 * Math.PI * WAVER.cycles * left) / WAVER_SECONDS);
    const goal = !isOn ? 0 : this.isWavering ? waver : 1;
    this.glow = moveToward(this.glow, goal, TICK_SECONDS / (isOn ? WARM_SECONDS : COOL_SECONDS));
    if (this.doors && hoodDegrees)
      this.doors.angle = moveToward(this.doors.angle, hoodDegrees[this.notch], HOOD_DEGREES_PER_SECOND * TICK_SECONDS);
  }

  /** Returns false at the end of its travel. */
  turnHood(notches: number): boolean {
    const isFree = this.settings.hoodDegrees?.[this.notch + notches] !== undefined;
    if (isFree) this.notch += notches;
    return isFree;
  }

  /** Returns what puts another on the same light as this one is now. */
  snapshot(): (other: Lamp) => void {
    const { isOn, glow, notch } = this;
    return (other) => {
      Object.assign(other, { isOn, glow, notch });
      if (other.doors && other.settings.hoodDegrees) other.doors.angle = other.settings.hoodDegrees[notch];
    };
  }

  /** Leaves the light as the level has it. */
  dispose(): void {
    this.glow = 1;
    if (this.doors && this.initialDegrees !== undefined) this.doors.angle = this.initialDegrees;
  }
}
