import { Caption } from '../../shared/shell/caption.js';
import { byId, element, showCard, showText } from '../../shared/shell/element.js';
import type { Keys } from '../../shared/shell/keys.js';
import type { Campaign } from '../rules/campaign.js';
import type { Skill } from '../rules/input.js';
import { COOLDOWN_TICKS, FULL_FOCUS } from '../rules/skills.js';
import { BOSS_NAMES, SKILL_WORDS } from './story.js';
import type { Tutorial } from './tutorial.js';

const ORDINALS = ['The first realm', 'The second realm', 'The third realm', 'The last realm'];

function fill(bar: HTMLElement, fraction: number): void {
  bar.style.setProperty('--fraction', fraction.toFixed(2));
}

/** The bars and words over the picture. */
export class Hud {
  private readonly verse: Caption;
  private readonly hint: Caption;
  private readonly slots = new Map<Skill, HTMLElement>();

  constructor(private readonly keys: Keys) {
    [this.verse, this.hint] = ['verse', 'hint'].map((id) => new Caption(byId(id), keys));
  }

  enter({ realm, progress }: Campaign): void {
    const slot = (name: string, key: string): HTMLElement => element('div', 'skill', name, ...this.keys.spell(key));
    for (const [skill, { name, key }] of Object.entries(SKILL_WORDS)) this.slots.set(skill as Skill, slot(name, key));
    const staff = slot('Staff', '[LeftClick]');
    fill(staff, 1);
    byId('skills').replaceChildren(staff, ...this.slots.values());
    showCard(ORDINALS[progress.stage], realm.assets.level.scene.name);
  }

  show({ realm: { monk, enemies } }: Campaign, { verse, hint }: Tutorial): void {
    this.verse.show(verse);
    this.hint.show(hint);
    fill(byId('health'), monk.health / monk.fullHealth);
    fill(byId('focus'), monk.focus / FULL_FOCUS);
    byId('vitals').classList.toggle('has-focus', monk.skills.has('stillness'));
    for (const [skill, slot] of this.slots) {
      slot.hidden = !monk.skills.has(skill);
      slot.classList.toggle('waiting', monk.cooldownTicks[skill] > 0);
      fill(slot, 1 - monk.cooldownTicks[skill] / COOLDOWN_TICKS[skill]);
    }
    const boss = enemies.find(({ kind }) => kind.isBoss);
    byId('boss').classList.toggle('shown', boss !== undefined);
    if (!boss) return;
    showText('boss-name', BOSS_NAMES[boss.name] ?? '');
    fill(byId('boss-health'), boss.health / boss.fullHealth);
  }
}
