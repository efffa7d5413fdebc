import { byId, element, showText } from '../../../shared/shell/element.js';
import type { Demon } from '../../rules/demon.js';
import type { Realm } from '../../rules/realm.js';
import { BOSS_NAMES } from '../story.js';
import { Bar } from './bar.js';
import { icon, REALM_SEALS } from './icon.js';

const bossOf = ({ enemies }: Realm): Demon | undefined => enemies.find(({ kind }) => kind.isBoss);

/** The boy's health is the number of his blows that are still to be met. */
function parriesOf({ health, fullHealth }: Demon): HTMLElement {
  const met = fullHealth - health;
  const rings = Array.from({ length: fullHealth }, (_, i) => element('i', i < met ? 'met' : ''));
  return element('span', 'parries', ...rings, `${met} of ${fullHealth} parried`);
}

/** A boss's name, life and heat, and how far a fight in phases has come. */
export class BossBar {
  private readonly root = byId('boss');
  private readonly life = new Bar(byId('boss-health'));
  private readonly heat = new Bar(byId('heat'));
  private tally = '';

  step(realm: Realm): void {
    const boss = bossOf(realm);
    if (boss) this.life.step(boss.health / boss.fullHealth);
    else this.life.reset();
  }

  show(realm: Realm): void {
    const boss = bossOf(realm);
    this.root.classList.toggle('shown', boss !== undefined);
    if (!boss) return;
    const isParried = boss.name === 'youth';
    showText('boss-name', BOSS_NAMES[boss.name] ?? '');
    this.life.show(boss.health / boss.fullHealth);
    this.showHeat(boss);
    const tally = `${boss.name} ${isParried && boss.health}`;
    if (tally === this.tally) return;
    this.tally = tally;
    const phases = (realm.arena?.settings.hours ?? []).map((_, i) =>
      i < realm.wave ? icon('tick', 'past') : icon(REALM_SEALS[i], i === realm.wave ? 'seal' : ''),
    );
    this.root.classList.toggle('is-parried', isParried);
    byId('boss-tally').replaceChildren(...phases, isParried ? parriesOf(boss) : '');
  }

  /** The ring at its feet says the same, but its own body or a wall may hide that. */
  private showHeat({ heat, isAlight, isLit }: Demon): void {
    this.root.dataset.heat = !isAlight ? '' : isLit ? 'burning' : 'cooling';
    showText('heat-word', isLit ? 'Burning' : 'Cooling');
    this.heat.show(heat);
  }
}
