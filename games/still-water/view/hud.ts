import type { PlayerInput } from '../../shared/input/input.js';
import { Caption } from '../../shared/shell/caption.js';
import { byId, element, showCard, showText } from '../../shared/shell/element.js';
import type { Campaign } from '../rules/campaign.js';
import type { Skill } from '../rules/input.js';
import { FULL_FOCUS } from '../rules/skills.js';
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
  /** Each skill's place in the row, and its button on a touch screen. */
  private readonly slots: [Skill, HTMLElement][] = [];

  constructor({ prompts, touch }: PlayerInput) {
    [this.verse, this.hint] = ['verse', 'hint'].map((id) => new Caption(byId(id), prompts));
    const addSlot = (name: string, control: string): HTMLElement =>
      byId('skills').appendChild(element('div', 'skill', name, prompts.spell(control)));
    fill(addSlot('Staff', '{[point]|[strike]}'), 1);
    for (const skill of Object.keys(SKILL_WORDS) as Skill[])
      for (const slot of [addSlot(SKILL_WORDS[skill].name, `[${skill}]`), touch.buttonOf(skill)])
        if (slot) this.slots.push([skill, slot]);
  }

  enter({ realm, progress }: Campaign): void {
    showCard(ORDINALS[progress.stage], realm.assets.level.scene.name);
  }

  show({ realm: { monk, enemies } }: Campaign, { verse, hint }: Tutorial): void {
    this.verse.show(verse);
    this.hint.show(hint);
    fill(byId('health'), monk.health / monk.fullHealth);
    fill(byId('focus'), monk.focus / FULL_FOCUS);
    byId('vitals').classList.toggle('has-focus', monk.skills.has('stillness'));
    for (const [skill, slot] of this.slots) {
      slot.classList.toggle('locked', !monk.skills.has(skill));
      slot.classList.toggle('waiting', monk.cooldownTicks[skill] > 0);
      fill(slot, monk.readiness(skill));
    }
    const boss = enemies.find(({ kind }) => kind.isBoss);
    byId('boss').classList.toggle('shown', boss !== undefined);
    if (!boss) return;
    showText('boss-name', BOSS_NAMES[boss.name] ?? '');
    fill(byId('boss-health'), boss.health / boss.fullHealth);
  }
}
