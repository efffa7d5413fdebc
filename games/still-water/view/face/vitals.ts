import { byId } from '../../../shared/shell/element.js';
import type { Monk } from '../../rules/monk.js';
import { FULL_FOCUS } from '../../rules/skills.js';
import { Bar } from './bar.js';

/** The monk's life, whose bar is as long as it can be, and focus. */
export class Vitals {
  private readonly root = byId('vitals');
  private readonly life = new Bar(byId('health'));
  private readonly focus = new Bar(byId('focus'));

  reset(): void {
    this.life.reset();
  }

  step({ health, fullHealth }: Monk): void {
    this.life.step(health / fullHealth);
  }

  show({ health, fullHealth, focus, skills }: Monk): void {
    this.life.show(health / fullHealth);
    this.focus.show(focus / FULL_FOCUS);
    this.root.style.setProperty('--full-health', String(fullHealth));
    this.root.classList.toggle('has-focus', skills.has('stillness'));
  }
}
