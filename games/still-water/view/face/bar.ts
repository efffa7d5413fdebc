import { element } from '../../../shared/shell/element.js';

/** What has just been lost stays on show for this long, and then drains by this much of the bar a tick. */
const [TRAIL_TICKS, DRAIN_PER_TICK] = [40, 0.008];

/** A brush stroke that is as long as what is left, with a trail of what was lately lost. */
export class Bar {
  private fraction = 0;
  private trail = 0;
  private steadyTicks = 0;

  constructor(private readonly target: HTMLElement) {
    target.classList.add('bar');
    target.append(element('i', 'trail'), element('i', 'fill'));
  }

  reset(): void {
    this.trail = 0;
  }

  step(fraction: number): void {
    this.steadyTicks = fraction < this.fraction ? 0 : this.steadyTicks + 1;
    this.trail = Math.max(fraction, this.trail - (this.steadyTicks > TRAIL_TICKS ? DRAIN_PER_TICK : 0));
    this.fraction = fraction;
  }

  show(fraction: number): void {
    this.target.style.setProperty('--fraction', fraction.toFixed(3));
    this.target.style.setProperty('--trail', this.trail.toFixed(3));
  }
}
