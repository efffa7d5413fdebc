import { Group } from 'three';
import { FootprintHelper, ReachHelper, ToxinHelper } from '../picture/index.js';
import type { Visit } from './visit.js';

const OVERLAYS = ['nothing', 'field', 'floor', 'mask', 'footprints'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The helpers that a walker has turned on. */
export class Overlays extends Group {
  overlay: Overlay = 'nothing';
  showsReach = false;
  private built = '';

  next(): void {
    this.overlay = OVERLAYS[(OVERLAYS.indexOf(this.overlay) + 1) % OVERLAYS.length];
  }

  update({ meter, rules, toxins, sensorPoint }: Visit): void {
    const { overlay, showsReach } = this;
    if (`${overlay} ${showsReach}` !== this.built) {
      this.dispose();
      this.built = `${overlay} ${showsReach}`;
      if (showsReach) this.add(new ReachHelper(meter, rules.safeLux));
      for (const toxin of toxins)
        if (overlay !== 'nothing')
          this.add(overlay === 'footprints' ? new FootprintHelper(toxin) : new ToxinHelper(toxin, overlay));
    }
    for (const helper of this.children as (ReachHelper | ToxinHelper | FootprintHelper)[]) helper.update(sensorPoint);
  }

  override dispose(): void {
    for (const helper of [...this.children]) helper.removeFromParent().dispose();
  }
}
