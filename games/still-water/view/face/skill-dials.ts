import type { PlayerInput } from '../../../shared/input/input.js';
import { byId, element } from '../../../shared/shell/element.js';
import type { Realm } from '../../rules/realm.js';
import { skillOf } from '../../rules/techniques.js';
import { icon } from './icon.js';
import { SKILL_NAMES, type SkillName } from './words.js';

interface Dial {
  readonly skill: SkillName;
  /** A place in the row, or a button on a touch screen. */
  readonly root: HTMLElement;
  /** It holds the seal of the skill's boon. */
  readonly boon: HTMLElement;
}

/** Each skill's icon, with its cooldown, its control and its boon. */
export class SkillDials {
  private readonly dials: Dial[] = [];

  constructor({ prompts, touch }: PlayerInput) {
    for (const skill of Object.keys(SKILL_NAMES) as SkillName[]) {
      const face = Object.assign(element('div', '', icon(skill)), { role: 'img', ariaLabel: SKILL_NAMES[skill] });
      const slot = element(
        'div',
        'skill',
        face,
        prompts.spell(skill === 'staff' ? '{[point]|[strike]}' : `[${skill}]`),
      );
      byId('skills').append(slot);
      this.add(skill, slot, face);
      const button = touch.buttonOf(skill === 'staff' ? 'strike' : skill);
      if (button) this.add(skill, button, button);
    }
  }

  show({ monk, way }: Realm): void {
    const { boons } = way;
    for (const { skill, root, boon } of this.dials) {
      const readiness = skill === 'staff' ? 1 : monk.readiness(skill);
      root.classList.toggle('locked', skill !== 'staff' && !monk.skills.has(skill));
      root.classList.toggle('waiting', readiness < 1);
      root.style.setProperty('--fraction', readiness.toFixed(2));
      const held = boons.find((each) => skillOf(each) === skill);
      if (held !== boon.querySelector<HTMLElement>('.seal')?.dataset.icon)
        boon.replaceChildren(held ? icon(held, 'seal') : '');
    }
  }

  private add(skill: SkillName, root: HTMLElement, face: HTMLElement): void {
    const boon = element('span', 'boon');
    face.classList.add('dial');
    face.append(element('i', 'sweep'), element('i', 'ring'), element('i', 'pulse'), boon);
    this.dials.push({ skill, root, boon });
  }
}
